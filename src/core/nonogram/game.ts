import * as v from 'valibot';
import type { Solution } from '../puzzle/verdict';
import { only, type ValueSet } from '../value-set';
import { CROSSED, undecided, type Nonogram } from './board';
import { BACKGROUND } from './clue';

export const HEARTS = 3;

/** A puzzle whose answer is known, so that each cell can be judged as it is played. */
export type Level = Nonogram & { readonly goal: Solution };

export const isLevel = (puzzle: Nonogram): puzzle is Level => puzzle.goal !== undefined;

/** A `note` is the player's own cross, which can be taken back. A `miss` is the X that a mistake leaves. */
const MARKS = ['open', 'filled', 'note', 'miss'] as const;
type Mark = (typeof MARKS)[number];

export interface Game {
  /** A game that is over takes no more strokes. After `lost`, the level starts again with `startGame`. */
  readonly status: 'playing' | 'won' | 'lost';
  readonly marks: readonly Mark[];
  readonly hearts: number;
  /** The wrong cell that ended the latest stroke, if one did. */
  readonly missed?: number;
}

export interface Stroke {
  readonly tool: 'fill' | 'cross' | 'erase';
  /** In the order in which they were touched. */
  readonly cells: readonly number[];
}

const cellSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  status: v.picklist(['playing', 'won', 'lost']),
  marks: v.array(v.picklist(MARKS)),
  hearts: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(HEARTS)),
  missed: v.optional(cellSchema),
});

export function startGame(level: Level): Game {
  const marks = level.goal.map((): Mark => 'open');
  return { status: statusOf(level, marks, HEARTS), marks, hearts: HEARTS };
}

/** A saved game, unless it was lost or the level's picture has changed since: then a new one. */
export function resumeGame(level: Level, { marks, hearts }: Game): Game {
  const fits = (mark: Mark, cell: number) => mark !== (level.goal[cell] === BACKGROUND ? 'filled' : 'miss');
  const canGoOn = hearts > 0 && marks.length === level.goal.length && marks.every(fits);
  return canGoOn ? { status: statusOf(level, marks, hearts), marks, hearts } : startGame(level);
}

/** With `rules.hearts` off, a wrong cell still gets its X and ends the stroke, but costs nothing. */
export function playStroke(level: Level, game: Game, stroke: Stroke, rules: { readonly hearts: boolean }): Game {
  if (game.status !== 'playing') return game;
  const marks = [...game.marks];
  let toFind = cellsToFind(level, marks);
  for (const cell of stroke.cells) {
    if (marks[cell] !== (stroke.tool === 'erase' ? 'note' : 'open')) continue;
    if (stroke.tool !== 'fill') {
      marks[cell] = stroke.tool === 'cross' ? 'note' : 'open';
    } else if (level.goal[cell] === BACKGROUND) {
      marks[cell] = 'miss';
      const hearts = game.hearts - (rules.hearts ? 1 : 0);
      return { status: statusOf(level, marks, hearts), marks, hearts, missed: cell };
    } else {
      marks[cell] = 'filled';
      if (--toFind === 0) break;
    }
  }
  return { status: statusOf(level, marks, game.hearts), marks, hearts: game.hearts };
}

/** The game as the cells of a board, with notes and misses both crossed out. */
export function cellsOfGame(level: Level, { marks }: Game): ValueSet[] {
  return marks.map((mark, cell) => {
    if (mark === 'filled') return only(level.goal[cell]);
    return mark === 'open' ? undecided(level) : CROSSED;
  });
}

const cellsToFind = ({ goal }: Level, marks: readonly Mark[]): number =>
  goal.filter((value, cell) => value !== BACKGROUND && marks[cell] !== 'filled').length;

function statusOf(level: Level, marks: readonly Mark[], hearts: number): Game['status'] {
  if (hearts === 0) return 'lost';
  return cellsToFind(level, marks) === 0 ? 'won' : 'playing';
}
