import * as vscode from 'vscode';
import type { Board } from '../../core/fifteen/board';
import { isProvable, needsTables, TABLES_FILE } from '../../core/fifteen/solve';
import { COACHES } from '../../protocol/fifteen';
import type { LearnPanel } from '../learn/panel';
import { notify } from '../platform/commands';
import { guarded } from '../platform/faults';
import { onDidChangeSettings, timeLimit } from '../platform/settings';
import type { Services } from '../services';
import type { Planner } from './coach';
import { DailyFifteen } from './daily-game';
import { DailyShuffles } from './daily-shuffles';
import { Pages } from './pages';
import { revealGame } from './places';
import { askBoard, askImage, playableBoard } from './prompts';
import { Session } from './session';
import { Pictures, Records, RoundFile } from './storage';

const inGame =
  (act: (session: Session, argument: unknown) => unknown) =>
  async ({ session }: Pages, argument: unknown) => {
    await revealGame();
    return act(session, argument);
  };

const COMMANDS = {
  shuffle: inGame((session) => session.shuffle()),
  retry: inGame((session) => session.retry()),
  hint: inGame((session, coach) => session.hint(COACHES.find((name) => name === coach))),
  solve: inGame((session) => session.solve()),
  records: inGame((session) => session.showRecords()),
  replay: inGame((session) => session.showReplay()),
  newPicture: inGame((session) => session.changePicture()),
  choosePicture,
  enterBoard,
  openInEditor: (pages: Pages) => pages.openTab(),
  settings: (pages: Pages) => pages.openSettings(),
};

export type FifteenCommand = keyof typeof COMMANDS;

export interface Fifteen extends vscode.Disposable {
  readonly pages: Pages;
  readonly daily: DailyFifteen;
  run(name: FifteenCommand, argument: unknown): unknown;
}

/** Reads the game and its records, and puts its parts together. */
export async function openFifteen(services: Services, learn: LearnPanel): Promise<Fifteen> {
  const { extensionUri, history, storage, workspaceStorage } = services;
  const shared = vscode.Uri.joinPath(storage, 'fifteen');
  const pictures = new Pictures(extensionUri, shared);
  const days = new DailyShuffles(history);
  const session = new Session({
    planner: workerPlanner(services),
    file: new RoundFile(vscode.Uri.joinPath(workspaceStorage, 'fifteen', 'game.json')),
    records: new Records(shared),
    pictures,
    days,
  });
  await session.load();
  const pages = new Pages(session, pictures, learn, extensionUri);
  const subscriptions = vscode.Disposable.from(
    session,
    onDidChangeSettings(() => session.settings.reread()),
    vscode.window.onDidChangeWindowState(
      guarded(({ focused }) => (focused ? session.scoreboard.refresh() : session.pause())),
    ),
  );
  return Object.assign(subscriptions, {
    pages,
    daily: new DailyFifteen(days, session),
    run: (name: FifteenCommand, argument: unknown) => COMMANDS[name](pages, argument),
  });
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
