import * as v from 'valibot';
import * as vscode from 'vscode';
import { daySchema, weekdayOf, type Day } from '../../core/today/days';
import { SLOTS, type Slot } from '../../core/today/puzzles';
import { digest } from '../documents/play-record';
import { puzzlesAt } from '../library/puzzle-files';
import { logFault } from '../platform/faults';
import { baseName } from '../platform/files';
import { storedFilesIn } from '../platform/storage';
import { StoredFolder } from '../platform/stored-folder';

/** One of a day's puzzles, and the digest of its identity. */
export interface Begun {
  readonly day: Day;
  readonly slot: Slot;
  readonly puzzle: string;
}

const dealSchema = v.object({
  version: v.literal(1),
  /** The puzzle before its first move. */
  text: v.string(),
  /** What a nonogram shows. */
  subject: v.optional(v.string()),
  /** Its file was lost, and it was dealt a second time. */
  again: v.optional(v.boolean()),
  /** Solve has shown its solution. */
  sawSolution: v.optional(v.boolean()),
});
export type Deal = v.InferOutput<typeof dealSchema>;

const begunSchema = v.object({ day: daySchema, slot: v.picklist(SLOTS), puzzle: v.string() });

const idOf = ({ day, slot, puzzle }: Begun) => [day, slot, puzzle].join('_');

/** Version 0.1.0 had one Sudoku a day, whose level went by the weekday. An expert one stands in for the hard one. */
const RELEASED_NAME = /^daily-(.*)\.sudoku$/;
const RELEASED_SLOTS: readonly Slot[] = ['easy', 'medium', 'medium', 'hard', 'hard', 'hard', 'hard'];

/**
 * The daily puzzles that were opened, kept as they were dealt, so that an update changes none. A file's name says which
 * puzzle it holds, so a list reads no file.
 */
export class BegunPuzzles {
  private readonly folder: StoredFolder<Deal>;

  private adopted?: Promise<unknown>;

  constructor(private readonly storage: vscode.Uri) {
    this.folder = new StoredFolder(vscode.Uri.joinPath(storage, 'today', 'puzzles'), dealSchema);
  }

  /** The earliest day first. */
  async list(): Promise<Begun[]> {
    await (this.adopted ??= this.adoptReleased().catch(logFault));
    return this.stored();
  }

  /** One whose file is damaged is left out. */
  async of(day: Day): Promise<(Begun & Deal)[]> {
    const own = (await this.list()).filter((begun) => begun.day === day);
    const deals = await Promise.all(own.map((begun) => this.read(begun)));
    return deals.flatMap((deal, index) => (deal ? { ...own[index], ...deal } : []));
  }

  /** Which of a day's puzzles this is, if any. Should two days have the same one, the file's name tells them apart. */
  async dealOf(puzzle: string, file: vscode.Uri): Promise<(Begun & Partial<Deal>) | undefined> {
    const days = ((await this.list().catch(logFault)) ?? []).filter((begun) => begun.puzzle === puzzle);
    const begun = days.find(({ day }) => baseName(file).includes(day)) ?? days.at(-1);
    return begun && { ...begun, ...(await this.read(begun)) };
  }

  write(begun: Begun, { text, subject, again, sawSolution }: Omit<Deal, 'version'>): Promise<void> {
    return this.folder.write(idOf(begun), { version: 1, text, subject, again, sawSolution });
  }

  async noteSolve(puzzle: string, file: vscode.Uri): Promise<void> {
    const deal = await this.dealOf(puzzle, file);
    if (deal?.text) await this.write(deal, { ...deal, text: deal.text, sawSolution: true });
  }

  private read(begun: Begun): Promise<Deal | undefined> {
    return this.folder.read(idOf(begun));
  }

  private async stored(): Promise<Begun[]> {
    return (await this.folder.ids()).flatMap((id) => {
      const [day, slot, puzzle] = id.split('_');
      const read = v.safeParse(begunSchema, { day, slot, puzzle });
      return read.success ? read.output : [];
    });
  }

  /** Makes each daily Sudoku that version 0.1.0 left in the library one of its day's six. */
  private async adoptReleased(): Promise<void> {
    const taken = new Set((await this.stored()).map(({ day, slot }) => `${day} ${slot}`));
    for (const uri of await storedFilesIn(vscode.Uri.joinPath(this.storage, 'puzzles'))) {
      const day = RELEASED_NAME.exec(baseName(uri))?.[1];
      if (!v.is(daySchema, day)) continue;
      const slot = RELEASED_SLOTS[weekdayOf(day)];
      const listed = taken.has(`${day} ${slot}`) ? undefined : (await puzzlesAt([uri])).at(0);
      if (!listed?.puzzle) continue;
      const { kind, puzzle } = listed;
      const text = kind.print(kind.apply(puzzle, { type: 'restart' }));
      await this.write({ day, slot, puzzle: digest(kind.identity(puzzle)) }, { text });
    }
  }
}
