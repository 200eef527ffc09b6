import { counted } from '../../text/wording';
import { isSingle, only } from '../../value-set';
import { FILLED } from '../clue';
import { placesIn, stretchesAllowing, type Run } from '../runs';
import { contains, cross, neighbours, ownedRuns, reachesOf, remainderOf, type Reach } from './remainder';
import type { Finding, Line, LineTechnique } from './technique';

/** A gap between crosses that holds no block stays empty. */
export const gapTooSmall: LineTechnique = {
  id: 'gap-too-small',
  name: 'Gap too small',
  oneColourOnly: true,
  *find(line) {
    const { clue, cells } = line;
    const remainder = remainderOf(line);
    const { blocks } = remainder;
    if (blocks.length === 0) return;
    const shortest = Math.min(...blocks.map((block) => clue[block].length));
    const [first, last] = [blocks[0], blocks[blocks.length - 1]];

    for (const gap of stretchesAllowing(cells, only(FILLED))) {
      const size = gap.end - gap.start;
      const isBeforeFirst = gap.start === remainder.start && size < clue[first].length;
      const isAfterLast = gap.end === remainder.end && size < clue[last].length;
      if (!contains(remainder, gap) || !(size < shortest || isBeforeFirst || isAfterLast)) continue;
      yield {
        conclusions: [cross(placesIn(gap))],
        because: neighbours(line, gap),
        reason(words) {
          const opening = `the gap in ${words.at(gap)} has only ${counted(size, 'cell')}, too few for`;
          if (blocks.length === 1)
            return `${opening} ${words.block(first)}${clue.length > 1 ? ', the only block left' : ''}.`;
          const other = blocks.length < clue.length ? 'remaining block' : 'block';
          if (size < shortest) return `${opening} any ${other}: the shortest is ${shortest}.`;
          return `${opening} ${words.block(isBeforeFirst ? first : last)}, and no ${other} comes ${isBeforeFirst ? 'before' : 'after'} that one.`;
        },
      };
    }
  },
};

/** A cell that no block can get to stays empty. */
export const outOfReach: LineTechnique = {
  id: 'out-of-reach',
  name: 'Out of reach',
  oneColourOnly: true,
  *find(line) {
    const remainder = remainderOf(line);
    const { blocks } = remainder;
    const runs = ownedRuns(line, remainder);
    const reaches = reachesOf(line, remainder).map((reach) => {
      const anchors = runs.filter(({ owners }) => owners.length === 1 && owners[0].block === reach.block);
      const start = Math.max(reach.start, ...anchors.map((run) => Math.max(run.end - reach.length, run.gap.start)));
      const end = Math.min(reach.end, ...anchors.map((run) => Math.min(run.start + reach.length, run.gap.end)));
      return { ...reach, start, end, anchors };
    });
    const open = (start: number, end: number) =>
      placesIn({ start, end }).filter((place) => !isSingle(line.cells[place]));

    if (reaches.length === 1 && reaches[0].anchors.length > 0) {
      const [reach] = reaches;
      const because = reach.anchors.flatMap(placesIn);
      const places = [...open(remainder.start, reach.start), ...open(reach.end, remainder.end)];
      yield {
        conclusions: [cross(places)],
        because,
        reason(words) {
          const block = `${words.block(reach.block)}${line.clue.length > 1 ? ', the only block left,' : ''}`;
          return `${block} has to cover ${words.at(because)}, and from there it cannot reach ${words.at(places)}.`;
        },
      };
      return;
    }

    for (let index = 0; index <= blocks.length && blocks.length > 0; index++) {
      const [before, after] = [index > 0 ? reaches[index - 1] : undefined, reaches.at(index)];
      yield between(line, open(before?.end ?? remainder.start, after?.start ?? remainder.end), before, after);
    }
  },
};

interface AnchoredReach extends Reach {
  /** The runs that can only be part of this block. */
  readonly anchors: readonly Run[];
}

/** The places lie past the reach of one block, and short of the next one's. */
function between({ clue }: Line, places: readonly number[], before?: AnchoredReach, after?: AnchoredReach): Finding {
  return {
    conclusions: [cross(places)],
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
      const isOutermost = before ? before.block === clue.length - 1 : after?.block === 0;
      const order = before && after ? 'between them' : before ? 'after it' : 'before it';
      const none = isOutermost || limits.length === 2 ? 'No block' : 'No unfinished block';
      return `${limits.join('; ')}. ${none} comes ${order}, so nothing reaches ${words.at(places)}.`;
    },
  };
}
