import * as vscode from 'vscode';
import type { Board } from '../../core/fifteen/board';
import { isProvable, needsTables, TABLES_FILE } from '../../core/fifteen/solve';
import { COACHES } from '../../protocol/fifteen';
import type { LearnPanel } from '../learn/panel';
import { command, notify } from '../platform/commands';
import { guarded, logFault } from '../platform/faults';
import { onDidChangeSettings, timeLimit } from '../platform/settings';
import type { Services } from '../services';
import type { DailyGame } from '../today/dealer';
import type { Planner } from './coach';
import { DailyFifteen } from './daily-game';
import { DailyShuffles } from './daily-shuffles';
import { Pages } from './pages';
import { closeGame, revealGame, TAB_TYPE, VIEW_ID } from './places';
import { askBoard, askImage, playableBoard } from './prompts';
import { Session } from './session';
import { Pictures, Records, RoundFile } from './storage';

/** Fifteen's view, its tab and its commands. Nothing is read until one of them is used. */
export function registerFifteen(
  services: Services,
  learn: LearnPanel,
): vscode.Disposable & { readonly daily: DailyGame } {
  const days = new DailyShuffles(services.history);
  /** What the session adds once it is open. */
  const subscriptions: { dispose(): unknown }[] = [];
  let opening: Promise<Pages> | undefined;
  const opened = () => (opening ??= open(services, learn, days, subscriptions));
  const onPages = (name: string, act: (pages: Pages, argument: unknown) => unknown) =>
    command(`fifteen.${name}`, async (argument) => act(await opened(), argument));
  const inGame = (name: string, act: (session: Session, argument: unknown) => unknown) =>
    onPages(name, async ({ session }, argument) => {
      await revealGame();
      return act(session, argument);
    });

  const daily = new DailyFifteen(days, async () => (await opened()).session);
  const registered = vscode.Disposable.from(
    daily,
    { dispose: () => void vscode.Disposable.from(...subscriptions).dispose() },
    vscode.window.registerWebviewViewProvider(VIEW_ID, {
      resolveWebviewView: guarded(async (view, _, token) => {
        const pages = await opened();
        if (!token.isCancellationRequested) pages.connect(view);
      }),
    }),
    vscode.window.registerWebviewPanelSerializer(TAB_TYPE, {
      deserializeWebviewPanel: (tab) =>
        opened()
          .then((pages) => pages.connect(tab))
          .catch(logFault),
    }),
    command('playFifteen', revealGame),
    command('fifteen.close', () => closeGame()),
    inGame('shuffle', (session) => session.shuffle()),
    inGame('retry', (session) => session.retry()),
    inGame('hint', (session, coach) => session.hint(COACHES.find((name) => name === coach))),
    inGame('solve', (session) => session.solve()),
    inGame('records', (session) => session.showRecords()),
    inGame('replay', (session) => session.showReplay()),
    inGame('newPicture', (session) => session.changePicture()),
    onPages('choosePicture', choosePicture),
    onPages('enterBoard', enterBoard),
    onPages('openInEditor', (pages) => pages.openTab()),
    onPages('settings', (pages) => pages.openSettings()),
  );
  return Object.assign(registered, { daily });
}

async function open(
  services: Services,
  learn: LearnPanel,
  days: DailyShuffles,
  subscriptions: { dispose(): unknown }[],
): Promise<Pages> {
  const { extensionUri, storage, workspaceStorage } = services;
  const shared = vscode.Uri.joinPath(storage, 'fifteen');
  const pictures = new Pictures(extensionUri, shared);
  const session = new Session({
    planner: workerPlanner(services),
    file: new RoundFile(vscode.Uri.joinPath(workspaceStorage, 'fifteen', 'game.json')),
    records: new Records(shared),
    pictures,
    days,
  });
  await session.load();
  subscriptions.push(
    session,
    onDidChangeSettings(() => session.settings.reread()),
    vscode.window.onDidChangeWindowState(
      guarded(({ focused }) => (focused ? session.scoreboard.refresh() : session.pause())),
    ),
  );
  return new Pages(session, pictures, learn, extensionUri);
}

/** Where no proof is likely to end a search, more time than this keeps a core busy for little gain. */
const UNPROVABLE_MS = 10_000;

/** A limit that the player has set applies to every board. */
function searchTime(board: Board): number {
  const set = vscode.workspace.getConfiguration('gridwise').inspect('timeLimit');
  return isProvable(board) || (set?.workspaceValue ?? set?.globalValue) !== undefined ? timeLimit() : UNPROVABLE_MS;
}

/** The tables are read when the first board needs them. */
function workerPlanner({ solvers, extensionUri }: Services): Planner {
  const tablesUri = vscode.Uri.joinPath(extensionUri, 'dist', TABLES_FILE);
  let tablesFile: Uint8Array | undefined;
  return {
    quick: (board, signal) => solvers.run((jobs) => jobs.quickPlan(board, timeLimit()), signal),
    async best(board, signal, onBetter) {
      const file = needsTables(board) ? (tablesFile ??= await vscode.workspace.fs.readFile(tablesUri)) : undefined;
      return solvers.run((jobs) => jobs.bestPlan(board, searchTime(board), file), signal, onBetter);
    },
  };
}

/** Takes the image's URI, or asks for it. */
async function choosePicture(pages: Pages, argument: unknown): Promise<void> {
  pages.session.pause();
  const given = argument instanceof vscode.Uri ? argument : undefined;
  const image = await askImage(given);
  if (!image) return;
  if (given) await revealGame();
  pages.offerImage(image);
}

/** Takes the tiles as text, or asks for them. */
async function enterBoard({ session }: Pages, argument: unknown): Promise<void> {
  session.pause();
  const text = typeof argument === 'string' ? argument : await askBoard();
  if (text === undefined) return;
  const board = playableBoard(text);
  if (typeof board === 'string') {
    void notify('error', board);
    return;
  }
  session.playBoard(board);
  // A prompt has done that already, and doing it twice would drop the keys in between.
  if (text === argument) await revealGame();
}
