// New Booklet…: new puzzles, straight into a PDF.
import * as vscode from 'vscode';
import { fileStemOf } from '../../core/exchange/file-names';
import { DIFFICULTIES, type Difficulty } from '../../core/puzzle/generator';
import { bookletFault, labelOf, leastCount, levelsFault, type BookletContents } from '../../core/sheets/booklet';
import type { SheetOptions } from '../../core/sheets/options';
import type { Series } from '../../core/sheets/printing';
import { capitalised, counted, listed, listedBriefly } from '../../core/text/wording';
import { newSeed } from '../platform/commands';
import { baseName, exists, folderOf } from '../platform/files';
import { settleKeyboard } from '../platform/page';
import type { Exporter } from './exporter';
import { keepLastBooklet, readLastBooklet, type LastBooklet } from './last-choices';
import { announceWritten } from './messages';
import { askForFile, Saving } from './saving';
import { reviewSheets } from './sheet-prompts';
import { isFolder } from './sources';
import { heading, runSteps, withPrompts, type Choice, type Place, type Prompts } from './steps';

type Answers = { -readonly [Key in keyof BookletContents]: BookletContents[Key] } & { sheets: SheetOptions };

export async function newBooklet(exporter: Exporter, storage: vscode.Uri): Promise<void> {
  const [all, last] = await Promise.all([exporter.series(), readLastBooklet(storage), settleKeyboard()]);
  const answers = all && (await withPrompts((prompts) => askForBooklet(prompts, all, last)));
  if (!answers) return;
  const { sheets, ...contents } = answers;
  const choices = { ...answers, series: answers.series.map(({ id }) => id), folder: last.folder };
  // They are not lost if the dialog is closed.
  await keepLastBooklet(storage, choices);

  const used = last.folder ? vscode.Uri.parse(last.folder) : undefined;
  const folder = used && (await isFolder(used)) ? used : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const name = await freeName(fileStemOf(sheets.title ?? '') || 'booklet', folder);
  const destination = await askForFile({ title: 'Save Booklet', label: 'Save', name, folder, sources: [] }, PDF);
  if (!destination) return;
  await keepLastBooklet(storage, { ...choices, folder: folderOf(destination.uri).toString() });

  const saving = new Saving(destination, []);
  const made = await exporter.booklet({ contents, sheets, seed: newSeed() }, saving);
  const [file] = saving.written;
  if (made && saving.isDone) {
    announceWritten(`Made ${baseName(file)}, with ${counted(made.count, 'puzzle')}.`, made, file);
  }
}

const PDF = { name: 'PDF', extension: '.pdf' };

/** A booklet cannot be made again, so the next one of that title is not offered its name. */
async function freeName(stem: string, folder?: vscode.Uri): Promise<string> {
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ''}${PDF.extension}`;
    if (!folder || !(await exists(vscode.Uri.joinPath(folder, name)).catch(() => false))) return name;
  }
}

async function askForBooklet(prompts: Prompts, all: readonly Series[], last: LastBooklet): Promise<Answers> {
  const answers: Answers = {
    series: all.filter(({ id }) => last.series.includes(id)),
    levels: last.levels,
    count: last.count,
    sheets: last.sheets,
  };

  async function kinds(place: Place) {
    const items = all.flatMap((series, index): Choice<Series>[] => [
      ...(index > 0 && all[index - 1].group === series.group ? [] : [heading(series.group)]),
      { label: labelOf(series), description: series.summary, value: series },
    ]);
    answers.series = await prompts.tick(place, 'Which kinds of puzzle? Tick one or more', items, answers.series);
  }

  async function levels(place: Place) {
    const { series } = answers;
    const items = DIFFICULTIES.flatMap((level): Choice<Difficulty>[] => {
      const without = series.filter((each) => !each.levels.includes(level)).map(labelOf);
      const description = without.length > 0 ? `not for ${listedBriefly(without, 3)}` : undefined;
      return without.length < series.length ? [{ label: capitalised(level), description, value: level }] : [];
    });
    const faultOf = (chosen: readonly Difficulty[]) => levelsFault(series, chosen);
    answers.levels = await prompts.tick(place, 'Which levels? Tick one or more', items, answers.levels, faultOf);
  }

  async function count(place: Place) {
    const countOf = (text: string) => (/^\s*\d+\s*$/.test(text) ? Number(text) : NaN);
    const usual = String(Math.max(answers.count, leastCount(answers.series, answers.levels)));
    const prompt = 'How many puzzles in all? Each kind gets the same number for each of its levels.';
    answers.count = countOf(
      await prompts.type(place, prompt, usual, (text) => bookletFault({ ...answers, count: countOf(text) })),
    );
  }

  function sheets(place: Place) {
    const detail = `${listedBriefly(answers.series.map(labelOf), 3)} · ${listed(answers.levels)}`;
    const finish = { label: 'Make the PDF…', description: counted(answers.count, 'puzzle'), detail };
    return reviewSheets(prompts, place, answers, finish, true);
  }

  await runSteps({ title: 'New Booklet' }, [kinds, levels, count, sheets]);
  return answers;
}
