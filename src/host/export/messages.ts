import * as vscode from 'vscode';
import { notify } from '../platform/messages';

/** Ends an export with a message for the user. It is no fault of Gridwise's, so nothing is logged. */
export class Refusal extends Error {}

/** Tells of a result and its first remark. The others, and each of `actions`, are a button away. */
export async function announce(
  result: string,
  remarks: readonly string[],
  actions: Record<string, () => Thenable<unknown>> = {},
): Promise<void> {
  const all = {
    ...actions,
    ...(remarks.length > 1 && {
      [`Show All ${remarks.length} Warnings`]: () =>
        vscode.window.showWarningMessage(result, { modal: true, detail: remarks.join('\n\n') }),
    }),
  };
  const text = [result, ...remarks.slice(0, 1)].join(' ');
  const choice = await notify(remarks.length > 0 ? 'warning' : 'info', text, ...Object.keys(all));
  if (choice) await all[choice]();
}

/** The ways to get at a written file that work where this window runs. */
export function waysToOpen(uri: vscode.Uri): Record<string, () => Thenable<unknown>> {
  const run = (command: string) => () => vscode.commands.executeCommand(command, uri);
  const isLocal = uri.scheme === 'file' && !vscode.env.remoteName && vscode.env.uiKind === vscode.UIKind.Desktop;
  const isInWorkspace = vscode.workspace.getWorkspaceFolder(uri) !== undefined;
  // VS Code cannot show a PDF.
  const isPdf = uri.path.toLowerCase().endsWith('.pdf');
  // The command takes no argument, and downloads what the Explorer has selected.
  const download = () => run('revealInExplorer')().then(run('explorer.download'));
  return {
    ...(!isPdf && { Open: run('vscode.open') }),
    ...(isPdf && isLocal && { Open: () => vscode.env.openExternal(uri) }),
    ...(isPdf && !isLocal && isInWorkspace && { Download: download }),
    ...(isInWorkspace && { 'Reveal in Explorer': run('revealInExplorer') }),
    ...(!isInWorkspace &&
      (isLocal ? { 'Show in Folder': run('revealFileInOS') } : { 'Copy Path': run('copyFilePath') })),
  };
}
