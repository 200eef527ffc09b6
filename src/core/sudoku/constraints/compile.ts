import { cached } from '../../cache';
import { cellsOfClue, moduleOf, readConstraint, type Constraint } from '.';
import { groupBy } from '../../lists';
import { counted } from '../../text/wording';
import { boxNumbers, NO_REGION, regionsOf, type BoxShape, type Layout } from './layout';
import type { Primitive } from './primitives';

/** What decides a puzzle's rules. A `Sudoku` is one. */
export interface Ruled {
  readonly box: BoxShape;
  readonly constraints?: readonly Constraint[];
}

/** A primitive, and the place in `constraints` of the clue that it comes from. */
type CluePrimitive = Primitive & { readonly clue: number };

/** A puzzle's constraints, compiled. The rows, the columns and the layout's regions hold besides. */
export interface Rules {
  readonly layout: Layout;
  /** In the order of their clues. */
  readonly primitives: readonly CluePrimitive[];
}

const NONE: readonly Constraint[] = [];

/** A file is parsed anew at each move, so equal rules are found by their content too. */
const recent = new Map<string, Rules>();
const MOST_RECENT = 16;
const compiled = new WeakMap<readonly Constraint[], { readonly box: BoxShape; readonly rules: Rules }>();

/** The same object for the same rules, so that a `WeakMap` can keep what is derived from them. */
export function rulesOf({ box, constraints = NONE }: Ruled): Rules {
  const known = compiled.get(constraints);
  if (known?.box.rows === box.rows && known.box.columns === box.columns) return known.rules;
  const key = JSON.stringify([box.rows, box.columns, constraints]);
  const rules = cached(recent, key, () => compile(box, constraints), MOST_RECENT);
  compiled.set(constraints, { box, rules });
  return rules;
}

function compile(box: BoxShape, constraints: readonly Constraint[]): Rules {
  const layout = layoutOf(box, constraints);
  const primitives: CluePrimitive[] = [];
  for (const [clue, constraint] of constraints.entries()) {
    for (const primitive of moduleOf(constraint).primitives(constraint, layout)) {
      primitives.push({ clue, ...primitive });
    }
  }
  return { layout, primitives };
}

function layoutOf(box: BoxShape, constraints: readonly Constraint[]): Layout {
  const size = box.rows * box.columns;
  const byType = groupBy<Constraint, string>(constraints, ({ type }) => type);
  const boxes = byType.has('boxes') ? Array<number>(size * size).fill(NO_REGION) : boxNumbers(box);
  const regionOf = constraints.find((clue) => clue.type === 'regions')?.regionOf ?? boxes;
  return {
    size,
    regionOf,
    regions: regionsOf(regionOf),
    cellsOfEach: (type) => byType.get(type)?.map((clue) => cellsOfClue(clue, size)) ?? [],
  };
}

/** The boxes are the usual rectangles. */
export const hasPlainBoxes = ({ box, constraints = NONE }: Ruled): boolean =>
  box.rows > 1 && !constraints.some(({ type }) => type === 'regions' || type === 'boxes');

/** Why a constraint cannot be part of its puzzle, as a sentence. */
export interface ClueFault {
  readonly clue: number;
  readonly message: string;
}

/**
 * The constraints that a file could not hold, or that do not fit the others. Whatever makes constraints from anything but
 * a file must ask this before it uses them.
 */
export function clueFaults({ box, constraints = NONE }: Ruled): ClueFault[] {
  const size = box.rows * box.columns;
  const unreadable = constraints.flatMap((constraint, clue) => {
    const { type } = constraint;
    const value = moduleOf(constraint).print(constraint, size);
    const reading = readConstraint(type, { key: type, value, start: 0, end: value.length }, size);
    return reading.ok ? [] : { clue, message: reading.problems[0].message };
  });
  return unreadable.length > 0 ? unreadable : misfits(box, constraints);
}

/** A cell counts once for each clue that is on it. This bounds the primitives, and so the memory of a search. */
const MOST_COVERED = 20_000;

/** The constraints that are sound by themselves, but do not fit the grid or the others. */
export function misfits(box: BoxShape, constraints: readonly Constraint[]): ClueFault[] {
  const layout = layoutOf(box, constraints);
  let covered = 0;
  return constraints.flatMap((constraint, clue) => {
    const module = moduleOf(constraint);
    // A rule of the whole grid is drawn on no cell, but covers them all.
    if (!module.standing) covered += module.cells(constraint, layout.size).length || layout.size ** 2;
    const message =
      covered > MOST_COVERED
        ? `The clues of a Sudoku cover at most ${counted(MOST_COVERED, 'cell')} together.`
        : module.misfit?.(constraint, layout);
    return message === undefined ? [] : { clue, message };
  });
}
