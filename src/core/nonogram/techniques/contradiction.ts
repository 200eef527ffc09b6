import { cellName } from '../../puzzle/grid';
import type { Step } from '../../puzzle/step';
import { listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { isSingle, lowest, only, valuesOf, type ValueSet } from '../../value-set';
import { cellAt, clueAt, lineOf, openCells, unitsThrough, type Nonogram } from '../board';
import { isFeasible, solveLine } from '../line-solver';
import { propagate, type Inference } from '../propagation';
import { cellsText, narrowingText, unitName, unitWithClue, valueName } from '../wording';
import { effectOf, type Narrowing } from './effect';

export const CONTRADICTION = 'contradiction';

/** How many lines each assumption is followed through. A larger budget is tried only if the smaller finds nothing. */
const BUDGETS = [12, 48, 200, Infinity];

/** One line's part in an argument. */
interface Link {
  readonly unit: number;
  readonly narrowings: readonly Narrowing[];
}

interface Argument {
  readonly cell: number;
  readonly value: number;
  readonly links: readonly Link[];
  /** The line that cannot be met in the end, and the cells of the argument that break it. */
  readonly broken: number;
  readonly faults: readonly number[];
}

/** Assumes each open value in turn, and follows it from line to line. The shortest arguments come first. */
export function* contradictions(puzzle: Nonogram, shouldStop: ShouldStop): Iterable<Step> {
  const found = probe(puzzle, shouldStop);
  const size = ({ links }: Argument) => links.reduce((sum, link) => sum + link.narrowings.length, 0);
  found.sort((a, b) => a.links.length - b.links.length || size(a) - size(b));
  for (const argument of found) yield stepOf(puzzle, argument);
}

function probe(puzzle: Nonogram, shouldStop: ShouldStop): Argument[] {
  const found: Argument[] = [];
  const cells = puzzle.cells.slice();
  // An assumption that settles leads to no contradiction, and nor does any value that follows from it.
  const harmless = new Int32Array(cells.length);

  const follow = (cell: number, value: number, budget: number) => {
    const inferences: Inference[] = [];
    let spent = 0;
    const isSpent = () => spent++ >= budget || shouldStop();
    cells[cell] = only(value);
    const outcome = propagate(puzzle, cells, unitsThrough(puzzle, cell), isSpent, (inference) =>
      inferences.push(inference),
    );
    if (outcome.status === 'broken') {
      found.push({ cell, value, ...trim(puzzle, cell, inferences, outcome.unit, lineOf(puzzle, outcome.unit, cells)) });
    }
    const takeBack = (touched: number) => {
      if (outcome.status === 'settled' && isSingle(cells[touched])) harmless[touched] |= cells[touched];
      cells[touched] = puzzle.cells[touched];
    };
    takeBack(cell);
    for (const { unit, before, after } of inferences) {
      for (let place = 0; place < after.length; place++)
        if (after[place] !== before[place]) takeBack(cellAt(puzzle, unit, place));
    }
  };

  for (const budget of BUDGETS) {
    for (const cell of openCells(puzzle)) {
      if (shouldStop()) return found;
      for (const value of valuesOf(cells[cell] & ~harmless[cell])) follow(cell, value, budget);
    }
    if (found.length > 0) break;
  }
  return found;
}

/** Works back from the broken line, and keeps of each inference only the cells that a later one cannot do without. */
function trim(
  puzzle: Nonogram,
  assumed: number,
  inferences: readonly Inference[],
  broken: number,
  brokenLine: readonly ValueSet[],
): Omit<Argument, 'cell' | 'value'> {
  const needed = new Set([assumed]);
  /** Takes back every inferred cell of a line that `holds` can spare, and returns the others. */
  const premisesOf = (unit: number, inferred: readonly ValueSet[], holds: (line: readonly ValueSet[]) => boolean) => {
    const line = [...inferred];
    const premises: number[] = [];
    for (const [place, values] of inferred.entries()) {
      const cell = cellAt(puzzle, unit, place);
      if (values === puzzle.cells[cell]) continue;
      line[place] = puzzle.cells[cell];
      if (!needed.has(cell) && holds(line)) continue;
      line[place] = values;
      premises.push(cell);
      needed.add(cell);
    }
    return premises;
  };

  const faults = premisesOf(broken, brokenLine, (line) => !isFeasible(clueAt(puzzle, broken), line));
  const links: Link[] = [];
  for (const { unit, before, after } of inferences.toReversed()) {
    const places = [...after.keys()].filter(
      (place) => after[place] !== before[place] && needed.has(cellAt(puzzle, unit, place)),
    );
    if (places.length === 0) continue;
    links.unshift({
      unit,
      narrowings: places.map((place) => ({ cell: cellAt(puzzle, unit, place), values: after[place] })),
    });
    premisesOf(unit, before, (line) => {
      const solved = solveLine(clueAt(puzzle, unit), line);
      return places.every((place) => solved?.cells[place] === after[place]);
    });
  }
  return { links, broken, faults };
}

function linkText(puzzle: Nonogram, { unit, narrowings }: Link): string {
  const outcomeOf = ({ cell, values }: Narrowing) => narrowingText(puzzle, puzzle.cells[cell], values);
  const facts = [...new Set(narrowings.map(outcomeOf))].map((outcome) => {
    const cells = narrowings.filter((narrowing) => outcomeOf(narrowing) === outcome).map(({ cell }) => cell);
    return `${cellsText(puzzle, cells)} ${cells.length === 1 ? 'is' : 'are'} ${outcome}`;
  });
  return `Then in ${unitWithClue(puzzle, unit)}, ${listed(facts)}.`;
}

function stepOf(puzzle: Nonogram, { cell, value, links, broken, faults }: Argument): Step {
  const values = puzzle.cells[cell] & ~only(value);
  const name = cellName(puzzle, cell);
  const supposition = `Suppose that ${name} is ${valueName(puzzle, value)}.`;
  const conclusion = `So ${name} is ${narrowingText(puzzle, puzzle.cells[cell], values)}.`;
  const route = [...new Set(links.map(({ unit }) => unit))];
  const through = route.length > 3 ? `${route.length} lines` : listed(route.map((unit) => unitName(puzzle, unit)));
  const cause = links.length === 0 ? 'That' : `Following that through ${through}`;
  const decided = links.flatMap(({ narrowings }) => narrowings.filter((narrowing) => isSingle(narrowing.values)));
  return {
    technique: CONTRADICTION,
    name: 'Contradiction',
    ...effectOf(puzzle, [{ cell, values }]),
    text: `${supposition} ${cause} leaves no way to meet ${unitWithClue(puzzle, broken)}. ${conclusion}`,
    proof: [
      supposition,
      ...links.map((link) => linkText(puzzle, link)),
      `Now no arrangement of the blocks fits ${unitWithClue(puzzle, broken)}.`,
      conclusion,
    ],
    drawing: {
      units: [broken],
      trail: [
        { cell, value },
        ...decided.map((narrowing) => ({ cell: narrowing.cell, value: lowest(narrowing.values) })),
      ],
      faults,
    },
  };
}
