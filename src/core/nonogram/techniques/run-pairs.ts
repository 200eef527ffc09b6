import { counted } from '../../text/wording';
import { placesIn } from '../lines/runs';
import { fill, keepOut, ofColour, ownedRuns, type OwnedRun } from './remainder';
import type { Line, LineTechnique } from './technique';

function* neighbouringRuns(line: Line): Iterable<[OwnedRun, OwnedRun]> {
  const runs = ownedRuns(line);
  for (let index = 1; index < runs.length; index++) {
    const [one, other] = [runs[index - 1], runs[index]];
    if (one.colour === other.colour && one.gap.start === other.gap.start) yield [one, other];
  }
}

/** Two runs of one block are joined. */
export const joining: LineTechnique = {
  id: 'joining',
  name: 'Joining',
  *find(line) {
    for (const [one, other] of neighbouringRuns(line)) {
      // Blocks keep their order, so the first run's block cannot come after the second's.
      const { block } = one.owners[0];
      if (block !== other.owners[other.owners.length - 1].block) continue;
      const between = { start: one.end, end: other.start };
      const because = [...placesIn(one), ...placesIn(other)];
      yield {
        conclusions: [fill(between, one.colour)],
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
  *find(line) {
    for (const [one, other] of neighbouringRuns(line)) {
      const joined = other.end - one.start;
      const canJoin = one.owners.some((owner) => owner.length >= joined && other.owners.includes(owner));
      if (other.start - one.end > 1 || canJoin) continue;
      const isTooLong = line.clue.every(({ length, colour }) => colour !== one.colour || length < joined);
      yield {
        conclusions: [keepOut([one.end], one.colour)],
        because: [...placesIn(one), ...placesIn(other)],
        reason(words) {
          const ink = line.isInColour ? ` with ${words.colour(one.colour)}` : '';
          const limit = `no block${ofColour(line, words, one.colour)} ${isTooLong ? 'is that long' : 'that long can sit there'}`;
          return `filling the cell in ${words.at([one.end])}${ink} would join its neighbours into a run of ${counted(joined, 'cell')}, and ${limit}.`;
        },
      };
    }
  },
};
