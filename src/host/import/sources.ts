import * as vscode from 'vscode';
import { decode } from '../../core/formats/decoding';
import { LIMITS, pastLimit } from '../../core/formats/limits';
import { baseName, isMissing } from '../platform/files';
import { asLabel, notify } from '../platform/messages';

/** A text that someone brings. */
export interface Source {
  readonly text: string;
  /** For messages, and to tell its format by. */
  readonly name: string;
  readonly uri?: vscode.Uri;
}

export const CLIPBOARD = 'The clipboard';

/** Asks where the puzzle is, and reads it. */
export async function chooseSource(): Promise<Source | undefined> {
  const active = vscode.window.activeTextEditor?.document;
  const choices = [
    { label: '$(folder-opened) From a File…', read: chooseFile },
    {
      label: '$(clippy) From the Clipboard',
      read: async () => ({ text: await vscode.env.clipboard.readText(), name: CLIPBOARD }),
    },
    ...(active
      ? [
          {
            label: '$(file) From This File',
            description: asLabel(baseName(active.uri)),
            read: () => readSource(active.uri),
          },
        ]
      : []),
  ];
  const choice = await vscode.window.showQuickPick(choices, {
    title: 'Import',
    placeHolder: 'A Sudoku, a nonogram or a collection. The original stays as it is.',
  });
  return choice?.read();
}

async function chooseFile(): Promise<Source | undefined> {
  const uris = await vscode.window.showOpenDialog({ title: 'Import', openLabel: 'Import' });
  return uris && readSource(uris[0]);
}

/** A file's text, with any unsaved changes. Where there is none, the user is told why. */
export async function readSource(uri: vscode.Uri): Promise<Source | undefined> {
  const name = baseName(uri);
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (open && (open.isDirty || open.isUntitled)) return { text: open.getText(), name, uri };
  try {
    const { size, type } = await vscode.workspace.fs.stat(uri);
    if (type & vscode.FileType.Directory) throw new Error('This is a folder.');
    if (size > LIMITS.collection) throw new Error(pastLimit('collection'));
    return { text: decode(await vscode.workspace.fs.readFile(uri)), name, uri };
  } catch (error) {
    const cause = isMissing(error) ? 'There is no such file.' : error instanceof Error ? error.message : String(error);
    void notify('error', `${name} cannot be imported. ${cause}`);
    return undefined;
  }
}
