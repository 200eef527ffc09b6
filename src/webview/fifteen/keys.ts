import { useEffect, useState } from 'preact/hooks';
import { farthestTileMoving, type Direction } from '../../core/fifteen/board';
import type { Game } from '../../core/fifteen/game';
import { nextTile } from '../../core/fifteen/plan';
import type { PlayerAction } from '../../protocol/fifteen';
import { historyKey, isPlain, keyName, useKeys, withControl } from '../shared/keys';
import { send, type Session } from './session';

/** How long the first `s` waits for the second, in milliseconds. */
const SOLVE_WINDOW = 5000;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export const togglePause = ({ phase }: Game): PlayerAction => ({ type: phase.state === 'paused' ? 'resume' : 'pause' });

/** With Shift, an arrow pushes the whole run where the rules allow it. */
function arrowAction({ board, rules }: Game, direction: Direction, withShift: boolean): PlayerAction {
  const tile = withShift && rules.moveMode === 'run' ? farthestTileMoving(board, direction) : undefined;
  return tile === undefined ? { type: 'arrow', direction } : { type: 'slide', tile };
}

/** Says whether a first `s` is waiting for its second. */
export function useGameKeys({ game, advice, play }: Session, refuse: () => void): boolean {
  const [confirming, setConfirming] = useState(false);
  useEffect(() => {
    if (!confirming) return undefined;
    const timer = setTimeout(() => setConfirming(false), SOLVE_WINDOW);
    return () => clearTimeout(timer);
  }, [confirming]);

  const { state } = game.phase;
  const goOn = (latest: Game): PlayerAction | undefined => {
    if (latest.phase.state === 'paused') return { type: 'resume' };
    const tile = advice?.plan && nextTile(advice.plan, latest.board, latest.rules.moveMode);
    return tile === undefined ? undefined : { type: 'slide', tile };
  };
  const commands: Partial<Record<string, () => void>> = {
    h: () => send({ type: 'hint' }),
    s: () => (confirming ? send({ type: 'solve' }) : setConfirming(state !== 'over')),
    n: () => send({ type: 'shuffle' }),
    r: () => send({ type: 'showRecords' }),
    q: () => send({ type: 'close' }),
    p: () => play(togglePause),
    ' ': () => play(togglePause),
    Enter: () => play(goOn),
    Escape: () => send({ type: 'dismiss' }),
  };

  useKeys((event) => {
    if (!event.repeat) setConfirming(false);
    const direction = isPlain(event) ? ARROWS[event.key] : undefined;
    if (direction) {
      const moved = play((latest) => arrowAction(latest, direction, event.shiftKey));
      if (!moved && !event.repeat && (state === 'waiting' || state === 'playing')) refuse();
      return true;
    }
    const type = historyKey(event);
    if (type) play(() => ({ type }));
    const command = withControl(event) && event.key === '.' ? commands.h : isPlain(event) && commands[keyName(event)];
    if (command && !event.repeat) command();
    return Boolean(type ?? command);
  });
  return confirming;
}
