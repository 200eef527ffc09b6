import { listedBriefly } from '../text/wording';

/** What a file can say of where its puzzle comes from. */
export const CREDITS = ['catalogue', 'by', 'copyright', 'license'] as const;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Reads "15" for a square, or "20x15" or "20 by 15" with the width first. */
export function parseSize(text: string): Size | undefined {
  const match = /^(\d+)(?:\s*(?:[x×*, ]|by)\s*(\d+))?$/i.exec(text.trim());
  return match ? { width: Number(match[1]), height: Number(match.at(2) ?? match[1]) } : undefined;
}

/** What every puzzle has. Its cells are numbered from 0 in reading order. */
export interface Grid extends Size, Partial<Readonly<Record<(typeof CREDITS)[number], string>>> {
  readonly title?: string;
}

/** A value in a cell: a placement, a candidate, an elimination. */
export interface CellValue {
  readonly cell: number;
  readonly value: number;
}

/** "r4c7". */
export function cellName({ width }: Pick<Grid, 'width'>, cell: number): string {
  return `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`;
}

/** "r1c7, r1c8 and r1c9", cut short when there are many. */
export function cellNames(grid: Pick<Grid, 'width'>, cells: readonly number[]): string {
  return listedBriefly(cells.map((cell) => cellName(grid, cell)));
}
