import { memoize } from '../../cache';
import type { CellValue } from '../../puzzle/grid';
import { outline } from '../../puzzle/shapes';
import { only } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import type { Unit } from '../geometry';
import { drawChain } from './chains/explain';
import { byDigit, groupLinks, unitLinks, type StrongLink } from './chains/links';
import { areRivals, commonRivals, isWithin, overlap } from './chains/nodes';
import type { Deduction, Explanation, Illustration } from './technique';
import { cellsOf, isLine, nounOf, seeing } from './wording';

/** Two strong links on one digit, whose inner ends see each other. One of the outer ends holds the digit. */
interface Turbot {
  readonly links: readonly [StrongLink, StrongLink];
  readonly units: readonly [Unit, Unit];
  /** The unit that the inner ends share. */
  readonly bridge: Unit;
  readonly eliminate: readonly CellValue[];
}

function joined(grid: CandidateGrid, firsts: readonly StrongLink[], seconds: readonly StrongLink[]): Turbot[] {
  const turbots: Turbot[] = [];
  const secondsByDigit = byDigit(seconds);
  for (const first of firsts) {
    for (const second of secondsByDigit.get(first.to.value) ?? []) {
      if (!areRivals(first.to, second.from) || !overlap(first.from.seen, second.to.seen)) continue;
      if (overlap(first.from.at, second.from.at) || overlap(second.to.at, first.to.at)) continue;
      const bridge = grid.sharedUnits([...first.to.cells, ...second.from.cells]).at(0);
      if (!first.unit || !second.unit || !bridge || isWithin(first.from.at, second.to.at)) continue;
      const eliminate = commonRivals(grid, first.from, second.to);
      turbots.push({ links: [first, second], units: [first.unit, second.unit], bridge, eliminate });
    }
  }
  return turbots;
}

const plainTurbots = memoize((grid: CandidateGrid) => joined(grid, unitLinks(grid), unitLinks(grid)));

/** Two parallel lines, with their inner ends in one cross line. Were the outer ends level too, it would be an X-Wing. */
function isSkyscraper({ links: [first, second], units: [a, b], bridge }: Turbot, grid: CandidateGrid): boolean {
  const isLevel = grid.sharedUnits([...first.from.cells, ...second.to.cells]).some(isLine);
  return a.kind === b.kind && isLine(a) && isLine(bridge) && !isLevel;
}

/** A row and a column, with their inner ends in one box. */
const isKite = ({ units: [a, b], bridge }: Turbot) =>
  a.kind !== b.kind && isLine(a) && isLine(b) && bridge.kind === 'box';

const turbotsThat =
  (hasShape: (turbot: Turbot, grid: CandidateGrid) => boolean) =>
  (grid: CandidateGrid): Deduction[] =>
    plainTurbots(grid)
      .filter((turbot) => hasShape(turbot, grid))
      .map((turbot) => {
        const { links, eliminate } = turbot;
        const holders = [...links[0].from.cells, ...links[1].to.cells];
        return { eliminate, holders, explain: () => explain(grid, turbot) };
      });

export const skyscraper = turbotsThat(isSkyscraper);
export const twoStringKite = turbotsThat(isKite);
/** Any two conjugate pairs. The two shapes above are turbot fish with names of their own. */
export const turbotFish = turbotsThat(() => true);

/** A box whose places for a digit lie in one row and one column, joined to a conjugate pair in a line. */
export function emptyRectangle(grid: CandidateGrid): Deduction[] {
  const inLines = unitLinks(grid).filter(({ unit }) => isLine(unit));
  const inBoxes = [...groupLinks(grid), ...unitLinks(grid)].filter(({ unit }) => unit?.kind === 'box');
  return joined(grid, inLines, inBoxes).flatMap((turbot) => {
    const [{ from: outer }, { to: arm }] = turbot.links;
    const [line, box] = turbot.units;
    // The box's other arm runs the same way as the line, and the target is where it meets the outer end's cross line.
    const along = grid.sharedUnits(arm.cells).find(({ kind }) => kind === line.kind);
    const eliminate = turbot.eliminate.filter(({ cell }) => along?.cells.includes(cell) && !box.cells.includes(cell));
    if (!along || eliminate.length === 0 || !isLine(turbot.bridge) || box.cells.includes(outer.cells[0])) {
      return [];
    }
    const holders = [...outer.cells, ...arm.cells];
    return [{ eliminate, holders, explain: () => explainRectangle(grid, { ...turbot, eliminate }, along) }];
  });
}

function explain(grid: CandidateGrid, turbot: Turbot): Explanation {
  const { links, units, bridge, eliminate } = turbot;
  const ends = links.flatMap(({ from, to }) => [from.cells[0], to.cells[0]]);
  const [a, b, c, d] = ends.map((cell) => grid.name(cell));
  const symbol = symbolOf(eliminate[0].value);
  return {
    text:
      `The ${symbol} of ${units[0].name} is in ${a} or ${b}, and that of ${units[1].name} in ${c} or ${d}. ` +
      `${b} and ${c} share ${bridge.name} and cannot both be ${symbol}, so ${a} or ${d} is. ` +
      `${seeing(grid, eliminate, [ends[0], ends[3]])}.`,
    ...illustrate(grid, turbot),
  };
}

function explainRectangle(grid: CandidateGrid, turbot: Turbot, along: Unit): Explanation {
  const { links, units, bridge, eliminate } = turbot;
  const [outer, inner] = [links[0].from, links[0].to].map(({ cells }) => grid.name(cells[0]));
  const symbol = symbolOf(eliminate[0].value);
  return {
    text:
      `In ${units[1].name}, ${symbol} fits only in ${bridge.name} or ${along.name}. ` +
      `In ${units[0].name} it is in ${outer} or ${inner}. If it is in ${inner}, the ${nounOf(units[1])}'s ${symbol} is in ${along.name}. ` +
      `Both cases rule out ${symbol} in ${grid.names(cellsOf(eliminate))}.`,
    ...illustrate(grid, turbot),
  };
}

function illustrate(grid: CandidateGrid, { links, units, eliminate }: Turbot): Illustration {
  const cells = [...new Set(links.flatMap(({ from, to }) => [...from.cells, ...to.cells]))];
  const marks = [...units.map(outline), ...grid.pattern(cells, only(eliminate[0].value))];
  return { ...drawChain(grid, links, marks), legend: {} };
}
