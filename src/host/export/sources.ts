import * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import { LIMITS } from '../../core/puzzle/problem';
import type { Games } from '../documents/games';
import { baseName, causeOf, contentOf, openDocumentAt } from '../platform/files';
import { activeUri } from '../platform/tabs';
import { Refusal } from './messages';

/** The files that a command is for. The Explorer passes the one that was clicked, and then all that are selected. */
export function chosenUris(clicked: unknown, selected: unknown): vscode.Uri[] {
  const uris = [selected, clicked, activeUri()].map((some) => [some].flat().filter((uri) => uri instanceof vscode.Uri));
  return uris.find((some) => some.length > 0) ?? [];
}

export async function sourcesOf(uris: readonly vscode.Uri[], games: Games): Promise<Source[]> {
  const sources: Source[] = [];
  let room: number = LIMITS.collection;
  // Files of several folders can have the same name, and a message has to say which one it means.
  const hasSameNames = new Set(uris.map(baseName)).size < uris.length;
  for (const uri of uris) {
    const name = hasSameNames ? vscode.workspace.asRelativePath(uri) : baseName(uri);
    try {
      const content = (await textOnBoard(uri, games)) ?? (await contentOf(uri, room));
      room -= content.length;
      sources.push({ name, content });
    } catch (error) {
      throw new Refusal(`${name}: ${causeOf(error)}`);
    }
  }
  return sources;
}

/** A puzzle that is in play is exported as it is shown, with the moves that were still on their way. */
async function textOnBoard(uri: vscode.Uri, games: Games): Promise<string | undefined> {
  const document = openDocumentAt(uri);
  const source = document && games.of(document)?.source;
  await source?.queue.drained();
  return source?.puzzle && source.document.getText();
}
