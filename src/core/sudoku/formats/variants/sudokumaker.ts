// The JSON in a link of SudokuMaker. Its custom constraints are programs, which are named and never run.
import { counted, excerpt } from '../../../text/wording';
import { valuesOf } from '../../../value-set';
import { isUnknownRule, cellsOfClue, clueName, type Constraint } from '../../constraints';
import { NO_REGION, regionsOf } from '../../constraints/layout';
import { areaOf, arrowOf, cageOf, extraRegions, littleKillerOf, NUMBERED_ROOMS, otherRule, outlineOf } from './clues';
import { outsideClueOf, pointAt, quadrupleOf, whisperOf, type AreaType, type OutsideType } from './clues';
import { Draft } from './draft';
import * as drawn from './drawings';
import { entriesOf, fieldsOf, isAbsent, isFields, isSet, listOf, numberOf, numberOr, reject } from './fields';
import { shown, textOf, wholeNumber, type Fields } from './fields';

type Reader = (item: Fields, draft: Draft, all: readonly Fields[]) => Constraint | Constraint[];

/** The fields that a constraint may have, and its reader. */
type Type = readonly [fields: string, read: Reader];

const cellsOf = (list: unknown, { cells }: Draft) =>
  listOf(list).map((cell) => wholeNumber(cell, 'a cell of its grid', 0, cells.length - 1));
const listsOf = (lists: unknown, draft: Draft) => listOf(lists).map((list) => cellsOf(list, draft));

/** The entries of a constraint's list, whose unknown fields are noted. */
function cluesOf(list: unknown, fields: string, draft: Draft): Fields[] {
  const clues = entriesOf(list);
  for (const clue of clues) draft.checkOptions(clue, fields, 'a clue');
  return clues;
}

const always = (clue: Constraint): Type => ['', () => clue];

const area = (type: AreaType): Type => ['cells', ({ cells }, draft) => areaOf(type, cellsOf(cells, draft))];

const onLines = (
  options: string,
  clueOf: (cells: number[], item: Fields, draft: Draft) => ReturnType<Reader>,
): Type => [
  `lines ${options}`,
  (item, draft) => listsOf(item.lines, draft).flatMap((cells) => (cells.length > 1 ? clueOf(cells, item, draft) : [])),
];

const plainLines = (type: 'renban' | 'palindrome' | 'between' | 'double-arrow') =>
  onLines('', (cells) => ({ type, cells }));

/** Bit d of each mask is the digit d. */
const groupsOf = (masks: unknown) => listOf(masks).map((mask) => valuesOf(wholeNumber(mask, 'a group', 0, 2 ** 20)));

function groupLine(cells: number[], { groups: masks }: Fields, { size }: Draft): Constraint {
  const groups = groupsOf(masks).map((digits) => digits.filter((digit) => digit >= 1 && digit <= size));
  const spelt = String(groups.map((digits) => digits.join('')).sort());
  if (groups.length === 0 || (size === 9 && spelt === '123,456,789')) return { type: 'entropic', cells };
  const modulus = groups.length;
  const isModular = groups.every((digits) => digits.every((digit) => digit % modulus === digits[0] % modulus));
  return isModular && groups.flat().length === size
    ? { type: 'modular', modulus, cells }
    : { type: 'entropic', groups, cells };
}

/** An even half of a row of edges has the left sides of its cells, and an odd half their bottom sides. */
function cellsAtEdge(value: unknown, draft: Draft): number[] {
  const edge = wholeNumber(value, 'an edge', 0, Infinity);
  const [column, half] = [edge % draft.size, Math.floor(edge / draft.size)];
  const row = Math.floor(half / 2);
  const cells =
    half % 2 === 0
      ? [draft.cellAt(row, column - 1), draft.cellAt(row, column)]
      : [draft.cellAt(row, column), draft.cellAt(row + 1, column)];
  return cells.map((cell) => cell ?? reject(`It has a clue on the edge ${edge}, which is not between two cells.`));
}

/** `freedBy` is the option, of the dots of the other colour, that makes them free their cells from the negative rule too. */
function marks(type: 'white-dot' | 'black-dot' | 'xv', usual: number, option = '', freedBy = ''): Type {
  const rule = ({ 'white-dot': 'negative-white', 'black-dot': 'negative-black', xv: 'negative-xv' } as const)[type];
  return [
    `clues negative ${option}`,
    ({ clues, negative }, draft, all) => {
      const placed = cluesOf(clues, 'edge value', draft).map(({ edge, value }): Constraint => ({
        type,
        value: numberOr(value, usual),
        cells: cellsAtEdge(edge, draft),
      }));
      if (!isSet(negative)) return placed;
      const others = all.filter((item) => freedBy in item && isSet(item.clues));
      const freeing = others.filter((item) => item[freedBy]);
      if (freeing.length > 0 && freeing.length < others.length) {
        return [...placed, otherRule('A negative rule that only some of the dots switch off.')];
      }
      const values = listOf(negative).map(numberOf);
      return [...placed, { type: rule, values, anyDot: freeing.length > 0 || undefined }];
    },
  ];
}

const readQuadruples: Reader = ({ clues }, draft) =>
  cluesOf(clues, 'corner digits', draft).flatMap(({ corner, digits }): Constraint => {
    const place = wholeNumber(corner, 'a corner', 0, (draft.size + 1) ** 2 - 1);
    const [row, column] = [Math.floor(place / (draft.size + 1)), place % (draft.size + 1)];
    const cells = [row - 1, row].flatMap((y) => [column - 1, column].flatMap((x) => draft.cellAt(y, x) ?? []));
    return quadrupleOf(cells, digits, [column, row]);
  });

const readArrows: Reader = ({ bulbsWithArrows }, draft) =>
  cluesOf(bulbsWithArrows, 'bulbCells arrows', draft).flatMap(({ bulbCells, arrows }) =>
    arrowOf(cellsOf(bulbCells, draft), listsOf(arrows, draft), draft),
  );

/** Their cells are numbered in a grid with one more on each side. */
function outerClues(list: unknown, draft: Draft) {
  const side = draft.size + 2;
  return cluesOf(list, 'outerCell value diagonal', draft).map(({ outerCell, value, diagonal }) => {
    const cell = wholeNumber(outerCell, 'a cell outside its grid', 0, side * side - 1);
    const place = [Math.floor(cell / side) - 1, (cell % side) - 1] as const;
    return { place, value, slope: numberOf(diagonal), label: drawn.textAt(pointAt(place), textOf(value)) };
  });
}

const readLittleKillers: Reader = ({ clues }, draft) =>
  outerClues(clues, draft).flatMap(({ place: [row, column], value, slope }) => {
    const columns = [1, -1].find((step) => draft.cellAt(row - slope * step, column + step) !== undefined) ?? 1;
    return littleKillerOf([row, column], [-slope * columns, columns], value, draft);
  });

/** Such a clue may also look along a diagonal, which Gridwise does not check. */
const outside = (type: OutsideType): Type => [
  'clues',
  ({ clues }, draft) =>
    outerClues(clues, draft).flatMap(({ place, value, slope, label }) =>
      slope && !isAbsent(value)
        ? [otherRule(`A ${type} clue along a diagonal.`), ...label]
        : outsideClueOf(type, place, value, draft),
    ),
];

const drawnCages: Reader = ({ cages, style }, draft) =>
  entriesOf(cages).flatMap(({ cells, value }) =>
    outlineOf(cellsOf(cells, draft), textOf(value), drawn.colourOf(fieldsOf(fieldsOf(style).cage).color)),
  );

const pointOf = (x: unknown, y: unknown): drawn.Point => [drawn.rounded(numberOf(x)), drawn.rounded(numberOf(y))];

const drawnLines: Reader = ({ lines, style }) => {
  const { color, thickness } = fieldsOf(style);
  return listOf(lines).flatMap((line) => {
    const points = entriesOf(line).map(({ x, y }) => pointOf(x, y));
    return drawn.lineThrough(points, drawn.colourOf(color), drawn.lengthOr(thickness, 0.15));
  });
};

function drawnSymbol(centre: drawn.Point, params: Fields, layer: unknown): Constraint[] {
  const { type, rx, ry, width, height, text, size, length, fill, stroke, strokeWidth } = params;
  const [angle, colour] = [drawn.angleOf(params.angle), drawn.colourOf(stroke)];
  const isOnGridLine = centre.some(Number.isInteger) && layer !== 'background';
  const above = layer === 'foreground' || isOnGridLine ? true : undefined;
  const thickness = drawn.lengthOr(strokeWidth, 0.02);
  const look = { centre, colour, fill: drawn.colourOf(fill), thickness, angle, above } as const;
  if (type === 'rectangle') {
    return [{ type: 'drawn-rectangle', width: drawn.lengthOr(width, 1), height: drawn.lengthOr(height, 1), ...look }];
  }
  if (type === 'text') {
    const texts = drawn.textAt(centre, textOf(text), drawn.lengthOr(size, 0.5));
    return texts.map((each) => ({ ...each, colour: look.fill, angle, above }));
  }
  if (type === 'arrow') {
    const [turn, reach] = [((angle ?? 0) * Math.PI) / 180, drawn.lengthOr(length, 0.5) / 2];
    const points = [-reach, reach].map((far) =>
      pointOf(centre[0] + far * Math.cos(turn), centre[1] + far * Math.sin(turn)),
    );
    return [{ type: 'drawn-line', points, arrowhead: true, colour, thickness, above }];
  }
  const [across, down] = [rx, ry].map((radius) => drawn.lengthOr(radius, 0.5, 0.5));
  return [{ type: 'drawn-circle', width: across, height: down, ...look }];
}

/** A symbol is an object, or else its place, the number of its parameters and its layer. */
const drawnSymbols: Reader = ({ symbols, params }) =>
  listOf(symbols).flatMap((symbol) => {
    if (isFields(symbol)) {
      const { x, y } = fieldsOf(symbol.position);
      return drawnSymbol(pointOf(x, y), fieldsOf(symbol.params), symbol.layer);
    }
    const [x, y, index, layer] = listOf(symbol);
    return drawnSymbol(pointOf(x, y), fieldsOf(listOf(params)[numberOr(index, 0)]), layer);
  });

const readSquareGroups: Reader = ({ groups }) => {
  const names = groupsOf(groups).map((digits) => digits.join(''));
  return otherRule(`Every 2×2 square has a digit from each of ${names.join(', ')}.`);
};

const readThermos: Reader = ({ thermometers, slow }, draft) =>
  listsOf(thermometers, draft).flatMap((cells) =>
    cells.length > 1 ? { type: slow ? 'slow-thermo' : 'thermo', cells } : [],
  );

const readCages: Reader = ({ cages }, draft) =>
  cluesOf(cages, 'cells value', draft).flatMap(({ cells, value }) => cageOf(cellsOf(cells, draft), value));

const outerLabels: Reader = ({ clues }, draft) => outerClues(clues, draft).flatMap(({ label }) => label);

/** A rule that Gridwise does not check, and the drawing of its clues. */
const unchecked =
  (rule: string, draw: Reader): Reader =>
  (...args) =>
    [otherRule(rule), draw(...args)].flat();

function readProgram({ definition, name }: Fields): Constraint {
  const title = textOf(name) || textOf(fieldsOf(definition).name) || 'Custom';
  return otherRule(`${excerpt(title)}, a program of the setter's, which Gridwise never runs.`);
}

const readFog: Reader = ({ cells }, draft) => {
  draft.addFog(cellsOf(cells, draft));
  return [];
};

const [GIVENS, REGIONS, ROWS_AND_COLUMNS] = [0, 1, 2003];

const TYPES: Partial<Record<number, Type>> = {
  [GIVENS]: ['', () => []],
  [REGIONS]: ['regions', () => []],
  10: always({ type: 'diagonal', diagonals: ['falling'] }),
  11: always({ type: 'diagonal', diagonals: ['rising'] }),
  12: always({ type: 'anti-king' }),
  13: always({ type: 'anti-knight' }),
  14: always({ type: 'disjoint-groups' }),
  15: always({ type: 'non-consecutive' }),
  16: ['groups', readSquareGroups],
  100: area('even'),
  101: area('odd'),
  102: area('maximum'),
  103: area('minimum'),
  200: marks('white-dot', 1, 'overrideNegativeRatios', 'overrideNegativeDifferences'),
  201: marks('black-dot', 2, 'overrideNegativeDifferences', 'overrideNegativeRatios'),
  202: marks('xv', NaN),
  300: ['thermometers slow', readThermos],
  301: ['cages', readCages],
  302: ['groups', readClones],
  303: ['clues', readQuadruples],
  304: ['cages', unchecked('The number of a look-and-say cage says how often which digits are in it.', drawnCages)],
  305: area('extra-region'),
  400: plainLines('renban'),
  401: onLines('minDifference', (cells, { minDifference }, draft) => whisperOf(cells, minDifference, draft)),
  402: plainLines('palindrome'),
  403: plainLines('between'),
  404: onLines('singleRegionTotals', (cells, { singleRegionTotals }) => ({
    type: 'region-sum',
    singleTotals: singleRegionTotals ? true : undefined,
    cells,
  })),
  405: onLines('', (cells, _, draft) => drawn.otherLine('sequence', draft.pointsOf(cells))),
  406: onLines('groups', groupLine),
  407: onLines('', (cells, _, draft) => drawn.otherLine('lockout', draft.pointsOf(cells))),
  408: ['bulbsWithArrows', readArrows],
  409: plainLines('double-arrow'),
  500: ['clues', readLittleKillers],
  501: outside('sandwich'),
  502: outside('x-sum'),
  503: outside('skyscraper'),
  504: ['clues', unchecked(NUMBERED_ROOMS, outerLabels)],
  600: area('row-index'),
  601: area('column-index'),
  1000: ['definition input', readProgram],
  2000: ['lines', drawnLines],
  2001: ['cages', drawnCages],
  2002: ['symbols params', drawnSymbols],
  [ROWS_AND_COLUMNS]: ['areas', () => []],
  4000: ['cells', readFog],
  4001: ['patterns overrides triggers effects editor', readFog],
};

/**
 * No source says whether the groups are copies of one area, or each a set of cells with one digit. The first reading that
 * can hold is used: it never asks a row or a column for a digit twice, and it fits the stated solution.
 */
function readClones({ groups }: Fields, draft: Draft): Constraint[] {
  const { size, solution } = draft;
  const sets = listsOf(groups, draft).filter(({ length }) => length > 0);
  const canBeEqual = (cells: readonly number[]) =>
    cells.length > 1 &&
    new Set(cells.map((cell) => cell % size)).size === cells.length &&
    new Set(cells.map((cell) => Math.floor(cell / size))).size === cells.length &&
    cells.every((cell) => solution?.[cell] === solution?.[cells[0]]);
  if (sets.length === 0) return [];
  const areCopies =
    sets.every(({ length }) => length === sets[0].length) &&
    sets[0].every((_, place) => canBeEqual(sets.map((cells) => cells[place])));
  if (areCopies && !solution && sets.every(canBeEqual)) {
    draft.assume('Its groups of clones are read as copies of one area.');
  }
  if (areCopies) return [{ type: 'clone', sets }];
  if (sets.every(canBeEqual)) return sets.map((cells) => ({ type: 'clone', sets: cells.map((cell) => [cell]) }));
  return [otherRule('Some of the outlined areas are clones.'), ...sets.flatMap((cells) => outlineOf(cells))];
}

/** The solver ignores it, so it is only drawn. The prose may still give it a rule. */
function onlyDrawn(clue: Constraint, draft: Draft): Constraint[] {
  if (isUnknownRule(clue) || drawn.isDrawing(clue)) return [clue];
  const cells = cellsOfClue(clue, draft.size);
  if (clue.type === 'cage') return outlineOf(cells, clue.total?.toString());
  const points = draft.pointsOf(cells);
  const isMarks = /^(?:odd|even|m..imum|extra-region|.*-index|clone)$/.test(clue.type);
  const sketch = isMarks ? points.map((centre) => drawn.ringAt(centre)) : drawn.lineThrough(points);
  return [otherRule(`The setter's solver ignores ${clueName(clue, draft.size)}.`), ...sketch];
}

/** Gridwise has no grid without the rule for rows and columns, or with other digits than 1 to its size. */
function draftOf(puzzle: Fields, items: readonly Fields[]): Draft {
  const side = numberOr(puzzle.size, Math.sqrt(listOf(puzzle.cells).length));
  const [width, height] = [puzzle.width, puzzle.height].map((stated) =>
    wholeNumber(stated ?? side, 'its size', 1, Infinity),
  );
  const draft = new Draft(width, height);
  const isCustom = !isAbsent(puzzle.type) && puzzle.type !== 'sudoku';
  const least = numberOr(puzzle.minDigit, 1);
  const most = numberOr(puzzle.maxDigit, isCustom ? 9 : least + width - 1);
  if (least !== 1 || most !== width) {
    reject(`It has the digits ${least} to ${most}. Gridwise supports only 1 to ${width} on this grid.`, 'unsupported');
  }
  const isWhole = (area: Fields) => !area.x && !area.y && area.width === width && area.height === width;
  const hasLines = items.some(({ type, areas }) => type === ROWS_AND_COLUMNS && entriesOf(areas).every(isWhole));
  if (isCustom && !hasLines) {
    reject('Digits may repeat in its rows and columns, and Gridwise supports no such grid.', 'unsupported');
  }
  return draft;
}

function readCells(list: unknown, hasGivens: boolean, draft: Draft): void {
  const cells = entriesOf(list);
  if (cells.length > draft.cells.length) {
    reject(`It has ${counted(cells.length, 'cell')}; its grid has ${draft.cells.length}.`);
  }
  cells.forEach((fields, cell) => {
    if (fields.given && hasGivens && !isAbsent(fields.value)) draft.give(cell, fields.value);
    else if (fields.given && hasGivens && isSet(fields.candidates)) {
      draft.otherRule('Some cells have given candidates.');
    }
    draft.checkOptions(fields, 'value given candidates cornerPencilMarks colors', 'a cell');
  });
  // The other digits are the setter's solution or a part of it, which would spoil the puzzle as entries.
  if (cells.some(({ value, given }) => isSet(value) && !given)) draft.stateSolution(cells.map(({ value }) => value));
}

/** The first set of regions replaces the boxes, and any others are extra. */
function readRegions(items: readonly Fields[], draft: Draft): void {
  const maps = items.filter(({ type, solverIgnored }) => type === REGIONS && !solverIgnored);
  draft.regionOf = draft.cells.map(() => NO_REGION);
  maps.toReversed().forEach(({ regions }, index) => {
    if (index > 0) draft.add(extraRegions(regionsOf(draft.regionOf ?? [])));
    const labels = listOf(regions).map((region) => wholeNumber(region ?? NO_REGION, 'a region', NO_REGION, Infinity));
    draft.setRegions(labels, NO_REGION);
  });
  if (items.some(({ type, solverIgnored }) => type === REGIONS && solverIgnored)) {
    draft.otherRule("The setter's solver ignores a set of regions.");
  }
}

export const isSudokuMaker = (json: unknown): json is Fields =>
  isFields(json) && 'formatVersion' in json && isFields(json.puzzle);

const PUZZLE_FIELDS = 'name author comment cells constraints type size width height minDigit maxDigit';
/** These serve its editor and its export. */
const SETTINGS = 'id messages exportSettings creationTimestamp';

export function readSudokuMaker(json: Fields): Draft {
  const puzzle = fieldsOf(json.puzzle);
  const listed = entriesOf(puzzle.constraints);
  const items = listed.filter(({ disabled, enabled }) => !disabled && enabled !== false);
  const draft = draftOf(puzzle, items);
  draft.labels = { title: textOf(puzzle.name), by: textOf(puzzle.author) };
  draft.rules = textOf(puzzle.comment);
  draft.checkOptions(puzzle, `${PUZZLE_FIELDS} ${SETTINGS}`, 'the puzzle');
  readCells(puzzle.cells, !listed.some(({ type, disabled }) => type === GIVENS && disabled), draft);
  readRegions(items, draft);

  const binding = items.filter(({ solverIgnored }) => !solverIgnored);
  for (const item of items) {
    const known = typeof item.type === 'number' ? TYPES[item.type] : undefined;
    const owner = `SudokuMaker's constraint ${textOf(item.name) ? excerpt(textOf(item.name)) : shown(item.type)}`;
    if (!known) {
      draft.otherRule(`${owner}.`);
      continue;
    }
    const [fields, read] = known;
    const clues = [read(item, draft, binding)].flat();
    draft.add(item.solverIgnored ? clues.flatMap((clue) => onlyDrawn(clue, draft)) : clues);
    draft.checkOptions(item, `type id name style enabled solverIgnored ${fields}`, owner);
  }
  return draft;
}
