import * as vscode from 'vscode';
import { PLAYABLES } from '../../core/playables';
import type { Games } from '../documents/games';
import { editsTo } from '../documents/ranges';
import { guarded } from '../platform/faults';
import { registerCodeActions } from './code-actions';
import { registerDiagnostics } from './diagnostics';
import { registerHover } from './hover';

/** What the text editor offers on a puzzle file. */
export function registerLanguages(games: Games): vscode.Disposable[] {
  const selector = PLAYABLES.map(({ id }) => id);
  return [
    ...registerDiagnostics(games),
    ...registerCodeActions(games, selector),
    registerHover(games, selector),
    vscode.languages.registerDocumentFormattingEditProvider(selector, {
      provideDocumentFormattingEdits: guarded((document) => {
        const game = games.of(document);
        // "Format On Save" would follow a move on the board with an edit of its own, which Undo then cannot get past.
        if (!game || (game.hasBoard && vscode.window.activeTextEditor?.document !== document)) return [];
        const { kind, file } = game.source;
        return file ? editsTo(document, kind.format(file)) : [];
      }),
    }),
  ];
}
