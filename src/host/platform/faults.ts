import * as vscode from 'vscode';

let channel: vscode.LogOutputChannel | undefined;

/** For what goes wrong in the background, where the user has nothing to decide. */
export function logFault(error: unknown): void {
  channel ??= vscode.window.createOutputChannel('Gridwise', { log: true });
  channel.error(error instanceof Error ? error : String(error));
}

/** Logs the details and tells the user in one sentence. `doing` completes "Gridwise could not …". */
export function showFault(doing: string, error: unknown): void {
  logFault(error);
  void vscode.window.showErrorMessage(`Gridwise could not ${doing}.`, 'Show Log').then((choice) => {
    if (choice) channel?.show();
  });
}

export function closeLog(): void {
  channel?.dispose();
  channel = undefined;
}
