// The JSON of f-puzzles, with the keys that its user scripts add.
import { chunks } from '../../../lists';
import { counted, excerpt } from '../../../text/wording';
import { setOf } from '../../../value-set';
import { EMPTY, entry } from '../../board';
import { cellsOfClue, type Constraint } from '../../constraints';
import { boxNumbers, NO_REGION } from '../../constraints/layout';
import * as clues from './clues';
import { Draft } from './draft';
import * as drawn from './drawings';
import { entriesOf, isAbsent, isFields, isSet, listOf, numberOf, numberOr, reject } from './fields';
import { shown, textOf, wholeNumber, type Fields } from './fields';
import { readProse } from './fpuzzles-rules';
import { isNote, readNote } from './notes';

/** Its row and column from 0. It may be outside the grid. */
function placeOf(name: unknown): clues.Place {
  const [, row, column] =
    /^R(-?\d{1,3})C(-?\d{1,3})$/i.exec(textOf(name)) ?? reject(`It has ${shown(name)} in the place of a cell.`);
  return [Number(row) - 1, Number(column) - 1];
}

const pointOf = (name: unknown) => clues.pointAt(placeOf(name));
const cellOf = (name: unknown, draft: Draft) =>
  draft.cellAt(...placeOf(name)) ?? reject(`It has a clue on ${shown(name)}, which is outside its grid.`);
const cellsOf = (names: unknown, draft: Draft) => listOf(names).map((name) => cellOf(name, draft));
const cellsInside = (names: unknown, draft: Draft) =>
  listOf(names).flatMap((name) => draft.cellAt(...placeOf(name)) ?? []);
const pointsOf = (names: unknown) => listOf(names).map(pointOf);

/** Reads one entry of a key's list. */
type EntryReader = (entry: Fields, draft: Draft) => Constraint | Constraint[];

/** The fields that an entry may have, and its reader. */
type Key = readonly [fields: string, read: EntryReader];

type LineType = (typeof LINE_KEYS)[keyof typeof LINE_KEYS];

export const LINE_KEYS = {
  thermometer: 'thermo',
  slowthermometer: 'slow-thermo',
  palindrome: 'palindrome',
  betweenline: 'between',
  renban: 'renban',
  regionsumline: 'region-sum',
  entropicline: 'entropic',
  modularline: 'modular',
  doublearrow: 'double-arrow',
  whispers: 'whisper',
} as const;

export const OUTSIDE_KEYS = { sandwichsum: 'sandwich', xsum: 'x-sum', skyscraper: 'skyscraper' } as const;
export const INDEX_KEYS = { rowindexer: 'row-index', columnindexer: 'column-index', boxindexer: 'box-index' } as const;
export const FLAG_KEYS = {
  antiknight: 'anti-knight',
  antiking: 'anti-king',
  disjointgroups: 'disjoint-groups',
} as const;

function lineOf(type: LineType, cells: number[], value: unknown, draft: Draft): Constraint {
  if (type === 'whisper') return clues.whisperOf(cells, value, draft);
  return type === 'modular' ? { type, modulus: 3, cells } : { type, cells };
}

/** A line of one cell says nothing. */
const lines = (type: LineType): Key => [
  type === 'whisper' ? 'lines value' : 'lines',
  ({ lines, value }, draft) =>
    listOf(lines)
      .map((line) => cellsOf(line, draft))
      .flatMap((cells) => (cells.length > 1 ? lineOf(type, cells, value, draft) : [])),
];

const otherLines = (kind: Parameters<typeof drawn.otherLine>[0]): Key => [
  'lines',
  ({ lines }) => listOf(lines).flatMap((line) => drawn.otherLine(kind, pointsOf(line))),
];

const outside = (type: clues.OutsideType): Key => [
  'cell value',
  ({ cell, value }, draft) => clues.outsideClueOf(type, placeOf(cell), value, draft),
];

const dot = (type: 'white-dot' | 'black-dot', usual: number): Key => [
  'cells value',
  ({ cells, value }, draft) => ({ type, value: numberOr(value, usual), cells: cellsOf(cells, draft) }),
];

const area = (type: clues.AreaType): Key => ['cells', ({ cells }, draft) => clues.areaOf(type, cellsOf(cells, draft))];
const mark = (type: clues.AreaType): Key => ['cell', ({ cell }, draft) => clues.areaOf(type, [cellOf(cell, draft)])];

const readArrow: EntryReader = ({ cells, lines }, draft) => {
  const shafts = listOf(lines).map((line) => cellsOf(line, draft));
  return clues.arrowOf(cellsOf(cells, draft), shafts, draft);
};

const readLittleKiller: EntryReader = ({ cell, cells, direction, value }, draft) => {
  const [, down, right] =
    /^([UD])([LR])$/.exec(textOf(direction)) ?? reject(`It has ${shown(direction)} in the place of a direction.`);
  const found = clues.littleKillerOf(placeOf(cell), [down === 'D' ? 1 : -1, right === 'R' ? 1 : -1], value, draft);
  const listed = cellsInside(cells, draft);
  const isWhole = (clue: Constraint) =>
    clue.type !== 'little-killer' ||
    listed.length === 0 ||
    cellsOfClue(clue, draft.size).every((each) => listed.includes(each));
  // Solvers add up the listed cells, so these decide where they are only a part of the diagonal.
  return found.every(isWhole) ? found : { type: 'sum', total: numberOf(value), cells: listed };
};

const readXv: EntryReader = ({ cells, value }, draft) => {
  const total = { x: 10, v: 5 }[textOf(value).toLowerCase()] ?? numberOf(value);
  const hasNegativeRule = draft.clues.some(({ type }) => type === 'negative-xv');
  return isAbsent(value) && !hasNegativeRule ? [] : { type: 'xv', value: total, cells: cellsOf(cells, draft) };
};

const readQuadruple: EntryReader = ({ cells, values }, draft) =>
  clues.quadrupleOf(cellsInside(cells, draft), values, drawn.middleOf(pointsOf(cells)));

const readCage: EntryReader = ({ cells, value, unique }, draft) =>
  clues.sumOrCageOf(cellsOf(cells, draft), value, unique);

/** A cage of either kind may only carry a note. */
const unlessNote =
  (read: EntryReader): EntryReader =>
  (entry, draft) => {
    if (!isNote(textOf(entry.value))) return read(entry, draft);
    readNote(textOf(entry.value), cellsInside(entry.cells, draft), draft);
    return [];
  };

const keysOf = <Type>(types: Record<string, Type>, keyOf: (type: Type) => Key) =>
  Object.fromEntries(Object.entries(types).map(([key, type]) => [key, keyOf(type)]));

const RULE_KEYS: Record<string, Key> = {
  ...keysOf(LINE_KEYS, lines),
  ...keysOf(OUTSIDE_KEYS, outside),
  ...keysOf(INDEX_KEYS, area),
  extraregion: area('extra-region'),
  killercage: ['cells value unique', unlessNote(readCage)],
  arrow: ['cells lines', readArrow],
  difference: dot('white-dot', 1),
  ratio: dot('black-dot', 2),
  xv: ['cells value', readXv],
  odd: mark('odd'),
  even: mark('even'),
  minimum: mark('minimum'),
  maximum: mark('maximum'),
  quadruple: ['cells values', readQuadruple],
  clone: [
    'cells cloneCells',
    ({ cells, cloneCells }, draft) => ({ type: 'clone', sets: [cellsOf(cells, draft), cellsOf(cloneCells, draft)] }),
  ],
  littlekillersum: ['cell cells direction value', readLittleKiller],
  nabner: otherLines('nabner'),
  zipperline: otherLines('zipper'),
  lockout: otherLines('lockout'),
};

/** Shows where the clues of an unknown key are, as far as they have the usual fields. */
function sketchOf({ lines, cells, cell, value }: Fields, draft: Draft): Constraint[] {
  const namesIn = (list: unknown) => [list].flat().filter((name) => /^R\d\d?C\d\d?$/i.test(textOf(name)));
  const label = textOf(value);
  return [
    ...[lines].flat().flatMap((line) => drawn.lineThrough(pointsOf(namesIn(line)))),
    ...clues.outlineOf(cellsInside(namesIn(cells), draft), label),
    ...pointsOf(namesIn(cell)).flatMap((centre): Constraint[] =>
      label ? drawn.textAt(centre, label) : [drawn.ringAt(centre)],
    ),
  ];
}

function shapeOf(type: 'drawn-circle' | 'drawn-rectangle'): EntryReader {
  return ({ cells, width, height, angle, baseC, outlineC, fontC, value }) => {
    const centre = drawn.middleOf(pointsOf(cells));
    const sides = { width: drawn.lengthOr(width, 0.5), height: drawn.lengthOr(height, 0.5) };
    const look = { colour: drawn.colourOf(outlineC), fill: drawn.colourOf(baseC), angle: drawn.angleOf(angle) };
    // A shape on a side or a corner is a mark, which the grid's lines must not cross.
    const above = listOf(cells).length > 1 && sides.width < 1 ? (true as const) : undefined;
    const label = drawn.textAt(centre, textOf(value), drawn.rounded(0.7 * Math.min(sides.width, sides.height, 1)));
    return [
      { type, centre, ...sides, ...look, above },
      ...label.map((text) => ({ ...text, colour: drawn.colourOf(fontC), above })),
    ];
  };
}

/** A line's width is in half cells, and a text of size 1 is so many cells high. */
export const [LINE_UNIT, TEXT_HEIGHT] = [2, 0.8];

const COSMETIC_KEYS: Record<string, EntryReader> = {
  line: ({ lines, outlineC, width }) =>
    listOf(lines).flatMap((line) =>
      drawn.lineThrough(pointsOf(line), drawn.colourOf(outlineC), drawn.lengthOr(width, 0.15, LINE_UNIT)),
    ),
  rectangle: shapeOf('drawn-rectangle'),
  circle: shapeOf('drawn-circle'),
  text: ({ cells, value, size, fontC, angle }) =>
    drawn
      .textAt(drawn.middleOf(pointsOf(cells)), textOf(value), drawn.lengthOr(size, 0.5, 1 / TEXT_HEIGHT))
      .map((text) => ({ ...text, colour: drawn.colourOf(fontC), angle: drawn.angleOf(angle) })),
  cage: unlessNote(({ cells, value, outlineC }, draft) =>
    clues.outlineOf(cellsInside(cells, draft), textOf(value), drawn.colourOf(outlineC)),
  ),
};

const TWIN_MARKS = ['fromConstraint', 'isNewConstraint', 'isLLConstraint', 'fromRangskSolver'];
const LOOK_FIELDS = `outlineC baseC fontC width height color ${TWIN_MARKS.join(' ')}`;
/** The keys whose clues f-puzzles draws by itself, so that they have no twins. */
const BUILT_IN =
  /^(?:killercage|extraregion|arrow|thermometer|palindrome|betweenline|difference|ratio|xv|odd|even|m..imum|quadruple|clone|littlekillersum|sandwichsum)$/;

const namesOn = ({ lines, cells, cell }: Fields) => [lines, cells, cell].flat(2).filter((name) => name !== undefined);

/** A user script draws each of its clues again as a cosmetic. One whose clue is missing is all that is left of a rule. */
function readCosmetics(json: Fields, scripted: readonly Fields[], draft: Draft): void {
  const named = new Set(scripted.flatMap(namesOn));
  const isTwin = (entry: Fields) =>
    ['greater-than', 'given-candidates'].includes(textOf(entry.fromConstraint)) ||
    (TWIN_MARKS.some((mark) => entry[mark]) && namesOn(entry).every((name) => named.has(name)));
  for (const [key, read] of Object.entries(COSMETIC_KEYS)) {
    for (const entry of entriesOf(json[key]).filter((each) => !isTwin(each))) {
      const drawings = [read(entry, draft)].flat();
      draft.add(entry.decoration === true ? drawings.map((each) => ({ ...each, decoration: true })) : drawings);
    }
  }
}

/** For a colour that is given by its number. The first is no colour. */
const PALETTE = '#fff #aaa #000 #faa #fd6 #ffa #afa #6d6 #ccf #88f #f8f #fcc'.split(' ');
const MARK_FIELDS = ['givenPencilMarks', 'centerPencilMarks', 'cornerPencilMarks'];
const CELL_FIELDS = `value given region c cArray highlight highlightArray decoration ${MARK_FIELDS.join(' ')}`;

/** The setter's colours share the cell from left to right. */
function shadingOf({ c, cArray, decoration }: Fields, [x, y]: drawn.Point): Constraint[] {
  const fills = (isSet(cArray) ? listOf(cArray) : [c])
    .map((colour) => drawn.colourOf(PALETTE[numberOf(colour)] ?? colour))
    .filter((fill) => fill !== undefined && !/^#f+$/.test(fill));
  return fills.map((fill, index) => {
    const centre = [drawn.rounded(x - 0.5 + (index + 0.5) / fills.length), y] as const;
    const shape = { centre, width: drawn.rounded(1 / fills.length), height: 1, fill };
    return { type: 'drawn-rectangle', ...shape, decoration: decoration === true || undefined };
  });
}

function readGrid(grid: unknown, draft: Draft): void {
  const { size } = draft;
  const rows = listOf(grid).map(entriesOf);
  if (rows.length !== size) reject(`Its grid has ${counted(rows.length, 'row')}, but its size is ${size}.`);
  const uneven = rows.findIndex(({ length }) => length !== size);
  if (uneven >= 0) reject(`Row ${uneven + 1} has ${counted(rows[uneven].length, 'cell')}, but its size is ${size}.`);

  const cells = rows.flat();
  const isSolution = cells.every(({ value }) => isSet(value)) && !cells.every(({ given }) => given);
  if (isSolution) draft.stateSolution(cells.map(({ value }) => value));
  cells.forEach((fields, cell) => {
    const digitsOf = (list: unknown) => listOf(list).map((value) => draft.digit(value, cell));
    const [allowed, centre, corner] = MARK_FIELDS.map((key) => digitsOf(fields[key]));
    if (fields.given && !isAbsent(fields.value)) draft.give(cell, fields.value);
    else if (isSet(fields.value) && !isSolution) draft.cells[cell] = entry(draft.digit(fields.value, cell));
    else if (centre.length + corner.length > 0) {
      draft.cells[cell] = { ...EMPTY, notes: setOf(corner), ...(centre.length > 0 && { candidates: setOf(centre) }) };
    }
    if (allowed.length > 0) draft.add({ type: 'given-candidates', digits: allowed, cells: [cell] });
    draft.add(shadingOf(fields, drawn.centreOf(cell, size)));
    draft.checkOptions(fields, CELL_FIELDS, 'a cell');
  });
  if (cells.some(({ highlight, highlightArray }) => isSet(highlight) || isSet(highlightArray))) {
    draft.leaveOut("The player's colours are left out.");
  }

  // Where the size is prime, the usual regions are the rows.
  const boxes = boxNumbers(draft.box).map((box, cell) => (box === NO_REGION ? Math.floor(cell / size) : box));
  const regionOf = ({ region }: Fields, cell: number) =>
    region === undefined ? boxes[cell] : wholeNumber(region ?? NO_REGION, 'a region', NO_REGION, Infinity);
  draft.setRegions(cells.map(regionOf), NO_REGION);
}

function readNegativeRules(json: Fields, draft: Draft): void {
  const inUse = (key: string, usual: number) => {
    const values = [...new Set(entriesOf(json[key]).map(({ value }) => numberOr(value, usual)))].sort((a, b) => a - b);
    if (values.some((value) => value !== usual)) {
      draft.assume(`The negative rule is read as forbidding each ${key} that a dot of this puzzle has.`);
    }
    return values.length > 0 ? values : [usual];
  };
  if (json.nonconsecutive) {
    const hasDots = isSet(json.difference) || isSet(json.ratio);
    draft.add(hasDots ? { type: 'negative-white', values: [1], anyDot: true } : { type: 'non-consecutive' });
  }
  for (const name of listOf(json.negative)) {
    if (name === 'ratio') draft.add({ type: 'negative-black', values: inUse(name, 2), anyDot: true });
    else if (name === 'difference') draft.add({ type: 'negative-white', values: inUse(name, 1), anyDot: true });
    else if (name === 'xv') draft.add({ type: 'negative-xv', values: [5, 10] });
    else if (name === 'foglight') draft.addFog();
    else draft.otherRule(`The negative rule ${shown(name)}.`);
  }
}

/** f-puzzles draws the colours of cells first, and then each kind of cosmetic in turn. */
function layerOf(clue: Constraint): number {
  const isShading = clue.type === 'drawn-rectangle' && clue.height === 1 && !clue.colour;
  return isShading ? -1 : Object.keys(COSMETIC_KEYS).findIndex((key) => clue.type === `drawn-${key}`);
}

/** Gridwise writes a greater-than sign as a thermometer of two cells, and marks it. */
const originalOf = (read: readonly Constraint[], { fromConstraint }: Fields): Constraint[] =>
  read.map((clue) =>
    fromConstraint === 'greater-than' && clue.type === 'thermo' && clue.cells.length === 2
      ? { type: 'greater-than', cells: clue.cells.toReversed() }
      : clue,
  );

/** It writes Windoku as extra regions, and marks those too. */
function joinWindows({ extraregion }: Fields, draft: Draft): void {
  const marked = entriesOf(extraregion).filter(({ fromConstraint }) => fromConstraint === 'windoku');
  const windows = marked.map(({ cells }) => cellsOf(cells, draft).join());
  const usual = chunks(cellsOfClue({ type: 'windoku' }, draft.size), draft.size).map((cells) => cells.join());
  if (windows.join(' ') !== usual.join(' ')) return;
  const others = draft.clues.filter((clue) => clue.type !== 'extra-region' || !windows.includes(clue.cells.join()));
  draft.clues.splice(0, Infinity, { type: 'windoku' }, ...others);
}

const PLAIN_KEYS = [
  ...['size', 'grid', 'title', 'author', 'ruleset', 'solution', 'diagonal+', 'diagonal-', 'nonconsecutive', 'negative'],
  ...['fogofwar', 'foglight', 'disabledlogic', 'truecandidatesoptions', 'highlightConflicts', 'successMessage'],
];

/** Other programs also keep a `size` and a `grid` of objects, but mark their givens in another way. */
export function isFPuzzles(json: unknown): json is Fields {
  const cells = isFields(json) && 'size' in json && Array.isArray(json.grid) ? (json.grid as unknown[]).flat() : [];
  const isOwn = (cell: Fields) => Object.keys(cell).every((key) => CELL_FIELDS.split(' ').includes(key));
  return cells.some(isFields) && cells.some((cell) => isFields(cell) && (isOwn(cell) || 'given' in cell));
}

/** All but the title, the author and the prose. */
export function readFPuzzleClues(json: Fields): Draft {
  const draft = new Draft(wholeNumber(json.size, 'its size', 1, Infinity));
  readGrid(json.grid, draft);
  draft.stateSolution(json.solution);
  readNegativeRules(json, draft);
  const diagonals = (['rising', 'falling'] as const).filter(
    (_, index) => json[index === 0 ? 'diagonal+' : 'diagonal-'],
  );
  if (diagonals.length > 0) draft.add({ type: 'diagonal', diagonals });
  if (isSet(json.fogofwar)) draft.addFog(cellsOf(json.fogofwar, draft), 1);
  if (isSet(json.foglight)) draft.addFog(cellsOf(json.foglight, draft));

  const scripted: Fields[] = [];
  for (const [key, value] of Object.entries(json)) {
    if (!isSet(value) || PLAIN_KEYS.includes(key) || Object.hasOwn(COSMETIC_KEYS, key)) continue;
    if (Object.hasOwn(FLAG_KEYS, key)) draft.add({ type: FLAG_KEYS[key as keyof typeof FLAG_KEYS] });
    else if (Object.hasOwn(RULE_KEYS, key)) {
      const [fields, read] = RULE_KEYS[key];
      for (const entry of entriesOf(value)) {
        draft.add(originalOf([read(entry, draft)].flat(), entry));
        draft.checkOptions(entry, `${fields} ${LOOK_FIELDS}`, `"${key}"`);
        if (!BUILT_IN.test(key)) scripted.push(entry);
      }
    } else {
      draft.otherRule(`${excerpt(key)} of f-puzzles.`);
      for (const entry of [value].flat().filter(isFields)) draft.add(sketchOf(entry, draft));
    }
  }
  joinWindows(json, draft);
  readCosmetics(json, scripted, draft);
  draft.clues.sort((a, b) => layerOf(a) - layerOf(b));
  return draft;
}

export function readFPuzzles(json: Fields): Draft {
  const draft = readFPuzzleClues(json);
  readProse(json, draft);
  return draft;
}
