import * as vscode from 'vscode';
import { numberedNames } from '../../core/export/file-names';
import type { Prospect } from '../../core/export/survey';
import { listedBriefly } from '../../core/text/wording';
import { baseName, writeAtomically, withoutExtension } from '../platform/files';
import { causeOf } from '../platform/reading';
import { Refusal } from './messages';

const { fs } = vscode.workspace;

export const folderOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');

const statOf = (uri: vscode.Uri) => Promise.resolve(fs.stat(uri)).catch(() => undefined);

/** The dialog asks before it gives the name of a file that exists. */
export async function askWhere(
  sources: readonly vscode.Uri[],
  { name, extension }: Prospect,
  folder?: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  const stem = sources.length > 1 ? 'puzzles' : withoutExtension(baseName(sources[0]));
  const isSource = sources.some((source) => baseName(source).toLowerCase() === (stem + extension).toLowerCase());
  const uri = await vscode.window.showSaveDialog({
    title: 'Export',
    saveLabel: 'Export',
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stem}${isSource ? '-export' : ''}${extension}`),
    filters: { [name]: [extension.slice(1)] },
  });
  if (uri) await checkPlace(uri, sources);
  return uri;
}

/** Refuses what must never be replaced, and says whether something else is there. */
async function checkPlace(uri: vscode.Uri, sources: readonly vscode.Uri[]): Promise<boolean> {
  const stat = await statOf(uri);
  if (!stat) return false;
  if (stat.type & vscode.FileType.Directory) throw new Refusal(`${baseName(uri)} is a folder, not a file.`);
  if (stat.permissions === vscode.FilePermission.Readonly) throw new Refusal(`${baseName(uri)} is read-only.`);
  for (const source of sources) {
    // A link or another letter case can name the same file, which then shows in its size and times.
    const other = await statOf(source);
    const isTwin = other?.size === stat.size && other.mtime === stat.mtime && other.ctime === stat.ctime;
    if (source.toString() === uri.toString() || (isTwin && stat.mtime > 0)) {
      throw new Refusal(`${baseName(uri)} is being exported, so it cannot be replaced. Choose another name.`);
    }
  }
  return true;
}

/** Writes one file to `uri`, or several with numbers in its name. Gives none if the user will not have them replace others. */
export async function save(
  uri: vscode.Uri,
  files: readonly Uint8Array[],
  sources: readonly vscode.Uri[],
): Promise<vscode.Uri[]> {
  const uris = numberedNames(uri.path, files.length).map((path) => uri.with({ path }));
  if (files.length > 1 && !(await mayReplace(uris, sources))) return [];
  for (const [index, place] of uris.entries()) {
    await writeAtomically(place, files[index]).catch((error: unknown) => {
      throw new Refusal(`${baseName(place)} could not be written. ${causeOf(error)}`);
    });
  }
  return uris;
}

async function mayReplace(uris: readonly vscode.Uri[], sources: readonly vscode.Uri[]): Promise<boolean> {
  const exists = await Promise.all(uris.map((uri) => checkPlace(uri, sources)));
  const taken = uris.filter((_, index) => exists[index]).map(baseName);
  if (taken.length === 0) return true;
  const question = `${listedBriefly(taken, 3)} already ${taken.length > 1 ? 'exist. Replace them' : 'exists. Replace it'}?`;
  return (await vscode.window.showWarningMessage(question, { modal: true }, 'Replace')) !== undefined;
}
