// The files that an export makes. The host needs this, and targets.ts would bring every kind's solvers with it.
import type { SheetOptions } from '../sheets/options';
import type { ExportPreview } from './targets';

/** The names of `count` files that take the place of one: "sheet-01.svg" to "sheet-12.svg" for "sheet.svg". */
export function numberedNames(name: string, count: number): string[] {
  if (count === 1) return [name];
  const stem = name.replace(/(?<=[^/\\])\.[^./\\]*$/, '');
  const numberOf = (index: number) => String(index + 1).padStart(String(count).length, '0');
  return Array.from({ length: count }, (_, index) => `${stem}-${numberOf(index)}${name.slice(stem.length)}`);
}

/** Whether the export may be numbered files. Each page of an SVG is one, and solutions have pages of their own. */
export const makesSeveralFiles = (
  { id, count, isOneFile }: ExportPreview,
  { perPage, solutions, spread }: SheetOptions,
): boolean => (id === 'svg' ? solutions || spread === true || count > perPage : !isOneFile);

/** "week-3-class-4b" for "Week 3: Class 4b". Every system allows it in a file's name, so it is short. It may be empty. */
export const fileStemOf = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').replace(/-?(?<=^.{40}).*/u, '');

let collator: Intl.Collator | undefined;

/** Compares names as a file manager does: "day-2" comes before "Day-10". */
export const inNaturalOrder = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
