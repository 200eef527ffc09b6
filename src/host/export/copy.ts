import * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import { summaryOf } from '../../core/exchange/notes';
import { DEFAULT_SHEET_OPTIONS } from '../../core/sheets/options';
import { counted } from '../../core/text/wording';
import { logFault } from '../platform/faults';
import type { Exporter } from './exporter';
import { announce } from './messages';
import { askForFormat } from './prompts';

/** Copy As… puts puzzles on the clipboard, in a format that is one text. */
export async function copyAs(sources: readonly Source[], exporter: Exporter): Promise<void> {
  const found = await exporter.survey(sources);
  const texts = found?.previews
    .filter(({ id, isOneFile }) => isOneFile && id !== 'pdf')
    // What people paste is a text more often than a drawing.
    .sort((a, b) => Number(!a.kind) - Number(!b.kind));
  const format = found && texts && (await askForFormat('Copy', texts, found.total));
  const exported = format && (await exporter.produce({ sources, format: format.id, sheets: DEFAULT_SHEET_OPTIONS }));
  if (!exported) return;
  await vscode.env.clipboard.writeText(new TextDecoder().decode(exported.files[0]));
  const result = `Copied ${counted(exported.count, 'puzzle')} (${format.name}).`;
  if (summaryOf(exported)) announce('warning', result, exported).catch(logFault);
  else vscode.window.setStatusBarMessage(result, 5000);
}
