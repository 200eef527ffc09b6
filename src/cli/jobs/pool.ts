import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Assignment, Job, Message, Outcome, Report, Result } from './job';

/** A message holds so much work. Less would cost more in messages, and more would share out badly. */
const MESSAGE_MS = 4;
const MOST_TASKS_PER_MESSAGE = 256;
/** A thread with tasks reports far more often than this. After so long, the pool looks whether it is still there. */
const SILENCE_MS = 250;

/** A task in the queue, which a thread may be given. */
export interface Queued {
  readonly task: unknown;
}

/** What becomes of the entries that were sent. */
export interface Receiver<Entry extends Queued, Done extends Result> {
  finished(entry: Entry, outcome: Outcome<Done>): void;
  givenBack(entries: Entry[]): void;
}

/** The threads of a batch, as the main thread sees them. That one reads with blocking calls, so nothing here uses events. */
export interface Pool<Entry extends Queued> {
  readonly size: number;
  grow(): void;
  /** Takes in the reports, and gives entries from the front of `waiting` to the threads that have room. */
  exchange(waiting: Entry[]): void;
  /** Blocks until there is a report that `exchange` has not seen, or for a short while. */
  wait(): void;
  close(): void;
}

/** Only an event tells why a thread ended, so the `reason` comes once the batch has stopped. */
export class ThreadCrash extends Error {
  constructor(readonly reason: Promise<string>) {
    super('A thread crashed.');
  }
}

interface Thread<Entry> {
  readonly worker: Worker;
  port: MessagePort;
  readonly reasonForEnd: Promise<string>;
  /** Sent to it and not yet reported, in order. */
  readonly entries: Entry[];
  /** How many tasks its next message is to have. 0 while it is starting, is busy with a slow task, or has ended. */
  portion: number;
  silentSince: number;
}

export class ThreadPool<Entry extends Queued, Done extends Result> implements Pool<Entry> {
  private readonly threads: Thread<Entry>[] = [];
  private readonly reportCount = new Int32Array(new SharedArrayBuffer(4));
  private reportsSeen = 0;
  size = 0;

  constructor(
    private readonly job: Job,
    private readonly settings: unknown,
    private readonly receiver: Receiver<Entry, Done>,
  ) {}

  /** A thread that the system cannot start never gets a task, and the others do its share. */
  grow(): void {
    const { job, settings, reportCount } = this;
    this.size++;
    const { port1: port, port2 } = new MessageChannel();
    const workerData: Assignment = { job: job.name, settings, port: port2, reportCount };
    try {
      // Without streams of its own, a worker would open the process's, which makes a pipe non-blocking.
      const worker = new Worker(__filename, { workerData, transferList: [port2], stdout: true, stderr: true });
      this.threads.push({ worker, port, reasonForEnd: reasonForEnd(worker), entries: [], portion: 0, silentSince: 0 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_INIT_FAILED') throw error;
    }
  }

  exchange(waiting: Entry[]): void {
    const now = performance.now();
    this.reportsSeen = Atomics.load(this.reportCount, 0);
    for (const thread of this.threads) {
      if (this.receive(thread) || thread.entries.length === 0) thread.silentSince = now;
      else if (now - thread.silentSince >= SILENCE_MS) this.checkOn(thread, now);
    }
    // Idle threads come first. Then each gets a second message, so that it need not wait for the main thread.
    for (const messages of [0, 1]) {
      for (const { port, entries, portion } of this.threads) {
        if (portion === 0 || entries.length > messages * portion || waiting.length === 0) continue;
        const sent = waiting.splice(0, Math.min(portion, Math.ceil(waiting.length / (this.size + 1))));
        entries.push(...sent);
        const tasks = sent.map(({ task }) => task);
        port.postMessage({ count: tasks.length, tasks: this.job.packing?.pack(tasks) ?? tasks } satisfies Message);
      }
    }
  }

  wait(): void {
    Atomics.wait(this.reportCount, 0, this.reportsSeen, SILENCE_MS);
  }

  close(): void {
    for (const { worker } of this.threads) void worker.terminate();
  }

  /** Says whether there was any report. */
  private receive(thread: Thread<Entry>): boolean {
    let count = 0;
    for (let next; (next = receiveMessageOnPort(thread.port)); count++) {
      const { outcomes, ms, givenBack } = next.message as Report<Done>;
      thread.entries.splice(0, outcomes.length).forEach((entry, at) => this.receiver.finished(entry, outcomes[at]));
      if (givenBack) this.receiver.givenBack(thread.entries.splice(1, givenBack));
      const fitting = outcomes.length && Math.floor((MESSAGE_MS * outcomes.length) / ms);
      thread.portion = givenBack === undefined ? Math.min(Math.max(1, fitting), MOST_TASKS_PER_MESSAGE) : 0;
    }
    return count > 0;
  }

  /** The tasks of a thread that has crashed fail, each in its turn. */
  private checkOn(thread: Thread<Entry>, now: number): void {
    thread.silentSince = now;
    if (isConnected(thread)) return;
    const thrown = new ThreadCrash(thread.reasonForEnd);
    for (const entry of thread.entries.splice(0)) this.receiver.finished(entry, { thrown });
    thread.portion = 0;
  }
}

/** A port is closed once it has been read to its end and its thread is gone. A closed port cannot be transferred. */
function isConnected(thread: { port: MessagePort }): boolean {
  try {
    thread.port = structuredClone(thread.port, { transfer: [thread.port] });
    return true;
  } catch {
    return false;
  }
}

function reasonForEnd(worker: Worker): Promise<string> {
  return new Promise((resolve) => {
    worker.on('error', (error: unknown) => {
      const isFull = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY';
      resolve(isFull ? 'it ran out of memory' : String(error));
    });
    worker.on('exit', (code) => resolve(`it ended with code ${code}`));
  });
}
