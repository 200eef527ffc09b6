import * as vscode from 'vscode';
import { groupBy } from '../../core/lists';
import { dayOf, type Day } from '../../core/today/days';
import { lastDayOf, streakOf } from '../../core/today/streak';
import { talliesOf } from '../../core/today/wins';
import { fromTodaySchema, type FromToday, type TodayState, type ToToday } from '../../protocol/today';
import { logFault } from '../platform/faults';
import { showPage } from '../platform/page';
import { SinglePanel } from '../platform/panel';
import { onDidChangeSettings, showsTimer } from '../platform/settings';
import { Queue } from '../platform/tasks';
import type { Services } from '../services';
import type { DayClock } from './clock';
import type { Dealer } from './dealer';

const TITLE = 'Today';

/** The Today page. */
export class TodayPanel {
  private readonly panel = new SinglePanel({
    viewType: 'gridwise.today',
    title: TITLE,
    connect: (panel) => this.connect(panel),
  });
  /** The day that the player chose. Without one, the page turns over at midnight. */
  private chosen?: Day;
  private readonly updates = new Queue();
  private isUpdateQueued = false;

  constructor(
    private readonly services: Services,
    private readonly dealer: Dealer,
    private readonly clock: DayClock,
    private readonly onOpen: () => void,
  ) {}

  show(day?: Day): Promise<void> {
    // Another window may have added wins, even if this one has kept the focus.
    this.services.history.refresh();
    this.choose(day);
    return this.panel.show();
  }

  dispose(): void {
    this.panel.dispose();
  }

  private connect(panel: vscode.WebviewPanel): vscode.Disposable {
    const { extensionUri, history, library } = this.services;
    this.onOpen();
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'gridwise.svg');
    const receive = (message: FromToday) => this.receive(message);
    return vscode.Disposable.from(
      showPage(panel.webview, { extensionUri, name: 'today', title: TITLE, schema: fromTodaySchema, receive }),
      ...[history, library, this.dealer.fifteen, this.clock].map(({ onDidChange }) => onDidChange(() => this.update())),
      onDidChangeSettings(() => this.update()),
    );
  }

  private receive(message: FromToday): unknown {
    switch (message.type) {
      case 'ready':
        this.update();
        break;
      case 'show':
        this.choose(message.day);
        break;
      case 'play':
        return this.dealer.play(message.day, message.slot).finally(() => this.update());
      case 'clear':
        return vscode.commands.executeCommand('gridwise.clearHistory');
    }
    return undefined;
  }

  private choose(day?: Day): void {
    this.chosen = day === dayOf(this.clock.now()) ? undefined : day;
    this.update();
  }

  /** Changes that come faster than the disk share an update. */
  private update(): void {
    if (this.isUpdateQueued) return;
    this.isUpdateQueued = true;
    const send = async () => {
      this.isUpdateQueued = false;
      const state = this.panel.current?.visible && (await this.state());
      if (state) void this.panel.current?.webview.postMessage({ type: 'state', state } satisfies ToToday);
    };
    this.updates.add(send).catch(logFault);
  }

  private async state(): Promise<TodayState> {
    const { history } = this.services;
    const now = this.clock.now();
    const wins = await history.wins();
    const [today, lastDay] = [dayOf(now), lastDayOf(wins, now)];
    const day = this.chosen !== undefined && this.chosen <= lastDay ? this.chosen : today;
    const solved = [...groupBy(wins, (win) => win.day)].flatMap(([each, own]) =>
      each ? [[each, own.length] as const] : [],
    );
    return {
      today,
      lastDay,
      day,
      cards: await this.dealer.cardsOf(day),
      solved: Object.fromEntries(solved),
      streak: streakOf(wins, now),
      tallies: [
        ...talliesOf(wins.filter(({ slot }) => slot !== 'fifteen')),
        ...(await this.dealer.fifteen.tallies(await history.clearedAt())),
      ],
      showsTimes: showsTimer(),
    };
  }
}
