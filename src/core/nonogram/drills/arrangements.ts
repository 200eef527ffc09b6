// The ways in which a line's blocks can sit, for a person to look at. A drill's lines are short enough to list them.
import { markCandidates, type Shape } from '../../puzzle/shapes';
import { listed } from '../../text/wording';
import { isSingle, lowest, only, type ValueSet } from '../../value-set';
import { cellAt, clueAt, lineOf, type Nonogram } from '../board';
import { isFeasible } from '../lines/line-solver';
import { placesIn, runsOf } from '../lines/runs';
import { inkFirst, outlineUnit, placesText } from '../wording';

/** A value for each place of a line. */
export type Arrangement = readonly number[];

/** Those that fit the marks, from the one with the blocks nearest to the line's start to the one nearest its end. */
export function arrangementsOf(board: Nonogram, unit: number): Arrangement[] {
  const clue = clueAt(board, unit);
  function from(cells: readonly ValueSet[]): Arrangement[] {
    if (!isFeasible(clue, cells)) return [];
    const place = cells.findIndex((values) => !isSingle(values));
    if (place < 0) return [cells.map(lowest)];
    return inkFirst(cells[place]).flatMap((value) => from(cells.with(place, only(value))));
  }
  return from(lineOf(board, unit, board.cells));
}

/** The line's outline, and its open cells as they would be. */
export function drawArrangement(board: Nonogram, unit: number, arrangement: Arrangement): Shape[] {
  const values = arrangement.map((value, place) => ({ cell: cellAt(board, unit, place), value }));
  const open = values.filter(({ cell }) => !isSingle(board.cells[cell]));
  return [outlineUnit(board, unit), ...markCandidates(open, 'supposed')];
}

/** "the blocks sit in columns 1–3 and in column 7". */
export function arrangementText(board: Nonogram, unit: number, arrangement: Arrangement, verb = 'sit'): string {
  const runs = runsOf(arrangement.map(only));
  const places = listed(runs.map((run) => `in ${placesText(board, unit, placesIn(run))}`));
  return `${runs.length === 1 ? 'the block' : 'the blocks'} ${verb === 'sit' && runs.length === 1 ? 'sits' : verb} ${places}`;
}
