import type { CellValue } from '../../../puzzle/grid';
import type { ShouldStop } from '../../../time-limit';
import { only } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Deduction, Finder } from '../technique';
import { explainChain, explainLoop } from './explain';
import {
  cellLinks,
  graphOf,
  groupLinks,
  keptBy,
  setLinks,
  unitLinks,
  usefulEnds,
  type Chain,
  type Graph,
  type RivalsByClue,
  type StrongLink,
} from './links';
import { areRivals, candidatesAt, commonRivals, distinct, isGroup, numberOf, seenBy, type Node } from './nodes';

/** What sets one kind of chain apart from the others. */
interface ChainRules {
  readonly links: readonly StrongLink[];
  /** Whether two candidates of one cell make a weak link. */
  readonly withinCells: boolean;
  /** The weak links that a variant's clues make. A chain must then use one. */
  readonly byClue?: RivalsByClue;
  /** The most strong links in a chain. */
  readonly longest?: number;
  /** Leaves out the chains that belong to a simpler kind. */
  readonly accepts?: (chain: Chain) => boolean;
  /** What a person calls an open chain of this kind, and a closed one, where the technique's name is not exact. */
  readonly names?: readonly [chain: string, loop: string];
}

/** A chain, by its last link. Chains from one start share their beginnings. */
interface Path {
  readonly link: StrongLink;
  readonly before?: Path;
}

/** A breadth-first search from one node, which is taken to be false. */
interface Search {
  readonly start: Node;
  /** For each node: whether the search has met it as false, as true, or as both. */
  readonly met: Uint8Array;
  frontier: Path[];
}

const [AS_FALSE, AS_TRUE] = [1, 2];

/**
 * Alternating inference chains, shortest first: if the first node is false, the last is true, so whatever both rule
 * out is false. The searches from all starts advance together, a link at a time.
 */
export function* chains(grid: CandidateGrid, rules: ChainRules, shouldStop: ShouldStop): Iterable<Deduction> {
  const graph = graphOf(grid, rules.links, rules.withinCells, rules.byClue);
  const ends = usefulEnds(graph, shouldStop);
  let searches = [...ends].map((start): Search => ({ start, met: new Uint8Array(graph.strong.length), frontier: [] }));
  for (let length = 1; searches.length > 0 && length <= (rules.longest ?? Infinity); length++) {
    for (const search of searches) {
      if (shouldStop()) return;
      advance(graph, search);
      if (length === 1) continue;
      for (const path of search.frontier) {
        const end = path.link.to;
        // The search from the other end finds the same chain backwards.
        if (end.id < search.start.id || !ends.has(end)) continue;
        const deduction = rules.byClue
          ? concludeByClues(grid, rules.byClue, search.start, path)
          : conclude(grid, rules, search.start, path);
        if (deduction) yield deduction;
      }
    }
    searches = searches.filter(({ frontier }) => frontier.length > 0);
  }
}

function advance({ strong, weak }: Graph, search: Search): void {
  const { start, met } = search;
  const frontier: Path[] = [];
  const deny = ({ id }: Node, before?: Path) => {
    if (met[id] & AS_FALSE) return;
    met[id] |= AS_FALSE;
    for (const link of strong[id]) {
      if (met[link.to.id] & AS_TRUE) continue;
      met[link.to.id] |= AS_TRUE;
      frontier.push({ link, before });
    }
  };
  deny(start);
  for (const path of search.frontier) for (const rival of weak[path.link.to.id]) deny(rival, path);
  search.frontier = frontier;
}

function conclude(grid: CandidateGrid, rules: ChainRules, start: Node, path: Path): Deduction | undefined {
  const end = path.link.to;
  const isLoop = areRivals(start, end) && (rules.withinCells || start.value === end.value);
  const rivals = commonRivals(grid, start, end);
  if (rivals.length === 0 && !isLoop && start !== end) return undefined;
  const chain = chainOf(path);
  if (crossesItself(chain) || rules.accepts?.(chain) === false) return undefined;

  const length = 2 * chain.length;
  const [chainName, loopName] = rules.names ?? [];
  if (isLoop) {
    const eliminate = loopRivals(grid, chain);
    if (eliminate.length === 0) return undefined;
    return { eliminate, length, explain: () => ({ name: loopName, ...explainLoop(grid, chain, eliminate) }) };
  }
  const explain = () => ({ name: chainName, ...explainChain(grid, chain, rivals) });
  if (start === end && !isGroup(start)) return { place: candidatesAt(start), length, explain };
  const holders = start.value === end.value ? [...start.cells, ...end.cells] : undefined;
  return rivals.length > 0 ? { eliminate: rivals, length, holders, explain } : undefined;
}

/** Such a chain is always read as an open one. */
function concludeByClues(grid: CandidateGrid, byClue: RivalsByClue, start: Node, path: Path): Deduction | undefined {
  const end = path.link.to;
  const ruledOut = (node: Node) => [
    ...seenBy(node),
    ...(isGroup(node) ? [] : grid.candidatesIn(node.cells, ~only(node.value))),
    ...byClue(node),
  ];
  const byStart = new Set(ruledOut(start).map(numberOf));
  const rivals = distinct(ruledOut(end).filter((rival) => byStart.has(numberOf(rival))));
  if (rivals.length === 0) return undefined;
  const chain = chainOf(path);
  const isPlain = chain.every(({ from }, index) => index === 0 || areRivals(chain[index - 1].to, from));
  if (crossesItself(chain) || (isPlain && (start === end || commonRivals(grid, start, end).length > 0))) {
    return undefined;
  }
  const eliminate = rivals.map(({ cell, value }) => ({ cell, value }));
  const change = start === end && !isGroup(start) ? { place: candidatesAt(start) } : { eliminate };
  return { ...change, length: 2 * chain.length, explain: () => explainChain(grid, chain, eliminate, byClue) };
}

function chainOf(last: Path): Chain {
  const chain: StrongLink[] = [];
  for (let path: Path | undefined = last; path; path = path.before) chain.push(path.link);
  return chain.reverse();
}

/** A chain that meets a node twice, other than by ending where it began, holds a shorter one that says more. */
function crossesItself(chain: Chain): boolean {
  const last = chain.length - 1;
  return chain.some(({ to }, i) => chain.some(({ from }, j) => from === to && !(i === last && j === 0)));
}

/** In a loop, one end of each weak link is true. */
function loopRivals(grid: CandidateGrid, chain: Chain): CellValue[] {
  return distinct(
    chain.flatMap((link, index) => [
      ...commonRivals(grid, link.to, chain[(index + 1) % chain.length].from),
      ...keptBy(link).flatMap(seenBy),
    ]),
  );
}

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
