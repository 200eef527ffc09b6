// What Export… and New Booklet… remember. Both go on even if it cannot be stored.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { DIFFICULTIES, type Difficulty } from '../../core/puzzle/generator';
import { DEFAULT_SHEET_OPTIONS, PAPERS, PER_PAGE, type Paper, type SheetOptions } from '../../core/sheets/options';
import { Stored } from '../platform/storage';

export interface LastExport {
  readonly format?: string;
  readonly folder?: string;
  readonly sheets: SheetOptions;
}

export interface LastBooklet {
  /** Their ids. */
  readonly series: readonly string[];
  readonly levels: readonly Difficulty[];
  readonly count: number;
  readonly folder?: string;
  readonly sheets: SheetOptions;
}

const sharedFields = () => ({
  version: v.literal(1),
  folder: v.optional(v.string()),
  sheets: v.object({
    paper: v.picklist(Object.keys(PAPERS) as Paper[]),
    perPage: v.picklist(PER_PAGE),
    solutions: v.boolean(),
    title: v.optional(v.string()),
    nameLine: v.optional(v.boolean()),
    rules: v.optional(v.boolean()),
    spread: v.optional(v.boolean()),
  }),
});

const exportFile = (storage: vscode.Uri) =>
  new Stored<LastExport & { version: 1 }>(
    vscode.Uri.joinPath(storage, 'export.json'),
    v.object({ ...sharedFields(), format: v.optional(v.string()) }),
  );

const bookletFile = (storage: vscode.Uri) =>
  new Stored<LastBooklet & { version: 1 }>(
    vscode.Uri.joinPath(storage, 'booklet.json'),
    v.object({
      ...sharedFields(),
      series: v.array(v.string()),
      levels: v.array(v.picklist(DIFFICULTIES)),
      count: v.number(),
    }),
  );

export const readLastExport = async (storage: vscode.Uri): Promise<LastExport> =>
  (await exportFile(storage).read()) ?? { sheets: DEFAULT_SHEET_OPTIONS };

export const keepLastExport = (storage: vscode.Uri, last: LastExport): Promise<boolean> =>
  exportFile(storage).tryWrite({ ...last, version: 1 });

/** The first booklet has the paper and the folder of the last export. */
export async function readLastBooklet(storage: vscode.Uri): Promise<LastBooklet> {
  const last = await bookletFile(storage).read();
  if (last) return last;
  const { folder, sheets } = await readLastExport(storage);
  return {
    series: ['sudoku-9'],
    levels: ['easy', 'medium'],
    count: 12,
    folder,
    sheets: {
      paper: sheets.paper,
      perPage: 4,
      solutions: true,
      title: 'Puzzles',
      nameLine: true,
      rules: true,
      spread: true,
    },
  };
}

export const keepLastBooklet = (storage: vscode.Uri, last: LastBooklet): Promise<boolean> =>
  bookletFile(storage).tryWrite({ ...last, version: 1 });
