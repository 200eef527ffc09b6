import { range } from '../../core/lists';
import { parseClue, type ClueReading } from '../../core/nonogram/clue';

export const SIDES = ['rows', 'columns'] as const;
export type Side = (typeof SIDES)[number];

/** What is typed into the Solver. Texts beyond the size are kept, so that a slip in the size loses none. */
export interface Sheet extends Readonly<Record<Side, readonly string[]>> {
  readonly width: number;
  readonly height: number;
  readonly custom: boolean;
}

export const BLANK_SHEET: Sheet = { width: 5, height: 5, custom: false, rows: [], columns: [] };

export function textsOf(sheet: Sheet, side: Side): string[] {
  return range(side === 'rows' ? sheet.height : sheet.width).map((index) => sheet[side].at(index) ?? '');
}

export function readingsOf(sheet: Sheet, side: Side): ClueReading[] {
  return textsOf(sheet, side).map((text) => parseClue(text, side === 'rows' ? sheet.width : sheet.height));
}

/** The sheet with these texts in the fields from `start` on. */
export function withTexts(sheet: Sheet, side: Side, start: number, texts: readonly string[]): Sheet {
  const old = sheet[side];
  const textAt = (index: number) => (index >= start ? texts.at(index - start) : undefined) ?? old.at(index) ?? '';
  return { ...sheet, [side]: range(Math.max(old.length, start + texts.length)).map(textAt) };
}
