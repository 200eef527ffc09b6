/** Upright, in points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];

export interface SheetOptions {
  readonly paper: Paper;
  readonly perPage: PerPage;
  /** Add them on the last pages. */
  readonly solutions: boolean;
  /** It heads every page. */
  readonly title?: string;
  /** Every page of puzzles has a line for the solver's name. */
  readonly nameLine?: boolean;
  /** Every page of puzzles says how to play them. The rules of a puzzle's own clues are printed in any case. */
  readonly rules?: boolean;
  /** A puzzle whose cells would be too small gets more of its page, or several pages. */
  readonly spread?: boolean;
}

export const DEFAULT_SHEET_OPTIONS: SheetOptions = { paper: 'a4', perPage: 1, solutions: false };
