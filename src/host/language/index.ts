import * as vscode from 'vscode';
import { KINDS } from '../../core/kinds';
import type { Games } from '../documents/games';
import { editsTo } from '../documents/ranges';
import { registerCodeActions } from './code-actions';
import { registerDiagnostics } from './diagnostics';
import { registerHover } from './hover';

/** What the text editor offers on a puzzle file. */
export function registerLanguages(games: Games): vscode.Disposable[] {
  const selector = KINDS.map(({ id }) => id);
  return [
    ...registerDiagnostics(games),
    ...registerCodeActions(games, selector),
    registerHover(games, selector),
    vscode.languages.registerDocumentFormattingEditProvider(selector, {
      provideDocumentFormattingEdits(document) {
        const source = games.of(document)?.source;
        return source?.reading.ok ? editsTo(document, source.kind.format(source.reading.file)) : [];
      },
    }),
  ];
}
