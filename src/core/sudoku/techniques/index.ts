import { ascending } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import type { Reasoning } from '../../puzzle/kind';
import { valueOf, type Options } from '../../puzzle/options';
import type { HintLesson } from '../../puzzle/report';
import type { Step } from '../../puzzle/step';
import { has, sizeOf, type ValueSet } from '../../value-set';
import type { Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { readCornerMarks } from '../corner-marks';
import { lessonOf } from '../lesson';
import { UNIQUENESS } from '../playable';
import { isEveryCandidatePossible } from '../search/ambiguity';
import { CHAINS, FORCING_TIERS, PATTERNS } from './catalogue';
import { numberOf } from './chains/nodes';
import { lookAhead } from './look-ahead';
import { offered, premisesOf, type Grounded } from './premises';
import { appliesTo, byLength, stepOf, type Deduction, type Finding, type Technique } from './technique';
import { LOCKED_DIGIT } from './together/catalogue';
import { ALL_TECHNIQUES, INTERSECTIONS, VARIANT_CHAINS, VARIANT_FORCING_TIERS, VARIANT_PATTERNS } from './variants';

export { TECHNIQUES } from './catalogue';

/** In a 4×4, these take up a whole unit or every line, which leaves nothing to remove. */
const OF_FOUR = ['naked-quad', 'hidden-quad', 'jellyfish', 'finned-jellyfish', 'sashimi-jellyfish'];

/** Why a technique gives no step on any board of this puzzle, as a sentence, where that is certain. */
export function techniqueFault(sudoku: Sudoku, technique: string, options: Options): string | undefined {
  const known = ALL_TECHNIQUES.find(({ id }) => id === technique);
  if (!known) return `Sudoku has no technique "${technique}".`;
  if (known.needs?.isMetBy(sudoku) === false) return `The technique "${technique}" is only for ${known.needs.what}.`;
  if (known.needsUniqueness && !valueOf(UNIQUENESS, options)) {
    return `The technique "${technique}" rests on there being one solution, which ${UNIQUENESS.flag} forbids.`;
  }
  return sudoku.width === 4 && OF_FOUR.includes(technique)
    ? `A 4×4 Sudoku is too small for the technique "${technique}".`
    : undefined;
}

export function lessonFor(sudoku: Sudoku, step: Step): HintLesson | undefined {
  const technique = ALL_TECHNIQUES.find(({ id }) => id === step.technique);
  return technique && lessonOf(technique, sudoku, step);
}

/**
 * The steps that the player has not made yet. An elimination that the corner marks show is not offered. It is not taken on
 * trust either: it counts only once a technique has proved it, and the steps that rest on it then carry that proof.
 */
export function* sudokuSteps(sudoku: Sudoku, reasoning: Reasoning): Iterable<Step> {
  const marks = sudoku.cells.some(({ notes }) => notes !== 0) ? readCornerMarks(sudoku) : undefined;
  const isMarked = ({ cell, value }: CellValue) => marks !== undefined && has(marks[cell].ruledOut, value);
  const hasMarked = ({ deduction }: Finding) => deduction.eliminate?.some(isMarked) === true;
  const skipped: Grounded[] = [];
  let grid = new CandidateGrid(sudoku);

  function ground({ technique, deduction }: Finding, marked: boolean): Grounded {
    const eliminate = deduction.eliminate?.filter((candidate) => isMarked(candidate) === marked);
    const finding = { technique, deduction: { ...deduction, eliminate } };
    const step = stepOf(grid, technique, finding.deduction);
    return { step, premises: premisesOf(grid, finding, step) };
  }

  /** Patterns are quick to find, so all that the player has used are skipped first, unless there is a digit to place. */
  function markedPattern(): Finding | undefined {
    if (!marks?.some(({ ruledOut }, cell) => (ruledOut & grid.candidates[cell]) !== 0)) return undefined;
    let mayPlace = reasoning.technique === undefined && skipped.length === 0;
    for (const finding of findingsOf(grid, grid.geometry.isClassic ? PATTERNS : VARIANT_PATTERNS, reasoning)) {
      if (hasMarked(finding)) return finding;
      if (mayPlace && finding.deduction.place) break;
      mayPlace = false;
    }
    return undefined;
  }

  for (;;) {
    let marked = markedPattern();
    let isFirst = true;
    for (const finding of marked ? [] : findingsInOrder(grid, reasoning)) {
      if (isFirst && hasMarked(finding)) {
        marked = finding;
        break;
      }
      isFirst = false;
      if (!finding.deduction.eliminate?.every(isMarked)) yield offered(grid, ground(finding, false), skipped);
    }
    if (!marked) return;
    const known = ground(marked, true);
    skipped.push(known);
    grid = grid.after([], known.step.eliminate);
  }
}

/**
 * Every pattern, then each chain that shows something new, and only if there is neither, the simplest kind of forcing
 * chain that applies. A technique that is asked for by name gives all its different results. On a variant, a step that
 * leads to a digit comes before the others.
 */
function* findingsInOrder(grid: CandidateGrid, reasoning: Reasoning): Iterable<Finding> {
  const results = new Set<string>();
  const shown = new Set<number>();

  function* fresh(findings: Iterable<Finding>, mustShowMore: boolean): Iterable<Finding> {
    for (const finding of findings) {
      const effects = effectsOf(finding.deduction);
      // Each pointing pair is a locked digit too.
      const mustBeNew = mustShowMore || (finding.technique === LOCKED_DIGIT && reasoning.technique === undefined);
      if (mustBeNew && effects.every((effect) => shown.has(effect))) continue;
      const result = `${finding.technique.id} ${effects.join()}`;
      if (results.has(result)) continue;
      results.add(result);
      for (const effect of effects) shown.add(effect);
      yield finding;
    }
  }

  if (reasoning.technique !== undefined) {
    const chosen = ALL_TECHNIQUES.filter(({ id }) => id === reasoning.technique);
    yield* fresh(findingsOf(grid, chosen, reasoning), false);
    return;
  }
  const { isClassic } = grid.geometry;
  const lead = isClassic ? undefined : lookAhead(grid, reasoning.shouldStop);
  if (lead) yield* fresh([asIntersection(grid, lead, reasoning) ?? lead], false);
  // Where looking ahead has found nothing, it has tried all but the later kinds of forcing chain.
  const isExhausted = !isClassic && !lead;
  if (!isExhausted) yield* fresh(findingsOf(grid, isClassic ? PATTERNS : VARIANT_PATTERNS, reasoning), false);
  // Chains take longest where there is nothing to find, as on a grid with many solutions.
  const mayBeFree = results.size === 0 && !reasoning.unique;
  if (mayBeFree && isClassic && (isWideOpen(grid) || isEveryCandidatePossible(grid, reasoning.shouldStop))) return;
  if (!isExhausted) yield* fresh(findingsOf(grid, isClassic ? CHAINS : VARIANT_CHAINS, reasoning), true);
  // Nothing tells quickly whether a variant leaves a free choice, and there nested chains would search long in vain.
  const tiers = isClassic
    ? FORCING_TIERS
    : VARIANT_FORCING_TIERS.slice(isExhausted ? 1 : 0, mayBeFree ? -1 : undefined);
  for (const tier of tiers) {
    if (results.size > 0 && !(lead && tier.includes(lead.technique))) return;
    const findings = findingsOf(grid, tier, reasoning);
    yield* fresh(tier.length > 1 ? [...findings].sort((a, b) => byLength(a.deduction, b.deduction)) : findings, true);
  }
}

/** A locked digit may be only pointing or claiming, of which looking ahead saw a part. Then that step is given whole. */
function asIntersection(
  grid: CandidateGrid,
  { technique, deduction }: Finding,
  reasoning: Reasoning,
): Finding | undefined {
  if (technique !== LOCKED_DIGIT) return undefined;
  return [...findingsOf(grid, INTERSECTIONS, reasoning)].find((other) => {
    const effects = effectsOf(other.deduction);
    return effectsOf(deduction).every((effect) => effects.includes(effect));
  });
}

function* findingsOf(
  grid: CandidateGrid,
  techniques: readonly Technique[],
  { shouldStop, unique, options }: Reasoning,
): Iterable<Finding> {
  for (const technique of techniques) {
    if (shouldStop()) return;
    if (!appliesTo(technique, grid.sudoku)) continue;
    if (technique.needsUniqueness && !(unique && valueOf(UNIQUENESS, options))) continue;
    let count = 0;
    for (const deduction of technique.find(grid, shouldStop)) {
      // The first is passed on even when time has just run out: the work is done.
      if (count++ > 0 && shouldStop()) return;
      yield { technique, deduction };
    }
  }
}

/** A number for each placement and each elimination, in rising order. */
function effectsOf({ place = [], eliminate = [] }: Deduction): number[] {
  return ascending([...place.map((placed) => -numberOf(placed)), ...eliminate.map(numberOf)]);
}

/**
 * Whether a large grid leaves so many candidates in each cell, and so many places for each digit in each unit, that no
 * chain or forcing chain can begin.
 *
 * A supposition takes at most a box's longer side from any such choice. Where two leave more than one member, there is
 * no strong link, not even between groups, and no single follows from a supposition and another inside it. Nor is there
 * an almost locked set, but only above 9×9, where those are kept small.
 */
function isWideOpen(grid: CandidateGrid): boolean {
  const { size, box, units, digits } = grid.geometry;
  const taken = 2 * Math.max(box.rows, box.columns);
  const isWide = (choice: ValueSet) => choice === 0 || sizeOf(choice) - taken > 1;
  return (
    size > 9 &&
    grid.candidates.every(isWide) &&
    units.every((unit) => digits.every((digit) => isWide(grid.positions(digit, unit))))
  );
}
