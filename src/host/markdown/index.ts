import * as vscode from 'vscode';
import { mayHavePuzzles } from '../../core/exchange/fenced';
import type { Found } from '../../core/formats/reader';
import { fencesIn, offsetInMarkdown, textOfFence, type Fence } from '../../core/markdown/fences';
import { playableWithId } from '../../core/playables';
import { isOnReadOnlySystem, rangeOf } from '../documents/edits';
import { diagnosticOf } from '../language';
import type { Library } from '../library/library';
import { command } from '../platform/commands';
import { guarded, logFault } from '../platform/faults';
import { openBoard } from '../platform/tabs';
import { baseName } from '../platform/files';
import { FencedPuzzles, type Fenced } from './fenced-puzzles';
import { drawFences, type MarkdownIt } from './preview';

const LANGUAGE = 'markdown';

/** A document is looked at when the typing pauses for so long. */
const TYPING_PAUSE_MS = 300;

/** Puzzles in the fenced code blocks of Markdown: their problems and Play in the editor, and boards in the preview. */
export class MarkdownPuzzles {
  private readonly puzzles = new FencedPuzzles();
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('gridwise-markdown');
  private readonly changed = new Set<vscode.TextDocument>();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners: vscode.Disposable;

  constructor(library: Library) {
    const { languages, workspace } = vscode;
    this.listeners = vscode.Disposable.from(
      this.diagnostics,
      languages.registerCodeLensProvider(LANGUAGE, {
        provideCodeLenses: guarded((document) => this.lensesOf(document)),
      }),
      workspace.onDidOpenTextDocument((document) => this.checkSoon(document)),
      workspace.onDidChangeTextDocument(({ document }) => this.checkSoon(document)),
      workspace.onDidCloseTextDocument((document) => {
        this.changed.delete(document);
        if (this.diagnostics.has(document.uri)) this.diagnostics.delete(document.uri);
      }),
      command('playFence', (context) => {
        const finding = this.puzzles.withId(
          (context as { gridwiseFence?: unknown } | undefined)?.gridwiseFence,
        )?.finding;
        if (finding?.ok) return play(library, finding);
        void vscode.window.showInformationMessage(
          'This preview is out of date. Run "Markdown: Refresh Preview", and try again.',
        );
        return undefined;
      }),
    );
    for (const document of workspace.textDocuments) this.checkSoon(document);
  }

  /** VS Code's Markdown extension calls this, as the export of ours. */
  readonly extendMarkdownIt = (markdownIt: MarkdownIt): MarkdownIt => drawFences(markdownIt, this.puzzles, logFault);

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private fencesOf(document: vscode.TextDocument): (Fenced & { fence: Fence })[] {
    const text = document.getText();
    const fences = mayHavePuzzles(text) ? fencesIn(text) : [];
    const read = this.puzzles.read(fences.map((fence) => ({ info: fence.info, content: textOfFence(fence) })));
    return read.flatMap((fenced, index) => (fenced ? { ...fenced, fence: fences[index] } : []));
  }

  private lensesOf(document: vscode.TextDocument): vscode.CodeLens[] {
    const play = { title: '$(play)\u00a0Play', tooltip: 'Play a copy of this puzzle', command: 'gridwise.playFence' };
    return this.fencesOf(document)
      .filter(({ finding }) => finding.ok)
      .map(
        ({ id, fence }) =>
          new vscode.CodeLens(rangeOf(document, fence.opening), { ...play, arguments: [{ gridwiseFence: id }] }),
      );
  }

  private checkSoon(document: vscode.TextDocument): void {
    if (document.languageId !== LANGUAGE || isOnReadOnlySystem(document)) return;
    this.changed.add(document);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.changed.forEach(guarded((each) => this.check(each)));
      this.changed.clear();
    }, TYPING_PAUSE_MS);
  }

  private check(document: vscode.TextDocument): void {
    const diagnostics = this.fencesOf(document).flatMap(({ fence, finding }) =>
      (finding.ok ? (finding.warnings ?? []) : finding.problems).map((problem) => {
        const [start, end] = [problem.span.start, problem.span.end].map((offset) => offsetInMarkdown(fence, offset));
        // A problem of the text as a whole has no place of its own.
        const span = problem.span.end === 0 ? fence.opening : { start, end };
        return diagnosticOf(document, { ...problem, span, related: undefined });
      }),
    );
    if (diagnostics.length > 0 || this.diagnostics.has(document.uri)) this.diagnostics.set(document.uri, diagnostics);
  }
}

/** The copies are named for where they come from, as imported ones are. */
const STEM = 'from-markdown';

/** Goes on with the unfinished copy of a puzzle, if there is one. A fence that shows a position starts from that. */
async function play(library: Library, { kind: id, puzzle }: Found): Promise<vscode.Uri | undefined> {
  const kind = playableWithId(id);
  if (!kind) return undefined;
  const copies = kind.claims(puzzle).length > 0 ? [] : await library.list();
  const begun = copies.find(
    (copy) =>
      baseName(copy.uri).startsWith(STEM) &&
      copy.kind === kind &&
      copy.puzzle !== undefined &&
      copy.puzzle.title === puzzle.title &&
      kind.identity(copy.puzzle) === kind.identity(puzzle) &&
      !kind.isSolved(copy.puzzle),
  );
  if (!begun) return library.start(kind, STEM, kind.print(puzzle));
  await openBoard(kind, begun.uri);
  return begun.uri;
}
