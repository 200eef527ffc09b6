import { first } from '../lists';
import type { Reasoning } from '../puzzle/kind';
import { markCells } from '../puzzle/shapes';
import type { Step } from '../puzzle/step';
import { capitalised, counted } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { only } from '../value-set';
import { cellAt, clueAt, isRow, lengthOf, openCells, type Nonogram } from './board';
import { deductionsOf, type Deduction, type LineAnalysis } from './lines/analysis';
import { LARGE_PART } from './lines/parts';
import { placesIn } from './lines/runs';
import { LINES_PER_CHECK, memoryOf } from './memory';
import { LINE_TECHNIQUES, TRIALS } from './techniques';
import { fromFirstWithAny } from './techniques/argument';
import type { LineTechnique, Words } from './techniques/technique';
import { blockName, effectOf, narrowingText, outlineUnit, placesText, unitWithClue, valueName } from './wording';

/** Within a technique, the step that settles the most cells comes first. A board with a broken line has none. */
export function* steps(puzzle: Nonogram, { shouldStop, technique: wanted }: Reasoning): Iterable<Step> {
  const memory = memoryOf(puzzle);
  const lines = shouldStop() ? undefined : memory.lines(shouldStop);
  if (!lines || lines.some(({ isBroken }) => isBroken)) return;

  for (const [rank, technique] of LINE_TECHNIQUES.entries()) {
    if ((wanted ?? technique.id) !== technique.id) continue;
    const open = deductionsIn(lines, rank, shouldStop);
    if (!open) return;
    for (const { unit, deduction } of largestFirst(open)) {
      // The first is passed on even when time has just run out: the work is done.
      yield stepOf(puzzle, unit, technique, deduction);
      if (shouldStop()) return;
    }
  }
  const isStuck = lines.every(({ line }) => !line);
  const trials = TRIALS.filter(({ id }) => (wanted === undefined ? isStuck : wanted === id));
  if (trials.length === 0) return;
  const givesUp = stopWhenFutile(puzzle, shouldStop);
  yield* memory.probing(puzzle, isStuck, givesUp, (prober) =>
    fromFirstWithAny(trials, givesUp, function* ({ id, name, find }) {
      for (const step of find(prober)) yield { technique: id, name, ...step };
    }),
  );
}

/** How often the trials may ask whether to stop, before a search for solutions gets as many questions. */
const QUESTIONS_BEFORE_SEARCH = 8000;

/** To try every cell of a large board takes a minute. That is in vain if each open value is that of some solution. */
function stopWhenFutile(puzzle: Nonogram, shouldStop: ShouldStop): ShouldStop {
  const isFutile = () =>
    openCells(puzzle).length > LARGE_PART &&
    memoryOf(puzzle)
      .solutionValues(shouldStop, QUESTIONS_BEFORE_SEARCH)
      .every((values, cell) => values === puzzle.cells[cell]);
  let [asked, givesUp] = [0, false];
  return () => (givesUp ||= ++asked === QUESTIONS_BEFORE_SEARCH && isFutile()) || shouldStop();
}

/** What the line technique of this rank finds in all lines. Gives nothing when stopped. */
function deductionsIn(lines: readonly LineAnalysis[], rank: number, shouldStop: ShouldStop) {
  const technique = LINE_TECHNIQUES[rank];
  const open: { unit: number; deduction: Deduction }[] = [];
  for (let unit = 0, fresh = 0; unit < lines.length; unit++) {
    const line = lines[unit];
    if (line.ruledOut > rank) continue;
    if (!line.deductions.has(technique) && ++fresh % LINES_PER_CHECK === 0 && shouldStop()) return undefined;
    const deductions = deductionsOf(line, technique);
    if (deductions.length === 0 && line.ruledOut === rank) line.ruledOut++;
    for (const deduction of deductions) open.push({ unit, deduction });
  }
  return open;
}

/** Mostly only the first is wanted, so the others are not sorted until then. */
function* largestFirst<Found extends { deduction: Deduction }>(found: readonly Found[]): Iterable<Found> {
  if (found.length === 0) return;
  const sizeOf = ({ deduction }: Found) => deduction.changes.length;
  yield found.reduce((best, each) => (sizeOf(each) > sizeOf(best) ? each : best));
  yield* found.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(1);
}

/**
 * The first of `steps` again and again, until the board is solved or there is none. One board is changed in place, since
 * to copy and compare a large one costs more than a step.
 */
export function path(start: Nonogram, reasoning: Reasoning): { steps: Step[]; puzzle: Nonogram } {
  const cells = [...start.cells];
  const puzzle = { ...start, cells };
  const memory = memoryOf(puzzle);
  const taken: Step[] = [];
  while (memory.lines(reasoning.shouldStop)?.some(({ isMet }) => !isMet)) {
    const step = first(steps(puzzle, reasoning));
    if (!step) break;
    taken.push(step);
    for (const { cell, value } of step.place) cells[cell] = only(value);
    for (const { cell, value } of step.eliminate) cells[cell] &= ~only(value);
    memory.moveTo(
      puzzle,
      [...step.place, ...step.eliminate].map(({ cell }) => cell),
    );
  }
  return { steps: taken, puzzle };
}

export function stepOf(
  puzzle: Nonogram,
  unit: number,
  { id, name }: LineTechnique,
  { finding, changes }: Deduction,
): Step {
  const words: Words = {
    at: (where) => placesText(puzzle, unit, 'start' in where ? placesIn(where) : where),
    block: (index) => blockName(puzzle, clueAt(puzzle, unit), index),
    narrowing: (from, to) => narrowingText(puzzle, from, to),
    colour: (colour) => valueName(puzzle, colour),
    sides: isRow(puzzle, unit) ? ['left', 'right'] : ['top', 'bottom'],
  };
  const because = (finding.because ?? []).map((place) => cellAt(puzzle, unit, place));
  const length = finding.countsCells ? ` in ${counted(lengthOf(puzzle, unit), 'cell')}` : '';
  return {
    technique: id,
    name,
    ...effectOf(
      puzzle,
      changes.map(([place, values]) => ({ cell: cellAt(puzzle, unit, place), values })),
    ),
    text: `${capitalised(unitWithClue(puzzle, unit))}${length}: ${finding.reason(words)}`,
    shapes: [outlineUnit(puzzle, unit), ...markCells(because)],
  };
}
