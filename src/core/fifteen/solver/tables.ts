import { range } from '../../lists';
import { buildPattern } from './build-pattern';
import { ALL_CELLS, CELLS, firstEntry, nibbleAt, PATTERNS, setNibble, type Pattern } from './patterns';
import { buildRoutes, TURN_SLOTS } from './routes';

/** What the search for a shortest 4×4 solution consults: 17 MB, laid out as patterns.ts and routes.ts say. */
export interface Tables {
  readonly patterns: Uint8Array;
  readonly routes: Uint16Array;
}

/** The gzipped file that the build writes to dist. */
export const TABLES_FILE = 'fifteen-tables.bin.gz';

/**
 * The file is these parts' bytes end to end. They take seconds to make, so the build runs them side by side.
 * @public scripts/fifteen-tables.js reads it from a bundle, where no import shows.
 */
export const TABLE_PARTS: readonly (() => Uint8Array)[] = [
  ...PATTERNS.map((pattern) => () => packed(pattern, buildPattern(pattern))),
  () => new Uint8Array(buildRoutes().buffer),
];

const placingCount = (pattern: Pattern): number =>
  range(pattern.length).reduce((product, placed) => product * (CELLS - placed), 1);

/** Visits, in rising order, the keys that give each of `tiles` tiles a cell of its own. */
function eachPlacing(tiles: number, visit: (key: number) => void, key = 0, free = ALL_CELLS): void {
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const longer = (key << 4) | (31 - Math.clz32(bit));
    if (tiles === 1) visit(longer);
    else eachPlacing(tiles - 1, visit, longer, free ^ bit);
  }
}

/** Leaving out the unused keys more than halves the gzipped file. */
function packed(pattern: Pattern, table: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(placingCount(pattern) / 2);
  let written = 0;
  eachPlacing(pattern.length, (key) => setNibble(bytes, written++, nibbleAt(table, key)));
  return bytes;
}

/** Takes the inflated file, whose checksum gzip has tested. */
export function readTables(bytes: Uint8Array): Tables {
  const routeBytes = bytes.length - PATTERNS.reduce((sum, pattern) => sum + placingCount(pattern) / 2, 0);
  if (routeBytes <= 0 || routeBytes % (TURN_SLOTS * Uint16Array.BYTES_PER_ELEMENT) !== 0) {
    throw new Error(`${TABLES_FILE} is damaged: ${bytes.length} bytes do not make its tables. Reinstall Gridwise.`);
  }

  const patterns = new Uint8Array(firstEntry(PATTERNS.length) / 2);
  let read = 0;
  PATTERNS.forEach((pattern, index) => {
    const first = firstEntry(index);
    eachPlacing(pattern.length, (key) => setNibble(patterns, first + key, nibbleAt(bytes, read++)));
  });
  return { patterns, routes: new Uint16Array(Uint8Array.from(bytes.subarray(-routeBytes)).buffer) };
}
