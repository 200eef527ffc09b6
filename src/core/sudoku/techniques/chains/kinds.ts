import type { ShouldStop } from '../../../time-limit';
import type { CandidateGrid } from '../../candidate-grid';
import type { Deduction, Finder } from '../technique';
import { cellLinks, groupLinks, setLinks, unitLinks, type Chain } from './links';
import { areRivals, isGroup } from './nodes';
import { chains } from './search';

const hasGroup = (chain: Chain) => chain.some(({ from, to }) => isGroup(from) || isGroup(to));

/** One digit, through its conjugate pairs. */
export function xChain(grid: CandidateGrid, shouldStop: ShouldStop, longest?: number): Iterable<Deduction> {
  const links = unitLinks(grid);
  return chains(grid, { links, withinCells: false, longest, names: ['X-Chain', 'X-Cycle'] }, shouldStop);
}

export function groupedXChain(grid: CandidateGrid, shouldStop: ShouldStop, longest?: number): Iterable<Deduction> {
  const links = [...unitLinks(grid), ...groupLinks(grid)];
  const names = ['Grouped X-Chain', 'Grouped X-Cycle'] as const;
  return chains(grid, { links, withinCells: false, longest, accepts: hasGroup, names }, shouldStop);
}

/** Cells with two candidates, each of which sees the next. */
export function xyChain(
  grid: CandidateGrid,
  shouldStop: ShouldStop,
  shape: 'any' | 'loop' = 'any',
): Iterable<Deduction> {
  const accepts = (chain: Chain) => {
    const [start, end] = [chain[0].from, chain[chain.length - 1].to];
    return start.value === end.value && (shape === 'any' || areRivals(start, end));
  };
  const links = cellLinks(grid);
  return chains(grid, { links, withinCells: false, accepts, names: ['XY-Chain', 'XY-Loop'] }, shouldStop);
}

/** Any links between single candidates. */
export const aic: Finder = (grid, shouldStop) => {
  const links = [...cellLinks(grid), ...unitLinks(grid)];
  const names = ['Alternating inference chain', 'Continuous loop'] as const;
  return chains(grid, { links, withinCells: true, names }, shouldStop);
};

export const groupedAic: Finder = (grid, shouldStop) => {
  const links = [...cellLinks(grid), ...unitLinks(grid), ...groupLinks(grid)];
  const names = ['Grouped alternating inference chain', 'Grouped continuous loop'] as const;
  return chains(grid, { links, withinCells: true, accepts: hasGroup, names }, shouldStop);
};

/** Any links, at least one of them through an almost locked set. */
export const alsChain: Finder = (grid, shouldStop) => {
  const links = [...cellLinks(grid), ...unitLinks(grid), ...groupLinks(grid), ...setLinks(grid, shouldStop)];
  const accepts = (chain: Chain) => chain.some(({ set }) => set);
  return chains(grid, { links, withinCells: true, accepts, names: ['ALS chain', 'ALS loop'] }, shouldStop);
};
