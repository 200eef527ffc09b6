// Reads the files and folders that a command is for.
import * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import { allReaders } from '../../core/exchange/all-readers';
import { inNaturalOrder } from '../../core/exchange/file-names';
import type { Omission } from '../../core/exchange/notes';
import { LIMITS, pastLimit } from '../../core/puzzle/problem';
import type { Games } from '../documents/games';
import { baseName, causeOf, contentOf, openDocumentAt } from '../platform/files';
import { Refusal } from './messages';

const { fs } = vscode.workspace;

/** No format of puzzles owns these, but collections come in them. */
const PLAIN_EXTENSIONS = ['.txt', '.csv', '.tsv', '.json', '.jsonl'];

export const mayHoldPuzzles = ({ path }: vscode.Uri): boolean =>
  [...allReaders().flatMap(({ extensions }) => extensions), ...PLAIN_EXTENSIONS].some((ending) =>
    path.toLowerCase().endsWith(ending),
  );

export interface Gathered {
  readonly files: readonly vscode.Uri[];
  readonly sources: readonly Source[];
  /** What was not read. */
  readonly skipped: readonly Omission[];
}

/** Each file is read once. One that cannot be read is skipped, unless it is the only one. */
export async function gather(uris: readonly vscode.Uri[], games: Games): Promise<Gathered> {
  const skipped: Omission[] = [];
  const found = (await Promise.all(uris.map((uri) => filesAt(uri, uris, skipped)))).flat();
  const files = [...new Map(found.map((uri) => [uri.toString(), uri])).values()];
  if (files.length === 0) {
    const folders = uris.length > 1 ? 'these folders' : baseName(uris[0]);
    throw new Refusal(`There is no puzzle file in ${folders}.`, { omissions: skipped, remarks: [] });
  }
  const sources: Source[] = [];
  let room: number = LIMITS.collection;
  // Files of several folders can have the same name, and a message has to say which one it means.
  const hasSameNames = new Set(files.map(baseName)).size < files.length;
  for (const uri of files) {
    const name = hasSameNames ? vscode.workspace.asRelativePath(uri) : baseName(uri);
    try {
      const content = (await textOnBoard(uri, games)) ?? (await contentOf(uri, room));
      room -= content.length;
      sources.push({ name, content });
    } catch (error) {
      const cause = causeOf(error);
      if (files.length === 1 || cause === pastLimit('collection')) throw new Refusal(`${name}: ${cause}`);
      skipped.push({ place: name, cause });
    }
  }
  return { files, sources, skipped };
}

export const isFolder = async (uri: vscode.Uri): Promise<boolean> =>
  !openDocumentAt(uri) &&
  fs.stat(uri).then(
    ({ type }) => (type & vscode.FileType.Directory) !== 0,
    () => false,
  );

/** A file, or the puzzle files of a folder. Hidden files, and what is `chosen` by itself, are skipped in silence. */
async function filesAt(uri: vscode.Uri, chosen: readonly vscode.Uri[], skipped: Omission[]): Promise<vscode.Uri[]> {
  if (!(await isFolder(uri))) return [uri];
  const entries = await fs.readDirectory(uri).then(undefined, (error: unknown) => {
    throw new Refusal(`${baseName(uri)}: ${causeOf(error)}`);
  });
  return entries
    .filter(([name]) => !name.startsWith('.'))
    .sort(([a], [b]) => inNaturalOrder(a, b))
    .flatMap(([name, type]) => {
      const file = vscode.Uri.joinPath(uri, name);
      const isInner = (type & vscode.FileType.Directory) !== 0;
      if (!isInner && mayHoldPuzzles(file)) return [file];
      const cause = isInner ? 'A folder within a folder is not searched. Select it too.' : 'This is not a puzzle file.';
      const place = isInner ? `the folder ${name}` : name;
      if (!chosen.some((other) => other.toString() === file.toString())) skipped.push({ place, cause });
      return [];
    });
}

/** A puzzle that is in play is exported as it is shown, with the moves that were still on their way. */
async function textOnBoard(uri: vscode.Uri, games: Games): Promise<string | undefined> {
  const document = openDocumentAt(uri);
  const source = document && games.of(document)?.source;
  await source?.queue.drained();
  return source?.puzzle && source.document.getText();
}
