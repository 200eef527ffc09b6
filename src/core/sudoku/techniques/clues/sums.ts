// The arithmetic of any clue that adds digits up: its last cell, and the least and the most that its cells can make.
import { groupBy, sumOf } from '../../../lists';
import { spaced } from '../../../text/wording';
import { isSingle, lowest, highest, only, type ValueSet } from '../../../value-set';
import { digitRange, termsOf, type Sum, type Term } from '../../constraints/primitives';
import { symbolOf } from '../../digits';
import { differentDigits } from './different-digits';
import { addedUp, joinedClauses, namesOf, written } from './phrases';
import { type Line, type Part, type Reader, type Reading, type Source } from './reading';

/** A sum as one term sees it: `term + beside = opposite + constant`. */
interface Equation {
  readonly term: Term;
  readonly beside: readonly Term[];
  readonly opposite: readonly Term[];
  readonly constant: number;
}

/** One for each cell of the sum, in their order. */
function equationsOf(sum: Sum): Equation[] {
  return sum.cells.map((cell, place) => {
    const sign = Math.sign(sum.weights[place]);
    return {
      term: { cell, place, weight: sign * sum.weights[place] },
      beside: termsOf(sum, sign).filter((term) => term.place !== place),
      opposite: termsOf(sum, -sign),
      constant: sign * sum.total,
    };
  });
}

const sumsOf = ({ primitives }: Source): Sum[] => primitives.filter((primitive) => primitive.kind === 'sum');

/** "The arrow at r1c1 says that r1c1 = r1c2 + r1c3." The 45 rule has already stated its sum. */
function statement(clue: Source, sum: Sum): string {
  if (clue.derivation) return '';
  const [left, right] = [1, -1].map((sign) => written(clue, termsOf(sum, sign)));
  const constant = sum.total === 0 ? '' : ` ${sum.total > 0 ? '+' : '−'} ${Math.abs(sum.total)}`;
  return `${clue.subject} says that ${left || 0} = ${right ? right + constant : sum.total}.`;
}

/** What the other terms leave for one: its value, and that with its arithmetic, as in "12 − 7 = 5". */
function remainder({ constant }: Equation, opposite: readonly number[], beside: readonly number[]) {
  const value = sumOf(opposite) + constant - sumOf(beside);
  const signed = (term: number) => `${term < 0 ? '−' : '+'} ${Math.abs(term)}`;
  const [first, ...others] = [
    ...(opposite.length > 0 ? [sumOf(opposite)] : []),
    ...(constant !== 0 || opposite.length === 0 ? [constant] : []),
    ...(beside.length > 0 ? [-sumOf(beside)] : []),
  ];
  return {
    value,
    text: () => (others.length > 0 ? `${first} ${others.map(signed).join(' ')} = ${value}` : `${value}`),
  };
}

/** "r1c1 is at most 9, and r1c2 + r1c3 is at least 1 + 2 = 3, so ". Sides without a cell are left out. */
function grounds(clue: Source, ...sides: [terms: readonly Term[], verb: string, values: readonly number[]][]): string {
  const clauses = sides.flatMap(([terms, verb, values]) =>
    terms.length > 0 ? `${written(clue, terms)} ${verb} ${addedUp(values)}` : [],
  );
  return clauses.length > 0 ? `${joinedClauses(clauses)}, so ` : '';
}

export const lastCell: Reader = (clue) =>
  sumsOf(clue).map((sum) => byLastCell(clue, sum, clue.constraint.type === 'cage'));

/** The one open cell of a sum takes what the others leave. */
export function byLastCell(clue: Source, sum: Sum, isCage: boolean): Part {
  const equations = equationsOf(sum);

  function read(digits: readonly ValueSet[]): Reading | undefined {
    const open = equations.filter(({ term }) => !isSingle(digits[term.place]));
    // With no open cell, any will do to show that the total is wrong.
    const equation = open.at(0) ?? equations.at(0);
    if (!equation || open.length > 1) return undefined;
    const { term } = equation;
    const [opposite, beside] = [equation.opposite, equation.beside].map((terms) =>
      terms.map(({ place, weight }) => weight * lowest(digits[place])),
    );
    const { value, text } = remainder(equation, opposite, beside);
    const digit = value / term.weight;
    return {
      left: digits.with(term.place, Number.isInteger(digit) && digit >= 1 && digit <= clue.size ? only(digit) : 0),
      explain() {
        const concludes = term.weight === 1;
        const result = `${written(clue, [term])} is ${text()}.`;
        if (sum.cells.length === 1 && clue.derivation) return { text: '', concludes };
        if (sum.cells.length === 1 && concludes) return { text: `${clue.subject} has only one cell.` };
        if (isCage) {
          return { text: `${clue.subject} already has ${addedUp(beside)}, so its last cell ${result}`, concludes };
        }
        const known = grounds(clue, [equation.opposite, 'is', opposite], [equation.beside, 'is', beside]);
        return { text: spaced(statement(clue, sum), `Here ${known}${result}`), concludes };
      },
    };
  }
  return { cells: sum.cells, read };
}

const AIMS = ['least', 'most'] as const;
type Aim = (typeof AIMS)[number];

/** The terms in groups of one weight whose cells all see each other, and so have different digits. */
function groupsOf({ sees }: Source, terms: readonly Term[]): Term[][] {
  const groups: Term[][] = [];
  for (const term of terms) {
    const group = groups.find((others) =>
      others.every(({ cell, weight }) => weight === term.weight && sees(cell, term.cell)),
    );
    if (group) group.push(term);
    else groups.push([term]);
  }
  return groups;
}

/** A digit for each term of a group, so that together they make the least or the most. */
function extremeDigits(group: readonly Term[], digits: readonly ValueSet[], aim: Aim): number[] {
  const sets = group.map(({ place }) => digits[place]);
  // On a wrong board the cells may have too few digits to differ.
  return differentDigits(sets, aim) ?? sets.map(aim === 'least' ? lowest : highest);
}

function extremeTotal(groups: readonly (readonly Term[])[], digits: readonly ValueSet[], aim: Aim): number {
  let total = 0;
  for (const group of groups) {
    const [{ place, weight }] = group;
    if (group.length > 1) total += weight * sumOf(extremeDigits(group, digits, aim));
    else total += weight * (aim === 'least' ? lowest(digits[place]) : highest(digits[place]));
  }
  return total;
}

/** The terms of that total, in the order of their cells. */
function extremeValues(groups: readonly (readonly Term[])[], digits: readonly ValueSet[], aim: Aim): number[] {
  const values = groups.flatMap((group) => {
    const chosen = extremeDigits(group, digits, aim);
    return group.map(({ place, weight }, index) => ({ place, value: weight * chosen[index] }));
  });
  return values.sort((a, b) => a.place - b.place).map(({ value }) => value);
}

/** Why one cell is at least or at most some digit. */
interface Bound {
  readonly cell: number;
  readonly text: string;
  readonly arithmetic: string;
}

/** The same arithmetic is shown once. A first word keeps each line's cells apart from those that end the last. */
function linesOf(clue: Source, bounds: readonly (() => Bound)[], wanted: readonly number[]): Line[] {
  const needed = bounds.map((bound) => bound()).filter(({ cell }) => wanted.includes(cell));
  return [...groupBy(needed, ({ arithmetic }) => arithmetic).values()].map((alike, index) => {
    const cells = alike.map(({ cell }) => cell);
    const others = cells.length > 1 ? ` The same goes for ${namesOf(clue, cells.slice(1))}.` : '';
    return { text: `${index === 0 ? 'Here' : 'Also,'} ${alike[0].text}${others}`, cells };
  });
}

/** A cage has its combinations instead. */
export const leastAndMost: Reader = (clue) =>
  clue.constraint.type === 'cage' ? [] : sumsOf(clue).map((sum) => byBounds(clue, sum));

/** Each cell of a sum must make up what the least and the most of the others leave. */
export function byBounds(clue: Source, sum: Sum): Part {
  const equations = equationsOf(sum).map((equation) => ({
    equation,
    groups: { opposite: groupsOf(clue, equation.opposite), beside: groupsOf(clue, equation.beside) },
  }));

  function read(digits: readonly ValueSet[]): Reading | undefined {
    if (digits.filter((set) => !isSingle(set)).length < 2) return undefined;
    const left = [...digits];
    const bounds: (() => Bound)[] = [];
    for (const { equation, groups } of equations) {
      const { cell, place, weight } = equation.term;
      if (isSingle(digits[place])) continue;
      for (const aim of AIMS) {
        const reverse = aim === 'least' ? 'most' : 'least';
        const value =
          extremeTotal(groups.opposite, digits, aim) + equation.constant - extremeTotal(groups.beside, digits, reverse);
        const bound = (aim === 'least' ? Math.ceil : Math.floor)(value / weight);
        const within = aim === 'least' ? digitRange(bound, clue.size) : digitRange(1, bound);
        if ((left[place] & ~within) === 0) continue;
        left[place] &= within;
        bounds.push(() => {
          const opposite = extremeValues(groups.opposite, digits, aim);
          const beside = extremeValues(groups.beside, digits, reverse);
          const { text } = remainder(equation, opposite, beside);
          const verb = (terms: readonly Term[], end: Aim) =>
            terms.every((term) => isSingle(digits[term.place])) ? 'is' : `is at ${end}`;
          const known = grounds(
            clue,
            [equation.opposite, verb(equation.opposite, aim), opposite],
            [equation.beside, verb(equation.beside, reverse), beside],
          );
          const divided = weight === 1 ? '' : `, and ${clue.nameOf(cell)} is at ${aim} ${symbolOf(bound)}`;
          return {
            text: `${known}${written(clue, [equation.term])} is at ${aim} ${text()}${divided}.`,
            cell,
            arithmetic: `${written(clue, equation.opposite)} ${aim} ${weight} ${text()}`,
          };
        });
      }
    }
    return { left, explain: (wanted) => ({ text: statement(clue, sum), lines: linesOf(clue, bounds, wanted) }) };
  }
  return { cells: sum.cells, read };
}
