// The questions about sheets that Export… and New Booklet… share.
import * as vscode from 'vscode';
import { PAPERS, PER_PAGE, type Paper, type PerPage, type SheetOptions } from '../../core/sheets/options';
import { counted } from '../../core/text/wording';
import { asLabel } from '../platform/commands';
import { heading, isAnswered, type Choice, type Place, type Prompts } from './steps';

const PAPER_SIZES: Record<Paper, string> = { a4: '210 × 297 mm', letter: '8½ × 11 in' };

/** About what two lines beside the name can show. */
const LONGEST_TITLE = 80;

export function askForPaper(prompts: Prompts, place: Place, usual: SheetOptions): Promise<Paper> {
  const items = (Object.keys(PAPERS) as Paper[]).map((value) => ({
    label: PAPERS[value].name,
    description: PAPER_SIZES[value],
    value,
  }));
  return prompts.pick(place, 'Which paper?', items, usual.paper);
}

/** `count` is that of the puzzles, where the number of pages follows from it. */
export function askForPerPage(prompts: Prompts, place: Place, usual: SheetOptions, count?: number): Promise<PerPage> {
  const items = PER_PAGE.map((value) => ({
    label: `${counted(value, 'puzzle')} a page`,
    description: count === undefined ? undefined : counted(Math.ceil(count / value), 'page'),
    value,
  }));
  return prompts.pick(place, 'How many puzzles on a page?', items, usual.perPage);
}

type Row = 'finish' | 'title' | 'nameLine' | 'rules' | 'solutions' | 'paper' | 'perPage';

/**
 * One list of the options and their values. Choosing a row changes it, and the list ends with its first row, `finish`.
 * `hasLayout` adds the paper and the puzzles on a page.
 */
export async function reviewSheets(
  prompts: Prompts,
  place: Place,
  answers: { sheets: SheetOptions },
  finish: vscode.QuickPickItem,
  hasLayout = false,
): Promise<void> {
  const inner = { title: place.title, hasBack: true };
  const keep = (changes: Partial<SheetOptions>) => (answers.sheets = { ...answers.sheets, ...changes });
  const titleFault = (text: string) =>
    text.trim().length > LONGEST_TITLE ? `A title can have at most ${LONGEST_TITLE} characters.` : undefined;
  const prompt = 'The title heads every page. Leave it empty for none.';
  const changes: Record<Exclude<Row, 'finish'>, (sheets: SheetOptions) => Promise<unknown>> = {
    title: async ({ title = '' }) => keep({ title: (await prompts.type(inner, prompt, title, titleFault)).trim() }),
    nameLine: ({ nameLine }) => Promise.resolve(keep({ nameLine: !nameLine })),
    rules: ({ rules }) => Promise.resolve(keep({ rules: !rules })),
    solutions: ({ solutions }) => Promise.resolve(keep({ solutions: !solutions })),
    paper: async (sheets) => keep({ paper: await askForPaper(prompts, inner, sheets) }),
    perPage: async (sheets) => keep({ perPage: await askForPerPage(prompts, inner, sheets) }),
  };
  for (let row: Row = 'finish'; ;) {
    const items = [
      { ...finish, iconPath: new vscode.ThemeIcon('arrow-right'), value: 'finish' } as const,
      ...rowsOf(answers.sheets, hasLayout),
    ];
    row = await prompts.pick<Row>({ ...place, hasBack: true }, 'Go on, or choose a row to change it', items, row);
    if (row === 'finish') return;
    await isAnswered(changes[row](answers.sheets));
  }
}

function rowsOf(
  { title, nameLine, rules, solutions, paper, perPage }: SheetOptions,
  hasLayout: boolean,
): Choice<Row>[] {
  const row = (value: Row, label: string, icon: string, description: string) => ({
    value,
    label,
    description,
    iconPath: new vscode.ThemeIcon(icon),
  });
  const toggle = (value: Row, label: string, isOn = false) =>
    row(value, label, isOn ? 'pass-filled' : 'circle-large', isOn ? 'yes' : 'no');
  const layout = [
    heading('Layout'),
    row('paper', 'Paper', 'file', PAPERS[paper].name),
    row('perPage', 'Puzzles on a page', 'layout', perPage > 1 ? `${perPage}, or fewer if they are large` : '1'),
  ];
  return [
    heading('On the pages'),
    row('title', 'Title', 'edit', title ? asLabel(title) : 'none'),
    toggle('nameLine', 'Line for the name', nameLine),
    toggle('rules', 'Rules', rules),
    toggle('solutions', 'Answers at the back', solutions),
    ...(hasLayout ? layout : []),
  ];
}
