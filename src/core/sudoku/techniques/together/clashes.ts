// Options of a clue that clash with what is around them.
import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import type { ProofFrame } from '../../../puzzle/step';
import { listed, spaced } from '../../../text/wording';
import { has, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { symbolOf } from '../../digits';
import { conclusionOf } from '../clues/phrases';
import { drawingOf } from '../clues/reading';
import { byLength, type Deduction, type Explanation, type Finder } from '../technique';
import { derivationsIn, describeFault, FAULT_LEGEND, surroundingsOf, type Fault } from './faults';
import {
  changesOf,
  finerChoices,
  labelOf,
  MOST_LISTED,
  optionsText,
  plainChoices,
  type Choice,
  type Option,
} from './options';

/** An option, what it leaves on the grid, and why it is impossible. */
interface Impossible {
  readonly option: Option;
  readonly left: readonly ValueSet[];
  readonly fault: Fault;
}

/** One step gives no more reasons than this. */
const MOST_FAULTS = 3;

/** The candidates that only impossible options leave, or some of them that few reasons explain. */
function clashOf(grid: CandidateGrid, choice: Choice): Deduction | undefined {
  const around = surroundingsOf(grid);
  /** By cell: the candidates that no possible option has left so far. An option that leaves none of them need not be tried. */
  const lost = [...grid.candidates];
  const impossible: Impossible[] = [];
  for (const option of choice.options) {
    const left = around.after(choice, option);
    if (!left.some((digits, cell) => digits & lost[cell])) continue;
    const fault = around.faultOf(left, choice);
    if (fault) impossible.push({ option, left, fault });
    else for (let cell = 0; cell < lost.length; cell++) lost[cell] &= ~left[cell];
  }
  if (impossible.length === 0 || impossible.length === choice.options.length) return undefined;

  const targetsIn = (cells: readonly number[]) =>
    cells
      .flatMap((cell) => valuesOf(lost[cell]).map((value) => ({ cell, value })))
      .map(({ cell, value }) => {
        const dropped = impossible.filter(({ left }) => has(left[cell], value));
        return { cell, value, dropped, keys: [...new Set(dropped.map(({ fault }) => fault.key))] };
      })
      .filter(({ keys }) => keys.length > 0 && keys.length <= MOST_FAULTS);
  // What the other options do to cells outside can wait, unless the clue's own cells lose nothing.
  const own = targetsIn(choice.cells);
  const targets = own.length > 0 ? own : targetsIn(grid.geometry.cells);
  let keys: readonly string[] = [];
  for (const target of targets.toSorted((a, b) => a.keys.length - b.keys.length)) {
    const more = [...new Set([...keys, ...target.keys])];
    if (more.length <= MOST_FAULTS) keys = more;
  }
  const chosen = targets.filter((target) => target.keys.every((key) => keys.includes(key)));
  if (chosen.length === 0) return undefined;
  const dropped = new Set(chosen.flatMap((target) => target.dropped));
  const reasons = [...groupBy(dropped, ({ fault }) => fault.key).values()].map((alike) => ({
    fault: alike[0].fault,
    options: alike.map(({ option }) => option),
  }));
  const eliminate = chosen.map(({ cell, value }) => ({ cell, value }));
  return {
    eliminate,
    implied: () => grid.geometry.cells.flatMap((cell) => grid.candidatesIn([cell], lost[cell])),
    length: dropped.size + reasons.length + choice.options.length / MOST_LISTED,
    explain: () => explainClash(grid, choice, reasons, eliminate),
    premises: () => [
      { cells: choice.cells, digits: grid.geometry.allDigits },
      ...reasons.map(({ fault }) => describeFault(grid, fault).premise),
    ],
  };
}

function explainClash(
  grid: CandidateGrid,
  choice: Choice,
  reasons: readonly { fault: Fault; options: readonly Option[] }[],
  eliminate: readonly CellValue[],
): Explanation {
  const { source, cells } = choice;
  const drawing = drawingOf({ clue: source, cells });
  const lines = reasons.map(({ fault, options }): ProofFrame => {
    const { text, shapes } = describeFault(grid, fault);
    const labels = options.map((option) => labelOf(choice, option)).sort();
    const [target] = eliminate;
    const isOneDigit = reasons.length === 1 && eliminate.length === 1 && cells.includes(target.cell);
    const many = isOneDigit
      ? `each with ${symbolOf(target.value)} in ${grid.name(target.cell)}`
      : `${labels.length} of them, such as ${labels[0]},`;
    const some = labels.length > MOST_LISTED ? many : listed(labels);
    return { text: `${some} would leave ${text}.`, shapes: [...drawing.shapes, ...shapes] };
  });
  const changes = changesOf(grid, eliminate);
  const isOutside = changes.some(({ cell }) => !cells.includes(cell));
  const ending = `${isOutside ? 'Whichever of the others it is,' : 'So'} ${conclusionOf(source, changes)}.`;
  const frames = [...(drawing.frames ?? []), ...derivationsIn(reasons.map(({ fault }) => fault))];
  return {
    ...drawing,
    text: spaced(
      source.derivation?.().text,
      optionsText(choice),
      ...lines.map(({ text }, index) => `${index > 0 ? 'And' : 'But'} ${text}`),
      ending,
    ),
    frames: frames.length > 0 ? frames : undefined,
    shapes: [...new Set(lines.flatMap(({ shapes }) => shapes))],
    legend: { ...drawing.legend, ...FAULT_LEGEND },
  };
}

/** The shortest arguments come first. */
const clashesAmong =
  (choicesOn: (grid: CandidateGrid) => readonly Choice[]): Finder =>
  (grid, shouldStop) =>
    choicesOn(grid)
      .flatMap((choice) => (shouldStop() ? [] : (clashOf(grid, choice) ?? [])))
      .sort(byLength);

export const clashingOptions = clashesAmong(plainChoices);

export const clashingOrders = clashesAmong(finerChoices);
