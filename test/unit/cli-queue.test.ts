import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { withChore, workTime } from '../../src/cli/clock';
import { LastCore } from '../../src/cli/jobs/last-core';
import { packPuzzles, unpackPuzzles } from '../../src/cli/jobs/packing';
import { TaskQueue } from '../../src/cli/jobs/queue';
import { findPuzzles } from '../../src/core/exchange/find';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { MONDAY, POINTING } from '../fixtures/sudokus';

describe("a batch's queue", () => {
  // Each look at the clock takes a millisecond.
  let now = 0;
  before(() => (performance.now = () => ++now));
  after(() => delete performance.now);

  const job = {
    name: 'echo',
    run({ text, ms = 3, fault }) {
      for (const end = workTime() + ms; workTime() < end;);
      if (fault) throw new Error(fault);
      return { text };
    },
  };

  /** A queue whose other threads are played by `act`, which gets the entries that they hold and the ways to answer. */
  function queueWith(act, threads = 2, lastCore?) {
    const held = [];
    const pool = { size: 0, grow: () => pool.size++, close() {} };
    const queue = new TaskQueue(job, {}, threads, lastCore, (receiver) => {
      const finish = (entry) => receiver.finished(entry, { text: entry.task.text });
      const turn = (isAwaited) => act({ held, isAwaited, finish, giveBack: receiver.givenBack });
      return Object.assign(pool, {
        exchange(waiting) {
          turn(false);
          held.push(...waiting.splice(0, 4 - held.length));
        },
        wait: () => turn(true),
      });
    });
    return { queue, pool };
  }

  /** Its first task lasts for as long as there is anything else to do. */
  const stalling = ({ held, isAwaited, finish }) => held.splice(isAwaited ? 0 : 1).forEach(finish);

  it('keeps the order of results and actions, whenever threads finish or give back', () => {
    for (const seed of range(10)) {
      const random = seededRandom(seed);
      let [shared, givenBack, actions] = [0, 0, 0];
      const { queue } = queueWith(({ held, finish, giveBack }) => {
        const some = held.splice(random(4), 2);
        shared += some.length;
        if (random(10) >= 3) return some.forEach(finish);
        givenBack += some.length;
        giveBack(some);
      }, 4);
      const printed = [];
      for (const index of range(500)) {
        if (random(10) === 0) queue.inTurn(() => (actions++, printed.push(index)));
        else queue.add({ text: String(index) }, 10_000, ({ text }) => printed.push(Number(text)));
      }
      queue.finish();
      assert.deepEqual(printed, range(500));
      assert.ok(shared > 100 && givenBack > 20 && actions > 20);
    }
  });

  it('reads only so far ahead of a slow task', () => {
    const { queue } = queueWith(stalling);
    let [printed, mostAhead] = [0, 0];
    for (const added of range(2000)) {
      queue.add({ text: '' }, 1000, () => printed++);
      mostAhead = Math.max(mostAhead, added + 1 - printed);
    }
    assert.equal(mostAhead, 200);
  });

  it('holds only so much output behind a slow task', () => {
    let [made, printed, mostHeld] = [0, 0, 0];
    const megabyte = 'x'.repeat(1e6);
    const { queue } = queueWith(stalling);
    for (let count = 0; count < 500; count++) {
      const task = {
        get text() {
          mostHeld = Math.max(mostHeld, ++made - printed);
          return megabyte;
        },
      };
      queue.add(task, 1, () => printed++);
    }
    queue.finish();
    assert.equal(printed, 500);
    assert.ok(mostHeld > 4 && mostHeld <= 16, String(mostHeld));
  });

  it('starts no thread for a little work, and one for each of a few slow tasks', () => {
    const threadsFor = (count, ms) => {
      const { queue, pool } = queueWith(({ held, finish }) => held.splice(0).forEach(finish), 8);
      for (let left = count; left > 0; left--) queue.add({ text: '', ms }, 81, () => undefined);
      queue.finish();
      return pool.size;
    };
    assert.deepEqual([threadsFor(10, 3), threadsFor(1, 5000), threadsFor(4, 5000), threadsFor(50, 5000)], [0, 0, 3, 7]);
  });

  it('leaves the last core to the compiler, unless enough work is left once that is done', () => {
    /** The compiler keeps a core busy for the first `compilingMs`. Gives when the thread started. */
    function startOf({ count, ms = 20, compilingMs, unread = 0 }) {
      const start = now;
      const used = () => ({ user: 1000 * (now - start + Math.min(now - start, compilingMs)), system: 0 });
      const usage = mock.method(process, 'cpuUsage', used);
      const { queue, pool } = queueWith(({ held, finish }) => held.splice(0).forEach(finish), 2, new LastCore());
      let started;
      pool.grow = () => ([pool.size, started] = [1, now - start]);
      queue.unread = unread;
      for (let left = count; left > 0; left--) queue.add({ text: '', ms }, 81, () => undefined);
      queue.finish();
      usage.mock.restore();
      return started;
    }
    assert.equal(startOf({ count: 10, compilingMs: 0 }), undefined);
    assert.equal(startOf({ count: 100, compilingMs: 2000 }), undefined);
    assert.ok(startOf({ count: 100, compilingMs: 0 }) < 500);
    assert.ok(startOf({ count: 2, ms: 5000, compilingMs: 300 }) < 3000);
    for (const long of [{ count: 600 }, { count: 100, unread: 500 }]) {
      const started = startOf({ ...long, compilingMs: 2000 });
      assert.ok(started > 2000 && started < 2500, String(started));
    }
  });

  it('throws what a task throws in its turn, and then does nothing more', () => {
    const { queue } = queueWith(stalling);
    const printed = [];
    for (const task of [{ text: 'a' }, { fault: 'Broken' }, { text: 'c' }]) {
      queue.add(task, 1, ({ text }) => printed.push(text));
    }
    assert.throws(() => queue.finish(), /Broken/);
    assert.throws(() => queue.inTurn(() => printed.push('d')), /Broken/);
    assert.deepEqual(printed, ['a']);
  });

  it("does not count the time of printing as a puzzle's", () => {
    const [start, realStart] = [workTime(), now];
    const slowReader = () => (now += 1000);
    withChore(slowReader, () => job.run({ text: '', ms: 20 }));
    assert.ok(now - realStart > 5000 && workTime() - start < 30);
  });
});

describe('packed puzzles', () => {
  it('come back as they were', () => {
    const texts = [
      MONDAY,
      POINTING,
      'title: Marks\n1 [23] +4 (12)\n. . . .\n. . . .\n. . . .',
      'rows\n1\n2\ncolumns\n2\n1',
    ];
    const puzzles = texts.map((text) => [...findPuzzles(text).findings][0].puzzle);
    const all = [...puzzles, { width: 1, height: 1 }, ...puzzles];
    assert.ok(puzzles.every(({ cells }) => cells.length > 0));
    assert.deepEqual(unpackPuzzles(structuredClone(packPuzzles(all))), all);
  });
});
