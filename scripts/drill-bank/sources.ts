// The puzzles from which the bank's positions are taken. Each has one solution, and one kind of clue.
import { range } from '../../src/core/lists';
import type { Difficulty } from '../../src/core/puzzle/generator';
import { shuffled, type Random } from '../../src/core/random';
import { given, sudokuOf, type Sudoku } from '../../src/core/sudoku/board';
import { cellsOfClue, type Constraint } from '../../src/core/sudoku/constraints';
import { breachesOf } from '../../src/core/sudoku/constraints/check';
import { generator } from '../../src/core/sudoku/generator';
import { isUnique, puzzleOf, randomSolution, removeGivens } from '../../src/core/sudoku/generator/givens';
import { neighboursOf, oneOf } from '../../src/core/sudoku/generator/variants/cells';
import { survey } from '../../src/core/sudoku/generator/variants/trial';
import { geometryOf } from '../../src/core/sudoku/geometry';
import { TECHNIQUES } from '../../src/core/sudoku/techniques/catalogue';
import { neverStop } from '../../src/core/time-limit';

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
const EACH_CELL = geometry.cells.map((cell) => [cell]);

/** No given can go. Such puzzles need a hard technique more often than symmetric ones do. */
function minimalPuzzle(_: number, random: Random): Sudoku {
  const passes = (givens: readonly number[]) => isUnique(geometry, givens, Infinity);
  return puzzleOf(geometry, removeGivens(randomSolution(geometry, random), EACH_CELL, passes, random, neverStop));
}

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
    return puzzleWith(removeGivens(solution, EACH_CELL, passes, random, neverStop));
  };

/** Cells that each share a side with the one before, and with no other. */
function path(length: number, random: Random): number[] {
  const cells = [random(81)];
  while (cells.length < length) {
    const isFree = (next: number) =>
      !cells.includes(next) && neighboursOf(9)[next].filter((cell) => cells.includes(cell)).length === 1;
    const free = neighboursOf(9)[cells[cells.length - 1]].filter(isFree);
    if (free.length === 0) return path(length, random);
    cells.push(oneOf(free, random));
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

const total = (digits: readonly number[]) => digits.reduce((sum, digit) => sum + digit, 0);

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
  return total(digits.slice(from + 1, to));
});
const xSum = outside('x-sum', (digits) => total(digits.slice(0, digits[0])));
const skyscraper = outside(
  'skyscraper',
  (digits) => range(9).filter((at) => digits[at] === Math.max(...digits.slice(0, at + 1))).length,
);

const line =
  (type: 'renban' | 'between'): Proposal =>
  (random) => ({ type, cells: path(4, random) });

/** Fewer than one puzzle in a hundred needs one of these. */
const RARE = [
  ...['unique-rectangle-3', 'unique-rectangle-5', 'unique-rectangle-6', 'avoidable-rectangle', 'unique-loop'],
  ...['bug-plus-one', 'bug-plus-many', 'naked-quad', 'hidden-quad', 'remote-pair'],
  ...['jellyfish', 'sashimi-swordfish', 'finned-jellyfish', 'sashimi-jellyfish'],
];

export const SOURCES: Record<string, Source> = {
  classic: {
    seeds: 600,
    make: minimalPuzzle,
    techniques: TECHNIQUES.map(({ id }) => id).filter((id) => !RARE.includes(id)),
  },
  rare: { seeds: 8000, make: minimalPuzzle, techniques: RARE, choice: 1 },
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
