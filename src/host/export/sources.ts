import * as vscode from 'vscode';
import type { Source } from '../../core/export/sources';
import { LIMITS, pastLimit } from '../../core/formats/limits';
import { activeUri, type Games } from '../documents/games';
import { baseName } from '../platform/files';
import { causeOf, Refusal } from './messages';

const { fs } = vscode.workspace;

/** The files that a command is for. The Explorer passes the one that was clicked, and then all that are selected. */
export function chosenUris(clicked: unknown, selected: unknown): vscode.Uri[] {
  const uris = [selected, clicked, activeUri()].map((some) => [some].flat().filter((uri) => uri instanceof vscode.Uri));
  return uris.find((some) => some.length > 0) ?? [];
}

export async function sourcesOf(uris: readonly vscode.Uri[], games: Games): Promise<Source[]> {
  const sources: Source[] = [];
  let size = 0;
  for (const uri of uris) {
    const name = baseName(uri);
    try {
      const text = await shownText(uri, games);
      size += text?.length ?? (await fs.stat(uri)).size;
      if (size > LIMITS.collection) throw new Error(pastLimit('collection'));
      sources.push({ name, content: text ?? (await fs.readFile(uri)) });
    } catch (error) {
      throw new Refusal(`${name}: ${causeOf(error)}`);
    }
  }
  return sources;
}

/** An editor's text, unless the file has the same. Its bytes are better then, as VS Code may misjudge their encoding. */
async function shownText(uri: vscode.Uri, games: Games): Promise<string | undefined> {
  const document = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (!document) return undefined;
  const game = games.of(document);
  await game?.source.queue.drained();
  const isOnlyInEditor = document.isDirty || !fs.isWritableFileSystem(uri.scheme) || document.isUntitled;
  return isOnlyInEditor || game?.source.puzzle ? document.getText() : undefined;
}
