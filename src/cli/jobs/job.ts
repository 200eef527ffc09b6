import type { MessagePort } from 'node:worker_threads';

/** What a task gives. Its `text` is for standard output. */
export interface Result {
  readonly text: string;
}

/** A command's work on one puzzle, which any thread can do. Its tasks, settings and results are plain data. */
export interface Job<Task = unknown, Settings = unknown, Done extends Result = Result> {
  readonly name: string;
  run(task: Task, settings: Settings): Done;
  /** A form of a list of tasks that is quicker to send to a thread. */
  readonly packing?: { pack(tasks: readonly Task[]): unknown; unpack(packed: unknown): Task[] };
}

/** A task that throws ends the batch, but only in its turn, as it would on one thread. */
export type Outcome<Done extends Result = Result> = Done | { readonly thrown: unknown };

export function attempt<Task, Settings, Done extends Result>(
  job: Job<Task, Settings, Done>,
  task: Task,
  settings: Settings,
): Outcome<Done> {
  try {
    return job.run(task, settings);
  } catch (thrown) {
    return { thrown };
  }
}

/** Tasks for a thread, as their job packs them. */
export interface Message {
  readonly count: number;
  readonly tasks: unknown;
}

/** What a thread starts with. It is sent each `Message` through `port`, and sends a `Report` back for each stretch of work. */
export interface Assignment {
  readonly job: string;
  readonly settings: unknown;
  readonly port: MessagePort;
  /** Its one number counts the reports of all threads, so that the main thread can wait for the next. */
  readonly reportCount: Int32Array;
}

/** A thread's first report is empty, and says that it is ready. */
export interface Report<Done extends Result = Result> {
  /** Of its oldest tasks, in order. */
  readonly outcomes: readonly Outcome<Done>[];
  /** How long those took. */
  readonly ms: number;
  /** There if it is still busy with the next task: how many tasks after that one it gives back. */
  readonly givenBack?: number;
}
