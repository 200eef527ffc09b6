import * as vscode from 'vscode';
import { playableOfPath, playableWithId } from '../../core/playables';
import type { Playable } from '../../core/puzzle/kind';
import { guarded, logFault } from '../platform/faults';
import { onDidChangeSettings } from '../platform/settings';
import { activeUri, onDidFocusWindow, tabsOf, uriOfTab } from '../platform/tabs';
import { waitAtMost } from '../platform/tasks';
import type { Services } from '../services';
import { Game } from './game';
import { storedPlay } from './play-record';
import { LONGEST_DELAY_MS } from './puzzle-document';

/** Keeps a `Game` for each open document that is a puzzle. */
export class Games {
  private readonly games = new Map<vscode.TextDocument, Game>();
  private readonly opened = new vscode.EventEmitter<Game>();
  private readonly closed = new vscode.EventEmitter<Game>();
  private readonly focused = new vscode.EventEmitter<void>();
  readonly onDidOpen = this.opened.event;
  readonly onDidClose = this.closed.event;
  readonly onDidFocusBoard = this.focused.event;
  private readonly listeners: vscode.Disposable;
  /** The board whose page had the focus last. */
  private focusedBoard?: vscode.WebviewPanel;

  constructor(private readonly services: Services) {
    const { workspace, window } = vscode;
    const checkReadOnly = () => this.games.forEach((game) => game.source.checkReadOnly());
    this.listeners = vscode.Disposable.from(
      workspace.onDidOpenTextDocument(guarded((document) => this.of(document))),
      workspace.onDidChangeTextDocument(
        guarded(({ document, contentChanges, reason }) => {
          if (contentChanges.length > 0) this.games.get(document)?.onTextChanged(reason);
        }),
      ),
      workspace.onDidSaveTextDocument(
        guarded((saved) => {
          this.games.get(saved)?.onSaved();
          const original = this.savedFrom(saved);
          return original && this.of(saved)?.inherit(original.record.play);
        }),
      ),
      workspace.onWillRenameFiles((event) => {
        const copies = Promise.all(event.files.map(({ oldUri, newUri }) => this.copyPlays(oldUri, newUri)));
        event.waitUntil(waitAtMost(LONGEST_DELAY_MS, copies.catch(logFault)));
      }),
      workspace.onWillSaveTextDocument((event) => {
        const game = this.games.get(event.document);
        if (game) event.waitUntil(game.source.beforeSave());
      }),
      workspace.onDidCloseTextDocument(
        guarded((document) => {
          // A change of language also "closes" a document, while its board lives on.
          if (document.isClosed || !this.games.get(document)?.hasBoard) this.close(document);
        }),
      ),
      // A document can outlive its last tab by minutes, and the answer to a request would then open it again.
      window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const uri of closed.map(uriOfTab)) if (uri && tabsOf(uri).length === 0) this.at(uri)?.coach.cancel();
      }),
      onDidFocusWindow(checkReadOnly),
      onDidChangeSettings(checkReadOnly, 'files'),
      onDidChangeSettings(() => this.games.forEach((game) => game.source.refresh())),
      this.opened,
      this.closed,
      this.focused,
    );
  }

  /** Opens the documents that were open before the extension was active. */
  start(): void {
    for (const document of vscode.workspace.textDocuments) this.of(document);
  }

  get all(): Game[] {
    return [...this.games.values()];
  }

  setFocusedBoard(board: vscode.WebviewPanel): void {
    this.focusedBoard = board;
    this.focused.fire();
  }

  /** VS Code does not say which board of a diff is active. Here it is the one that was used last, or else one that takes moves. */
  get sideOfDiff(): { game: Game; board: vscode.WebviewPanel } | undefined {
    const sides = this.all.flatMap((game) => game.boardsInActiveDiff.map((board) => ({ game, board })));
    const used = sides.find(({ board }) => board === this.focusedBoard);
    return used ?? sides.find(({ game }) => !game.source.isReadOnly) ?? sides.at(-1);
  }

  /** The file that a command without an argument is for. It need not be a puzzle. */
  get activeUri(): vscode.Uri | undefined {
    return this.sideOfDiff?.game.source.uri ?? activeUri();
  }

  at(uri: vscode.Uri): Game | undefined {
    return this.all.find(({ source }) => source.uri.toString() === uri.toString());
  }

  of(document: vscode.TextDocument): Game | undefined {
    const kind = playableWithId(document.languageId);
    return kind ? this.as(kind, document) : this.games.get(document);
  }

  /** The game of a document that is to be read as a puzzle, whatever its language. `kind` is the one to expect. */
  as(kind: Playable | undefined, document: vscode.TextDocument): Game {
    let game = this.games.get(document);
    if (!game) {
      game = new Game(document, kind, this.services);
      this.games.set(document, game);
      this.opened.fire(game);
    }
    return game;
  }

  /** The game that a command is for: that of its argument if this is a URI, or else the active one. */
  async target(argument: unknown): Promise<Game | undefined> {
    const uri = argument instanceof vscode.Uri ? argument : this.activeUri;
    if (!uri) {
      // A page such as a lesson may stand beside the board.
      const playable = this.all.filter((game) => game.isOnScreen && !game.source.isReadOnly);
      return playable.length === 1 ? playable[0] : undefined;
    }
    const document = await vscode.workspace.openTextDocument(uri);
    const kind = playableOfPath(uri.path);
    return this.of(document) ?? (kind || uri === argument ? this.as(kind, document) : undefined);
  }

  /** VS Code has no event for Save As. It shows as the save of another file with the very text of the active puzzle. */
  savedFrom(saved: vscode.TextDocument): Game | undefined {
    const active = activeUri();
    const game = active && this.at(active);
    return game?.source.document !== saved && game?.source.document.getText() === saved.getText() ? game : undefined;
  }

  dispose(): void {
    for (const document of this.games.keys()) this.close(document);
    this.listeners.dispose();
  }

  /** The time, the help and the edit mode follow a renamed file. They are copied first, to be there when it opens. */
  private async copyPlays(oldUri: vscode.Uri, newUri: vscode.Uri): Promise<void> {
    const { storage } = this.services;
    const inFolder = this.all.filter(({ source }) => source.uri.toString().startsWith(`${oldUri.toString()}/`));
    for (const { source, record } of inFolder) {
      const file = vscode.Uri.joinPath(newUri, source.uri.path.slice(oldUri.path.length));
      await storedPlay(storage, file).tryWrite(record.play);
    }
    const play = this.at(oldUri)?.record.play ?? (await storedPlay(storage, oldUri).read());
    if (!play) return;
    await storedPlay(storage, newUri).tryWrite(play);
    // A file that is given back its old name may still have its document.
    await this.at(newUri)?.inherit(play);
  }

  private close(document: vscode.TextDocument): void {
    const game = this.games.get(document);
    if (!game) return;
    this.games.delete(document);
    this.closed.fire(game);
    game.dispose();
  }
}
