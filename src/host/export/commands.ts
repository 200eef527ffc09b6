import * as vscode from 'vscode';
import { makesSeveralFiles } from '../../core/exchange/file-names';
import type { Warnings } from '../../core/exchange/notes';
import { counted, spaced } from '../../core/text/wording';
import type { Games } from '../documents/games';
import { notify } from '../platform/commands';
import { logFault } from '../platform/faults';
import { baseName, folderOf, withoutExtension } from '../platform/files';
import { settleKeyboard } from '../platform/page';
import type { Services } from '../services';
import { newBooklet } from './booklet';
import { copyAs } from './copy';
import { Exporter } from './exporter';
import { keepLastExport, readLastExport } from './last-choices';
import { announce, announceWritten, Refusal } from './messages';
import { askForExport, unseenLosses } from './prompts';
import { askForFile, askForFolder, rangeOf, Saving } from './saving';
import { activePuzzle, askForPuzzles, explorerSelection, hasExplorer, NOTHING_CHOSEN, passedUris } from './selection';
import { gather, isFolder, type Gathered } from './sources';

type Handler = (...args: unknown[]) => Promise<void>;

const NO_ACTIVE_BOARD = 'Click the board that you want to copy.';

/** Export…, Copy As… and New Booklet…. */
export function exportCommands(services: Services, games: Games): Record<'export' | 'copyAs' | 'newBooklet', Handler> {
  const { extensionUri, library, runsInBrowser, solvers, storage } = services;
  const exporter = new Exporter(solvers, extensionUri);

  /** Beside the source, unless that is somewhere the user does not keep files. */
  function usualFolder(source: vscode.Uri, last?: string): vscode.Uri | undefined {
    if (vscode.workspace.getWorkspaceFolder(source)?.uri.toString() === source.toString()) return source;
    if (vscode.workspace.fs.isWritableFileSystem(source.scheme) && !library.holds(source)) return folderOf(source);
    return vscode.workspace.workspaceFolders?.at(0)?.uri ?? (last ? vscode.Uri.parse(last) : undefined);
  }

  /** `chosen` are the files and folders as the user named them. A guess comes with the Explorer's selection as a way out. */
  async function exportUris(chosen: readonly vscode.Uri[], isGuess = false): Promise<void> {
    if (chosen.length > 0) await withSources(chosen, (gathered) => exportFiles(chosen, gathered, isGuess));
  }

  async function exportFiles(chosen: readonly vscode.Uri[], gathered: Gathered, isGuess: boolean): Promise<void> {
    const { files, sources, skipped } = gathered;
    const last = await readLastExport(storage);
    const found = await exporter.survey(sources);
    const choices = found && (await askForExport(found, last, isGuess ? baseName(chosen[0]) : undefined));
    if (!choices) return;
    if (choices === 'selection') return exportUris(await explorerSelection());
    const { format, sheets, remembered } = choices;
    const name = await usualName(chosen, format.extension);
    const suggestion = {
      title: 'Export',
      label: 'Export',
      name,
      folder: usualFolder(chosen[0], last.folder),
      sources: files,
    };
    const needsFolder = runsInBrowser && makesSeveralFiles(format, sheets);
    const destination = await (needsFolder ? askForFolder(suggestion) : askForFile(suggestion, format));
    if (!destination) return;
    const folder = folderOf(destination.uri).toString();
    await keepLastExport(storage, { format: format.id, folder, sheets: remembered });

    const saving = new Saving(destination, files);
    const exported = await exporter.produce({ sources, format: format.id, sheets }, saving);
    const { written } = saving;
    if (exported && saving.isDone) {
      const where = (written.length > 1 ? `${written.length} files, ` : '') + rangeOf(written);
      announceWritten(
        spaced(`Exported ${counted(exported.count, 'puzzle')} to ${where}.`, unseenLosses(format, found.total)),
        withSkipped(exported, skipped),
        written[0],
      );
    } else if (written.length > 0) void notify('warning', `The export was cancelled. ${saving.leftovers}`);
  }

  async function copyFiles({ sources, skipped }: Gathered): Promise<void> {
    if (skipped.length > 0) throw new Refusal('Nothing was copied.');
    await copyAs(sources, exporter);
  }

  async function withSources(uris: readonly vscode.Uri[], act: (gathered: Gathered) => Promise<void>): Promise<void> {
    const gathered = await gather(uris, games);
    await act(gathered).catch((error: unknown) => {
      throw error instanceof Refusal
        ? new Refusal(error.message, withSkipped(error.warnings, gathered.skipped))
        : error;
    });
  }

  return {
    export: refusable(async (clicked, selected) => {
      const pageHasKeyboard = await settleKeyboard();
      const passed = passedUris(clicked, selected);
      if (passed.length > 0) return exportUris(passed);
      const active = activePuzzle(games);
      return active
        ? exportUris([active], !pageHasKeyboard && hasExplorer())
        : exportUris(await askForPuzzles(library));
    }),
    copyAs: refusable(async (clicked, selected) => {
      const passed = passedUris(clicked, selected);
      const uris = passed.length > 0 ? passed : passedUris(games.activeUri, undefined);
      await settleKeyboard();
      if (uris.length > 0) await withSources(uris, copyFiles);
      else void notify('info', games.all.some((game) => game.isOnScreen) ? NO_ACTIVE_BOARD : NOTHING_CHOSEN);
    }),
    newBooklet: refusable(() => newBooklet(exporter, storage)),
  };
}

/** A command that may end in a `Refusal`. */
const refusable =
  (handler: Handler): Handler =>
  (...args) =>
    handler(...args).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      announce('error', error.message, error.warnings).catch(logFault);
    });

const withSkipped = ({ omissions, remarks }: Warnings, skipped: Gathered['skipped']): Warnings => ({
  omissions: [...omissions, ...skipped],
  remarks,
});

async function usualName(chosen: readonly vscode.Uri[], extension: string): Promise<string> {
  const name = baseName(chosen[0]);
  const stem = chosen.length > 1 || !name ? 'puzzles' : (await isFolder(chosen[0])) ? name : withoutExtension(name);
  const isSource = chosen.some((uri) => baseName(uri).toLowerCase() === (stem + extension).toLowerCase());
  return `${stem}${isSource ? '-export' : ''}${extension}`;
}
