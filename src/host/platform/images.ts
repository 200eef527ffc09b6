import * as vscode from 'vscode';
import type { ImageFile } from '../../protocol/page';
import { baseName, causeOf } from './files';

const LARGEST_MB = 30;

/** What a page can decode to pixels, whatever the file is called. */
export const RASTER_TYPES = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'bmp'];

export async function askForImage(title: string, types = RASTER_TYPES): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog({ title, filters: { Images: types } }))?.at(0);
}

/** The file, or a sentence that names it and says why it will not do. */
export async function readImage(uri: vscode.Uri): Promise<ImageFile | string> {
  const name = baseName(uri);
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    if (size > LARGEST_MB * 2 ** 20) return `"${name}" is larger than ${LARGEST_MB} MB. Choose a smaller copy.`;
    return { name, bytes: new Uint8Array(await vscode.workspace.fs.readFile(uri)) };
  } catch (error) {
    return `"${name}" cannot be opened. ${causeOf(error)}`;
  }
}
