import { listed } from '../text/wording';
import { valuesOf, type ValueSet } from '../value-set';

const SYMBOLS = '123456789ABCDEFGHIJKLMNOP';

/** 1 to 9, then A to P. */
export const symbolOf = (digit: number): string => SYMBOLS[digit - 1];

/** The digit that one character stands for, in either case, or 0. */
export const digitOf = (symbol: string): number =>
  symbol.length === 1 ? SYMBOLS.indexOf(symbol.toUpperCase()) + 1 : 0;

export const symbolsOf = (digits: ValueSet): string[] => valuesOf(digits).map(symbolOf);

/** "2, 4 and 7". */
export const digitList = (digits: ValueSet, conjunction?: string): string => listed(symbolsOf(digits), conjunction);
