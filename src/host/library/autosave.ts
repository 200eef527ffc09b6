import * as vscode from 'vscode';
import type { Games } from '../documents/games';
import { LONGEST_DELAY_MS } from '../documents/puzzle-document';
import { logFault, showFault } from '../platform/faults';
import { deleteFile, folderOf } from '../platform/files';
import { backUp, recover } from '../platform/storage';
import { tabsOf } from '../platform/tabs';
import { waitAtMost } from '../platform/tasks';
import type { Library } from './library';

/** Typing in the text editor is left alone for this long, since saving may format the file. */
const TYPING_PAUSE_MS = 1000;

/** Saves the library's puzzles as they are played, so that closing one never prompts. */
export function saveAsPlayed(library: Library, games: Games): vscode.Disposable {
  return games.onDidOpen(({ source, record }) => {
    const { document } = source;
    if (!library.holds(document.uri)) return;
    void source.queue.add(() => recover(folderOf(document.uri)));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const save = async () => {
      await source.queue.drained();
      await library.save(document);
      if (!source.isSolved) return;
      // The side bar shows a solved puzzle's time.
      await record.written();
      library.refresh(document.uri);
    };
    source.onDidChange(() => {
      clearTimeout(timer);
      const pause = vscode.window.activeTextEditor?.document === document ? TYPING_PAUSE_MS : 0;
      timer = setTimeout(() => void save().catch((error: unknown) => showFault('save the puzzle', error)), pause);
    });
  });
}

/** VS Code empties a file before it writes it, so each of the library's has a backup while it is being saved. */
export function backUpDuringSaves(library: Library): vscode.Disposable[] {
  const backups = new WeakMap<vscode.TextDocument, Promise<vscode.Uri | undefined>[]>();
  return [
    vscode.workspace.onWillSaveTextDocument((event) => {
      const { document } = event;
      if (!library.holds(document.uri)) return;
      const backup = backUp(document.uri, document.getText()).catch(logFault);
      backups.set(document, [...(backups.get(document) ?? []), backup]);
      event.waitUntil(waitAtMost(LONGEST_DELAY_MS, backup));
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      for (const backup of backups.get(document) ?? []) backup.then((uri) => uri && deleteFile(uri)).catch(logFault);
      backups.delete(document);
    }),
  ];
}

/** Makes Save As move a puzzle out of the library, once the new file's tab has taken the puzzle's place. */
export function moveOnSaveAs(library: Library, games: Games): vscode.Disposable[] {
  let move: { from: vscode.TextDocument; to: vscode.Uri; text: string } | undefined;
  return [
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const from = games.savedFrom(saved)?.source.document;
      if (!from || !library.holds(from.uri) || library.holds(saved.uri)) return;
      move = { from, to: saved.uri, text: saved.getText() };
    }),
    vscode.window.tabGroups.onDidChangeTabs(() => {
      if (!move || tabsOf(move.from.uri).length > 0) return;
      const { from, to, text } = move;
      move = undefined;
      if (from.getText() === text && tabsOf(to).length > 0) library.remove(from.uri).catch(logFault);
    }),
  ];
}
