import * as vscode from 'vscode';
import { editsBetween } from '../../core/text/edits';
import type { Span } from '../../core/text/lines';

export const rangeOf = (document: vscode.TextDocument, { start, end }: Span): vscode.Range =>
  new vscode.Range(document.positionAt(start), document.positionAt(end));

/** The small edits that give the document this text. */
export function editsTo(document: vscode.TextDocument, text: string): vscode.TextEdit[] {
  // A text of one line does not show which line ends its document uses.
  const withLineEnds = text.replace(/\r?\n/g, document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n');
  return editsBetween(document.getText(), withLineEnds).map(
    (edit) => new vscode.TextEdit(rangeOf(document, edit), edit.text),
  );
}

/** Makes those edits, as one undo step. It gives false when they crossed another edit on their way. */
export async function changeText(document: vscode.TextDocument, text: string): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, editsTo(document, text));
  return edit.size === 0 || vscode.workspace.applyEdit(edit);
}
