// Which files and folders a command is for.
import * as vscode from 'vscode';
import { findPuzzles } from '../../core/exchange/find';
import { first } from '../../core/lists';
import type { Games } from '../documents/games';
import type { Library } from '../library/library';
import { asLabel, notify } from '../platform/commands';
import { baseName, openDocumentAt } from '../platform/files';
import { activeUri } from '../platform/tabs';
import type { Row } from '../side-bar/rows';
import { isFolder, mayHoldPuzzles } from './sources';
import { withPrompts } from './steps';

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

/** Without arguments: the Explorer's selection, unless a page has the keyboard; else the active puzzle, if there is one. */
export async function impliedUris(games: Games, pageHasKeyboard: boolean): Promise<vscode.Uri[]> {
  const active = activeUri();
  const selection = pageHasKeyboard ? [] : await explorerSelection();
  const others = selection.filter((uri) => uri.toString() !== active?.toString());
  const areOfUse = await Promise.all(others.map(async (uri) => mayHoldPuzzles(uri) || isFolder(uri)));
  if (areOfUse.includes(true)) return selection;
  return active && isPuzzle(active, games) ? [active] : [];
}

/** A damaged puzzle counts, so that the export names the damage. Somebody's package.json does not. */
function isPuzzle(uri: vscode.Uri, games: Games): boolean {
  const document = openDocumentAt(uri);
  if (!document || games.of(document)) return document !== undefined || mayHoldPuzzles(uri);
  if (!mayHoldPuzzles(uri) && !document.isUntitled) return false;
  const finding = first(findPuzzles(document.getText(), baseName(uri)).findings);
  return finding !== undefined && (finding.ok || finding.problems[0].code !== 'no-puzzle');
}

/** A browser that may not read the clipboard never answers. */
const CLIPBOARD_LIMIT_MS = 3000;

/**
 * VS Code tells an extension of the Explorer's selection only through Copy Path, so the clipboard
 * is borrowed. Where the Explorer does not have the focus, that command gives the active file.
 */
async function explorerSelection(): Promise<vscode.Uri[]> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) return [];
  const { clipboard } = vscode.env;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), CLIPBOARD_LIMIT_MS)));
  const before = await Promise.race([clipboard.readText(), late]).finally(() => clearTimeout(timer));
  if (before === undefined) {
    void notify(
      'warning',
      "To export the Explorer's selection, allow access to the clipboard, or right-click the selection.",
    );
    return [];
  }
  try {
    // With nothing to copy, the command leaves the clipboard as it is.
    await clipboard.writeText('');
    await vscode.commands.executeCommand('copyFilePath');
    return (await clipboard.readText()).split(/\r?\n/).flatMap((path) => uriIn(folders, path));
  } finally {
    await clipboard.writeText(before);
  }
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

/** Offers the library's puzzles to tick. Gives none if that is closed, and nothing if there are none to offer. */
export async function tickedUris(library: Library): Promise<vscode.Uri[] | undefined> {
  const items = (await library.list()).flatMap(({ uri, kind, puzzle }) => {
    if (!puzzle || kind.isBlank?.(puzzle)) return [];
    const notes = [`${puzzle.width}×${puzzle.height}`, kind.variantOf?.(puzzle), kind.isSolved(puzzle) && 'solved'];
    return {
      label: asLabel(puzzle.title ?? baseName(uri)),
      description: notes.filter(Boolean).join(' · '),
      value: uri,
    };
  });
  if (items.length === 0) return undefined;
  const placeholder = 'Which of your puzzles? Tick one or more';
  return (await withPrompts((prompts) => prompts.tick({ title: 'Export' }, placeholder, items, []))) ?? [];
}
