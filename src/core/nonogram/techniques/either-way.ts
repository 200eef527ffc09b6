import { cellName } from '../../puzzle/grid';
import { markCells } from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { only } from '../../value-set';
import { openCells, type Nonogram } from '../board';
import { assume, type Prober } from '../search/probing';
import { effectOf, inkFirst, narrowingText, outlineUnit, valueName, valuesText, type Narrowing } from '../wording';
import { Retracing, shortestFirst, supposition, type Link, type Proof } from './argument';

/** Whichever value the pivot takes, `outcome` follows. */
interface Lead {
  readonly pivot: number;
  readonly outcome: Narrowing;
  readonly size: number;
}

interface Argument extends Lead {
  readonly cases: readonly { readonly value: number; readonly links: readonly Link[] }[];
  /** Those of all the cases. */
  readonly links: readonly Link[];
}

/** What follows from every value of one cell holds. */
export function* eitherWay(prober: Prober, about?: number): Iterable<Proof> {
  const { puzzle } = prober.grid;
  const leads: Lead[] = [];
  for (const pivot of openCells(puzzle)) {
    const isEveryCaseOpen = prober.agreement(pivot) === puzzle.cells[pivot];
    if (prober.stopped) return;
    const agreed = prober.agreed.filter(({ cell }) => cell === (about ?? cell));
    if (!isEveryCaseOpen || agreed.length === 0) continue;
    const [{ cell }] = agreed;
    const values = agreed.reduce(
      (rest, each) => (each.cell === cell ? rest & ~only(each.value) : rest),
      puzzle.cells[cell],
    );
    leads.push({ pivot, outcome: { cell, values }, size: agreed.length });
  }
  for (const argument of shortestFirst(leads, (lead) => argue(prober, lead))) yield explain(puzzle, argument);
}

function argue({ grid }: Prober, lead: Lead): Argument | undefined {
  const cases = [];
  for (const value of inkFirst(grid.cells[lead.pivot])) {
    if (grid.shouldStop() || assume(grid, lead.pivot, value) !== 'settled') {
      grid.undo(0);
      return undefined;
    }
    cases.push({ value, links: new Retracing(grid).toCell(lead.outcome.cell) });
  }
  return { ...lead, cases, links: cases.flatMap(({ links }) => links) };
}

function explain(puzzle: Nonogram, { pivot, outcome, cases, links }: Argument): Proof {
  const name = cellName(puzzle, pivot);
  const opening = `${name} is ${valuesText(puzzle, puzzle.cells[pivot])}.`;
  const fact = `${cellName(puzzle, outcome.cell)} is ${narrowingText(puzzle, puzzle.cells[outcome.cell], outcome.values)}`;
  const frames = cases.map(({ value, links }, index) => {
    const text = `Suppose ${index === 0 ? 'that' : 'instead that'} ${name} is ${valueName(puzzle, value)}.`;
    return supposition(puzzle, text, [{ cell: pivot, value }], links);
  });
  const units = [...new Set(links.map(({ unit }) => unit))];
  return {
    ...effectOf(puzzle, [outcome]),
    text: `${opening} Following each case from line to line ends the same way: ${fact}.`,
    frames: [
      { text: opening, shapes: markCells([pivot]) },
      ...frames,
      sentence(`${cases.length === 2 ? 'Either way' : 'In every case'}, ${fact}.`),
    ],
    shapes: [...units.map((unit) => outlineUnit(puzzle, unit)), ...markCells([pivot])],
  };
}
