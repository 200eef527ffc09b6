import * as vscode from 'vscode';
import type { Game } from '../documents/game';
import { baseName } from '../platform/files';
import { hasUnsavedChanges, tabsOf, viewTypeOf } from '../platform/tabs';

const TEXT_EDITOR = 'default';

const { executeCommand } = vscode.commands;
const { tabGroups } = vscode.window;

const viewOf = (tab: vscode.Tab) => (tab.input instanceof vscode.TabInputText ? 'text' : 'board');

/** Shows a puzzle as a board or as text: in place of its tab in the active group, or beside it. Gives the file that is now shown. */
export async function reopen(game: Game, view: 'board' | 'text', beside = false): Promise<vscode.Uri | undefined> {
  const { document, kind, uri, queue } = game.source;
  // VS Code empties an untitled document that it opens in a custom editor, so the board gets a copy in the library.
  if (view === 'board' && document.isUntitled) return executeCommand('gridwise.playCopy', uri);
  await queue.drained();
  const editor = view === 'board' ? viewTypeOf(kind) : TEXT_EDITOR;
  const { viewColumn } = tabGroups.activeTabGroup;
  const oldTab = beside ? undefined : tabsOf(uri).find((tab) => tab.group.isActive && viewOf(tab) !== view);
  if (oldTab && view === 'board' && hasUnsavedChanges(document) && !(await savesFirst(uri))) return undefined;
  // Just after a save, the tab may not show it yet.
  if (oldTab?.isActive && (view === 'board' || !hasUnsavedChanges(document))) {
    await executeCommand('reopenActiveEditorWith', editor);
    return uri;
  }
  // With unsaved moves that command would ask whether to save, and "Don't Save" would take them from the new tab too.
  const options = { viewColumn: beside ? vscode.ViewColumn.Beside : viewColumn, preview: false };
  await executeCommand('vscode.openWith', uri, editor, options);
  if (oldTab && view === 'text') game.boardIn(viewColumn)?.dispose();
  else if (oldTab) {
    await tabGroups.close(
      tabsOf(uri).filter((tab) => tab.group.isActive && viewOf(tab) === 'text'),
      true,
    );
  }
  return uri;
}

/** VS Code cannot close a tab of unsaved text and keep its changes, as it can a board's. */
async function savesFirst(uri: vscode.Uri): Promise<boolean> {
  const question = `Save ${baseName(uri)} and show it as a board?`;
  const options = {
    modal: true,
    detail: 'VS Code can close a text tab only when it is saved. Undo still works afterwards.',
  };
  if (!(await vscode.window.showInformationMessage(question, options, 'Save'))) return false;
  return (await vscode.workspace.save(uri)) !== undefined;
}

/** Shows the text, with the cursor at a line and column that count from 1. */
export async function showTextAt(document: vscode.TextDocument, line = 1, column = 1): Promise<void> {
  const position = new vscode.Position(Math.max(0, line - 1), Math.max(0, column - 1));
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(position, position) });
}
