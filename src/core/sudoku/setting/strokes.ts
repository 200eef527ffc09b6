// What a tool does with the cells that a setter has drawn over or selected. Where it can do nothing, it says why.
import { ascending, range } from '../../lists';
import { cellName } from '../../puzzle/grid';
import { middleOf } from '../../puzzle/shapes';
import type { Sudoku } from '../board';
import { cellsOfClue, moduleOf, type Constraint } from '../constraints';
import { along, cellFrom, CORNERS, firstGap, shareASide, SIDES, type Offset } from '../constraints/layout';
import { digitOf } from '../digits';
import { clueMove, type ClueMove } from './clue-move';
import { typeOf, type ClueTool } from './tools';

type Cells = readonly number[];

export interface Stroke {
  /** In the order in which they were drawn. Only a line has a cell twice. */
  readonly cells: Cells;
  /** The first of two areas. */
  readonly earlier?: Cells;
}

/** The clues that go, and those that come. */
interface Edit {
  readonly remove: readonly Constraint[];
  readonly add: readonly Constraint[];
  /** What is left of other clues, which have lost cells to it. */
  readonly kept?: readonly Constraint[];
}

const sorted = (cells: Cells) => ascending(new Set(cells));
const isWithin = (some: Cells, all: Cells) => some.every((cell) => all.includes(cell));
const startsWith = (all: Cells, some: Cells) => some.every((cell, index) => all[index] === cell);

const cluesOfTool = ({ constraints = [] }: Sudoku, tool: ClueTool) =>
  constraints.filter(({ type }) => type === typeOf(tool));

/** Draws a clue, or changes the one on which the stroke starts. Regions are painted instead. */
export function draw(sudoku: Sudoku, tool: ClueTool, stroke: Stroke): ClueMove | string {
  const edit = editOf(sudoku, tool, stroke);
  return typeof edit === 'string' ? edit : clueMove(sudoku, edit.remove, [...(edit.kept ?? []), ...edit.add]);
}

/** Gives a number or digits to the tool's clue on these cells, which is drawn first if there is none. */
export function drawWithNumber(sudoku: Sudoku, tool: ClueTool, stroke: Stroke, typed: string): ClueMove | string {
  const current = clueAt(sudoku, tool, stroke.cells);
  const edit: Edit | string = current ? { remove: [current], add: [current] } : editOf(sudoku, tool, stroke);
  if (typeof edit === 'string') return edit;
  const value = tool.takes === 'digits' ? ascending(Array.from(typed, digitOf)) : Number(typed);
  // A 0 takes a cage's total away.
  const isNone = value === 0 && typeOf(tool) === 'cage';
  const numbered = edit.add.map((clue) => ({ ...clue, [String(tool.takes)]: isNone ? undefined : value }));
  return clueMove(sudoku, edit.remove, [...(edit.kept ?? []), ...numbered]);
}

/** Removes the tool's clues from these cells. There is no move where it has none. */
export function erase(sudoku: Sudoku, tool: ClueTool, cells: Cells): ClueMove | undefined {
  const touched = cluesOfTool(sudoku, tool).filter((clue) =>
    cellsUnder(clue, sudoku.width).some((cell) => cells.includes(cell)),
  );
  if (touched.some((clue) => moduleOf(clue).marksEachCell)) {
    return clueMove(
      sudoku,
      touched,
      touched.flatMap((clue) => withoutCells(clue, cells)),
    );
  }
  const current = clueAt(sudoku, tool, cells);
  // A clue outside the grid is not on the cells that it points at.
  const clues = current ? [current] : tool.gesture === 'outside' || tool.gesture === 'diagonal' ? [] : touched;
  return clues.length > 0 ? clueMove(sudoku, clues) : undefined;
}

/** The cells of a clue, or those in which a drawing has a point. */
export function cellsUnder(clue: Constraint, size: number): Cells {
  const points = 'points' in clue ? clue.points : 'centre' in clue ? [clue.centre] : undefined;
  if (!points) return cellsOfClue(clue, size);
  const isUnder = (cell: number) =>
    points.some((point) => middleOf([cell], size).every((at, axis) => Math.abs(at - point[axis]) <= 0.5));
  return range(size * size).filter(isUnder);
}

/** What is left of a clue that marks each of its cells. */
export function withoutCells(clue: Constraint, gone: Cells): Constraint[] {
  if (!('cells' in clue)) return [clue];
  const cells = clue.cells.filter((cell) => !gone.includes(cell));
  return cells.length > 0 ? [{ ...clue, cells }] : [];
}

/** The tool's clue that these cells stand for: the last one that has them all, or that starts where they do. */
function clueAt(sudoku: Sudoku, tool: ClueTool, cells: Cells): Constraint | undefined {
  const size = sudoku.width;
  const start = tool.gesture === 'outside' || tool.gesture === 'diagonal' ? entranceOf(tool, cells, size) : undefined;
  return cluesOfTool(sudoku, tool).findLast((clue) => {
    const own = cellsUnder(clue, size);
    if (start !== undefined) return typeof start !== 'string' && startsWith(own, start);
    if (tool.gesture === 'corner') return isWithin(cornerOf(cells, size), own);
    return isWithin(cells, own) && (!moduleOf(clue).marksEachCell || isWithin(own, cells));
  });
}

function editOf(sudoku: Sudoku, tool: ClueTool, { cells, earlier = [] }: Stroke): Edit | string {
  const size = sudoku.width;
  const adding = (on: Cells | string) =>
    typeof on === 'string' ? on : { remove: [], add: [tool.make(on, size, sorted(earlier))] };
  if (cells.length === 0 && tool.gesture !== 'switch') return 'Select a cell first.';
  switch (tool.gesture) {
    case 'area':
      return areaEdit(sudoku, tool, cells);
    case 'areas':
      return adding(typeOf(tool) === 'equal-sums' ? sorted(cells) : secondArea(sorted(earlier), sorted(cells), size));
    case 'marks':
      return marksEdit(sudoku, tool, sorted(cells));
    case 'line':
      return lineEdit(sudoku, tool, cells);
    case 'edge':
      return edgeEdit(sudoku, tool, cells);
    case 'corner':
      return adding(cornerOf(cells, size));
    case 'outside':
    case 'diagonal':
      return adding(entranceOf(tool, cells, size));
    case 'switch':
      return switchEdit(sudoku, tool);
    case 'regions':
    case 'text':
      return adding(cells);
  }
}

/** A stroke from within an area adds its cells to that. One that stays within it leaves only its own cells. */
function areaEdit(sudoku: Sudoku, tool: ClueTool, cells: Cells): Edit {
  const drawn = tool.make(sorted(cells), sudoku.width, []);
  const clues = cluesOfTool(sudoku, tool).filter((clue) => 'cells' in clue);
  if (moduleOf(drawn).marksEachCell) {
    const touched = clues.filter((clue) => clue.cells.some((cell) => cells.includes(cell)));
    return { remove: touched, add: [drawn], kept: touched.flatMap((clue) => withoutCells(clue, cells)) };
  }
  // The weights of a sum go with its cells.
  const old = clues.findLast((clue) => clue.cells.includes(cells[0]) && !('weights' in clue));
  if (!old) return { remove: [], add: [drawn] };
  const isKept = cells.length === 1 || !isWithin(cells, old.cells);
  return { remove: [old], add: [{ ...old, cells: sorted([...cells, ...(isKept ? old.cells : [])]) }] };
}

/** One cell stands for the same shape again, with its first cell there. */
function secondArea(first: Cells, cells: Cells, size: number): Cells | string {
  if (cells.length > 1) return cells;
  const moved = first.map((cell) => cellFrom(cells[0], offsetOf(first[0], cell, size), size));
  return moved.every((cell) => cell !== undefined) ? moved : 'The same shape does not fit into the grid there.';
}

/** Marks the cells, or clears them if all are marked. New marks join the last line of their kind. */
function marksEdit(sudoku: Sudoku, tool: ClueTool, cells: Cells): Edit {
  const clues = cluesOfTool(sudoku, tool).filter((clue) => 'cells' in clue);
  const unmarked = cells.filter((cell) => !clues.some((clue) => clue.cells.includes(cell)));
  if (unmarked.length === 0) {
    const touched = clues.filter((clue) => clue.cells.some((cell) => cells.includes(cell)));
    return { remove: touched, add: touched.flatMap((clue) => withoutCells(clue, cells)) };
  }
  const last = clues.slice(-1);
  return {
    remove: last,
    add: [tool.make(sorted([...last.flatMap((clue) => clue.cells), ...unmarked]), sudoku.width, [])],
  };
}

/** A stroke from the end of a line makes that longer, or shorter. One from a thermometer or an arrow's circle is a branch. */
function lineEdit(sudoku: Sudoku, tool: ClueTool, cells: Cells): Edit | string {
  const size = sudoku.width;
  const gap = firstGap(cells, size)?.map((cell) => cellName(sudoku, cell));
  if (gap) return `${gap.join(' and ')} do not touch. Select the cells in the order of the line.`;
  if (cells.length < 2) return 'A line needs more cells. Drag along it, or select its cells with Shift and the arrows.';
  const drawn = tool.make(cells, size, []);
  const clues = cluesOfTool(sudoku, tool);
  if (drawn.type === 'arrow') {
    const old = clues.filter((clue) => clue.type === 'arrow').findLast(({ bulb }) => bulb.includes(cells[0]));
    const shaft = old ? cells.filter((cell) => !old.bulb.includes(cell)) : drawn.shafts[0];
    if (shaft.length === 0) return 'An arrow needs a cell after its pill.';
    const others = old?.shafts.filter((other) => !startsWith(other, shaft) && !startsWith(shaft, other)) ?? [];
    return { remove: old ? [old] : [], add: [{ ...(old ?? drawn), shafts: [...others, shaft] }] };
  }

  const lines = clues.filter((clue) => 'cells' in clue);
  const continued = lines.findLast((line) => line.cells.at(-1) === cells[0]);
  if (continued) {
    const path = cells.reduce(stepTo, continued.cells);
    return { remove: [continued], add: path.length > 1 ? [{ ...continued, cells: path }] : [] };
  }
  const isThermo = drawn.type === 'thermo' || drawn.type === 'slow-thermo';
  const trunk = isThermo ? lines.findLast((line) => line.cells.includes(cells[0]))?.cells : undefined;
  const path = [...(trunk?.slice(0, trunk.indexOf(cells[0])) ?? []), ...cells];
  const redrawn = lines.findLast((line) => startsWith(line.cells, path) || startsWith(path, line.cells));
  return redrawn
    ? { remove: [redrawn], add: [{ ...redrawn, cells: path }] }
    : { remove: [], add: [tool.make(path, size, [])] };
}

/** A path after one more step. A step back takes the last one away. */
export function stepTo(path: Cells, cell: number): Cells {
  if (path.at(-1) === cell) return path;
  return path.at(-2) === cell ? path.slice(0, -1) : [...path, cell];
}

/** Marks each side that the stroke crosses. Where all have the mark, an X becomes a V, and any other mark goes. */
function edgeEdit(sudoku: Sudoku, tool: ClueTool, cells: Cells): Edit | string {
  const { width: size, constraints = [] } = sudoku;
  const pairs = along(cells);
  if (pairs.length === 0 || !pairs.every((pair) => shareASide(pair, size))) {
    return 'Click the side between two cells, or select two cells that share a side.';
  }
  const type = typeOf(tool);
  const rivals = type.endsWith('-dot') ? ['white-dot', 'black-dot'] : [type];
  const old = constraints.filter(
    (clue) => rivals.includes(clue.type) && pairs.some((pair) => isWithin(pair, cellsOfClue(clue, size))),
  );
  const drawn = pairs.map((pair) => tool.make(type === 'greater-than' ? pair : sorted(pair), size, []));
  const isThere = (clue: Constraint) =>
    old.some((other) => {
      const [own, others] = [cellsOfClue(clue, size), cellsOfClue(other, size)];
      return other.type === type && (type === 'greater-than' ? startsWith(own, others) : isWithin(own, others));
    });
  if (!drawn.every(isThere)) return { remove: old, add: drawn };
  const own = old.filter((clue) => clue.type === type);
  return {
    remove: own,
    add: own.flatMap((clue) => (clue.type === 'xv' && clue.value === 10 ? { ...clue, value: 5 } : [])),
  };
}

/** The four cells around the bottom right corner of the first cell, or as near to that as the grid allows. */
function cornerOf(cells: Cells, size: number): Cells {
  const least = (of: (cell: number) => number) => Math.min(size - 2, ...cells.map(of));
  const first = size * least((cell) => Math.floor(cell / size)) + least((cell) => cell % size);
  return [first, first + 1, first + size, first + size + 1];
}

const offsetOf = (from: number, to: number, size: number): Offset => [
  Math.floor(to / size) - Math.floor(from / size),
  (to % size) - (from % size),
];

/** The first two cells of each row, column or diagonal that a clue outside the grid can point along. */
export function entrancesOf({ gesture }: ClueTool, size: number): (readonly [number, number])[] {
  return range(size * size).flatMap((cell) =>
    (gesture === 'diagonal' ? CORNERS : SIDES).flatMap(([rows, columns]) => {
      const next = cellFrom(cell, [rows, columns], size);
      return next === undefined || cellFrom(cell, [-rows, -columns], size) !== undefined ? [] : [[cell, next] as const];
    }),
  );
}

/** Of the entrances at the first cell, the one that leads nearest to the last. */
function entranceOf(tool: ClueTool, cells: Cells, size: number): Cells | string {
  const all = entrancesOf(tool, size).filter(([first]) => first === cells[0]);
  if (all.length === 0) return 'Click beside the grid, or select a cell at its border.';
  const stepsTo = (cell: number) => Math.hypot(...offsetOf(cell, cells[cells.length - 1], size));
  const nearest = all.filter(([, next]) => all.every(([, other]) => stepsTo(next) <= stepsTo(other)));
  return nearest.length === 1
    ? nearest[0]
    : 'Two clues can start here. Select the next cell too, to show the direction.';
}

/** Whether the puzzle has the rule that this tool switches. */
export function isSwitchedOn(sudoku: Sudoku, tool: ClueTool): boolean {
  const own = tool.make([], sudoku.width, []);
  const [way] = own.type === 'diagonal' ? own.diagonals : [];
  return cluesOfTool(sudoku, tool).some((clue) => clue.type !== 'diagonal' || clue.diagonals.includes(way));
}

/** Both diagonals share a line, and "No boxes" replaces regions. */
function switchEdit(sudoku: Sudoku, tool: ClueTool): Edit {
  const own = tool.make([], sudoku.width, []);
  const [old, isOn] = [cluesOfTool(sudoku, tool), isSwitchedOn(sudoku, tool)];
  if (own.type !== 'diagonal') {
    const regions = sudoku.constraints?.filter(({ type }) => type === 'regions' && own.type === 'boxes') ?? [];
    return { remove: [...old, ...regions], add: isOn ? [] : [own] };
  }
  const before = old.flatMap((clue) => (clue.type === 'diagonal' ? clue.diagonals : []));
  const diagonals = (['rising', 'falling'] as const).filter((way) =>
    own.diagonals.includes(way) ? !isOn : before.includes(way),
  );
  return { remove: old, add: diagonals.length > 0 ? [{ ...own, diagonals }] : [] };
}
