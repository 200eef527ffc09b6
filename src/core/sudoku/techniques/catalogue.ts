import { inWords } from '../../text/wording';
import { aic, alsChain, groupedAic, groupedXChain, xChain, xyChain } from './chains/search';
import { remotePair, simpleColouring } from './colouring';
import { fish, type FishForm } from './fish';
import { cellForcingChain, dynamicForcingChain, unitForcingChain } from './forcing/cases';
import { contradictionChain, nestedChain, nestedChainAt, nishio, pairContradiction } from './forcing/contradiction';
import { CLASSIC, ONLY_REPEATS, PLAIN_BOXES } from './needs';
import { alsXyWing, alsXz, wing } from './sets/linked-sets';
import { sueDeCoq } from './sets/sue-de-coq';
import { fullHouse, hiddenSingle, nakedSingle } from './singles';
import { claiming, hiddenSubset, nakedSubset, pointing } from './subsets';
import type { Finder, Technique } from './technique';
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from './turbots';
import { bugPlusMany, bugPlusOne } from './uniqueness/deadly-pattern';
import { avoidableRectangle, hiddenRectangle, uniqueLoop, uniqueRectangle } from './uniqueness/rectangles';
import { wWing, xyWing, xyzWing } from './wings';

function technique(id: string, name: string, find: Finder, rest: Omit<Technique, 'id' | 'name' | 'find'>): Technique {
  return { id, name, find, ...(rest.needsUniqueness && { needs: CLASSIC }), ...rest };
}

const inTurn = (...finders: Finder[]): Finder =>
  function* (grid, shouldStop) {
    for (const find of finders) yield* find(grid, shouldStop);
  };

function subsets(size: 2 | 3 | 4): Technique[] {
  const [word, count] = [{ 2: 'pair', 3: 'triple', 4: 'quad' }[size], inWords(size)];
  return [
    technique(`naked-${word}`, `Naked ${word}`, (grid) => nakedSubset(grid, size), {
      lookAt: 'fewCandidates',
      summary: `When ${count} cells of a row, column or box have only ${count} digits between them, no other cell there can hold those digits.`,
    }),
    technique(`hidden-${word}`, `Hidden ${word}`, (grid) => hiddenSubset(grid, size), {
      lookAt: 'fewPlaces',
      summary: `When ${count} digits fit in only ${count} cells of a row, column or box, those cells can hold nothing else.`,
    }),
  ];
}

function fishOf(size: 2 | 3 | 4, form: FishForm): Technique {
  const [species, count] = [{ 2: 'X-Wing', 3: 'Swordfish', 4: 'Jellyfish' }[size], inWords(size)];
  const name = { basic: species, finned: `Finned ${species}`, sashimi: `Sashimi ${species}` }[form];
  const summary = {
    basic: `When the places for a digit in ${count} rows are all in the same ${count} columns, the rest of those columns cannot hold it. Rows and columns can swap roles.`,
    finned: `A digit almost makes ${size === 2 ? 'an' : 'a'} ${species}, but has extra places in one box, called fins. A cell loses the digit if both the ${species} and the fins would rule it out.`,
    sashimi: `A finned ${species} still works when the row or column with the fins has only one other place.`,
  }[form];
  const needs = form === 'basic' ? undefined : PLAIN_BOXES;
  const id = name.toLowerCase().replace(' ', '-');
  return technique(id, name, (grid, shouldStop) => fish(grid, size, form, shouldStop), { summary, needs });
}

const rectangle = (type: Parameters<typeof uniqueRectangle>[1], way: string) =>
  technique(`unique-rectangle-${type}`, `Unique rectangle type ${type}`, (grid) => uniqueRectangle(grid, type), {
    needsUniqueness: true,
    lookAt: 'twoDigits',
    summary: `The four corners of a rectangle in two boxes cannot hold just two digits. ${way}`,
  });

/** Shapes that a person learns to spot, in the order in which they are easiest to find. */
export const PATTERNS: readonly Technique[] = [
  technique('full-house', 'Full house', fullHouse, {
    lookAt: 'unit',
    summary: 'When a row, column or box has only one empty cell, that cell takes the missing digit.',
  }),
  technique('hidden-single', 'Hidden single', (grid) => hiddenSingle(grid), {
    lookAt: 'missingDigits',
    summary: 'When a digit has only one place left in a row, column or box, it goes there.',
  }),
  technique('naked-single', 'Naked single', nakedSingle, {
    dependsOn: 'cell',
    lookAt: 'emptyCells',
    summary: 'When only one digit still fits in a cell, the cell takes that digit.',
  }),
  technique('pointing', 'Pointing', pointing, {
    summary:
      'When all the places for a digit in a box are in one row or column, the rest of that row or column cannot hold the digit.',
  }),
  technique('claiming', 'Claiming', (grid) => claiming(grid), {
    summary:
      'When all the places for a digit in a row or column are in one box, the rest of that box cannot hold the digit.',
  }),
  ...subsets(2),
  ...subsets(3),
  fishOf(2, 'basic'),
  technique('skyscraper', 'Skyscraper', skyscraper, {
    summary:
      'Two rows each have two places for a digit, and share one column. One of the two other places holds the digit. Rows and columns can swap roles.',
  }),
  technique('two-string-kite', 'Two-String Kite', twoStringKite, {
    summary:
      'A row and a column each have two places for a digit, with one place of each in the same box. One of the two far ends holds the digit.',
  }),
  fishOf(3, 'basic'),
  technique('xy-wing', 'XY-Wing', xyWing, {
    lookAt: 'pairs',
    summary:
      'A cell with two candidates sees two other such cells. Whichever digit it takes, one of those two is left with the same third digit.',
  }),
  technique('turbot-fish', 'Turbot Fish', turbotFish, {
    summary:
      'Two rows, columns or boxes each have two places for a digit, and a place of one rules out a place of the other. One of the two far ends holds the digit.',
  }),
  technique('empty-rectangle', 'Empty Rectangle', emptyRectangle, {
    needs: PLAIN_BOXES,
    summary:
      'In a box, a digit fits only in one row and one column. Together with another row or column that has two places for the digit, this rules it out of one cell.',
  }),
  technique('xyz-wing', 'XYZ-Wing', xyzWing, {
    lookAt: 'fewCandidatesInBoxes',
    summary:
      'A cell with three candidates sees two cells that each have two of them. One of the three cells holds the digit that they all share.',
  }),
  rectangle(1, 'If only one corner has other candidates, it takes one of those.'),
  rectangle(2, 'If two corners of one side have the same extra digit, one of them takes it.'),
  rectangle(4, 'If two corners of one side must hold one of the digits, they cannot hold the other.'),
  rectangle(3, 'So the extra digits of two corners act like one cell in a naked pair or triple.'),
  rectangle(5, 'If opposite corners have the same extra digit, and there is no other, some corner takes it.'),
  rectangle(
    6,
    'If one of the digits must be in two opposite corners, it is not in the two that have extra candidates.',
  ),
  technique('bug-plus-one', 'BUG+1', bugPlusOne, {
    needsUniqueness: true,
    dependsOn: 'grid',
    lookAt: 'counts',
    summary:
      'When all empty cells but one have two candidates, that cell takes the digit that has three places in its row, column and box.',
  }),
  ...subsets(4),
  technique('remote-pair', 'Remote pair', remotePair, {
    lookAt: 'pairs',
    summary:
      'Along a chain of cells with the same two candidates, the two digits take turns. A cell that sees an odd and an even cell of the chain holds neither.',
  }),
  technique('w-wing', 'W-Wing', wWing, {
    lookAt: 'equalPairs',
    summary:
      'Two cells have the same two candidates. If they cannot both take the first digit, one of them holds the second.',
  }),
  fishOf(2, 'finned'),
  fishOf(2, 'sashimi'),
  technique('simple-colouring', 'Simple colouring', simpleColouring, {
    lookAt: 'digitLinks',
    summary:
      'Where a digit has just two places in a row, column or box, give them opposite colours, and go on from there. All the cells of one colour hold the digit.',
  }),
  technique('hidden-rectangle', 'Hidden rectangle', hiddenRectangle, {
    needsUniqueness: true,
    lookAt: 'twoDigits',
    summary:
      'A corner of a rectangle in two boxes cannot take a digit if that would fill all four corners with the same two digits.',
  }),
  technique('avoidable-rectangle', 'Avoidable rectangle', avoidableRectangle, {
    needsUniqueness: true,
    lookAt: 'entries',
    summary:
      'Four corners in two boxes cannot end up with just two digits, even when you have already filled some of them. None of them may be a given.',
  }),
  fishOf(4, 'basic'),
  fishOf(3, 'finned'),
  fishOf(3, 'sashimi'),
  technique('unique-loop', 'Unique loop', uniqueLoop, {
    needsUniqueness: true,
    lookAt: 'twoDigits',
    summary: 'A loop of six or more cells, with two in each unit that it touches, cannot hold just two digits.',
  }),
  technique('bug-plus-many', 'BUG+n', bugPlusMany, {
    needsUniqueness: true,
    dependsOn: 'grid',
    lookAt: 'counts',
    summary: 'When all but a few empty cells have two candidates, one of the few extra candidates must be true.',
  }),
  technique('wxyz-wing', 'WXYZ-Wing', (grid, shouldStop) => wing(grid, 4, shouldStop), {
    lookAt: 'fewCandidatesInBoxes',
    summary:
      'Four cells have four digits between them, and only one of those digits could appear twice. At least one of the cells holds that digit.',
  }),
  fishOf(4, 'finned'),
  fishOf(4, 'sashimi'),
  technique('sue-de-coq', 'Sue de Coq', sueDeCoq, {
    lookAt: 'fewCandidatesInBoxes',
    summary:
      'Take some cells where a box meets a row or column, and a few more from each. If they have as many digits as cells, and none can repeat, they use all those digits.',
  }),
];

/** Arguments of any length. A board may have thousands, most of which repeat what a shorter one shows. */
export const CHAINS: readonly Technique[] = [
  technique('x-chain', 'X-Chain', inTurn(xChain, groupedXChain), {
    lookAt: 'digitLinks',
    summary: 'Strong and weak links on one digit take turns along a chain. One end or the other holds the digit.',
  }),
  technique('xy-chain', 'XY-Chain', xyChain, {
    lookAt: 'pairs',
    summary:
      'In a chain of cells with two candidates each, every cell forces the next. One end or the other holds the digit that both ends share.',
  }),
  technique('aic', 'Alternating inference chain', inTurn(aic, groupedAic), {
    lookAt: 'links',
    summary: 'Strong and weak links, on any digits, take turns along a chain. One end or the other is true.',
  }),
  technique('als-xz', 'ALS-XZ', alsXz, {
    lookAt: 'sets',
    summary:
      'Two almost locked sets share a digit that only one of them can take. So one of the sets holds all its other digits.',
  }),
  technique('als-xy-wing', 'ALS-XY-Wing', alsXyWing, {
    lookAt: 'sets',
    summary:
      'An almost locked set is linked to two others, each by a different digit. One of those two holds a digit that they share.',
  }),
  technique('als-chain', 'ALS chain', alsChain, {
    lookAt: 'links',
    summary: 'A chain can pass through an almost locked set: if the set loses one digit, it holds all the others.',
  }),
];

/** Arguments from a supposition, for when there is nothing else. Those of one tier compete by the length of proof. */
export const FORCING_TIERS: readonly (readonly Technique[])[] = [
  [
    technique('nishio', 'Nishio', nishio, {
      lookAt: 'digitLinks',
      summary:
        'Suppose that a cell holds a digit, and follow only that digit. If some unit is left with no place for it, the cell cannot hold it.',
    }),
  ],
  [
    technique('cell-forcing-chain', 'Cell forcing chain', cellForcingChain, {
      lookAt: 'cases',
      summary: 'Try each candidate of one cell in turn. If they all lead to the same result, that result is true.',
    }),
    technique('unit-forcing-chain', 'Unit forcing chain', unitForcingChain, {
      lookAt: 'cases',
      summary:
        'Try each place for a digit in one unit in turn. If they all lead to the same result, that result is true.',
    }),
  ],
  [
    technique('pair-contradiction', 'Pair contradiction', pairContradiction, {
      lookAt: 'supposition',
      summary: "When one of a cell's two candidates leads to a contradiction, the cell takes the other.",
    }),
    technique('contradiction-forcing-chain', 'Contradiction forcing chain', contradictionChain, {
      lookAt: 'supposition',
      summary:
        'Suppose that a candidate is true, and place the singles that follow. If they lead to a contradiction, the candidate is false.',
    }),
    technique('dynamic-forcing-chain', 'Dynamic forcing chain', dynamicForcingChain, {
      lookAt: 'cases',
      summary:
        'Try each candidate of a cell, or each place for a digit in a unit, and place all the singles that follow. What happens in every case is true.',
    }),
  ],
  [
    technique('nested-forcing-chain', 'Nested forcing chain', nestedChain, {
      needs: ONLY_REPEATS,
      findAt: nestedChainAt,
      lookAt: 'supposition',
      summary:
        'Suppose that a candidate is true. When no more singles follow, make a second, smaller trial inside the first, until you reach a contradiction.',
    }),
  ],
];

/** Every technique of classic Sudoku, easiest first. */
export const TECHNIQUES: readonly Technique[] = [...PATTERNS, ...CHAINS, ...FORCING_TIERS.flat()];
