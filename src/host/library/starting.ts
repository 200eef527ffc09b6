import * as vscode from 'vscode';
import { counted } from '../../core/text/wording';

/** The file of a new puzzle, unless it was called off. */
export type Started = Promise<vscode.Uri | undefined>;

type Action = vscode.QuickPickItem & { readonly start?: () => Started };

export const action = (label: string, description: string, icon: string, start: () => Started): Action => ({
  label,
  description,
  iconPath: new vscode.ThemeIcon(icon),
  start,
});

export async function pickAction(title: string, actions: readonly Action[]): Started {
  return (await vscode.window.showQuickPick(actions, { title }))?.start?.();
}

/** `limit` is the time that the search had, in milliseconds. */
export function warnOfNoPuzzle(
  result: { readonly status: 'impossible'; readonly reason: string } | { readonly status: 'out-of-time' },
  limit: number,
): void {
  const outOfTime = `No such puzzle turned up in ${counted(limit / 1000, 'second')}. Try again, or raise the setting "Gridwise: Time Limit".`;
  void vscode.window.showWarningMessage(result.status === 'impossible' ? result.reason : outOfTime);
}
