import type { Rating } from '../puzzle/generator';
import type { ShouldStop } from '../time-limit';
import { isSingle, type ValueSet } from '../value-set';
import { cellAt, CROSSED, unitAcross, unitsOf, untouchedCells, type Nonogram } from './board';
import { analyseLine, deductionsOf, type LineAnalysis } from './lines/analysis';
import { LineGrid } from './lines/line-grid';
import { probeAll, PROBES } from './search/probing';
import { LINE_LOGIC, LINE_TECHNIQUES } from './techniques';

/**
 * How hard the clues are, whatever the board shows: the weakest reasoning that finishes them. A puzzle with several
 * solutions is `extreme`, since none does. There is no rating when time runs out, or when logic shows that the clues
 * cannot be met.
 */
export function rateNonogram(puzzle: Nonogram, shouldStop: ShouldStop): Rating | undefined {
  const grid = new LineGrid(puzzle, untouchedCells(puzzle), shouldStop);
  if (grid.propagate() !== 'settled') return undefined;
  if (grid.cells.every(isSingle)) {
    const hardest = hardestLineTechnique(puzzle, grid.cells, shouldStop);
    return hardest === undefined ? undefined : { level: hardest === LINE_LOGIC ? 'medium' : 'easy', hardest };
  }
  for (const probe of PROBES) {
    if (probeAll(grid, probe) !== 'settled') return undefined;
    if (grid.cells.every(isSingle)) return { level: probe === 'contradiction' ? 'hard' : 'expert', hardest: probe };
  }
  // Counting or the cases of a block may be enough, but only a slow run of the hints could tell.
  return { level: 'extreme', hardest: 'search', hardestName: 'Beyond a single assumption' };
}

/** For clues that line logic finishes. A harder technique is allowed only once the easier ones are stuck on every line. */
function hardestLineTechnique(
  puzzle: Nonogram,
  solved: ArrayLike<ValueSet>,
  shouldStop: ShouldStop,
): string | undefined {
  const cells = untouchedCells(puzzle);
  const units = unitsOf(puzzle);
  const analyses: (LineAnalysis | undefined)[] = units.map(() => undefined);
  for (let allowed = 1; allowed < LINE_TECHNIQUES.length; allowed++) {
    // A set is iterated in the order of insertion, and takes new members meanwhile: a queue without repeats.
    const waiting = new Set(units);
    for (const unit of waiting) {
      if (shouldStop()) return undefined;
      waiting.delete(unit);
      const known = (analyses[unit] ??= analyseLine(puzzle, unit, cells));
      const technique = LINE_TECHNIQUES.find((each, rank) => rank < allowed && deductionsOf(known, each).length > 0);
      for (const { changes } of technique ? deductionsOf(known, technique) : []) {
        for (const [place, values] of changes) {
          const crossing = unitAcross(puzzle, unit, place);
          cells[cellAt(puzzle, unit, place)] &= values;
          analyses[unit] = analyses[crossing] = undefined;
          waiting.add(crossing).add(unit);
        }
      }
    }
    // The empty cells need not be crossed out.
    if (cells.every((values, cell) => isSingle(values) || solved[cell] === CROSSED)) {
      return LINE_TECHNIQUES[allowed - 1].id;
    }
  }
  return LINE_LOGIC;
}
