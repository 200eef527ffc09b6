import * as vscode from 'vscode';
import type { Attempt } from '../../core/puzzle/attempt';
import type { Playable } from '../../core/puzzle/kind';
import { storedPlay } from '../documents/play-record';
import { failedTo, logFault } from '../platform/faults';
import { baseName, unlessMissing } from '../platform/files';
import { createStored, storedFilesIn } from '../platform/storage';
import { onDidFocusWindow, openBoard } from '../platform/tabs';
import { Queue } from '../platform/tasks';
import { puzzlesAt, type Listed } from './puzzle-files';

export interface LibraryPuzzle extends Listed {
  /** When its file last changed, in milliseconds since 1970. */
  readonly changed: number;
  /** There for a solved puzzle whose play is stored. */
  readonly attempt?: Attempt;
}

/** The new puzzles and opened samples: real files in the extension's storage. */
export class Library {
  private readonly folder: vscode.Uri;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly writing = new Queue();
  /** By file name. Each move changes the list, and years of daily puzzles are too many to read again. */
  private readonly known = new Map<string, Promise<LibraryPuzzle | undefined>>();
  /** Another window may have started or played puzzles meanwhile. */
  private readonly listener = onDidFocusWindow(() => {
    for (const [name, puzzle] of this.known) {
      this.known.set(
        name,
        puzzle.then((before) => this.read(vscode.Uri.joinPath(this.folder, name), before)),
      );
    }
    this.changed.fire();
  });

  constructor(private readonly storage: vscode.Uri) {
    this.folder = vscode.Uri.joinPath(storage, 'puzzles');
  }

  /** Compares paths alone, since the storage can go by two schemes. */
  holds(uri: vscode.Uri): boolean {
    return vscode.Uri.joinPath(uri, '..').fsPath === this.folder.fsPath;
  }

  /** The one played last comes first. */
  async list(): Promise<LibraryPuzzle[]> {
    const puzzles = (await storedFilesIn(this.folder)).map((uri) => {
      const puzzle = this.known.get(baseName(uri)) ?? this.read(uri);
      this.known.set(baseName(uri), puzzle);
      return puzzle;
    });
    return (await Promise.all(puzzles)).filter((puzzle) => puzzle !== undefined).sort((a, b) => b.changed - a.changed);
  }

  /** Has the lists shown again. Give it the puzzle whose file or stored play has changed. */
  refresh(uri?: vscode.Uri): void {
    if (uri) this.known.delete(baseName(uri));
    this.changed.fire();
  }

  /** Stores a puzzle under a name that is still free, and opens its board. Its text may depend on the name's number. */
  async start(kind: Playable, stem: string, text: string | ((number: number) => string)): Promise<vscode.Uri> {
    const create = async () => {
      const taken = new Set((await storedFilesIn(this.folder)).map(baseName));
      for (let number = 1; ; number++) {
        const name = `${stem}${number > 1 ? `-${number}` : ''}${kind.extensions[0]}`;
        const file = vscode.Uri.joinPath(this.folder, name);
        // Another window may have taken the name since, or the file system may not tell its case from another's.
        if (!taken.has(name) && (await createStored(file, typeof text === 'string' ? text : text(number)))) return file;
      }
    };
    const uri = await this.writing.add(create).catch(failedTo('save the new puzzle in its storage folder'));
    this.refresh(uri);
    await openBoard(kind, uri);
    return uri;
  }

  /** The files whose names have this text. */
  async filesNamed(part: string): Promise<vscode.Uri[]> {
    return (await storedFilesIn(this.folder)).filter((file) => baseName(file).includes(part));
  }

  /** Saves a document if it is one of the library's and has changes. */
  save(document: vscode.TextDocument): Promise<void> {
    return this.writing.add(async () => {
      if (!this.holds(document.uri) || document.isClosed || !document.isDirty) return;
      await saveWithLateChanges(document);
      this.refresh(document.uri);
    });
  }

  async remove(uri: vscode.Uri): Promise<void> {
    await this.writing.add(() => vscode.workspace.fs.delete(uri));
    await storedPlay(this.storage, uri).delete();
    this.refresh(uri);
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }

  /** Gives nothing for a file that has gone, or is no puzzle's. */
  private async read(uri: vscode.Uri, before?: LibraryPuzzle): Promise<LibraryPuzzle | undefined> {
    const changed = (await unlessMissing(vscode.workspace.fs.stat(uri)).catch(logFault))?.mtime ?? 0;
    if (changed === before?.changed) return before;
    const listed = (await puzzlesAt([uri])).at(0);
    const isSolved = listed?.puzzle && listed.kind.isSolved(listed.puzzle);
    return listed && { ...listed, changed, attempt: isSolved ? await storedPlay(this.storage, uri).read() : undefined };
  }
}

/**
 * A change during a save leaves `isDirty` false for an extension, and an undo then does so for VS Code too, while the
 * file lacks that change. Only `workspace.save` writes a document that seems to be clean.
 */
async function saveWithLateChanges(document: vscode.TextDocument): Promise<void> {
  let { version } = document;
  await document.save();
  while (!document.isClosed && document.version !== version) {
    version = document.version;
    await vscode.workspace.save(document.uri);
  }
}
