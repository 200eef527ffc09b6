import { useEffect, useState } from 'preact/hooks';
import type { Action } from '../../core/puzzle/actions';
import type { Lesson } from '../../core/puzzle/report';
import { commandKeys, useKeys, withControl, type KeyHandler } from './keys';

/** What a player can ask of whoever looks after a board. */
export interface Coach {
  readonly ask: (action: Action) => void;
  readonly applyOffer: () => void;
  readonly dismiss: () => void;
  readonly close: () => void;
  /** Goes to a line of the proof, or back to all of it. */
  readonly walkTo?: (line?: number) => void;
  readonly learnMore?: (page: Lesson['page']) => void;
  /** There while a puzzle is being set. It takes the hint's key, and the other keys of play rest. */
  readonly quickFix?: () => void;
}

/** How long the first `s` waits for the second, in milliseconds. */
const SOLVE_WINDOW = 5000;

/**
 * The keys that all boards share. `boardKey` is asked first, so that a letter which is a value stays one.
 * Says whether a first `s` is waiting for its second.
 */
export function useCoachKeys({ ask, applyOffer, dismiss, close, quickFix }: Coach, boardKey: KeyHandler): boolean {
  const [confirming, setConfirming] = useState(false);
  useEffect(() => {
    if (!confirming) return undefined;
    const timer = setTimeout(() => setConfirming(false), SOLVE_WINDOW);
    return () => clearTimeout(timer);
  }, [confirming]);

  const ofPlay = {
    h: () => ask({ type: 'revealCell' }),
    c: () => ask({ type: 'check' }),
    s: () => (confirming ? ask({ type: 'solve' }) : setConfirming(true)),
  };
  const commandKey = commandKeys({ ...(!quickFix && ofPlay), q: close, Enter: applyOffer, Escape: dismiss });
  const hint = quickFix ?? (() => ask({ type: 'hint' }));

  useKeys((event) => {
    if (!event.repeat) setConfirming(false);
    if ((confirming && event.key === 'Escape') || boardKey(event)) return true;
    if (!withControl(event) || event.key !== '.') return commandKey(event);
    if (!event.repeat) hint();
    return true;
  });
  return confirming;
}
