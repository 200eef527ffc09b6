import { sentence, type ProofFrame } from '../../puzzle/step';
import { counted } from '../../text/wording';
import { cellOf, type Board } from '../board';
import type { Marks } from '../method/marks';
import type { Stage } from '../method/method';
import type { TopicId } from '../method/topics';
import { directionOfStep } from '../method/wording';
import { tileFor, tilesText } from './aim';

/** "Bring 3 and 4 home, and keep 1 and 2 in place." */
export function questionFor(topic: TopicId, board: Board, { targets, locked }: Marks): string {
  const [{ tile, cell }] = targets;
  const task =
    topic === 'moving-the-gap'
      ? `Move ${tile} one cell ${directionOfStep(cell - cellOf(board, tile))}`
      : `Bring ${tilesText(targets.map((target) => target.tile))} home`;
  if (locked.length === 0) return `${task}.`;
  const kept = locked.map(tileFor).sort((a, b) => a - b);
  const isRange = kept.length > 3 && kept.length === kept[kept.length - 1];
  const names = isRange ? `1 to ${kept.length}` : kept.length > 3 ? 'the tiles with a lock' : tilesText(kept);
  return `${task}, and keep ${names} in place.`;
}

/** The plan, the gap's way, and the next move. The board draws the last two for whatever position it has come to. */
export function helpFor(summary: string, stages: readonly Stage[]): ProofFrame[] {
  const moves = stages.flatMap((stage) => stage.moves);
  const [{ kind, reason }] = stages;
  const plan = kind === 'place' ? summary : kind === 'square' ? reason : stages.map(({ goal }) => goal).join(' ');
  return [
    sentence(plan),
    sentence('Lead the gap along the line, which starts at the dot. The next goal is under the board.'),
    sentence(`Follow the arrow. From the drill's start, the method takes ${counted(moves.length, 'move')}.`),
  ];
}
