import { readFileSync } from 'node:fs';
import { Board, keysTo, sample } from '../board';
import { tabTo } from '../driver';

/** One at a time, so that no answer is still on its way when the screen is looked at. */
async function takeHints(board, count) {
  for (let hint = 0; hint < count; hint++) {
    await board.press('Control+.');
    await board.button('Apply').waitFor();
    await board.press('Enter');
    await board.button('Apply').waitFor({ state: 'detached' });
  }
}

export async function nonogram(workbench, visit) {
  let board = await Board.open(workbench, 'tour.nono', sample('goldfish.nono'));
  const show = (name) => visit(name, board.frame);
  const hasClue = (name) => board.frame.getByRole('listitem', { name }).first().waitFor();
  await takeHints(board, 2);
  await board.press('Control+.');
  await board.button('Apply').waitFor();
  await show('a hint');
  await board.press('Escape', 'ArrowDown', 'm', 't', 'Space', 'Escape', 'ArrowUp', 'Shift+End', 'Space');
  await hasClue(/broken/);
  await show('a broken line');

  board = await Board.open(workbench, 'colour.nono', sample('watermelon.nono'));
  await takeHints(board, 2);
  await hasClue(/complete/);
  await show('colour');
  await board.press('d', 'Enter');
  await board.says(/Drawing\s+One solution/);
  await show('Draw');
}

export async function drawing(workbench, visit) {
  const board = await Board.open(workbench, 'canvas.nono', '');
  const show = (name) => visit(name, board.frame);
  await tabTo(board.frame.getByLabel('Width'), '6', 'Enter');
  await tabTo(board.frame.getByLabel('Height'), '5', 'Enter');
  await board.cell(6, 1).waitFor({ state: 'detached' });
  await board.press('Space', 'ArrowDown', 'ArrowRight', 'Space', 'PageDown', 'End', 'm');
  await board.press('l', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Space', 's', 'Shift+ArrowUp', 'Space');
  await board.says(/More than one solution/);
  await board.frame.locator('[data-selection]').waitFor();
  await show('cells that can differ, a mirror and a selection');
  await board.press('p', 'Control+.');
  await board.button('Apply').waitFor();
  await show('a fix');
  await board.press('Enter');
  await board.says(/One solution/);
  await board.press('r', '3', 'f');
  await board.button('Remove Reveal Colours').waitFor();
  await show('reveal colours');

  await board.press('r');
  const drawn = await board.contents();
  await board.press('d');
  await board.holds(1, 1, 'undecided');
  await board.press(...drawn.flatMap((content, cell) => (content === 'filled' ? [...keysTo(6, cell), 'Space'] : [])));
  await board.says(/Well done.*Overlap|Well done.*Full line/s);
  await show('solved');
}

export async function game(workbench, visit) {
  await workbench.command('Gridwise: Play Nonograms');
  const board = new Board(workbench.page, await workbench.webview());
  const show = async (name, heading) => {
    await board.frame.getByRole('heading', { name: heading, exact: true }).waitFor();
    await visit(name, board.frame);
  };
  await show('start', 'Nonograms');
  await board.choose(/^Hard/);
  await Board.focused(workbench);
  await board.press('Space', 'Control+.');
  await board.button('Apply').waitFor();
  await show('level', 'Hard');
  await board.press('s', 's');
  await show('won', 'Elephant');
  await board.choose(/^Back/);
  await board.choose(/^Colour/);
  await Board.focused(workbench);
  await board.press('y', 'Space', 'ArrowDown', 'm', 't', 'Space', '?');
  await board.button('Settings').waitFor();
  await show('colour, with a lesson, a branch and notes', 'Colour');
  await board.press('Shift+Y', '?');
  await board.choose(/^Back/);
  await board.choose(/^Gallery/);
  await show('gallery', 'Gallery');
  await board.choose(/^Back/);
  await board.choose(/^Solver/);
  await tabTo(board.frame.getByRole('textbox', { name: 'Row 1' }), '9');
  await board.choose('Solve');
  await show('solver', 'Check the marked field');
}

export async function image(workbench, visit) {
  workbench.writeFile('two-dots.png', readFileSync('test/fixtures/two-dots.png'));
  await workbench.command('Gridwise: Make a Nonogram…');
  await workbench.pick('From an Image…');
  await workbench.chooseFile('Nonogram from Image', 'two-dots.png');
  const frame = await workbench.webview();
  await frame.getByRole('heading', { name: 'More than one solution' }).waitFor();
  await visit('tracing', frame);
}
