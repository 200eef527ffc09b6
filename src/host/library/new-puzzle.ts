import * as v from 'valibot';
import * as vscode from 'vscode';
import { DIFFICULTIES, type Difficulty, type Request } from '../../core/puzzle/generator';
import type { Playable } from '../../core/puzzle/kind';
import { capitalised, counted } from '../../core/text/wording';
import { newSeed, withCancel } from '../platform/commands';
import { timeLimit } from '../platform/settings';
import type { Services } from '../services';

/** The file of a new puzzle, unless it was cancelled. */
export type Started = Promise<vscode.Uri | undefined>;

export type Action = vscode.QuickPickItem & { readonly start?: () => Started };

export const action = (label: string, description: string, icon: string, start: () => Started): Action => ({
  label,
  description,
  iconPath: new vscode.ThemeIcon(icon),
  start,
});

const separator = (label = ''): Action => ({ label, kind: vscode.QuickPickItemKind.Separator });

export async function pickAction(title: string, placeHolder: string, actions: Action[] | Promise<Action[]>): Started {
  return (await vscode.window.showQuickPick(actions, { title, placeHolder }))?.start?.();
}

/** A choice for each level, with its note. */
export const levelActions = (
  notes: Record<Difficulty, string>,
  start: (level: Difficulty) => Started,
  levels: readonly Difficulty[] = DIFFICULTIES,
): Action[] => [
  ...levels.map((level) => action(capitalised(level), notes[level], 'sparkle', () => start(level))),
  separator(),
];

/** What Play Another tells a kind's command of the solved puzzle. `variant` is the kind's `variantOf`. */
const solvedSchema = v.object({
  width: v.number(),
  height: v.number(),
  level: v.picklist(DIFFICULTIES),
  variant: v.optional(v.string()),
});

export type Solved = v.InferOutput<typeof solvedSchema>;

export const isSolved = (argument: unknown): argument is Solved => v.is(solvedSchema, argument);

/** The first choice after a solved puzzle: one more like it. */
export const againActions = (
  { name }: { name: string },
  { width, height, level, variant }: Solved,
  start: () => Started,
) => [
  action(`Another ${capitalised(level)} ${capitalised(name)}`, `${width}×${height}`, 'refresh', start),
  separator(variant && 'classic'),
];

interface NewPuzzle {
  readonly request: Request;
  readonly seed?: number;
  /** The file's name, before any number. */
  readonly stem: string;
  /** Takes the number that tells the file from earlier ones of that name. */
  readonly title: (number: number) => string;
}

/** Runs a kind's generator, and opens the puzzle. Where it makes nothing, the user is told why. */
export async function generate({ solvers, library }: Services, kind: Playable, puzzle: NewPuzzle): Started {
  const { request, seed = newSeed(), stem, title } = puzzle;
  const limit = timeLimit();
  const result = await withCancel(`Making a ${kind.name}…`, (signal) =>
    solvers.run((jobs) => jobs.generate(kind.id, request, seed, limit), signal),
  );
  if (result?.status === 'made') {
    return library.start(kind, stem, (number) => kind.print({ ...result.position, title: title(number) }));
  }
  const outOfTime = `No such puzzle was found in ${counted(limit / 1000, 'second')}. Try again, or raise the setting "Gridwise: Time Limit".`;
  if (result) void vscode.window.showWarningMessage(result.status === 'impossible' ? result.reason : outOfTime);
  return undefined;
}
