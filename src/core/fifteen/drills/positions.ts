// A drill's position is one that the method really comes to from a shuffle, at the start of the topic's part.
import { range } from '../../lists';
import { seededRandom, type Random } from '../../random';
import { afterMoves, cellOf, cellsApart, GAP, homeOf, shuffledBoard, solvedBoard, square, type Board } from '../board';
import type { Marks } from '../method/marks';
import { stageAt, type Stage } from '../method/method';
import { taskAt } from '../method/tasks';
import type { TopicId } from '../method/topics';
import { stagesTowards, tileFor, type MarkedBoard } from './aim';

const SHAPE = square(4);

/** What a topic asks for on a board: its aim is the end of the method's present part. */
export function aimOf(topic: TopicId, board: Board): Marks {
  const [task, stage] = [taskAt(board, 'last'), stageAt(board)];
  if (!task || !stage) throw new RangeError('The board is solved.');
  if (topic === 'moving-the-gap') {
    return { targets: [{ tile: stage.tile, cell: stage.way[stage.way.length - 2] }], locked: task.locked };
  }
  const tiles = task.kind === 'square' ? task.tiles : task.kind === 'place' ? [task.tile] : [task.first, task.second];
  return {
    targets: tiles.map((tile) => ({ tile, cell: homeOf(tile) })),
    // While the second of a pair follows, the first is locked in a cell that is not its own.
    locked: task.locked.filter((cell) => board.tiles[cell] === tileFor(cell)),
  };
}

/** The cells of a way that is worth asking for: the gap's own, three to get round the tile, and the tile's. */
const LEAST_WAY = 5;

/** With more moves than this, most of a pair's drill would be plain carrying. */
const MOST_MOVES = 26;

const isShort = (stages: readonly Stage[]) => stages.flatMap(({ moves }) => moves).length <= MOST_MOVES;

const isPlainPair = (stages: readonly Stage[]) => String(stages.map(({ kind }) => kind)) === 'corner,follow,turn';

/** Whether a board makes a drill, given the method's stages from there to the aim. */
const SUITS: Record<Exclude<TopicId, 'last-square'>, (board: Board, stages: readonly Stage[]) => boolean> = {
  'moving-the-gap': (board, [{ way, tile }]) =>
    way.length >= LEAST_WAY && cellsApart(board, cellOf(board, GAP), cellOf(board, tile)) <= 2,
  'tile-home': (board, [{ tile, target }]) => cellsApart(board, cellOf(board, tile), target) >= 2,
  'row-end': (_, stages) => isPlainPair(stages) && isShort(stages),
  'blocked-pair': () => true,
  'last-rows': (_, stages) => stages.length >= 3 && isShort(stages),
};

/** The boards on the method's way from a shuffle: after each stage, or else after each slide of a stage's tile. */
function* boardsOnTheWay(random: Random, byStage: boolean): Iterable<[Board, Stage]> {
  for (let board = shuffledBoard(SHAPE, random), stage; (stage = stageAt(board));) {
    yield [board, stage];
    board = afterMoves(board, byStage ? stage.moves : stage.moves.slice(0, stage.way.length - 1));
  }
}

/** The last square has twelve positions in a ring. These are the ones that lie three or more moves from the goal. */
function lastSquare(seed: number): Board {
  const distance = 3 + ((3 * (seed % 7)) % 7);
  const round = [15, 11, 12];
  return afterMoves(
    solvedBoard(SHAPE),
    range(distance).map((move) => round[move % round.length]),
  );
}

/** A position for a topic, marked with its aim. */
export function positionFor(topic: TopicId, seed: number): MarkedBoard {
  const marked = (board: Board) => ({ ...board, marks: aimOf(topic, board) });
  if (topic === 'last-square') return marked(lastSquare(seed));
  const random = seededRandom(seed);
  const isGap = topic === 'moving-the-gap';
  for (;;) {
    for (const [board, stage] of boardsOnTheWay(random, !isGap)) {
      // Some are passed over, or every drill would be about the first row.
      if (stage.topic !== (isGap ? 'tile-home' : topic) || random(3) > 0) continue;
      const position = marked(board);
      if (SUITS[topic](board, stagesTowards(board, position.marks))) return position;
    }
  }
}
