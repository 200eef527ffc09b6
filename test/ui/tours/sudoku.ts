import { MONDAY_SOLUTION, POINTING, withCell } from '../../fixtures/sudokus';
import { Board, sample } from '../board';
import { tabTo } from '../driver';

const EMPTY = '. . . .\n'.repeat(4);

export async function sudoku(workbench, visit) {
  let board = await Board.open(workbench, 'tour.sudoku', POINTING);
  const show = (name) => visit(name, board.frame);
  await board.press('ArrowDown', 'Shift+Digit1', 'Shift+Digit3', 'ArrowRight', '7');
  await board.says(/Conflict/);
  await board.choose(/^Problems/);
  await show('notes, a conflict and its problems');
  await tabTo(board.frame.getByRole('grid'), 'Backspace', 'Control+.');
  await board.says(/Where to look/);
  await board.press('Control+.', 'Control+.');
  await board.says(/Remove 8/);
  await show('a hint');

  await board.press('Escape', 'y', 'Shift+ArrowRight', 'Shift+ArrowDown', 'm', '1', '5', 't', '1', '4', 't', '2');
  await board.button('Keep').waitFor();
  await show('a selection with marks and colours, after a bookmark');
  await board.press('p');
  await board.button('Resume').waitFor();
  await show('paused');
  await board.choose('Resume');
  await board.choose('Drop');
  await board.button('Drop').waitFor({ state: 'detached' });

  await board.press('z', 'v', '?');
  for (const name of ['Step by step', 'Solution path']) await board.choose(name);
  await board.frame.getByRole('listbox').waitFor();
  await show('every section');
  await board.choose('More');
  await workbench.command('Gridwise: Edit Givens');
  await board.choose('Remove Redundant Clues');
  await board.says(/Remove the givens at/);
  await show('Edit Givens');

  board = await Board.open(workbench, 'last.sudoku', withCell(MONDAY_SOLUTION, 1, 1, '.'));
  await board.press('6');
  await board.says(/Well done.*Full house/s);
  await show('solved');
}

export async function variants(workbench, visit) {
  const rules = 'rules: Have fun.\nother-rule: A snake\ntitle:';
  let board = await Board.open(workbench, 'variant.sudoku', sample('25-carnival.sudoku').replace('title:', rules));
  await board.press('Shift+Digit1', 'ArrowDown', 'ArrowDown', 'ArrowDown', '4', 'ArrowUp', 'ArrowRight', '2');
  await board.says(/Broken clue/);
  await visit('a broken clue, and an unknown rule', board.frame);

  board = await Board.open(workbench, 'killer.sudoku', sample('12-paper-round.sudoku'));
  await board.press('k', 'Space', 'Escape', 'Control+.');
  await board.says(/Where to look/);
  await board.press('Control+.', 'Control+.');
  await board.button('Apply').waitFor();
  await board.frame.getByRole('button', { name: /^Strike out/, pressed: true }).waitFor();
  await visit("a cage's combinations, and a hint", board.frame);
}

export async function setting(workbench, visit) {
  let board;
  const show = (name) => visit(name, board.frame);
  async function edit(name, text) {
    board = await Board.open(workbench, name, text);
    await workbench.command('Gridwise: Edit Givens');
    await board.says(/^Edit Givens/);
  }

  await edit('setting.sudoku', 'format: 2\nsize: 6\ncage: 7 r1c1 r1c2\nstruck: r1c1 16\n');
  await board.choose('Add Clue');
  await board.frame.getByRole('option', { name: 'Cage', exact: true }).waitFor();
  await show('the list of clues, and a struck combination');
  await board.press('Enter', 't', 'F2', 'x', 'Enter');
  await board.frame
    .getByRole('alert')
    .getByText(/is not a cell|does not belong/)
    .waitFor();
  await show("true candidates, and a fault in a clue's line");

  await edit('clash.sudoku', `format: 2\nodd: r4c4\ncage: 3 r1c1 r1c2\nthermo: r1c4 r2c4 r3c4 r4c4\n${EMPTY}`);
  await board.says(/are not possible together/);
  await show('clues that clash');

  board = await Board.open(workbench, 'pattern.sudoku', '. . . . . .\n'.repeat(6));
  await board.press('1');
  await tabTo(board.frame.getByRole('combobox', { name: 'Symmetry' }), 'ArrowDown');
  await tabTo(board.frame.getByRole('grid'), 'ArrowDown', 'Shift+ArrowRight');
  await board.frame.getByText('The cell with a dot needs a given.').waitFor();
  await board.says(/More than one solution/);
  await show('a symmetry and a pattern');
  await board.press('Control+a');
  await board.choose('Fill This Pattern');
  await board.says(/One solution/);

  board = await Board.open(workbench, 'regions.sudoku', EMPTY);
  await board.press('l', ...'regions', 'Enter', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter');
  await board.frame.getByText('3/4').waitFor();
  await board.says(/More than one solution/);
  await show('painting regions');
}
