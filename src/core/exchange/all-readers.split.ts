import type { Reader } from '../formats/reader';

declare function require(path: '../readers'): typeof import('../readers');

/** The host's version of `all-readers.ts` on Node, where the readers are a file of their own. */
export const allReaders = (): readonly Reader[] => require('../readers').READERS;
