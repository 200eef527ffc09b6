import * as vscode from 'vscode';
import { LIMITS, pastLimit } from '../../core/puzzle/problem';
import { hasUnsavedChanges } from './tabs';

const { fs } = vscode.workspace;

export const baseName = (uri: vscode.Uri): string => uri.path.slice(uri.path.lastIndexOf('/') + 1);

export const folderOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');

/** "monday" of "monday.sdk". A dot at the start begins no extension. */
export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

/** Also where a file stands in the place of one of its folders. */
export const isMissing = (error: unknown): boolean =>
  error instanceof vscode.FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code);

export async function readText(uri: vscode.Uri): Promise<string> {
  return new TextDecoder().decode(await fs.readFile(uri));
}

export async function writeText(uri: vscode.Uri, text: string): Promise<void> {
  await fs.writeFile(uri, new TextEncoder().encode(text));
}

/** Gives nothing in place of an error where the file is not there. */
export async function unlessMissing<T>(work: Thenable<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export const exists = async (uri: vscode.Uri): Promise<boolean> => (await unlessMissing(fs.stat(uri))) !== undefined;

export const deleteFile = (uri: vscode.Uri): Promise<unknown> => unlessMissing(fs.delete(uri));

/** The files of a folder, sorted by name. A folder that is not there has none. */
export async function filesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = (await unlessMissing(fs.readDirectory(folder))) ?? [];
  const names = entries.filter(([, type]) => (type & vscode.FileType.File) !== 0).map(([name]) => name);
  return names.sort().map((name) => vscode.Uri.joinPath(folder, name));
}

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
  const document = openDocumentAt(uri);
  if (document && (hasUnsavedChanges(document) || !fs.isWritableFileSystem(uri.scheme))) {
    return document.getText();
  }
  const { size, type } = await fs.stat(uri);
  if (type & vscode.FileType.Directory) throw new Error(FOLDER);
  if (size > room) throw new Error(pastLimit('collection'));
  return fs.readFile(uri);
}
