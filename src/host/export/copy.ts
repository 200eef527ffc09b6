import * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import { summaryOf } from '../../core/exchange/notes';
import type { ExportPreview } from '../../core/exchange/targets';
import { DEFAULT_SHEET_OPTIONS } from '../../core/sheets/options';
import { counted, spaced } from '../../core/text/wording';
import { logFault } from '../platform/faults';
import type { Exporter } from './exporter';
import { announce } from './messages';
import { askForFormat, unseenLosses } from './prompts';

/** What people paste is most often a link, and least often a drawing. */
const rankOf = ({ id, kind }: ExportPreview) => (id === 'link' ? 0 : kind ? 1 : 2);

/** Copy As… puts puzzles on the clipboard, in a format that is one text. */
export async function copyAs(sources: readonly Source[], exporter: Exporter): Promise<void> {
  const found = await exporter.survey(sources);
  const texts = found?.previews
    .filter(({ id, isOneFile }) => isOneFile && id !== 'pdf')
    .map((preview) => (preview.id === 'link' ? { ...preview, extension: 'to play in a browser' } : preview))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const format = found && texts && (await askForFormat('Copy', texts, found.total));
  const exported = format && (await exporter.produce({ sources, format: format.id, sheets: DEFAULT_SHEET_OPTIONS }));
  if (!exported) return;
  const text = new TextDecoder().decode(exported.files[0]);
  // A line end after a link would send a chat's message, or run a terminal's command.
  await vscode.env.clipboard.writeText(format.id === 'link' ? text.trimEnd() : text);
  const result = `Copied ${counted(exported.count, 'puzzle')} (${format.name}).`;
  const [losses, warning] = [unseenLosses(format, found.total), summaryOf(exported)];
  if (losses ?? warning) announce(warning ? 'warning' : 'info', spaced(result, losses), exported).catch(logFault);
  else vscode.window.setStatusBarMessage(result, 5000);
}
