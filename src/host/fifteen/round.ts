import * as v from 'valibot';
import { shuffledBoard, SIZES, type Board } from '../../core/fifteen/board';
import { newGame } from '../../core/fifteen/game';
import { BOARD_TYPES } from '../../core/fifteen/record';
import { storedGameSchema } from '../../core/fifteen/stored-game';
import type { Random } from '../../core/random';
import type { Settings } from '../../protocol/fifteen';

/** A game, and what is kept with it across a reload. */
export const roundSchema = v.object({
  version: v.literal(1),
  game: storedGameSchema,
  /** The settings that it was dealt under. An entered board may have another size. */
  boardType: v.picklist(BOARD_TYPES),
  size: v.picklist(SIZES),
  entered: v.boolean(),
  recorded: v.boolean(),
  picture: v.string(),
});
export type Round = v.InferOutput<typeof roundSchema>;

/** On a shuffled board, unless one was typed in. */
export function newRound(settings: Settings, picture: string, random: Random, typed?: Board): Round {
  const { boardType, size, moveMode, hardMode } = settings;
  const game = newGame(typed ?? shuffledBoard(size, random), { moveMode, hardMode });
  return { version: 1, game, boardType, size, entered: typed !== undefined, recorded: false, picture };
}

/**
 * The very same round, unless the board or the rules have changed. Then a board that has not been played yet stays,
 * and any other is shuffled, since its player has had practice.
 */
export function underSettings(round: Round, settings: Settings, random: Random): Round {
  const { game } = round;
  const { boardType, size, moveMode, hardMode } = settings;
  const sameRules = moveMode === game.rules.moveMode && hardMode === game.rules.hardMode;
  if (sameRules && boardType === round.boardType && size === round.size) return round;
  if (game.phase.state !== 'waiting' || size !== round.size) return newRound(settings, round.picture, random);
  return { ...round, boardType, game: { ...game, rules: { moveMode, hardMode } } };
}
