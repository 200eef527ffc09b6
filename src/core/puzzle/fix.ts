import type { Random } from '../random';
import type { ShouldStop } from '../time-limit';
import type { Grid } from './grid';
import type { Options } from './options';
import type { Report } from './report';
import type { Analysis, Verdict } from './verdict';

/** A change to the puzzle itself that a setter can ask for. This much is known without a solver. */
export interface Fix<Puzzle extends Grid = Grid> {
  readonly id: string;
  /** In sentence case, as a quick fix. */
  readonly title: string;
  /** In title case, for its button. */
  readonly label: string;
  readonly tooltip: string;
  /** The id of its command after "gridwise.", if it has one. */
  readonly command?: string;
  /** The code of the problem for which the text editor offers it. */
  readonly problem?: string;
  /** It needs choices from the setter, so the kind's own page asks for it. */
  readonly hasOwnControls?: boolean;
  appliesTo(puzzle: Puzzle, status: Verdict['status'], options?: Options): boolean;
}

/** Works a fix out. The report holds it, or says why there is none. */
export type FindFix<Puzzle> = (
  puzzle: Puzzle,
  analysis: Analysis,
  shouldStop: ShouldStop,
  options: Options,
  random: Random,
) => Report;

export const makeUniqueFix = (tooltip: string): Fix => ({
  id: 'makeUnique',
  title: 'Make unique',
  label: 'Make Unique',
  tooltip,
  command: 'makeUnique',
  problem: 'multiple-solutions',
  appliesTo: (_, status) => status === 'multiple',
});
