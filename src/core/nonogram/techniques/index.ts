import type { Nonogram } from '../board';
import { blockCases } from './block-cases';
import { contradictions, longContradictions } from './contradiction';
import { counting } from './counting';
import { eitherWay } from './either-way';
import { gapTooSmall, missingColour, outOfReach } from './gaps';
import { nestedContradictions } from './nested';
import { edge, finishedBlock, joining, nearCross, splitting } from './runs';
import { emptyLine, finishedLine, fullLine, lineLogic, narrowedOverlap, overlap } from './whole-line';

export const [EMPTY_LINE, LINE_LOGIC, MISSING_COLOUR] = ['empty-line', 'line-logic', 'missing-colour'];

/** Easiest first. The last finds all that a line can tell. */
export const LINE_TECHNIQUES = [
  { id: EMPTY_LINE, name: 'Empty line', find: emptyLine, summary: 'A line with the clue 0 has no filled cell.' },
  {
    id: 'full-line',
    name: 'Full line',
    find: fullLine,
    summary: 'When the blocks and their gaps need all the space that is left, they fit in only one way.',
  },
  {
    id: 'finished-line',
    name: 'Finished line',
    find: finishedLine,
    summary: 'When every block of a line is filled in, its other cells are empty.',
  },
  {
    id: 'overlap',
    name: 'Overlap',
    find: overlap,
    summary: 'A long block covers the same middle cells wherever it sits.',
  },
  {
    id: MISSING_COLOUR,
    name: 'Missing colour',
    find: missingColour,
    summary:
      'If a clue has no block of a colour, or all its cells of that colour are filled, no open cell of its line has that colour.',
  },
  {
    id: 'edge',
    name: 'Edge',
    find: edge,
    summary: 'A filled cell near the end of a line is part of the outermost block, which continues inwards.',
  },
  {
    id: 'finished-block',
    name: 'Finished block',
    find: finishedBlock,
    summary: 'A run that is as long as its block cannot grow, so the cell at each of its ends is empty.',
  },
  {
    id: 'gap-too-small',
    name: 'Gap too small',
    find: gapTooSmall,
    summary: 'A gap that is too small for any block stays empty.',
  },
  {
    id: 'splitting',
    name: 'Splitting',
    find: splitting,
    summary: 'A cell stays empty if filling it would join two runs into one that is too long.',
  },
  {
    id: 'joining',
    name: 'Joining',
    find: joining,
    summary: 'When two runs must be parts of one block, the cells between them are filled.',
  },
  {
    id: 'near-cross',
    name: 'Near a cross',
    find: nearCross,
    summary: 'A run near a cross has to grow on its other side.',
  },
  {
    id: 'out-of-reach',
    name: 'Out of reach',
    find: outOfReach,
    summary: 'A cell that no block can reach stays empty.',
  },
  {
    id: 'narrowed-overlap',
    name: 'Overlap between marks',
    find: narrowedOverlap,
    summary: 'Marks limit where a block can sit, and within those limits it always covers the same cells.',
  },
  {
    id: LINE_LOGIC,
    name: 'Line logic',
    find: lineLogic,
    summary: 'A cell is decided if it is the same in every way to arrange the blocks of its line.',
  },
];

/** The techniques that use several lines, weakest first. `lookAt` is where a person starts. */
export const TRIALS = [
  {
    id: 'contradiction',
    name: 'Contradiction',
    find: contradictions,
    lookAt: 'cell',
    summary:
      'Suppose that a cell is filled, or that it is empty. If some line soon cannot match its clue, the cell is the opposite.',
  },
  {
    id: 'long-contradiction',
    name: 'Long contradiction',
    find: longContradictions,
    lookAt: 'cell',
    summary:
      'Suppose a value for a cell, and follow it through many lines. If one of them cannot match its clue, the value is wrong.',
  },
  {
    id: 'either-way',
    name: 'Either way',
    find: eitherWay,
    lookAt: 'cell',
    summary:
      'Try each value of one cell in turn. If they all give the same result in another cell, that result is true.',
  },
  {
    id: 'counting',
    name: 'Counting',
    find: counting,
    lookAt: 'count',
    summary:
      'The cells that some rows still need must come from the columns, and the numbers must add up. Rows and columns can swap roles.',
  },
  {
    id: 'block-cases',
    name: 'Cases of a block',
    find: blockCases,
    lookAt: 'block',
    summary: 'Try each possible place for one block. What follows from all the places that work is true.',
  },
  {
    id: 'search',
    name: 'Nested contradiction',
    find: nestedContradictions,
    lookAt: 'cell',
    summary:
      'Suppose a value for a cell. When nothing more follows, make a second trial inside the first, until a line cannot match its clue.',
  },
] as const;

export const TECHNIQUES = [...LINE_TECHNIQUES, ...TRIALS];

export const unknownTechnique = (technique: string): string | undefined =>
  TECHNIQUES.some(({ id }) => id === technique) ? undefined : `Nonograms have no technique "${technique}".`;

/** Why a technique gives no step on any board of this puzzle, as a sentence, where that is certain. */
export function techniqueFault({ colours }: Nonogram, technique: string): string | undefined {
  const lacksColours = technique === MISSING_COLOUR && colours.length === 1;
  return lacksColours
    ? `The technique "${technique}" needs several colours, and this nonogram has one.`
    : unknownTechnique(technique);
}
