import type { Writer } from '../formats/writer';
import { KINDS, kindWithId } from '../kinds';
import { groupBy } from '../lists';
import type { Grid } from '../puzzle/grid';
import { PER_PAGE } from '../sheets/options';
import { capitalised, counted, listed } from '../text/wording';
import { Notes } from './notes';

/** A puzzle on its way out. */
export interface Exportable {
  readonly kind: string;
  readonly puzzle: Grid;
  /** As `Found.extras`. */
  readonly extras?: readonly string[];
  /** "file:line". */
  readonly place: string;
}

/** A format that puzzles can be exported to. */
export interface Target extends Pick<Writer, 'id' | 'name' | 'extension'> {
  /** Sheets have none. They are drawn, and hold any kind of puzzle. */
  readonly writer?: Writer<Exportable>;
}

/** Every text format that is written. Each takes only puzzles of its `kind`, and several kinds may share an id. */
export const WRITERS = KINDS.flatMap(({ id, writers }) => writers.map((writer) => ({ ...writer, kind: id })));

/** Writers of one id as one, which hands each puzzle to that of its kind. Where there are several, each writes lines. */
function targetOf(writers: typeof WRITERS): Target {
  const [{ id, extension, holdsMany }] = writers;
  const name = writers.length > 1 ? capitalised(id) : writers[0].name;
  const own = ({ kind }: Exportable) => writers.find((writer) => writer.kind === kind);
  const nameOf = ({ kind }: { kind: string }) => kindWithId(kind).name;
  function* grids(puzzles: Iterable<Exportable>) {
    for (const { puzzle } of puzzles) yield puzzle;
  }
  const writer: Writer<Exportable> = {
    ...{ id, name, extension, holdsMany },
    obstacleTo: (each) =>
      own(each)
        ? own(each)?.obstacleTo?.(each.puzzle)
        : `A ${nameOf(each)} cannot be written as "${id}"; only a ${listed(writers.map(nameOf), 'or')} can.`,
    lossesOf: (each) => [...(own(each)?.lossesOf(each.puzzle) ?? []), ...(each.extras ?? [])],
    adviceOn: (each) => own(each)?.adviceOn?.(each.puzzle),
    *write(puzzles) {
      if (writers.length === 1) yield* writers[0].write(grids(puzzles));
      else for (const each of puzzles) yield* own(each)?.write([each.puzzle]) ?? [];
    },
  };
  return { id, name, extension, writer };
}

export const TARGETS: readonly Target[] = [
  { id: 'pdf', name: 'PDF', extension: '.pdf' },
  { id: 'svg', name: 'SVG', extension: '.svg' },
  ...Array.from(groupBy(WRITERS, ({ id }) => id).values(), targetOf),
];

export function targetWithId(id: string): Target {
  const target = TARGETS.find((target) => target.id === id);
  if (!target) throw new RangeError(`There is no format called "${id}".`);
  return target;
}

export const isAlwaysOneFile = ({ id, writer }: Target): boolean => writer?.holdsMany ?? id === 'pdf';

/** Why the puzzle cannot be written at all, as a sentence. */
export const obstacleTo = ({ writer }: Target, puzzle: Exportable): string | undefined => writer?.obstacleTo?.(puzzle);

/** What the puzzle has that the format does not hold. A sheet shows a puzzle as it was before play. */
export function lossesOf({ writer }: Target, each: Exportable): string[] {
  if (writer) return writer.lossesOf(each);
  return kindWithId(each.kind).printing.hasMarks(each.puzzle) ? ['your progress'] : [];
}

/** That the format writes a stated solution which is wrong, as sentences. Sheets print one that they have searched for. */
export function solutionWarning({ id }: Target, { kind, puzzle }: Exportable): string | undefined {
  const writer = WRITERS.find((writer) => writer.id === id && writer.kind === kind);
  const fault = writer && !writer.omitsWrongSolution ? kindWithId(kind).solutionFault(puzzle) : undefined;
  return fault && `${fault} It is written as it is, so other programs may reject a right answer.`;
}

/** The puzzles of sheets wait in memory, until the number of their pages is known. */
const MOST_ON_SHEETS = 5000;
/** Nobody means to fill a folder with more. */
const MOST_FILES = 1000;

/** More than the format takes at once. It is thrown before any puzzle is solved, and before any piece is given. */
export class TooMany extends Error {}

/** The most pages of puzzles that an export of sheets has. */
export const mostPagesOf = ({ id }: Target): number => (id === 'pdf' ? MOST_ON_SHEETS : MOST_FILES);

/** How many puzzles one export takes, and what to tell of more. */
export function limitOf({ id, name, writer }: Target, perPage: number): { most: number; cause: string } {
  if (writer?.holdsMany) return { most: Infinity, cause: '' };
  const most = id === 'pdf' ? MOST_ON_SHEETS : Math.min(MOST_ON_SHEETS, MOST_FILES * (writer ? 1 : perPage));
  const reason = id === 'pdf' ? '' : `, as each ${writer ? 'puzzle' : 'page'} is a file of its own`;
  return { most, cause: `${name} takes at most ${counted(most, 'puzzle')} at a time${reason}. Split the collection.` };
}

/** What would come of exporting to one format. */
export interface ExportPreview extends Pick<Target, 'id' | 'name' | 'extension'> {
  /** The kinds of puzzle that it takes of these: "sudoku". Sheets have none, since they hold any. */
  readonly kind?: string;
  /** The puzzles that it takes. */
  readonly count: number;
  readonly isOneFile: boolean;
  /** As `Notes.lost`. */
  readonly lost: string;
  /** Why it cannot take so many puzzles, or any of them. */
  readonly refusal?: string;
}

/**
 * Tries the puzzles on every format without writing them, and gives the formats that take at least one. People look for
 * a link whatever the puzzle, so that stays among them, with the reason why there is none.
 */
export function previewsOf(puzzles: Iterable<Exportable>): ExportPreview[] {
  const trials = TARGETS.map((target) => ({ target, notes: new Notes(), kinds: new Set<string>(), obstacle: '' }));
  for (const puzzle of puzzles) {
    for (const trial of trials) {
      const obstacle = obstacleTo(trial.target, puzzle);
      if (obstacle) trial.obstacle ||= obstacle;
      else trial.notes.written(lossesOf(trial.target, puzzle));
      trial.kinds.add(puzzle.kind);
    }
  }
  return trials
    .filter(({ target, notes, obstacle }) => notes.count > 0 || (target.id === 'link' && obstacle))
    .map(({ target, notes: { count, lost }, kinds, obstacle }) => {
      const { id, extension } = target;
      const used = WRITERS.filter((writer) => writer.id === id && kinds.has(writer.kind));
      const { most, cause } = limitOf(target, Math.max(...PER_PAGE));
      return {
        id,
        name: used.length === 1 ? used[0].name : target.name,
        extension,
        kind: listed(used.map(({ kind }) => kind)) || undefined,
        count,
        lost,
        isOneFile: count === 1 || isAlwaysOneFile(target),
        refusal: count === 0 ? obstacle : count > most ? cause : undefined,
      };
    });
}
