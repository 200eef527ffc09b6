// The player's notes: maybe marks on cells, and ticks on the numbers of clues. Logic never relies on them.
import * as v from 'valibot';
import { natural } from '../schemas';
import { clueAt, withNotes, type Nonogram } from './board';
import { MAX_SIDE } from './clue';

export type NoteMove =
  | { readonly type: 'maybe'; readonly cells: readonly number[]; readonly on: boolean }
  | { readonly type: 'tick'; readonly unit: number; readonly block: number; readonly on: boolean };

export const noteMoveSchemas = [
  v.object({ type: v.literal('maybe'), cells: v.array(natural), on: v.boolean() }),
  v.object({ type: v.literal('tick'), unit: natural, block: natural, on: v.boolean() }),
] as const;

/** A number of a clue, by its place in that clue. */
export interface ClueNumber {
  readonly unit: number;
  readonly block: number;
}

/** How `ticks` names a number. */
export const tickOf = ({ unit, block }: ClueNumber): number => unit * MAX_SIDE + block;

export const tickedNumber = (tick: number): ClueNumber => ({
  unit: Math.floor(tick / MAX_SIDE),
  block: tick % MAX_SIDE,
});

/** The 0 of an empty clue is a number too. */
export const numbersIn = (puzzle: Nonogram, unit: number): number => Math.max(1, clueAt(puzzle, unit).length);

export const hasNumber = (puzzle: Nonogram, { unit, block }: ClueNumber): boolean =>
  unit < puzzle.width + puzzle.height && block < numbersIn(puzzle, unit);

/** The move that ticks a number off, or takes its tick away. */
export const toggleTick = ({ ticks = [] }: Nonogram, number: ClueNumber): NoteMove => ({
  type: 'tick',
  ...number,
  on: !ticks.includes(tickOf(number)),
});

export function applyNote(puzzle: Nonogram, move: NoteMove): Nonogram {
  const { maybes, ticks } = puzzle;
  function switched(all: readonly number[] | undefined, items: readonly number[]): number[] {
    const set = new Set(all);
    for (const item of items) set[move.on ? 'add' : 'delete'](item);
    return [...set];
  }
  if (move.type === 'tick') {
    return hasNumber(puzzle, move) ? withNotes(puzzle, { maybes, ticks: switched(ticks, [tickOf(move)]) }) : puzzle;
  }
  const isOnBoard = move.cells.every((cell) => cell < puzzle.cells.length);
  return isOnBoard ? withNotes(puzzle, { maybes: switched(maybes, move.cells), ticks }) : puzzle;
}
