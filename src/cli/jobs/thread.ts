import { receiveMessageOnPort } from 'node:worker_threads';
import { withChore, workTime } from '../clock';
import { attempt, type Assignment, type Job, type Message, type Outcome, type Report } from './job';

/** A thread that has not reported for so long gives its other tasks back, so that none waits behind a slow one. */
const SLOW_MS = 50;

/** What every thread but the main one does: it runs the tasks that it is sent. */
export function serve(jobs: readonly Job[], { job: name, settings, port, reportCount }: Assignment): void {
  const job = jobs.find((each) => each.name === name);
  if (!job) throw new RangeError(`There is no job "${name}".`);

  /** Those of the latest message that have not been started. */
  let tasks: unknown[] = [];
  const outcomes: Outcome[] = [];
  let since = workTime();

  function report(now: number, givenBack?: number): void {
    port.postMessage({ outcomes: outcomes.splice(0), ms: now - since, givenBack } satisfies Report);
    since = now;
    Atomics.add(reportCount, 0, 1);
    Atomics.notify(reportCount, 0);
  }

  function giveBackIfSlow(now: number): void {
    if (now - since < SLOW_MS) return;
    let count = tasks.splice(0).length;
    for (let next; (next = receiveMessageOnPort(port));) count += (next.message as Message).count;
    report(now, count);
  }

  port.on('message', (message: Message) => {
    since = workTime();
    tasks = job.packing?.unpack(message.tasks) ?? (message.tasks as unknown[]);
    while (tasks.length > 0) {
      const task = tasks.shift();
      outcomes.push(withChore(giveBackIfSlow, () => attempt(job, task, settings)));
    }
    report(workTime());
  });
  report(since);
}
