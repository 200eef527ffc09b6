import * as vscode from 'vscode';
import type { LearnPanel } from '../learn/panel';
import { command } from '../platform/commands';
import { guarded, logFault } from '../platform/faults';
import type { Services } from '../services';
import type { DailyGame } from '../today/dealer';
import type { Fifteen, FifteenCommand } from './fifteen';
import { closeGame, revealGame, TAB_TYPE, VIEW_ID } from './places';

const COMMANDS: readonly FifteenCommand[] = [
  'shuffle',
  'retry',
  'hint',
  'solve',
  'records',
  'replay',
  'newPicture',
  'choosePicture',
  'enterBoard',
  'openInEditor',
  'settings',
];

/** Fifteen's view, its tab and its commands. Nothing is loaded or read until one of them is used. */
export function registerFifteen(
  services: Services,
  learn: LearnPanel,
): vscode.Disposable & { readonly daily: DailyGame } {
  const dayChanged = new vscode.EventEmitter<void>();
  let fifteen: Fifteen | undefined;
  let opening: Promise<Fifteen> | undefined;
  async function open(): Promise<Fifteen> {
    fifteen = await (await import('./fifteen')).openFifteen(services, learn);
    fifteen.daily.onDidChange(() => dayChanged.fire());
    return fifteen;
  }
  const opened = () => (opening ??= open());

  const daily: DailyGame = {
    onDidChange: dayChanged.event,
    play: async (day) => (await opened()).daily.play(day),
    cardOf: async (day) => (await opened()).daily.cardOf(day),
    tallies: async (since) => (await opened()).daily.tallies(since),
  };
  const registered = vscode.Disposable.from(
    dayChanged,
    { dispose: () => void fifteen?.dispose() },
    vscode.window.registerWebviewViewProvider(VIEW_ID, {
      resolveWebviewView: guarded(async (view, _, token) => {
        const { pages } = await opened();
        if (!token.isCancellationRequested) pages.connect(view);
      }),
    }),
    vscode.window.registerWebviewPanelSerializer(TAB_TYPE, {
      deserializeWebviewPanel: (tab) =>
        opened()
          .then(({ pages }) => pages.connect(tab))
          .catch(logFault),
    }),
    command('playFifteen', revealGame),
    command('fifteen.close', () => closeGame()),
    ...COMMANDS.map((name) => command(`fifteen.${name}`, async (argument) => (await opened()).run(name, argument))),
  );
  return Object.assign(registered, { daily });
}
