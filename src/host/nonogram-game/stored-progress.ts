// A level's progress as its file holds it. Version 0.1.0 reads these files too, and passes over the fields that it lacks.
import * as v from 'valibot';
import { BLACK_AND_WHITE, CROSSED, undecided } from '../../core/nonogram/board';
import { FILLED } from '../../core/nonogram/clue';
import { gameSchema, helpSchema, type Game, type GameLevel } from '../../core/nonogram/game';
import type { Progress } from '../../core/nonogram/progress';
import { natural } from '../../core/schemas';
import { only } from '../../core/value-set';

/** How a file names the cells of a level in black and white. A `note` is the player's own cross. */
const MARKS = { open: undecided({ colours: BLACK_AND_WHITE }), filled: only(FILLED), note: CROSSED, miss: CROSSED };
const MARK_NAMES = ['open', 'filled', 'note', 'miss'] as const;

/** `marks` is the board that has been judged. During "Try from here", `branch` is the one that the player sees. */
const plainGameSchema = v.object({
  ...v.omit(gameSchema, ['cells', 'misses', 'bookmark']).entries,
  marks: v.array(v.picklist(MARK_NAMES)),
  branch: gameSchema.entries.bookmark,
});
type PlainGame = v.InferOutput<typeof plainGameSchema>;

export const progressSchema = v.object({
  version: v.literal(1),
  solved: v.boolean(),
  wonWith: v.optional(helpSchema),
  wonIn: v.optional(natural),
  bestTime: v.optional(natural),
  flawless: v.optional(v.boolean()),
  /** A game in colour is stored as it is. */
  game: v.optional(v.union([plainGameSchema, gameSchema])),
  playedAt: v.optional(v.number()),
  /** The level has had another picture, and the game is not of that one. */
  redrawn: v.optional(v.boolean()),
});
export type StoredProgress = v.InferOutput<typeof progressSchema>;

function fromPlain({ marks, branch, ...rest }: PlainGame): Game {
  const cells = marks.map((mark) => MARKS[mark]);
  const game = { ...rest, cells, misses: [...marks.keys()].filter((cell) => marks[cell] === 'miss') };
  if (!branch) return game;
  const { maybes, ticks } = branch;
  return { ...game, cells: branch.cells, maybes, ticks, bookmark: { cells, maybes: rest.maybes, ticks: rest.ticks } };
}

function toPlain({ cells, maybes, ticks, misses, bookmark, ...rest }: Game): PlainGame {
  const shown = { cells, maybes, ticks };
  const { cells: judged, ...notes } = bookmark ?? shown;
  const marks = judged.map((values, cell) =>
    misses.includes(cell) ? 'miss' : (MARK_NAMES.find((mark) => MARKS[mark] === values) ?? 'open'),
  );
  return { ...rest, ...notes, marks, branch: bookmark && shown };
}

export const fromStored = ({ game, ...rest }: StoredProgress): Progress => ({
  ...rest,
  game: game && ('marks' in game ? fromPlain(game) : game),
});

export const toStored = ({ colours }: GameLevel, { game, ...rest }: Progress): StoredProgress => ({
  version: 1,
  ...rest,
  game: game && (colours.length === 1 ? toPlain(game) : game),
});
