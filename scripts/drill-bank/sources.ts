// The puzzles from which the bank's positions are taken. Each has one solution, and one kind of clue.
import { combinations, range, sumOf } from '../../src/core/lists';
import type { Difficulty } from '../../src/core/puzzle/generator';
import { randomItem, shuffled, type Random } from '../../src/core/random';
import { candidatesOf, emptyCells, entry, given, sudokuOf, type Cell, type Sudoku } from '../../src/core/sudoku/board';
import { cellsOfClue, type Constraint } from '../../src/core/sudoku/constraints';
import { breachesOf } from '../../src/core/sudoku/constraints/check';
import { generator } from '../../src/core/sudoku/generator';
import { isUnique, puzzleOf, randomSolution, removeGivens, withoutCells } from '../../src/core/sudoku/generator/givens';
import { neighboursOf } from '../../src/core/sudoku/generator/variants/cells';
import { survey } from '../../src/core/sudoku/generator/variants/trial';
import { geometryOf } from '../../src/core/sudoku/geometry';
import { TECHNIQUES } from '../../src/core/sudoku/techniques/catalogue';
import { neverStop } from '../../src/core/time-limit';
import { has, setOf } from '../../src/core/value-set';

export interface Source {
  /** The seeds from 1 to this are tried. */
  readonly seeds: number;
  make(seed: number, random: Random): Sudoku | undefined;
  /** The techniques that it is for. */
  readonly techniques: readonly string[];
  /** How many finds to choose each position from, where the usual number would take too long. */
  readonly choice?: number;
}

const box = { rows: 3, columns: 3 };
const geometry = geometryOf({ box });

/** Takes these cells' givens away for as long as there is one solution. */
const thinned = (givens: readonly number[], cells: readonly number[], random: Random) =>
  removeGivens(
    givens,
    cells.map((cell) => [cell]),
    (fewer) => isUnique(geometry, fewer, Infinity),
    random,
    neverStop,
  );

/** No given can go. Such puzzles need a hard technique more often than symmetric ones do. */
const minimalPuzzle: Source['make'] = (_, random) =>
  puzzleOf(geometry, thinned(randomSolution(geometry, random), geometry.cells, random));

/** An empty box, with four digits given in a row and in a column through it. They have the box's four other cells. */
const withHiddenQuad: Source['make'] = (_, random) => {
  const solution = randomSolution(geometry, random);
  const [row, column, { cells: inBox }] = geometry.unitsOf[random(81)];
  const lines = [...row.cells, ...column.cells];
  const digits = inBox.filter((cell) => !lines.includes(cell)).map((cell) => solution[cell]);
  const free = geometry.cells.filter((cell) => !lines.includes(cell) || !digits.includes(solution[cell]));
  const start = withoutCells(solution, inBox);
  return isUnique(geometry, start, Infinity) ? puzzleOf(geometry, thinned(start, free, random)) : undefined;
};

/** A puzzle, and its rectangles of empty cells whose solution has x, y and x in the first three corners. */
function withRectangles(random: Random) {
  const solution = randomSolution(geometry, random);
  const puzzle = puzzleOf(geometry, thinned(solution, geometry.cells, random));
  const candidates = candidatesOf(puzzle);
  const rectangles = [...combinations(emptyCells(puzzle), 2)]
    .map(([a, c]) => [a, a - (a % 9) + (c % 9), c, c - (c % 9) + (a % 9)])
    .filter(([a, b, c, d]) => solution[a] === solution[c] && candidates[b] !== 0 && has(candidates[d], solution[b]))
    .filter((corners) => new Set(corners.map((cell) => geometry.unitsOf[cell][2])).size === 2);
  return { solution, puzzle, candidates, rectangles };
}

/** Easy steps hardly ever fill three corners of an avoidable rectangle, so those are entered from the solution. */
const withThreeCorners: Source['make'] = (_, random) => {
  const { solution, puzzle, rectangles } = withRectangles(random);
  const filled = rectangles.at(0)?.slice(0, 3);
  return (
    filled && { ...puzzle, cells: puzzle.cells.map((cell, at) => (filled.includes(at) ? entry(solution[at]) : cell)) }
  );
};

/** Two opposite corners keep the rectangle's digits, and the other two keep one more. The rest are false, and go. */
const withDiagonalRoof: Source['make'] = (_, random) => {
  const { solution, puzzle, candidates, rectangles } = withRectangles(random);
  for (const corners of rectangles) {
    const [x, y, , extra] = corners.map((cell) => solution[cell]);
    const kept = corners.map((_, index) => setOf(index % 2 === 0 ? [x, y] : [x, y, extra]));
    if (corners.some((cell, index) => (kept[index] & ~candidates[cell]) !== 0)) continue;
    const narrowed = (cell: Cell, at: number) =>
      corners.includes(at) ? { ...cell, candidates: kept[corners.indexOf(at)] } : cell;
    return { ...puzzle, cells: puzzle.cells.map(narrowed) };
  }
  return undefined;
};

const needingJellyfish: Source['make'] = (_, random) => {
  const result = generator.generate({ width: 9, height: 9, technique: 'jellyfish' }, random, neverStop);
  return result.status === 'made' ? result.puzzle : undefined;
};

const generated =
  (variant: string, ...levels: Difficulty[]): Source['make'] =>
  (seed, random) => {
    const request = { width: 9, height: 9, variant, level: levels[seed % levels.length] };
    const result = generator.generate(request, random, neverStop);
    return result.status === 'made' ? result.puzzle : undefined;
  };

/** A clue at random, which may be false. */
type Proposal = (random: Random, solution: readonly number[]) => Constraint;

/** For the clues that the generator does not make: a few true ones, and as few givens as leave one solution. */
const withClues =
  (count: number, propose: Proposal, mostGuesses = 0): Source['make'] =>
  (_, random) => {
    const solution = randomSolution(geometry, random);
    const constraints: Constraint[] = [];
    const taken = new Set<number | string>();
    for (let tries = 0; constraints.length < count && tries < 5000; tries++) {
      const clue = propose(random, solution);
      const places = 'side' in clue ? [`${clue.side} ${clue.index}`] : cellsOfClue(clue, 9);
      if (places.some((place) => taken.has(place))) continue;
      if (breachesOf({ box, constraints: [clue] }, solution).length > 0) continue;
      constraints.push(clue);
      for (const place of places) taken.add(place);
    }
    const puzzleWith = (givens: readonly number[]) => ({ ...sudokuOf(box, givens.map(given)), constraints });
    const passes = (givens: readonly number[]) => survey(puzzleWith(givens), 'stated', mostGuesses).status === 'unique';
    return puzzleWith(
      removeGivens(
        solution,
        geometry.cells.map((cell) => [cell]),
        passes,
        random,
        neverStop,
      ),
    );
  };

/** Cells that each share a side with the one before, and with no other. */
function path(length: number, random: Random): number[] {
  const cells = [random(81)];
  while (cells.length < length) {
    const isFree = (next: number) =>
      !cells.includes(next) && neighboursOf(9)[next].filter((cell) => cells.includes(cell)).length === 1;
    const free = neighboursOf(9)[cells[cells.length - 1]].filter(isFree);
    if (free.length === 0) return path(length, random);
    cells.push(randomItem(free, random));
  }
  return cells;
}

const palindrome: Proposal = (random, solution) => {
  for (let tries = 0; ; tries++) {
    const cells = path(tries < 3000 ? 5 : 3, random);
    if (solution[cells[0]] === solution[cells[cells.length - 1]]) return { type: 'palindrome', cells };
  }
};

const quadruple: Proposal = (random, solution) => {
  const corner = 9 * random(8) + random(8);
  const cells = [corner, corner + 1, corner + 9, corner + 10];
  const digits = shuffled(cells, random).map((cell) => solution[cell]);
  return { type: 'quadruple', digits: digits.slice(random(2)).sort(), cells };
};

const matchingAreas: Proposal = (random, solution) => {
  const digitsOf = (cells: number[]) =>
    cells
      .map((cell) => solution[cell])
      .sort()
      .join();
  for (;;) {
    const sets = [path(3, random), path(3, random)];
    if (new Set(sets.flat()).size === 6 && digitsOf(sets[0]) === digitsOf(sets[1]))
      return { type: 'same-digits', sets };
  }
};

/** `valueOf` takes the digits of the line, from the clue on. */
const outside =
  (type: 'sandwich' | 'x-sum' | 'skyscraper', valueOf: (digits: number[]) => number): Proposal =>
  (random, solution) => {
    const sides = ['left', 'top', 'right', 'bottom'] as const;
    const clue = { type, side: sides[random(type === 'sandwich' ? 2 : 4)], index: random(9), value: 0 };
    return { ...clue, value: valueOf(cellsOfClue(clue, 9).map((cell) => solution[cell])) };
  };

const sandwich = outside('sandwich', (digits) => {
  const [from, to] = [digits.indexOf(1), digits.indexOf(9)].sort();
  return sumOf(digits.slice(from + 1, to));
});
const xSum = outside('x-sum', (digits) => sumOf(digits.slice(0, digits[0])));
const skyscraper = outside(
  'skyscraper',
  (digits) => range(9).filter((at) => digits[at] === Math.max(...digits.slice(0, at + 1))).length,
);

const line =
  (type: 'renban' | 'between'): Proposal =>
  (random) => ({ type, cells: path(4, random) });

/** For the classic techniques that hardly one puzzle in a hundred needs. */
const FOR_RARE: Record<string, Source> = {
  rare: {
    seeds: 5000,
    make: minimalPuzzle,
    techniques: [
      ...['unique-rectangle-3', 'unique-rectangle-6', 'unique-loop', 'bug-plus-one', 'bug-plus-many'],
      ...['naked-quad', 'remote-pair', 'sashimi-swordfish', 'finned-jellyfish', 'sashimi-jellyfish'],
    ],
    choice: 1,
  },
  'hidden-quad': { seeds: 3000, make: withHiddenQuad, techniques: ['hidden-quad'], choice: 1 },
  avoidable: { seeds: 3000, make: withThreeCorners, techniques: ['avoidable-rectangle'], choice: 2 },
  jellyfish: { seeds: 8, make: needingJellyfish, techniques: ['jellyfish'], choice: 1 },
  'rectangle-5': { seeds: 3000, make: withDiagonalRoof, techniques: ['unique-rectangle-5'], choice: 1 },
};

const RARE = Object.values(FOR_RARE).flatMap(({ techniques }) => techniques);

export const SOURCES: Record<string, Source> = {
  classic: {
    seeds: 600,
    make: minimalPuzzle,
    techniques: TECHNIQUES.map(({ id }) => id).filter((id) => !RARE.includes(id)),
  },
  ...FOR_RARE,
  killer: {
    seeds: 60,
    make: generated('killer', 'easy', 'medium', 'hard'),
    techniques: [
      ...['last-cell', 'cage-combinations', 'rule-of-45', 'clue-subset', 'clue-pointing', 'rule-of-45-several'],
      ...['hidden-cage', 'clue-claiming', 'innies-and-outies'],
    ],
  },
  'hard-killer': {
    seeds: 24,
    make: generated('killer', 'expert', 'expert', 'extreme'),
    techniques: ['split-cage', 'clashing-combination', 'clashing-order', 'clue-forcing-chain', 'pattern-forcing-chain'],
  },
  thermo: { seeds: 20, make: generated('thermo', 'easy'), techniques: ['thermometer-bounds'] },
  arrow: { seeds: 30, make: generated('arrow', 'easy', 'hard'), techniques: ['least-and-most', 'clue-fillings'] },
  kropki: {
    seeds: 30,
    make: generated('kropki', 'easy', 'hard', 'expert'),
    techniques: ['dot-partners', 'clashing-candidate', 'clue-chain'],
  },
  jigsaw: { seeds: 30, make: generated('jigsaw', 'medium', 'hard'), techniques: ['law-of-leftovers'] },
  windoku: { seeds: 30, make: generated('windoku', 'medium', 'hard'), techniques: ['hidden-region'] },
  'anti-knight': { seeds: 20, make: generated('anti-knight', 'medium'), techniques: ['locked-digit'] },
  whisper: {
    seeds: 30,
    make: withClues(5, (random) => ({ type: 'whisper', difference: 5, cells: path(4, random) })),
    techniques: ['whisper-neighbours'],
  },
  renban: { seeds: 30, make: withClues(5, line('renban')), techniques: ['renban-runs'] },
  between: { seeds: 30, make: withClues(5, line('between')), techniques: ['between-bounds'] },
  palindrome: { seeds: 150, make: withClues(4, palindrome, 20), techniques: ['related-cells', 'equal-cells'] },
  quadruple: { seeds: 30, make: withClues(5, quadruple), techniques: ['quadruple-digits'] },
  'same-digits': { seeds: 30, make: withClues(2, matchingAreas), techniques: ['matching-areas'] },
  sandwich: { seeds: 30, make: withClues(6, sandwich), techniques: ['sandwich-ends'] },
  'x-sum': { seeds: 30, make: withClues(6, xSum), techniques: ['x-sum-length'] },
  skyscraper: { seeds: 30, make: withClues(6, skyscraper), techniques: ['skyscraper-heights'] },
};
