import type { Writer } from '../formats/writer';
import { WRITERS } from '../formats/writers';
import { playableWithId } from '../playables';
import type { Grid } from '../puzzle/grid';
import type { Sudoku } from '../sudoku/board';

/** A puzzle on its way out. */
export interface Exportable {
  readonly kind: string;
  readonly puzzle: Grid;
  /** "file:line". */
  readonly place: string;
}

/** A format that puzzles can be exported to. */
export interface Target extends Pick<Writer, 'id' | 'name' | 'extension'> {
  /** Sheets have none. They are drawn, and hold any kind of puzzle. */
  readonly writer?: Writer;
}

export const TARGETS: readonly Target[] = [
  { id: 'pdf', name: 'PDF', extension: '.pdf' },
  { id: 'svg', name: 'SVG', extension: '.svg' },
  ...WRITERS.map((writer) => ({ id: writer.id, name: writer.name, extension: writer.extension, writer })),
];

export function targetWithId(id: string): Target {
  const target = TARGETS.find((target) => target.id === id);
  if (!target) throw new RangeError(`There is no format called "${id}".`);
  return target;
}

export const isAlwaysOneFile = ({ id, writer }: Target): boolean => writer?.holdsMany ?? id === 'pdf';

const nameOfKind = (kind: string) => (kind === 'sudoku' ? 'Sudoku' : kind);

/** Why the puzzle cannot be written at all, as a sentence. */
export function obstacleTo({ id, writer }: Target, { kind, puzzle }: Exportable): string | undefined {
  if (!writer || writer.kind === kind) return writer?.obstacleTo?.(puzzle);
  return `A ${nameOfKind(kind)} cannot be written as "${id}"; only a ${nameOfKind(writer.kind)} can.`;
}

/** What the puzzle has that the format does not hold. A sheet shows a puzzle as it was before play. */
export function lossesOf({ writer }: Target, { kind, puzzle }: Exportable): string[] {
  if (writer) return writer.lossesOf(puzzle);
  const hasNotes = kind === 'sudoku' && (puzzle as Sudoku).cells.some(({ notes }) => notes !== 0);
  return hasNotes || playableWithId(kind)?.claims(puzzle).length ? ['your progress'] : [];
}
