import * as vscode from 'vscode';

export const VIEW_ID = 'gridwise.fifteen';

/** The view's `when` clause reads this, which closes it wherever it has been dragged to. */
const setClosed = (closed: boolean) => vscode.commands.executeCommand('setContext', `${VIEW_ID}.closed`, closed);

export const closeView = (): Thenable<unknown> => setClosed(true);

/** Also gives it the focus, which VS Code does not bring back to a webview after a prompt. */
export async function revealView(): Promise<void> {
  await setClosed(false);
  await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
}
