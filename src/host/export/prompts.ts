// The questions of Export… and Copy As….
import type { ExportPreview } from '../../core/exchange/targets';
import type { SheetOptions } from '../../core/sheets/options';
import { capitalised, counted, listed, numeral } from '../../core/text/wording';
import type { Surveyed } from './exporter';
import type { LastExport } from './last-choices';
import { Refusal } from './messages';
import { SELECTION } from './selection';
import { askForPaper, askForPerPage, reviewSheets } from './sheet-prompts';
import { heading, runSteps, isAnswered, withPrompts, type Choice, type Place, type Prompts } from './steps';

function detailOf({ kind, count, isOneFile, lost, refusal }: ExportPreview, total: number): string {
  const drawbacks = [
    count < total && `Takes ${numeral(count)} of the ${numeral(total)}.`,
    lost && `Leaves out ${lost}.`,
    !isOneFile && `A file for each ${kind ? 'puzzle' : 'page'}.`,
  ];
  return refusal ?? (drawbacks.filter(Boolean).join(' ') || (kind ? 'Holds the whole puzzle.' : 'Ready to print.'));
}

/** A quick pick cuts off a line of about this many characters, and cannot wrap it. */
const DETAIL_LENGTH = 70;

/** What a format leaves out, for the message at the end, if the list may not have shown it all. */
export const unseenLosses = (format: ExportPreview, total: number): string | undefined =>
  format.lost && detailOf(format, total).length > DETAIL_LENGTH ? `It leaves out ${format.lost}.` : undefined;

function formatItems(previews: readonly ExportPreview[], total: number): Choice<ExportPreview>[] {
  return previews.flatMap((preview, index) => {
    const { name, extension, kind } = preview;
    const item = { label: name, description: extension, detail: detailOf(preview, total), value: preview };
    return index > 0 && previews[index - 1].kind === kind
      ? [item]
      : [heading(kind ? capitalised(kind) : 'Sheets'), item];
  });
}

const titleOf = (verb: string, total: number) => (total > 1 ? `${verb} ${counted(total, 'Puzzle')}` : `${verb} Puzzle`);

function accepted(format: ExportPreview): ExportPreview {
  if (format.refusal) throw new Refusal(format.refusal);
  return format;
}

/** `total` counts the puzzles, of which a format may take only some. */
export const askForFormat = (
  verb: string,
  previews: readonly ExportPreview[],
  total: number,
): Promise<ExportPreview | undefined> =>
  withPrompts(async (prompts) =>
    accepted(await prompts.pick({ title: titleOf(verb, total) }, 'Choose a format', formatItems(previews, total))),
  );

interface ExportChoices {
  readonly format: ExportPreview;
  readonly sheets: SheetOptions;
  /** The options to start from next time. A question that was not asked keeps its last answer. */
  readonly remembered: SheetOptions;
}

/** `guessed` names a file that the user may not have meant. The list then starts with the Explorer's selection. */
export const askForExport = (
  found: Surveyed,
  last: LastExport,
  guessed?: string,
): Promise<ExportChoices | 'selection' | undefined> =>
  withPrompts(async (prompts) => {
    const { previews, total, hasLarge } = found;
    const instead = { ...SELECTION, label: 'Export the files that are selected in the Explorer instead…' };
    const items = [...(guessed ? [instead] : []), ...formatItems(previews, total)];
    const [place, placeholder] = [
      { title: titleOf('Export', total) },
      `Choose a format${guessed ? ` for ${guessed}` : ''}`,
    ];
    const answers = { sheets: last.sheets };
    let format = previews.find(({ id }) => id === last.format) ?? previews[0];
    do {
      const choice = await prompts.pick<ExportPreview | 'selection'>(place, placeholder, items, format);
      if (choice === 'selection') return choice;
      format = accepted(choice);
    } while (!format.kind && !(await isAnswered(askForSheets(prompts, found, answers))));
    const { sheets } = answers;
    return {
      format,
      // A lone puzzle gets a page to itself.
      sheets: { ...sheets, perPage: total > 1 ? sheets.perPage : 1, spread: hasLarge && sheets.spread },
      // The next export is of other puzzles.
      remembered: { ...sheets, title: undefined },
    };
  });

function askForSheets(
  prompts: Prompts,
  { total, hasLarge }: Surveyed,
  answers: { sheets: SheetOptions },
): Promise<void> {
  const keep = (changes: Partial<SheetOptions>) => (answers.sheets = { ...answers.sheets, ...changes });
  const paper = async (place: Place) => keep({ paper: await askForPaper(prompts, place, answers.sheets) });
  // A large puzzle may take several pages, so their number is not known yet.
  const count = hasLarge ? undefined : total;
  const perPage = async (place: Place) => keep({ perPage: await askForPerPage(prompts, place, answers.sheets, count) });

  async function spread(place: Place) {
    const items = [
      { label: 'Spread it over several pages', description: 'with cells that are easy to fill in', value: true },
      { label: 'Shrink it to one page', description: 'for larger paper or a screen', value: false },
    ];
    keep({
      spread: await prompts.pick(place, 'What if a puzzle is too large for a page?', items, answers.sheets.spread),
    });
  }

  async function solutions(place: Place): Promise<void> {
    const { title, nameLine, rules } = answers.sheets;
    const extras = [
      title ? ['a title'] : [],
      nameLine ? ['a line for the name'] : [],
      rules ? ['the rules'] : [],
    ].flat();
    const items: Choice<boolean | 'more'>[] = [
      { label: 'Without solutions', value: false },
      { label: 'With solutions', description: 'on the last pages', value: true },
      heading(''),
      {
        label: 'Title, Name and Rules…',
        description: extras.length > 0 ? `with ${listed(extras)}` : 'for a class',
        value: 'more',
      },
    ];
    const choice = await prompts.pick(place, 'Add the solutions?', items, answers.sheets.solutions);
    if (choice !== 'more') return void keep({ solutions: choice });
    const finish = { label: 'Export…', description: counted(total, 'puzzle') };
    if (!(await isAnswered(reviewSheets(prompts, place, answers, finish)))) await solutions(place);
  }

  const steps = [paper, ...(total > 1 ? [perPage] : []), ...(hasLarge ? [spread] : []), solutions];
  return runSteps({ title: 'Sheets', hasBack: true }, steps);
}
