import type { Reader } from '../reader';
import { nonogramArrays } from './arrays';
import { cwd, mk, nin } from './counted';
import { nonny, wrappedNon } from './dialects';
import { olsak } from './olsak';
import { pattern } from './pattern';
import { webpbn } from './webpbn';

/** Other programs' formats. A plain `.non` is read as Gridwise's own files are. */
export const NONOGRAM_READERS: readonly Reader[] = [
  webpbn,
  nonny,
  wrappedNon,
  nonogramArrays,
  pattern,
  olsak,
  nin,
  mk,
  cwd,
];
