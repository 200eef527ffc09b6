import type { ShouldStop } from '../time-limit';
import { has } from '../value-set';
import type { Grid } from './grid';
import type { Playable, PuzzleKind } from './kind';
import type { Analysis, Claim, Solution, Verdict } from './verdict';

const meets = (solution: Solution, claim: Claim) => has(claim.values, solution[claim.cell]);

/** Holds the player's marks against the solutions. `known` saves the search for the verdict. */
export function analyse(kind: PuzzleKind, puzzle: Grid, shouldStop: ShouldStop, known?: Verdict): Analysis {
  const verdict = known ?? kind.solve(puzzle, shouldStop);
  if (!verdict.solution) return { verdict, wrong: [] };
  const target =
    verdict.status === 'unique'
      ? verdict.solution
      : nearestSolution(verdict.solution, kind.claims(puzzle), (kept) => kind.solve(puzzle, shouldStop, kept));
  return { verdict, target, wrong: target ? claimsAgainst(kind, puzzle, target) : [] };
}

/** The player's marks that a solution does not meet. */
export const claimsAgainst = (kind: Playable, puzzle: Grid, solution: Solution): Claim[] =>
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
