import * as vscode from 'vscode';
import { emptySudoku } from '../../core/sudoku/board';
import { SIZES, usualBox } from '../../core/sudoku/geometry';
import { sudoku } from '../../core/sudoku/kind';
import { newSeed, withCancel } from '../platform/commands';
import { timeLimit } from '../platform/settings';
import type { Solvers } from '../solvers/solvers';
import type { Library } from './library';

const TITLE = 'New Sudoku';
const USUAL_SIZE = 9;

export async function newSudoku(library: Library, solvers: Solvers): Promise<vscode.Uri | undefined> {
  const start = await vscode.window.showQuickPick(
    [
      { label: 'Random puzzle', description: 'with exactly one solution', iconPath: new vscode.ThemeIcon('sparkle') },
      { label: 'Empty grid', description: 'to type a puzzle in', iconPath: new vscode.ThemeIcon('edit'), empty: true },
    ],
    { title: TITLE },
  );
  const size = start && (await pickSize());
  if (!size) return undefined;
  const puzzle = start.empty
    ? emptySudoku(usualBox(size))
    : await withCancel('Making a Sudoku…', (signal) =>
        solvers.run((jobs) => jobs.generateSudoku(size, newSeed(), timeLimit()), signal),
      );
  return puzzle && library.start(sudoku, start.empty ? 'my-puzzle' : 'random', sudoku.print(puzzle));
}

async function pickSize(): Promise<number | undefined> {
  const choices = [USUAL_SIZE, ...SIZES.filter((size) => size !== USUAL_SIZE)].map((size) => {
    const { rows, columns } = usualBox(size);
    return { size, label: `${size}×${size}`, description: `boxes of ${rows}×${columns}` };
  });
  return (await vscode.window.showQuickPick(choices, { title: TITLE, placeHolder: 'Size' }))?.size;
}
