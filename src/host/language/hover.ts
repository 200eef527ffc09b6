import * as vscode from 'vscode';
import { titleOf } from '../../core/puzzle/step';
import type { Games } from '../documents/games';
import { rangeOf } from '../documents/ranges';
import { guarded } from '../platform/faults';

export function registerHover(games: Games, selector: vscode.DocumentSelector): vscode.Disposable {
  return vscode.languages.registerHoverProvider(selector, {
    provideHover: guarded(async (document, position) => {
      const game = games.of(document);
      const file = game?.source.file;
      if (!game || !file) return undefined;
      const description = game.source.kind.describe(file, document.offsetAt(position));
      if (!description) return undefined;

      const range = rangeOf(document, description.span);
      const text = new vscode.MarkdownString();
      paragraph(text, description.heading, true);
      for (const detail of description.details) paragraph(text, detail);
      const step = await game.coach.nextStep();
      if (step && [...step.place, ...step.eliminate].some(({ cell }) => cell === description.cell)) {
        paragraph(text.appendMarkdown('---\n\n'), titleOf(step), true);
        paragraph(text, step.text);
      }
      return new vscode.Hover(text, range);
    }),
  });
}

/** Appends plain text, whatever it contains. Unlike `appendText`, this leaves spaces where a line can break. */
function paragraph(markdown: vscode.MarkdownString, text: string, bold = false): void {
  const escaped = text.replace(/[\\`*_{}[\]()<>#+\-!~|&:@]/g, '\\$&');
  markdown.appendMarkdown(bold ? `**${escaped}**\n\n` : `${escaped}\n\n`);
}
