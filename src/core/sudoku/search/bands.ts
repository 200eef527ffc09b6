import { range } from '../../lists';

/**
 * A band is three rows of a 9×9 grid. A set of its cells is one word, with bit 9 × row + column for each. Where a row
 * crosses a box is a triad. Constants are in octal, so each figure is a triad and three figures are a row.
 */
export type Band = number;

export const WHOLE_BAND: Band = 0o777_777_777;
const FIRST_COLUMN: Band = 0o001_001_001;
const LAST_COLUMN: Band = 0o400_400_400;

/** The six ways to match three rows with three boxes. */
const MATCHINGS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** For each set of triads, with bit 3 × box + row for each: the cells of the matchings that lie within it. */
const MATCHED = Int32Array.from(range(512), (triads) =>
  MATCHINGS.filter((boxes) => boxes.every((box, row) => (triads >> (3 * box + row)) & 1))
    .flatMap((boxes) => boxes.map((box, row) => 7 << (9 * row + 3 * box)))
    .reduce((cells, triad) => cells | triad, 0),
);

/**
 * A digit takes one triad in each row and each box. This keeps those of its places that can be part of such a
 * matching, which covers pointing and claiming along rows. None are left if there is no matching.
 */
export function matchRows(places: Band): Band {
  const triads = (places | (places >> 1) | (places >> 2)) & 0o111_111_111;
  return places & MATCHED[(triads | (triads >> 8) | (triads >> 16)) & 0o777];
}

/** The columns that these cells touch, as nine bits. */
export const columnsOf = (cells: Band): number => (cells | (cells >> 9) | (cells >> 18)) & 0o777;

/** Each column moves one place along within its box, and the last becomes the first. */
const turned = (columns: number) => ((columns << 1) & 0o666) | ((columns >> 2) & 0o111);

/**
 * The same matching down each stack of boxes: given a digit's columns in two bands, the cells of the third whose column
 * leaves those two bands a different column each.
 */
export function matchColumns(one: number, other: number): Band {
  return Math.imul(turned((one & turned(other)) | (other & turned(one))), FIRST_COLUMN);
}

/** The cells that are alone in their row. No row may be empty, or the subtraction would borrow from the next. */
export function aloneInRow(cells: Band): Band {
  const others = cells & (cells - FIRST_COLUMN);
  const crowded = (((others & 0o377_377_377) + 0o377_377_377) | others) & LAST_COLUMN;
  return cells & ~((crowded << 1) - (crowded >> 8));
}

/** How many cells there are, by adding up within triads and then across them. */
export function countOf(cells: Band): number {
  const triads = cells - ((cells >> 1) & 0o333_333_333) - ((cells >> 2) & 0o111_111_111);
  const sixes = (triads + (triads >> 3)) & 0o707_070_707;
  return (Math.imul(sixes, 0o101_010_101) >> 24) & 0o77;
}
