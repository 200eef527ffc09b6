import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce, useAnnouncedChange } from '../shared/announce';
import type { Session } from './session';
import { playSound } from './sounds';
import { changeBetween } from './wording';

/**
 * Sounds and announcements. They follow the game that is drawn, so Solve is heard too; it is too quick to read out.
 * Gives what to call when a move is refused.
 */
export function useFeedback({ game, settings, advice }: Session): () => void {
  const moves = useRef(game.moves);
  useLayoutEffect(() => {
    if (settings.soundEffects && game.moves > moves.current) playSound(game.phase.state === 'over' ? 'win' : 'move');
    moves.current = game.moves;
  }, [game.moves]);
  useAnnouncedChange(game, (before) => (advice?.task === 'solve' ? undefined : changeBetween(before, game)));

  return () => {
    if (settings.soundEffects) playSound('refusal');
    announce('No tile can move that way.');
  };
}
