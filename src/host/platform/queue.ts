/** Runs tasks one at a time, in the order in which they were added. One that fails does not hold up the rest. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Waits for the tasks that were added so far. */
  drained(): Promise<unknown> {
    return this.last;
  }
}

/** Waits for work, but no longer than `ms`. The work itself goes on. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}
