import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from './session';
import { playSound } from './sounds';
import { changeBetween } from './wording';

/** Sounds and announcements. They follow the game that is drawn, so Solve is heard too; it is too quick to read out. */
export function useFeedback({ game, settings, advice }: Session): { announcement: string; refuse: () => void } {
  const [announcement, setAnnouncement] = useState('');
  const last = useRef(game);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = game;
    if (settings.soundEffects && game.moves > before.moves) playSound(game.phase.state === 'over' ? 'win' : 'move');
    const change = changeBetween(before, game);
    if (change && advice?.task !== 'solve') setAnnouncement(change);
  }, [game]);

  const refuse = () => {
    if (settings.soundEffects) playSound('refusal');
    setAnnouncement('No tile can move that way.');
  };
  return { announcement, refuse };
}
