import { useEffect, useRef } from 'preact/hooks';
import { farthestTileMoving, sameBoard, type Board, type Direction } from '../../core/fifteen/board';
import { takesMoves, type Game } from '../../core/fifteen/game';
import type { PlayerAction } from '../../protocol/fifteen';
import type { Coach } from '../shared/card';
import { useBoardKeys, type SolveQuestion } from '../shared/coach-keys';
import { commandKeys, historyKey } from '../shared/keys';
import { directionOfKey } from './arrows';
import { guidanceFor, send, type Session } from './session';

export const togglePause = ({ phase }: Game): PlayerAction => ({ type: phase.state === 'paused' ? 'resume' : 'pause' });

/** With Shift, an arrow pushes the whole run where the rules allow it. */
function arrowAction({ board, rules }: Game, direction: Direction, withShift: boolean): PlayerAction {
  const tile = withShift && rules.moveMode === 'run' ? farthestTileMoving(board, direction) : undefined;
  return tile === undefined ? { type: 'arrow', direction } : { type: 'slide', tile };
}

/** Enter resumes a paused game, or makes the coach's move. */
function enterAction(game: Game, session: Session): PlayerAction | undefined {
  if (game.phase.state === 'paused') return { type: 'resume' };
  const tile = guidanceFor(game, session).nextTile;
  return tile === undefined ? undefined : { type: 'slide', tile };
}

/** Slides the coach's next tile: at once where a hint shows, and otherwise when the hint comes. */
function useReveal(session: Session): () => void {
  const { game, advice, nextTile, play } = session;
  const askedAt = useRef<Board>(undefined);
  const slide = () => play((latest) => enterAction(latest, session));
  useEffect(() => {
    const board = askedAt.current;
    if (nextTile === undefined && advice) return;
    askedAt.current = undefined;
    if (nextTile !== undefined && board && sameBoard(board, game.board)) slide();
  }, [advice?.task, nextTile]);
  return () => {
    if (!takesMoves(game) || advice?.task === 'solve') return;
    if (nextTile === undefined) {
      askedAt.current = game.board;
      send({ type: 'hint' });
    } else {
      slide();
    }
  };
}

export const switchCoach = ({ showsMethod }: Session): void =>
  send({ type: 'hint', coach: showsMethod ? 'shortest' : 'method' });

/** Opens the lesson for the part of the method that the hint is at. */
export function openLesson({ stage }: Session): void {
  if (stage) send({ type: 'lesson', topic: stage.topic });
}

/** Gives the question that `s` opens. */
export function useGameKeys(session: Session, refuse: () => void): SolveQuestion {
  const { game, play } = session;
  const reveal = useReveal(session);
  const coach: Coach = {
    ask({ type }) {
      if (type === 'hint' || type === 'solve') send({ type });
      else if (type === 'revealCell') reveal();
    },
    applyOffer: () => play((latest) => enterAction(latest, session)),
    dismiss: () => send({ type: 'dismiss' }),
    close: () => send({ type: 'close' }),
  };
  const shuffle = () => send({ type: 'shuffle' });

  return useBoardKeys(coach, (event) => {
    const { timeStamp } = event;
    const direction = directionOfKey(event);
    if (direction) {
      const moved = play((latest) => arrowAction(latest, direction, event.shiftKey), timeStamp);
      if (!moved && !event.repeat && takesMoves(game)) refuse();
      return true;
    }
    const type = historyKey(event);
    if (type) play(() => ({ type }), timeStamp);
    const pause = () => play(togglePause, timeStamp);
    const commandKey = commandKeys({
      n: shuffle,
      t: () => send({ type: 'retry' }),
      l: () => openLesson(session),
      m: () => switchCoach(session),
      r: () => send({ type: 'showRecords' }),
      v: () => send({ type: 'showReplay' }),
      p: pause,
      ' ': game.phase.state === 'over' ? shuffle : pause,
    });
    return type !== undefined || commandKey(event);
  });
}
