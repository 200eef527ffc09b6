import type { Writer } from './writer';
import { nono, non } from './writers/non';
import { pencilMarks } from './writers/pencil-marks';
import { sadMan } from './writers/sadman';
import { simpleSudoku } from './writers/simple-sudoku';
import { line, sudoku } from './writers/sudoku';
import { webpbn } from './writers/webpbn';

/** Every text format that is written. Each takes only puzzles of its `kind`. */
export const WRITERS: readonly Writer[] = [line, sadMan, simpleSudoku, pencilMarks, sudoku, non, webpbn, nono];
