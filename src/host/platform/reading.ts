import * as vscode from 'vscode';
import { LIMITS, pastLimit } from '../../core/puzzle/limits';
import { hasUnsavedChanges } from './tabs';

const FOLDER = 'This is a folder, not a file.';

const CAUSES: Partial<Record<string, string>> = {
  FileNotFound: 'There is no such file or folder.',
  FileIsADirectory: FOLDER,
  FileNotADirectory: 'A part of its path is not a folder.',
  NoPermissions: 'Permission is denied.',
};

/** Why a file could not be read or written, as a sentence. */
export function causeOf(error: unknown): string {
  const known = error instanceof vscode.FileSystemError ? CAUSES[error.code] : undefined;
  return known ?? (error instanceof Error ? error.message : String(error));
}

export const openDocumentAt = (uri: vscode.Uri): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());

/**
 * What a file of puzzles holds: an editor's text where the file lacks it, and else its bytes, since VS Code may misjudge
 * their encoding. It throws for a file of more than `room` bytes, without reading it.
 */
export async function contentOf(uri: vscode.Uri, room: number = LIMITS.collection): Promise<string | Uint8Array> {
  const { fs } = vscode.workspace;
  const document = openDocumentAt(uri);
  if (document && (hasUnsavedChanges(document) || !fs.isWritableFileSystem(uri.scheme))) {
    return document.getText();
  }
  const { size, type } = await fs.stat(uri);
  if (type & vscode.FileType.Directory) throw new Error(FOLDER);
  if (size > room) throw new Error(pastLimit('collection'));
  return fs.readFile(uri);
}
