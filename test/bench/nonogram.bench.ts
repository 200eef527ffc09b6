import assert from 'node:assert/strict';
import { first, range } from '../../src/core/lists';
import { nonogramFromGoal, undecided } from '../../src/core/nonogram/board';
import { nonogram } from '../../src/core/nonogram/kind';
import { moveOf } from '../../src/core/puzzle/step';
import { seededRandom } from '../../src/core/random';
import { neverStop, stopAfter } from '../../src/core/time-limit';
import { only } from '../../src/core/value-set';
import { corpusTable, corpusText } from '../conformance/corpus';
import { medianMs, report } from './measure';

const LIMIT_MS = 10_000;

const fileOf = (text) => first(nonogram.read(text)).file;
const cluesOf = (path) => ({ ...fileOf(corpusText(`nonogram/${path}`)).puzzle, goal: undefined });
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

// MiniSat's times are those that the corpus lists, not taken in this run.
for (const folder of ['survey', 'random']) {
  const rows = corpusTable(`nonogram/${folder}/expected.tsv`).filter((row) => row.minisat_cpu_s !== 'timeout');
  const times = rows.map(({ file, verdict }) => {
    const puzzle = cluesOf(`${folder}/${file}`);
    const solve = () =>
      nonogram.solve(
        puzzle,
        stopAfter(LIMIT_MS, () => performance.now()),
      );
    return medianMs(() => assert.equal(solve().status, verdict, file), { runs: 1, warmUps: 0 });
  });
  const peer = { name: 'MiniSat as listed', figure: 1000 * sum(rows.map((row) => Number(row.minisat_cpu_s))) };
  report(`nonogram: ${folder}, ${rows.length} verdicts from the clues`, sum(times), { peer });
  report(`nonogram: ${folder}, the slowest`, Math.max(...times), { target: LIMIT_MS });
}

function followSteps(path) {
  let puzzle = cluesOf(path);
  for (let step; (step = first(nonogram.steps(puzzle, { shouldStop: neverStop })));) {
    puzzle = nonogram.apply(puzzle, moveOf(step));
  }
}
const pathMs = medianMs(() => followSteps('db/qnonograms/examples/tiger.non'), { runs: 3, warmUps: 1 });
report('nonogram: every step of a 75×50 puzzle', pathMs, { target: 1000 });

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
