import * as vscode from 'vscode';
import {
  isSide,
  isSolved,
  MAX_SIDE,
  MIN_SIDE,
  sameShape,
  shapeName,
  square,
  type Board,
  type Shape,
} from '../../core/fifteen/board';
import { assumedRows, readBoard, rowsText } from '../../core/fifteen/read-board';
import { BOARD_TYPES, type BoardType } from '../../core/fifteen/record';
import { parseSize } from '../../core/puzzle/grid';
import { counted } from '../../core/text/wording';
import type { ImageFile } from '../../protocol/page';
import { notify } from '../platform/commands';
import { guarded } from '../platform/faults';
import { askForImage, RASTER_TYPES, readImage } from '../platform/images';
import { isShowing, revealGame } from './places';
import type { Round } from './round';

let openPrompts = 0;

/** VS Code would give the keyboard to an editor, where the game's keys change a file. */
async function takeFocusBack(): Promise<void> {
  // A prompt also ends when another takes its place.
  if (openPrompts === 0 && isShowing()) await revealGame();
}

/** Waits for a prompt, and then gives the keyboard to the game. Only an answer shows a game that is hidden. */
async function withFocusBack<T>(prompt: Thenable<T | undefined>): Promise<T | undefined> {
  openPrompts++;
  const answer = await Promise.resolve(prompt).finally(() => openPrompts--);
  await (answer === undefined ? takeFocusBack() : revealGame());
  return answer;
}

/** The same for a page of VS Code's own, once its tab closes. */
async function withFocusBackFromTab(open: () => Thenable<unknown>): Promise<void> {
  const { tabGroups } = vscode.window;
  // By label, because VS Code makes all its tab objects anew whenever a group comes or goes, as a modal editor's does.
  const pages = () => tabGroups.all.flatMap(({ tabs }) => tabs.filter(({ input }) => !input).map(({ label }) => label));
  const before = pages();
  let opened: string | undefined;
  const check = guarded(async () => {
    opened ??= pages().find((label) => !before.includes(label));
    if (opened === undefined || pages().includes(opened)) return;
    listeners.dispose();
    await takeFocusBack();
  });
  // A page can be closed again before the command that opened it has returned.
  const listeners = vscode.Disposable.from(tabGroups.onDidChangeTabs(check), tabGroups.onDidChangeTabGroups(check));
  try {
    await open();
  } finally {
    if (opened === undefined) listeners.dispose();
  }
}

export const openSettings = (): Promise<void> =>
  withFocusBackFromTab(() => vscode.commands.executeCommand('workbench.action.openSettings', 'gridwise.fifteen'));

const LONGEST_NAME = 100;

/** Were a prompt to end at a click in an editor, the view would take the keyboard back from there. */
const STAYS_OPEN = { ignoreFocusOut: true };

const askText = (options: vscode.InputBoxOptions) =>
  withFocusBack(vscode.window.showInputBox({ ...options, ...STAYS_OPEN }));

/** A typed board that can be played, or the reason why it cannot. */
export function playableBoard(text: string): Board | string {
  const reading = readBoard(text);
  if (reading.status !== 'solvable') return reading.message;
  return isSolved(reading.board) ? 'This board is already solved. Enter one with tiles to move.' : reading.board;
}

/** The ways to put tiles into rows that can be played, where a text does not tell its rows apart. */
function rowChoices(text: string): { label: string; detail: string }[] {
  const reading = readBoard(text);
  const choices = reading.status === 'malformed' ? (reading.choices ?? []) : [];
  return choices
    .filter((choice) => typeof playableBoard(choice.text) !== 'string')
    .map((choice) => ({ label: rowsText(choice.shape), detail: choice.text }));
}

/** The box has one line, so a board that is pasted a row to a line loses its rows. A second prompt asks for them. */
export function askBoard(): Promise<string | undefined> {
  const options = { title: 'Enter Board', ...STAYS_OPEN };
  async function ask(): Promise<string | undefined> {
    const text = await vscode.window.showInputBox({
      ...options,
      prompt:
        'Type or paste the tiles row by row, with / between rows and 0 or _ for the gap. Any size from 2×2 to 8×8 will do.',
      placeHolder: '8 6 7 / 2 5 4 / 3 0 1',
      validateInput(typed) {
        const [board, assumed] = [playableBoard(typed), assumedRows(typed)];
        if (typeof board !== 'string') {
          return assumed && { message: assumed, severity: vscode.InputBoxValidationSeverity.Info };
        }
        return rowChoices(typed).length > 0 ? undefined : [assumed, board].filter(Boolean).join(' ');
      },
    });
    const choices = rowChoices(text ?? '');
    if (choices.length === 0) return text;
    return (await vscode.window.showQuickPick(choices, { ...options, placeHolder: 'Choose the rows' }))?.detail;
  }
  return withFocusBack(ask());
}

type BoardChoice = { readonly shape: Shape; readonly boardType: BoardType } | 'retry' | 'previous' | 'tab';
type BoardItem = vscode.QuickPickItem & { readonly choice?: BoardChoice | 'other' };

const USUAL_SHAPES = [3, 4, 5].map(square);
const SIZE_RANGE = `${shapeName(square(MIN_SIDE))} to ${shapeName(square(MAX_SIDE))}`;

const itemOf = (choice: BoardItem['choice'], icon: string, label: string, description?: string): BoardItem => ({
  choice,
  label,
  description,
  iconPath: new vscode.ThemeIcon(icon),
});

function sizeItems({ game: { board }, boardType: shown }: Round): BoardItem[] {
  const shapes = USUAL_SHAPES.some((shape) => sameShape(shape, board)) ? USUAL_SHAPES : [...USUAL_SHAPES, board];
  return BOARD_TYPES.flatMap((boardType) =>
    shapes.map((shape) =>
      itemOf(
        { shape, boardType },
        boardType === 'picture' ? 'file-media' : 'symbol-numeric',
        `${shapeName(shape)} ${boardType}`,
        sameShape(shape, board) && boardType === shown ? 'current' : undefined,
      ),
    ),
  );
}

function previousItem({ game, boardType }: Round): BoardItem {
  const progress = game.phase.state === 'over' ? `won in ${counted(game.moves, 'move')}` : counted(game.moves, 'move');
  return itemOf(
    'previous',
    'discard',
    'Back to the previous game',
    `${shapeName(game.board)} ${boardType}, ${progress}`,
  );
}

export async function pickBoard(round: Round): Promise<BoardChoice | undefined> {
  const items = [
    ...sizeItems(round),
    itemOf('other', 'table', 'Another size…', SIZE_RANGE),
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    ...(round.game.moves > 0 ? [itemOf('retry', 'debug-restart', 'Retry this board')] : []),
    ...(round.previous ? [previousItem(round.previous)] : []),
    itemOf('tab', 'go-to-file', 'Open in an editor tab', 'for a larger board'),
  ];
  const options = { title: 'Fifteen', placeHolder: 'Choose a board', ...STAYS_OPEN };
  // One return of the keyboard, after both prompts: the page would take it from the second.
  async function ask(): Promise<BoardChoice | undefined> {
    const choice = (await vscode.window.showQuickPick<BoardItem>(items, options))?.choice;
    const shape = choice === 'other' ? await askShape(round.game.board) : undefined;
    return choice === 'other' ? shape && { shape, boardType: round.boardType } : choice;
  }
  return withFocusBack(ask());
}

function readShape(text: string): Shape | undefined {
  const size = parseSize(text);
  return size && isSide(size.width) && isSide(size.height) ? size : undefined;
}

async function askShape(current: Shape): Promise<Shape | undefined> {
  const text = await vscode.window.showInputBox({
    title: 'Board Size',
    prompt: `Type the columns and the rows, such as 5x3. A board can be ${SIZE_RANGE}.`,
    value: `${current.width}x${current.height}`,
    validateInput: (typed) =>
      readShape(typed) ? undefined : `Type two numbers from ${MIN_SIDE} to ${MAX_SIDE}, such as 5x3.`,
    ...STAYS_OPEN,
  });
  return text === undefined ? undefined : readShape(text);
}

export const NO_NAME = 'Anonymous';

export async function askName(
  options: Pick<vscode.InputBoxOptions, 'title' | 'prompt' | 'value'>,
): Promise<string | undefined> {
  const name = await askText({
    ...options,
    placeHolder: NO_NAME,
    validateInput: (text) =>
      text.length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} characters.` : undefined,
  });
  return name === undefined ? undefined : name.trim() || NO_NAME;
}

export async function confirmReset(): Promise<boolean> {
  const options = { modal: true, detail: 'Their replays and averages go too. This cannot be undone.' };
  const answer = vscode.window.showWarningMessage('Delete all Fifteen records?', options, 'Delete');
  return (await withFocusBack(answer)) !== undefined;
}

/** Gives nothing when the user cancels, or has been told why the file will not do. */
export async function askImage(given?: vscode.Uri): Promise<ImageFile | undefined> {
  const uri = given ?? (await withFocusBack(askForImage('Choose Picture', [...RASTER_TYPES, 'svg'])));
  const image = uri && (await readImage(uri));
  if (typeof image !== 'string') return image;
  refuseImage(image);
  return undefined;
}

export function refuseImage(cause: string): void {
  void notify('error', `${cause} The picture stays as it was.`);
}

export async function confirmPutAside(): Promise<boolean> {
  const detail = 'To return to it, open the list of boards and choose "Back to the previous game".';
  const question = 'Put your game of Fifteen aside for the daily shuffle?';
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Put Aside')) !== undefined;
}
