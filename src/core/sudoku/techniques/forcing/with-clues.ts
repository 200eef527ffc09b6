// Suppositions that are followed through the clues of a variant, one clue at a time, as well as through singles.
import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { markCandidates, markCells, outline, type Legend } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import type { ShouldStop } from '../../../time-limit';
import { has, isSingle, only, sizeOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { joinedClauses } from '../clues/phrases';
import { argumentText, drawingOf, settledBy, type ClueView } from '../clues/reading';
import {
  byLength,
  outlineCells,
  type CellFinder,
  type Deduction,
  type Explanation,
  type Finder,
  type Technique,
} from '../technique';
import { fails, holds, noDigitFor, noPlaceFor } from '../wording';
import { tasksOn, Trial, type DeadEnd, type Line, type Proof, type TrialRules } from './trial';

/** A technique that reads one clue, or one derived fact, at a time. */
type Reads = (grid: CandidateGrid) => readonly ClueView[];

/** How far a kind of forcing chain looks. */
interface Reach {
  readonly quick: readonly Reads[];
  readonly slow: readonly Reads[];
  readonly techniques: readonly Technique[];
  /** The best of this many proofs comes first. */
  readonly compared: number;
}

/** A proof whose result places no digit counts as so many lines longer, less one for each candidate that it removes. */
const LEADS_NOWHERE = 10;

/** Once there is a proof, the search for better ones ends after so many suppositions for each that may be compared. */
const TRIES_PER_PROOF = 4;

/** How many alternatives a candidate has, in its cell or in the unit where it has the fewest. */
const choiceAt = (grid: CandidateGrid, { cell, value }: CellValue) =>
  Math.min(
    sizeOf(grid.candidates[cell]),
    ...grid.geometry.unitsOf[cell].map((unit) => sizeOf(grid.positions(value, unit))),
  );

function trialRulesOf(grid: CandidateGrid, { quick, slow, techniques }: Reach, shouldStop: ShouldStop): TrialRules {
  const views = (all: readonly Reads[]) => all.flatMap((viewsOn) => viewsOn(grid));
  return { tasks: tasksOn(grid, views(quick), views(slow)), techniques, shouldStop };
}

/** Supposes one candidate after another, narrow choices first. */
function* trials(grid: CandidateGrid, rules: TrialRules): Iterable<{ supposed: CellValue; trial: Trial }> {
  const { cells, allDigits } = grid.geometry;
  const open = cells.filter((cell) => !isSingle(grid.candidates[cell]));
  const byChoice = [...groupBy(grid.candidatesIn(open, allDigits), (candidate) => choiceAt(grid, candidate))];
  // What follows from a supposition that stalls will stall too.
  const stalls = cells.map(() => 0);
  for (const supposed of byChoice.sort(([a], [b]) => a - b).flatMap(([, candidates]) => candidates)) {
    if (has(stalls[supposed.cell], supposed.value)) continue;
    if (rules.shouldStop()) return;
    const trial = new Trial(grid, rules, supposed, true);
    if (!trial.deadEnd) trial.digits.forEach((set, cell) => (stalls[cell] |= isSingle(set) ? set : 0));
    yield { supposed, trial };
  }
}

interface Refuted {
  readonly supposed: CellValue;
  readonly proof: Proof;
}

const isOfSimplerKind = ({ techniques }: Reach, { lines }: Proof) =>
  techniques.length > 0 && lines.every(([{ type }]) => type !== 'step');

/** A candidate from which singles and the like lead to a dead end. */
export const clueContradiction = (reach: Reach): Finder =>
  function* (grid, shouldStop) {
    const { compared } = reach;
    const rules = trialRulesOf(grid, reach, shouldStop);
    const found: Refuted[] = [];
    let tried = 0;
    for (const { supposed, trial } of trials(grid, rules)) {
      if (found.length > 0 && ++tried > TRIES_PER_PROOF * compared) {
        tried = 0;
        yield* bestFirst(grid, rules, found.splice(0));
      }
      if (!trial.deadEnd) continue;
      const proof = trial.proof(trial.deadEnd);
      if (isOfSimplerKind(reach, proof)) continue;
      if (found.push({ supposed, proof }) === compared) yield* bestFirst(grid, rules, found.splice(0));
    }
    yield* bestFirst(grid, rules, found);
  };

/** What a removal leads to takes a trial of its own, so that waits until the proof is short enough to come next. */
function* bestFirst(grid: CandidateGrid, rules: TrialRules, found: readonly Refuted[]): Iterable<Deduction> {
  const weighed: (Deduction & { length: number })[] = [];
  for (const { supposed, proof } of found.toSorted((a, b) => a.proof.lines.length - b.proof.lines.length)) {
    const { length } = proof.lines;
    while (weighed.length > 0 && weighed[0].length <= length) yield* weighed.splice(0, 1);
    const after = new Trial(grid, { ...rules, techniques: [] }, supposed, false);
    weighed.push({
      eliminate: [supposed],
      length: length + (after.placesDigit ? 0 : Math.max(2, LEADS_NOWHERE - after.gain)),
      explain: () => explainTrial(grid, supposed, proof),
    });
    weighed.sort(byLength);
  }
  yield* weighed;
}

/** Such candidates without comparing their proofs, which takes most of the time. */
export const anyClueContradiction = (reach: Reach): Finder =>
  function* (grid, shouldStop) {
    for (const { supposed, trial } of trials(grid, trialRulesOf(grid, reach, shouldStop))) {
      const { deadEnd } = trial;
      if (deadEnd) yield { eliminate: [supposed], explain: () => explainTrial(grid, supposed, trial.proof(deadEnd)) };
    }
  };

/** Such candidates in one cell. */
export const clueContradictionAt = (reach: Reach): CellFinder =>
  function* (grid, cell, shouldStop) {
    const rules = trialRulesOf(grid, reach, shouldStop);
    for (const supposed of grid.candidatesIn([cell], grid.geometry.allDigits)) {
      const trial = new Trial(grid, rules, supposed, true);
      const proof = trial.deadEnd && trial.proof(trial.deadEnd);
      if (!proof || isOfSimplerKind(reach, proof)) continue;
      yield { eliminate: [supposed], length: proof.lines.length, explain: () => explainTrial(grid, supposed, proof) };
    }
  };

const LEGEND: Legend = {
  'cell pattern': 'Cells that a line uses',
  'outline accent': 'The cells that are left over',
};

function explainTrial(grid: CandidateGrid, supposed: CellValue, { lines, deadEnd }: Proof): Explanation {
  const placements = [supposed];
  const frames = lines.flatMap(([line, wanted]): ProofFrame[] => {
    const { text, shapes, frames, placed } = frameOf(grid, line, wanted);
    const fresh = placed.filter(({ cell }) => !placements.some((known) => known.cell === cell));
    const isSingleLine = line.type !== 'clue' && line.type !== 'step';
    // The clue that left this one digit has said so.
    if (isSingleLine && fresh.length === 0) return [];
    const number = fresh.length > 0 ? placements.length + 1 : undefined;
    placements.push(...fresh);
    const removed = isSingleLine ? [] : wanted.filter(({ cell }) => !placed.some((each) => each.cell === cell));
    const marks = [...markCandidates(fresh, 'supposed'), ...markCandidates(removed, 'removed')];
    return [{ text, shapes: [...shapes, ...marks], number, frames }];
  });
  const { shortage, detail = '', shapes } = endingOf(grid, deadEnd);
  const derivation = deadEnd.type === 'clue' ? deadEnd.view.clue.derivation?.() : undefined;
  const [is, isNot] = [holds, fails].map((phrase) => phrase(grid, supposed));
  const followed = lines.some(([{ type }]) => type === 'step') ? 'the steps' : 'the clues and the singles';
  return {
    text: `Suppose ${is}. Following ${followed} from there leaves ${shortage}. So ${isNot}.`,
    frames: [
      {
        text: `Suppose ${is}.`,
        shapes: markCandidates([supposed], 'supposed'),
        number: 1,
        frames: [
          ...frames,
          ...(derivation ? [{ text: derivation.text, shapes: derivation.shapes }] : []),
          { text: `That leaves ${shortage}${detail}.`, shapes },
        ],
      },
      { text: `So ${isNot}.`, shapes: markCandidates([supposed], 'removed') },
    ],
    shapes: [...markCandidates(placements, 'supposed'), ...shapes],
    legend: LEGEND,
  };
}

function frameOf(grid: CandidateGrid, line: Line, wanted: readonly CellValue[]): ProofFrame & { placed: CellValue[] } {
  if (line.type === 'step') {
    const { text, shapes, frames } = line.finding.deduction.explain();
    // A supposition within this one tells its own conclusion.
    return frames?.at(0)?.frames
      ? { ...frames[0], text, number: undefined, placed: [] }
      : { text, shapes, frames, placed: [] };
  }
  if (line.type === 'clue') {
    const { view, result } = line;
    const changes = result.changes.filter(({ cell }) => wanted.some((each) => each.cell === cell));
    const text = argumentText(view.clue, result.explain(changes), changes);
    return { text, shapes: drawingOf(view).shapes, placed: settledBy(changes) };
  }
  const [name, symbol, placed] = [grid.name(line.placed.cell), symbolOf(line.placed.value), [line.placed]];
  return line.type === 'hidden'
    ? { text: `Then in ${line.unit.name}, ${symbol} fits only in ${name}.`, shapes: [outline(line.unit)], placed }
    : { text: `Then ${name} can only be ${symbol}.`, shapes: [], placed };
}

function endingOf(grid: CandidateGrid, deadEnd: DeadEnd) {
  switch (deadEnd.type) {
    case 'cell':
      return { shortage: noDigitFor(grid, deadEnd.cell), shapes: markCells([deadEnd.cell], 'fault') };
    case 'unit': {
      const { unit, digit } = deadEnd;
      const shapes = [outline(unit), ...markCandidates(grid.candidatesIn(unit.cells, only(digit)), 'removed')];
      return { shortage: noPlaceFor(digit, unit), shapes };
    }
    case 'clue': {
      const { view, digits } = deadEnd;
      const empty = grid.emptyCells(view.cells);
      const { allDigits, size } = grid.geometry;
      const narrowed = empty.filter((cell) => digits[cell] !== allDigits);
      const states = [...groupBy(narrowed, (cell) => digits[cell])].map(([set, cells]) => {
        const isWide = 3 * sizeOf(set) > 2 * size;
        const state = isWide ? 'cannot be' : cells.length > 1 ? 'are' : 'is';
        return `${grid.allNames(cells)} ${state} ${digitList(isWide ? allDigits & ~set : set, 'or')}`;
      });
      const shapes = [outlineCells(view.cells), ...markCells(empty, 'fault')];
      const detail = states.length > 0 ? `, because ${joinedClauses(states)}` : '';
      return { shortage: `no way to meet ${view.clue.name}`, detail, shapes };
    }
  }
}
