// A fresh drill of each nonogram technique and each part of Fifteen's method, in processor time.
import { fifteenDrills } from '../../src/core/fifteen/drills';
import { METHOD_TOPICS } from '../../src/core/fifteen/method/topics';
import { range } from '../../src/core/lists';
import { nonogramDrills } from '../../src/core/nonogram/drills';
import { TECHNIQUES } from '../../src/core/nonogram/techniques';
import { neverStop } from '../../src/core/time-limit';
import { report } from './measure';

const SEEDS = range(50);

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

const slowest = (runs) => Math.max(...runs.map(({ ms }) => ms));

for (const [game, drills, topics] of [
  ['nonogram', nonogramDrills, TECHNIQUES],
  ['fifteen', fifteenDrills, METHOD_TOPICS],
]) {
  const judged = topics.flatMap(({ id }) => {
    const made = SEEDS.map((seed) => timed(() => drills.drill(id, seed, neverStop)));
    report(`${game}: slowest of ${SEEDS.length} drills, ${id}`, slowest(made), { target: 1000 });
    return made.map(({ result }) => timed(() => drills.judge(result, result.answer, neverStop)));
  });
  report(`${game}: slowest judgement of a right answer`, slowest(judged), { target: 100 });
  const examples = topics.map(({ id }) => timed(() => drills.example(id, neverStop)));
  report(`${game}: slowest worked example`, slowest(examples), { target: 1000 });
}
