// Alternating inference chains in which a clue between two cells, such as a dot, makes a weak link.
import { cached } from '../../../cache';
import type { CellValue } from '../../../puzzle/grid';
import { has } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { cellLinks, groupLinks, unitLinks, type ClueRival } from '../chains/links';
import { isGroup, type Node } from '../chains/nodes';
import { chains } from '../chains/search';
import type { Finder } from '../technique';
import { relationsOn } from './relations';

/** The candidates that a node rules out through a clue, and that it does not simply see. */
function rivalsByClue(grid: CandidateGrid, node: Node): ClueRival[] {
  if (isGroup(node)) return [];
  const [cell] = node.cells;
  const isSeen = (rival: CellValue) => rival.value === node.value && grid.sees(cell, rival.cell);
  return relationsOn(grid)[cell].flatMap(({ clue, other, allows }) =>
    grid
      .candidatesIn([other], grid.geometry.allDigits)
      .filter((rival) => !has(allows[node.value], rival.value) && !isSeen(rival))
      .map((rival) => ({ ...rival, clue: clue.name })),
  );
}

export const clueChain: Finder = (grid, shouldStop) => {
  if (relationsOn(grid).every((relations) => relations.length === 0)) return [];
  const known = new Map<Node, ClueRival[]>();
  const byClue = (node: Node) => cached(known, node, () => rivalsByClue(grid, node));
  const links = [...cellLinks(grid), ...unitLinks(grid), ...groupLinks(grid)];
  return chains(grid, { links, withinCells: true, byClue }, shouldStop);
};
