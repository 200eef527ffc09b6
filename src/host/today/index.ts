import * as v from 'valibot';
import * as vscode from 'vscode';
import { dayOf, daySchema } from '../../core/today/days';
import { summaryOf } from '../../core/today/wins';
import { command } from '../platform/commands';
import { failedTo, logFault } from '../platform/faults';
import type { Services } from '../services';
import type { Section } from '../side-bar/rows';
import { DayClock } from './clock';
import { Dealer, type DailyGame } from './dealer';
import { recoverWins } from './files';
import type { History } from './history';
import { TodayPanel } from './panel';

/** The daily puzzles: their page, their commands, and their row in the side bar. */
export function registerToday(services: Services, fifteen: DailyGame): vscode.Disposable & Section {
  const { history } = services;
  // Once, at the first look at the history. The wins of this window are counted by their boards.
  const started = Date.now();
  let recovery: Promise<unknown> | undefined;
  const recover = () => void (recovery ??= recoverWins(services, started).catch(logFault));
  const clock = new DayClock();
  const dealer = new Dealer(services, fifteen);
  const panel = new TodayPanel(services, dealer, clock, recover);
  const registered = vscode.Disposable.from(
    clock,
    panel,
    command('today', (day) => panel.show(v.is(daySchema, day) ? day : undefined)),
    command('sudoku.today', (level) => dealer.playSudoku(dayOf(clock.now()), level)),
    command('clearHistory', () => confirmClear(history)),
  );
  const section: Section = {
    onDidChange: (listener) => vscode.Disposable.from(history.onDidChange(listener), clock.onDidChange(listener)),
    async row() {
      recover();
      return {
        id: 'today',
        label: 'Today',
        description: summaryOf(await history.wins(), clock.now()),
        tooltip: "Today's six puzzles, the calendar and your best times",
        icon: 'calendar',
        command: ['gridwise.today'],
      };
    },
  };
  return Object.assign(registered, section);
}

async function confirmClear(history: History): Promise<void> {
  const question = 'Clear your streak, your calendar, and your counts and best times?';
  const detail = "This cannot be undone. Your puzzles, the nonogram gallery and Fifteen's own records stay.";
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear History'))) return;
  await history.clear().catch(failedTo('clear the history in its storage folder'));
}
