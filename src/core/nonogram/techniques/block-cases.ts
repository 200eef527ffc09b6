// A block sits in one of its places. What follows from every place that breaks no line is true. Along the border of a
// board, players call this edge logic.
import { sentence, type ProofFrame } from '../../puzzle/step';
import { capitalised, counted } from '../../text/wording';
import { has, only, type ValueSet } from '../../value-set';
import { cellAt, clueAt, lineOf, type Nonogram } from '../board';
import { BACKGROUND, gapAfter } from '../clue';
import type { LineGrid } from '../lines/line-grid';
import { solveLine } from '../lines/line-solver';
import { LARGE_PART, partsOf } from '../lines/parts';
import { placesIn } from '../lines/runs';
import type { Prober } from '../search/probing';
import { blockName, effectOf, factsText, outlineUnit, placesText, unitWithClue, type Narrowing } from '../wording';
import {
  brokenFrame,
  lengthOfArgument,
  MOST_LINES,
  Retracing,
  shortestFirst,
  supposition,
  type Link,
  type Proof,
} from './argument';

/** How many lines are solved before giving up, times the length of a line. */
const MOST_WORK = 1_500_000;
/** So many leads are enough to choose a short proof from. */
const ENOUGH_LEADS = 6;

/** A block that can still move, and the first and the last place at which it can start. */
interface LooseBlock {
  readonly unit: number;
  readonly block: number;
  readonly earliest: number;
  readonly latest: number;
}

/** A start of the block, and what its line then says by itself. */
interface Placement {
  readonly start: number;
  readonly line: ReadonlyMap<number, ValueSet>;
}

interface Lead extends LooseBlock {
  readonly placements: readonly Placement[];
  /** What every placement leads to. */
  readonly outcome: Narrowing;
  readonly size: number;
}

interface Case extends Placement {
  readonly links: readonly Link[];
  readonly broken?: { readonly unit: number; readonly faults: readonly number[] };
}

interface Argument extends Lead {
  /** The placements whose own line does not give the outcome. */
  readonly cases: readonly Case[];
  /** Those of all the cases. */
  readonly links: readonly Link[];
}

export function* blockCases({ grid }: Prober, about?: number): Iterable<Proof> {
  const end = grid.work + MOST_WORK / Math.max(grid.puzzle.width, grid.puzzle.height);
  const leads: Lead[] = [];
  for (const block of looseBlocks(grid.puzzle)) {
    if (grid.work >= end || leads.length === ENOUGH_LEADS) break;
    const lead = leadOf(grid, block, about);
    if (grid.shouldStop()) return;
    if (lead) leads.push(lead);
  }
  for (const argument of shortestFirst(leads, (lead) => argue(grid, lead))) {
    if (lengthOfArgument(argument.links) + 2 * argument.cases.length <= MOST_LINES) {
      yield explain(grid.puzzle, argument);
    }
  }
}

/** Those with the fewest places come first. */
function looseBlocks(puzzle: Nonogram): LooseBlock[] {
  const units = partsOf(puzzle).flatMap((part) => (part.cells.length > LARGE_PART ? [] : part.units));
  const blocks = units.flatMap((unit) => {
    const { earliest = [], latest = [] } = solveLine(clueAt(puzzle, unit), lineOf(puzzle, unit, puzzle.cells)) ?? {};
    return earliest.map((start, block) => ({ unit, block, earliest: start, latest: latest[block] }));
  });
  const slide = ({ earliest, latest }: LooseBlock) => latest - earliest;
  return blocks.filter((block) => slide(block) > 0).sort((a, b) => slide(a) - slide(b));
}

/** There is none if no arrangement has the block there. */
function placementAt(puzzle: Nonogram, { unit, block }: LooseBlock, start: number): Placement | undefined {
  const clue = clueAt(puzzle, unit);
  const cells = lineOf(puzzle, unit, puzzle.cells);
  const { length, colour } = clue[block];
  const [from, to] = [start - (block > 0 ? gapAfter(clue, block - 1) : 0), start + length + gapAfter(clue, block)];
  const middle = placesIn({ start: from, end: to }).map((place) =>
    place >= start && place < start + length ? colour : BACKGROUND,
  );
  if (!middle.every((value, index) => has(cells[from + index], value))) return undefined;
  const before = solveLine(clue.slice(0, block), cells.slice(0, from));
  const after = before && solveLine(clue.slice(block + 1), cells.slice(to));
  if (!after) return undefined;
  const line = new Map<number, ValueSet>();
  before.cells.concat(middle.map(only), after.cells).forEach((values, place) => {
    if (values !== cells[place]) line.set(cellAt(puzzle, unit, place), values);
  });
  return { start, line };
}

/** Leaves what follows on the trail, after `assumed` entries that the line gives by itself. */
function place(grid: LineGrid, { line }: Placement) {
  for (const [cell, values] of line) grid.narrow(cell, values);
  return { assumed: grid.trail.length, outcome: grid.propagate() };
}

function leadOf(grid: LineGrid, block: LooseBlock, about?: number): Lead | undefined {
  const { puzzle, trail } = grid;
  const { earliest, latest } = block;
  const placements: Placement[] = [];
  /** For each placement: how far it was followed. */
  const sizes: number[] = [];
  /** By cell: the values that it has in some case so far, where those are not all. */
  let agreed = about === undefined ? undefined : new Map<number, ValueSet>([[about, 0]]);
  // The two ends have the least in common, so most blocks are given up after those.
  for (const start of [latest, ...placesIn({ start: earliest, end: latest })]) {
    const placement = placementAt(puzzle, block, start);
    if (!placement) continue;
    placements.push(placement);
    const { outcome } = place(grid, placement);
    sizes.push(trail.length);
    if (outcome !== 'broken') {
      agreed ??= new Map(Array.from(trail.cells.subarray(0, trail.length), (cell) => [cell, 0]));
      for (const [cell, values] of agreed) {
        if ((values | grid.cells[cell]) === puzzle.cells[cell]) agreed.delete(cell);
        else agreed.set(cell, values | grid.cells[cell]);
      }
    }
    grid.undo(0);
    if (agreed?.size === 0) return undefined;
  }
  const leads = Array.from(agreed ?? [], ([cell, values]) => {
    const outcome = { cell, values };
    const size = placements.reduce((sum, each, index) => sum + (gives(each, outcome) ? 0 : sizes[index]), 0);
    return { ...block, placements, outcome, size };
  });
  return leads.sort((a, b) => a.size - b.size).at(0);
}

const gives = ({ line }: Placement, { cell, values }: Narrowing) => ((line.get(cell) ?? ~0) & ~values) === 0;

const cellsUnder = (puzzle: Nonogram, { unit, block }: LooseBlock, start: number) =>
  placesIn({ start, end: start + clueAt(puzzle, unit)[block].length }).map((each) => cellAt(puzzle, unit, each));

function argue(grid: LineGrid, lead: Lead): Argument | undefined {
  const cases: Case[] = [];
  for (const placement of lead.placements.toSorted((a, b) => a.start - b.start)) {
    if (gives(placement, lead.outcome)) continue;
    const { assumed, outcome } = place(grid, placement);
    if (outcome === 'stopped') {
      grid.undo(0);
      return undefined;
    }
    const own = cellsUnder(grid.puzzle, lead, placement.start);
    const needed = new Set(own);
    const retracing = new Retracing(grid, 0, needed, assumed);
    const unit = grid.broken;
    const { links, faults } =
      outcome === 'broken'
        ? retracing.toBrokenLine()
        : { links: retracing.toCell(lead.outcome.cell), faults: undefined };
    const narrowings = Array.from(placement.line, ([cell, values]) => ({ cell, values })).filter(
      ({ cell }) => needed.has(cell) && !own.includes(cell),
    );
    const first = narrowings.length > 0 ? [{ unit: lead.unit, narrowings }] : [];
    cases.push({ ...placement, links: [...first, ...links], broken: faults && { unit, faults } });
  }
  return cases.length === 0 ? undefined : { ...lead, cases, links: cases.flatMap(({ links }) => links) };
}

function explain(puzzle: Nonogram, argument: Argument): Proof {
  const { unit, block, placements, cases } = argument;
  const { length, colour } = clueAt(puzzle, unit)[block];
  const name = blockName(puzzle, clueAt(puzzle, unit), block);
  const outcomes = outcomesOf(puzzle, argument);
  const facts = factsText(puzzle, outcomes);
  const opening = `In ${unitWithClue(puzzle, unit)}, ${name} has ${counted(placements.length, 'possible place')}.`;
  const frames = cases.map(({ start, links, broken }): ProofFrame => {
    const text = `Suppose that it sits in ${placesText(puzzle, unit, placesIn({ start, end: start + length }))}.`;
    const supposed = cellsUnder(puzzle, argument, start).map((cell) => ({ cell, value: colour }));
    const frame = supposition(puzzle, text, supposed, links);
    return broken ? { ...frame, frames: [...frame.frames, brokenFrame(puzzle, broken.unit, broken.faults)] } : frame;
  });
  const others = placements.length - cases.length;
  const rest = `In its ${others === 1 ? 'other place' : `other ${others} places`}, that line shows by itself that ${facts}.`;
  const outline = outlineUnit(puzzle, unit);
  const failing = cases.filter(({ broken }) => broken).length;
  const fails =
    failing === 0
      ? 'In every one'
      : `${capitalised(counted(failing, 'of them breaks', 'of them break'))} another line, and in the rest`;
  return {
    ...effectOf(puzzle, outcomes),
    text: `${opening} ${fails}, ${facts}.`,
    frames: [
      { text: opening, shapes: [outline] },
      ...frames,
      ...(others > 0 ? [{ text: rest, shapes: [outline] }] : []),
      sentence(`So wherever it can sit, ${facts}.`),
    ],
    shapes: [outline],
  };
}

/** The outcome, and whatever else the placements that are not ruled out say of their own line. */
function outcomesOf({ cells }: Nonogram, { placements, cases, outcome }: Argument): Narrowing[] {
  const left = placements.filter(({ start }) => !cases.some((each) => each.start === start && each.broken));
  const narrowings = [...new Set([outcome.cell, ...left[0].line.keys()])].map((cell) => {
    const values = left.reduce((all, { line }) => all | (line.get(cell) ?? cells[cell]), 0);
    return { cell, values: cell === outcome.cell ? values & outcome.values : values };
  });
  return narrowings.filter(({ cell, values }) => values !== cells[cell]).sort((a, b) => a.cell - b.cell);
}
