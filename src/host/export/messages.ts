import * as vscode from 'vscode';
import { linesOf, summaryOf, type Warnings } from '../../core/exchange/notes';
import type { Report } from '../../core/puzzle/report';
import { numeral } from '../../core/text/wording';
import { notify } from '../platform/commands';
import { logFault } from '../platform/faults';
import { waysToOpen, type Way } from './ways-to-open';

const NO_WARNINGS: Warnings = { omissions: [], remarks: [] };

/** Ends an export with a message for the user. It is no fault of Gridwise's, so nothing is logged. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly warnings = NO_WARNINGS,
  ) {
    super(message);
  }
}

type Buttons = Record<string, () => Thenable<unknown>>;

/** Tells of a result, and in short of its warnings. All of those, and each of `buttons`, are a click away. */
export async function announce(
  tone: Report['tone'],
  result: string,
  warnings: Warnings,
  buttons: Buttons = {},
): Promise<void> {
  const lines = linesOf(warnings);
  const all = {
    ...buttons,
    ...(lines.length > 1 && { [`Show All ${numeral(lines.length)} Warnings`]: () => showLines(lines) }),
  };
  const text = [result, summaryOf(warnings)].filter(Boolean).join(' ');
  // Without a button, VS Code cuts a message off after its first line.
  const labels = Object.keys(all);
  const choice = await notify(tone, text, ...(labels.length > 0 ? labels : ['Close']));
  if (choice && choice in all) await all[choice]();
}

/** In an editor, since a collection can have thousands. */
async function showLines(lines: readonly string[]): Promise<void> {
  const uri = vscode.Uri.from({ scheme: 'gridwise-export', path: 'Export warnings.txt', query: crypto.randomUUID() });
  const provider = vscode.workspace.registerTextDocumentContentProvider(uri.scheme, {
    provideTextDocumentContent: () => lines.join('\n'),
  });
  try {
    await vscode.window.showTextDocument(uri);
  } finally {
    provider.dispose();
  }
}

/** The same for a result that is a file, or starts with one. */
export function announceWritten(result: string, warnings: Warnings, file: vscode.Uri): void {
  announce(summaryOf(warnings) ? 'warning' : 'info', result, warnings, buttonsFor(file)).catch(logFault);
}

/** The buttons that lead to a written file. */
function buttonsFor(uri: vscode.Uri): Buttons {
  const run = (command: string) => () => vscode.commands.executeCommand(command, uri);
  const buttons: Record<Way, [label: string, act: () => Thenable<unknown>]> = {
    editor: ['Open', run('vscode.open')],
    system: ['Open', () => vscode.env.openExternal(uri)],
    // The command takes no argument, and downloads what the Explorer has selected.
    download: ['Download', () => run('revealInExplorer')().then(run('explorer.download'))],
    explorer: ['Reveal in Explorer', run('revealInExplorer')],
    folder: ['Show in Folder', run('revealFileInOS')],
    path: ['Copy Path', run('copyFilePath')],
  };
  const ways = waysToOpen({
    fsPath: uri.fsPath,
    isLocal: uri.scheme === 'file' && !vscode.env.remoteName && vscode.env.uiKind === vscode.UIKind.Desktop,
    isInWorkspace: vscode.workspace.getWorkspaceFolder(uri) !== undefined,
  });
  return Object.fromEntries(ways.map((way) => buttons[way]));
}
