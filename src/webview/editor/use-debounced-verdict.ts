import { useMemo, useRef } from 'preact/hooks';
import type { Playable } from '../../core/puzzle/kind';
import type { EditorState } from '../../protocol/editor';
import { useHasLasted } from '../shared/hooks';

type VerdictState = Pick<EditorState, 'verdict' | 'ambiguity' | 'rating' | 'trueCandidates' | 'problems'>;

/** Nearly every new verdict is there by then. */
const GRACE_MS = 200;

const isSettled = ({ verdict, ambiguity, rating, checking }: EditorState) =>
  !checking &&
  (verdict === 'unique' ? rating !== undefined : verdict === 'multiple' ? ambiguity?.complete : verdict !== undefined);

/**
 * After a change of the givens or clues, the verdict and its details come in one by one. For a moment, this gives
 * those from before the change instead, so that the marks and the card do not flicker at every stroke.
 */
export function useDebouncedVerdict(state?: EditorState, kind?: Playable): VerdictState | undefined {
  const shown = useRef<EditorState>(undefined);
  const isWaiting = state !== undefined && !isSettled(state);
  // Each change has a moment of its own, even if the details of the last one never came.
  const identity = useMemo(() => state?.puzzle && kind?.identity(state.puzzle), [state?.puzzle]);
  const isOverdue = useHasLasted(isWaiting, GRACE_MS, identity);

  const before = shown.current;
  const isSameSize = before?.puzzle?.width === state?.puzzle?.width && before?.puzzle?.height === state?.puzzle?.height;
  if (!before || !isWaiting || isOverdue || !isSameSize) {
    shown.current = state;
    return undefined;
  }
  const { verdict, ambiguity, rating, trueCandidates, problems } = before;
  return { verdict, ambiguity, rating, trueCandidates, problems };
}
