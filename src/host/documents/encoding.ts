import * as vscode from 'vscode';

/**
 * VS Code reads a file in Windows-1252 as UTF-8, and saving it would then destroy the letters that it could not make
 * out. This reopens such a document in its own encoding.
 */
export async function keepEncoding(document: vscode.TextDocument): Promise<void> {
  if (document.isDirty || document.encoding !== 'utf8' || !document.getText().includes('\ufffd')) return;
  const bytes = await vscode.workspace.fs.readFile(document.uri);
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    await vscode.workspace.openTextDocument(document.uri, { encoding: 'windows1252' });
  }
}
