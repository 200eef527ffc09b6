import { markCandidates, markCells, outline } from '../../../puzzle/shapes';
import { inWords } from '../../../text/wording';
import type { ShouldStop } from '../../../time-limit';
import { sizeOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList } from '../../digits';
import type { Intersection } from '../../geometry';
import { distinct } from '../chains/nodes';
import { byLength, type Deduction, type Explanation } from '../technique';
import { nounOf } from '../wording';

interface Part {
  readonly cells: readonly number[];
  readonly digits: ValueSet;
}

/** The most cells in one part, which bounds the search on large boards. */
const LARGEST_PART = { small: 5, large: 3 };

/**
 * A core of cells where a box meets a line has at least two digits too many. Cells in the line and cells in the box,
 * which share none of the core's digits, make up the difference, so every digit is used.
 */
export function sueDeCoq(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const intersection of grid.geometry.intersections) {
    const { line, box, shared, restOfLine, restOfBox } = intersection;
    const cores = partsOf(grid, shared).filter(
      ({ cells, digits }) => cells.length > 1 && sizeOf(digits) >= cells.length + 2,
    );
    if (cores.length === 0) continue;
    const [lineParts, boxParts] = [restOfLine, restOfBox].map((rest) => partsOf(grid, rest));
    for (const core of cores) {
      if (shouldStop()) return [];
      // How many of the core's digits a part must take, once its own other digits are used up.
      const takes = ({ cells, digits }: Part) => cells.length - sizeOf(digits & ~core.digits);
      const helps = (part: Part) => takes(part) > 0 && sizeOf(core.digits & ~part.digits) > 1;
      const inBoxes = boxParts.filter(helps);
      for (const inLine of inBoxes.length > 0 ? lineParts.filter(helps) : []) {
        for (const inBox of inBoxes) {
          if ((inLine.digits & inBox.digits & core.digits) !== 0) continue;
          if (takes(inLine) + takes(inBox) !== sizeOf(core.digits) - core.cells.length) continue;
          const leave = (cells: readonly number[], own: Part, other: Part) =>
            grid.candidatesIn(
              cells.filter((cell) => !core.cells.includes(cell) && !own.cells.includes(cell)),
              own.digits | (core.digits & ~other.digits),
            );
          const eliminate = distinct([...leave(line.cells, inLine, inBox), ...leave(box.cells, inBox, inLine)]);
          if (eliminate.length === 0) continue;
          const length = core.cells.length + inLine.cells.length + inBox.cells.length;
          found.push({ eliminate, length, explain: () => explain(grid, intersection, core, inLine, inBox) });
        }
      }
    }
  }
  return found.sort(byLength);
}

function partsOf(grid: CandidateGrid, among: readonly number[]): Part[] {
  const largest = LARGEST_PART[grid.geometry.size > 9 ? 'large' : 'small'];
  const parts: Part[] = [{ cells: [], digits: 0 }];
  for (const cell of grid.emptyCells(among)) {
    for (let index = parts.length - 1; index >= 0; index--) {
      const { cells, digits } = parts[index];
      if (cells.length < largest) parts.push({ cells: [...cells, cell], digits: digits | grid.candidates[cell] });
    }
  }
  return parts.slice(1);
}

function explain(grid: CandidateGrid, { line, box }: Intersection, core: Part, inLine: Part, inBox: Part): Explanation {
  const cells = [...core.cells, ...inLine.cells, ...inBox.cells];
  const ofLine = inLine.digits | (core.digits & ~inBox.digits);
  const ofBox = inBox.digits | (core.digits & ~inLine.digits);
  const twice = inLine.digits & inBox.digits;
  const repeats =
    twice === 0 ? 'none can appear twice' : `only ${digitList(twice)} can appear twice, once in each unit`;
  return {
    text:
      `Take ${grid.allNames(core.cells)}, where ${line.name} meets ${box.name}, with ${grid.allNames(inLine.cells)} in the ${line.kind} and ${grid.allNames(inBox.cells)} in the ${nounOf(box)}. ` +
      `These ${inWords(cells.length)} cells have only ${digitList(ofLine | ofBox)} between them and ${repeats}, so every one is needed. ` +
      `The rest of ${line.name} cannot be ${digitList(ofLine, 'or')}, and the rest of ${box.name} cannot be ${digitList(ofBox, 'or')}.`,
    legend: { 'candidate pattern': `Digits for ${line.name}`, 'candidate accent': `Digits for ${box.name}` },
    shapes: [
      ...[line, box].map(outline),
      ...markCells(cells),
      ...markCandidates(grid.candidatesIn([...core.cells, ...inLine.cells], ofLine)),
      ...markCandidates(
        [...grid.candidatesIn(core.cells, ~ofLine), ...grid.candidatesIn(inBox.cells, ofBox)],
        'accent',
      ),
    ],
  };
}
