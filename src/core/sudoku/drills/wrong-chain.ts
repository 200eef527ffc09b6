// Why a chain or a supposition does not remove a candidate: where it leads instead.
import type { CellValue } from '../../puzzle/grid';
import { candidatesMarked, markCandidates, shapesOf, type ArrowEnd } from '../../puzzle/shapes';
import { counted, listed } from '../../text/wording';
import { has, only } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import { Implications, networkOf, type Logic } from '../techniques/forcing/implications';
import { CLUE_CHAIN } from '../techniques/together/catalogue';
import { relationsOn } from '../techniques/together/relations';
import { cellsOf, holds } from '../techniques/wording';
import { candidateName, includes, isSame, type Miss, type Reason } from './uses';

function rulesOut({ grid, technique, mark }: Miss, { cells, value }: ArrowEnd): boolean {
  if (value === mark.value && cells.every((cell) => grid.sees(cell, mark.cell))) return true;
  if (cells.length > 1) return false;
  const relations = technique === CLUE_CHAIN ? relationsOn(grid)[cells[0]] : [];
  return cells[0] === mark.cell
    ? value !== mark.value
    : relations.some(({ other, allows }) => other === mark.cell && !has(allows[value], mark.value));
}

/** Most questions name where the chain starts. Its other end is told only when the fault lies there. */
export const chainEnds: Reason = (miss) => {
  const { grid, technique, use, step, mark } = miss;
  const isChain =
    technique.lookAt === 'links' || technique.id === 'xy-chain' || (technique.id === 'x-chain' && !use.holders);
  if (!isChain) return undefined;
  const links = shapesOf(step.shapes, 'arrow');
  const [{ from: start }, last] = [links[0], links[links.length - 1]];
  const name = candidateName(miss, mark);
  if (last.role === 'weak') {
    const text = `The chain closes into a loop, which rules out only what both ends of one link do. No link does that for ${name}.`;
    return { text, shapes: [] };
  }
  const end = rulesOut(miss, start) ? last.to : start;
  if (rulesOut(miss, end)) return undefined;
  const where = end === start ? 'It starts from' : 'It ends in';
  return {
    text: `Both ends of the chain must rule a candidate out. ${where} ${symbolOf(end.value)} in ${grid.allNames(end.cells, 'or')}, which still allows ${name}.`,
    shapes: markCandidates(grid.candidatesIn(end.cells, only(end.value))),
  };
};

/** The digits that follow from a supposition, and the candidates that it rules out. */
function follow(grid: CandidateGrid, supposed: CellValue, logic: Logic) {
  const network = networkOf(grid);
  const implications = new Implications(network, logic);
  implications.suppose(network.idOf(supposed));
  const ids = [...implications.consequences()];
  const [placed, removed] = [true, false].map((isTrue) =>
    ids.filter((id) => implications.isTrue(id) === isTrue).map((id) => network.candidates[id]),
  );
  return { placed: placed.filter((each) => !isSame(each, supposed)), removed, isBroken: implications.isContradicted };
}

/** The board numbers the digits that it draws, and more would only cover it. */
const MOST_SHOWN = 3;

/** "r1c2 is 5, r1c3 is 6 and 4 more digits follow", with its drawing. */
function trialOf(grid: CandidateGrid, supposed: CellValue, placed: readonly CellValue[]) {
  const shown = placed.slice(0, placed.length === MOST_SHOWN + 1 ? undefined : MOST_SHOWN);
  const more = placed.length > shown.length ? [`${counted(placed.length - shown.length, 'more digit')} follow`] : [];
  return {
    results: listed([...shown.map((each) => holds(grid, each)), ...more]),
    shapes: markCandidates([supposed, ...shown], 'supposed'),
  };
}

export const noContradiction: Reason = (miss) => {
  const { grid, technique, mark } = miss;
  const opening = `Suppose ${holds(grid, mark)}.`;
  if (technique.lookAt === 'nearClues') {
    const rivals = grid.candidatesSeeing([mark.cell], only(mark.value));
    const loss = rivals.length > 0 ? ` That takes ${symbolOf(mark.value)} from ${grid.names(cellsOf(rivals))}.` : '';
    return {
      text: `${opening}${loss} Each clue and unit near it can still be filled.`,
      shapes: [...markCandidates([mark], 'supposed'), ...markCandidates(rivals, 'removed')],
    };
  }
  if (technique.lookAt !== 'supposition' && technique.id !== 'nishio') return undefined;
  const { placed } = follow(grid, mark, technique.id === 'nishio' ? 'digit' : 'dynamic');
  const { results, shapes } = trialOf(grid, mark, placed);
  const trial = placed.length > 0 ? `Then ${results}.` : 'No single follows.';
  return { text: `${opening} ${trial} This technique finds no contradiction there.`, shapes };
};

export const caseThatKeeps: Reason = (miss) => {
  const { grid, technique, step, mark } = miss;
  if (technique.lookAt !== 'cases') return undefined;
  const [cases, name] = [candidatesMarked(step.shapes, 'accent'), candidateName(miss, mark)];
  if (includes(cases, mark)) {
    return { text: `${name} is one of the cases, and may be the true one.`, shapes: step.shapes };
  }
  const logic = technique.id === 'dynamic-forcing-chain' ? 'dynamic' : 'static';
  const kept = cases
    .map((supposed) => ({ supposed, ...follow(grid, supposed, logic) }))
    .sort((a, b) => Number(a.isBroken) - Number(b.isBroken))
    .find(({ removed }) => !includes(removed, mark));
  if (!kept) return undefined;
  const { results, shapes } = trialOf(grid, kept.supposed, kept.placed);
  const trial = kept.placed.length > 0 ? `then ${results}. None of that rules` : 'no chain rules';
  return { text: `Every case must rule it out. If ${holds(grid, kept.supposed)}, ${trial} out ${name}.`, shapes };
};
