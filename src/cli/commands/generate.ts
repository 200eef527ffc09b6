import { randomInt } from 'node:crypto';
import { composeNonogram } from '../../core/nonogram/generator';
import { rarityOf, sizeFault, USUAL_SIDE, type Size } from '../../core/nonogram/generator/size';
import { playableNonogram } from '../../core/nonogram/playable';
import type { Composition } from '../../core/puzzle/composition';
import type { Level } from '../../core/puzzle/level';
import { SEED_COUNT, seededRandom, type Random } from '../../core/random';
import { SIZE_LIST } from '../../core/sudoku/file/headers';
import { printSudoku } from '../../core/sudoku/file/print';
import { composeSudoku } from '../../core/sudoku/generator';
import { SIZES, usualBox } from '../../core/sudoku/geometry';
import type { ShouldStop } from '../../core/time-limit';
import { timeLimit, type BatchOptions } from '../batch';
import { print, raiseStatus, STDERR, write, type ExitStatus } from '../output';

interface GenerateOptions extends BatchOptions {
  readonly size?: Size;
  readonly level?: Level;
  readonly technique?: string;
  readonly seed?: number;
  readonly count?: number;
}

interface Maker<Puzzle> {
  readonly kind: string;
  /** The lines that a file needs between two puzzles. */
  readonly separator?: readonly string[];
  /** What to do when time runs out. */
  readonly advice?: string;
  readonly textOf: (puzzle: Puzzle) => string;
  readonly compose: (random: Random, shouldStop: ShouldStop) => Composition<Puzzle>;
}

/** The kinds of puzzle that have a generator. */
export const GENERATED = ['sudoku', 'nonogram'] as const;

export function generate(kind: (typeof GENERATED)[number], options: GenerateOptions): void {
  const isSudoku = kind === 'sudoku';
  const side = isSudoku ? 9 : USUAL_SIDE;
  const { size = { width: side, height: side }, level, technique } = options;
  const fault = isSudoku ? sudokuSizeFault(size) : sizeFault(size);
  if (fault !== undefined) {
    refuse(options, fault, 2);
  } else if (isSudoku) {
    const request = { box: usualBox(size.width), level, technique };
    printPuzzles({ kind, textOf: printSudoku, compose: (...args) => composeSudoku(request, ...args) }, options);
  } else {
    const request = { ...size, level, technique };
    const textOf = playableNonogram.print.bind(playableNonogram);
    printPuzzles(
      {
        kind,
        textOf,
        separator: ['===='],
        advice: rarityOf(size, level),
        compose: (...args) => composeNonogram(request, ...args),
      },
      options,
    );
  }
}

function sudokuSizeFault({ width, height }: Size): string | undefined {
  if (width === height && SIZES.includes(width)) return undefined;
  const size = width === height ? width : `${width}×${height}`;
  return `The size ${size} is not supported. A Sudoku has ${SIZE_LIST} cells a side.`;
}

/** Each puzzle of a run takes the next seed, with which it can also be made alone. */
function printPuzzles<Puzzle>(maker: Maker<Puzzle>, options: GenerateOptions): void {
  const { kind, textOf, compose, separator = [], advice = 'Try another, or a longer --timeout.' } = maker;
  const { seed: firstSeed = randomInt(1e9), count = 1 } = options;
  let above: readonly string[] = [];
  for (let index = 0; index < count; index++) {
    const seed = (firstSeed + index) % SEED_COUNT;
    const result = compose(seededRandom(seed), timeLimit(options.timeout));
    if (result.status === 'impossible') {
      refuse(options, result.reason, 1);
      return;
    }
    if (result.status === 'out-of-time') {
      const cause = `Time ran out before a puzzle was found for seed ${seed}. ${advice}`;
      refuse(options, cause, 1, { index, seed });
      continue;
    }
    const { level, rating, hardest } = result.rating;
    const puzzle = textOf(result.puzzle);
    const position = options.technique === undefined ? undefined : textOf(result.position);
    print(options, { index, kind, puzzle, position, seed, level, rating, hardest }, [
      ...above,
      `# Seed ${seed}: ${level}${rating === undefined ? '' : `, rated ${rating.toFixed(1)}`}`,
      index < count - 1 ? puzzle : puzzle.trimEnd(),
    ]);
    above = separator;
  }
}

function refuse(options: BatchOptions, cause: string, status: ExitStatus, fields: object = {}): void {
  write(STDERR, `gridwise: ${cause}\n`);
  print(options, { error: cause, ...fields }, []);
  raiseStatus(status);
}
