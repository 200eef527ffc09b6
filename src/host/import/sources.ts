// Where an import comes from.
import * as vscode from 'vscode';
import { decode } from '../../core/formats/decoding';
import { asLabel, notify } from '../platform/commands';
import { baseName, causeOf, contentOf } from '../platform/files';

/** A text that someone brings. */
export interface Source {
  readonly text: string;
  /** For messages, and to tell its format by. */
  readonly name: string;
  readonly uri?: vscode.Uri;
}

export const CLIPBOARD = 'The clipboard';

type SourceItem = vscode.QuickPickItem & { read(): Thenable<Source | undefined> };

function usualSources(): SourceItem[] {
  const uri = vscode.window.activeTextEditor?.document.uri;
  return [
    { label: '$(folder-opened) From a File…', read: chooseFile },
    {
      label: '$(clippy) From the Clipboard',
      read: async () => ({ text: await vscode.env.clipboard.readText(), name: CLIPBOARD }),
    },
    ...(uri
      ? [{ label: '$(file) From This File', description: asLabel(baseName(uri)), read: () => readSource(uri) }]
      : []),
  ];
}

/** The source for what is pasted into the list's box. Mere words are none, and filter the list. */
function pastedSource(text: string): SourceItem | undefined {
  if (!/[\d/]/.test(text)) return undefined;
  const read = async () => ({ text: await withLineEnds(text), name: 'The pasted text' });
  return { label: '$(link) From the Pasted Text', alwaysShow: true, read };
}

/** The box has made spaces of any line ends. The clipboard still has them, unless the text came from elsewhere. */
async function withLineEnds(text: string): Promise<string> {
  if (!/\s/.test(text.trim())) return text;
  const copied = await vscode.env.clipboard.readText();
  return copied.replace(/\s/g, '') === text.replace(/\s/g, '') ? copied : text;
}

/** Asks where the puzzle is, and reads it. */
export async function chooseSource(): Promise<Source | undefined> {
  const [pick, items] = [vscode.window.createQuickPick<SourceItem>(), usualSources()];
  const placeholder = 'Paste a link, or choose where the puzzle is. The original stays as it is.';
  Object.assign(pick, { title: 'Import', placeholder, items });
  pick.onDidChangeValue((text) => {
    const pasted = pastedSource(text);
    pick.items = pasted ? [pasted] : items;
  });
  const choice = await new Promise<SourceItem | undefined>((resolve) => {
    pick.onDidAccept(() => {
      // Enter may come before the list shows the row for a paste.
      const chosen = pastedSource(pick.value) ?? pick.selectedItems.at(0);
      if (chosen) resolve(chosen);
    });
    pick.onDidHide(() => resolve(undefined));
    pick.show();
  });
  pick.dispose();
  return choice?.read();
}

async function chooseFile(): Promise<Source | undefined> {
  const uris = await vscode.window.showOpenDialog({ title: 'Import', openLabel: 'Import' });
  return uris && readSource(uris[0]);
}

/** A file's text, with any unsaved changes. Where there is none, the user is told why. */
export async function readSource(uri: vscode.Uri): Promise<Source | undefined> {
  const name = baseName(uri);
  try {
    const content = await contentOf(uri);
    return { text: typeof content === 'string' ? content : decode(content), name, uri };
  } catch (error) {
    void notify('error', `${name} cannot be imported. ${causeOf(error)}`);
    return undefined;
  }
}
