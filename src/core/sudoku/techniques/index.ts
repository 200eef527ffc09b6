import type { Reasoning } from '../../puzzle/kind';
import type { Step } from '../../puzzle/step';
import type { Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { claiming, pointing } from './intersections';
import { pairContradiction } from './pairs';
import { fullHouse, hiddenSingle, nakedSingle } from './singles';
import { hiddenSubset, nakedSubset } from './subsets';
import { stepOf, type Technique } from './technique';

/** In the order in which a person finds them. */
export const TECHNIQUES: readonly Technique[] = [
  { id: 'full-house', name: 'Full house', find: fullHouse },
  { id: 'hidden-single', name: 'Hidden single', find: (grid) => hiddenSingle(grid) },
  { id: 'naked-single', name: 'Naked single', find: nakedSingle },
  { id: 'pointing', name: 'Pointing', find: pointing },
  { id: 'claiming', name: 'Claiming', find: claiming },
  { id: 'naked-pair', name: 'Naked pair', find: (grid) => nakedSubset(grid, 2) },
  { id: 'hidden-pair', name: 'Hidden pair', find: (grid) => hiddenSubset(grid, 2) },
  { id: 'naked-triple', name: 'Naked triple', find: (grid) => nakedSubset(grid, 3) },
  { id: 'hidden-triple', name: 'Hidden triple', find: (grid) => hiddenSubset(grid, 3) },
  { id: 'naked-quad', name: 'Naked quad', find: (grid) => nakedSubset(grid, 4) },
  { id: 'hidden-quad', name: 'Hidden quad', find: (grid) => hiddenSubset(grid, 4) },
  { id: 'pair-contradiction', name: 'Contradiction', lastResort: true, find: pairContradiction },
];

export function* sudokuSteps(sudoku: Sudoku, { shouldStop, technique: chosen }: Reasoning): Iterable<Step> {
  const grid = new CandidateGrid(sudoku);
  const seen = new Set<string>();
  for (const technique of TECHNIQUES) {
    if (chosen !== undefined && technique.id !== chosen) continue;
    if ((technique.lastResort && seen.size > 0) || shouldStop()) return;
    for (const deduction of technique.find(grid, shouldStop)) {
      const step = stepOf(grid, technique, deduction);
      // The same single can be hidden in a box, a row and a column.
      const key = `${step.technique} ${step.effect}`;
      if (!seen.has(key)) yield step;
      seen.add(key);
    }
  }
}
