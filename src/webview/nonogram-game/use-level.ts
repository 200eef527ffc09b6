import { useEffect, useRef, useState } from 'preact/hooks';
import { BACKGROUND } from '../../core/nonogram/clue';
import { playStroke, resumeGame, startGame, type Game, type Stroke } from '../../core/nonogram/game';
import type { Report } from '../../core/puzzle/report';
import type { Change } from '../../core/puzzle/step';
import type { LevelEntry } from '../../protocol/nonogram-game';
import type { Coach } from '../shared/coach-keys';
import { askHost, close, forget } from './host';

/** How long the third mistake stays on the board before the level starts again, in milliseconds. */
const MOURNING = 1600;

interface LevelPlay {
  readonly game: Game;
  /** There when Solve has finished it, which wins no picture and is not stored. Returns to the player's own board. */
  readonly takeBackSolve?: () => void;
  readonly report?: Report;
  readonly coach: Coach;
  /** Gives the game as it is afterwards. */
  readonly play: (stroke: Stroke) => Game;
  readonly restart: () => void;
}

interface State extends Pick<LevelPlay, 'game' | 'report'> {
  readonly beforeSolve?: Game;
}

/** One level in play. Strokes are judged here, since a wrong cell has to end a drag at once; `record` keeps the result. */
export function useLevel(
  { id, level }: LevelEntry,
  saved: Game | undefined,
  hearts: boolean,
  record: (game: Game) => void,
): LevelPlay {
  const [state, setState] = useState<State>(() => ({ game: saved ? resumeGame(level, saved) : startGame(level) }));
  // A drag outlives the render in which it began.
  const latest = useRef(state.game);

  function moveOn(game: Game, bySolve = false, report?: Report): Game {
    forget();
    if (game !== latest.current && !bySolve) record(game);
    setState({ game, report, beforeSolve: bySolve ? latest.current : undefined });
    latest.current = game;
    return game;
  }

  const after = (game: Game, stroke: Stroke) => playStroke(level, game, stroke, { hearts });
  const restart = () => void moveOn(startGame(level));

  useEffect(() => {
    if (state.game.status !== 'lost') return undefined;
    const timer = setTimeout(restart, MOURNING);
    return () => clearTimeout(timer);
  }, [state.game.status]);

  const coach: Coach = {
    ask(action) {
      if (latest.current.status !== 'playing') return;
      askHost(
        (serial) => ({ type: 'ask', serial, id, action, game: latest.current }),
        (answer) => {
          if (answer.type !== 'outcome' || !answer.outcome) return;
          const { moves, report } = answer.outcome;
          moveOn((moves as Change[]).flatMap(strokesOf).reduce(after, latest.current), action.type === 'solve', report);
        },
      );
    },
    applyOffer() {
      if (state.report?.offer) moveOn(strokesOf(state.report.offer).reduce(after, latest.current));
    },
    dismiss: () => setState({ ...state, report: undefined }),
    close,
  };

  const play = (stroke: Stroke) =>
    latest.current.status === 'playing' ? moveOn(after(latest.current, stroke)) : latest.current;
  const { game, report, beforeSolve } = state;
  return { game, report, coach, play, restart, takeBackSolve: beforeSolve && (() => void moveOn(beforeSolve)) };
}

function strokesOf({ place, clear = [] }: Change): Stroke[] {
  const placed = (isEmpty: boolean) =>
    place.filter(({ value }) => (value === BACKGROUND) === isEmpty).map(({ cell }) => cell);
  return [
    { tool: 'erase', cells: clear },
    { tool: 'cross', cells: placed(true) },
    { tool: 'fill', cells: placed(false) },
  ];
}
