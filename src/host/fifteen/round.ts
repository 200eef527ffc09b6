import * as v from 'valibot';
import { sameShape, shuffledBoard, type Board, type Shape } from '../../core/fifteen/board';
import { earnsRecord, newGame, storedGameSchema } from '../../core/fifteen/game';
import { BOARD_TYPES, sideSchema, type BoardType } from '../../core/fifteen/record';
import { isRace } from '../../core/fifteen/standing';
import type { Random } from '../../core/random';
import { daySchema, type Day } from '../../core/today/days';
import { COACHES, type Settings } from '../../protocol/fifteen';

const entries = {
  // Version 2 only adds to version 1.
  version: v.pipe(
    v.picklist([1, 2]),
    v.transform(() => 2),
  ),
  game: storedGameSchema,
  /** What the tiles show. */
  boardType: v.picklist(BOARD_TYPES),
  /** Some of it was played on numbers, whatever the tiles show now. */
  playedOnNumbers: v.optional(v.boolean()),
  /** The settings that it was dealt under. An entered board may have another shape. */
  size: sideSchema,
  rows: v.fallback(sideSchema, 0),
  entered: v.boolean(),
  retried: v.optional(v.boolean(), false),
  recorded: v.boolean(),
  /** It is the shuffle of this day. */
  day: v.optional(daySchema),
  /** The file that lists it as an unfinished race, while another game has its place. */
  unfinishedId: v.optional(v.pipe(v.string(), v.uuid())),
  /** The coach that the player chose for this game, and whether the method's steps are showing. */
  coach: v.optional(v.picklist(COACHES)),
  showsMethod: v.optional(v.boolean()),
  picture: v.string(),
};

/** A game, and what is kept with it across a reload. */
export const roundSchema = v.object({
  ...entries,
  /** The round that this one replaced, if there was something to lose. */
  previous: v.fallback(v.optional(v.object(entries)), undefined),
});
export type Round = v.InferOutput<typeof roundSchema>;

export interface DailyBoard {
  readonly day: Day;
  readonly board: Board;
  readonly retried: boolean;
}

const shapeOf = ({ size, rows }: Pick<Settings, 'size' | 'rows'>): Shape => ({
  width: size,
  height: rows || size,
});

/** On a shuffled board, unless one was typed in. */
export function newRound(settings: Settings, picture: string, random: Random, typed?: Board): Round {
  const { boardType, size, rows, moveMode, hardMode } = settings;
  const game = newGame(typed ?? shuffledBoard(shapeOf(settings), random), { moveMode, hardMode });
  const entered = typed !== undefined;
  return { version: 2, game, boardType, size, rows, entered, retried: false, recorded: false, picture };
}

/** The same board from its start. */
export function retriedRound({ game, picture, entered, day }: Round, settings: Settings, random: Random): Round {
  return { ...newRound(settings, picture, random, game.start), entered, retried: true, day };
}

/** A day's shuffle is a race like any other, the first time that it is played. */
export function dailyRound({ picture }: Round, settings: Settings, random: Random, daily: DailyBoard): Round {
  const { day, board, retried } = daily;
  return { ...newRound(settings, picture, random, board), entered: false, retried, day };
}

export function isUnfinishedRace({ game: { phase, usedHint }, entered, retried }: Round): boolean {
  return phase.state !== 'waiting' && phase.state !== 'over' && isRace({ usedHint, entered, retried });
}

/** A typed board, a game that has begun, or a win whose record is not saved. */
export function hasProgress({ game, entered, recorded }: Round): boolean {
  const { state } = game.phase;
  return state === 'waiting' ? entered : state !== 'over' || (earnsRecord(game) && !recorded);
}

/** `next`, with the way back. Shuffling again before a move, or after a day's shuffle, keeps the way back to the game before. */
export function replaced(round: Round, next: Round): Round {
  const { previous, ...own } = round;
  if (hasProgress(round)) return { ...next, previous: own };
  return { ...next, previous: round.game.phase.state === 'waiting' || round.day ? previous : undefined };
}

/** The previous round, if there is one. This one then becomes the previous, if it has something to lose. */
export const previousRound = ({ previous, ...own }: Round): Round | undefined => previous && replaced(own, previous);

/** After the record of this game was saved. It may have been replaced meanwhile. */
export function withRecordSaved(round: Round, game: Round['game']): Round {
  if (round.game === game) return { ...round, recorded: true };
  return round.previous?.game === game ? { ...round, previous: undefined } : round;
}

/** The game goes on with other faces on its tiles. */
export function withBoardType(round: Round, boardType: BoardType): Round {
  const { game } = round;
  const playedOnNumbers = game.moves > 0 && recordedType(round) === 'numbers';
  return { ...round, boardType, playedOnNumbers };
}

/** A record says "picture" only of a game that was one throughout. */
export const recordedType = (round: Round): BoardType => (round.playedOnNumbers ? 'numbers' : round.boardType);

export function fitsSettings(round: Round, settings: Settings): boolean {
  const { rules } = round.game;
  const sameRules = settings.moveMode === rules.moveMode && settings.hardMode === rules.hardMode;
  return sameRules && settings.boardType === round.boardType && sameShape(shapeOf(settings), shapeOf(round));
}

/**
 * Settings are shared by all windows, so a change never ends a round that has something to lose: it applies from the
 * next one. A board that has not been played yet stays where it can, and takes the new rules.
 */
export function underSettings(round: Round, settings: Settings, random: Random): Round {
  if (fitsSettings(round, settings)) return round;
  const { game } = round;
  const { boardType, moveMode, hardMode } = settings;
  if (game.phase.state === 'waiting' && (sameShape(shapeOf(settings), shapeOf(round)) || round.entered || round.day)) {
    return { ...round, boardType, game: { ...game, rules: { moveMode, hardMode } } };
  }
  return hasProgress(round) ? round : replaced(round, newRound(settings, round.picture, random));
}

/** After the player chose the size and the type of `settings` in this very view. Only another size ends a game. */
export function onChosenBoard(round: Round, settings: Settings, random: Random): Round {
  const { game, picture } = round;
  const { boardType, size, rows } = settings;
  const goesOn = game.phase.state !== 'over' && sameShape(game.board, shapeOf(settings));
  return goesOn
    ? { ...withBoardType(round, boardType), size, rows }
    : replaced(round, newRound(settings, picture, random));
}
