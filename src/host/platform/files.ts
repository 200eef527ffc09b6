import * as vscode from 'vscode';

const { fs } = vscode.workspace;

export const baseName = (uri: vscode.Uri): string => uri.path.slice(uri.path.lastIndexOf('/') + 1);

/** "monday" of "monday.sdk". A dot at the start begins no extension. */
export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

/** Also where a file stands in the place of one of its folders. */
export const isMissing = (error: unknown): boolean =>
  error instanceof vscode.FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code);

export async function readText(uri: vscode.Uri): Promise<string> {
  return new TextDecoder().decode(await fs.readFile(uri));
}

/** The files of a folder, sorted by name. A folder that is not there has none. */
export async function filesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  try {
    const entries = await fs.readDirectory(folder);
    const names = entries.filter(([, type]) => (type & vscode.FileType.File) !== 0).map(([name]) => name);
    return names.sort().map((name) => vscode.Uri.joinPath(folder, name));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Writes beside the file and renames, so that a crash or another window never meets half a file. */
export async function writeAtomically(uri: vscode.Uri, content: string | Uint8Array, overwrite = true): Promise<void> {
  // The name is short, since that of the file may be as long as a name can be.
  const temporary = vscode.Uri.joinPath(uri, '..', `.gridwise-${crypto.randomUUID()}.tmp`);
  try {
    await fs.writeFile(temporary, typeof content === 'string' ? new TextEncoder().encode(content) : content);
    await fs.rename(temporary, uri, { overwrite });
  } catch (error) {
    await fs.delete(temporary).then(undefined, () => undefined);
    throw error;
  }
}

/** The same for a new file. It gives false, and changes nothing, where the name is taken. */
export async function createAtomically(uri: vscode.Uri, content: string): Promise<boolean> {
  try {
    await writeAtomically(uri, content, false);
    return true;
  } catch (error) {
    if (await fs.stat(uri).then(Boolean, () => false)) return false;
    throw error;
  }
}
