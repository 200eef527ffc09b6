import { counted } from '../../text/wording';
import { isSingle, only, type ValueSet } from '../../value-set';
import { shownValue } from '../board';
import { clueOf, roomFor, sameClue } from '../clue';
import { placesIn, runsOf } from '../lines/runs';
import { coreOf, cross, fill, remainderOf, touchingNote } from './remainder';
import type { Conclusion, Finding, Line, LineTechnique } from './technique';

const openPlaces = ({ cells }: Line) => [...cells.keys()].filter((place) => !isSingle(cells[place]));

export const emptyLine: LineTechnique = {
  id: 'empty-line',
  name: 'Empty line',
  *find(line) {
    if (line.clue.length > 0) return;
    yield { conclusions: [cross(openPlaces(line))], reason: () => 'there are no blocks, so every cell stays empty.' };
  },
};

export const fullLine: LineTechnique = {
  id: 'full-line',
  name: 'Full line',
  *find(line) {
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
        const gaps =
          roomFor(blocks) > blocks.reduce((sum, { length }) => sum + length, 0) ? ' and the gaps between them' : '';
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
  },
};

export const finishedLine: LineTechnique = {
  id: 'finished-line',
  name: 'Finished line',
  *find(line) {
    const { clue, cells } = line;
    if (clue.length === 0 || !sameClue(clueOf(cells.map(shownValue)), clue)) return;
    yield {
      conclusions: [cross(openPlaces(line))],
      because: runsOf(cells).flatMap(placesIn),
      reason: () =>
        `${clue.length === 1 ? 'the block is' : 'all the blocks are'} complete, so every other cell stays empty.`,
    };
  },
};

/** All that the line solver finds. What the range of one block explains is told that way. */
export const lineLogic: LineTechnique = {
  id: 'line-logic',
  name: 'Line logic',
  *find(line): Iterable<Finding> {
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
          const before = places.reduce((set, place) => set | cells[place], 0);
          const [cell, is] = places.length === 1 ? ['cell', 'is'] : ['cells', 'are'];
          return `the ${cell} in ${words.at(places)} ${is} ${words.narrowing(before, values)}`;
        });
        return `${opening} ${facts.join('; ')}.`;
      },
    };
  },
};

/** What the line solver leaves of the cells at these places. */
function exactConclusions({ exact }: Line, places: readonly number[]): Conclusion[] {
  const sets = new Set<ValueSet>(places.map((place) => exact.cells[place]));
  return [...sets].map((values) => ({ values, places: places.filter((place) => exact.cells[place] === values) }));
}
