// The rules of a level: its fills are judged as they are made, except for those that are only being tried.
import * as v from 'valibot';
import { hintedSchema, withHinted, type Hinted } from '../puzzle/attempt';
import type { CommonMove } from '../puzzle/step';
import type { Solution } from '../puzzle/verdict';
import { natural } from '../schemas';
import { has, isSingle, only, type ValueSet } from '../value-set';
import {
  CROSSED,
  isSolved,
  undecided,
  untouchedCells,
  withNotes,
  type Nonogram,
  type Notes,
  type PaintMove,
} from './board';
import { BACKGROUND } from './clue';
import { applyMove } from './moves';
import { fills, type Mark, type PlayMove } from './strokes';

export const HEARTS = 3;

/** A puzzle whose answer is known, so that each cell can be judged as it is played. */
export type GameLevel = Nonogram & { readonly goal: Solution };

export const isGameLevel = (puzzle: Nonogram): puzzle is GameLevel => puzzle.goal !== undefined;

export interface Rules {
  readonly hearts: boolean;
}

/** What a player has been shown on the way to a win. Starting again does not make it unseen. */
export interface Help {
  readonly hints: number;
  /** Those of the hints that were single steps. */
  readonly hinted?: Hinted[];
  readonly sawSolution: boolean;
  /** Missing in a game that began before mistakes and time were counted. */
  readonly mistakes?: number;
  /** The board was emptied on the way, so the time is not that of the whole level. */
  readonly restarted?: boolean;
}

const NO_HELP: Help = { hints: 0, sawSolution: false, mistakes: 0 };

/** All that the player has written on a level. */
export interface Marks extends Notes {
  readonly cells: readonly ValueSet[];
}

/** What Undo brings back. */
export interface Snapshot extends Marks {
  /** The cells that were filled by mistake. Each shows its right value, and keeps it. */
  readonly misses: readonly number[];
  /** The board at "Try from here". What differs from it is not judged until it is kept. */
  readonly bookmark?: Marks;
}

export interface Game extends Snapshot {
  /** A game that is over takes no more moves. After `lost`, the level starts again with `restartGame`. */
  readonly status: 'playing' | 'won' | 'lost';
  readonly hearts: number;
  /** Missing where it is not known, as in a game that was stored without it. */
  readonly help?: Help;
  /** In milliseconds, since the board was last empty. */
  readonly elapsed?: number;
}

const numbers = v.pipe(v.array(natural), v.readonly());

export const helpSchema = v.object({
  hints: natural,
  hinted: v.optional(v.array(hintedSchema)),
  sawSolution: v.boolean(),
  mistakes: v.optional(natural),
  restarted: v.optional(v.boolean()),
});

const marksSchema = v.object({ cells: numbers, maybes: v.optional(numbers), ticks: v.optional(numbers) });

export const gameSchema = v.object({
  status: v.picklist(['playing', 'won', 'lost']),
  ...marksSchema.entries,
  misses: numbers,
  bookmark: v.optional(marksSchema),
  hearts: v.pipe(natural, v.maxValue(HEARTS)),
  help: v.optional(helpSchema),
  elapsed: v.optional(natural),
});

export const boardOf = (level: GameLevel, marks: Marks): Nonogram => withNotes({ ...level, cells: marks.cells }, marks);

const marksOf = ({ cells, maybes, ticks }: Marks): Marks => ({ cells, maybes, ticks });

export const snapshotOf = (game: Snapshot): Snapshot => ({
  ...marksOf(game),
  misses: game.misses,
  bookmark: game.bookmark,
});

function withStatus(level: GameLevel, game: Omit<Game, 'status'>): Game {
  if (game.hearts === 0) return { ...game, status: 'lost' };
  return isSolved(boardOf(level, game))
    ? { ...game, bookmark: undefined, status: 'won' }
    : { ...game, status: 'playing' };
}

export const startGame = (level: GameLevel): Game =>
  withStatus(level, { cells: untouchedCells(level), misses: [], hearts: HEARTS, help: NO_HELP });

/** An empty board. Only after a win is the help counted from the start. */
export function restartGame(level: GameLevel, { status, help, cells }: Game): Game {
  if (status === 'won') return startGame(level);
  const hasMarks = cells.some((values) => values !== undecided(level));
  return { ...startGame(level), help: help && hasMarks ? { ...help, restarted: true } : help };
}

/** A saved game, unless it was lost or the level's picture has changed since: then a new one. */
export function resumeGame(level: GameLevel, game: Game): Game {
  const { cells, misses, hearts, help, bookmark = game } = game;
  const { goal } = level;
  const isBoard = (all: readonly ValueSet[]) =>
    all.length === goal.length && all.every((values) => values > 0 && values <= undecided(level));
  const fits =
    isBoard(cells) &&
    isBoard(bookmark.cells) &&
    bookmark.cells.every((values, cell) => values === CROSSED || has(values, goal[cell])) &&
    misses.every((cell) => cells[cell] === only(goal[cell]));
  return hearts > 0 && fits ? withStatus(level, game) : { ...startGame(level), help };
}

export const markedCount = (level: GameLevel, { cells, maybes = [] }: Game): number =>
  cells.filter((values, cell) => values !== undecided(level) || maybes.includes(cell)).length;

/** Whether it is being played, and starting again would lose something. */
export const isInProgress = (level: GameLevel, game: Game): boolean =>
  game.status === 'playing' && (markedCount(level, game) > 0 || Boolean(game.ticks?.length));

export function withHelp(game: Game, kind: 'hint' | 'solution', step?: Hinted): Game {
  const { help } = game;
  if (!help) return game;
  if (kind === 'solution') return { ...game, help: { ...help, sawSolution: true } };
  const noted = step ? { hinted: withHinted(help.hinted, step) } : {};
  return { ...game, help: { ...help, hints: help.hints + 1, ...noted } };
}

const moved = (level: GameLevel, marks: Marks, move: PlayMove | CommonMove): Marks =>
  marksOf(applyMove(boardOf(level, marks), move));

/** Applies a move without judging it, as for a hint. */
export const applyToGame = (level: GameLevel, game: Game, move: PlayMove | CommonMove): Game =>
  game.status === 'playing' ? withStatus(level, { ...game, ...moved(level, game, move) }) : game;

/** Whether the game has told the player what a cell is: it was filled rightly, or by mistake. */
export function isJudged({ cells, misses, bookmark }: Snapshot, cell: number): boolean {
  const values = (bookmark?.cells ?? cells)[cell];
  return misses.includes(cell) || (isSingle(values) && values !== CROSSED);
}

/** Whether a stroke with this mark passes over a cell. A cross guards its cell against a fill that would be judged. */
export function isFixed(level: GameLevel, game: Game, cell: number, mark: Mark): boolean {
  const isGuarded = !game.bookmark && mark !== 'maybe' && (game.cells[cell] & mark) === 0;
  return cell >= level.goal.length || isJudged(game, cell) || isGuarded;
}

/** A fill ends at its first wrong cell. */
export function playMove(level: GameLevel, game: Game, move: PlayMove, rules: Rules): Game {
  if (move.type !== 'paint') return applyToGame(level, game, move);
  const cells = move.cells.filter((cell) => !isFixed(level, game, cell, move.values));
  const isJudging = fills(move) && !game.bookmark;
  const wrong = isJudging ? cells.findIndex((cell) => !has(move.values, level.goal[cell])) : -1;
  const played = applyToGame(level, game, { ...move, cells: wrong < 0 ? cells : cells.slice(0, wrong) });
  return wrong < 0 || played.status !== 'playing' ? played : withMiss(level, played, cells[wrong], rules);
}

/** Shows what a wrongly filled cell is. That costs a heart if `rules.hearts` is on. */
function withMiss(level: GameLevel, game: Game, cell: number, rules: Rules): Game {
  const { help, bookmark } = game;
  const correction: PaintMove = { type: 'paint', cells: [cell], values: only(level.goal[cell]) };
  const penalty = {
    misses: [...game.misses, cell],
    hearts: game.hearts - (rules.hearts ? 1 : 0),
    help: help?.mistakes === undefined ? help : { ...help, mistakes: help.mistakes + 1 },
    bookmark: bookmark && moved(level, bookmark, correction),
  };
  return applyToGame(level, { ...game, ...penalty }, correction);
}

export const setBookmark = (game: Game): Game => ({ ...game, bookmark: marksOf(game) });

export const dropBranch = (game: Game): Game => ({ ...game, ...marksOf(game.bookmark ?? game), bookmark: undefined });

/** Judges the fills since the bookmark. The first wrong one is a mistake, and the branch then stays open. */
export function keepBranch(level: GameLevel, game: Game, rules: Rules): Game {
  const wrong = game.cells.findIndex((values, cell) => values !== CROSSED && !has(values, level.goal[cell]));
  return wrong < 0 ? { ...game, bookmark: undefined } : withMiss(level, game, wrong, rules);
}

/** Goes to another point of the game's history. With hearts, the cells that have been judged stay as they are. */
export function restored(level: GameLevel, game: Game, snapshot: Snapshot, rules: Rules): Game {
  if (!rules.hearts) return { ...game, ...snapshotOf(snapshot) };
  const firm = game.bookmark ?? game;
  function withJudged(marks: Marks): Marks {
    const cells = marks.cells.map((values, cell) => (isJudged(game, cell) ? firm.cells[cell] : values));
    return marksOf(boardOf(level, { ...marks, cells }));
  }
  return withStatus(level, {
    ...game,
    ...withJudged(snapshot),
    bookmark: snapshot.bookmark && withJudged(snapshot.bookmark),
  });
}

/** The finished board, without crosses. */
export const wonGame = (level: GameLevel): Game => ({
  status: 'won',
  cells: level.goal.map((value) => (value === BACKGROUND ? undecided(level) : only(value))),
  misses: [],
  hearts: HEARTS,
});
