import * as v from 'valibot';
import { shuffledBoard, square, type Board } from '../../core/fifteen/board';
import { boardSchema } from '../../core/fifteen/game';
import { seededRandom } from '../../core/random';
import type { Day } from '../../core/today/days';
import { seedOf } from '../../core/today/puzzles';
import { digest } from '../documents/play-record';
import { Queue } from '../platform/tasks';
import type { History } from '../today/history';
import type { DailyBoard, Round } from './round';

const slot = 'fifteen';
const textOf = ({ tiles }: Board) => JSON.stringify(tiles);

/** The shuffle of each day, and its place in the history. Other games are in Fifteen's own records alone. */
export class DailyShuffles {
  private readonly access = new Queue();

  constructor(private readonly history: History) {}

  async boardOf(day: Day): Promise<DailyBoard> {
    const begun = await this.dealOf(day);
    const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), boardSchema), begun?.text);
    const board = stored.success ? stored.output : shuffledBoard(square(4), seededRandom(seedOf(day, slot)));
    return { day, board, retried: begun !== undefined };
  }

  /** Call it at a round's first move, and at Solve's. After Solve, the day's shuffle earns nothing in a retry either. */
  async keep({ day, game }: Round): Promise<void> {
    if (!day) return;
    const text = textOf(game.start);
    await this.access.add(async () => {
      const sawSolution = game.solveMoves > 0 || (await this.dealOf(day))?.sawSolution;
      await this.history.begun.write({ day, slot, puzzle: digest(text) }, { text, sawSolution });
    });
  }

  async addWin({ day, game, retried }: Round): Promise<void> {
    const { start, elapsedMs, usedHint, solveMoves } = game;
    if (!day || solveMoves > 0 || (await this.access.add(() => this.dealOf(day)))?.sawSolution) return;
    await this.history.add({
      game: 'fifteen',
      day,
      slot,
      width: start.width,
      height: start.height,
      puzzle: digest(textOf(start)),
      elapsed: Math.round(elapsedMs),
      hints: Number(usedHint),
      headStart: retried,
    });
  }

  private async dealOf(day: Day) {
    return (await this.history.begun.of(day)).find((each) => each.slot === slot);
  }
}
