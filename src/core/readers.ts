// Get these from `allReaders()`. An import of this file would make the host load them at activation.
import type { Reader } from './formats/reader';
import { NONOGRAM_READERS } from './nonogram/formats/readers';
import type { KindId } from './playables';
import { SUDOKU_READERS } from './sudoku/formats/readers';

const BY_ID: Record<KindId, readonly Reader[]> = { sudoku: SUDOKU_READERS, nonogram: NONOGRAM_READERS };

/** Among those that a text could be in, the earlier one wins. The first kind's come last, since they forgive the most. */
export const READERS: readonly Reader[] = Object.values(BY_ID).toReversed().flat();
