// The 45 rule as steps: each remainder is put into words, drawn, and then read like a clue.
import { cached, memoize } from '../../../cache';
import { sumOf } from '../../../lists';
import { markCells, outline, type Legend, type Shape } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import { capitalised, inWords, listed, spaced } from '../../../text/wording';
import type { CandidateGrid } from '../../candidate-grid';
import { totalOfHouse } from '../../constraints/combinations';
import { rulesOf, type Rules } from '../../constraints/compile';
import { distinct, termsOf, type Sum } from '../../constraints/primitives';
import type { Geometry } from '../../geometry';
import { asCage } from '../clues/combinations';
import { byFillings } from '../clues/fillings';
import { addedUp, written } from '../clues/phrases';
import { allSee, ClueView, firstThatNarrows, gridWords, type Source } from '../clues/reading';
import { byBounds, byLastCell } from '../clues/sums';
import { outlineCells } from '../technique';
import { mixedUnitNames } from '../wording';
import { isOneSided, isTotal, MOST_CELLS, Remainders, type Known, type Remainder } from './remainders';

type Words = ReturnType<typeof gridWords>;

/** Outies alone are written with a plus sign. */
const signOf = ({ weights }: Sum) => (weights.every((weight) => weight < 0) ? -1 : 1);

/** "r1c1 + 2 × r1c2 − r2c1", where the terms of this sign are the added ones. */
const writtenSum = (words: Words, sum: Sum, sign: number) =>
  [written(words, termsOf(sum, sign)), ...termsOf(sum, -sign).map((term) => written(words, [term]))].join(' − ');

/** "The cages inside it make 12 + 9 + 17 = 38." */
function totalsText({ area, less }: Remainder): string | undefined {
  const totals = less.filter(isTotal);
  if (totals.length === 0) return undefined;
  const it = area.units.length > 1 ? 'them' : 'it';
  const isInside = totals.every(({ cells }) => cells.every((cell) => area.inside[cell]));
  const isCovered = area.cells.every((cell) => totals.some(({ cells }) => cells.includes(cell)));
  const noun = totals.every(({ clue }) => clue.constraint.type === 'cage') ? 'cage' : 'sum';
  const parts = totals.some(({ splitBy }) => splitBy) ? ' and parts of cages' : '';
  if (totals.length === 1) {
    const [{ clue, total, splitBy }] = totals;
    const where = isInside ? `lies inside ${it}` : `reaches into ${it}`;
    return splitBy ? `A part of ${clue.name} ${where}, and makes ${total}.` : `${clue.subject} ${where}.`;
  }
  const where = isInside ? `inside ${it}` : isCovered ? `that cover ${it}` : `that reach into ${it}`;
  // Other cages may reach in too, and hold the cells that are left over.
  const which = isInside || isCovered ? 'The' : capitalised(inWords(totals.length));
  return `${which} ${noun}s${parts} ${where} make ${addedUp(totals.map(({ total }) => total))}.`;
}

/** "By the arrow at r1c1, r1c1 = r1c2 + r1c3." */
const balanceText = (words: Words, sum: Known) =>
  `By ${sum.clue.name}, ${written(words, termsOf(sum, 1))} = ${written(words, termsOf(sum, -1))}.`;

/** "Row 1 adds up to 45. The cages inside it make 12 + 9 + 17 = 38. So r1c9 is 45 − 38 = 7." */
function textOf(words: Words, remainder: Remainder): string {
  const { area, less, filled, cells, total } = remainder;
  const [count, each] = [area.units.length, totalOfHouse(words.size)];
  const names =
    count === words.size ? 'The whole grid adds' : `${mixedUnitNames(area.units)} add${count > 1 ? '' : 's'}`;
  const opening = `${capitalised(names)} up to ${count > 1 ? `${count} × ${each} = ` : ''}${count * each}.`;

  const [within, beyond] = [1, -1].map((sign) =>
    filled.map((term) => ({ ...term, weight: sign * term.weight })).filter(({ weight }) => weight > 0),
  );
  const valuesOf = (some: typeof filled) => some.map(({ digit, weight }) => digit * weight);
  const digitsText = (some: typeof filled, opening: string) =>
    some.length > 0 && `${opening} ${written(words, some)} is ${addedUp(valuesOf(some))}.`;

  const sign = signOf(remainder);
  const taken = sumOf(less.map((sum) => sum.total));
  const [plus, minus] = [
    [count * each, sumOf(valuesOf(beyond))],
    [taken, sumOf(valuesOf(within))],
  ].map((terms) => terms.filter((term) => term !== 0));
  const [first, second] = sign > 0 ? [plus, minus] : [minus, plus];
  const result = `${sign * total}`.replace('-', '−');
  const arithmetic = first.length + second.length > 1 ? `${[first.join(' + '), ...second].join(' − ')} = ` : '';
  const subject = writtenSum(words, remainder, sign);
  const outies = cells.length > 1 ? `the part that sticks out, ${subject},` : `${subject}, which sticks out,`;
  return spaced(
    opening,
    totalsText(remainder),
    ...less.filter((sum) => !isTotal(sum)).map((sum) => balanceText(words, sum)),
    digitsText(within, 'Of the other cells,'),
    digitsText(beyond, 'Outside,'),
    `So ${sign < 0 ? outies : subject} is ${arithmetic}${result}.`,
  );
}

function legendOf(remainder: Remainder): Legend {
  const where = !isOneSided(remainder)
    ? 'Left over, or sticking out'
    : signOf(remainder) > 0
      ? 'Left over'
      : 'Sticking out';
  return { 'outline unit': 'What is added up', 'cell pattern': 'Cells whose total is known', 'outline accent': where };
}

function shapesOf({ area, less, filled, cells }: Remainder): Shape[] {
  const known = new Set([...less.flatMap((sum) => sum.cells), ...filled.map(({ cell }) => cell)]);
  return [
    ...area.units.map(outline),
    ...markCells([...known].filter((cell) => !cells.includes(cell))),
    outlineCells(cells, 'accent'),
  ];
}

/** The parts of cages that a remainder builds on, each after those that it needs. */
function splitsOf({ less }: Remainder): Required<Known>[] {
  const own = less.filter((sum): sum is Required<Known> => sum.splitBy !== undefined);
  return [...new Set(own.flatMap((part) => [...splitsOf(part.splitBy), part]))];
}

function derivationOf(words: Words, remainder: Remainder): ProofFrame & { legend: Legend } {
  const frames = splitsOf(remainder).map(({ clue, splitBy }) => ({
    text: `${textOf(words, splitBy)} That is a part of ${clue.name}.`,
    shapes: shapesOf(splitBy),
  }));
  const opening =
    frames.length > 0 ? `First split ${frames.length > 1 ? 'the cages' : 'a cage'}, as shown below.` : undefined;
  return {
    text: spaced(opening, textOf(words, remainder)),
    shapes: shapesOf(remainder),
    frames,
    legend: legendOf(remainder),
  };
}

/** Its cells all see each other, and just add up. */
const isCage = (words: Words, sum: Sum) => isOneSided(sum) && allSee(words, sum.cells);

/** With arrows, a person adds up one unit, and looks for a plain total or for one innie against one outie. */
const isFarFetched = (remainder: Remainder) =>
  !remainder.less.every(isTotal) &&
  (remainder.area.units.length > 1 || (remainder.cells.length > 2 && !isOneSided(remainder)));

/** Why the cells of a hidden cage make one. */
function whyDifferent({ groupsOf }: Geometry, cells: readonly number[]): string {
  const group = groupsOf[cells[0]].find((each) => cells.every((cell) => each.cells.includes(cell)));
  return `These cells ${group ? `share ${group.name}` : 'all see each other'}, so they differ.`;
}

function viewOf(geometry: Geometry, remainder: Remainder): ClueView {
  const words = gridWords(geometry);
  const { cells } = remainder;
  const sign = signOf(remainder);
  const sum: Sum = {
    kind: 'sum',
    cells,
    weights: remainder.weights.map((weight) => sign * weight),
    total: sign * remainder.total,
  };
  const isHiddenCage = isCage(words, remainder);
  const noun = isHiddenCage ? 'hidden cage' : 'sum';
  const source: Source = {
    ...words,
    name: `the ${noun} of ${listed(cells.map(words.nameOf))}`,
    subject: `This ${noun}`,
    cells,
    primitives: isHiddenCage ? [sum, distinct(cells, words.size)] : [sum],
    isFarFetched: isFarFetched(remainder),
    derivation() {
      const frame = derivationOf(words, remainder);
      return { ...frame, text: spaced(frame.text, isHiddenCage && cells.length > 1 && whyDifferent(geometry, cells)) };
    },
  };
  const others = isHiddenCage ? [asCage(source, sum.total)] : [byBounds(source, sum)];
  if (!isHiddenCage && cells.length <= MOST_CELLS) others.push(byFillings(source));
  return new ClueView(source, firstThatNarrows(byLastCell(source, sum, isHiddenCage), ...others));
}

/** Which technique a remainder belongs to, from the easiest to see to the hardest. */
export type SumKind = 'single' | 'several' | 'hidden-cage' | 'any' | 'split';

/** A hidden cage is easy to see in no more units than this. */
const MOST_PLAIN_UNITS = 3;

function kindOf(words: Words, remainder: Remainder): SumKind {
  const { area, cells, less } = remainder;
  if (!less.every(isTotal)) return 'any';
  if (cells.length === 1) return area.units.length === 1 ? 'single' : 'several';
  const isPlain = cells.length <= MOST_CELLS && area.units.length <= MOST_PLAIN_UNITS && isCage(words, remainder);
  return isPlain ? 'hidden-cage' : 'any';
}

/** The views of one board, which only its digits decide. */
interface Board {
  readonly remainders: Remainders;
  readonly views: Partial<Record<SumKind, readonly ClueView[]>>;
}

/** A hint looks at a few boards in turn, and most remainders outlast a placed digit. */
const cachesOf = memoize<Rules, [], { boards: Map<string, Board>; views: Map<string, ClueView> }>(() => ({
  boards: new Map(),
  views: new Map(),
}));
const [MOST_BOARDS, MOST_VIEWS] = [8, 2000];

const boardOf = memoize(({ sudoku }: CandidateGrid): Board => {
  const key = String.fromCharCode(...sudoku.cells.map(({ digit }) => digit));
  const make = () => ({ remainders: new Remainders(sudoku), views: {} });
  return cached(cachesOf(rulesOf(sudoku)).boards, key, make, MOST_BOARDS);
});

/** All that its words and its drawing depend on. */
const keyOf = ({ area, less, filled, cells }: Remainder): string =>
  [
    area.units.map(({ index }) => index),
    less.map(({ clue, cells, splitBy }) => (splitBy ? `(${keyOf(splitBy)})` : `${clue.index}:${cells.at(-1)}`)),
    filled.map(({ cell, digit }) => `${cell}:${digit}`),
    cells,
  ].join(' ');

/** The remainders of one kind, each as a clue to read. */
export const sumViews =
  (kind: SumKind) =>
  (grid: CandidateGrid): readonly ClueView[] => {
    const { remainders, views } = boardOf(grid);
    const words = gridWords(grid.geometry);
    const ofKind = (some: readonly Remainder[]) => some.filter((remainder) => kindOf(words, remainder) === kind);
    const chosen = () =>
      kind === 'split'
        ? remainders.withSplitCages
        : ofKind(kind === 'single' ? remainders.ofOneUnit : [...remainders.ofOneUnit, ...remainders.ofSeveralUnits]);
    const cache = cachesOf(rulesOf(grid.sudoku)).views;
    return (views[kind] ??= chosen().map((remainder) =>
      cached(cache, keyOf(remainder), () => viewOf(grid.geometry, remainder), MOST_VIEWS),
    ));
  };
