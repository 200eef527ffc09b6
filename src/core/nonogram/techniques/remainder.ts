import { only, type ValueSet } from '../../value-set';
import { CROSSED } from '../board';
import { FILLED, gapAfter, type Clue } from '../clue';
import { placesIn, runsOf, stretchesAllowing, type Run, type Stretch } from '../runs';
import type { Conclusion, Line } from './technique';

export const fill = (stretch: Stretch, colour = FILLED): Conclusion => ({
  places: placesIn(stretch),
  values: only(colour),
});

export const cross = (places: readonly number[]): Conclusion => ({ places, values: CROSSED });

/** The part of a line that lies between the crosses and finished blocks at its two ends. */
export interface Remainder extends Stretch {
  /** The indices, in the clue, of the blocks that it holds. */
  readonly blocks: readonly number[];
  readonly runs: readonly Run[];
}

export function remainderOf({ clue, cells }: Line): Remainder {
  const runs = runsOf(cells);
  let [start, end, first, last] = [0, cells.length, 0, runs.length];
  for (; ; start = runs[first++].end) {
    while (start < end && cells[start] === CROSSED) start++;
    if (first === last || runs[first].start !== start || !runs[first].closed) break;
  }
  for (; ; end = runs[--last].start) {
    while (start < end && cells[end - 1] === CROSSED) end--;
    if (first === last || runs[last - 1].end !== end || !runs[last - 1].closed) break;
  }
  const blocks = placesIn({ start: first, end: clue.length - (runs.length - last) });
  return { start, end, blocks, runs: runs.slice(first, last) };
}

/** A block, and the stretch that it cannot leave. */
export interface Reach extends Stretch {
  readonly block: number;
  readonly length: number;
}

/**
 * How far each remaining block can slide, as a person finds it: push them all to one end and then to the other, past
 * the places where they do not fit. That every filled cell must be covered is left out, so a reach may be too wide.
 */
export function reachesOf({ clue, cells }: Line, { start, end, blocks }: Remainder): Reach[] {
  const remaining = blocks.map((block) => clue[block]);
  const part = cells.slice(start, end);
  const early = packed(remaining, part);
  const late = packed(remaining.toReversed(), part.toReversed()).reverse();
  return blocks.map((block, index) => ({
    block,
    length: clue[block].length,
    start: start + early[index],
    end: end - late[index],
  }));
}

function packed(clue: Clue, cells: readonly ValueSet[]): number[] {
  let from = 0;
  return clue.map(({ length, colour }, index) => {
    const ink = only(colour);
    const fitsAt = (start: number) =>
      cells[start - 1] !== ink &&
      cells[start + length] !== ink &&
      cells.slice(start, start + length).every((cell) => cell & ink);
    let start = from;
    while (!fitsAt(start)) start++;
    from = start + length + gapAfter(clue, index);
    return start;
  });
}

/** A run of a black-and-white line, with what a person can tell of its block. */
export interface OwnedRun extends Run {
  /** The stretch between the crosses, or ends of the line, around it. */
  readonly gap: Stretch;
  /** The blocks that can reach it, are long enough for it and fit its gap. Its own block is among them. */
  readonly owners: readonly Reach[];
}

export function ownedRuns(line: Line, remainder = remainderOf(line)): OwnedRun[] {
  const reaches = reachesOf(line, remainder);
  const gaps = stretchesAllowing(line.cells, only(FILLED));
  let index = 0;
  return remainder.runs.map((run) => {
    const { start, end, length, colour, closed } = run;
    while (gaps[index].end < end) index++;
    const gap = gaps[index];
    const owners = reaches.filter(
      (reach) => contains(reach, run) && reach.length >= length && reach.length <= gap.end - gap.start,
    );
    return { start, end, length, colour, closed, gap, owners };
  });
}

/** The places next to a stretch, where the line has them. */
export const neighbours = ({ cells }: Line, { start, end }: Stretch): number[] =>
  [start - 1, end].filter((place) => place >= 0 && place < cells.length);

export const contains = (outer: Stretch, inner: Stretch): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The cells that a block covers wherever it sits within its reach. There may be none. */
export const coreOf = ({ start, end, length }: Reach): Stretch => ({ start: end - length, end: start + length });
