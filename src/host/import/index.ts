import * as vscode from 'vscode';
import { contentsOf } from '../../core/exchange/find';
import type { Listing } from '../../core/formats/listing';
import type { Finding } from '../../core/formats/reader';
import { playableWithId } from '../../core/playables';
import type { Problem } from '../../core/puzzle/problem';
import { positionFinder } from '../../core/text/lines';
import type { Game } from '../documents/game';
import { showTextAt } from '../editor/switching';
import type { Library } from '../library/library';
import { command, notify } from '../platform/commands';
import { logFault } from '../platform/faults';
import { baseName, withoutExtension } from '../platform/files';
import { Collection, pickEntry } from './collection';
import { chooseSource, CLIPBOARD, readSource, type Source } from './sources';

/** Import… takes a URI, and from the Explorer all that are selected. It gives the last file that it made. */
export function registerImport(library: Library): vscode.Disposable {
  async function importFrom(source: Source | undefined): Promise<vscode.Uri | undefined> {
    const chosen = source && (await choosePuzzle(source));
    return chosen && startImported(library, source, chosen);
  }

  return command('import', async (first, selected) => {
    const uris = (Array.isArray(selected) ? selected : [first]).filter((uri) => uri instanceof vscode.Uri);
    let made = uris.length === 0 ? await importFrom(await chooseSource()) : undefined;
    for (const uri of uris) made = (await importFrom(await readSource(uri))) ?? made;
    return made;
  });
}

/** A puzzle that was taken from a source, and its number there if the source has several. */
interface Chosen {
  readonly finding: Finding;
  readonly number?: number;
}

/** The puzzle of a source. From a collection, the user picks one. */
async function choosePuzzle({ text, name }: Source): Promise<Chosen | undefined> {
  const contents = contentsOf(text, name);
  if (contents.type === 'puzzle') return { finding: contents.found };
  if (contents.type === 'unreadable') return { finding: { ok: false, problems: contents.problems } };
  const collection = new Collection(text, name);
  try {
    const entry = await pickEntry(collection);
    return entry && (await readEntry(collection, entry.number));
  } finally {
    collection.dispose();
  }
}

async function readEntry(collection: Collection, number: number): Promise<Chosen | undefined> {
  const progress = { location: vscode.ProgressLocation.Window, title: `Reading puzzle ${number}` };
  const finding = await vscode.window.withProgress(progress, () => collection.find(number));
  return finding && { finding, number };
}

/** Starts a copy of the puzzle in the library, and gives its file. Or else it says where the source is at fault. */
async function startImported(
  library: Library,
  source: Source,
  { finding, number }: Chosen,
): Promise<vscode.Uri | undefined> {
  if (!finding.ok) {
    showProblems(source, finding.problems).catch(logFault);
    return undefined;
  }
  const kind = playableWithId(finding.kind);
  if (!kind) return undefined;
  const stem = source.uri ? withoutExtension(source.name) : 'imported';
  const uri = await library.start(kind, number ? `${stem}-${number}` : stem, kind.print(finding.puzzle));
  if (finding.warnings?.length) showProblems(source, finding.warnings).catch(logFault);
  return uri;
}

/** The first problem with its place, and how many follow. */
function located({ text, name }: Source, problems: readonly Problem[]): string {
  const [{ span, message, code }] = problems;
  const place = code === 'no-puzzle' ? name : `${name}, line ${positionFinder(text)(span.start).line}`;
  return `${place}: ${message}${problems.length > 1 ? ` (${problems.length - 1} more after this.)` : ''}`;
}

async function showProblems(source: Source, problems: readonly Problem[]): Promise<void> {
  const { text, uri } = source;
  const [{ severity, span }] = problems;
  if (!(await notify(severity, located(source, problems), ...(text.trim() ? ['Open as Text'] : [])))) return;
  const { line, column } = positionFinder(text)(span.start);
  const { workspace } = vscode;
  await showTextAt(
    await (uri ? workspace.openTextDocument(uri) : workspace.openTextDocument({ content: text })),
    line,
    column,
  );
}

/** Puts a pasted puzzle on an empty board. One of another kind than the board's gets a file of its own. */
export async function paste(game: Game, library: Library, text: string): Promise<void> {
  const { source, coach } = game;
  await source.queue.drained();
  const { kind, puzzle, document, isReadOnly } = source;
  const { version } = document;
  if (!puzzle || isReadOnly) return;
  if (!kind.isBlank?.(puzzle)) {
    const advice = 'A puzzle can be pasted only onto an empty board. Import… opens the clipboard as a new one.';
    coach.tell({ tone: 'info', heading: 'Nothing was pasted', text: advice });
    return;
  }

  const clipboard = { text, name: CLIPBOARD };
  const chosen = await choosePuzzle(clipboard);
  if (!chosen) return;
  const { finding } = chosen;
  if (!finding.ok) {
    coach.tell({ tone: 'error', heading: 'Nothing was pasted', text: located(clipboard, finding.problems) });
  } else if (finding.kind !== kind.id || source.foreignFormat) await startImported(library, clipboard, chosen);
  else {
    const comments = /^(?:#.*\r?\n)*/.exec(document.getText())?.[0] ?? '';
    const printed = kind.print({ ...finding.puzzle, title: finding.puzzle.title ?? puzzle.title });
    // Before the text changes, so that a pasted goal is never drawn.
    await game.setEditing(false);
    const isPasted = await source.queue.add(() => source.replace(comments + printed, version));
    if (isPasted && finding.warnings?.length) {
      coach.tell({ tone: 'warning', heading: 'Pasted', text: located(clipboard, finding.warnings) });
    }
  }
}

/** One editor's search through a document that holds a collection. */
export class CollectionSearch {
  private current?: { readonly version: number; readonly collection: Collection };
  private query = '';

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly library: Library,
    private readonly onDidChange: () => void,
  ) {}

  get listing(): Listing {
    return this.collection.search(this.query);
  }

  setQuery(query: string): void {
    this.query = query;
    this.onDidChange();
  }

  /** Opens a copy of the puzzle with this number. */
  async open(number: number): Promise<void> {
    const { collection, document, library } = this;
    const source = { text: collection.text, name: collection.name, uri: document.uri };
    const chosen = await readEntry(collection, number);
    if (chosen) await startImported(library, source, chosen);
  }

  dispose(): void {
    this.current?.collection.dispose();
    this.current = undefined;
  }

  private get collection(): Collection {
    const { version, uri } = this.document;
    if (this.current?.version !== version) {
      this.dispose();
      this.current = { version, collection: new Collection(this.document.getText(), baseName(uri)) };
      this.current.collection.onDidGrow(this.onDidChange);
    }
    return this.current.collection;
  }
}
