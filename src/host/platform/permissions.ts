import { stat } from 'node:fs/promises';
import type * as vscode from 'vscode';

const OWNER_MAY_WRITE = 0o200;

/** Whether a file on disk is marked as not to be written. `workspace.fs` does not tell. */
export async function isLocked(uri: vscode.Uri): Promise<boolean> {
  return uri.scheme === 'file' && ((await stat(uri.fsPath)).mode & OWNER_MAY_WRITE) === 0;
}
