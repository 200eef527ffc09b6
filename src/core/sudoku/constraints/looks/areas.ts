// How cages, regions and other sets of cells are drawn.
import { range } from '../../../lists';
import { middleOf, towards, type Drawn, type Point, type Style } from '../../../puzzle/shapes';
import { loopsAround } from '../../../puzzle/traces';
import { cellFrom, CORNERS, NO_REGION, regionsOf, SIDES } from '../layout';
import { forbidding, INK, letterOf, middles, onOneCell, SHADE, tintOf, type Look, type Sample } from './look';
import { INSETS, LABEL_BOTTOM, type Scene } from './scene';

type Cells = readonly number[];

/** The parts that hang together by these steps. Each starts with its first cell in reading order. */
function partsOf(cells: Cells, size: number, steps = SIDES): number[][] {
  const left = new Set(cells.toSorted((a, b) => a - b));
  const parts: number[][] = [];
  for (const start of left) {
    left.delete(start);
    const part = [start];
    for (const cell of part) {
      for (const step of steps) {
        const next = cellFrom(cell, step, size);
        if (next !== undefined && left.delete(next)) part.push(next);
      }
    }
    parts.push(part);
  }
  return parts;
}

export const islandsOf = (cells: Cells, size: number): number[][] => partsOf(cells, size, [...SIDES, ...CORNERS]);

/** Short lines that join the parts which only meet at a corner. */
function bridges(cells: Cells, size: number, inset: number, { colour }: Style): Drawn[] {
  const parts = partsOf(cells, size);
  const partOf = new Map(parts.flatMap((part, index) => part.map((cell) => [cell, index])));
  return cells.flatMap((cell) =>
    CORNERS.slice(0, 2).flatMap((step): Drawn[] => {
      const other = cellFrom(cell, step, size) ?? cell;
      if ((partOf.get(other) ?? partOf.get(cell)) === partOf.get(cell)) return [];
      const corner = middleOf([cell, other], size);
      const points = middles([cell, other], size).map((middle) => towards(corner, middle, inset * Math.SQRT2));
      return [{ type: 'line', points, colour, thickness: 0.04, layer: 'above' }];
    }),
  );
}

/** Where outlines overlap, each shares its colour with its text. Their texts stand in the same order, outermost first. */
const NESTED_INKS = [undefined, '#1565d8', '#b85c00'];

/** An outline inside the cells, which leaves a gap for the text in its corner. Islands share a small letter. */
export function labelledOutline(cells: Cells, text: string, scene: Scene, style: Style, isNamed = false): Drawn[] {
  const { size } = scene;
  const inset = scene.inset(cells);
  const islands = islandsOf(cells, size);
  const letter = islands.length > 1 && !isNamed ? letterOf(scene.turn('islands')).toLowerCase() : '';
  const ink = NESTED_INKS[INSETS.indexOf(inset)];
  const { fill, ...pen } = { ...style, colour: ink ?? style.colour };
  const shapes = islands.flatMap((island, index): Drawn[] => {
    const words = (index === 0 || isNamed ? text : '') + letter;
    if (!words) return [{ type: 'outline', cells: island, inset, ...pen }];
    const label = scene.label(island[0], words, { colour: ink });
    const [[[x, y], ...corners], ...others] = loopsAround(island, size, inset);
    const points: Point[] = [[Math.min(label.right, corners[0][0]), y], ...corners, [x, Math.floor(y) + LABEL_BOTTOM]];
    const loops = others.map((points): Drawn => ({ type: 'line', points, closed: true, ...pen }));
    return [{ type: 'line', points, ...pen }, ...loops, label.shape];
  });
  return [...(fill ? [shading(cells, fill)] : []), ...shapes, ...bridges(cells, size, inset, pen)];
}

export function shading(cells: Cells, fill: string, inset = 0): Drawn {
  return { type: 'outline', cells, fill, inset, layer: 'area' };
}

export const DASHED = { colour: '#505050', thickness: 0.022, dashes: [0.08, 0.055] };
const DOTTED = { colour: '#555', thickness: 0.035, dashes: [0, 0.085] };
const SOLID = { colour: '#666', thickness: 0.022 };

export const cage: Look<{ cells: Cells; total?: number }> = {
  variant: 'Killer',
  shapes: ({ cells, total }, scene) => labelledOutline(cells, `${total ?? ''}`, scene, DASHED),
  sample: () => ({ columns: 2, clue: { cells: [0, 1], total: 7 } }),
};

export const plainSum: Look<{ cells: Cells; total: number; weights?: readonly number[] }> = {
  variant: 'Sums',
  shapes({ cells, total, weights }, scene) {
    // A cell that is listed twice counts twice.
    const weightOf = new Map<number, number>();
    cells.forEach((cell, index) => weightOf.set(cell, (weightOf.get(cell) ?? 0) + (weights?.[index] ?? 1)));
    return [
      ...labelledOutline([...weightOf.keys()], `Σ${total}`, scene, DOTTED),
      ...[...weightOf].flatMap(([cell, weight]) => (weight === 1 ? [] : scene.label(cell, `×${weight}`).shape)),
    ];
  },
  sample: ({ weights }) => ({ columns: 2, clue: { cells: [0, 1], total: 6, weights: weights && [1, 2] } }),
};

/** The sets of one clue share a tint and a letter. A set in several places has a number too. */
function matching(variant: string, style: Style, name: (letter: string) => string): Look<{ sets: readonly Cells[] }> {
  return {
    variant,
    shapes({ sets }, scene) {
      const turn = scene.turn('tint');
      const isScattered = sets.some((cells) => islandsOf(cells, scene.size).length > 1);
      const textOf = (index: number) => name(`${letterOf(turn)}${isScattered ? index + 1 : ''}`);
      return sets.flatMap((cells, index) =>
        labelledOutline(cells, textOf(index), scene, { ...style, fill: tintOf(turn) }, true),
      );
    },
    sample: () => ({ columns: 2, clue: { sets: [[0], [1]] } }),
  };
}

export const clone = matching('Clones', SOLID, (letter) => letter);
export const sameDigits = matching('Matching areas', SOLID, (letter) => `{${letter}}`);
export const equalSums = matching('Equal sums', DOTTED, (letter) => `Σ${letter}`);

const lettered = (parts: readonly Cells[], turn: number, scene: Scene) =>
  parts.map(([first]) => scene.label(first, letterOf(turn), { colour: '#444' }).shape);

const shadedSample = (): Sample<object> => ({ columns: 2, shapes: [shading([0, 1], SHADE)] });

export const extraRegion: Look<{ cells: Cells }> = {
  variant: 'Extra regions',
  shapes({ cells }, scene) {
    const all = scene.cluesOf('extra-region');
    const parts = partsOf(cells, scene.size);
    if (all.length <= 1) return [shading(cells, SHADE)];
    const turn = scene.turn('tint');
    // It is translucent and has a border, so that regions which touch or overlap can be told apart.
    const area: Drawn = { ...shading(cells, `${tintOf(turn)}b8`, 0.045), colour: '#aaa', thickness: 0.015 };
    return [area, ...(parts.length > 1 ? lettered(parts, turn, scene) : [])];
  },
  sample: () => ({ columns: 2, clue: { cells: [0, 1] } }),
};

export const shadedWindows = (windows: (size: number) => Cells[]): Look<object> => ({
  variant: 'Windoku',
  shapes: (_, { size }) => windows(size).map((cells) => shading(cells, SHADE)),
  sample: shadedSample,
});

/** Each patch has the first letter of its name. */
export const indexer = (name: string, colour: string): Look<{ cells: Cells }> => ({
  variant: 'Indexing',
  shapes: ({ cells }, scene) => [
    { ...shading(cells, `${colour}38`, 0.03), colour, thickness: 0.02 },
    ...partsOf(cells, scene.size).map(([first]) => scene.label(first, name[0].toUpperCase(), { colour: '#444' }).shape),
  ],
  sample: onOneCell,
});

/** Cells in no region that borders close in, so that they would pass for one. */
export function strayCells(regionOf: Cells, size: number): number[] {
  const loose = range(size * size).filter((cell) => regionOf[cell] === NO_REGION);
  return partsOf(loose, size).flatMap((part) => (part.length <= size ? part : []));
}

export const hasSplitRegion = (regionOf: Cells, size: number): boolean =>
  regionsOf(regionOf).some((cells) => partsOf(cells, size).length > 1);

function hatching(cell: number, size: number): Drawn[] {
  const [x, y] = middleOf([cell], size).map((at) => at - 0.5);
  return [0.25, 0.75, 1.25, 1.75].map((reach) => {
    const [near, far] = [Math.max(0, reach - 1), Math.min(1, reach)];
    const points: Point[] = [
      [x + near, y + far],
      [x + far, y + near],
    ];
    return { type: 'line', points, colour: '#ccc', thickness: 0.02, layer: 'area' };
  });
}

const border = (...points: Point[]): Drawn => ({ type: 'line', points, colour: INK, thickness: 0.1 });

/** The borders themselves are lines of the grid. */
export const regions: Look<{ regionOf: Cells }> = {
  variant: 'Jigsaw',
  shapes: ({ regionOf }, scene) => [
    ...strayCells(regionOf, scene.size).flatMap((cell) => hatching(cell, scene.size)),
    ...regionsOf(regionOf).flatMap((cells) => {
      const parts = partsOf(cells, scene.size);
      if (parts.length === 1) return [];
      const turn = scene.turn('tint');
      return [shading(cells, tintOf(turn)), ...lettered(parts, turn, scene)];
    }),
  ],
  sample: () => ({ columns: 3, rows: 2, shapes: [border([1, 2], [1, 1], [2, 1], [2, 0])] }),
};

export const noBoxes: Look<object> = { variant: 'No boxes', sample: () => ({ columns: 3, rows: 2 }) };

export const disjointGroups: Look<object> = {
  variant: 'Disjoint groups',
  sample() {
    const { shapes = [] } = forbidding(1, 1, 3);
    return { columns: 4, rows: 2, shapes: [...shapes, border([2, 0], [2, 2])] };
  },
};

export const chessMove = (piece: string, columns: number): Look<object> => ({
  variant: `Anti-${piece}`,
  sample: () => forbidding(1, 1, columns, 2),
});

function diagonalLine(way: string, size: number): Drawn {
  const [left, right] = way === 'rising' ? [size, 0] : [0, size];
  const points: Point[] = [
    [0, left],
    [size, right],
  ];
  // It runs through digits and marks, and a player's are blue too.
  return { type: 'line', points, colour: '#3a8fb899', thickness: 0.035, layer: 'line' };
}

export const diagonal: Look<{ diagonals: readonly ('rising' | 'falling')[] }> = {
  variant: 'Diagonal',
  shapes: ({ diagonals }, { size }) => diagonals.map((way) => diagonalLine(way, size)),
  sample: ({ diagonals }) => ({ columns: 2, rows: 2, shapes: diagonals.map((way) => diagonalLine(way, 2)) }),
};
