import type { Reader } from '../formats/reader';
import { READERS } from '../readers';

/**
 * The readers of every format. Call it no earlier than they are needed: for the host, `scripts/split-host.js` puts a
 * version in its place that loads them at the first call.
 */
export const allReaders = (): readonly Reader[] => READERS;
