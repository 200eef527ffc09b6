// A program that saves a game keeps two grids, such as `initial` and `current`. They are one puzzle.
import type { Value } from '../../formats/data';
import type { Finding, Found } from '../../formats/reader';
import { entry } from '../board';
import { isFull, type FoundSudoku } from './found';

const START_NAME = /\b(?:init(?:ial)?|orig(?:inal)?|start(?:ing)?|givens?|clues|fixed)\b/;
const PROGRESS_NAME = /\b(?:current|progress|user|player|entries|state|saved|working)\b/;

export const namesStage = (name: string): boolean => START_NAME.test(name) || PROGRESS_NAME.test(name);

/** It has no objects within it, so it is cheap to read twice. */
const mayBeGrid = (member: Value) =>
  member.text.length >= 16 &&
  member.items().every((row) => row.name === '' && row.items().every(({ type }) => type !== 'list'));

interface SavedGame {
  /** The puzzle, with the player's digits as entries. */
  readonly found: Found;
  readonly members: readonly Value[];
}

/** The two members of an object that are one game, by their names and their digits. `read` gives a member's puzzles. */
export function savedGameAmong(members: readonly Value[], read: (member: Value) => Finding[]): SavedGame | undefined {
  if (!members.some(({ name }) => namesStage(name))) return undefined;
  const grids = members.filter(mayBeGrid).flatMap((member) => {
    const findings = read(member);
    const found = findings.length === 1 && findings[0].ok ? (findings[0] as FoundSudoku) : undefined;
    const stage = PROGRESS_NAME.test(member.name) ? 1 : 0;
    // A full grid may as well be the solution.
    return found && !isFull(found.puzzle) ? { member, found, stage: START_NAME.test(member.name) ? -1 : stage } : [];
  });
  if (grids.length !== 2) return undefined;
  const [start, later] = grids.sort((a, b) => a.stage - b.stage);
  const [givens, played] = [start.found.puzzle.cells, later.found.puzzle.cells];
  if (start.stage === later.stage || givens.length !== played.length) return undefined;
  // The later grid repeats all the givens, or else has only the player's digits.
  const repeatsAll = givens.every(({ digit }, cell) => digit === 0 || played[cell].digit === digit);
  const repeatsNone = givens.every(({ digit }, cell) => digit === 0 || played[cell].digit === 0);
  if (!repeatsAll && !repeatsNone) return undefined;
  const cells = givens.map((own, cell) =>
    own.digit === 0 && played[cell].digit > 0 ? entry(played[cell].digit) : own,
  );
  const puzzle = { ...start.found.puzzle, cells };
  return { found: { ...start.found, puzzle, layout: undefined }, members: [start.member, later.member] };
}
