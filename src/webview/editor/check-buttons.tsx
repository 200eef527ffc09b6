import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../shared/controls';
import { useHasLasted } from '../shared/hooks';
import { send, type Session } from './session';

/** A check that is over by then never shows a button. */
const SLOW_MS = 600;

/** Whether the check of these givens or clues has run for long enough to be worth cancelling. */
export function useSlowCheck({ checking, playable, puzzle }: Session): boolean {
  const identity = useMemo(() => playable.identity(puzzle), [puzzle]);
  return useHasLasted(checking, SLOW_MS, identity);
}

interface CheckButtonsProps {
  session: Session;
  /** More time might tell more. By default that is so where there is no verdict. */
  isUnfinished?: boolean;
}

/** For a setter's card: cancels a slow check, and starts again one that did not finish. */
export function CheckButtons({
  session,
  isUnfinished = session.verdict === 'unknown',
}: CheckButtonsProps): JSX.Element | null {
  if (useSlowCheck(session)) {
    return (
      <Button look="secondary" icon="loading" label="Cancel Check" onClick={() => send({ type: 'cancelCheck' })} />
    );
  }
  return isUnfinished && !session.checking ? (
    <Button look="secondary" label="Check Again" onClick={() => send({ type: 'checkAgain' })} />
  ) : null;
}
