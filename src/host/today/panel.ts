import * as vscode from 'vscode';
import { groupBy } from '../../core/lists';
import { dayOf, type Day } from '../../core/today/days';
import { lastDayOf, streakOf } from '../../core/today/streak';
import { talliesOf } from '../../core/today/wins';
import { fromTodaySchema, type FromToday, type TodayState, type ToToday } from '../../protocol/today';
import { logFault } from '../platform/faults';
import { showPage } from '../platform/page';
import { onDidChangeSettings, showsTimer } from '../platform/settings';
import { Queue } from '../platform/tasks';
import type { DayClock } from './clock';
import type { Dealer, Parts } from './dealer';

export const VIEW_TYPE = 'gridwise.today';
const TITLE = 'Today';

/** The Today page. There is at most one, and it comes back after a reload. */
export class TodayPanel {
  private panel?: vscode.WebviewPanel;
  /** The day that the player chose. Without one, the page turns over at midnight. */
  private chosen?: Day;
  private readonly updates = new Queue();
  private isUpdateQueued = false;

  constructor(
    private readonly parts: Parts,
    private readonly dealer: Dealer,
    private readonly clock: DayClock,
  ) {}

  show(day?: Day): void {
    // Another window may have added wins, even if this one has kept the focus.
    this.parts.history.refresh();
    this.choose(day);
    if (this.panel) this.panel.reveal();
    else this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, vscode.ViewColumn.Active));
  }

  adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri, history, library, fifteen } = this.parts;
    // A restored panel is handed over only when it is first shown, by which time there may be another.
    this.panel?.dispose();
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'gridwise.svg');
    const receive = (message: FromToday) => this.receive(message);
    const listeners = vscode.Disposable.from(
      showPage(panel.webview, { extensionUri, name: 'today', title: TITLE, schema: fromTodaySchema, receive }),
      ...[history, library, fifteen, this.clock].map(({ onDidChange }) => onDidChange(() => this.update())),
      onDidChangeSettings(() => this.update()),
    );
    panel.onDidDispose(() => {
      this.panel = undefined;
      listeners.dispose();
    });
  }

  private receive(message: FromToday): unknown {
    switch (message.type) {
      case 'ready':
        this.update();
        break;
      case 'show':
        this.choose(message.day);
        break;
      case 'play':
        return this.dealer.play(message.day, message.slot).finally(() => this.update());
      case 'clear':
        return vscode.commands.executeCommand('gridwise.clearHistory');
    }
    return undefined;
  }

  private choose(day?: Day): void {
    this.chosen = day === dayOf(this.clock.now()) ? undefined : day;
    this.update();
  }

  /** Changes that come faster than the disk share an update. */
  private update(): void {
    if (this.isUpdateQueued) return;
    this.isUpdateQueued = true;
    const send = async () => {
      this.isUpdateQueued = false;
      const state = this.panel?.visible && (await this.state());
      if (state) void this.panel?.webview.postMessage({ type: 'state', state } satisfies ToToday);
    };
    this.updates.add(send).catch(logFault);
  }

  private async state(): Promise<TodayState> {
    const { history, fifteen } = this.parts;
    const now = this.clock.now();
    const wins = await history.wins();
    const [today, lastDay] = [dayOf(now), lastDayOf(wins, now)];
    const day = this.chosen !== undefined && this.chosen <= lastDay ? this.chosen : today;
    const solved = [...groupBy(wins, (win) => win.day)].flatMap(([each, own]) =>
      each ? [[each, own.length] as const] : [],
    );
    return {
      ...{ today, lastDay, day },
      cards: await this.dealer.cardsOf(day),
      solved: Object.fromEntries(solved),
      streak: streakOf(wins, now),
      tallies: [
        ...talliesOf(wins.filter(({ slot }) => slot !== 'fifteen')),
        ...(await fifteen.tallies(await history.clearedAt())),
      ],
      showsTimes: showsTimer(),
    };
  }
}
