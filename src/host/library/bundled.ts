import * as vscode from 'vscode';
import { baseName, readText } from '../platform/files';
import { puzzlesAt, type Listed } from './listed';

/** The puzzles in a folder of media. A web extension cannot list its own folders, so the build writes their list. */
export async function bundledPuzzles(extensionUri: vscode.Uri, folder: string): Promise<Listed[]> {
  const paths = JSON.parse(await readText(vscode.Uri.joinPath(extensionUri, 'dist', 'puzzles.json'))) as string[];
  const inFolder = paths.filter((path) => path.startsWith(`${folder}/`));
  return puzzlesAt(inFolder.map((path) => vscode.Uri.joinPath(extensionUri, 'media', path)));
}

/** "monday" of "04-monday.sudoku". The numbers of the samples and levels only put them in order. */
export const stemOf = (uri: vscode.Uri): string => baseName(uri).replace(/^\d+-|\.\w+$/g, '');
