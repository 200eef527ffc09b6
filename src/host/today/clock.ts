import * as vscode from 'vscode';
import { dayOf, momentOf, untilMidnight, type Day, type Moment } from '../../core/today/days';

/** A timer stands still while the machine sleeps, and knows nothing of a clock that is set. */
const LONGEST_WAIT_MS = 30_000;

/** The player's date. Once it has been asked for, it tells when it changes. */
export class DayClock {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private day?: Day;
  private timer?: ReturnType<typeof setTimeout>;

  now(): Moment {
    const now = momentOf(new Date());
    const before = this.day;
    this.day = dayOf(now);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.now(), Math.min(untilMidnight(now), LONGEST_WAIT_MS));
    if (before !== undefined && before !== this.day) this.changed.fire();
    return now;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.changed.dispose();
  }
}
