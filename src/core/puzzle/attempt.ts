// One go at a puzzle, from its first move or its last restart: how long it took, and with what help.
import * as v from 'valibot';
import { first } from '../lists';
import { clockTime, counted } from '../text/wording';
import type { Action } from './actions';
import { DIFFICULTIES } from './generator';
import type { Grid } from './grid';
import type { Playable } from './kind';
import type { Outcome } from './report';

const count = v.pipe(v.number(), v.minValue(0));

/** A step that was shown or applied, and the first cell that it changes. */
export const hintedSchema = v.object({ technique: v.string(), name: v.string(), cell: count });
export type Hinted = v.InferOutput<typeof hintedSchema>;

const MOST_HINTED = 200;

export const withHinted = (hinted: readonly Hinted[] = [], step: Hinted): Hinted[] =>
  [...hinted, step].slice(0, MOST_HINTED);

export const attemptSchema = v.object({
  /** A digest of the puzzle's identity. */
  puzzle: v.string(),
  elapsed: count,
  /** Missing where they were not counted from the start. */
  hints: v.optional(count),
  /** Those of the hints that were single steps. */
  hinted: v.optional(v.array(hintedSchema)),
  sawSolution: v.optional(v.boolean()),
  /** The time is not that of the whole puzzle, seen for the first time. */
  headStart: v.optional(v.boolean()),
  /** Missing unless the last move was made in Gridwise. */
  finishedBy: v.optional(v.picklist(['player', 'steps', 'solve'])),
  /** When the last move was made, in milliseconds since 1970, and the puzzle's level if it was known by then. */
  finishedAt: v.optional(count),
  level: v.optional(v.picklist(DIFFICULTIES)),
  /** The board at "Try from here", as the text of a file. */
  bookmark: v.optional(v.string()),
  paused: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** Who makes a move. A hint that is applied on its own is still the player's move. */
export type Mover = NonNullable<Attempt['finishedBy']>;

export const newAttempt = (puzzle: string): Attempt => ({ puzzle, elapsed: 0, hints: 0 });

/** Whether the player would miss it. */
export const isBegun = ({ elapsed, hints, sawSolution }: Attempt): boolean =>
  elapsed > 0 || Boolean(hints) || sawSolution === true;

/** How many cells the player has decided. */
export const decidedCount = (kind: Playable, puzzle: Grid): number =>
  kind.openCells(kind.apply(puzzle, { type: 'restart' })).length - kind.openCells(puzzle).length;

export function withHints(attempt: Attempt, hints: number, step?: Hinted): Attempt {
  const hinted = step ? withHinted(attempt.hinted, step) : attempt.hinted;
  return { ...attempt, hints: attempt.hints === undefined ? undefined : attempt.hints + hints, hinted };
}

export const BOOKMARK_ACTIONS = ['set', 'keep', 'drop'] as const;
export type BookmarkAction = (typeof BOOKMARK_ACTIONS)[number];

interface BookmarkState {
  readonly readOnly: boolean;
  readonly editMode: boolean;
  readonly solved: boolean;
  readonly foreignFormat?: string;
  readonly attempt: Pick<Attempt, 'bookmark'>;
}

/** Why the action would do nothing, if it would. */
export function bookmarkRefusal(action: BookmarkAction, state: BookmarkState): string | undefined {
  if (state.readOnly) return 'This file is read-only.';
  if (state.editMode) return 'You are editing the puzzle. A bookmark is for playing it.';
  if (state.solved) return 'The puzzle is solved.';
  if (state.foreignFormat) return 'Make a move first. That converts this file, so that it can keep your moves.';
  const isSet = state.attempt.bookmark !== undefined;
  if (action === 'set') return isSet ? 'There is a bookmark already. Keep or drop its moves first.' : undefined;
  return isSet ? undefined : `There is nothing to ${action}. Press Y to try from here.`;
}

/** The board that "Try from here" goes back to. */
export function boardAtBookmark(kind: Playable, { bookmark }: Pick<Attempt, 'bookmark'>): Grid | undefined {
  const reading = bookmark === undefined ? undefined : first(kind.read(bookmark));
  return reading?.ok ? reading.file.puzzle : undefined;
}

interface HelpGiven {
  /** The steps and cells that were shown or applied. */
  readonly hints: number;
  readonly mover: Mover;
}

/** The help in what an action gave. Without an action, the outcome is that of applying an offer. */
export function helpIn({ moves, report, stepCount = moves.length }: Outcome, action?: Action): HelpGiven {
  switch (action?.type) {
    case 'solve':
      return { hints: 0, mover: 'solve' };
    case 'check':
    case 'fix':
    case 'wholePath':
      return { hints: 0, mover: 'player' };
    case 'tool':
      // One that draws nothing has only done the player's writing.
      return { hints: report.shapes ? 1 : 0, mover: 'steps' };
    default: {
      // An offer that reports a success was a fix of the puzzle itself.
      const isFix = !action && report.tone === 'success';
      const hints = isFix ? 0 : stepCount || ((report.offer ?? report.list) ? 1 : 0);
      return { hints, mover: hints > 1 ? 'steps' : 'player' };
    }
  }
}

/** The one step that an outcome shows or applies, if it has one. */
export function hintedIn({ report, step = report.offer }: Outcome): Hinted | undefined {
  if (!step) return undefined;
  const cell = [...step.place, ...step.eliminate].at(0)?.cell ?? step.clear?.at(0);
  return cell === undefined ? undefined : { technique: step.technique, name: step.name, cell };
}

/** What a solved board says. It claims only what is known. */
export function finishText(attempt: Omit<Attempt, 'puzzle'>, withTime: boolean): string {
  const { elapsed, hints, sawSolution, finishedBy } = attempt;
  if (finishedBy === undefined) return 'Every cell is right.';
  if (finishedBy === 'solve') return 'Solve finished this puzzle.';
  if (finishedBy === 'steps') return 'Gridwise finished this puzzle, step by step.';
  const finished = `You finished${withTime && elapsed >= 1000 ? ` in ${clockTime(elapsed)}` : ''}`;
  if (sawSolution) return `${finished}, after Solve had shown the solution.`;
  const help = hints === undefined ? '' : hints === 0 ? ' without a hint' : ` with ${counted(hints, 'hint')}`;
  return `Well done. ${finished}${help}.`;
}
