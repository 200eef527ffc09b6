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
}

export const DEFAULT_SHEET_OPTIONS: SheetOptions = { paper: 'a4', perPage: 1, solutions: false };
