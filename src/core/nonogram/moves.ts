import * as v from 'valibot';
import type { CommonMove } from '../puzzle/step';
import { apply, paintSchema, type Nonogram, type PaintMove } from './board';
import { applyDrawing, drawingMoveSchemas, type DrawingMove } from './drawing/moves';

export type NonogramMove = PaintMove | DrawingMove;

export const moveSchema: v.GenericSchema<unknown, NonogramMove> = v.variant('type', [
  paintSchema,
  ...drawingMoveSchemas,
]);

export function applyMove(puzzle: Nonogram, move: NonogramMove | CommonMove): Nonogram {
  const isPlay = move.type === 'paint' || move.type === 'change' || move.type === 'restart';
  return isPlay ? apply(puzzle, move) : applyDrawing(puzzle, move);
}
