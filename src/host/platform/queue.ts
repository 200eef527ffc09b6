/** Runs tasks one at a time, in the order in which they were added. One that fails does not hold up the rest. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Waits for the tasks that were added so far. */
  async drained(): Promise<void> {
    await this.last;
  }
}
