import * as vscode from 'vscode';
import { numberedNames } from '../../core/exchange/file-names';
import type { ExportPreview } from '../../core/exchange/targets';
import { listedBriefly } from '../../core/text/wording';
import { isLocked } from '../platform/disk';
import { baseName, causeOf } from '../platform/files';
import type { Sink } from './exporter';
import { Refusal } from './messages';

const { fs } = vscode.workspace;

const statOf = (uri: vscode.Uri) => Promise.resolve(fs.stat(uri)).catch(() => undefined);

/** Where an export goes. Several files take its name with a number. */
export interface Destination {
  readonly uri: vscode.Uri;
  /** A save dialog has asked already, if a file of this very name exists. */
  readonly mayReplace: boolean;
}

/** What a dialog starts with. */
interface Suggestion {
  readonly title: string;
  readonly label: string;
  readonly name: string;
  readonly folder?: vscode.Uri;
  /** The files that are read, and so must not be replaced. */
  readonly sources: readonly vscode.Uri[];
}

export async function askForFile(
  { title, label, name, folder, sources }: Suggestion,
  format: Pick<ExportPreview, 'name' | 'extension'>,
): Promise<Destination | undefined> {
  const uri = await vscode.window.showSaveDialog({
    title,
    saveLabel: label,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { [format.name]: [format.extension.slice(1)] },
  });
  if (uri) await checkPlace(uri, await statsOf(sources));
  return uri && { uri, mayReplace: true };
}

/** For several files in a browser, whose save dialog grants the chosen file alone. */
export async function askForFolder({ title, label, name, folder }: Suggestion): Promise<Destination | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: `${title} to Folder`,
    openLabel: label,
    defaultUri: folder,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  const uri = chosen?.at(0);
  return uri && { uri: vscode.Uri.joinPath(uri, name), mayReplace: false };
}

interface SourceFile {
  readonly source: vscode.Uri;
  readonly other?: vscode.FileStat;
}

const statsOf = (sources: readonly vscode.Uri[]): Promise<SourceFile[]> =>
  Promise.all(sources.map(async (source) => ({ source, other: await statOf(source) })));

/** Refuses what must never be replaced, and says whether something else is there. */
async function checkPlace(uri: vscode.Uri, sources: readonly SourceFile[]): Promise<boolean> {
  const stat = await statOf(uri);
  if (!stat) return false;
  if (stat.type & vscode.FileType.Directory) throw new Refusal(`${baseName(uri)} is a folder, not a file.`);
  // A link that leads nowhere has no permissions to read.
  if (stat.permissions === vscode.FilePermission.Readonly || (await isLocked(uri).catch(() => false))) {
    throw new Refusal(`${baseName(uri)} is read-only. Choose another name.`);
  }
  for (const { source, other } of sources) {
    // A link or another letter case can name the same file, which then shows in its size and times.
    const isSameFile = other?.size === stat.size && other.mtime === stat.mtime && other.ctime === stat.ctime;
    if (source.toString() === uri.toString() || (isSameFile && stat.mtime > 0)) {
      throw new Refusal(`${baseName(uri)} is being exported, so it cannot be replaced. Choose another name.`);
    }
  }
  return true;
}

/**
 * Writes one file, or several with numbers in its name, unless the user will not have them replace others.
 * Each is written in place: a rename would replace a link, and close an editor that shows the file.
 */
export class Saving implements Sink {
  readonly written: vscode.Uri[] = [];
  private uris: vscode.Uri[] = [];

  constructor(
    private readonly destination: Destination,
    private readonly sources: readonly vscode.Uri[],
  ) {}

  get isDone(): boolean {
    return this.written.length > 0 && this.written.length === this.uris.length;
  }

  /** What there is of an export that ended early, as a sentence. It is empty if there is nothing. */
  get leftovers(): string {
    const { written } = this;
    return written.length > 0 ? `Only ${rangeOf(written)} ${written.length > 1 ? 'were' : 'was'} written.` : '';
  }

  async take(files: readonly Uint8Array[], total: number): Promise<boolean> {
    if (this.written.length === 0) {
      const { uri, mayReplace } = this.destination;
      this.uris = numberedNames(uri.path, total).map((path) => uri.with({ path }));
      if ((total > 1 || !mayReplace) && !(await confirmReplacing(this.uris, this.sources))) return false;
    }
    for (const file of files) {
      const rest = this.uris.slice(this.written.length);
      try {
        await fs.writeFile(rest[0], file);
      } catch (error) {
        throw new Refusal(
          [`${rangeOf(rest)} could not be written.`, this.leftovers, causeOf(error)].filter(Boolean).join(' '),
        );
      }
      this.written.push(rest[0]);
    }
    return true;
  }
}

/** "sheet.svg", or "sheet-1.svg to sheet-4.svg". */
export const rangeOf = (uris: readonly vscode.Uri[]): string =>
  uris.length > 1 ? `${baseName(uris[0])} to ${baseName(uris[uris.length - 1])}` : baseName(uris[0]);

async function confirmReplacing(uris: readonly vscode.Uri[], sources: readonly vscode.Uri[]): Promise<boolean> {
  const stats = await statsOf(sources);
  const exists = await Promise.all(uris.map((uri) => checkPlace(uri, stats)));
  const taken = uris.filter((_, index) => exists[index]).map(baseName);
  if (taken.length === 0) return true;
  const question = `${listedBriefly(taken, 3)} already ${taken.length > 1 ? 'exist. Replace them' : 'exists. Replace it'}?`;
  return (await vscode.window.showWarningMessage(question, { modal: true }, 'Replace')) !== undefined;
}
