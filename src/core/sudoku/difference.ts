import { ascending, range } from '../lists';
import { addPhrase, compareCells, placesText, type Aspect, type Comparison } from '../puzzle/difference';
import { listedBriefly } from '../text/wording';
import { valuesOf } from '../value-set';
import type { Sudoku } from './board';
import { cellsOfClue, clueName, marksOfClue, moduleOf, printConstraint, type Constraint } from './constraints';
import { rulesOf } from './constraints/compile';
import { NO_REGION } from './constraints/layout';
import { symbolOf } from './digits';

const digitsText = (name: string, digits: number) => `${name} ${valuesOf(digits).map(symbolOf).join(' ')}`.trim();

const ASPECTS: readonly Aspect<Sudoku>[] = [
  {
    names: ['given', 'givens'],
    textOf: ({ cells }, cell) => (cells[cell].given ? `given ${symbolOf(cells[cell].digit)}` : 'no given'),
  },
  {
    names: ['entry', 'entries'],
    textOf: ({ cells }, cell) => (cells[cell].digit && !cells[cell].given ? symbolOf(cells[cell].digit) : 'no entry'),
  },
  {
    names: ['marks', 'marks'],
    textOf({ cells }, cell) {
      const { candidates, notes } = cells[cell];
      const centre =
        candidates === undefined ? [] : [digitsText(candidates ? 'candidates' : 'no candidates', candidates)];
      return [...centre, ...(notes ? [digitsText('corner marks', notes)] : [])].join(' and ') || 'no marks';
    },
  },
  {
    names: ['colours', 'colours'],
    phrase: 'other colours on the other side',
    textOf: ({ colours = [] }, cell) =>
      colours
        .flatMap((each) => (each.cell === cell ? `${each.digit}:${each.colour}` : []))
        .sort()
        .join(),
  },
];

/** Regions have no names to compare. A cell has moved if its two regions have at most half of their cells in common. */
function movedCells(puzzle: Sudoku, other: Sudoku): number[] {
  const [here, there] = [puzzle, other].map((each) => rulesOf(each).layout);
  return range(puzzle.cells.length).filter((cell) => {
    const [own, others] = [here.regionOf[cell], there.regionOf[cell]];
    if (own === NO_REGION || others === NO_REGION) return own !== others;
    const shared = here.regions[own].filter((each) => there.regionOf[each] === others);
    return 2 * shared.length <= Math.max(here.regions[own].length, there.regions[others].length);
  });
}

const isLayout = ({ type }: Constraint) => type === 'regions' || type === 'boxes';

/** A clue on many cells is compared mark by mark, and a cage whatever the order of its cells. */
function cluesByLine({ constraints = [], width }: Sudoku): Map<string, Constraint> {
  const clues = constraints.flatMap(marksOfClue).flatMap((clue): Constraint[] => {
    if (!('cells' in clue)) return isLayout(clue) ? [] : [clue];

    const isSet = ['cage', 'extra-region', 'white-dot', 'black-dot', 'xv'].includes(clue.type);
    return [isSet ? { ...clue, cells: ascending(clue.cells) } : clue];
  });
  return new Map(clues.map((clue) => [printConstraint(clue, width), clue]));
}

const MOST_CLUES_NAMED = 3;

export function compareSudokus(puzzle: Sudoku, other: Sudoku): Comparison {
  const size = puzzle.width;
  const { cells, parts } = compareCells(puzzle, other, ASPECTS);

  const moved = movedCells(puzzle, other);
  addPhrase(cells, moved, 'in another region on the other side');
  if (moved.length > 0) parts.push(`the region of ${placesText(puzzle, moved)}`);

  const [here, there] = [cluesByLine(puzzle), cluesByLine(other)];
  for (const [own, others, where] of [
    [here, there, 'only here'],
    [there, here, 'only on the other side'],
  ] as const) {
    const extra = [...own].flatMap(([line, clue]) => (others.has(line) ? [] : clue));
    for (const clue of extra) {
      addPhrase(cells, new Set(cellsOfClue(clue, size)), `${moduleOf(clue).noun(clue)} ${where}`);
    }
    const names = extra.map((clue) => clueName(clue, size));
    if (names.length > 0) parts.push(`${listedBriefly(names, MOST_CLUES_NAMED)} (${where})`);
  }

  const texts: [string, (sudoku: Sudoku) => string][] = [
    ['the text of the rules', ({ rules = '' }) => rules],
    ['the stated solution', ({ solution = [] }) => solution.join()],
    [
      'the struck combinations',
      ({ struck = [] }) =>
        struck
          .map(({ cell, digits }) => `${cell}:${digits}`)
          .sort()
          .join(),
    ],
  ];
  return { cells, parts: [...parts, ...texts.flatMap(([name, of]) => (of(puzzle) === of(other) ? [] : name))] };
}
