import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { first, range } from '../../src/core/lists';
import { meetsClues } from '../../src/core/nonogram/board';
import { nonogram } from '../../src/core/nonogram/kind';
import { seededRandom } from '../../src/core/random';
import { stopAfter } from '../../src/core/time-limit';
import { corpusTable, corpusText } from '../conformance/corpus';
import { report } from './measure';
import { hasMinisat, minisatVerdict } from './minisat';
import { dithered, dominoes, gasket, lineArt, madeUnique, noise, patches, ripples } from './pictures';

// Verdicts from the clues alone, uniqueness included, in CPU time. A puzzle left undecided counts as the whole limit.

const LIMIT_MS = 10_000;
/** For the sets on which MiniSat often runs out of time. */
const SHORT_LIMIT_MS = 2000;

const withMinisat = hasMinisat();
if (!withMinisat) console.log('minisat is not on the PATH, so there is no peer.');

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function ownVerdict(puzzle, limitMs) {
  const start = cpuMs();
  const { status, solution, other } = nonogram.solve({ ...puzzle, goal: undefined }, stopAfter(limitMs, cpuMs));
  const ms = cpuMs() - start;
  for (const found of [solution, other]) assert.ok(!found || meetsClues(puzzle, found));
  return { status, ms: status === 'unknown' ? limitMs : ms };
}

const isDecided = ({ status }) => status !== 'unknown';
const totalOf = (verdicts) => verdicts.reduce((total, { ms }) => total + ms, 0);

/** The solving time that `gridwise solve` states, in a process of its own: the compiler has seen none of the code. */
function coldVerdict(puzzle, limitMs) {
  const args = ['dist/cli.js', 'solve', '--json', '--timeout', String(limitMs / 1000), '-'];
  const input = nonogram.print({ ...puzzle, goal: undefined });
  return JSON.parse(spawnSync(process.execPath, args, { input, encoding: 'utf8' }).stdout);
}

function compare(name, puzzles, limitMs, verdictOf = ownVerdict) {
  const own = puzzles.map((puzzle) => verdictOf(puzzle, limitMs));
  const peers = withMinisat ? puzzles.map((puzzle) => minisatVerdict(puzzle, limitMs)) : undefined;
  peers?.forEach((peer, index) => {
    if (isDecided(peer) && isDecided(own[index])) assert.equal(own[index].status, peer.status, `${name}, ${index}`);
  });
  report(`${name}: ${own.filter(isDecided).length} of ${puzzles.length} decided`, totalOf(own), {
    peer: peers && { name: `MiniSat, ${peers.filter(isDecided).length} decided`, figure: totalOf(peers) },
  });
  return own;
}

const corpus = (folder, isWanted) =>
  corpusTable(`nonogram/${folder}/expected.tsv`)
    .filter(isWanted)
    .map(({ file }) => first(nonogram.read(corpusText(`nonogram/${folder}/${file}`))).file.puzzle);
const isBeyondMinisat = (row) => row.minisat_cpu_s === 'timeout';

const survey = corpus('survey', (row) => !isBeyondMinisat(row));
compare('survey', survey, LIMIT_MS);
compare('survey, a process each', survey, LIMIT_MS, coldVerdict);
compare('survey, Knotty and Faase', corpus('survey', isBeyondMinisat), SHORT_LIMIT_MS);
const tournament = compare(
  'random 25×25',
  corpus('random', () => true),
  LIMIT_MS,
);
report('random 25×25: the slowest', Math.max(...tournament.map(({ ms }) => ms)), { target: LIMIT_MS });

for (const [name, count, draw] of [
  ['noise 30×30', 10, (random) => noise(random, 30, 30)],
  ['noise 40×40', 4, (random) => noise(random, 40, 40)],
  ['line art 55×55', 2, (random) => lineArt(random, 55, 55, 35)],
  ['ragged patches 50×50', 2, (random) => patches(random, 50, 50)],
  ['ripples 45×45', 2, (random) => ripples(random, 45, 45)],
  ['fractals 60×52', 2, (random) => gasket(random, 60, 52, 5)],
  ['dithered 99×59', 1, (random) => dithered(random, 99, 59, 1)],
  ['just unique, line art 40×40', 3, (random) => madeUnique(random, lineArt(random, 40, 40))],
]) {
  compare(
    name,
    range(count).map((seed) => draw(seededRandom(seed))),
    SHORT_LIMIT_MS,
  );
}
compare('domino logic, 19×19 to 23×23', [9, 10, 11].map(dominoes), SHORT_LIMIT_MS);
report('peak memory', process.resourceUsage().maxRSS / 1024, { unit: 'MB', target: 500 });
