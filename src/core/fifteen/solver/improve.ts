// Short solutions without a proof: a first one, and then ever shorter ones for as long as there is time.
import { seededRandom, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { afterMoves, homeOf, isSolved, solvedBoard, type Board } from '../board';
import { stageAt } from '../method/method';
import { Beam, type Weights } from './beam-search';

type Moves = readonly number[];

/** What one search came to. `nodes` counts the boards that it generated. */
interface Attempt {
  /** A whole solution, unless the search was stopped or found none that is short enough. */
  readonly moves?: Moves;
  readonly nodes: number;
}

/** Tuned on shuffled boards from 4×4 to 8×8. */
const WEIGHTS: Weights = { distance: 4, square: 2, conflict: 16 };

/** These keep a first answer to a few dozen milliseconds. On 5×5 that allows a wider beam. */
const firstWidth = ({ tiles }: Board): number => (tiles.length === 25 ? 500 : 150);

export const firstSolution = (board: Board, shouldStop: ShouldStop): Attempt =>
  solution(new Beam(board, firstWidth(board)), board, Infinity, shouldStop);

/**
 * On a large board a beam can be left with a few stray tiles that are too far from the gap for it to see. The method
 * then brings the first of them home, and the beam goes on in the cells that remain. So it always arrives.
 */
function solution(beam: Beam, start: Board, below: number, shouldStop: ShouldStop): Attempt {
  const nodesBefore = beam.nodes;
  const target = solvedBoard(start);
  const moves: number[] = [];
  let board = start;
  const make = (some: Moves) => {
    moves.push(...some);
    board = afterMoves(board, some);
  };

  let locked: readonly number[] = [];
  while (!isSolved(board) && moves.length < below && !shouldStop()) {
    const query = { start: board, target, weights: WEIGHTS, below: below - moves.length, locked };
    make(beam.search(query, shouldStop).moves);
    const stuckWith = homeCells(board).length;
    for (let stage; (stage = stageAt(board)) && homeCells(board).length === stuckWith;) make(stage.moves);
    locked = homeCells(board);
  }
  return { moves: isSolved(board) && moves.length < below ? moves : undefined, nodes: beam.nodes - nodesBefore };
}

/** The cells that the method has finished. */
const homeCells = (board: Board): readonly number[] =>
  (stageAt(board)?.locked ?? []).filter((cell) => homeOf(board.tiles[cell]) === cell);

const WIDTH_GROWTH = 3;

/** What keeps memory within bounds: the most boards in all the layers of a beam, at four bytes each, and in one. */
const MOST_BOARDS = 14_000_000;
const MOST_WIDTH = 130_000;

/** Backwards there is no method to fall back on, and on a longer way a beam seldom arrives. */
const LONGEST_BACKWARDS = 300;

/**
 * Endless attempts to shorten a solution. Ever wider beams search the whole way, from either end. When memory allows
 * no wider one, it searches random stretches of the way, with random weights.
 */
export function* improvements(start: Board, first: Moves, shouldStop: ShouldStop): Generator<Attempt, never> {
  let moves = first;
  const kept = (attempt: Attempt): Attempt => {
    moves = attempt.moves ?? moves;
    return attempt;
  };
  const widest = () => Math.min(MOST_WIDTH, Math.floor(MOST_BOARDS / moves.length));

  let beam = new Beam(start, firstWidth(start));
  while (2 * beam.width <= widest()) {
    beam = new Beam(start, Math.min(WIDTH_GROWTH * beam.width, widest()));
    yield kept(solution(beam, start, moves.length, shouldStop));
    if (moves.length > LONGEST_BACKWARDS) continue;
    const whole = { from: 0, to: moves.length, isBackwards: true, weights: WEIGHTS };
    yield kept(shortened(beam, start, moves, whole, shouldStop));
  }
  for (const random = seededRandom(1); ;) {
    yield kept(shortened(beam, start, moves, randomStretch(moves.length, random), shouldStop));
  }
}

/** The part of a solution between the boards after `from` and after `to` moves, and how to search it. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly isBackwards: boolean;
  readonly weights: Weights;
}

/** Long ones, since the beams before have left little to gain on a short one. */
function randomStretch(moveCount: number, random: Random): Stretch {
  const longest = Math.min(moveCount, LONGEST_BACKWARDS);
  const length = longest - random(Math.ceil(longest / 3));
  const from = random(moveCount - length + 1);
  const weights = { distance: 1 + random(8), square: 1 + random(3), conflict: 12 + random(12) };
  return { from, to: from + length, isBackwards: random(2) === 1, weights };
}

function shortened(beam: Beam, start: Board, moves: Moves, stretch: Stretch, shouldStop: ShouldStop): Attempt {
  const { from, to, isBackwards, weights } = stretch;
  const nodesBefore = beam.nodes;
  const [origin, target] = (isBackwards ? [to, from] : [from, to]).map((made) =>
    afterMoves(start, moves.slice(0, made)),
  );
  const found = beam.search({ start: origin, target, weights, below: to - from }, shouldStop);
  const way = isBackwards ? found.moves.toReversed() : found.moves;
  return {
    moves: found.hasArrived ? moves.toSpliced(from, to - from, ...way) : undefined,
    nodes: beam.nodes - nodesBefore,
  };
}
