// Which files and folders a command is for.
import * as vscode from 'vscode';
import { findPuzzles } from '../../core/exchange/find';
import { first } from '../../core/lists';
import type { Games } from '../documents/games';
import type { Library } from '../library/library';
import { asLabel, notify } from '../platform/commands';
import { baseName, openDocumentAt } from '../platform/files';
import type { Row } from '../side-bar/rows';
import { Refusal } from './messages';
import { mayHoldPuzzles } from './sources';
import { heading, withPrompts, type Choice, type Prompts } from './steps';

export const NOTHING_CHOSEN = 'Open a puzzle file first, or right-click one in the Explorer.';

/** The row of a quick pick that leads to `explorerSelection`. */
export const SELECTION = {
  label: 'The files that are selected in the Explorer',
  detail: 'This borrows the clipboard. Copied text is put back, but a copied picture is not.',
  value: 'selection',
} as const;

/** The Explorer and the side bar pass what was clicked, and then all that is selected. A group stands for its rows. */
export function passedUris(clicked: unknown, selected: unknown): vscode.Uri[] {
  const urisOf = (item: unknown): vscode.Uri[] => {
    if (item instanceof vscode.Uri) return [item];
    if (Array.isArray(item)) return item.flatMap(urisOf);
    const { uri, children } = (item ?? {}) as Partial<Row>;
    return uri instanceof vscode.Uri ? [uri] : Array.isArray(children) ? urisOf(children) : [];
  };
  const ofSelection = urisOf(selected);
  return ofSelection.length > 0 ? ofSelection : urisOf(clicked);
}

/** A damaged puzzle counts, so that the export names the damage. Somebody's package.json does not. */
export function activePuzzle(games: Games): vscode.Uri | undefined {
  const uri = games.activeUri;
  if (!uri) return undefined;
  const document = openDocumentAt(uri);
  if (!document) return mayHoldPuzzles(uri) ? uri : undefined;
  if (games.of(document)) return uri;
  if (!mayHoldPuzzles(uri) && !document.isUntitled) return undefined;
  const finding = first(findPuzzles(document.getText(), baseName(uri)).findings);
  return finding && (finding.ok || finding.problems[0].code !== 'no-puzzle') ? uri : undefined;
}

/** Without a folder, the Explorer has no files. */
export const hasExplorer = (): boolean => (vscode.workspace.workspaceFolders ?? []).length > 0;

const NO_SELECTION = 'No selection could be read. Select files in the Explorer, right-click them, and choose Export….';

/** Where a browser denies access, VS Code says so and gives an empty text when that is closed. Writing would still work. */
const DENIED_AFTER_MS = 1500;

/**
 * VS Code tells an extension of the Explorer's selection only through Copy Path, so the clipboard is borrowed. Only its
 * text can be put back, and a browser asks for permission. So call this only when the user has chosen `SELECTION`.
 */
export async function explorerSelection(): Promise<vscode.Uri[]> {
  const { clipboard } = vscode.env;
  const asked = Date.now();
  const before = await clipboard.readText();
  if (before === '' && Date.now() - asked > DENIED_AFTER_MS) throw new Refusal(NO_SELECTION);
  // The command copies the paths of whatever has the focus.
  await vscode.commands.executeCommand('workbench.files.action.focusFilesExplorer');
  try {
    // With nothing to copy, it leaves the clipboard as it is.
    await clipboard.writeText('');
    await vscode.commands.executeCommand('copyFilePath');
    const paths = (await clipboard.readText()).split(/\r?\n/);
    const uris = paths.flatMap((path) => uriIn(vscode.workspace.workspaceFolders ?? [], path));
    if (uris.length > 0) return uris;
  } finally {
    await clipboard.writeText(before);
  }
  throw new Refusal(NO_SELECTION);
}

/** The file at a path as VS Code shows it, if that is in the workspace. */
function uriIn(folders: readonly vscode.WorkspaceFolder[], shown: string): vscode.Uri[] {
  const partsOf = (path: string) => path.split(path.startsWith('/') ? '/' : /[\\/]/).filter(Boolean);
  const parts = partsOf(shown);
  for (const { uri } of shown ? folders : []) {
    const root = partsOf(uri.scheme === 'file' ? uri.fsPath : uri.path);
    // The letter of a drive comes in either case.
    const isSame = (part: string, index: number) =>
      index === 0 ? part.toLowerCase() === parts.at(0)?.toLowerCase() : part === parts[index];
    if (root.every(isSame)) return [vscode.Uri.joinPath(uri, ...parts.slice(root.length))];
  }
  return [];
}

/** Asks for puzzles where none is open: the Explorer's selection, or some of the library's. Gives none if that is closed. */
export async function askForPuzzles(library: Library): Promise<vscode.Uri[]> {
  const kept = (await library.list()).flatMap(({ uri, kind, puzzle }) => {
    if (!puzzle || kind.isBlank?.(puzzle)) return [];
    const notes = [`${puzzle.width}×${puzzle.height}`, kind.variantOf?.(puzzle), kind.isSolved(puzzle) && 'solved'];
    return {
      label: asLabel(puzzle.title ?? baseName(uri)),
      description: notes.filter(Boolean).join(' · '),
      value: uri,
    };
  });
  const items: Choice<vscode.Uri | 'selection'>[] = hasExplorer() ? [SELECTION] : [];
  if (kept.length > 0) items.push(heading('Your puzzles'), ...kept);
  if (items.length === 0) void notify('info', NOTHING_CHOSEN);
  const ask = (prompts: Prompts) =>
    prompts.tick(
      { title: 'Export' },
      'Which puzzles? Tick one or more',
      items,
      kept.length > 0 ? [] : [SELECTION.value],
    );
  const ticked = (items.length > 0 ? await withPrompts(ask) : undefined) ?? [];
  const selection = ticked.includes('selection') ? await explorerSelection() : [];
  return [...selection, ...ticked.filter((each) => each !== 'selection')];
}
