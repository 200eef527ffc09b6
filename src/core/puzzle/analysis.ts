import { ascending } from '../lists';
import { counted } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { has } from '../value-set';
import { cellName, cellNames, type Grid } from './grid';
import type { Playable, PuzzleKind } from './kind';
import type { Problem } from './problem';
import { whyUndecidable, type Ambiguity, type Analysis, type Claim, type Solution, type Verdict } from './verdict';

const meets = (solution: Solution, claim: Claim) => has(claim.values, solution[claim.cell]);

/** Holds the player's marks against the solutions. `known` saves the search for the verdict. */
export function analyse(kind: PuzzleKind, puzzle: Grid, shouldStop: ShouldStop, known?: Verdict): Analysis {
  const verdict = known ?? kind.solve(puzzle, shouldStop);
  if (!verdict.solution || verdict.status === 'unique') return analysisWithoutSearch(kind, puzzle, verdict);
  const target = nearestSolution(verdict.solution, kind.claims(puzzle), (kept) => kind.solve(puzzle, shouldStop, kept));
  return { verdict, target, wrong: target ? claimsAgainst(kind, puzzle, target) : [] };
}

/** Holds the marks against the only solution, or against the setter's where no search can decide the puzzle. */
export function analysisWithoutSearch(kind: Playable, puzzle: Grid, verdict: Verdict): Analysis {
  const stated = whyUndecidable(verdict) === undefined ? undefined : kind.statedSolution?.(puzzle);
  const target = verdict.status === 'unique' ? verdict.solution : stated;
  return target ? { verdict, target, wrong: claimsAgainst(kind, puzzle, target) } : { verdict, wrong: [] };
}

/** The player's marks that a solution does not meet. */
const claimsAgainst = (kind: Playable, puzzle: Grid, solution: Solution): Claim[] =>
  kind.claims(puzzle).filter((claim) => !meets(solution, claim));

/**
 * Among several solutions, one that no other beats by meeting a further claim, so that a mark is never called wrong
 * just for leading elsewhere than the search did. There is none when time runs out.
 */
function nearestSolution(
  start: Solution,
  claims: readonly Claim[],
  solve: (claims: readonly Claim[]) => Verdict,
): Solution | undefined {
  if (claims.every((claim) => meets(start, claim))) return start;
  const meetingAll = solve(claims);
  if (meetingAll.status !== 'none') return meetingAll.solution;

  let nearest = start;
  for (const claim of claims) {
    if (meets(nearest, claim)) continue;
    const { status, solution } = solve([...claims.filter((kept) => meets(nearest, kept)), claim]);
    if (solution) nearest = solution;
    else if (status === 'unknown') return undefined;
  }
  return nearest;
}

type Several = Extract<Verdict, { status: 'multiple' }>;

/** More places than this would bury the other entries of Problems. */
const MOST_PLACES = 30;

/** The verdict, with the cells that can differ if there are several solutions, or the clues that clash if there is none. */
export function withDetails(kind: PuzzleKind, puzzle: Grid, verdict: Verdict, shouldStop: ShouldStop): Verdict {
  if (verdict.status === 'none' && kind.clash) return { ...verdict, clash: kind.clash(puzzle, shouldStop) };
  if (verdict.status !== 'multiple' || !kind.ambiguity) return verdict;
  return { ...verdict, ambiguity: kind.ambiguity(puzzle, [verdict.solution, verdict.other], shouldStop) };
}

/** Until there has been a search for the rest, the cells in which the two known solutions differ. */
export function ambiguityIn({ solution, other, ambiguity }: Several): Ambiguity {
  return ambiguity ?? { cells: [...solution.keys()].filter((cell) => solution[cell] !== other[cell]), complete: false };
}

/** "4 cells can differ". */
export function looseCount({ cells, complete }: Ambiguity): string {
  return `${complete ? '' : 'At least '}${counted(cells.length, 'cell')} can differ`;
}

interface Wording {
  /** "The givens have". */
  readonly subject: string;
  /** The two values of a cell, as they are to be named. */
  readonly choices: (low: number, high: number) => readonly string[];
  readonly spanOf: (cell: number) => Problem['span'];
}

/** The warning for several solutions, but for its place. It does not tell which of them the setter intends. */
export function severalSolutions(grid: Grid, verdict: Several, wording: Wording): Omit<Problem, 'span'> {
  const { solution, other } = verdict;
  const example = solution.findIndex((value, cell) => value !== other[cell]);
  const [low, high] = ascending([solution[example], other[example]]);
  const ambiguity = ambiguityIn(verdict);
  const { cells } = ambiguity;
  const choice = `${cellName(grid, example)} can be ${wording.choices(low, high).join(' or ')}`;
  return {
    severity: 'warning',
    code: 'multiple-solutions',
    title: 'More than one solution',
    blamesPuzzle: true,
    message: `${wording.subject} more than one solution: ${choice}. ${looseCount(ambiguity)}: ${cellNames(grid, cells)}.`,
    cells,
    related: cells
      .slice(0, MOST_PLACES)
      .map((cell) => ({ span: wording.spanOf(cell), message: `${cellName(grid, cell)} can differ` })),
  };
}
