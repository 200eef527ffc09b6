import * as vscode from 'vscode';
import { KIND_IDS } from '../core/playables';
import type { Problem, Severity } from '../core/puzzle/problem';
import { moveOf, titleOf, type Change, type Step } from '../core/puzzle/step';
import { editsTo, rangeOf } from './documents/edits';
import type { Game } from './documents/game';
import type { Games } from './documents/games';
import { announceUnlessOnScreen, toolCommand } from './editor/commands';
import { command } from './platform/commands';
import { guarded } from './platform/faults';

/** What the text editor offers on a puzzle file. */
export function registerLanguages(games: Games): vscode.Disposable[] {
  const { languages } = vscode;
  const diagnostics = languages.createDiagnosticCollection('gridwise');
  return [
    vscode.Disposable.from(diagnostics),
    games.onDidOpen(({ source }) => {
      const publish = guarded(() => {
        const problems = source.isReadOnly ? [] : source.problems.map((one) => diagnosticOf(source.document, one));
        diagnostics.set(source.uri, problems);
      });
      source.onDidChange(publish);
      publish();
    }),
    games.onDidClose(({ source }) => diagnostics.delete(source.uri)),
    languages.registerCodeActionsProvider(
      KIND_IDS,
      { provideCodeActions: guarded((document, range) => actionsAt(games.of(document), range)) },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
    languages.registerHoverProvider(KIND_IDS, {
      provideHover: guarded((document, position) => hoverAt(games.of(document), position)),
    }),
    languages.registerDocumentFormattingEditProvider(KIND_IDS, {
      provideDocumentFormattingEdits: guarded((document) => {
        const game = games.of(document);
        // "Format On Save" would follow a move on the board with an edit of its own, which Undo then cannot get past.
        if (!game || (game.hasBoard && vscode.window.activeTextEditor?.document !== document)) return [];
        const { kind, file } = game.source;
        return file ? editsTo(document, kind.format(file)) : [];
      }),
    }),
    command('applyChange', async (uri, change, version) => {
      const game = await games.target(uri);
      // A step names its technique, and has a reason to show. The fix for a visible conflict gives nothing away.
      if (!game || !(change as Partial<Step>).technique) return game?.play([moveOf(change as Change)], Number(version));
      const report = await game.coach.applyStep(change as Step, Number(version));
      if (report) announceUnlessOnScreen(game, report);
      return report !== undefined;
    }),
  ];
}

const SEVERITIES: Record<Severity, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export function diagnosticOf(document: vscode.TextDocument, problem: Problem): vscode.Diagnostic {
  const { span, message, severity } = problem;
  const diagnostic = new vscode.Diagnostic(rangeOf(document, span), message, SEVERITIES[severity]);
  diagnostic.source = 'Gridwise';
  diagnostic.code = problem.code;
  diagnostic.relatedInformation = problem.related?.map(
    ({ span, message }) =>
      new vscode.DiagnosticRelatedInformation(new vscode.Location(document.uri, rangeOf(document, span)), message),
  );
  return diagnostic;
}

/**
 * Quick fixes are commands rather than ready-made edits: they wait their turn behind moves from the board, and one
 * that was offered for an older text does nothing.
 */
async function actionsAt(game: Game | undefined, range: vscode.Range): Promise<vscode.CodeAction[]> {
  if (!game?.source.file || game.source.isReadOnly) return [];
  const { document, kind, problems, uri, check } = game.source;
  const { puzzle } = game.source.file;
  const { version } = document;

  const changing = (title: string, change: Change) => quickFix(title, 'applyChange', uri, change, version);
  const here = problems.filter(({ span }) => rangeOf(document, span).intersection(range));
  const solving = (action: vscode.CodeAction, solved: readonly Problem[]) =>
    Object.assign(action, { diagnostics: solved.map((problem) => diagnosticOf(document, problem)) });

  const actions: vscode.CodeAction[] = here.flatMap((problem) =>
    problem.fix ? solving(changing(problem.fix.title, problem.fix.change), [problem]) : [],
  );
  for (const fix of kind.fixes) {
    const solved = here.filter(({ code }) => code === fix.problem);
    if (solved.length === 0 || !fix.appliesTo(puzzle, check.verdict?.status ?? 'unknown')) continue;
    actions.push(solving(quickFix(fix.title, 'applyRemedy', uri, fix.id), solved));
  }
  const step = await game.coach.nextStep();
  const isOffered = step?.clear?.every((cell) => here.some(({ fix }) => fix?.change.clear?.includes(cell)));
  if (step && !isOffered) actions.push(changing(titleOf(step), step));
  if (actions.length > 0) actions[0].isPreferred = true;
  // A mistake has to go before the rest can be trusted.
  if (step?.clear) return actions;

  for (const tool of kind.tools) {
    if (tool.isQuickFix?.(puzzle)) actions.push(quickFix(tool.title, toolCommand(kind.id, tool.id), uri));
  }
  if (step) actions.push(quickFix('Apply steps until stuck', 'applyAllSteps', uri));
  return actions;
}

function quickFix(title: string, name: string, ...args: unknown[]): vscode.CodeAction {
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.command = { title, command: `gridwise.${name}`, arguments: args };
  return action;
}

async function hoverAt(game: Game | undefined, position: vscode.Position): Promise<vscode.Hover | undefined> {
  if (!game?.source.file) return undefined;
  const { document, kind, file } = game.source;
  const description = kind.describe(file, document.offsetAt(position));
  if (!description) return undefined;

  const range = rangeOf(document, description.span);
  const text = new vscode.MarkdownString();
  paragraph(text, description.heading, true);
  for (const detail of description.details) paragraph(text, detail);
  const step = await game.coach.nextStep();
  if (step && [...step.place, ...step.eliminate].some(({ cell }) => cell === description.cell)) {
    paragraph(text.appendMarkdown('---\n\n'), titleOf(step), true);
    paragraph(text, step.text);
  }
  return new vscode.Hover(text, range);
}

/** Appends plain text, whatever it contains. Unlike `appendText`, this leaves spaces where a line can break. */
function paragraph(markdown: vscode.MarkdownString, text: string, bold = false): void {
  const escaped = text.replace(/[\\`*_{}[\]()<>#+\-!~|&:@]/g, '\\$&');
  markdown.appendMarkdown(bold ? `**${escaped}**\n\n` : `${escaped}\n\n`);
}
