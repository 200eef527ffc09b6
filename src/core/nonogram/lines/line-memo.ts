import type { BitLineSolver, PackedClue } from './line-bits';

/** In words: 8 MB. */
const MOST_ROOM = 1 << 21;

/**
 * The line solver's latest answers. Probing meets each line in the same few states again and again.
 *
 * An entry is a tag, a line's strings, and the solved strings. The tag is the unit plus 1, negated if nothing fits.
 */
export class LineMemo {
  readonly entries: Int32Array;
  private readonly shift: number;

  /** `span` is the number of words in a line's strings. */
  constructor(
    private readonly solver: BitLineSolver,
    private readonly span: number,
    wanted: number,
  ) {
    const size = 2 * span + 1;
    this.shift = Math.clz32(Math.max(2, Math.min(wanted, MOST_ROOM / size))) + 1;
    this.entries = new Int32Array(size << (32 - this.shift));
  }

  /** Where in `entries` the solved strings stand, until the next call; or -1 if no arrangement fits. */
  solve(unit: number, clue: PackedClue, bits: Int32Array, base: number): number {
    const { entries, span, solver } = this;
    let hash = Math.imul(unit + 1, 0x85ebca6b);
    for (let word = 0; word < span; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ bits[base + word], 0x9e3779b1);
    const entry = (hash >>> this.shift) * (2 * span + 1);
    let isKnown = Math.abs(entries[entry]) === unit + 1;
    for (let word = 0; isKnown && word < span; word++) isKnown = entries[entry + 1 + word] === bits[base + word];
    if (!isKnown) {
      entries[entry] = solver.solve(clue, bits, base) ? unit + 1 : -unit - 1;
      for (let word = 0; word < span; word++) {
        entries[entry + 1 + word] = bits[base + word];
        entries[entry + 1 + span + word] = solver.possible[word];
      }
    }
    return entries[entry] > 0 ? entry + 1 + span : -1;
  }

  /** Whether the strings that `solve` just pointed to say more than those it was given. */
  narrows(solved: number): boolean {
    const { entries, span } = this;
    for (let word = solved; word < solved + span; word++) if (entries[word] !== entries[word - span]) return true;
    return false;
  }
}
