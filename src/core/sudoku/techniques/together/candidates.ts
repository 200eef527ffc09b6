// A candidate that clashes with the clues near it.
import { groupBy, range } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { markCandidates } from '../../../puzzle/shapes';
import { listed } from '../../../text/wording';
import type { ShouldStop } from '../../../time-limit';
import { isSingle, only, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { symbolOf } from '../../digits';
import { conclusionOf, type Narrowed } from '../clues/phrases';
import { digitsOnGrid, gridWords } from '../clues/reading';
import { byLength, type Deduction, type Explanation } from '../technique';
import { holds } from '../wording';
import { derivationsIn, describeFault, FAULT_LEGEND, surroundingsOf, type Fault } from './faults';
import { relationsOn } from './relations';

/** A candidate that, with what its own clues at once make of it, leaves nothing for a cell, a unit or a clue. */
export function* clashingCandidates(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Deduction> {
  const [around, digits, relations] = [surroundingsOf(grid), digitsOnGrid(grid), relationsOn(grid)];
  const found: Deduction[] = [];
  for (const cell of grid.geometry.cells) {
    if (shouldStop()) return;
    if (isSingle(grid.candidates[cell])) continue;
    const related = [...groupBy(relations[cell], ({ other }) => other)].filter(([other]) => !isSingle(digits[other]));
    const cells = [cell, ...related.map(([other]) => other)];
    const open = range(cells.length);
    const faultWith = (sets: readonly ValueSet[]) =>
      around.faultOf(around.after({ cells, open }, { digits: sets, holds: unionOf(sets.filter(isSingle)) }));

    for (const value of valuesOf(grid.candidates[cell])) {
      let sets = [
        only(value),
        ...related.map(([other, all]) => all.reduce((set, { allows }) => set & allows[value], digits[other])),
      ];
      const fault = faultWith(sets);
      if (!fault) continue;
      // Only the relations that the fault needs are told.
      let reason = fault;
      for (const place of open.slice(1)) {
        const fewer = sets.with(place, digits[cells[place]]);
        const still = faultWith(fewer);
        if (still) [sets, reason] = [fewer, still];
      }
      const changes = cells
        .map((each, place) => ({ cell: each, before: digits[each], after: sets[place] }))
        .filter(({ before, after }, place) => place > 0 && before !== after);
      found.push({
        eliminate: [{ cell, value }],
        length: changes.length,
        explain: () => explainCandidate(grid, { cell, value }, changes, reason),
        premises: () => [
          { cells: changes.map((change) => change.cell), digits: grid.geometry.allDigits },
          describeFault(grid, reason).premise,
        ],
      });
    }
  }
  yield* found.sort(byLength);
}

function explainCandidate(
  grid: CandidateGrid,
  candidate: CellValue,
  changes: readonly Narrowed[],
  fault: Fault,
): Explanation {
  const { text, shapes } = describeFault(grid, fault);
  const cluesTo = ({ cell }: Narrowed) =>
    listed([
      ...new Set(relationsOn(grid)[candidate.cell].flatMap(({ clue, other }) => (other === cell ? clue.name : []))),
    ]);
  const effects = [...groupBy(changes, cluesTo)].map(
    ([clues, alike]) => `by ${clues}, ${conclusionOf(gridWords(grid.geometry), alike)}`,
  );
  const [name, symbol] = [grid.name(candidate.cell), symbolOf(candidate.value)];
  const argument =
    effects.length > 0
      ? `If ${holds(grid, candidate)}, then ${effects.join('; and ')}. That leaves ${text}.`
      : `A ${symbol} in ${name} would leave ${text}.`.replace(/^A (?=[8AEF])/, 'An ');
  const frames = derivationsIn([fault]);
  return {
    text: `${argument} So ${name} is not ${symbol}.`,
    frames: frames.length > 0 ? frames : undefined,
    shapes: [...shapes, ...markCandidates(changes.flatMap(({ cell, after }) => grid.candidatesIn([cell], after)))],
    legend: { ...FAULT_LEGEND, 'candidate pattern': 'What would be left' },
    clue: fault.type === 'clue' ? fault.choice.source.index : undefined,
  };
}
