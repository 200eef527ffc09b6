import { useMemo, useRef, useState } from 'preact/hooks';
import { kindWithId } from '../../core/kinds';
import type { Action } from '../../core/puzzle/actions';
import type { Grid } from '../../core/puzzle/grid';
import type { EditorState, FromEditor, ToEditor } from '../../protocol/editor';
import type { Coach } from '../shared/coach-keys';
import { postToHost, useHost, useKept } from '../shared/host';
import { historyKey, type KeyHandler } from '../shared/keys';

export const send: (message: FromEditor) => void = postToHost;

export const ask = (action: Action): void => send({ type: 'action', action });

/** What a kind of puzzle's screen is given. */
export interface Session<Puzzle extends Grid = Grid, Move = never> extends EditorState {
  /** The host's board, with the moves that are still on their way to it. */
  readonly puzzle: Puzzle;
  readonly solved: boolean;
  /** The player is setting the puzzle rather than playing it. */
  readonly setting: boolean;
  readonly setSetting: (setting: boolean) => void;
  readonly play: (move: Move) => void;
}

export const coachOf = ({ busy, report, setting, setSetting }: Session): Coach => ({
  ask,
  // The host knows whether a hint is on offer; it may still be on its way here.
  applyOffer: () => (setting && !report?.offer ? setSetting(false) : send({ type: 'applyOffer' })),
  dismiss: () => send({ type: busy ? 'cancel' : 'dismiss' }),
  close: () => send({ type: 'close' }),
});

/** Undo and redo go the same way as moves, so that they cannot overtake one. */
export const undoKey: KeyHandler = (event) => {
  const type = historyKey(event);
  if (type) send({ type });
  return type !== undefined;
};

/** The host's state once it has arrived, and a session if that state holds a puzzle. */
export function useSession(): { state?: EditorState; session?: Session } {
  const [state, setState] = useState<EditorState>();
  const [pending, setPending] = useState<readonly { serial: number; move: unknown }[]>([]);
  const [setting, setSetting] = useKept('setting', false);
  const serial = useRef(0);

  useHost((message: ToEditor) => {
    if (message.type === 'toggleSetting') {
      setSetting(!setting);
      return;
    }
    const next = message.state;
    if (isBlank(next) && !(state && isBlank(state))) setSetting(true);
    setState(next);
    setPending((moves) => moves.filter((move) => move.serial > next.settled));
  });

  const kind = state && kindWithId(state.kind);
  const puzzle = useMemo(
    () => kind && state.puzzle && pending.reduce((board, { move }) => kind.apply(board, move), state.puzzle),
    [state, pending],
  );
  const solved = useMemo(() => puzzle !== undefined && kind?.isSolved(puzzle) === true, [puzzle]);
  if (!state || !puzzle) return { state };

  const play = (move: unknown) => {
    if (state.readOnly) return;
    const sent = { serial: ++serial.current, move };
    setPending((moves) => [...moves, sent]);
    send({ type: 'move', ...sent });
  };
  const report = pending.length === 0 ? state.report : undefined;
  return {
    state,
    session: { ...state, puzzle, report, solved, setting: setting && !state.readOnly, setSetting, play },
  };
}

function isBlank({ kind, puzzle }: EditorState): boolean {
  return puzzle !== undefined && kindWithId(kind)?.isBlank?.(puzzle) === true;
}
