import * as vscode from 'vscode';
import { isSolved, SIZES, type Board } from '../../core/fifteen/board';
import { readBoard } from '../../core/fifteen/read-board';
import { BOARD_TYPES } from '../../core/fifteen/record';
import type { Settings } from '../../protocol/fifteen';
import type { ImageFile } from '../../protocol/page';
import { askForImage, RASTER_TYPES, readImage } from '../platform/images';
import { notify } from '../platform/messages';

type BoardChoice = Pick<Settings, 'size' | 'boardType'>;

const LONGEST_NAME = 100;

/** A typed board that can be played, or the reason why it cannot. */
export function playableBoard(text: string): Board | string {
  const reading = readBoard(text);
  if (reading.status !== 'solvable') return reading.message;
  return isSolved(reading.board) ? 'This board is already solved. Enter one with tiles to move.' : reading.board;
}

export function askBoard(): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: 'Enter Board',
    prompt: 'Type 9, 16 or 25 numbers row by row, with 0 for the gap.',
    placeHolder: '8 6 7 / 2 5 4 / 3 0 1',
    ignoreFocusOut: true,
    validateInput(text) {
      const board = playableBoard(text);
      return typeof board === 'string' ? board : undefined;
    },
  });
}

export async function pickBoard(current: BoardChoice): Promise<BoardChoice | undefined> {
  const items = BOARD_TYPES.flatMap((boardType) =>
    SIZES.map((size) => ({
      choice: { size, boardType },
      label: `${size}×${size} ${boardType}`,
      description: size === current.size && boardType === current.boardType ? 'current' : undefined,
      iconPath: new vscode.ThemeIcon(boardType === 'picture' ? 'file-media' : 'symbol-numeric'),
    })),
  );
  return (await vscode.window.showQuickPick(items, { title: 'Fifteen', placeHolder: 'Choose a board' }))?.choice;
}

export async function askName(lastName: string | undefined): Promise<string | undefined> {
  const name = await vscode.window.showInputBox({
    title: 'Solved!',
    prompt: 'Your name for the records.',
    placeHolder: 'Anonymous',
    value: lastName,
    ignoreFocusOut: true,
    validateInput: (text) =>
      text.length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} characters.` : undefined,
  });
  return name === undefined ? undefined : name.trim() || 'Anonymous';
}

export async function confirmReset(): Promise<boolean> {
  const options = { modal: true, detail: 'This cannot be undone.' };
  return (await vscode.window.showWarningMessage('Delete all Fifteen records?', options, 'Delete')) !== undefined;
}

/** Gives nothing when the user cancels, or has been told why the file will not do. */
export async function askImage(given?: vscode.Uri): Promise<ImageFile | undefined> {
  const uri = given ?? (await askForImage('Choose Picture', [...RASTER_TYPES, 'svg']));
  const image = uri && (await readImage(uri));
  if (typeof image !== 'string') return image;
  refuseImage(image);
  return undefined;
}

export function refuseImage(cause: string): void {
  void notify('error', `${cause} The picture stays as it was.`);
}
