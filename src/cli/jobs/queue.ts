import { availableParallelism } from 'node:os';
import { withChore } from '../clock';
import { endIfOutputClosed, flush } from '../output';
import { attempt, type Job, type Outcome, type Result } from './job';
import { LastCore } from './last-core';
import { ThreadCrash, ThreadPool, type Queued, type Pool, type Receiver } from './pool';

/** The main thread works alone for so long while other tasks wait. A thread takes about as long to start. */
const ALONE_MS = 100;
/** How far reading may be ahead of printing, in the tasks' sizes: so much for each thread, up to a limit. */
const SIZE_AHEAD = 100_000;
const MOST_SIZE_AHEAD = 16 * SIZE_AHEAD;
/** However large the tasks are, so many may be read ahead for each thread. */
const TASKS_AHEAD = 4;
/** With so many characters waiting for their turn, only the task that holds them up is started. */
const MOST_HELD = 8_000_000;
/** What an action that waits for its turn counts as, beside the tasks' sizes. */
const ACTION_SIZE = 20;
/** While it only reads, the main thread attends to the others after so many tasks. */
const TASKS_BETWEEN_EXCHANGES = 32;

export interface JobOptions {
  /** How many threads may work. The default is one for each core, and the last only where it pays. */
  readonly jobs?: number;
}

/** Keeps what a batch prints in the order of its input. */
export interface Turns {
  /** Does this once all that came before has been printed. */
  inTurn(action: () => void): void;
  /** Does and prints all that has come so far. */
  finish(): void;
}

interface Entry<Done extends Result> extends Queued {
  readonly number: number;
  readonly size: number;
  readonly use: (result: Done) => void;
  outcome?: Outcome<Done>;
}

type PoolMaker<Done extends Result> = (receiver: Receiver<Entry<Done>, Done>) => Pool<Entry<Done>>;

/**
 * Runs tasks on several threads, and uses their results in order. The main thread is one of them: whenever the queue is
 * full it takes the oldest waiting task, and feeds the others and prints as a chore. It starts them once it has been busy for a while.
 */
export class TaskQueue<Task, Settings, Done extends Result> implements Turns {
  /** About how many tasks are still to be added, if that is known. */
  unread?: number;
  /** All that has not had its turn, in order. */
  private readonly entries: (Entry<Done> | (() => void))[] = [];
  /** Those that no thread has, in order. */
  private readonly waiting: Entry<Done>[] = [];
  private readonly pool: Pool<Entry<Done>>;
  private added = 0;
  private size = 0;
  private held = 0;
  /** The main thread's work since it last started threads. */
  private busy = { ms: 0, tasks: 0 };
  private lastChore?: number;
  /** Once something has been thrown, the batch is over, and every call throws it again. */
  private failure?: { thrown: unknown };

  constructor(
    private readonly job: Job<Task, Settings, Done>,
    private readonly settings: Settings,
    private readonly threads: number,
    private readonly lastCore?: LastCore,
    makePool: PoolMaker<Done> = (receiver) => new ThreadPool(job, settings, receiver),
  ) {
    this.pool = makePool({
      finished: (entry, outcome) => this.settle(entry, outcome),
      givenBack: (entries) => {
        this.waiting.push(...entries);
        this.waiting.sort((a, b) => a.number - b.number);
      },
    });
  }

  /** `size` is about how many cells and characters the task holds. `use` gets the result in its turn. */
  add(task: Task, size: number, use: (result: Done) => void): void {
    const entry = { task, number: this.added++, size, use, outcome: undefined };
    this.entries.push(entry);
    this.waiting.push(entry);
    this.size += size;
    if (this.added % TASKS_BETWEEN_EXCHANGES === 0) this.exchange();
    this.makeRoom();
  }

  inTurn(action: () => void): void {
    this.entries.push(action);
    this.size += ACTION_SIZE;
    this.makeRoom();
  }

  finish(): void {
    this.workWhile(() => this.entries.length > 0);
    this.guarded(flush);
    this.lastChore = undefined;
  }

  /** Drops all that has not had its turn. */
  clear(): void {
    this.entries.length = this.waiting.length = this.size = 0;
  }

  close(): void {
    this.pool.close();
  }

  private makeRoom(): void {
    this.workWhile(this.isFull);
  }

  private readonly isFull = (): boolean => {
    const { threads, entries, size } = this;
    if (threads === 1) return entries.length > 0;
    return entries.length > TASKS_AHEAD * threads && size > Math.min(SIZE_AHEAD * threads, MOST_SIZE_AHEAD);
  };

  private workWhile(isNeeded: () => boolean): void {
    this.deliver();
    while (isNeeded()) {
      const entry = this.held < MOST_HELD || this.waiting[0] === this.entries[0] ? this.waiting.shift() : undefined;
      if (entry) {
        const chore = this.added > 1 ? this.chore : undefined;
        const outcome = withChore(chore, () => attempt(this.job, entry.task as Task, this.settings));
        this.settle(entry, outcome);
        this.busy.tasks++;
      } else {
        this.guarded(flush);
        this.pool.wait();
        endIfOutputClosed(performance.now());
        this.exchange();
      }
      this.deliver();
    }
  }

  /** A failure is thrown through the task that this interrupts, so that the batch ends at once. */
  private readonly chore = (now: number): void => {
    this.exchange();
    this.deliver();
    this.guarded(flush);
    if (this.waiting.length > 0) this.busy.ms += now - (this.lastChore ?? now);
    this.lastChore = now;
    if (this.busy.ms >= ALONE_MS) this.startThreads();
  };

  /** Twice as many as there are, or as many as would each find enough work waiting. */
  private startThreads(): void {
    const { pool, waiting, busy, lastCore } = this;
    lastCore?.record(busy.ms, busy.tasks, pool.size + 1);
    const most = this.threads - (lastCore?.paysFor(waiting.length, this.unread) === false ? 2 : 1);
    const wanted = Math.max(1, pool.size, Math.floor(waiting.length / (busy.tasks + 1)));
    for (let count = Math.min(wanted, waiting.length, most - pool.size); count > 0; count--) pool.grow();
    this.busy = { ms: 0, tasks: 0 };
  }

  private exchange(): void {
    if (this.pool.size > 0) this.pool.exchange(this.held < MOST_HELD ? this.waiting : []);
  }

  private settle(entry: Entry<Done>, outcome: Outcome<Done>): void {
    entry.outcome = outcome;
    if ('text' in outcome) this.held += outcome.text.length;
  }

  /** Gives their turn to the entries at the front that are ready. */
  private deliver(): void {
    this.guarded(() => {
      for (let entry; (entry = this.entries.at(0));) {
        if (typeof entry === 'function') {
          this.entries.shift();
          this.size -= ACTION_SIZE;
          entry();
          continue;
        }
        const { outcome, size, use } = entry;
        if (!outcome) return;
        if ('thrown' in outcome) throw outcome.thrown;
        this.entries.shift();
        this.size -= size;
        this.held -= outcome.text.length;
        use(outcome);
      }
    });
  }

  private guarded(step: () => void): void {
    if (this.failure) throw this.failure.thrown;
    try {
      step();
    } catch (thrown) {
      this.failure = { thrown };
      throw thrown;
    }
  }
}

/** Runs a batch: `fill` adds its tasks to the queue. */
export async function runJob<Task, Settings extends JobOptions, Done extends Result>(
  job: Job<Task, Settings, Done>,
  settings: Settings,
  fill: (queue: TaskQueue<Task, Settings, Done>) => void,
): Promise<void> {
  const { jobs } = settings;
  const queue = new TaskQueue(job, settings, jobs ?? availableParallelism(), jobs ? undefined : new LastCore());
  try {
    fill(queue);
    queue.unread = 0;
    queue.finish();
  } catch (error) {
    if (!(error instanceof ThreadCrash)) throw error;
    const cause = `A thread crashed (${await error.reason}), so the output is not complete. Try again with --jobs 1.`;
    throw new Error(cause, { cause: error });
  } finally {
    queue.close();
  }
}
