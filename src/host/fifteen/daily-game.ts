import * as vscode from 'vscode';
import { modeTags } from '../../core/fifteen/record';
import { categoryKey, standingsOf } from '../../core/fifteen/standing';
import { groupBy } from '../../core/lists';
import type { Day } from '../../core/today/days';
import type { Tally } from '../../core/today/wins';
import type { Card } from '../../protocol/today';
import type { DailyGame } from '../today/dealer';
import type { DailyShuffles } from './daily-shuffles';
import { revealGame } from './places';
import type { Session } from './session';

/** Fifteen as the Today page sees it. */
export class DailyFifteen implements DailyGame {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private listener?: vscode.Disposable;

  constructor(
    private readonly days: DailyShuffles,
    private readonly open: () => Promise<Session>,
  ) {}

  async play(day: Day): Promise<void> {
    if (await (await this.session()).playDay(day)) await revealGame();
  }

  async cardOf(day: Day): Promise<Card> {
    const { state } = await this.session();
    const { board, retried } = await this.days.boardOf(day);
    const game = state.day === day ? state.game : undefined;
    const progress = game?.phase.state === 'over' ? 'finished' : retried || game?.moves ? 'begun' : 'new';
    return { slot: 'fifteen', progress, tiles: board.tiles };
  }

  async tallies(since: number): Promise<Tally[]> {
    const { records } = (await this.session()).scoreboard;
    const counted = records.filter(({ date, solveMoves }) => !solveMoves && Date.parse(date) > since);
    return [...groupBy(counted, categoryKey).values()].map((own) => {
      const [{ width, height }] = own;
      const [variant, best] = [modeTags(own[0]).join(', ') || undefined, standingsOf(own, []).at(0)?.best];
      return { game: 'fifteen', variant, width, height, solved: own.length, best };
    });
  }

  dispose(): void {
    this.listener?.dispose();
    this.changed.dispose();
  }

  private async session(): Promise<Session> {
    const session = await this.open();
    this.listener ??= this.watch(session);
    return session;
  }

  /** The session changes with every move, and the page shows none of those. */
  private watch(session: Session): vscode.Disposable {
    const shown = ({ state: { day, game }, scoreboard } = session) => [
      day,
      game.moves > 0,
      game.phase.state === 'over',
      scoreboard.records,
    ];
    let last = shown();
    return session.onDidChange(() => {
      const now = shown();
      if (now.some((fact, index) => fact !== last[index])) this.changed.fire();
      last = now;
    });
  }
}
