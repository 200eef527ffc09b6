import * as v from 'valibot';
import * as vscode from 'vscode';
import type { ExportPreview } from '../../core/exchange/targets';
import { DEFAULT_SHEET_OPTIONS, PAPERS, PER_PAGE, type Paper, type SheetOptions } from '../../core/sheets/options';
import { capitalised, counted, numeral } from '../../core/text/wording';
import { Stored } from '../platform/storage';
import { Refusal } from './messages';

type Choice<T> = vscode.QuickPickItem & { readonly value?: T };

/** A quick pick that starts on the `usual` value, so that Enter repeats the last choice. */
function pick<T>(items: readonly Choice<T>[], usual: T | undefined, look: Partial<vscode.QuickPick<Choice<T>>>) {
  const list = Object.assign(vscode.window.createQuickPick<Choice<T>>(), { items, matchOnDescription: true }, look);
  const active = items.filter(({ value }) => value !== undefined && value === usual);
  if (active.length > 0) list.activeItems = active;
  return new Promise<T | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length > 0 && resolve(list.selectedItems[0].value));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}

function detailOf({ kind, count, isOneFile, lost, refusal }: ExportPreview, total: number): string {
  const drawbacks = [
    count < total && `Takes ${numeral(count)} of the ${numeral(total)}.`,
    lost && `Leaves out ${lost}.`,
    !isOneFile && `A file for each ${kind ? 'puzzle' : 'page'}.`,
  ];
  return refusal ?? (drawbacks.filter(Boolean).join(' ') || (kind ? 'Holds the whole puzzle.' : 'Ready to print.'));
}

/** `total` counts the puzzles, of which a format may take only some. */
export async function askForFormat(
  verb: string,
  previews: readonly ExportPreview[],
  total: number,
  usual?: string,
): Promise<ExportPreview | undefined> {
  const items = previews.flatMap((preview, index): Choice<ExportPreview>[] => {
    const { name, extension, kind } = preview;
    const item = { label: name, description: extension, detail: detailOf(preview, total), value: preview };
    const heading = { label: kind ? capitalised(kind) : 'Sheets', kind: vscode.QuickPickItemKind.Separator };
    return index > 0 && previews[index - 1].kind === kind ? [item] : [heading, item];
  });
  const title = total > 1 ? `${verb} ${counted(total, 'Puzzle')}` : `${verb} Puzzle`;
  const usualPreview = previews.find(({ id }) => id === usual);
  const chosen = await pick(items, usualPreview, { title, placeholder: 'Choose a format' });
  if (chosen?.refusal) throw new Refusal(chosen.refusal);
  return chosen;
}

/** A lone puzzle gets a page to itself, so it is not asked how many to put on one. */
export async function askForSheets(count: number, usual: SheetOptions): Promise<SheetOptions | undefined> {
  let step = 0;
  const look = (placeholder: string) => ({ title: 'Sheets', placeholder, step: ++step, totalSteps: count > 1 ? 3 : 2 });

  const sizes: Record<Paper, string> = { a4: '210 × 297 mm', letter: '8½ × 11 in' };
  const papers = (Object.keys(PAPERS) as Paper[]).map((value) => ({
    label: PAPERS[value].name,
    description: sizes[value],
    value,
  }));
  const paper = await pick(papers, usual.paper, look('Which paper?'));
  if (!paper) return undefined;

  const counts = PER_PAGE.map((value) => ({
    label: `${counted(value, 'puzzle')} a page`,
    description: counted(Math.ceil(count / value), 'page'),
    value,
  }));
  const perPage = count > 1 ? await pick(counts, usual.perPage, look('How many puzzles on a page?')) : 1;
  if (!perPage) return undefined;

  const answers = [
    { label: 'Without solutions', value: false },
    { label: 'With solutions', description: 'on the last pages', value: true },
  ];
  const solutions = await pick(answers, usual.solutions, look('Add the solutions?'));
  return solutions === undefined ? undefined : { paper, perPage, solutions };
}

/** The choices of the last export. */
interface LastExport {
  readonly format?: string;
  readonly folder?: string;
  readonly sheets: SheetOptions;
}

const fileIn = (storage: vscode.Uri) =>
  new Stored<LastExport & { version: 1 }>(
    vscode.Uri.joinPath(storage, 'export.json'),
    v.object({
      version: v.literal(1),
      format: v.optional(v.string()),
      folder: v.optional(v.string()),
      sheets: v.object({
        paper: v.picklist(Object.keys(PAPERS) as Paper[]),
        perPage: v.picklist(PER_PAGE),
        solutions: v.boolean(),
      }),
    }),
  );

export const readLastExport = async (storage: vscode.Uri): Promise<LastExport> =>
  (await fileIn(storage).read()) ?? { sheets: DEFAULT_SHEET_OPTIONS };

/** An export goes on even if its choices cannot be stored. */
export const keepLastExport = (storage: vscode.Uri, last: LastExport): Promise<boolean> =>
  fileIn(storage).tryWrite({ version: 1, ...last });
