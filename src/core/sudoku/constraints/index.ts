import { attempt } from '../../formats/reader';
import { cellName } from '../../puzzle/grid';
import type { Problem } from '../../puzzle/problem';
import { spaced } from '../../text/wording';
import * as cells from './cells';
import * as houses from './houses';
import * as lines from './lines';
import type { ConstraintModule } from './module';
import * as neighbours from './neighbours';
import * as outside from './outside';
import type { Primitive } from './primitives';
import * as shown from './shown';
import * as sums from './sums';
import { Words, type ClueText } from './words';

/** Every type of constraint, by its key in a file. */
export const MODULES = {
  regions: houses.regions,
  boxes: houses.noBoxes,
  diagonal: houses.diagonal,
  windoku: houses.windoku,
  'extra-region': houses.extraRegion,
  'disjoint-groups': houses.disjointGroups,
  'anti-knight': houses.antiKnight,
  'anti-king': houses.antiKing,

  'non-consecutive': neighbours.nonConsecutive,
  'white-dot': neighbours.whiteDot,
  'black-dot': neighbours.blackDot,
  xv: neighbours.xv,
  'negative-white': neighbours.negativeWhite,
  'negative-black': neighbours.negativeBlack,
  'negative-xv': neighbours.negativeXv,
  'greater-than': neighbours.greaterThan,
  minimum: neighbours.minimum,
  maximum: neighbours.maximum,

  odd: cells.odd,
  even: cells.even,
  'given-candidates': cells.givenCandidates,
  quadruple: cells.quadruple,
  clone: cells.clone,
  'same-digits': cells.sameDigits,
  'row-index': cells.rowIndex,
  'column-index': cells.columnIndex,
  'box-index': cells.boxIndex,

  thermo: lines.thermo,
  'slow-thermo': lines.slowThermo,
  whisper: lines.whisper,
  palindrome: lines.palindrome,
  renban: lines.renban,
  between: lines.between,
  entropic: lines.entropic,
  modular: lines.modular,

  cage: sums.cage,
  sum: sums.plainSum,
  'equal-sums': sums.equalSums,
  arrow: sums.arrow,
  'double-arrow': sums.doubleArrow,
  'region-sum': sums.regionSum,

  'little-killer': outside.littleKiller,
  sandwich: outside.sandwich,
  'x-sum': outside.xSum,
  skyscraper: outside.skyscraper,

  'other-rule': shown.otherRule,
  fog: shown.fog,
  'drawn-line': shown.drawnLine,
  'drawn-circle': shown.drawnCircle,
  'drawn-rectangle': shown.drawnRectangle,
  'drawn-text': shown.drawnText,
  'drawn-cage': shown.drawnCage,
};

type ConstraintType = keyof typeof MODULES;
type DataOf<Type extends ConstraintType> = NonNullable<ReturnType<(typeof MODULES)[Type]['read']>>;

/** A clue or a rule of a variant, as plain data. `Constraint<'cage'>` is one type of them. */
export type Constraint<Type extends ConstraintType = ConstraintType> = {
  [Each in Type]: { readonly type: Each } & DataOf<Each>;
}[Type];

export const isConstraintType = (key: string): key is ConstraintType => Object.hasOwn(MODULES, key);

export const moduleOf = ({ type }: Pick<Constraint, 'type'>): ConstraintModule<object> => MODULES[type];

type ClueReading =
  /** A line such as "anti-king: no" has no constraint. */
  | { readonly ok: true; readonly constraint?: Constraint }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export function readConstraint(type: ConstraintType, line: ClueText, size: number): ClueReading {
  return attempt((): ClueReading => {
    const module = moduleOf({ type });
    const words = new Words(line, size, module.example);
    const data = module.read(words);
    words.end();
    if (!data) return { ok: true };
    // An option that is not set is left out, as JSON would leave it.
    const fields = Object.entries<unknown>({ type, ...data }).filter(([, value]) => value !== undefined);
    return { ok: true, constraint: Object.fromEntries(fields) as unknown as Constraint };
  });
}

/** Its line in a file. */
export const printConstraint = (clue: Constraint, size: number): string =>
  `${clue.type}: ${moduleOf(clue).print(clue, size)}`;

export const cellsOfClue = (clue: Constraint, size: number): readonly number[] => moduleOf(clue).cells(clue, size);

/** A clue with many marks as one clue for each mark. Any other clue stays as it is. */
export const marksOfClue = (clue: Constraint): Constraint[] =>
  moduleOf(clue).marksEachCell && 'cells' in clue ? clue.cells.map((cell) => ({ ...clue, cells: [cell] })) : [clue];

/** "the cage of 12 at r1c1". A clue with many marks has no place, unless a primitive tells which mark is meant. */
export function clueName(clue: Constraint, size: number, primitive?: Primitive): string {
  const module = moduleOf(clue);
  const cells = cellsOfClue(clue, size);
  const first = module.marksEachCell && cells.length > 1 ? primitive?.cells[0] : cells.at(0);
  const place = module.place?.(clue) ?? (first !== undefined && `at ${cellName({ width: size }, first)}`);
  return spaced('the', module.noun(clue), place);
}

/** Its rule, as a sentence. Clues that follow the same rule have the same one. */
export const clueRule = (clue: Constraint, size: number): string => moduleOf(clue).rule(clue, size);

/** A phrase for each clue on a cell, such as "cage of 12", for its accessible name. */
export function cluePhrases(constraints: readonly Constraint[], cell: number, size: number): string[] {
  return constraints
    .filter((clue) => cellsOfClue(clue, size).includes(cell))
    .map((clue) => moduleOf(clue).phrase?.(clue, cell, size) ?? moduleOf(clue).noun(clue));
}

/** It has no effect on the solutions. */
export const isDecoration = (clue: Constraint): boolean => moduleOf(clue).standing?.(clue) === 'decoration';

/** It is, or may stand for, a rule that Gridwise does not know. */
export const isUnknownRule = (clue: Constraint): boolean => moduleOf(clue).standing?.(clue) === 'unknown-rule';
