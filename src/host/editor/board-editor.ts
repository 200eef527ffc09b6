import * as v from 'valibot';
import * as vscode from 'vscode';
import { PLAYABLES } from '../../core/playables';
import { ambiguityIn } from '../../core/puzzle/analysis';
import { fromEditorSchema, type EditorState, type FromEditor, type ToEditor } from '../../protocol/editor';
import { DiffPairs } from '../diff/pairs';
import type { Game } from '../documents/game';
import type { Games } from '../documents/games';
import { CollectionSearch, paste } from '../import';
import type { LearnPanel } from '../learn/panel';
import { guarded } from '../platform/faults';
import { baseName } from '../platform/files';
import { showPage } from '../platform/page';
import { settingsOf, showsTimer } from '../platform/settings';
import { isInActiveDiff, openBoard, tabsOf, viewTypeOf } from '../platform/tabs';
import { batched, waitAtMost } from '../platform/tasks';
import type { Services } from '../services';
import { reopen, showTextAt } from './switching';

/** Offered under Open With for other programs' files. The content says which kind of puzzle it is. */
const ANY_PUZZLE = 'gridwise.puzzle';

const FOCUS_DELAY_MS = 2000;

/** Registers the one editor under the view type of each kind of puzzle, and once more for any. */
export function registerBoardEditor(services: Services, games: Games, learn: LearnPanel): vscode.Disposable[] {
  const diffs = new DiffPairs();
  return [...PLAYABLES, undefined].map((kind) =>
    vscode.window.registerCustomEditorProvider(kind ? viewTypeOf(kind) : ANY_PUZZLE, {
      resolveCustomTextEditor: guarded((document, panel) =>
        connect(games.as(kind, document), panel, services, { games, diffs, learn }),
      ),
    }),
  );
}

/** Keeps one webview in step with its game until the webview is closed. */
function connect(
  game: Game,
  panel: vscode.WebviewPanel,
  { library, extensionUri }: Services,
  { games, diffs, learn }: { games: Games; diffs: DiffPairs; learn: LearnPanel },
): void {
  const { webview } = panel;
  const { source, coach } = game;
  let settled = 0;
  let isOpen = true;
  let isReady = false;

  // One move changes the text, the problems and the answer in turn, and one message covers them all.
  const sendSoon = batched(
    guarded(() => {
      // A hidden page is destroyed, and its successor says when it is ready.
      isReady &&= isOpen && panel.visible;
      if (!isReady) return;
      const listing = source.contents.type === 'collection' ? search.listing : undefined;
      const state = { ...stateOf(game, settled), listing, otherSide: pairing.otherSide };
      void webview.postMessage({ type: 'state', state } satisfies ToEditor);
    }),
  );
  const lessons = learn.linksFor(panel);
  const search = new CollectionSearch(source.document, library, sendSoon);
  const pairing = diffs.add(panel, source, sendSoon);

  /** VS Code's own commands act on the active editor, which this board may have ceased to be while it waited. */
  const isActive = () => isOpen && (panel.active || isInActiveDiff(panel));

  /** VS Code hears of a click on an inactive board only after the page has acted on it. */
  async function becomesActive(): Promise<boolean> {
    if (isOpen && panel.visible && !isActive()) {
      let listener: vscode.Disposable | undefined;
      await waitAtMost(FOCUS_DELAY_MS, new Promise((resolve) => (listener = panel.onDidChangeViewState(resolve))));
      listener?.dispose();
    }
    return isActive();
  }

  async function undoOrRedo(command: string): Promise<void> {
    if (source.isReadOnly || !(await becomesActive())) return;
    // VS Code's undo does not reach into a diff, so the board gets a tab of its own first.
    if (isInActiveDiff(panel)) await openBoard(source.kind, source.uri);
    const { version } = source.document;
    await vscode.commands.executeCommand(command);
    if (!isOpen || source.document.version !== version) return;
    void webview.postMessage({ type: 'refusal', reason: `There is nothing to ${command}.` } satisfies ToEditor);
  }

  async function receive(message: FromEditor): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        lessons.pageIsReady();
        return source.queue.add(() => {
          isReady = true;
          settle(0);
        });
      case 'focus':
        games.setFocusedBoard(panel);
        return undefined;
      case 'moves':
        return game.play(v.parse(v.array(source.kind.moveSchema), message.moves)).finally(() => settle(message.serial));
      case 'bookmark':
        return game.useBookmark(message.action);
      case 'pause':
        return game.setPaused(message.on);
      case 'editMode':
        return game.setEditing(message.on).finally(() => settle(message.serial));
      case 'editOptions':
        return game.setEditOptions(message.options).finally(() => settle(message.serial));
      case 'action':
        return coach.ask(message.action);
      case 'applyOffer':
        return coach.applyOffer(message.index);
      case 'dismiss':
        return source.queue.add(() => coach.dismiss());
      case 'cancel':
        coach.cancel();
        return undefined;
      case 'cancelCheck':
        source.check.cancel();
        return undefined;
      case 'checkAgain':
        source.check.restart();
        return undefined;
      case 'undo':
      case 'redo':
        return source.queue.add(() => undoOrRedo(message.type));
      case 'close':
        await source.queue.drained();
        await library.save(source.document);
        if (!(await becomesActive())) return undefined;
        // Closing one of two tabs would ask whether to save, and "Don't Save" would take the moves from the other.
        if (tabsOf(source.uri).length > 1 && !isInActiveDiff(panel)) return panel.dispose();
        return vscode.commands.executeCommand('workbench.action.closeActiveEditor');
      case 'paste':
        return paste(game, library, message.text);
      case 'search':
        search.setQuery(message.query);
        return undefined;
      case 'choose':
        return search.open(message.number);
      case 'lesson':
        return lessons.open(message.topic);
      case 'playAnother': {
        const day = await game.finish.day();
        const name = day ? 'today' : (source.kind.commands?.create ?? 'play.focus');
        return vscode.commands.executeCommand(`gridwise.${name}`, day ?? game.finish.solved);
      }
      case 'openAsText':
        await reopen(game, 'text');
        return showTextAt(source.document, message.line, message.column);
    }
  }

  function settle(serial: number): void {
    settled = serial;
    sendSoon();
  }

  const page = showPage(webview, { extensionUri, name: 'editor', title: 'Puzzle', schema: fromEditorSchema, receive });
  const listener = game.onDidChange(sendSoon);
  panel.onDidDispose(() => {
    isOpen = false;
    page.dispose();
    search.dispose();
    pairing.dispose();
    listener.dispose();
  });
  game.addBoard(panel);
}

/** All that a board shows of its game. `settled` is the last of its moves that the text takes into account. */
function stateOf({ source, coach, record, finish, isEditing }: Game, settled: number): EditorState {
  // A blank board is no puzzle yet, so it is neither easy nor unique.
  const judged = source.isBlank ? undefined : source.puzzle;
  const verdict = judged && source.check.verdict;
  const solved = !isEditing && source.isSolved ? judged : undefined;
  return {
    kind: source.kind.id,
    fileName: baseName(source.uri),
    puzzle: source.puzzle,
    problems: source.problems.map(({ span, ...problem }) => {
      const { line, character } = source.document.positionAt(span.start);
      return { ...problem, related: undefined, fix: undefined, line: line + 1, column: character + 1 };
    }),
    verdict: verdict?.status,
    ambiguity: verdict?.status === 'multiple' ? ambiguityIn(verdict) : undefined,
    readOnly: source.isReadOnly,
    foreignFormat: source.foreignFormat,
    rating: judged && source.check.rating(judged),
    trueCandidates:
      judged && source.check.trueCandidates(judged, isEditing && Boolean(record.editOptions.trueCandidates)),
    // It comes after the details, since asking for one starts its search.
    checking: judged !== undefined && source.check.isRunning,
    answer: coach.answer,
    busy: coach.isBusy,
    editMode: isEditing && !source.isReadOnly,
    editOptions: record.editOptions,
    clock: record.clock,
    attempt: record.attempt,
    news: solved && finish.news,
    needs: solved && finish.needs(solved),
    showTimer: showsTimer(),
    settings: settingsOf(source.kind),
    settled,
  };
}
