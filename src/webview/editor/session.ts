import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TopicId } from '../../core/learn/course';
import type { Action } from '../../core/puzzle/actions';
import { boardAtBookmark } from '../../core/puzzle/attempt';
import type { Fix } from '../../core/puzzle/fix';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable } from '../../core/puzzle/kind';
import { moveOf } from '../../core/puzzle/step';
import type { EditOptions, EditorState, FromEditor, ToEditor } from '../../protocol/editor';
import { useAnswerView, type AnswerView } from '../shared/answer-view';
import type { Coach } from '../shared/card';
import { postToHost, useHost, usePersistedState } from '../shared/host';
import { historyKey, type KeyHandler } from '../shared/keys';
import { refuse } from '../shared/refusal';
import { useDebouncedVerdict } from './use-debounced-verdict';

export const send: (message: FromEditor) => void = postToHost;

export const ask = (action: Action): void => send({ type: 'action', action });

export const openLesson = (topic: TopicId): void => send({ type: 'lesson', topic });

/** What a kind of puzzle's screen is given. */
export interface Session<Puzzle extends Grid = Grid, Move = never> extends EditorState, AnswerView {
  /** The host's board with the moves that are still on their way to it, or the board of a path's chosen step. */
  readonly puzzle: Puzzle;
  /** The board at "Try from here", while what follows it is tentative. */
  readonly bookmark?: Puzzle;
  readonly playable: Playable;
  readonly solved: boolean;
  readonly setEditMode: (editMode: boolean) => void;
  /** Changes these, and leaves the others. */
  readonly setEditOptions: (changes: EditOptions) => void;
  /** The moves are one undo step. */
  readonly play: (...moves: Move[]) => void;
}

export const isBlank = ({ playable, puzzle }: Session): boolean => playable.isBlank?.(puzzle) === true;

/** The fixes that apply to the puzzle as it stands. */
export function fixesOf({ playable, puzzle, verdict, editOptions }: Session): Fix[] {
  if (!verdict || playable.isBlank?.(puzzle)) return [];
  return playable.fixes.filter((fix) => !fix.hasOwnControls && fix.appliesTo(puzzle, verdict, editOptions));
}

export function coachOf(session: Session): Coach {
  const { busy, answer, list, solved, editMode, setEditMode, chosen, walk } = session;
  const isOnOffer = answer?.report.offer ?? answer?.report.fix;
  return {
    ask,
    applyOffer() {
      if (solved && !editMode && !list) send({ type: 'playAnother' });
      // The host knows whether a hint is on offer; it may still be on its way here.
      else if (!editMode || isOnOffer || list) send({ type: 'applyOffer', index: chosen });
      // The steps of a path are a player's moves, so they end the setting too.
      if (editMode && !isOnOffer) setEditMode(false);
    },
    dismiss: () => send({ type: busy ? 'cancel' : 'dismiss' }),
    close: () => send({ type: 'close' }),
    walk,
    openLesson,
    quickFix: editMode ? () => askForFix(session) : undefined,
  };
}

function askForFix(session: Session): void {
  const fix = fixesOf(session).at(0);
  if (fix) ask({ type: 'fix', id: fix.id });
}

/** Undo and redo go the same way as moves, so that they cannot overtake one. */
export const undoKey: KeyHandler = (event) => {
  const type = historyKey(event);
  if (type) send({ type });
  return type !== undefined;
};

/** Why a solved board takes no move: a stray key would spoil it. */
export const SOLVED = 'The puzzle is solved. To keep playing, use Undo, or Restart Puzzle in the ⋯ menu.';

/** Why the board takes no move at all. On a path's preview it would land on another board than the one that is shown. */
export function whyLocked({ readOnly, list }: Pick<Session, 'readOnly' | 'list'>): string | undefined {
  if (readOnly) return 'This file is read-only.';
  return list?.type === 'path' ? 'The board is showing the solution path. Press Escape to leave it.' : undefined;
}

const boardCommands = new Map<string, (argument: unknown) => void>();

/** Carries out one of the kind's `boardCommands`, for as long as the component is on show. */
export function useBoardCommand(id: string, run: (argument: unknown) => void): void {
  useLayoutEffect(() => {
    boardCommands.set(id, run);
    return () => void boardCommands.delete(id);
  });
}

/** The host's state once it has arrived, and a session if that state holds a puzzle. */
export function useSession(playableOf: (state: EditorState) => Playable): { state?: EditorState; session?: Session } {
  const [state, setState] = useState<EditorState>();
  const [pending, setPending] = useState<readonly { serial: number; moves: unknown[] }[]>([]);
  const [pendingMode, setPendingMode] = useState<{ serial: number; on: boolean }>();
  const [pendingOptions, setPendingOptions] = useState<{ serial: number; options: EditOptions }>();
  // Version 0.1.0 kept the mode with the page.
  const [wasEditMode, setWasEditMode] = usePersistedState<unknown>('setting', false);
  const serial = useRef(0);

  function setEditMode(on: boolean): void {
    const sent = { serial: ++serial.current, on };
    setPendingMode(sent);
    send({ type: 'editMode', ...sent });
  }

  useHost((message: ToEditor) => {
    if (message.type === 'mastered') return;
    if (message.type === 'refusal') {
      refuse(message.reason);
      return;
    }
    if (message.type === 'command') {
      boardCommands.get(message.id)?.(message.argument);
      return;
    }
    const next = message.state;
    if (wasEditMode === true) {
      setWasEditMode(false);
      setEditMode(true);
    }
    setState(next);
    setPending((moves) => moves.filter((move) => move.serial > next.settled));
  });

  const answer = pending.length === 0 ? state?.answer : undefined;
  const answerView = useAnswerView(answer);
  const { list, chosen } = answerView;
  const kind = state && playableOf(state);
  const puzzle = useMemo(() => {
    const moves =
      list?.type === 'path'
        ? [...(list.opening ?? []), ...list.steps.slice(0, chosen).map(moveOf)]
        : pending.flatMap(({ moves }) => moves);
    return kind && state.puzzle && moves.reduce<Grid>((board, move) => kind.apply(board, move), state.puzzle);
  }, [state, pending, chosen]);
  const solved = useMemo(() => puzzle !== undefined && kind?.isSolved(puzzle) === true, [puzzle]);
  const verdictState = useDebouncedVerdict(state, kind);
  const bookmark = useMemo(() => kind && boardAtBookmark(kind, state.attempt), [kind, state?.attempt.bookmark]);
  if (!state || !kind || !puzzle) return { state };

  function play(...moves: unknown[]): void {
    const reason = whyLocked({ readOnly: state?.readOnly === true, list });
    if (reason) {
      refuse(reason);
      return;
    }
    const sent = { serial: ++serial.current, moves };
    setPending((earlier) => [...earlier, sent]);
    send({ type: 'moves', ...sent });
  }
  const editOptions =
    pendingOptions && pendingOptions.serial > state.settled ? pendingOptions.options : state.editOptions;
  const setEditOptions = (changes: EditOptions) => {
    const sent = { serial: ++serial.current, options: { ...editOptions, ...changes } };
    setPendingOptions(sent);
    send({ type: 'editOptions', ...sent });
  };
  return {
    state,
    session: {
      ...state,
      ...verdictState,
      ...answerView,
      playable: kind,
      answer,
      puzzle,
      bookmark: solved || state.editMode ? undefined : bookmark,
      solved,
      editMode: pendingMode && pendingMode.serial > state.settled ? pendingMode.on : state.editMode,
      // The move that solves the board may still be on its way.
      attempt: pending.length > 0 ? { ...state.attempt, finishedBy: 'player' } : state.attempt,
      setEditMode,
      editOptions,
      setEditOptions,
      play,
    },
  };
}
