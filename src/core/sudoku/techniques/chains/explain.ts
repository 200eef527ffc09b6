import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { arrow, markCandidates, markCells, outline, shapesOf, type Shape } from '../../../puzzle/shapes';
import { sentence, type ProofFrame } from '../../../puzzle/step';
import { inWords, listed, spaced } from '../../../text/wording';
import { only } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { outlineCells, type Explanation } from '../technique';
import { cellsOf, fails, groupWith, holds } from '../wording';
import { keptBy, type Chain, type RivalsByClue, type StrongLink } from './links';
import { candidatesAt, commonRivals, distinct, isGroup, numberOf, seenBy, type Node } from './nodes';

const CHAIN_LEGEND = { 'candidate pattern': 'True along the chain', 'candidate accent': 'False along the chain' };

/** An open chain, or one that ends where it began. */
export function explainChain(
  grid: CandidateGrid,
  chain: Chain,
  targets: readonly CellValue[],
  byClue?: RivalsByClue,
): Explanation {
  const [start, end] = [chain[0].from, chain[chain.length - 1].to];
  const { shapes, frames, legend } = drawChain(grid, chain, markChain(chain), byClue);
  if (start === end) {
    const verdict = `${holds(grid, start)}${isGroup(start) ? `, which rules out ${ruledOut(grid, targets)}` : ''}`;
    return {
      text: `Suppose ${fails(grid, start)}. The chain then shows the opposite. So ${verdict}.`,
      frames: [...frames, sentence(`That contradicts the supposition, so ${verdict}.`)],
      shapes,
      legend,
    };
  }
  return {
    text:
      `If ${fails(grid, start)}, a chain of ${inWords(2 * chain.length - 1)} links shows that ${holds(grid, end)}. ` +
      `So at least one end of the chain is true, and either end rules out ${ruledOut(grid, targets)}.`,
    frames: [
      ...frames,
      ...[start, end].flatMap((node) => clueLines(grid, node, targets, byClue)),
      sentence(eitherWay(grid, start, end, targets)),
    ],
    shapes,
    legend,
  };
}

/** The targets that an end of a chain rules out through a clue. */
function clueLines(
  grid: CandidateGrid,
  node: Node,
  targets: readonly CellValue[],
  byClue?: RivalsByClue,
): ProofFrame[] {
  const rivals = (byClue?.(node) ?? []).filter((rival) =>
    targets.some((target) => numberOf(target) === numberOf(rival)),
  );
  return [...groupBy(rivals, ({ clue }) => clue)].map(([clue, some]) =>
    sentence(`If ${holds(grid, node)}, ${clue} rules out ${ruledOut(grid, some)}.`),
  );
}

/** A chain whose last node rules out its first. */
export function explainLoop(grid: CandidateGrid, chain: Chain, targets: readonly CellValue[]): Explanation {
  const [start, end] = [chain[0].from, chain[chain.length - 1].to];
  const { shapes, frames, legend } = drawChain(grid, chain);
  const reversal = `That closes the loop. If instead ${holds(grid, start)}, the same links run backwards, and true and false change places.`;
  return {
    text:
      `The chain that starts from ${symbolOf(start.value)} in ${grid.allNames(start.cells, 'or')} closes into a loop, ` +
      `so every second candidate in it is true. ` +
      `Both ways to choose them rule out ${ruledOut(grid, targets)}.`,
    frames: [...frames, weakFrame(grid, end, start), ...[reversal, ...loopOutcomes(grid, chain)].map(sentence)],
    shapes: [...shapes, arrow('weak', end, start)],
    legend,
  };
}

function* loopOutcomes(grid: CandidateGrid, chain: Chain): Iterable<string> {
  for (const [index, link] of chain.entries()) {
    for (const node of keptBy(link)) {
      const targets = seenBy(node);
      if (targets.length > 0) yield `Either way ${holds(grid, node)}, which rules out ${ruledOut(grid, targets)}.`;
    }
    const next = chain[(index + 1) % chain.length].from;
    const targets = commonRivals(grid, link.to, next);
    if (targets.length > 0) yield eitherWay(grid, link.to, next, targets);
  }
}

const eitherWay = (grid: CandidateGrid, a: Node, b: Node, targets: readonly CellValue[]) =>
  `So either ${holds(grid, a)}, or ${holds(grid, b)}. Both cases rule out ${ruledOut(grid, targets)}.`;

function strongLine(grid: CandidateGrid, { from, to, unit, set }: StrongLink): string {
  if (set) {
    const left = digitList(set.digits & ~only(from.value));
    return `Then ${holds(grid, to)}, because ${grid.allNames(set.cells)} have only ${left} left.`;
  }
  if (!unit) return `Then ${holds(grid, to)}, its only other candidate.`;
  const places = isGroup(to) ? 'places' : 'place';
  return `Then ${holds(grid, to)}, the only other ${places} for ${symbolOf(to.value)} in ${unit.name}.`;
}

function weakFrame(grid: CandidateGrid, from: Node, to: Node, marks: Shape[] = [], byClue?: RivalsByClue): ProofFrame {
  const shapes = [arrow('weak', from, to), ...marks];
  const rival = byClue?.(from).find(({ cell, value }) => !isGroup(to) && cell === to.cells[0] && value === to.value);
  if (rival) return { text: `So ${fails(grid, to)}, because of ${rival.clue}.`, shapes };
  if (from.value !== to.value) return { text: `So ${fails(grid, to)}, because it is ${symbolOf(from.value)}.`, shapes };
  const unit = grid.sharedUnits([...from.cells, ...to.cells]).at(0);
  const symbol = symbolOf(to.value);
  const where = isGroup(from) || isGroup(to) ? undefined : groupWith(grid, from.cells[0], to.cells[0])?.where;
  const reason = unit
    ? `${unit.name} has its ${symbol}`
    : spaced(`${isGroup(to) ? 'they see' : 'it sees'} that ${symbol}`, where);
  return { text: `So ${fails(grid, to)}, because ${reason}.`, shapes: unit ? [outline(unit), ...shapes] : shapes };
}

/** "5 in r1c2 and r1c3; 7 in r4c4". */
function ruledOut(grid: CandidateGrid, targets: readonly CellValue[]): string {
  const cells = cellsOf(targets);
  const digits = [...new Set(targets.map(({ value }) => value))].sort((a, b) => a - b);
  if (cells.length === 1) return `${listed(digits.map(symbolOf))} in ${grid.name(cells[0])}`;
  const placesOf = (digit: number) => cellsOf(targets.filter(({ value }) => value === digit));
  const parts = digits.map((digit) => `${symbolOf(digit)} in ${grid.names(placesOf(digit))}`);
  return parts.length === targets.length ? listed(parts) : parts.join('; ');
}

/** The cells of a chain. The candidates that its supposition makes true are the pattern, and the false ones accents. */
export function markChain(chain: Chain): Shape[] {
  const falseNodes = chain.map(({ from }) => from).filter((node) => !chain.some(({ to }) => to === node));
  return [
    ...markCells([...new Set(chain.flatMap(({ from, to, set }) => set?.cells ?? [...from.cells, ...to.cells]))]),
    ...markCandidates(distinct(chain.flatMap(({ to }) => candidatesAt(to)))),
    ...markCandidates(distinct(falseNodes.flatMap(candidatesAt)), 'accent'),
  ];
}

/** `marks` and the chain's arrows, with a frame for the supposition and one for each link. */
export function drawChain(grid: CandidateGrid, chain: Chain, marks = markChain(chain), byClue?: RivalsByClue) {
  const marksAt = ({ cells, value }: Node) =>
    shapesOf(marks, 'candidate').filter((mark) => mark.value === value && cells.includes(mark.cell));
  const frames = chain.flatMap((link, index): ProofFrame[] => {
    const { from, to, unit, set } = link;
    // What a link rests on: a digit's places in a unit, or the candidates of a set.
    const grounds = unit ? [outline(unit)] : set ? [outlineCells(set.cells)] : [];
    const before = index > 0 && chain[index - 1].to;
    return [
      before
        ? weakFrame(grid, before, from, marksAt(from), byClue)
        : { text: `Suppose ${fails(grid, from)}.`, shapes: marksAt(from) },
      { text: strongLine(grid, link), shapes: [...grounds, arrow('strong', from, to), ...marksAt(to)] },
    ];
  });
  return {
    shapes: [...marks, ...frames.flatMap(({ shapes }) => shapesOf(shapes, 'arrow'))],
    frames,
    legend: CHAIN_LEGEND,
  };
}
