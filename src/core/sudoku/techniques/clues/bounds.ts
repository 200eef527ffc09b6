// Clues that put their digits in order, so that each has a least and a most: thermometers, between lines, skyscrapers.
import { listed } from '../../../text/wording';
import { highest, lowest, type ValueSet } from '../../../value-set';
import { digitRange } from '../../constraints/primitives';
import { digitList, symbolOf } from '../../digits';
import { namesOf } from './phrases';
import { type Line, type Reader, type Reading } from './reading';

/** One cell of a thermometer, as it is reached from one of the ends. */
interface Bound {
  readonly cell: number;
  readonly digits: ValueSet;
  /** The digits that the cell before it allows, and those of them that are its candidates. */
  readonly allowed: ValueSet;
  readonly fitting: ValueSet;
}

export const thermometerBounds: Reader = (clue) => {
  const { constraint, cells, size, nameOf } = clue;
  if (constraint.type !== 'thermo' && constraint.type !== 'slow-thermo') return [];
  const rise = constraint.type === 'thermo' ? 1 : 0;

  function boundsAlong(digits: readonly ValueSet[], isUp: boolean): Bound[] {
    let allowed = digitRange(1, size);
    return (isUp ? [...cells.keys()] : [...cells.keys()].reverse()).map((place) => {
      const fitting = digits[place] & allowed;
      const bound = { cell: cells[place], digits: digits[place], allowed, fitting };
      const next = isUp ? digitRange(lowest(fitting) + rise, size) : digitRange(1, highest(fitting) - rise);
      allowed = fitting === 0 ? 0 : next;
      return bound;
    });
  }

  /** It covers only the stretch that takes digits from the wanted cells. */
  function lineOf(along: readonly Bound[], isUp: boolean, wanted: readonly number[]): Line[] {
    const loses = ({ cell, digits, fitting }: Bound) => wanted.includes(cell) && fitting !== digits;
    if (!along.some(loses)) return [];
    const start = along.slice(0, along.findIndex(loses)).findLastIndex(({ digits, fitting }) => fitting === digits);
    const stretch = along.slice(start, along.findLastIndex(loses) + 1);
    const bounds = stretch.map(({ cell, allowed, fitting }, index) => {
      const bound = (isUp ? lowest : highest)(fitting);
      const skipped = index === 0 ? 0 : allowed & (isUp ? digitRange(1, bound - 1) : digitRange(bound + 1, size));
      return `${symbolOf(bound)} in ${nameOf(cell)}${skipped === 0 ? '' : ` (which cannot be ${digitList(skipped, 'or')})`}`;
    });
    const opening = isUp ? 'Going up, they are at least' : 'Going down, they are at most';
    return [{ text: `${opening} ${listed(bounds)}.`, cells: stretch.map(({ cell }) => cell) }];
  }

  function read(digits: readonly ValueSet[]): Reading {
    const [up, down] = [boundsAlong(digits, true), boundsAlong(digits, false)];
    return {
      left: up.map(({ fitting }, place) => fitting & down[cells.length - 1 - place].fitting),
      explain: (wanted) => ({
        text: `The digits on ${clue.name} ${rise ? 'rise' : 'never fall'} from its bulb.`,
        lines: [...lineOf(up, true, wanted), ...lineOf(down, false, wanted)],
      }),
    };
  }
  return [{ cells, read }];
};

/** Either circle may be the lower one. */
export const betweenBounds: Reader = (clue) => {
  const { constraint, cells, size, nameOf } = clue;
  if (constraint.type !== 'between') return [];
  const last = cells.length - 1;

  function read(digits: readonly ValueSet[]): Reading {
    const left = digits.map(() => 0);
    const lines = [0, last].map((low): (() => Line) => {
      const high = last - low;
      const [floor, ceiling] = [lowest(digits[low]), highest(digits[high])];
      const inner = digits.slice(1, -1).map((set) => set & digitRange(floor + 1, ceiling - 1));
      const opening = () =>
        `${nameOf(cells[low])} is at least ${symbolOf(floor)} and ${nameOf(cells[high])} is at most ${symbolOf(ceiling)}`;
      if (inner.includes(0)) {
        return () => ({
          text: `${nameOf(cells[low])} is not the lower circle: ${opening()}, and the line does not fit between those.`,
          cells,
        });
      }
      const [below, above] = [Math.min(...inner.map(highest)), Math.max(...inner.map(lowest))];
      inner.forEach((set, index) => (left[index + 1] |= set));
      left[low] |= digitRange(1, below - 1);
      left[high] |= digitRange(above + 1, size);
      return () => ({
        text:
          `If ${nameOf(cells[low])} is the lower circle, the line is above ${symbolOf(floor)} and below ${symbolOf(ceiling)}, ` +
          `so ${nameOf(cells[low])} is below ${symbolOf(below)} and ${nameOf(cells[high])} is above ${symbolOf(above)}.`,
        cells,
      });
    });
    const text = () =>
      `The digits on ${clue.name} lie between those of its circles, ${namesOf(clue, [cells[0], cells[last]])}.`;
    return { left, explain: () => ({ text: text(), lines: lines.map((line) => line()) }) };
  }
  return [{ cells, read }];
};

/** A tall digit near the clue would hide too many others. */
export const skyscraperBounds: Reader = (clue) => {
  const { constraint, cells, size, subject, nameOf } = clue;
  if (constraint.type !== 'skyscraper') return [];
  const count = constraint.value;

  function read(digits: readonly ValueSet[]): Reading {
    if (count === 1) {
      const text = `${subject} has one digit in view, so the first is the tallest.`;
      return { left: digits.with(0, digitRange(size, size)), explain: () => ({ text }) };
    }
    const most = (place: number) => size - Math.max(0, count - place - 1);
    const lineFor = (cell: number, place: number) => ({
      text: `At least ${count - place - 1} of them must come after ${nameOf(cell)} and be taller, so it is at most ${size} − ${count - place - 1} = ${most(place)}.`,
      cells: [cell],
    });
    return {
      left: digits.map((set, place) => set & digitRange(1, most(place))),
      explain: () => ({
        text: `${subject} needs ${count} digits in view.`,
        lines: cells.flatMap((cell, place) => (highest(digits[place]) > most(place) ? lineFor(cell, place) : [])),
      }),
    };
  }
  return [{ cells, read }];
};
