import * as vscode from 'vscode';
import type { Report } from '../../core/puzzle/report';

const ZERO_WIDTH_SPACE = '\u200b';

/** Shows a notification whose text stays text: VS Code would make a link, even to a command, of `[a](b)` in a title. */
export function notify(tone: Report['tone'], text: string, ...buttons: string[]): Thenable<string | undefined> {
  const { showErrorMessage, showWarningMessage, showInformationMessage } = vscode.window;
  const show = tone === 'error' ? showErrorMessage : tone === 'warning' ? showWarningMessage : showInformationMessage;
  return show(text.replaceAll('](', `]${ZERO_WIDTH_SPACE}(`), ...buttons);
}

/** A title or name for a quick pick, which would draw `$(name)` as an icon. */
export const asLabel = (text: string): string => text.replaceAll('$(', `$${ZERO_WIDTH_SPACE}(`);
