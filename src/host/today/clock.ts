import * as vscode from 'vscode';
import { dayOf, momentOf, type Day, type Moment } from '../../core/today/days';

/** One timer for midnight would not do: it stands still while the machine sleeps, and knows nothing of time zones. */
const INTERVAL_MS = 5000;

/** The player's date. Once it has been asked for, it tells when it changes. */
export class DayClock {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private day?: Day;
  private timer?: ReturnType<typeof setInterval>;

  now(): Moment {
    const now = momentOf(new Date());
    const before = this.day;
    this.day = dayOf(now);
    this.timer ??= setInterval(() => this.now(), INTERVAL_MS);
    if (before !== undefined && before !== this.day) this.changed.fire();
    return now;
  }

  dispose(): void {
    clearInterval(this.timer);
    this.changed.dispose();
  }
}
