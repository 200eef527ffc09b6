// Positions at which no single line helps, and a hint would use one given technique across lines.
import { first, range } from '../../lists';
import type { Step } from '../../puzzle/step';
import { seededRandom, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { isSingle } from '../../value-set';
import { nonogramFromClues, nonogramFromGoal, type Nonogram } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { LineGrid } from '../lines/line-grid';
import { probeAll, PROBES } from '../search/probing';
import { steps } from '../steps';
import { TRIALS } from '../techniques';
import { BANK } from './bank';

export type Trial = (typeof TRIALS)[number];

export interface TrialPosition {
  readonly board: Nonogram;
  /** What a hint gives there. */
  readonly step: Step;
}

/** The values of a square board's cells. */
type Picture = readonly number[];

/** Scattered cells make short blocks with room to slide, on which single lines soon run out. */
export const scatteredPicture = (side: number, random: Random): Picture =>
  range(side * side).map(() => (random(100) < 36 ? FILLED : BACKGROUND));

/** The board on which the weaker techniques have run out, if this one comes next. */
export function positionIn(picture: Picture, { id }: Trial, shouldStop: ShouldStop): TrialPosition | undefined {
  const { rows, columns } = nonogramFromGoal(Math.sqrt(picture.length), picture);
  const puzzle = nonogramFromClues(rows, columns);
  const grid = new LineGrid(puzzle, puzzle.cells, shouldStop);
  const rank = TRIALS.findIndex((trial) => trial.id === id);
  grid.propagate();
  for (const probe of PROBES.slice(0, rank)) probeAll(grid, probe);
  const board = { ...puzzle, cells: [...grid.cells] };
  if (board.cells.every(isSingle)) return undefined;
  // A puzzle that a contradiction finishes has one solution. Hardly any small one needs more than that, and has too.
  if (id.endsWith('contradiction')) probeAll(grid, 'long-contradiction');
  if (id.endsWith('contradiction') && !grid.cells.every(isSingle)) return undefined;

  const stepBy = (technique: string) => first(steps(board, { shouldStop, technique }));
  const step = stepBy(id);
  const isNeeded = step && !TRIALS.slice(PROBES.length, rank).some((weaker) => stepBy(weaker.id));
  return isNeeded && !shouldStop() ? { board, step } : undefined;
}

/** A row is a byte, and the number of rows gives the side. */
export const pictureCode = (picture: Picture): string => {
  const side = Math.sqrt(picture.length);
  const byteOf = (row: number) => parseInt(picture.slice(row * side, (row + 1) * side).join(''), 2);
  return range(side)
    .map((row) => byteOf(row).toString(16).padStart(2, '0'))
    .join('');
};

/** The ways to turn and mirror a square. */
export const TURNS = 8;

export function pictureFrom(code: string, turn: number): Picture {
  const side = code.length / 2;
  return range(side * side).map((cell) => {
    const [across, down] = [cell % side, Math.floor(cell / side)];
    const [x, y] = turn & 4 ? [down, across] : [across, down];
    const row = turn & 2 ? side - 1 - y : y;
    return (parseInt(code.slice(2 * row, 2 * row + 2), 16) >> (turn & 1 ? x : side - 1 - x)) & 1;
  });
}

const SIDE = 7;

/** Short contradictions are found afresh. The others are too rare for that, and come from the bank, turned. */
export function trialPosition(trial: Trial, seed: number, shouldStop: ShouldStop): TrialPosition | undefined {
  const codes = BANK[trial.id]?.split(/\s+/).filter(Boolean);
  if (codes) {
    const index = seed % codes.length;
    const turn = (index + Math.floor(seed / codes.length)) % TURNS;
    return positionIn(pictureFrom(codes[index], turn), trial, shouldStop);
  }
  const random = seededRandom(seed);
  while (!shouldStop()) {
    const position = positionIn(scatteredPicture(SIDE, random), trial, shouldStop);
    if (position) return position;
  }
  return undefined;
}
