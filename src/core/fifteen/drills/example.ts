import type { Example, ExampleFrame } from '../../learn/drill';
import { counted } from '../../text/wording';
import { afterMoves, directionOf, square, type Board } from '../board';
import { marksOf, type Marks } from '../method/marks';
import type { Stage } from '../method/method';
import type { TopicId } from '../method/topics';
import { aimMarks, stageTowards, tilesText, type MarkedBoard } from './aim';
import { aimOf } from './positions';
import { questionFor } from './wording';

/** Each is solvable, and shows its topic in few moves. */
const BOARDS: Record<TopicId, readonly number[]> = {
  'moving-the-gap': [1, 7, 12, 4, 9, 14, 5, 11, 6, 2, 15, 3, 13, 0, 8, 10],
  'tile-home': [1, 7, 12, 4, 9, 0, 5, 11, 6, 14, 2, 3, 13, 15, 10, 8],
  'row-end': [1, 2, 12, 7, 9, 0, 5, 3, 6, 14, 4, 11, 13, 15, 8, 10],
  'blocked-pair': [1, 2, 4, 3, 9, 12, 0, 7, 6, 14, 5, 11, 13, 15, 10, 8],
  'last-rows': [1, 2, 3, 4, 5, 6, 7, 8, 11, 0, 13, 15, 14, 9, 12, 10],
  'last-square': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 11, 13, 14, 0, 12],
};

const frameOf = (text: string, board: Board, marks: Marks): ExampleFrame<MarkedBoard> => ({
  text,
  shapes: [],
  board: { ...board, marks },
});

/** The aim, and then a frame before each slide of the tile that is being brought. */
export function exampleOf(topic: TopicId): Example<MarkedBoard> {
  const start: Board = { ...square(4), tiles: BOARDS[topic] };
  const aim = aimOf(topic, start);
  const frames = [frameOf(questionFor(topic, start, aim), start, aim)];
  let [board, count] = [start, 0];
  for (let stage, last; (stage = stageTowards(board, aim)); last = stage) {
    if (stage.goal !== last?.goal && aim.targets.length > 1) {
      frames.push(frameOf(`${stage.goal} ${stage.reason}`, board, { ...marksOf(stage), way: undefined }));
    }
    const moves = stage.moves.slice(0, movesPerFrame(topic, stage));
    const text = moves.length === 1 ? slideText(board, moves[0], stage, last) : stage.instruction;
    frames.push(
      frameOf(text, board, stage.kind === 'square' ? { ...aim, way: stage.way.slice(0, 2) } : marksOf(stage)),
    );
    board = afterMoves(board, moves);
    count += moves.length;
  }
  const tiles = aim.targets.map(({ tile }) => tile);
  const subject = tiles.length === 1 ? `Tile ${tilesText(tiles)} is` : `Tiles ${tilesText(tiles)} are`;
  const text = `${subject} ${topic === 'moving-the-gap' ? 'there' : 'home'}, after ${counted(count, 'move')}.`;
  frames.push(frameOf(text, board, aimMarks(board, aim)));
  return { game: 'fifteen', technique: topic, board: { ...start, marks: aim }, frames };
}

/** Where the single moves are the lesson, each has a frame. */
const movesPerFrame = (topic: TopicId, { kind, way }: Stage): number =>
  topic === 'moving-the-gap' || kind === 'turn' || kind === 'square' ? 1 : way.length - 1;

/** The first of the moves that only lead the gap says what they are for. */
function slideText(board: Board, tile: number, { instruction }: Stage, last?: Stage): string {
  const slide = `${tile} ${directionOf(board, tile)}.`;
  if (instruction === `Slide ${slide}`) return instruction;
  return instruction === last?.instruction
    ? `To lead the gap on, slide ${slide}`
    : `${instruction} First slide ${slide}`;
}
