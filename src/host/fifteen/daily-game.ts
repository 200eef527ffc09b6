import type * as vscode from 'vscode';
import { modeTags } from '../../core/fifteen/record';
import { categoryKey, standingsOf } from '../../core/fifteen/standing';
import { groupBy } from '../../core/lists';
import type { Day } from '../../core/today/days';
import type { Tally } from '../../core/today/wins';
import type { Card } from '../../protocol/today';
import type { DailyShuffles } from './daily-shuffles';
import { revealGame } from './places';
import type { Session } from './session';

/** Fifteen as the Today page sees it. */
export class DailyFifteen {
  constructor(
    private readonly days: DailyShuffles,
    private readonly session: Session,
  ) {}

  async play(day: Day): Promise<void> {
    if (await this.session.playDay(day)) await revealGame();
  }

  async cardOf(day: Day): Promise<Card> {
    const { state } = this.session;
    const { board, retried } = await this.days.boardOf(day);
    const game = state.day === day ? state.game : undefined;
    const progress = game?.phase.state === 'over' ? 'finished' : retried || game?.moves ? 'begun' : 'new';
    return { slot: 'fifteen', progress, tiles: board.tiles };
  }

  tallies(since: number): Tally[] {
    const { records } = this.session.scoreboard;
    const counted = records.filter(({ date, solveMoves }) => !solveMoves && Date.parse(date) > since);
    return [...groupBy(counted, categoryKey).values()].map((own) => {
      const [{ width, height }] = own;
      const [variant, best] = [modeTags(own[0]).join(', ') || undefined, standingsOf(own, []).at(0)?.best];
      return { game: 'fifteen', variant, width, height, solved: own.length, best };
    });
  }

  /** The session changes with every move, and the page shows none of those. */
  onDidChange(listener: () => void): vscode.Disposable {
    const { session } = this;
    const shown = ({ state: { day, game }, scoreboard } = session) => [
      day,
      game.moves > 0,
      game.phase.state === 'over',
      scoreboard.records,
    ];
    let last = shown();
    return session.onDidChange(() => {
      const now = shown();
      if (now.some((fact, index) => fact !== last[index])) listener();
      last = now;
    });
  }
}
