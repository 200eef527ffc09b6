// V8 compiles hot code in the background, and again for each thread. For the techniques that takes seconds of a core. So a
// thread on the last free core makes a short batch slower.

/** The compiler still needs the core while it has used more than this share of it. */
const BUSY_SHARE = 0.5;
/**
 * A thread pays where the work that is left is so many times what the compiler has taken, and a margin more. That covers
 * the thread's start, and that the first tasks are slow, which makes the rest seem longer.
 */
const [PAYBACK, MARGIN_MS] = [2.5, 800];

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Tells from the batch so far whether a thread on the last core would shorten the rest. */
export class LastCore {
  private last = { wall: performance.now(), processor: processorMs() };
  private work = { ms: 0, tasks: 0, compilingMs: 0 };
  private isCompiling = true;

  /** A stretch in which the main thread did so many tasks, with so many threads at work in all. */
  record(ms: number, tasks: number, threads: number): void {
    const [{ last, work }, wall, processor] = [this, performance.now(), processorMs()];
    const background = Math.max(0, processor - last.processor - threads * (wall - last.wall));
    this.isCompiling = background > BUSY_SHARE * (wall - last.wall);
    this.work = { ms: work.ms + ms, tasks: work.tasks + tasks, compilingMs: work.compilingMs + background / threads };
    this.last = { wall, processor };
  }

  /** Where it is not known how many tasks are `unread`, as in a pipe, as many are expected as there have been. */
  paysFor(waiting: number, unread = this.work.tasks): boolean {
    const { ms, tasks, compilingMs } = this.work;
    return !this.isCompiling && ((waiting + unread) * ms) / (tasks + 1) >= PAYBACK * compilingMs + MARGIN_MS;
  }
}
