import { memoize } from '../../cache';
import { has, isSingle, only, type ValueSet } from '../../value-set';
import { CROSSED } from '../board';
import { gapAfter, type Clue } from '../clue';
import type { LineSolution } from '../lines/line-solver';
import { placesIn, runsOf, type Run, type Stretch } from '../lines/runs';

/** A row or column that some arrangement of its clue fits, and of which something is still to be found. */
export interface Line {
  readonly clue: Clue;
  readonly cells: readonly ValueSet[];
  readonly exact: LineSolution;
  /** The puzzle has several colours, even if this line has not. */
  readonly isInColour: boolean;
}

/** The words that depend on the puzzle, and on whether the line is a row or a column. */
export interface Words {
  /** "column 3", "columns 3–8". */
  at(where: Stretch | readonly number[]): string;
  /** "the 5", "the second 5". */
  block(index: number): string;
  /** "filled", "not colour a". */
  narrowing(from: ValueSet, to: ValueSet): string;
  /** "colour a". */
  colour(colour: number): string;
  /** Left and right, or top and bottom. */
  readonly sides: readonly [string, string];
}

/** The cells at these places allow no more than `values`. */
export interface Conclusion {
  readonly places: readonly number[];
  readonly values: ValueSet;
}

export interface Finding {
  /** What the board shows already may be among them. A finding with nothing new is dropped. */
  readonly conclusions: readonly Conclusion[];
  /** The places whose marks the reason rests on. */
  readonly because?: readonly number[];
  /** Follows the line's name and a colon. Most findings are never shown, so it is worded only on demand. */
  reason(words: Words): string;
  /** The reason rests on the line's length, which the line's name should then give. */
  readonly countsCells?: boolean;
}

export interface LineTechnique {
  readonly id: string;
  readonly name: string;
  find(line: Line): Iterable<Finding>;
}

export const fill = (stretch: Stretch, colour: number): Conclusion => ({
  places: placesIn(stretch),
  values: only(colour),
});

export const cross = (places: readonly number[]): Conclusion => ({ places, values: CROSSED });

/** In black and white, that is a cross. */
export const keepOut = (places: readonly number[], colour: number): Conclusion => ({ places, values: ~only(colour) });

/** The part of a line that lies between the crosses and finished blocks at its two ends. */
interface Remainder extends Stretch {
  /** The indices, in the clue, of the blocks that it holds. */
  readonly blocks: readonly number[];
  readonly runs: readonly Run[];
}

export const remainderOf = memoize(({ clue, cells }: Line): Remainder => {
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
});

/** A block, and the stretch that it cannot leave. */
export interface Reach extends Stretch {
  readonly block: number;
  readonly length: number;
  readonly colour: number;
}

/**
 * How far each remaining block can slide, as a person finds it: push them all to one end and then to the other, past
 * the places where they do not fit. That every filled cell must be covered is left out, so a reach may be too wide.
 */
export const reachesOf = memoize((line: Line): readonly Reach[] => {
  const { clue, cells } = line;
  const { start, end, blocks } = remainderOf(line);
  const remaining = blocks.map((block) => clue[block]);
  const part = cells.slice(start, end);
  const early = packed(remaining, part);
  const late = packed(remaining.toReversed(), part.toReversed()).reverse();
  return blocks.map((block, index) => ({
    block,
    length: clue[block].length,
    colour: clue[block].colour,
    start: start + early[index],
    end: end - late[index],
  }));
});

function packed(clue: Clue, cells: readonly ValueSet[]): number[] {
  let from = 0;
  return clue.map(({ length, colour }, index) => {
    const ink = only(colour);
    let start = from;
    for (let end = start; ; start++) {
      for (end = Math.max(end, start); end < start + length && (cells[end] & ink) !== 0;) end++;
      const touchesRun = (start > 0 && cells[start - 1] === ink) || (end < cells.length && cells[end] === ink);
      if (end === start + length && !touchesRun) break;
    }
    from = start + length + gapAfter(clue, index);
    return start;
  });
}

/** A run, with what a person can tell of its block. */
export interface OwnedRun extends Run {
  /** The stretch around it that allows its colour: in black and white, from cross to cross. */
  readonly gap: Stretch;
  /** The blocks of its colour that can reach it, are long enough for it and fit its gap. Its own block is among them. */
  readonly owners: readonly Reach[];
}

export const ownedRuns = memoize((line: Line): readonly OwnedRun[] => {
  const { cells } = line;
  const reaches = reachesOf(line);
  return remainderOf(line).runs.map((run) => {
    const { start, end, length, colour, closed } = run;
    const gap = { start, end };
    while (gap.start > 0 && has(cells[gap.start - 1], colour)) gap.start--;
    while (gap.end < cells.length && has(cells[gap.end], colour)) gap.end++;
    const owners = reaches.filter(
      (reach) =>
        reach.colour === colour &&
        contains(reach, run) &&
        reach.length >= length &&
        reach.length <= gap.end - gap.start,
    );
    return { start, end, length, colour, closed, gap, owners };
  });
});

export const openPlaces = ({ cells }: Line): number[] => [...cells.keys()].filter((place) => !isSingle(cells[place]));

/** The places next to a stretch, where the line has them. */
export const neighbours = ({ cells }: Line, { start, end }: Stretch): number[] =>
  [start - 1, end].filter((place) => place >= 0 && place < cells.length);

export const contains = (outer: Stretch, inner: Stretch): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The cells that a block covers wherever it sits within its reach. There may be none. */
export const coreOf = ({ start, end, length }: Omit<Reach, 'colour'>): Stretch => ({
  start: end - length,
  end: start + length,
});

/** For a sentence that adds up the remaining blocks, if some of them may touch. */
export function touchingNote(line: Line): string {
  const mayTouch = remainderOf(line)
    .blocks.slice(0, -1)
    .some((block) => gapAfter(line.clue, block) === 0);
  return mayTouch ? ' (blocks of different colours need no gap)' : '';
}

/** To follow "block": " of colour a", where there are several. */
export const ofColour = ({ isInColour }: Line, words: Words, colour: number): string =>
  isInColour ? ` of ${words.colour(colour)}` : '';
