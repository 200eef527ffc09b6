import * as vscode from 'vscode';
import type { Problem, Severity } from '../../core/puzzle/problem';
import type { Games } from '../documents/games';
import { rangeOf } from '../documents/ranges';
import { guarded } from '../platform/faults';

const SEVERITIES: Record<Severity, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export function diagnosticOf(document: vscode.TextDocument, problem: Problem): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    rangeOf(document, problem.span),
    problem.message,
    SEVERITIES[problem.severity],
  );
  diagnostic.source = 'Gridwise';
  diagnostic.code = problem.code;
  diagnostic.relatedInformation = problem.related?.map(
    ({ span, message }) =>
      new vscode.DiagnosticRelatedInformation(new vscode.Location(document.uri, rangeOf(document, span)), message),
  );
  return diagnostic;
}

/** Keeps the Problems view in step with every open puzzle that can be edited. */
export function registerDiagnostics(games: Games): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('gridwise');
  return [
    vscode.Disposable.from(collection),
    games.onDidOpen(({ source }) => {
      const publish = guarded(() => {
        const problems = source.isReadOnly ? [] : source.problems;
        collection.set(
          source.uri,
          problems.map((problem) => diagnosticOf(source.document, problem)),
        );
      });
      source.onDidChange(publish);
      publish();
    }),
    games.onDidClose(({ source }) => collection.delete(source.uri)),
  ];
}
