// Different digits for cells that all see each other.
import { has, highest, lowest, only, unionOf, valuesOf, type ValueSet } from '../../../value-set';

/**
 * A different digit for each set, with the least total or the most, if that can be done. Digits are taken in that
 * order, and each stays if the earlier ones can be moved to make room for it. This greedy choice is the best, because
 * the sets of digits that can be placed form a matroid.
 */
export function differentDigits(sets: readonly ValueSet[], aim: 'least' | 'most' = 'least'): number[] | undefined {
  const held = sets.map(() => 0);
  let tried = 0;
  function assign(digit: number): boolean {
    for (let place = 0; place < sets.length; place++) {
      if (held[place] !== 0 || !has(sets[place], digit)) continue;
      held[place] = digit;
      return true;
    }
    for (let place = 0; place < sets.length; place++) {
      if (has(tried, place) || !has(sets[place], digit)) continue;
      tried |= only(place);
      if (!assign(held[place])) continue;
      held[place] = digit;
      return true;
    }
    return false;
  }

  let missing = sets.length;
  for (let rest = unionOf(sets); rest !== 0 && missing > 0;) {
    const digit = aim === 'least' ? lowest(rest) : highest(rest);
    rest &= ~only(digit);
    tried = 0;
    if (assign(digit)) missing--;
  }
  return missing === 0 ? held : undefined;
}

/**
 * Whether the cells can take the digits of a combination, one each. Adds to `kept` every digit that a cell has in some
 * such order.
 */
export function arrange(combination: ValueSet, digits: readonly ValueSet[], kept: ValueSet[]): boolean {
  const sets = digits.map((set) => set & combination);
  const keep = (order?: number[]) => order?.forEach((digit, place) => (kept[place] |= only(digit)));
  const some = sets.includes(0) ? undefined : differentDigits(sets);
  if (!some) return false;
  keep(some);
  sets.forEach((set, place) => {
    for (const digit of valuesOf(set)) {
      if (!has(kept[place], digit)) keep(differentDigits(sets.with(place, only(digit))));
    }
  });
  return true;
}
