import * as v from 'valibot';
import * as vscode from 'vscode';
import { daySchema, type Day } from '../../core/today/days';
import { SLOTS, type Slot } from '../../core/today/puzzles';
import { StoredFolder } from '../platform/stored-folder';

/** One of a day's puzzles, and the digest of its identity. */
export interface Begun {
  readonly day: Day;
  readonly slot: Slot;
  readonly puzzle: string;
}

/** `text` is the puzzle before its first move. */
const fileSchema = v.object({ version: v.literal(1), text: v.string() });

const begunSchema = v.object({ day: daySchema, slot: v.picklist(SLOTS), puzzle: v.string() });

const idOf = ({ day, slot, puzzle }: Begun) => [day, slot, puzzle].join('_');

/**
 * The daily puzzles that were opened, kept as they were dealt, so that an update changes none. A file's name says which
 * puzzle it holds, so a list reads no file.
 */
export class BegunPuzzles {
  private readonly folder: StoredFolder<v.InferOutput<typeof fileSchema>>;

  constructor(storage: vscode.Uri) {
    this.folder = new StoredFolder(vscode.Uri.joinPath(storage, 'today', 'puzzles'), fileSchema);
  }

  /** The earliest day first. */
  async list(): Promise<Begun[]> {
    return (await this.folder.ids()).flatMap((id) => {
      const [day, slot, puzzle] = id.split('_');
      const read = v.safeParse(begunSchema, { day, slot, puzzle });
      return read.success ? read.output : [];
    });
  }

  /** Nothing, if its file is damaged. */
  async textOf(begun: Begun): Promise<string | undefined> {
    return (await this.folder.read(idOf(begun)))?.text;
  }

  add(begun: Begun, text: string): Promise<void> {
    return this.folder.write(idOf(begun), { version: 1, text });
  }
}
