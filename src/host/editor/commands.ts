import * as vscode from 'vscode';
import { KIND_IDS, PLAYABLES } from '../../core/playables';
import type { Action } from '../../core/puzzle/actions';
import type { BookmarkAction } from '../../core/puzzle/attempt';
import type { Report } from '../../core/puzzle/report';
import { titleOf } from '../../core/puzzle/step';
import type { ToEditor } from '../../protocol/editor';
import { READ_ONLY } from '../documents/coach';
import type { Game } from '../documents/game';
import type { Games } from '../documents/games';
import type { LearnPanel } from '../learn/panel';
import { command, notify, withCancel } from '../platform/commands';
import { logFault } from '../platform/faults';
import { changeSetting, showsTimer } from '../platform/settings';
import { reopen } from './switching';

const ACTIONS = ['solve', 'check', 'hint', 'applyStep', 'applyAllSteps', 'revealCell'] as const;

export const toolCommand = (kindId: string, toolId: string): string => `${kindId}.${toolId}`;

/** The commands that act on a puzzle. Each takes an optional URI, and an action gives back its report. */
export function registerPuzzleCommands(games: Games, learn: LearnPanel): vscode.Disposable[] {
  const onGame = (name: string, act: (game: Game, ...args: unknown[]) => unknown) =>
    command(name, async (...args) => {
      const inDrill = args[0] instanceof vscode.Uri ? undefined : learn.runInDrill(name);
      if (inDrill) return inDrill;
      const game = await games.target(args[0]);
      if (game) return act(game, ...args);
      void vscode.window.showInformationMessage('Open a puzzle file first, or start one from the Gridwise side bar.');
      return undefined;
    });

  // Kinds may share the command of a fix.
  const fixCommands = new Map(
    PLAYABLES.flatMap(({ fixes }) => fixes.flatMap(({ id, command: name }) => (name ? [[name, id] as const] : []))),
  );

  return [
    ...ACTIONS.map((type) => onGame(type, (game) => ask(game, { type }))),
    ...PLAYABLES.flatMap((kind) =>
      kind.tools.map(({ id }) => onGame(toolCommand(kind.id, id), (game) => ask(game, { type: 'tool', id }))),
    ),
    onGame('showAllSteps', (game) => askOnBoard(games, game, { type: 'allSteps' })),
    onGame('showSolutionPath', (game) => askOnBoard(games, game, { type: 'path' })),
    onGame('restart', (game) => game.restart()),
    onGame('pause', (game) => game.setPaused('toggle')),
    onGame('tryFromHere', (game) => useBookmark(game, 'set')),
    onGame('keepTry', (game) => useBookmark(game, 'keep')),
    onGame('dropTry', (game) => useBookmark(game, 'drop')),
    ...PLAYABLES.flatMap(({ boardCommands = [] }) => boardCommands).map((id) =>
      onGame(id, (game, argument) => {
        const board = games.sideOfDiff?.board ?? game.activeBoard;
        return board?.webview.postMessage({ type: 'command', id, argument } satisfies ToEditor);
      }),
    ),
    ...PLAYABLES.flatMap(({ commands }) => commands?.edit ?? []).map((name) =>
      onGame(name, async (game, argument) => {
        if (game.source.isReadOnly) {
          announceUnlessOnScreen(game, game.coach.tell(READ_ONLY));
          return;
        }
        const toggles = game.isOnScreen && !(argument instanceof vscode.Uri);
        if (toggles) return game.setEditing('toggle');
        return (await games.target(await reopen(game, 'board')))?.setEditing(true);
      }),
    ),
    ...[...fixCommands].map(([name, id]) => onGame(name, (game) => ask(game, { type: 'fix', id }))),
    onGame('applyRemedy', (game, _, id) => ask(game, { type: 'fix', id: String(id), atOnce: true })),
    onGame('openAsText', (game) => reopen(game, 'text')),
    onGame('openAsBoard', (game) => reopen(game, 'board')),
    onGame('openTextToSide', (game) => reopen(game, 'text', true)),
    onGame('openBoardToSide', (game) => reopen(game, 'board', true)),
    command('toggleTimer', () => changeSetting('showTimer', !showsTimer())),
    ...keepContextKeys(games),
  ];
}

/** The menus of package.json read these keys, and so name no kind. */
function keepContextKeys(games: Games): vscode.Disposable[] {
  const values = new Map<string, unknown>();
  function set(key: string, value: unknown): void {
    if (value !== values.get(key)) void vscode.commands.executeCommand('setContext', `gridwise.${key}`, value);
    values.set(key, value);
  }
  const update = () => {
    const uri = games.activeUri;
    set('isPuzzle', uri ? games.at(uri) !== undefined : games.all.some((game) => game.isOnScreen));
    // A diff has no `activeCustomEditorId`.
    set('diff', games.sideOfDiff?.game.source.kind.id);
  };
  set('languages', KIND_IDS);
  const { tabGroups, onDidChangeActiveTextEditor } = vscode.window;
  return [
    games.onDidOpen((game) => game.onDidChange(update)),
    games.onDidClose(update),
    games.onDidFocusBoard(update),
    tabGroups.onDidChangeTabs(update),
    tabGroups.onDidChangeTabGroups(update),
    onDidChangeActiveTextEditor(update),
  ];
}

async function useBookmark(game: Game, action: BookmarkAction): Promise<void> {
  const text = await game.useBookmark(action);
  if (text) announceUnlessOnScreen(game, game.coach.tell({ tone: 'info', heading: 'Try from here', text }));
}

/** For an answer that only a board can show. */
async function askOnBoard(games: Games, game: Game, action: Action): Promise<Report | undefined> {
  const shown = game.isOnScreen ? game : await games.target(await reopen(game, 'board', true));
  return shown?.coach.ask(action);
}

/** A board shows progress and answers itself. Without one on screen, notifications do. */
async function ask(game: Game, action: Action): Promise<Report | undefined> {
  const { coach } = game;
  const asked = coach.ask(action);
  const watching = coach.onDidChange(() => {
    if (!coach.isBusy || game.isOnScreen) return;
    watching.dispose();
    void withCancel('Searching…', (signal) => {
      signal.addEventListener('abort', () => coach.cancel());
      return asked.catch(() => undefined);
    });
  });
  const report = await asked.finally(() => void watching.dispose());
  if (report) announceUnlessOnScreen(game, report);
  return report;
}

export function announceUnlessOnScreen(game: Game, report: Report): void {
  if (!(game.isOnScreen && game.source.puzzle)) void announce(game, report).catch(logFault);
}

async function announce(game: Game, report: Report): Promise<void> {
  const { tone, heading, text, offer, fix } = report;
  const title = offer ? titleOf(offer) : fix ? `${heading}: ${fix.effect}` : heading;
  const buttons = (offer ?? fix) ? [fix?.label ?? 'Apply'] : [];
  const choice = await notify(tone, `${title}. ${text}`, ...buttons);
  const next = choice && game.coach.answer?.report === report ? await game.coach.applyOffer() : undefined;
  // What was applied is there to see, but it may first have led to a question of its own.
  if (next?.fix) await announce(game, next);
}
