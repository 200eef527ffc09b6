import { syntaxError, type Problem } from '../puzzle/problem';
import type { Span } from '../text/lines';

const remark =
  (code: string) =>
  (span: Span, message: string): Problem => ({ ...syntaxError(span, message, code), severity: 'info' });

/** Says what a reader had to assume. */
export const assumption = remark('assumed');

/** Says what a reader could not keep, where the puzzle is still the one that was meant. */
export const leftOut = remark('left-out');
