import * as vscode from 'vscode';
import type { Library } from '../library/library';
import { command } from '../platform/commands';
import { choosePuzzle, startImported } from './importer';
import { chooseSource, readSource, type Source } from './sources';

/** Import… takes a URI, and from the Explorer all that are selected. It gives the last file that it made. */
export function registerImport(library: Library): vscode.Disposable {
  async function bringIn(source: Source | undefined): Promise<vscode.Uri | undefined> {
    const chosen = source && (await choosePuzzle(source));
    return chosen && startImported(library, source, chosen);
  }

  return command('import', async (first, selected) => {
    const uris = (Array.isArray(selected) ? selected : [first]).filter((uri) => uri instanceof vscode.Uri);
    let made = uris.length === 0 ? await bringIn(await chooseSource()) : undefined;
    for (const uri of uris) made = (await bringIn(await readSource(uri))) ?? made;
    return made;
  });
}
