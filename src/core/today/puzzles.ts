// Which puzzles a day has. They follow from its date alone, so they are the same for everyone.
import type { Request } from '../puzzle/generator';
import { dayNumber, type Day } from './days';

/** Each day has a classic Sudoku of each. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export const SLOTS = [...LEVELS, 'variant', 'nonogram', 'fifteen'] as const;

/** One of a day's six puzzles. */
export type Slot = (typeof SLOTS)[number];

/** Those that are played in a file. */
export type FileSlot = Exclude<Slot, 'fifteen'>;

/** By the generator's ids, in turn, with the name that a board gives each. Alike ones are days apart. */
const VARIANTS = [
  { id: 'killer', name: 'Killer' },
  { id: 'diagonal', name: 'Diagonal' },
  { id: 'thermo', name: 'Thermo' },
  { id: 'jigsaw', name: 'Jigsaw' },
  { id: 'kropki', name: 'Kropki' },
  { id: 'windoku', name: 'Windoku' },
  { id: 'arrow', name: 'Arrow' },
  { id: 'anti-knight', name: 'Anti-knight' },
] as const;

export type Variant = (typeof VARIANTS)[number];

export const variantOf = (day: Day): Variant => VARIANTS.at(dayNumber(day) % VARIANTS.length) ?? VARIANTS[0];

export const variantNamed = (name: string | undefined): Variant | undefined =>
  VARIANTS.find((variant) => variant.name === name);

/** No two of the daily puzzles share one. */
export const seedOf = (day: Day, slot: Slot): number => dayNumber(day) * SLOTS.length + SLOTS.indexOf(slot);

export function sudokuRequest(day: Day, slot: Exclude<FileSlot, 'nonogram'>): Request {
  const size = { width: 9, height: 9 };
  return slot === 'variant' ? { ...size, level: 'medium', variant: variantOf(day).id } : { ...size, level: slot };
}

/** "Easy Sudoku", "Killer Sudoku", "Windoku". */
export function puzzleName(slot: Slot, { name }: Variant): string {
  const variant = name.endsWith('doku') ? name : `${name} Sudoku`;
  const names = { easy: 'Easy Sudoku', medium: 'Medium Sudoku', hard: 'Hard Sudoku', variant };
  return { ...names, nonogram: 'Nonogram', fifteen: 'Fifteen' }[slot];
}
