// The list from which a setter chooses a clue: how each is drawn, and which clue a stroke makes.
import { middleOf } from '../../puzzle/shapes';
import type { Constraint } from '../constraints';

type Cells = readonly number[];

/** How a tool is used on the board. */
export type Gesture =
  /** A set of cells; two such sets; cells that are each marked by themselves. */
  | 'area'
  | 'areas'
  | 'marks'
  /** Cells in order, each touching the last. */
  | 'line'
  /** The side between two cells; the corner between four. */
  | 'edge'
  | 'corner'
  /** A row or column, or a diagonal, from the border of the grid. */
  | 'outside'
  | 'diagonal'
  | 'regions'
  /** It is switched on and off in the list, or written in a field, and needs no board. */
  | 'switch'
  | 'text';

export interface ClueTool {
  readonly name: string;
  readonly gesture: Gesture;
  /** Other words to find it by. */
  readonly aliases?: string;
  /** The field of its clue that typing sets. */
  readonly takes?: 'total' | 'value' | 'difference' | 'modulus' | 'digits';
  /** There is no such clue until its number is typed. */
  readonly needsTyping?: true;
  /** Its clue on these cells. A tool for two sets gets the `earlier` one too. */
  make(cells: Cells, size: number, earlier: Cells): Constraint;
}

type Options = Pick<ClueTool, 'aliases' | 'takes' | 'needsTyping'>;

function tool(name: string, gesture: Gesture, make: ClueTool['make'], options: Options = {}): ClueTool {
  return { name, gesture, make, ...options };
}

/** The types whose clue needs nothing but its cells. */
type OnCells<Type = Constraint['type']> = Type extends Constraint['type']
  ? { type: Type; cells: Cells } extends Constraint<Type>
    ? Type
    : never
  : never;

const onCells = (name: string, gesture: Gesture, type: OnCells, options?: Options) =>
  tool(name, gesture, (cells) => ({ type, cells }), options);

const rule = (name: string, clue: Constraint, aliases?: string) => tool(name, 'switch', () => clue, { aliases });

const twoAreas = (name: string, type: 'clone' | 'same-digits' | 'equal-sums') =>
  tool(name, 'areas', (cells, _, earlier) => ({ type, sets: [earlier, cells] }));

const edgeMark = (name: string, type: 'white-dot' | 'black-dot' | 'xv', value: number, aliases: string) =>
  tool(name, 'edge', (cells) => ({ type, value, cells }), { takes: 'value', aliases });

const arrow = (name: string, bulb: number) =>
  tool(name, 'line', (cells) => ({ type: 'arrow', bulb: cells.slice(0, bulb), shafts: [cells.slice(bulb)] }));

/** The first two cells give its place and its direction. */
const outside = (name: string, type: 'sandwich' | 'x-sum' | 'skyscraper') =>
  tool(
    name,
    'outside',
    ([first, second], size) => {
      const isRow = Math.abs(second - first) === 1;
      const side = isRow ? (second > first ? 'left' : 'right') : second > first ? 'top' : 'bottom';
      return { type, value: 3, side, index: isRow ? Math.floor(first / size) : first % size };
    },
    { takes: 'value', needsTyping: true },
  );

function littleKiller([cell, second]: Cells, size: number): Constraint {
  const direction = `${second > cell ? 'down' : 'up'}-${second % size > cell % size ? 'right' : 'left'}` as const;
  return { type: 'little-killer', total: 7, cell, direction };
}

const drawnShape = (name: string, type: 'drawn-circle' | 'drawn-rectangle') =>
  tool(name, 'area', (cells, size) => {
    const centre = middleOf([Math.min(...cells), Math.max(...cells)], size);
    const side = cells.length === 1 ? 0.8 : 0.35;
    return { type, centre, width: side, height: side, colour: '#777', thickness: 0.04, decoration: true };
  });

const DIGITS: Options = { takes: 'digits', needsTyping: true };
const TOTAL: Options = { takes: 'total', needsTyping: true };

/** Every type of constraint has a tool here. The most common of each group come first. */
export const TOOL_GROUPS: Readonly<Record<string, readonly ClueTool[]>> = {
  Areas: [
    onCells('Cage', 'area', 'cage', { takes: 'total', aliases: 'killer' }),
    tool('Regions', 'regions', () => ({ type: 'regions', regionOf: [] }), { aliases: 'jigsaw irregular' }),
    onCells('Extra region', 'area', 'extra-region'),
    tool('Sum', 'area', (cells) => ({ type: 'sum', total: 6, cells }), TOTAL),
    twoAreas('Equal sums', 'equal-sums'),
    twoAreas('Clone', 'clone'),
    twoAreas('Matching areas', 'same-digits'),
  ],
  Lines: [
    onCells('Thermometer', 'line', 'thermo'),
    arrow('Arrow', 1),
    tool('Whisper', 'line', (cells, size) => ({ type: 'whisper', difference: Math.ceil(size / 2), cells }), {
      takes: 'difference',
      aliases: 'german dutch',
    }),
    onCells('Renban', 'line', 'renban'),
    onCells('Region sum', 'line', 'region-sum'),
    onCells('Palindrome', 'line', 'palindrome'),
    onCells('Between line', 'line', 'between'),
    onCells('Entropic', 'line', 'entropic'),
    tool('Modular', 'line', (cells) => ({ type: 'modular', modulus: 3, cells }), { takes: 'modulus' }),
    onCells('Slow thermometer', 'line', 'slow-thermo'),
    arrow('Arrow with a pill', 2),
    onCells('Double arrow', 'line', 'double-arrow'),
  ],
  'Between cells': [
    edgeMark('White dot', 'white-dot', 1, 'kropki difference consecutive'),
    edgeMark('Black dot', 'black-dot', 2, 'kropki ratio'),
    edgeMark('X or V', 'xv', 10, 'xv'),
    onCells('Greater than', 'edge', 'greater-than', { aliases: 'inequality less' }),
    tool('Quadruple', 'corner', (cells) => ({ type: 'quadruple', digits: [1, 2], cells }), DIGITS),
  ],
  'On cells': [
    onCells('Odd', 'marks', 'odd'),
    onCells('Even', 'marks', 'even'),
    onCells('Minimum', 'marks', 'minimum'),
    onCells('Maximum', 'marks', 'maximum', { aliases: 'fortress' }),
    tool('Given candidates', 'area', (cells) => ({ type: 'given-candidates', digits: [1, 2], cells }), DIGITS),
    onCells('Column index', 'marks', 'column-index'),
    onCells('Row index', 'marks', 'row-index'),
    onCells('Box index', 'marks', 'box-index'),
  ],
  'Outside the grid': [
    tool('Little killer', 'diagonal', littleKiller, TOTAL),
    outside('Sandwich', 'sandwich'),
    outside('X-sum', 'x-sum'),
    outside('Skyscraper', 'skyscraper'),
  ],
  'Whole grid': [
    rule('Rising diagonal', { type: 'diagonal', diagonals: ['rising'] }, 'x positive'),
    rule('Falling diagonal', { type: 'diagonal', diagonals: ['falling'] }, 'x negative'),
    rule('Anti-knight', { type: 'anti-knight' }),
    rule('Anti-king', { type: 'anti-king' }),
    rule('Non-consecutive', { type: 'non-consecutive' }),
    rule('Windoku', { type: 'windoku' }, 'hyper'),
    rule('Disjoint groups', { type: 'disjoint-groups' }),
    rule('All white dots are given', { type: 'negative-white', values: [1], anyDot: true }, 'kropki negative'),
    rule('All black dots are given', { type: 'negative-black', values: [2], anyDot: true }, 'kropki negative'),
    rule('All X and V are given', { type: 'negative-xv', values: [5, 10] }, 'xv negative'),
    rule('No boxes', { type: 'boxes' }, 'latin square'),
  ],
  'Not checked': [
    tool('Other rule', 'text', () => ({ type: 'other-rule', text: '' })),
    tool('Drawn line', 'line', (cells, size) => ({
      type: 'drawn-line',
      points: cells.map((cell) => middleOf([cell], size)),
      colour: '#80c0ff',
      thickness: 0.15,
      decoration: true,
    })),
    drawnShape('Drawn circle', 'drawn-circle'),
    drawnShape('Drawn rectangle', 'drawn-rectangle'),
    tool('Drawn cage', 'area', (cells) => ({ type: 'drawn-cage', cells, decoration: true })),
    tool('Drawn text', 'text', ([cell], size) => ({
      type: 'drawn-text',
      centre: middleOf([cell], size),
      height: 0.5,
      text: 'A',
      decoration: true,
    })),
    rule('Fog', { type: 'fog', lights: [] }),
  ],
};

export const CLUE_TOOLS: readonly ClueTool[] = Object.values(TOOL_GROUPS).flat();

/** A clue of this tool, for its type, its rule and its picture. */
export const exampleOf = (tool: ClueTool, size: number): Constraint => tool.make([0, 1, 2], size, [size]);

export const typeOf = (tool: ClueTool): Constraint['type'] => exampleOf(tool, 4).type;
