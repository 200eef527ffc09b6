import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { eventually } from '../ui/driver/eventually';
import { witness } from './witness';

export { eventually };

export const run = (name, ...args) => vscode.commands.executeCommand(`gridwise.${name}`, ...args);

/** Writes a new file into the scratch folder. */
export async function fileOf(text, extension = 'sudoku') {
  await vscode.extensions.getExtension('gridwise.gridwise').activate();
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `puzzle-${randomUUID()}.${extension}`);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  return uri;
}

/** The same, and opens its document without an editor. */
export const documentOf = async (text, extension) => vscode.workspace.openTextDocument(await fileOf(text, extension));

/** Says that a page is ready, sooner than it could itself, and waits until it has been sent a message of this type. */
export async function pageOf(name, type = 'state') {
  const page = await eventually(() => {
    assert.ok(witness.pages.get(name)?.send, `${name} is not open.`);
    return witness.pages.get(name);
  });
  await page.send({ type: 'ready' });
  await eventually(() => assert.ok(page.last[type], `${name} was sent no ${type}.`));
  return page;
}

/** Shows a file as a board. `state` is the last that the board was sent, and `send` speaks for it. */
export async function boardOf(uri) {
  await vscode.commands.executeCommand(
    'vscode.openWith',
    uri,
    uri.path.endsWith('.nono') ? 'gridwise.nonogram' : 'gridwise.sudoku',
  );
  const page = await pageOf(uri.toString());
  return {
    document: vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString()),
    send: page.send,
    get state() {
      return page.last.state.state;
    },
  };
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

/** Runs `work` with a setting changed: one of Gridwise's, or of VS Code's own under `files`. */
export async function withSetting(name, value, work) {
  const settings = vscode.workspace.getConfiguration(name.startsWith('files.') ? undefined : 'gridwise');
  await settings.update(name, value, vscode.ConfigurationTarget.Global);
  try {
    return await work();
  } finally {
    await settings.update(name, undefined, vscode.ConfigurationTarget.Global);
  }
}

export async function closeEditors() {
  // VS Code would give a changed document that has no tab one of its own a moment later, in the middle of the next test.
  const unsaved = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
  for (const document of unsaved) await vscode.window.showTextDocument(document, { preview: false });
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}
