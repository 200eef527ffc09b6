import * as vscode from 'vscode';

export { eventually } from '../ui/driver/eventually';

let files = 0;

export const run = (name, ...args) => vscode.commands.executeCommand(`gridwise.${name}`, ...args);

/** Writes a new file into the scratch folder and opens its document, without an editor. */
export async function documentOf(text, extension = 'sudoku') {
  await vscode.extensions.getExtension('gridwise.gridwise').activate();
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `puzzle-${++files}.${extension}`);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  return vscode.workspace.openTextDocument(uri);
}

export function replaceText(document, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  return vscode.workspace.applyEdit(edit);
}

export const messagesOf = (document) => vscode.languages.getDiagnostics(document.uri).map(({ message }) => message);

export async function quickFixesAt(document, line, character) {
  const range = new vscode.Range(line, character, line, character);
  return vscode.commands.executeCommand('vscode.executeCodeActionProvider', document.uri, range, 'quickfix');
}

export const applyFix = ({ command }) => vscode.commands.executeCommand(command.command, ...command.arguments);

/** Runs `work` with a setting changed. */
export async function withSetting(name, value, work) {
  const settings = vscode.workspace.getConfiguration('gridwise');
  await settings.update(name, value, vscode.ConfigurationTarget.Global);
  try {
    await work();
  } finally {
    await settings.update(name, undefined, vscode.ConfigurationTarget.Global);
  }
}

export async function closeEditors() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}
