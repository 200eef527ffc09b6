// Rules that say where digits may not repeat.
import { chunks, range } from '../../lists';
import { counted, spaced } from '../../text/wording';
import { NO_REGION, pairsApart, ray, regionsOf, type Offset } from './layout';
import * as areas from './looks/areas';
import { gridRule, ON_CELLS, type ConstraintModule, type OnCells } from './module';
import { distinct } from './primitives';

const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** Numbers regions from 0 in the order of their first cells, as `regions` holds them. `none` labels a cell without one. */
export function numberedRegions<Label>(labels: readonly Label[], none?: Label): number[] {
  const order = [...new Set(labels)].filter((label) => label !== none);
  return labels.map((label) => (label === none ? NO_REGION : order.indexOf(label)));
}

/** The regions replace the boxes in the layout, and so become houses with the rows and columns. */
export const regions: ConstraintModule<{ readonly regionOf: readonly number[] }> = {
  example: 'AAAB ACBB CCDB CDDD',
  read(words) {
    const { size } = words;
    let labels = '';
    do {
      const row = words.next('a row of letters or digits, with "." for a cell in no region', /^[a-z\d.]+$/i);
      if (row.length !== size && row.length !== size * size) {
        words.refuseWord(`This row of the regions has ${counted(row.length, 'cell')}; the grid's rows have ${size}.`);
      }
      labels += row;
    } while (!words.isDone);
    if (labels.length !== size * size) {
      words.refuse(`The regions have ${counted(labels.length / size, 'row')}; the grid has ${size}.`);
    }
    const regionOf = numberedRegions(labels.split(''), '.');
    const large = regionsOf(regionOf).find((cells) => cells.length > size);
    if (large) words.refuse(`Region "${labels[large[0]]}" has ${large.length} cells; a region has at most ${size}.`);
    return { regionOf };
  },
  print: ({ regionOf }, size) =>
    chunks(regionOf, size)
      .map((row) => row.map((region) => (region === NO_REGION ? '.' : (LABELS.at(region) ?? '?'))).join(''))
      .join(' '),
  misfit: (_, layout) =>
    layout.cellsOfEach('regions').length + layout.cellsOfEach('boxes').length > 1
      ? 'A puzzle has only one line with "regions:" or "boxes: no". Use "extra-region:" for more regions.'
      : undefined,
  noun: () => 'jigsaw regions',
  look: areas.regions,
  rule: ({ regionOf }, size) =>
    spaced(
      'Regions with thick borders replace the boxes. Digits do not repeat in a region.',
      areas.hasSplitRegion(regionOf, size) && 'Parts with the same letter are one region.',
      areas.strayCells(regionOf, size).length > 0 && 'Striped cells are in no region.',
    ),
  cells: () => [],
  primitives: () => [],
};

export const noBoxes: ConstraintModule<object> = {
  ...gridRule('grid without boxes', 'There are no boxes.', areas.noBoxes, () => []),
  example: 'no',
  read: (words) => (words.choice(['yes', 'no']) === 'no' ? {} : undefined),
  print: () => 'no',
};

type Diagonal = 'rising' | 'falling';

const diagonalCells = (diagonal: Diagonal, size: number) =>
  diagonal === 'rising' ? ray(size - 1, [1, -1], size) : ray(0, [1, 1], size);

export const diagonal: ConstraintModule<{ readonly diagonals: readonly Diagonal[] }> = {
  example: 'rising falling',
  read(words) {
    if (words.take('no')) return undefined;
    const first = words.choice(['rising', 'falling']);
    return { diagonals: words.isDone ? [first] : [first, words.choice([first === 'rising' ? 'falling' : 'rising'])] };
  },
  print: ({ diagonals }) => diagonals.join(' '),
  noun: ({ diagonals }) => (diagonals.length > 1 ? 'diagonal rule' : `${diagonals[0]} diagonal`),
  place: () => '',
  rule: () => 'Digits do not repeat on a marked diagonal.',
  look: areas.diagonal,
  phrase: ({ diagonals }, cell, size) =>
    `${diagonals.filter((each) => diagonalCells(each, size).includes(cell)).join(' and ')} diagonal`,
  cells: ({ diagonals }, size) => [...new Set(diagonals.flatMap((each) => diagonalCells(each, size)))],
  primitives: ({ diagonals }, { size }) =>
    diagonals.map((each) => distinct(diagonalCells(each, size), size, { name: `the ${each} diagonal` })),
};

/** Squares as large as a box, one cell from the edges and from each other. */
function windows(size: number): number[][] {
  const side = Math.floor(Math.sqrt(size));
  const bands = range(side - 1).map((band) => range(side).map((offset) => 1 + band * (side + 1) + offset));
  return bands.flatMap((rows) => bands.map((columns) => rows.flatMap((row) => columns.map((at) => row * size + at))));
}

export const windoku: ConstraintModule<object> = {
  ...gridRule('windoku rule', 'Digits do not repeat in a shaded window.', areas.shadedWindows(windows), ({ size }) =>
    windows(size).map((cells, index) => distinct(cells, size, { name: `window ${index + 1}` })),
  ),
  misfit: (_, { size }) =>
    Number.isInteger(Math.sqrt(size)) ? undefined : 'Windoku needs a 4×4, 9×9 or 16×16 grid. Use "extra-region:" here.',
  place: () => '',
  phrase: (_, cell, size) => `window ${windows(size).findIndex((cells) => cells.includes(cell)) + 1}`,
  cells: (_, size) => windows(size).flat(),
};

export const extraRegion: ConstraintModule<OnCells> = {
  ...ON_CELLS,
  read: (words) => ({ cells: words.cells(1, words.size) }),
  noun: () => 'extra region',
  look: areas.extraRegion,
  rule: () => 'Digits do not repeat in a shaded region.',
  primitives: ({ cells }, { size }) => [distinct(cells, size)],
};

export const disjointGroups: ConstraintModule<object> = {
  ...gridRule(
    'disjoint groups rule',
    'Cells at the same position in their boxes have different digits.',
    areas.disjointGroups,
    (layout) =>
      range(layout.size).map((position) => {
        const cells = layout.regions.flatMap((region) => region.at(position) ?? []);
        return distinct(cells, layout.size, { name: `position ${position + 1} of the boxes` });
      }),
  ),
  misfit: (_, layout) => (layout.regions.length === 0 ? 'Disjoint groups need boxes or regions.' : undefined),
};

function chessRule(piece: string, moves: readonly Offset[]): ConstraintModule<object> {
  const look = areas.chessMove(piece, 1 + Math.max(...moves.flat()));
  return gridRule(`anti-${piece} rule`, `Cells a ${piece}'s move apart have different digits.`, look, ({ size }) =>
    pairsApart(moves, size).map((cells) => distinct(cells, size, { where: `a ${piece}'s move away` })),
  );
}

export const antiKnight = chessRule('knight', [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
]);

/** The king's other moves stay in a row or a column. */
export const antiKing = chessRule('king', [
  [1, -1],
  [1, 1],
]);
