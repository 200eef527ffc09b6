import * as vscode from 'vscode';
import type { Playable } from '../../core/puzzle/kind';
import { activeUri, hasUnsavedChanges } from '../platform/tabs';

export const viewTypeOf = (kind: Playable): string => `gridwise.${kind.id}`;

const TEXT_EDITOR = 'default';

export async function openBoard(kind: Playable, uri: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, viewTypeOf(kind), { preview: false });
}

/**
 * Shows a document as a board, or as text when there is no `kind`: in place of the active tab, or beside it.
 * Gives the file that is now shown.
 */
export async function reopen(
  document: vscode.TextDocument,
  kind: Playable | undefined,
  beside: boolean,
): Promise<vscode.Uri | undefined> {
  // VS Code empties an untitled document that it opens in a custom editor, so the board gets a copy in the library.
  if (kind && document.isUntitled) return vscode.commands.executeCommand('gridwise.playCopy', document.uri);
  const editor = kind ? viewTypeOf(kind) : TEXT_EDITOR;
  // Replacing the tab of unsaved text would ask to save it, or even lose it, so that gets a second tab.
  const inPlace = !beside && !hasUnsavedChanges(document) && activeUri()?.toString() === document.uri.toString();
  if (inPlace) await vscode.commands.executeCommand('reopenActiveEditorWith', editor);
  else {
    const viewColumn = beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    await vscode.commands.executeCommand('vscode.openWith', document.uri, editor, { viewColumn, preview: false });
  }
  return document.uri;
}

/** Shows the text, with the cursor at a line and column that count from 1. */
export async function openTextAt(document: vscode.TextDocument, line = 1, column = 1): Promise<void> {
  await reopen(document, undefined, false);
  const position = new vscode.Position(Math.max(0, line - 1), Math.max(0, column - 1));
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(position, position) });
}
