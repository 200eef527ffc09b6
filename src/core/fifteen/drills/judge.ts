// Any moves that reach the aim are right, so none is a fault. A move that makes it harder gets a warning, and stays.
import type { Answer, Judgement } from '../../learn/drill';
import { counted } from '../../text/wording';
import { afterMoves, cellOf, cellsApart, homeOf, type Board } from '../board';
import type { Marks } from '../method/marks';
import { taskAt } from '../method/tasks';
import { directionOfStep, SIDES } from '../method/wording';
import { answerOf, displaced, isReached, movesIn, stageTowards, tilesText, type FifteenDrill } from './aim';

export function judge({ board: start, answer: model }: FifteenDrill, answer: Answer): Judgement {
  const aim = start.marks;
  const moves = movesIn(answer, start);
  let board: Board = start;
  let trap: string | undefined;
  for (const tile of moves) {
    const before = board;
    board = afterMoves(board, [tile]);
    // A warning stays for as long as its cause does. The method's own moves pass through such boards, and get none.
    const isOwnIdea = trap !== undefined || stageTowards(before, aim)?.moves[0] !== tile;
    const now = trapAt(start, board, aim);
    trap = isOwnIdea && (trap !== undefined || now !== trapAt(start, before, aim)) ? now : undefined;
  }
  const rest = { shapes: [], kept: answerOf(moves) };
  if (isReached(board, aim)) return { verdict: 'right', text: comparison(moves.length, model.length), ...rest };
  const broken = displacement(board, aim);
  if (broken !== undefined) return { verdict: 'aside', heading: 'A placed tile has moved', text: broken, ...rest };
  if (trap !== undefined) return { verdict: 'aside', heading: 'That makes it harder', text: trap, ...rest };
  return { verdict: 'partial', heading: 'Keep going', text: `${counted(moves.length, 'move')} so far.`, ...rest };
}

function comparison(taken: number, method: number): string {
  const opening = `You took ${counted(taken, 'move')}`;
  if (taken === method) return `${opening}, just as the method does.`;
  return taken < method
    ? `${opening}, which is ${method - taken} fewer than the method takes.`
    : `${opening}. The method takes ${method}.`;
}

function displacement(board: Board, aim: Marks): string | undefined {
  const tiles = displaced(board, aim);
  if (tiles.length === 0) return undefined;
  const [was, it] = tiles.length === 1 ? ['was', 'it'] : ['were', 'them'];
  return `The gap has gone through ${tilesText(tiles)}, which ${was} home already. You now have to bring ${it} back too. The gap moves every tile on its way, so lead it round those with a lock.`;
}

/** Why a board is a step back, if it is one of the well-known ones. */
function trapAt(start: Board, board: Board, aim: Marks): string | undefined {
  if (aim.targets.length === 2) return pairTrap(board, aim);
  if (aim.targets.length > 2) return undefined;
  const [{ tile, cell }] = aim.targets;
  if (cellsApart(board, cellOf(board, tile), cell) <= cellsApart(start, cellOf(start, tile), cell)) return undefined;
  return `Tile ${tile} is now farther from the dashed ring. A gap that goes through a tile pushes it backwards, so lead the gap round it.`;
}

function pairTrap(board: Board, { targets: [{ tile: first }, { tile: second }] }: Marks): string | undefined {
  const task = taskAt(board, 'last');
  if (!task || !('first' in task) || task.first !== first || task.kind === 'turn') return undefined;
  const beside = SIDES[directionOfStep(task.line.outwards)];
  const advice =
    task.kind === 'clear'
      ? `First take ${second} two ${task.line.kind}s away.`
      : `Put ${first} in the corner, where ${second} belongs, and ${second} just ${beside} it.`;
  if (cellOf(board, first) === homeOf(first)) {
    return `Tile ${first} is home, but too soon. The corner is now a dead end, and ${second} cannot get in unless ${first} moves again. ${advice}`;
  }
  if (task.kind !== 'clear') return undefined;
  return `Now ${first} and ${second} block each other: ${second} cannot get ${beside} ${first} unless ${first} leaves the corner. ${advice}`;
}
