import { counted } from '../../text/wording';
import { placesIn, type Stretch } from '../runs';
import { cross, fill, ownedRuns, type OwnedRun } from './remainder';
import type { Line, LineTechnique, Words } from './technique';

/** "the filled cell in column 3", "the run in columns 3–5". */
const runName = (words: Words, run: Stretch) =>
  `the ${run.end - run.start === 1 ? 'filled cell' : 'run'} in ${words.at(run)}`;

const neighbours = ({ cells }: Line, { start, end }: Stretch) =>
  [start - 1, end].filter((place) => place >= 0 && place < cells.length);

const lengthsOf = ({ owners }: OwnedRun) => owners.map(({ length }) => length);

/** A run that is as long as its block can be has an empty cell at each end. */
export const finishedBlock: LineTechnique = {
  id: 'finished-block',
  name: 'Finished block',
  oneColourOnly: true,
  *find(line) {
    for (const run of ownedRuns(line)) {
      if (run.closed || Math.max(...lengthsOf(run)) > run.length) continue;
      yield {
        conclusions: [cross(neighbours(line, run))],
        because: placesIn(run),
        reason(words) {
          const name = runName(words, run);
          const ending = `It cannot grow, so ${neighbours(line, run).length === 1 ? 'the cell next to it stays' : 'the cells on both sides stay'} empty.`;
          if (line.clue.every(({ length }) => length <= run.length)) {
            return `no block is longer than ${run.length}, so ${name} is a whole block. ${ending}`;
          }
          const identity = run.owners.length === 1 ? words.block(run.owners[0].block) : `a block of ${run.length}`;
          return `${name} must be ${identity}, since no longer block can sit there. ${ending}`;
        },
      };
    }
  },
};

/** A run near an end of the line, or near a cross, has to grow away from it. */
export const edge: LineTechnique = {
  id: 'edge',
  name: 'Edge',
  oneColourOnly: true,
  *find(line) {
    for (const run of ownedRuns(line)) {
      const { gap, owners } = run;
      const least = Math.min(...lengthsOf(run));
      const walls = [
        { wall: gap.start - 1, covered: { start: run.start, end: gap.start + least } },
        { wall: gap.end, covered: { start: gap.end - least, end: run.end } },
      ];
      for (const [side, { wall, covered }] of walls.entries()) {
        if (covered.end - covered.start <= run.length) continue;
        const isCross = wall >= 0 && wall < line.cells.length;
        const isWhole = covered.end - covered.start === Math.max(...lengthsOf(run));
        yield {
          conclusions: [fill(covered), cross(isWhole ? neighbours(line, covered) : [])],
          because: isCross ? [wall, ...placesIn(run)] : placesIn(run),
          reason(words) {
            const size = lengthsOf(run).every((length) => length === least) ? least : `at least ${least}`;
            const block = owners.length === 1 ? words.block(owners[0].block) : `a block of ${size}`;
            const limit = isCross ? `the cross in ${words.at([wall])}` : `the ${words.sides[side]} edge`;
            const opening = `${runName(words, run)} can only be part of ${block}.`;
            if (covered.end - covered.start < least)
              return `${opening} Even pushed right up to ${limit}, that block covers ${words.at(covered)}.`;
            const closing =
              isWhole && neighbours(line, covered).includes(side === 0 ? covered.end : covered.start - 1)
                ? ', and the next cell stays empty'
                : '';
            return `${opening} That block starts at ${limit}, so it covers ${words.at(covered)}${closing}.`;
          },
        };
      }
    }
  },
};

function* neighbouringRuns(line: Line): Iterable<[OwnedRun, OwnedRun]> {
  const runs = ownedRuns(line);
  for (let index = 1; index < runs.length; index++) {
    if (runs[index - 1].gap === runs[index].gap) yield [runs[index - 1], runs[index]];
  }
}

/** Two runs of one block are joined. */
export const joining: LineTechnique = {
  id: 'joining',
  name: 'Joining',
  oneColourOnly: true,
  *find(line) {
    for (const [one, other] of neighbouringRuns(line)) {
      // Blocks keep their order, so the first run's block cannot come after the second's.
      const { block } = one.owners[0];
      if (block !== other.owners[other.owners.length - 1].block) continue;
      const between = { start: one.end, end: other.start };
      const because = [...placesIn(one), ...placesIn(other)];
      yield {
        conclusions: [fill(between)],
        because,
        reason: (words) =>
          `the filled cells in ${words.at(because)} can only be parts of one block, ${words.block(block)}, so it covers ${words.at(between)} too.`,
      };
    }
  },
};

/** Two runs that would be too long as one stay apart. */
export const splitting: LineTechnique = {
  id: 'splitting',
  name: 'Splitting',
  oneColourOnly: true,
  *find(line) {
    for (const [one, other] of neighbouringRuns(line)) {
      const joined = other.end - one.start;
      const canJoin = one.owners.some((owner) => owner.length >= joined && other.owners.includes(owner));
      if (other.start - one.end > 1 || canJoin) continue;
      const limit = line.clue.every(({ length }) => length < joined)
        ? 'no block is that long'
        : 'no block that long can sit there';
      yield {
        conclusions: [cross([one.end])],
        because: [...placesIn(one), ...placesIn(other)],
        reason: (words) =>
          `filling ${words.at([one.end])} would join its neighbours into a run of ${counted(joined, 'cell')}, and ${limit}.`,
      };
    }
  },
};
