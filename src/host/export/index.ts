import * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import { makesSeveralFiles } from '../../core/exchange/file-names';
import { summaryOf } from '../../core/exchange/notes';
import { counted } from '../../core/text/wording';
import type { Games } from '../documents/games';
import type { Library } from '../library/library';
import { command } from '../platform/commands';
import { logFault } from '../platform/faults';
import type { Solvers } from '../solvers/solvers';
import { copyAs } from './copy';
import { Exporter } from './exporter';
import { announce, buttonsFor, Refusal } from './messages';
import { askForFormat, askForSheets, keepLastExport, readLastExport } from './prompts';
import { askForFile, askForFolder, folderOf, rangeOf, save } from './saving';
import { chosenUris, sourcesOf } from './sources';

/** Export… and Copy As…. */
export function registerExport(
  games: Games,
  library: Library,
  solvers: Solvers,
  { extension, extensionUri, globalStorageUri }: vscode.ExtensionContext,
): vscode.Disposable[] {
  const exporter = new Exporter(solvers, extensionUri);
  const runsInBrowser = vscode.env.uiKind === vscode.UIKind.Web && extension.extensionKind === vscode.ExtensionKind.UI;

  /** Beside the source, unless that is somewhere the user does not keep files. */
  function usualFolder(source: vscode.Uri, last?: string): vscode.Uri | undefined {
    if (vscode.workspace.fs.isWritableFileSystem(source.scheme) && !library.holds(source)) return folderOf(source);
    return vscode.workspace.workspaceFolders?.at(0)?.uri ?? (last ? vscode.Uri.parse(last) : undefined);
  }

  async function exportFiles(uris: readonly vscode.Uri[], sources: readonly Source[]): Promise<void> {
    const last = await readLastExport(globalStorageUri);
    const found = await exporter.survey(sources);
    const format = found && (await askForFormat('Export', found.previews, found.total, last.format));
    if (!format) return;
    const sheets = format.kind ? last.sheets : await askForSheets(format.count, last.sheets);
    if (!sheets) return;
    const askWhere = runsInBrowser && makesSeveralFiles(format, sheets) ? askForFolder : askForFile;
    const destination = await askWhere(uris, format, usualFolder(uris[0], last.folder));
    if (!destination) return;
    const { perPage } = format.count > 1 ? sheets : last.sheets;
    const folder = folderOf(destination.uri).toString();
    await keepLastExport(globalStorageUri, { format: format.id, folder, sheets: { ...sheets, perPage } });

    const exported = await exporter.produce({ sources, format: format.id, sheets });
    const written = exported ? await save(destination, exported.files, uris) : [];
    if (!exported || written.length === 0) return;
    const where = (written.length > 1 ? `${written.length} files, ` : '') + rangeOf(written);
    const result = `Exported ${counted(exported.count, 'puzzle')} to ${where}.`;
    announce(summaryOf(exported) ? 'warning' : 'info', result, exported, buttonsFor(written[0])).catch(logFault);
  }

  const onSources = (name: string, act: typeof exportFiles) =>
    command(name, async (clicked, selected) => {
      try {
        const uris = chosenUris(clicked, selected);
        if (uris.length > 0) await act(uris, await sourcesOf(uris, games));
        else void vscode.window.showInformationMessage('Open a puzzle file first, or select one in the Explorer.');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        announce('error', error.message, error.warnings).catch(logFault);
      }
    });

  return [onSources('export', exportFiles), onSources('copyAs', (_, sources) => copyAs(sources, exporter))];
}
