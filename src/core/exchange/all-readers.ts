import type { Reader } from '../formats/reader';
import { READERS } from '../readers';

/**
 * The readers of every format. Call it no earlier than they are needed, since `all-readers.split.ts` loads them at the
 * first call. A bundle that is one file has this version, because there a lazy module costs more than it saves.
 */
export const allReaders = (): readonly Reader[] => READERS;
