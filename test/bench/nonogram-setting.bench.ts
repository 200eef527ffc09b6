import { first, range } from '../../src/core/lists';
import { nonogramFromGoal } from '../../src/core/nonogram/board';
import { nonogram } from '../../src/core/nonogram/kind';
import { seededRandom } from '../../src/core/random';
import { stopAfter } from '../../src/core/time-limit';
import { percentile, report } from './measure';
import { lineArt, noise, stroke } from './pictures';

const SIDE = 30;
const within = (ms) => stopAfter(ms, () => performance.now());

function timed(work) {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

/** The picture after each stroke, from a blank sheet until it is well covered. */
function* drawing(seed, colours) {
  const random = seededRandom(seed);
  const palette = range(colours).map((index) => ({ letter: 'abc'[index] }));
  const goal = range(SIDE * SIDE).map(() => 0);
  while (goal.filter(Boolean).length < 0.6 * goal.length) {
    const value = random(8) === 0 ? 0 : 1 + random(colours);
    for (const cell of stroke(random, SIDE, SIDE, 1 + random(SIDE), [1, 1, 2, 3][random(4)])) goal[cell] = value;
    yield nonogramFromGoal(SIDE, [...goal], palette);
  }
}

const strokes = [1, 1, 1, 1, 3]
  .flatMap((colours, seed) => [...drawing(seed, colours)])
  .map((puzzle) => {
    const { result: verdict, ms } = timed(() => nonogram.solve(puzzle, within(1000)));
    const detail = timed(() =>
      verdict.status === 'multiple'
        ? nonogram.ambiguity(puzzle, [verdict.solution, verdict.other], within(1000))
        : nonogram.rate(puzzle, within(1000)),
    );
    return { status: verdict.status, verdictMs: ms, allMs: ms + detail.ms };
  });
const having = (wanted) => strokes.filter(({ status }) => status === wanted).map(({ allMs }) => allMs);
report(
  `${strokes.length} strokes on 30×30: verdict, 95th percentile`,
  percentile(
    strokes.map(({ verdictMs }) => verdictMs),
    95,
  ),
  { target: 100 },
);
report('  with the rating, where it is unique', percentile(having('unique'), 95));
report('  with every cell that can differ, where it is not', percentile(having('multiple'), 95));
report(
  '  with whichever applies',
  percentile(
    strokes.map(({ allMs }) => allMs),
    95,
  ),
  { target: 100 },
);

/** The longest that `work` goes without asking whether to stop, in a run of at most `ms`. */
function longestSilence(work, ms) {
  const isOver = within(ms);
  let [last, longest] = [performance.now(), 0];
  const shouldStop = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    return isOver();
  };
  work(shouldStop);
  shouldStop();
  return longest;
}

// Line logic gets nowhere on these. The first needs too many variables for clause learning, and the second nearly so.
for (const [name, puzzle] of [
  ['noise 200×200', noise(seededRandom(1), 200, 200, 40)],
  ['noise 165×165', noise(seededRandom(1), 165, 165, 40)],
  ['line art 99×59', lineArt(seededRandom(1), 99, 59, 25)],
]) {
  const silences = [
    longestSilence((shouldStop) => nonogram.solve({ ...puzzle, goal: undefined }, shouldStop), 3000),
    longestSilence((shouldStop) => nonogram.ambiguity(puzzle, [puzzle.goal], shouldStop), 2000),
    longestSilence((shouldStop) => nonogram.rate(puzzle, shouldStop), 500),
    longestSilence((shouldStop) => first(nonogram.steps(puzzle, { shouldStop })), 500),
  ];
  report(`${name}: longest gap between stop checks`, Math.max(...silences), { target: 100 });
}
report('peak memory', process.resourceUsage().maxRSS / 1024, { unit: 'MB', target: 500 });
