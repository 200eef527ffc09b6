// What each clue is in the JSON of f-puzzles, with the drawing that SudokuPad needs to show it.
import { chunks } from '../../../lists';
import type { Sudoku } from '../../board';
import { cellsOfClue, type Constraint } from '../../constraints';
import { symbolOf } from '../../digits';
import { stepsApart } from './draft';
import { GREY, rounded, type Point } from './drawings';
import { FLAG_KEYS, INDEX_KEYS, LINE_KEYS, LINE_UNIT, OUTSIDE_KEYS, TEXT_HEIGHT } from './fpuzzles';
import { isNote } from './notes';

/** What a clue adds to the JSON: `true` for a key, or items for its list. */
export type Part = Record<string, true | readonly unknown[]>;

const keyOf = (keys: Record<string, string>, type: string) => Object.keys(keys).find((key) => keys[key] === type) ?? '';

/** Rows and columns count from 0, and may be outside the grid. */
const nameAt = (row: number, column: number) => `R${row + 1}C${column + 1}`;

const namesOf = (cells: readonly number[], size: number) =>
  cells.map((cell) => nameAt(Math.floor(cell / size), cell % size));

/** A cosmetic stands in the middle of its cells, so it can be on a centre, a side or a corner. */
function namesAround([x, y]: Point): string[] {
  const around = (place: number) =>
    Number.isInteger(place) ? [place - 1, place] : place % 1 === 0.5 || place % 1 === -0.5 ? [place - 0.5] : [];
  return around(y).flatMap((row) => around(x).map((column) => nameAt(row, column)));
}

/** Only user scripts know these keys. Other programs show the cosmetic twin, in its customary colour. */
const TWIN_COLOURS: Partial<Record<string, string>> = {
  slowthermometer: '#cccccc',
  renban: '#f067f0',
  regionsumline: '#2ecbff',
  entropicline: '#ffccaa',
  modularline: '#33bbbb',
  doublearrow: '#c54b8b',
  whispers: '#67f067',
};

function linePart(key: string, names: readonly string[], value?: string): Part {
  const outlineC = TWIN_COLOURS[key];
  const twin = { lines: [names], outlineC, width: 0.3, fromConstraint: key };
  const ringOn = (name: string) => ({
    cells: [name],
    outlineC,
    baseC: '#ffffff',
    width: 0.8,
    height: 0.8,
    fromConstraint: key,
  });
  const ends = { slowthermometer: names.slice(0, 1), doublearrow: [names[0], names[names.length - 1]] }[key];
  return {
    [key]: [{ lines: [names], value }],
    ...(outlineC && { line: [twin] }),
    ...(ends && { circle: ends.map(ringOn) }),
  };
}

/** A row of short thermometers would not show which way each one rises, so the sign is drawn on it. */
function signPart([greater, smaller]: readonly number[], size: number): Part {
  const [cells, fromConstraint] = [namesOf([smaller, greater], size), 'greater-than'];
  const value = Math.abs(greater - smaller) === 1 ? (greater < smaller ? '>' : '<') : greater < smaller ? '∨' : '∧';
  return {
    thermometer: [{ lines: [cells], fromConstraint }],
    text: [{ cells, value, fontC: '#000000', size: 0.7, fromConstraint }],
  };
}

/** SudokuPad knows no index cells, but draws a cage that names its constraint in this way. */
function indexPart(type: keyof typeof INDEX_LOOKS, cells: readonly string[]): Part {
  const [name, outlineC] = INDEX_LOOKS[type];
  const twin = { value: name[0], outlineC, fontC: '#000000', fromConstraint: `${name} Indexer` };
  return { [keyOf(INDEX_KEYS, type)]: [{ cells }], cage: cells.map((cell) => ({ cells: [cell], ...twin })) };
}

const INDEX_LOOKS = {
  'row-index': ['Row', '#7c7cc7'],
  'column-index': ['Column', '#c77c7c'],
  'box-index': ['Box', '#7cc77c'],
} as const;

/** The cell that a drawing colours and nothing else. As a rectangle, SudokuPad would draw it over the clues. */
function shadedCell(clue: Constraint, size: number): number | undefined {
  if (clue.type !== 'drawn-rectangle' || !clue.fill || /^#f+$/i.test(clue.fill)) return undefined;
  if (clue.width !== 1 || clue.height !== 1 || clue.colour || clue.angle || clue.above) return undefined;
  const [column, row] = clue.centre.map((place) => place - 0.5);
  const isCell = [column, row].every((place) => Number.isInteger(place) && place >= 0 && place < size);
  return isCell ? row * size + column : undefined;
}

/** The drawing that gives a cell its colour. */
export const shadingAt = (
  cell: number,
  { constraints = [], width }: Sudoku,
): Constraint<'drawn-rectangle'> | undefined =>
  constraints.find((clue): clue is Constraint<'drawn-rectangle'> => shadedCell(clue, width) === cell);

function drawingPart(
  clue: Constraint<`drawn-${'line' | 'circle' | 'rectangle' | 'text' | 'cage'}`>,
  size: number,
): Part | undefined {
  const { colour, decoration, angle } = clue;
  if (clue.type === 'drawn-cage') {
    // A cage with such a text would be taken for a note or a light.
    if (isNote(clue.text ?? '')) return undefined;
    return {
      cage: [{ cells: namesOf(clue.cells, size), value: clue.text, outlineC: colour, fontC: colour, decoration }],
    };
  }
  if (clue.type === 'drawn-line') {
    const names = clue.points.map(namesAround);
    if (clue.arrowhead || names.some(({ length }) => length !== 1)) return undefined;
    const width = rounded(LINE_UNIT * (clue.thickness ?? 0.15));
    return { line: [{ lines: [names.flat()], outlineC: colour ?? GREY, width, decoration }] };
  }
  const cells = namesAround(clue.centre);
  if (cells.length === 0) return undefined;
  if (clue.type === 'drawn-text') {
    return {
      text: [{ cells, value: clue.text, fontC: colour, size: rounded(clue.height / TEXT_HEIGHT), angle, decoration }],
    };
  }
  const { width, height, fill } = clue;
  return {
    [clue.type.replace('drawn-', '')]: [{ cells, baseC: fill, outlineC: colour, width, height, angle, decoration }],
  };
}

/** In f-puzzles a dot of either colour frees its cells, and the negative rule forbids each ratio that a dot has. */
function negativePart(
  clue: Constraint<'negative-white' | 'negative-black'>,
  all: readonly Constraint[],
): Part | undefined {
  const isWhite = clue.type === 'negative-white';
  const [own, other] = isWhite ? ['white-dot', 'black-dot'] : ['black-dot', 'white-dot'];
  if (!clue.anyDot && all.some(({ type }) => type === other)) return undefined;
  if (isWhite && clue.values.join() === '1') return { nonconsecutive: true };
  const inUse = new Set(all.flatMap((each) => (each.type === own && 'value' in each ? each.value : [])));
  if (inUse.size === 0) inUse.add(isWhite ? 1 : 2);
  const isSame = new Set(clue.values).size === inUse.size && clue.values.every((value) => inUse.has(value));
  return isSame ? { negative: [isWhite ? 'difference' : 'ratio'] } : undefined;
}

/** Gives nothing for a clue that f-puzzles cannot hold. */
export function partOf(clue: Constraint, puzzle: Sudoku): Part | undefined {
  const { width: size, constraints = [] } = puzzle;
  const names = (cells: readonly number[]) => namesOf(cells, size);
  const cells = names(cellsOfClue(clue, size));
  switch (clue.type) {
    // These are written with the grid and the prose.
    case 'regions':
    case 'boxes':
    case 'other-rule':
      return {};
    case 'given-candidates':
      return clue.cells.every((cell) => allowedAt(cell, puzzle)?.length) ? {} : undefined;
    case 'diagonal':
      return Object.fromEntries(clue.diagonals.map((each) => [each === 'rising' ? 'diagonal+' : 'diagonal-', true]));
    case 'anti-knight':
    case 'anti-king':
    case 'disjoint-groups':
      return { [keyOf(FLAG_KEYS, clue.type)]: true };
    case 'windoku':
    case 'extra-region': {
      const fromConstraint = clue.type === 'windoku' ? clue.type : undefined;
      return { extraregion: chunks(cells, size).map((region) => ({ cells: region, fromConstraint })) };
    }
    case 'non-consecutive':
      return constraints.some(({ type }) => type.endsWith('-dot')) ? undefined : { nonconsecutive: true };
    case 'negative-white':
    case 'negative-black':
      return negativePart(clue, constraints);
    case 'negative-xv':
      return clue.values.toSorted((a, b) => a - b).join() === '5,10' ? { negative: ['xv'] } : undefined;
    case 'white-dot':
      return { difference: [{ cells, value: clue.value === 1 ? undefined : `${clue.value}` }] };
    case 'black-dot':
      return { ratio: [{ cells, value: clue.value === 2 ? undefined : `${clue.value}` }] };
    case 'xv':
      return { xv: [{ cells, value: { 5: 'V', 10: 'X' }[clue.value] ?? `${clue.value}` }] };
    case 'greater-than':
      return signPart(clue.cells, size);
    case 'odd':
    case 'even':
    case 'minimum':
    case 'maximum':
      return { [clue.type]: cells.map((cell) => ({ cell })) };
    case 'quadruple':
      return { quadruple: [{ cells, values: clue.digits }] };
    case 'clone':
      return { clone: clue.sets.slice(1).map((twins) => ({ cells: names(clue.sets[0]), cloneCells: names(twins) })) };
    case 'row-index':
    case 'column-index':
    case 'box-index':
      return indexPart(clue.type, cells);
    case 'thermo':
    case 'slow-thermo':
    case 'palindrome':
    case 'renban':
    case 'between':
    case 'double-arrow':
      return linePart(keyOf(LINE_KEYS, clue.type), cells);
    case 'whisper':
      return linePart('whispers', cells, `${clue.difference}`);
    case 'entropic':
      return clue.groups ? undefined : linePart('entropicline', cells);
    case 'modular':
      return clue.modulus === 3 ? linePart('modularline', cells) : undefined;
    case 'region-sum':
      return clue.singleTotals ? undefined : linePart('regionsumline', cells);
    case 'cage':
      return { killercage: [{ cells, value: clue.total?.toString() }] };
    case 'arrow': {
      const startOf = ([first]: readonly number[]) => clue.bulb.find((cell) => stepsApart(cell, first, size) <= 1);
      const lines = clue.shafts.map((shaft) => names([startOf(shaft) ?? clue.bulb[0], ...shaft]));
      return { arrow: [{ lines, cells: names(clue.bulb) }] };
    }
    case 'little-killer': {
      const [isDown, isRight] = [clue.direction.startsWith('down'), clue.direction.endsWith('right')];
      const cell = nameAt(Math.floor(clue.cell / size) + (isDown ? -1 : 1), (clue.cell % size) + (isRight ? -1 : 1));
      const direction = (isDown ? 'D' : 'U') + (isRight ? 'R' : 'L');
      return { littlekillersum: [{ cell, cells, direction, value: `${clue.total}` }] };
    }
    case 'sandwich':
    case 'x-sum':
    case 'skyscraper': {
      const { side, index, type } = clue;
      const margin = side === 'left' || side === 'top' ? -1 : size;
      const cell = side === 'left' || side === 'right' ? nameAt(index, margin) : nameAt(margin, index);
      const [key, value] = [keyOf(OUTSIDE_KEYS, type), `${clue.value}`];
      const twin = { cells: [cell], value, fontC: '#000000', size: 0.7, fromConstraint: key };
      return { [key]: [{ cell, value }], ...(type !== 'sandwich' && { text: [twin] }) };
    }
    case 'fog':
      return clue.lights.length > 0 ? { foglight: names(clue.lights) } : undefined;
    case 'sum':
    case 'equal-sums':
    case 'same-digits':
      return undefined;
    default: {
      const shaded = shadedCell(clue, size);
      return shaded !== undefined && shadingAt(shaded, puzzle) === clue ? {} : drawingPart(clue, size);
    }
  }
}

/** The digits that all of a cell's lists of given candidates have. */
export function allowedAt(cell: number, { constraints = [] }: Sudoku): number[] | undefined {
  const lists = constraints.flatMap((clue) =>
    clue.type === 'given-candidates' && clue.cells.includes(cell) ? [clue.digits] : [],
  );
  return lists.at(0)?.filter((digit) => lists.every((digits) => digits.includes(digit)));
}

/** SudokuPad does not show the given pencil marks of f-puzzles. */
export function candidatesPart(puzzle: Sudoku): Part {
  const look = { fontC: '#1565d8', size: 0.35, fromConstraint: 'given-candidates' };
  const text = puzzle.cells.flatMap((_, cell) => {
    const value = allowedAt(cell, puzzle)?.map(symbolOf).join('');
    return value ? { cells: namesOf([cell], puzzle.width), value, ...look } : [];
  });
  return text.length > 0 ? { text } : {};
}
