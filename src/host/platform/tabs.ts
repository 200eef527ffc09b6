import * as vscode from 'vscode';
import type { Playable } from '../../core/puzzle/kind';
import { guarded } from './faults';

export const viewTypeOf = (kind: Playable): string => `gridwise.${kind.id}`;

export async function openBoard(kind: Playable, uri: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, viewTypeOf(kind), { preview: false });
}

/** The player is back in this window. Another may have changed the storage meanwhile. */
export const onDidFocusWindow = (listener: () => unknown): vscode.Disposable =>
  vscode.window.onDidChangeWindowState(guarded(({ focused }) => focused && listener()));

/** The file that a tab shows, as text or as a board. */
export const uriOfTab = ({ input }: vscode.Tab): vscode.Uri | undefined =>
  input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri : undefined;

/** The file of the active tab. `activeTextEditor` is undefined while a board has the focus. */
export function activeUri(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri;
}

export const tabsOf = (uri: vscode.Uri): vscode.Tab[] =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter((tab) => uriOfTab(tab)?.toString() === uri.toString()));

/** `isDirty` alone is false after a save that a change has crossed, although the file lacks that change. */
export const hasUnsavedChanges = (document: vscode.TextDocument): boolean =>
  document.isDirty || document.isUntitled || tabsOf(document.uri).some((tab) => tab.isDirty);

/** The tab of a diff between two boards names no file, and a board's `active` is not reliable there. After a reload there is no tab. */
export function isInActiveDiff(board: vscode.WebviewPanel): boolean {
  const { viewColumn, activeTab } = vscode.window.tabGroups.activeTabGroup;
  return board.visible && board.viewColumn === viewColumn && activeTab?.input === undefined;
}
