import type { Reader } from '../../formats/reader';
import { sudokuArrays, sudokuJsonLines, sudokuXml } from './arrays';
import { hodokuLibrary, simpleSudoku } from './hodoku';
import { sudokuLinks } from './links';
import { markupTable } from './markup';
import { openSudoku } from './opensudoku';
import { ownSudoku, ownVariants } from './own';
import { sudokuTable } from './records';
import { REFUSED_SUDOKU, regionMap } from './refused';
import { sdk } from './sdk';
import { sudokuOutline, sudokuWithSettings } from './settings';
import { sudokuText } from './text';
import { variantCodes } from './variants/reader';

/** Among those that a text could be in, the earlier one wins. The last takes what no reader of any kind claims. */
export const SUDOKU_READERS: readonly Reader[] = [
  ownVariants,
  sudokuWithSettings,
  variantCodes,
  ...REFUSED_SUDOKU,
  openSudoku,
  sudokuXml,
  hodokuLibrary,
  simpleSudoku,
  sdk,
  ownSudoku,
  sudokuOutline,
  markupTable,
  sudokuJsonLines,
  sudokuArrays,
  regionMap,
  sudokuTable,
  sudokuLinks,
  sudokuText,
];
