import { first, range } from '../../src/core/lists';
import { nonogramFromGoal, undecided } from '../../src/core/nonogram/board';
import { nonogram } from '../../src/core/nonogram/kind';
import { moveOf } from '../../src/core/puzzle/step';
import { seededRandom } from '../../src/core/random';
import { neverStop } from '../../src/core/time-limit';
import { only } from '../../src/core/value-set';
import { corpusText } from '../conformance/corpus';
import { medianMs, report } from './measure';

const fileOf = (text) => first(nonogram.read(text)).file;
const cluesOf = (path) => ({ ...fileOf(corpusText(`nonogram/${path}`)).puzzle, goal: undefined });

function followSteps(path) {
  let puzzle = cluesOf(path);
  for (let step; (step = first(nonogram.steps(puzzle, { shouldStop: neverStop })));) {
    puzzle = nonogram.apply(puzzle, moveOf(step));
  }
}
const pathMs = medianMs(() => followSteps('db/qnonograms/examples/tiger.non'), { runs: 3, warmUps: 1 });
report('nonogram: every step of a 75×50 puzzle', pathMs, { target: 1000 });
const probingMs = medianMs(() => followSteps('survey/webpbn-00803.non'), { runs: 1, warmUps: 0 });
report('nonogram: every step of an expert 50×45 puzzle', probingMs);

// Noise has the most blocks, so this half-played board is the worst case for the work that follows each move.
const random = seededRandom(1);
const noise = nonogramFromGoal(
  200,
  range(200 * 200).map(() => random(2)),
);
const text = nonogram.print({
  ...noise,
  cells: noise.goal.map((value) => (random(2) ? only(value) : undecided(noise))),
});
const file = fileOf(text);
const moved = nonogram.apply(file.puzzle, { type: 'paint', cells: range(200), values: undecided(noise) });
report(
  'nonogram: read 200×200',
  medianMs(() => fileOf(text)),
);
report(
  'nonogram: rewrite 200×200',
  medianMs(() => nonogram.rewrite(file, moved)),
);
for (const lineErrors of ['obvious', 'exact']) {
  const diagnose = () => nonogram.diagnose(file, { lineErrors, showMistakes: false });
  report(`nonogram: diagnose 200×200, ${lineErrors}`, medianMs(diagnose));
}
