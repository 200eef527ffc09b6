/**
 * The 4×4 board's additive pattern databases (Korf and Felner, "Disjoint pattern database heuristics", 2002). A
 * pattern's table gives, for each placing of its tiles, the fewest moves of those tiles that bring them home. No tile
 * is in two patterns, so the three entries add up to a lower bound.
 *
 * A placing's key is its tiles' cells, four bits each, the first tile lowest. That leaves unused keys, but a move
 * changes a key by one addition. An entry is four bits, and holds the placing's *detours*: half of what its moves
 * exceed its Manhattan distance by.
 */
export const PATTERNS = [
  [1, 5, 6, 9, 10, 13],
  [7, 8, 11, 12, 14, 15],
  [2, 3, 4],
] as const;

export type Pattern = readonly number[];

export const SIDE = 4;
export const CELLS = SIDE * SIDE;

/** Sets of cells are 16 bits, one for each. */
export const ALL_CELLS = 0xffff;

export const keyCount = (pattern: Pattern): number => CELLS ** pattern.length;

/** The tables lie end to end. This is how many entries come before the given pattern's. */
export const firstEntry = (pattern: number): number =>
  PATTERNS.slice(0, pattern).reduce((sum, earlier) => sum + keyCount(earlier), 0);

export const nibbleAt = (bytes: Uint8Array, index: number): number => (bytes[index >> 1] >> ((index & 1) << 2)) & 15;

/** The nibble must still be 0. */
export function setNibble(bytes: Uint8Array, index: number, value: number): void {
  bytes[index >> 1] |= value << ((index & 1) << 2);
}
