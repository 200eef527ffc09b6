import { randomInt } from 'node:crypto';
import type { Level } from '../../core/puzzle/level';
import { seededRandom } from '../../core/random';
import { SIZE_LIST } from '../../core/sudoku/file/headers';
import { printSudoku } from '../../core/sudoku/file/print';
import { composeSudoku, type SudokuRequest } from '../../core/sudoku/generator';
import { SIZES, usualBox } from '../../core/sudoku/geometry';
import { timeLimit, type BatchOptions } from '../batch';
import { print, raiseStatus, type ExitStatus } from '../output';

interface GenerateOptions extends BatchOptions {
  readonly size?: number;
  readonly level?: Level;
  readonly technique?: string;
  readonly seed?: number;
  readonly count?: number;
}

/** Each puzzle of a run takes the next seed, with which it can also be made alone. */
export function generate(kind: string, options: GenerateOptions): void {
  const { size = 9, level, technique, seed = randomInt(1e9), count = 1 } = options;
  if (kind !== 'sudoku') {
    refuse(options, `Only a Sudoku can be generated, not a ${kind}.`, 2);
  } else if (!SIZES.includes(size)) {
    refuse(options, `The size ${size} is not supported. A Sudoku has ${SIZE_LIST} cells a side.`, 2);
  } else {
    printSudokus({ box: usualBox(size), level, technique }, seed, count, options);
  }
}

function printSudokus(request: SudokuRequest, firstSeed: number, count: number, options: BatchOptions): void {
  for (let index = 0; index < count; index++) {
    const seed = firstSeed + index;
    const result = composeSudoku(request, seededRandom(seed), timeLimit(options.timeout));
    if (result.status === 'impossible') {
      refuse(options, result.reason, 1);
      return;
    }
    if (result.status === 'out-of-time') {
      const cause = `Time ran out before a puzzle was found for seed ${seed}. Try another, or a longer --timeout.`;
      refuse(options, cause, 1, { index, seed });
      continue;
    }
    const { level, rating, hardest } = result.rating;
    const puzzle = printSudoku(result.puzzle);
    const position = request.technique === undefined ? undefined : printSudoku(result.position);
    print(options, { index, kind: 'sudoku', puzzle, position, seed, level, rating, hardest }, [
      `# Seed ${seed}: ${level}, rated ${rating.toFixed(1)}`,
      index < count - 1 ? puzzle : puzzle.trimEnd(),
    ]);
  }
}

function refuse(options: BatchOptions, cause: string, status: ExitStatus, fields: object = {}): void {
  process.stderr.write(`gridwise: ${cause}\n`);
  print(options, { error: cause, ...fields }, []);
  raiseStatus(status);
}
