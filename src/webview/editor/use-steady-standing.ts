import { useEffect, useRef, useState } from 'preact/hooks';
import type { EditorState } from '../../protocol/editor';

type Standing = Pick<EditorState, 'verdict' | 'ambiguity' | 'rating' | 'problems'>;

/** In milliseconds. Nearly every new verdict is there by then. */
const GRACE = 200;

const isSettled = ({ verdict, ambiguity, rating }: Standing) =>
  verdict === 'unique' ? rating !== undefined : verdict === 'multiple' ? ambiguity?.complete : verdict !== undefined;

/**
 * After a change of the givens or clues, the verdict and its details come in one by one. For a moment, this gives
 * those from before the change in their stead, so that the marks and the card do not flicker at every stroke.
 */
export function useSteadyStanding(state?: EditorState): Standing | undefined {
  const shown = useRef<EditorState>(undefined);
  const [isOverdue, setOverdue] = useState(false);
  const isWaiting = state !== undefined && !isSettled(state);
  useEffect(() => {
    const timer = isWaiting ? setTimeout(() => setOverdue(true), GRACE) : undefined;
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isWaiting]);

  const before = shown.current;
  const isSameSize = before?.puzzle?.width === state?.puzzle?.width && before?.puzzle?.height === state?.puzzle?.height;
  if (!before || !isWaiting || isOverdue || !isSameSize) {
    shown.current = state;
    return undefined;
  }
  const { verdict, ambiguity, rating, problems } = before;
  return { verdict, ambiguity, rating, problems };
}
