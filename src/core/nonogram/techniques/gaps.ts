import { counted, listed } from '../../text/wording';
import { has, only, setOf, unionOf, valuesOf } from '../../value-set';
import { CROSSED } from '../board';
import { cellsOfColour } from '../clue';
import { placesIn, stretchesAllowing, type Run } from '../lines/runs';
import {
  contains,
  keepOut,
  neighbours,
  ofColour,
  openPlaces,
  ownedRuns,
  reachesOf,
  remainderOf,
  type Finding,
  type Line,
  type Reach,
} from './technique';

/** The colours of the blocks that are not finished at an end of the line. */
const remainingColours = (line: Line) => setOf(remainderOf(line).blocks.map((block) => line.clue[block].colour));

/** A colour that the clue lacks, or has used up, is in no open cell. */
export function* missingColour(line: Line): Iterable<Finding> {
  const { clue, cells, isInColour } = line;
  if (!isInColour) return;
  const open = openPlaces(line);
  const inked = (colour: number) => [...cells.keys()].filter((place) => cells[place] === only(colour));
  const offered = valuesOf(unionOf(open.map((place) => cells[place])) & ~CROSSED);
  const absent = offered.filter((colour) => clue.every((block) => block.colour !== colour));
  yield {
    conclusions: [{ places: open, values: ~setOf(absent) }],
    reason: (words) =>
      `there is no block of ${listed(
        absent.map((colour) => words.colour(colour)),
        'or',
      )}, so no cell has ${absent.length === 1 ? 'that colour' : 'those colours'}.`,
  };
  for (const colour of offered) {
    const because = inked(colour);
    if (because.length === 0 || because.length < cellsOfColour(clue, colour)) continue;
    yield {
      conclusions: [keepOut(open, colour)],
      because,
      reason: (words) =>
        `the clue has ${counted(because.length, 'cell')} of ${words.colour(colour)}, filled in already, so no other cell has that colour.`,
    };
  }
}

/** A gap between crosses that holds no block stays empty. In colour, each colour has gaps of its own. */
export function* gapTooSmall(line: Line): Iterable<Finding> {
  for (const colour of valuesOf(remainingColours(line))) yield* smallGaps(line, colour);
}

function* smallGaps(line: Line, colour: number): Iterable<Finding> {
  const { clue, cells } = line;
  const remainder = remainderOf(line);
  const blocks = remainder.blocks.filter((block) => clue[block].colour === colour);
  const shortest = Math.min(...blocks.map((block) => clue[block].length));
  const [first, last] = [blocks[0], blocks[blocks.length - 1]];

  for (const gap of stretchesAllowing(cells, only(colour))) {
    const size = gap.end - gap.start;
    const isBeforeFirst = gap.start === remainder.start && size < clue[first].length;
    const isAfterLast = gap.end === remainder.end && size < clue[last].length;
    if (!contains(remainder, gap) || !(size < shortest || isBeforeFirst || isAfterLast)) continue;
    yield {
      conclusions: [keepOut(placesIn(gap), colour)],
      because: neighbours(line, gap),
      reason(words) {
        const room = line.isInColour ? `the room for ${words.colour(colour)}` : 'the gap';
        const opening = `${room} in ${words.at(gap)} has only ${counted(size, 'cell')}, too few for`;
        const kind = `block${ofColour(line, words, colour)}`;
        const isWhole = blocks.length === clue.filter((block) => block.colour === colour).length;
        if (blocks.length === 1) return `${opening} ${words.block(first)}${isWhole ? '' : `, the only ${kind} left`}.`;
        const other = isWhole ? kind : `remaining ${kind}`;
        if (size < shortest) return `${opening} any ${other}: the shortest is ${shortest}.`;
        return `${opening} ${words.block(isBeforeFirst ? first : last)}, and no ${other} comes ${isBeforeFirst ? 'before' : 'after'} that one.`;
      },
    };
  }
}

/** A cell that no block can get to stays empty. In colour, it lacks each colour whose blocks cannot. */
export function* outOfReach(line: Line): Iterable<Finding> {
  const runs = ownedRuns(line);
  const reaches = reachesOf(line).map(({ block, length, colour, start, end }): AnchoredReach => {
    const anchors = runs.filter(({ owners }) => owners.length === 1 && owners[0].block === block);
    for (const run of anchors) {
      start = Math.max(start, run.end - length, run.gap.start);
      end = Math.min(end, run.start + length, run.gap.end);
    }
    return { block, length, colour, start, end, anchors };
  });
  for (const colour of valuesOf(remainingColours(line))) {
    const own = reaches.filter((reach) => reach.colour === colour);
    yield* unreached(line, colour, own);
  }
}

interface AnchoredReach extends Reach {
  /** The runs that can only be part of this block. */
  readonly anchors: readonly Run[];
}

function* unreached(line: Line, colour: number, reaches: readonly AnchoredReach[]): Iterable<Finding> {
  const remainder = remainderOf(line);
  const open = (start: number, end: number) =>
    placesIn({ start, end }).filter((place) => has(line.cells[place], colour));

  if (reaches.length === 1 && reaches[0].anchors.length > 0) {
    const [reach] = reaches;
    const because = reach.anchors.flatMap(placesIn);
    const places = [...open(remainder.start, reach.start), ...open(reach.end, remainder.end)];
    yield {
      conclusions: [keepOut(places, colour)],
      because,
      reason(words) {
        const note = line.clue.length > 1 ? `, the only block${ofColour(line, words, colour)} left,` : '';
        return `${words.block(reach.block)}${note} has to cover ${words.at(because)}, and from there it cannot reach ${words.at(places)}.`;
      },
    };
    return;
  }

  for (let index = 0; index <= reaches.length; index++) {
    const [before, after] = [index > 0 ? reaches[index - 1] : undefined, reaches.at(index)];
    const places = open(before?.end ?? remainder.start, after?.start ?? remainder.end);
    if (places.length > 0) yield between(line, colour, places, before, after);
  }
}

/** The places lie past the reach of one block of a colour, and short of the next one's. */
function between(
  line: Line,
  colour: number,
  places: readonly number[],
  before?: AnchoredReach,
  after?: AnchoredReach,
): Finding {
  return {
    conclusions: [keepOut(places, colour)],
    because: [before, after].flatMap((reach) => reach?.anchors.flatMap(placesIn) ?? []),
    reason(words) {
      const limitOf = (reach: AnchoredReach, limit: string) => {
        const block = words.block(reach.block);
        if (reach.anchors.length === 0) return `${block} has no room to ${limit}`;
        const held = { start: reach.anchors[0].start, end: reach.anchors[reach.anchors.length - 1].end };
        return `${block} has to cover ${words.at(held)}, so it cannot ${limit}`;
      };
      const limits = [
        ...(before ? [limitOf(before, `go past ${words.at([before.end - 1])}`)] : []),
        ...(after ? [limitOf(after, `start before ${words.at([after.start])}`)] : []),
      ];
      const beyond = before ? line.clue.slice(before.block + 1) : line.clue.slice(0, after?.block);
      const isOutermost = beyond.every((block) => block.colour !== colour);
      const order = before && after ? 'between them' : before ? 'after it' : 'before it';
      const none = isOutermost || limits.length === 2 ? 'No block' : 'No unfinished block';
      const outcome = line.isInColour ? 'that colour cannot reach' : 'nothing reaches';
      return `${limits.join('; ')}. ${none}${ofColour(line, words, colour)} comes ${order}, so ${outcome} ${words.at(places)}.`;
    },
  };
}
