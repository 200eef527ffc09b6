// A drill's position, and its text in the bank.
import type { CellValue } from '../../puzzle/grid';
import { only, valuesOf } from '../../value-set';
import { candidatesOf, EMPTY, entry, given, sudokuOf, type Cell, type Sudoku } from '../board';
import { isConstraintType, printConstraint, readConstraint, type Constraint } from '../constraints';

/** Every position is a 9×9. */
export const SIZE = 9;
const BOX = { rows: 3, columns: 3 };

export interface DrillPosition {
  /** It has centre marks in every empty cell, or in none. */
  readonly board: Sudoku;
  /** A candidate that the technique places or removes. It tells which use the question is about. */
  readonly target: CellValue;
}

/** A line of the bank for one position, with the puzzle that it comes from. */
export interface BankEntry {
  readonly technique: string;
  /** The name of the puzzle's maker in scripts/drill-bank/sources.ts, and the seed that it got. */
  readonly source: string;
  readonly seed: number;
  /** As lines of a file, with ";" between them. */
  readonly clues: string;
  /**
   * A character for each cell: 1 to 9 for a given, A to I for an entry, and "." for an empty one. After that come
   * letters, a for 1 to i for 9, for the candidates that earlier steps removed, and in one cell "!" and the target.
   */
  readonly cells: string;
  /** The clearest position of its technique, which its lesson shows. */
  readonly isExample?: boolean;
}

const ENTRIES = 'ABCDEFGHI';
const CANDIDATES = 'abcdefghi';

/** A line "= source seed clues" starts a puzzle, and each line "technique cells [example]" after it is a position. */
export function readBank(text: string): BankEntry[] {
  let puzzle = { source: '', seed: 0, clues: '' };
  return text.split('\n').flatMap((line) => {
    const [first, second, third, ...clues] = line.split(' ');
    if (first === '=') puzzle = { source: second, seed: Number(third), clues: clues.join(' ') };
    return first === '=' || first === ''
      ? []
      : { ...puzzle, technique: first, cells: second, isExample: third === 'example' };
  });
}

export function printPosition({ board, target }: DrillPosition): Pick<BankEntry, 'clues' | 'cells'> {
  const fitting = candidatesOf({ ...board, cells: board.cells.map((cell) => (cell.digit === 0 ? EMPTY : cell)) });
  const cells = board.cells.map(({ digit, given, candidates = ~0 }, cell) => {
    if (digit !== 0) return given ? String(digit) : ENTRIES[digit - 1];
    const removed = valuesOf(fitting[cell] & ~candidates).map((value) => CANDIDATES[value - 1]);
    return `.${removed.join('')}${cell === target.cell ? `!${CANDIDATES[target.value - 1]}` : ''}`;
  });
  const clues = board.constraints?.map((clue) => printConstraint(clue, SIZE)) ?? [];
  return { clues: clues.join(';'), cells: cells.join('') };
}

export function readPosition(
  { clues, cells }: Pick<BankEntry, 'clues' | 'cells'>,
  hasCandidates: boolean,
): DrillPosition {
  const tokens = [...cells.matchAll(/([\dA-I.])([a-i]*)(!.)?/g)];
  const digitOf = (letter: string) => CANDIDATES.indexOf(letter) + 1;
  const cellOf = (symbol: string): Cell =>
    ENTRIES.includes(symbol) ? entry(ENTRIES.indexOf(symbol) + 1) : given(Number(symbol) || 0);
  const plain: Sudoku = {
    ...sudokuOf(
      BOX,
      tokens.map(([, symbol]) => cellOf(symbol)),
    ),
    ...(clues !== '' && { constraints: clues.split(';').map(readClue) }),
  };
  const marked = candidatesOf(plain).map((fitting, cell): Cell => {
    const candidates = tokens[cell][2].split('').reduce((left, letter) => left & ~only(digitOf(letter)), fitting);
    return fitting === 0 ? plain.cells[cell] : { ...EMPTY, candidates };
  });
  const cell = tokens.findIndex(([token]) => token.includes('!'));
  const target = { cell, value: digitOf(tokens[cell][3][1]) };
  return { board: hasCandidates ? { ...plain, cells: marked } : plain, target };
}

function readClue(line: string): Constraint {
  const [key, value] = line.split(': ');
  const reading = isConstraintType(key) && readConstraint(key, { key, value, start: 0, end: line.length }, SIZE);
  if (reading && reading.ok && reading.constraint) return reading.constraint;
  throw new SyntaxError(`The bank of drills has a clue that cannot be read: ${line}`);
}
