import { counted, listed } from '../../text/wording';
import { isSingle, only } from '../../value-set';
import { gapAfter, roomFor } from '../clue';
import { placesIn } from '../lines/runs';
import { coreOf, fill, reachesOf, remainderOf, touchingNote, type Reach } from './remainder';
import type { Line, LineTechnique } from './technique';

const hasNews = ({ cells }: Line, reach: Reach) =>
  placesIn(coreOf(reach)).some((place) => cells[place] !== only(reach.colour));

/** A block that is longer than the room to spare covers its middle wherever it sits. */
export const overlap: LineTechnique = {
  id: 'overlap',
  name: 'Overlap',
  *find(line) {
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
    const useful = reaches.filter((reach) => hasNews(line, reach));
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
  },
};

/** Overlap again, where marks in the middle of the line shorten a block's slide. */
export const narrowedOverlap: LineTechnique = {
  id: 'narrowed-overlap',
  name: 'Overlap between marks',
  *find(line) {
    const remainder = remainderOf(line);
    const because = placesIn(remainder).filter((place) => isSingle(line.cells[place]));
    if (because.length === 0) return;
    for (const reach of reachesOf(line)) {
      if (!hasNews(line, reach)) continue;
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
  },
};
