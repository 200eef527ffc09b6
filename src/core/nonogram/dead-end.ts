// What a hint says where no technique applies. This is no technique: it takes a value from the solution.
import { cellName } from '../puzzle/grid';
import type { Report } from '../puzzle/report';
import { markCells } from '../puzzle/shapes';
import type { Step } from '../puzzle/step';
import type { Solution, Verdict } from '../puzzle/verdict';
import { counted } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { has, isSingle, only } from '../value-set';
import { claimsOf, openCells, type Nonogram } from './board';
import { LineGrid } from './lines/line-grid';
import { ambiguityOf } from './search/ambiguity';
import { assume } from './search/probing';
import { solve, stopAfterQuestions } from './search/solve';
import { valueName } from './wording';

/** How often each of the searches may ask whether to stop: a limit of about a second that no clock decides. */
const MOST_QUESTIONS = 2000;

const NO_PROOF = 'Gridwise finds no proof here that is short enough to follow.';

/** A cell, and how many others line logic decides once it is known. */
interface Opening {
  readonly cell: number;
  readonly opens: number;
}

/** Offers the cell that opens the most, among those that have one value in all the solutions that fit the board. */
export function deadEnd(puzzle: Nonogram, known: Verdict, shouldStop: ShouldStop): Report {
  const limited = () => stopAfterQuestions(MOST_QUESTIONS, shouldStop);
  const fits = (solution: Solution) => solution.every((value, cell) => has(puzzle.cells[cell], value));
  const holds = known.status === 'unique' || (known.status === 'multiple' && fits(known.solution) && fits(known.other));
  const verdict = holds ? known : solve(puzzle, limited(), claimsOf(puzzle));
  if (verdict.status === 'none') {
    return { tone: 'error', heading: 'No step found', text: 'No solution fits this board. Use Check to see why.' };
  }
  const { solution } = verdict;
  const blamesPuzzle = known.status === 'multiple' || verdict.status === 'multiple';
  const undecided: Report = {
    tone: 'warning',
    heading: 'No short proof',
    text: `${NO_PROOF} A short search found no cell that is the same in every solution. Use Reveal a Cell to go on.`,
    blamesPuzzle,
  };
  if (!solution) return undecided;

  const solutions = verdict.status === 'multiple' ? [solution, verdict.other] : [solution];
  const { cells: free, complete } =
    verdict.status === 'unique'
      ? { cells: [], complete: true }
      : ambiguityOf(puzzle, solutions, limited(), puzzle.cells);
  const isFree = new Set(free);
  const candidates = openCells(puzzle).filter((cell) => !isFree.has(cell));
  if (candidates.length === 0) return onlyFreeCells(free);
  const ranked = openings(puzzle, solution, candidates, shouldStop);
  const best = complete ? ranked.at(0) : firstFixed(puzzle, solution, ranked, limited());
  return best ? revealing(puzzle, solution, best, blamesPuzzle) : undecided;
}

/** Those that open the most come first. When it is stopped, the cells that it has not come to are missing. */
function openings(puzzle: Nonogram, solution: Solution, cells: readonly number[], shouldStop: ShouldStop): Opening[] {
  const grid = new LineGrid(puzzle, puzzle.cells, shouldStop);
  const found: Opening[] = [];
  if (grid.propagate() !== 'settled') return found;
  const start = grid.trail.length;
  for (const cell of cells) {
    if (assume(grid, cell, solution[cell]) !== 'settled') break;
    const narrowed = new Set(grid.trail.cells.subarray(0, grid.trail.length));
    found.push({ cell, opens: [...narrowed].filter((other) => other !== cell && isSingle(grid.cells[other])).length });
    grid.undo(start);
  }
  return found.sort((a, b) => b.opens - a.opens);
}

/** The first whose cell a search of its own shows to have no other value. */
function firstFixed(puzzle: Nonogram, solution: Solution, ranked: readonly Opening[], shouldStop: ShouldStop) {
  const others: Solution[] = [];
  for (const opening of ranked) {
    const { cell } = opening;
    if (others.some((other) => other[cell] !== solution[cell])) continue;
    const differing = { cell, values: puzzle.cells[cell] & ~only(solution[cell]), placed: false };
    const verdict = solve(puzzle, shouldStop, [...claimsOf(puzzle), differing]);
    if (verdict.status === 'none') return opening;
    if (!verdict.solution) return undefined;
    others.push(verdict.solution);
  }
  return undefined;
}

function onlyFreeCells(free: readonly number[]): Report {
  return {
    tone: 'warning',
    heading: 'Only free choices are left',
    text: `The puzzle has more than one solution, and each of the ${counted(free.length, 'open cell')} can differ. Choose a value for one of them, and hints go on from there.`,
    blamesPuzzle: true,
  };
}

function revealing(puzzle: Nonogram, solution: Solution, { cell, opens }: Opening, hasSeveral: boolean): Report {
  const [name, value] = [cellName(puzzle, cell), solution[cell]];
  const shapes = markCells([cell]);
  const offer: Step = {
    technique: 'reveal',
    name: 'No short proof',
    effect: `reveal ${name}`,
    text: `${name} is ${valueName(puzzle, value)}. This is taken from the solution.`,
    place: [{ cell, value }],
    eliminate: [],
    shapes,
    isReveal: true,
  };
  const which = hasSeveral ? `${name}, which is the same in every solution that fits your board` : name;
  const gain = opens === 0 ? '' : ` Single lines then decide ${counted(opens, 'more cell')}.`;
  return { tone: 'info', heading: offer.name, text: `${NO_PROOF} It can reveal ${which}.${gain}`, shapes, offer };
}
