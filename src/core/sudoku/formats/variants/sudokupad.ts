// SudokuPad's own formats. `scl` stores pictures: only its givens, regions, cages and flags are rules.
import { counted, excerpt } from '../../../text/wording';
import type { Constraint } from '../../constraints';
import { breachesOf } from '../../constraints/check';
import { NO_REGION, ray } from '../../constraints/layout';
import { BOTH_DIAGONALS, cageOf, otherRule, outlineOf, sumOrCageOf } from './clues';
import { Draft } from './draft';
import * as drawn from './drawings';
import { entriesOf, fieldsOf, isAbsent, isFields, isSet, listOf, numberOf, parseJson, reject } from './fields';
import { shown, textOf, wholeNumber, type Fields } from './fields';
import { isNote, readNote } from './notes';
import { COPY_AGAIN } from './packed';

const SHORT_KEYS =
  'ce:cells re:regions ca:cages l:lines a:arrows o:overlays u:underlays v:value ct:center w:width h:height r:rounded ' +
  'c:color c1:borderColor c2:backgroundColor wp:wayPoints th:thickness hl:headLength te:text fs:fontSize cs:cellSize ' +
  't:title vd:videos d:duration d2:d';

/** A string, a key, a bare value, or the place of an empty object in a list. */
const ZIPPED_TOKEN = /'((?:[^'\\]|\\.)*)'|([^\s'":,[\]{}]+)(:?)|(?<=[[,])(?=,)|(?<=,)(?=\])/gs;
const BARE_VALUES = new Map(Object.entries({ t: 'true', f: 'false', '#0': '"#000000"', '#F': '"#FFFFFF"' }));

/** The "zipped" form is JSON with short keys, and with less punctuation. */
export function unzipped(text: string): unknown {
  const keys = new Map(SHORT_KEYS.split(' ').map((pair) => pair.split(':') as [string, string]));
  let key = '';
  const expand = (_: string, string?: string, word?: string, colon?: string) => {
    if (string !== undefined) {
      return `"${string.replace(/\\.|"/gs, (sign) => (sign === "\\'" ? "'" : sign === '"' ? '\\"' : sign))}"`;
    }
    if (word === undefined) return '{}';
    if (colon) return `${JSON.stringify((key = keys.get(word) ?? word))}:`;
    // Six digits may be a number or a colour, and only the key can tell.
    const isColour = /^[\da-f]{6}$/i.test(word) && (/colou?r|fill|stroke$|C$/i.test(key) || /[a-f]/i.test(word));
    if (isColour) return `"#${word}"`;
    return BARE_VALUES.get(word) ?? (parseJson(word) === undefined ? JSON.stringify(word) : word);
  };
  return parseJson(text.replace(ZIPPED_TOKEN, expand));
}

export const isScl = (json: unknown): json is Fields =>
  isFields(json) && Array.isArray(json.cells) && Array.isArray(json.cells[0]);

/** A grid may have a border of cells for its outside clues. The frame is the square that the regions fill. */
interface Frame {
  readonly draft: Draft;
  readonly top: number;
  readonly left: number;
}

function placeOf(pair: unknown): number[] {
  const [row, column] = listOf(pair);
  return [row, column].map((place) => wholeNumber(place, 'a row or a column', -100, 100));
}

function frameOf(rows: readonly Fields[][], regions: readonly number[][][]): Frame {
  const places = regions.flat();
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => [
    places.reduce((least, place) => Math.min(least, place[axis]), Infinity),
    places.reduce((most, place) => Math.max(most, place[axis]), -Infinity),
  ]);
  const side = regions.length;
  const isFilled =
    bottom - top + 1 === side && right - left + 1 === side && regions.every(({ length }) => length === side);
  if (isFilled && side >= 4) return { draft: new Draft(side), top, left };
  return { draft: new Draft(rows[0].length, rows.length), top: 0, left: 0 };
}

const cellIn = ({ draft, top, left }: Frame, [row, column]: readonly number[]) =>
  draft.cellAt(row - top, column - left);

const cellsIn = (frame: Frame, pairs: unknown) => listOf(pairs).flatMap((pair) => cellIn(frame, placeOf(pair)) ?? []);

function pointIn({ top, left }: Frame, pair: unknown): drawn.Point {
  const [row, column] = listOf(pair).map(numberOf);
  return [drawn.rounded(column - left), drawn.rounded(row - top)];
}

/** Thicknesses and sizes of text are in pixels, of which a cell has so many. */
const CELL_PIXELS = 64;

function lineOf(line: Fields, isArrow: boolean, frame: Frame): Constraint[] {
  const points = listOf(line.wayPoints).map((pair) => pointIn(frame, pair));
  if (points.length === 0) {
    return isSet(line) ? [otherRule('A drawing that Gridwise cannot show.')] : [];
  }
  const above = line.target === 'overlay' || undefined;
  return drawn
    .lineThrough(points, drawn.colourOf(line.color), drawn.lengthOr(line.thickness, 0.03, CELL_PIXELS))
    .map((each) => (each.type === 'drawn-line' ? { ...each, arrowhead: isArrow || undefined, above } : each));
}

function shapeOf(shape: Fields, isOverlay: boolean, frame: Frame): Constraint[] {
  const centre = pointIn(frame, shape.center);
  const [width, height] = [drawn.lengthOr(shape.width, 0), drawn.lengthOr(shape.height, 0)];
  const [colour, fill] = [drawn.colourOf(shape.borderColor), drawn.colourOf(shape.backgroundColor)];
  const place = { angle: drawn.angleOf(shape.angle), above: isOverlay || undefined };
  const type = shape.rounded ? 'drawn-circle' : 'drawn-rectangle';
  const body: Constraint[] =
    width * height > 0 && (colour ?? fill) ? [{ type, centre, width, height, colour, fill, ...place }] : [];
  const texts = drawn.textAt(centre, textOf(shape.text), drawn.lengthOr(shape.fontSize, 0.4, CELL_PIXELS));
  return [
    ...body,
    ...texts.map((text) => ({ ...text, colour: drawn.colourOf(shape.textColor ?? shape.color), ...place })),
  ];
}

/** A hidden cage only tells the player's checker of a row, a column, a region, a diagonal or another such group. */
function hiddenGroupOf(cells: readonly number[], { size, regionOf }: Draft): Constraint[] {
  const isWithin = (groupOf: (cell: number) => unknown) => new Set(cells.map(groupOf)).size === 1;
  const isInRegion = regionOf?.[cells[0]] !== NO_REGION && isWithin((cell) => regionOf?.[cell]);
  if (isInRegion || isWithin((cell) => cell % size) || isWithin((cell) => Math.floor(cell / size))) return [];
  const isRay = (start: number, step: number) => ray(start, [1, step], size).every((cell) => cells.includes(cell));
  if (cells.length === size && isRay(0, 1)) return [{ type: 'diagonal', diagonals: ['falling'] }];
  if (cells.length === size && isRay(size - 1, -1)) return [{ type: 'diagonal', diagonals: ['rising'] }];
  return [{ type: 'extra-region', cells }];
}

function readCage(cage: Fields, frame: Frame): Constraint[] {
  const { draft } = frame;
  const { value, unique, sum, hidden, type } = cage;
  const inside = cellsIn(frame, cage.cells);
  const cells = [...new Set(inside)];
  if (isNote(textOf(value)) || cells.length === 0) return [];

  const outline = outlineOf(cells, textOf(value));
  const stated = isAbsent(sum) ? value : sum;
  if (inside.length < listOf(cage.cells).length) return outline;
  if (isAbsent(stated)) return !unique ? outline : hidden ? hiddenGroupOf(cells, draft) : cageOf(cells, 0);
  const clues = sumOrCageOf(cells, stated, unique);
  if (isSet(type) && !unique && !/killer|cage/i.test(textOf(type))) return outline;
  // A cage that does not say what it is may be only a drawing.
  const isRefuted =
    !unique && draft.solution && breachesOf({ box: draft.box, constraints: clues }, draft.solution).length > 0;
  return isRefuted ? outline : clues;
}

const FLAGS: Record<string, Constraint> = {
  antiknight: { type: 'anti-knight' },
  antiking: { type: 'anti-king' },
  disjoint: { type: 'disjoint-groups' },
  disjointgroups: { type: 'disjoint-groups' },
};

/** Marks are only drawings here, so a rule for the cells without one is known only where nothing is drawn. */
const NEGATIVE_FLAGS: Record<string, readonly [Constraint, string]> = {
  nonconsecutive: [{ type: 'non-consecutive' }, 'Neighbours with no dot between them do not differ by 1.'],
  antiratio: [
    { type: 'negative-black', values: [2], anyDot: true },
    'Neighbours with no dot between them do not have a ratio of 1 to 2.',
  ],
  antixv: [
    { type: 'negative-xv', values: [5, 10] },
    'Neighbours with no X or V between them do not add up to 5 or 10.',
  ],
};

function flagOf(name: unknown, hasMarks: boolean): Constraint {
  const key = textOf(name);
  if (Object.hasOwn(FLAGS, key)) return FLAGS[key];
  if (!Object.hasOwn(NEGATIVE_FLAGS, key)) return otherRule(`${shown(name)} of SudokuPad.`);
  const [clue, text] = NEGATIVE_FLAGS[key];
  return hasMarks ? otherRule(text) : clue;
}

function readGrid(rows: readonly Fields[][], regions: readonly number[][][], frame: Frame): void {
  const { draft } = frame;
  rows.forEach((cells, row) =>
    cells.forEach((fields, column) => {
      const [cell, text] = [cellIn(frame, [row, column]), textOf(fields.value)];
      const textAt = (down: number, words: string, height?: number) =>
        drawn.textAt(pointIn(frame, [row + down, column + 0.5]), words, height);
      if (cell !== undefined && /^\d+$/.test(text)) draft.give(cell, text);
      else {
        // These are the setter's marks, which may be the only digits that the cell allows.
        const [corner, centre] = [fields.pencilMarks, fields.centremarks].map((marks) => [marks].flat().map(textOf));
        draft.add([
          ...textAt(0.5, text),
          ...textAt(0.2, corner.join(' '), 0.22),
          ...textAt(0.5, centre.join(''), 0.25),
        ]);
      }
      draft.checkOptions(fields, 'value given pencilMarks centremarks', 'a cell');
    }),
  );
  const labels = draft.cells.map(() => NO_REGION);
  regions.forEach((places, region) => {
    const cells = places.map((place) => cellIn(frame, place) ?? reject('One of its regions is outside its grid.'));
    if (cells.some((cell) => labels[cell] !== NO_REGION)) draft.add({ type: 'extra-region', cells });
    else for (const cell of cells) labels[cell] = region;
  });
  draft.setRegions(labels, NO_REGION);
}

/** The solution has a character for each cell, those of the border too. */
function withoutBorder(solution: string, rows: readonly Fields[][], frame: Frame): string {
  const width = rows[0].length;
  if (solution.length !== rows.length * width) return solution;
  return solution.replace(/./gs, (sign, at: number) =>
    cellIn(frame, [Math.floor(at / width), at % width]) === undefined ? '' : sign,
  );
}

const SCL_FIELDS =
  'id cellSize cells regions cages lines arrows overlays underlays metadata metaData global foglight triggereffect ' +
  'title author rules solution videos duration settings';

/** They stand among the puzzle's fields, in its metadata or in cages, and often in two of these. */
function readNotes(json: Fields, rows: readonly Fields[][], frame: Frame): void {
  const { title, author, rules, solution } = json;
  const stated = { title, author, rules, solution, ...fieldsOf(json.metaData), ...fieldsOf(json.metadata) };
  const notes = new Map<string, number[]>();
  for (const [key, value] of Object.entries(stated)) {
    if (isSet(value)) notes.set(`${key}: ${value === true ? 'true' : [value].flat().map(textOf).join('\n')}`, []);
  }
  for (const { value, cells } of entriesOf(json.cages)) {
    const text = textOf(value);
    if (isNote(text)) notes.set(text, [...new Set([...(notes.get(text) ?? []), ...cellsIn(frame, cells)])]);
  }
  for (const [text, cells] of notes) {
    const note = text.replace(/(?<=^solution: ).*/s, (digits) => withoutBorder(digits, rows, frame));
    readNote(note, cells, frame.draft);
  }
}

export function readScl(json: Fields): Draft {
  const rows = listOf(json.cells).map(entriesOf);
  const regions = listOf(json.regions)
    .map((region) => listOf(region).map(placeOf))
    .filter(({ length }) => length > 0);
  const frame = frameOf(rows, regions);
  const { draft } = frame;
  readGrid(rows, regions, frame);
  draft.checkOptions(json, SCL_FIELDS, 'the puzzle');
  readNotes(json, rows, frame);
  for (const cage of entriesOf(json.cages)) draft.add(readCage(cage, frame));
  if (json.foglight !== undefined || isSet(json.triggereffect)) draft.addFog(cellsIn(frame, json.foglight));

  for (const shape of entriesOf(json.underlays)) draft.add(shapeOf(shape, false, frame));
  for (const line of entriesOf(json.lines)) draft.add(lineOf(line, false, frame));
  for (const line of entriesOf(json.arrows)) draft.add(lineOf(line, true, frame));
  for (const shape of entriesOf(json.overlays)) draft.add(shapeOf(shape, true, frame));
  const hasMarks = draft.clues.some(drawn.isDrawing);
  draft.add(listOf(json.global).map((name) => flagOf(name, hasMarks)));
  return draft;
}

const SCF_SIGNS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';

/** Each sign is a digit and up to five empty cells after it. The flags follow a star, or the last cell. */
export function readScf(code: string): Draft {
  const draft = new Draft(9);
  let [cell, at] = [0, 0];
  for (; cell < 81 && at < code.length && code[at] !== '*'; at++) {
    const index = SCF_SIGNS.indexOf(code[at]);
    if (index < 0) reject(`${excerpt(code[at])} has no place among its givens.`);
    if (index % 10 > 0) draft.give(cell, index % 10);
    cell += 1 + Math.floor(index / 10);
  }
  if (cell < 81 && code[at] !== '*') {
    reject(`It is cut off after ${counted(cell, 'cell')}. ${COPY_AGAIN}`, 'cut-short');
  }
  for (const [flag, letter = '', text = ''] of code
    .slice(at)
    .replace(/^\*/, '')
    .matchAll(/([ta])((?:[^*]|\*\*)*)\*?|\w/gs)) {
    if (letter !== '') draft.labels[letter === 't' ? 'title' : 'by'] = text.replaceAll('**', '*');
    else if (flag === 'x') draft.add(BOTH_DIAGONALS);
    else if (flag === 'w') draft.add({ type: 'windoku' });
    else draft.otherRule(`The flag ${excerpt(flag)} of SudokuPad.`);
  }
  return draft;
}
