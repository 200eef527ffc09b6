import { counted, listed } from '../../text/wording';
import { isSingle, only, unionOf, type ValueSet } from '../../value-set';
import { shownValue } from '../board';
import { clueOf, gapAfter, roomFor, sameClue, totalLength } from '../clue';
import { placesIn, runsOf } from '../lines/runs';
import {
  coreOf,
  cross,
  fill,
  openPlaces,
  reachesOf,
  remainderOf,
  touchingNote,
  type Conclusion,
  type Finding,
  type Line,
  type Reach,
} from './technique';

export function* emptyLine(line: Line): Iterable<Finding> {
  if (line.clue.length > 0) return;
  yield { conclusions: [cross(openPlaces(line))], reason: () => 'there are no blocks, so every cell stays empty.' };
}

export function* fullLine(line: Line): Iterable<Finding> {
  const { clue, cells } = line;
  const remainder = remainderOf(line);
  const isWhole = roomFor(clue) === cells.length;
  const blocks = remainder.blocks.map((block) => clue[block]);
  if (blocks.length === 0 || roomFor(blocks) !== remainder.end - remainder.start) return;
  yield {
    conclusions: exactConclusions(line, placesIn(remainder)),
    countsCells: isWhole,
    reason(words) {
      if (isWhole && clue.length === 1) return 'the block is as long as the line, so it fills every cell.';
      const gaps = roomFor(blocks) > totalLength(blocks) ? ' and the gaps between them' : '';
      if (isWhole) {
        return `the blocks${gaps} need all ${cells.length} cells${touchingNote(line)}, so they fit in only one way.`;
      }
      if (blocks.length === 1) {
        return `the only room left for ${words.block(remainder.blocks[0])} is ${words.at(remainder)}, and it needs all of that.`;
      }
      const which = blocks.length === clue.length ? 'blocks' : 'remaining blocks';
      return `the ${which}${gaps} need ${counted(roomFor(blocks), 'cell')}, and just ${words.at(remainder)} are left${touchingNote(line)}, so they fit in only one way.`;
    },
  };
}

export function* finishedLine(line: Line): Iterable<Finding> {
  const { clue, cells } = line;
  if (clue.length === 0 || !sameClue(clueOf(cells.map(shownValue)), clue)) return;
  yield {
    conclusions: [cross(openPlaces(line))],
    because: runsOf(cells).flatMap(placesIn),
    reason: () =>
      `${clue.length === 1 ? 'the block is' : 'all the blocks are'} complete, so every other cell stays empty.`,
  };
}

/** All that the line solver finds. What the range of one block explains is told that way. */
export function* lineLogic(line: Line): Iterable<Finding> {
  const { clue, cells, exact } = line;
  const because = [...cells.keys()].filter((place) => isSingle(cells[place]));
  const opening = `in every arrangement of the blocks${new Set(cells).size > 1 ? ' that fits the marks' : ''},`;
  const unexplained = new Set([...cells.keys()].filter((place) => exact.cells[place] !== cells[place]));

  for (const [block, { length, colour }] of clue.entries()) {
    const reach = { block, length, start: exact.earliest[block], end: exact.latest[block] + length };
    const core = coreOf(reach);
    for (const place of placesIn(core)) unexplained.delete(place);
    if (placesIn(core).every((place) => cells[place] === only(colour))) continue;
    const isFixed = core.start === reach.start;
    yield {
      conclusions: [fill(core, colour)],
      because,
      reason: (words) =>
        `${opening} ${words.block(block)} ${isFixed ? 'sits in' : `stays within ${words.at(reach)}, so it covers`} ${words.at(core)}.`,
    };
  }

  const conclusions = exactConclusions(line, [...unexplained]);
  yield {
    conclusions,
    because,
    reason(words) {
      const facts = conclusions.map(({ places, values }) => {
        const before = unionOf(places.map((place) => cells[place]));
        const [cell, is] = places.length === 1 ? ['cell', 'is'] : ['cells', 'are'];
        return `the ${cell} in ${words.at(places)} ${is} ${words.narrowing(before, values)}`;
      });
      return `${opening} ${facts.join('; ')}.`;
    },
  };
}

/** What the line solver leaves of the cells at these places. */
function exactConclusions({ exact }: Line, places: readonly number[]): Conclusion[] {
  const sets = new Set<ValueSet>(places.map((place) => exact.cells[place]));
  return [...sets].map((values) => ({ values, places: places.filter((place) => exact.cells[place] === values) }));
}

const addsCells = ({ cells }: Line, reach: Reach) =>
  placesIn(coreOf(reach)).some((place) => cells[place] !== only(reach.colour));

/** A block that is longer than the room to spare covers its middle wherever it sits. */
export function* overlap(line: Line): Iterable<Finding> {
  const { clue, cells } = line;
  const remainder = remainderOf(line);
  const { blocks } = remainder;
  const room = roomFor(blocks.map((block) => clue[block]));
  const spare = remainder.end - remainder.start - room;
  let next = remainder.start;
  const reaches = blocks.map((block) => {
    const [start, { length, colour }] = [next, clue[block]];
    next += length + gapAfter(clue, block);
    return { block, length, colour, start, end: start + length + spare };
  });
  const useful = reaches.filter((reach) => addsCells(line, reach));
  if (useful.length === 0) return;

  const isWhole = remainder.end - remainder.start === cells.length;
  yield {
    conclusions: useful.map((reach) => fill(coreOf(reach), reach.colour)),
    countsCells: isWhole,
    reason(words) {
      if (blocks.length === 1) {
        const covers = `it covers ${words.at(coreOf(useful[0]))}.`;
        if (isWhole) return `wherever the block sits, ${covers}`;
        return `the only room left for ${words.block(blocks[0])} is ${words.at(remainder)}. Wherever it sits there, ${covers}`;
      }
      const which = blocks.length === clue.length ? 'blocks' : 'remaining blocks';
      const packing = `packed tightly, the ${which} take ${isWhole ? counted(room, 'cell') : `${room} of the ${room + spare} cells in ${words.at(remainder)}`}`;
      const covers = useful.map((reach) => `${words.block(reach.block)} covers ${words.at(coreOf(reach))}`);
      const slide = spare === 0 ? 'none can slide' : `each can slide by at most ${spare}`;
      return `${packing}${touchingNote(line)}, so ${slide}. Wherever they sit, ${listed(covers)}.`;
    },
  };
}

/** Overlap again, where marks in the middle of the line shorten a block's slide. */
export function* narrowedOverlap(line: Line): Iterable<Finding> {
  const remainder = remainderOf(line);
  const because = placesIn(remainder).filter((place) => isSingle(line.cells[place]));
  if (because.length === 0) return;
  for (const reach of reachesOf(line)) {
    if (!addsCells(line, reach)) continue;
    const core = coreOf(reach);
    yield {
      conclusions: [fill(core, reach.colour)],
      because,
      reason(words) {
        const obstacles = remainder.blocks.length > 1 ? 'the marks and the other blocks' : 'the marks';
        const block = words.block(reach.block);
        if (core.start === reach.start) return `${obstacles} leave ${block} only one place, ${words.at(core)}.`;
        return `${obstacles} keep ${block} within ${words.at(reach)}. Wherever it sits there, it covers ${words.at(core)}.`;
      },
    };
  }
}
