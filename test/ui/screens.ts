// Tours of every screen. Each calls `visit(name, frame)` when a screen stands, and goes on when that has finished.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { addDays, dayOf, momentOf } from '../../src/core/today/days';
import { MONDAY, MONDAY_SOLUTION, POINTING, withCell } from '../fixtures/sudokus';
import { Board } from './board';
import { openDiff } from './diff';
import { Player } from './fifteen-player';
import { openDrill, showAnswer, storeOldResults } from './learner';
import { learnBoards } from './learn-boards';

const sample = (name) => readFileSync(`media/samples/${name}`, 'utf8');

async function sudoku(workbench, visit) {
  let board = await Board.open(workbench, 'tour.sudoku', POINTING);
  const show = (name) => visit(name, board.frame);
  await board.press('ArrowDown', 'Shift+Digit1', 'Shift+Digit3', 'ArrowRight', '7');
  await board.says(/Conflict/);
  await board.frame.getByRole('button', { name: /^Problems/ }).click();
  await show('notes, a conflict and its problems');
  await board.press('Backspace', 'Control+.');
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
  await board.button('Resume').click();
  await board.button('Drop').click();
  await board.button('Drop').waitFor({ state: 'detached' });

  await board.press('z', 'v', '?');
  for (const name of ['Step by step', 'Solution path']) await board.button(name).click();
  await board.frame.getByRole('listbox').waitFor();
  await show('every section');
  await board.button('More').click();
  await workbench.command('Gridwise: Edit Givens');
  await board.button('Remove Redundant Clues').click();
  await board.says(/Remove the givens at/);
  await show('Edit Givens');

  board = await Board.open(workbench, 'last.sudoku', withCell(MONDAY_SOLUTION, 1, 1, '.'));
  await board.press('6');
  await board.says(/Well done.*Full house/s);
  await show('solved');

  const rules = 'rules: Have fun.\nother-rule: A snake\ntitle:';
  board = await Board.open(workbench, 'variant.sudoku', sample('25-carnival.sudoku').replace('title:', rules));
  await board.press('Shift+Digit1', 'ArrowDown', 'ArrowDown', 'ArrowDown', '4', 'ArrowUp', 'ArrowRight', '2');
  await board.says(/Broken clue/);
  await show('a variant with a broken clue');

  board = await Board.open(workbench, 'setting.sudoku', 'format: 2\nsize: 6\ncage: 7 r1c1 r1c2\nstruck: r1c1 16\n');
  await workbench.command('Gridwise: Edit Givens');
  await board.button('Add Clue').click();
  await show('the list of clues, and a struck combination');
  await board.press('Enter', 't', 'F2', 'x', 'Enter');
  await board.frame
    .getByRole('alert')
    .getByText(/is not a cell|does not belong/)
    .waitFor();
  await show("true candidates, and a fault in a clue's line");
}

/** One at a time, so that no answer is still on its way when the screen is looked at. */
async function takeHints(board, count) {
  for (let hint = 0; hint < count; hint++) {
    await board.press('Control+.');
    await board.button('Apply').waitFor();
    await board.press('Enter');
    await board.button('Apply').waitFor({ state: 'detached' });
  }
}

async function nonogram(workbench, visit) {
  let board = await Board.open(workbench, 'tour.nono', sample('goldfish.nono'));
  const show = (name) => visit(name, board.frame);
  await takeHints(board, 2);
  await board.press('Control+.');
  await board.button('Apply').waitFor();
  await show('a hint');
  await board.press('Escape', 'ArrowDown', 'm', 't', 'Space', 'Escape', 'ArrowUp', 'Shift+End', 'Space');
  await board.frame
    .getByRole('listitem', { name: /broken/ })
    .first()
    .waitFor();
  await show('a broken line');

  board = await Board.open(workbench, 'colour.nono', sample('watermelon.nono'));
  await takeHints(board, 2);
  await board.frame
    .getByRole('listitem', { name: /complete/ })
    .first()
    .waitFor();
  await show('colour');
  await board.press('d', 'Enter');
  await board.says(/Drawing\s+One solution/);
  await show('Draw');
}

async function files(workbench, visit) {
  const show = async (name, text, role) => {
    workbench.writeFile(`${name}.sudoku`, text);
    await workbench.open(`${name}.sudoku`);
    const frame = await workbench.webview();
    await frame.getByRole(role).waitFor();
    await visit(name, frame);
  };
  await show('collection', [...Array(30).fill(MONDAY), POINTING.slice(1)].join('\n'), 'listbox');
  await show('unreadable', '1 2 3 4\n1 2 3\n. . . .\n. . . .\n', 'alert');
}

async function game(workbench, visit) {
  await workbench.command('Gridwise: Play Nonograms');
  const board = new Board(workbench.page, await workbench.webview());
  const choose = (name) => board.frame.getByRole('button', { name }).click();
  const show = async (name, heading) => {
    await board.frame.getByRole('heading', { name: heading, exact: true }).waitFor();
    await visit(name, board.frame);
  };
  await show('start', 'Nonograms');
  await choose(/^Hard/);
  await board.cell(1, 1).click();
  await board.press('Control+.');
  await board.button('Apply').waitFor();
  await show('level', 'Hard');
  await board.press('s', 's');
  await show('won', 'Elephant');
  await choose('Back');
  await choose(/^Colour/);
  await board.press('y', 'Space', 'ArrowDown', 'm', 't', 'Space', '?');
  await board.button('Settings').waitFor();
  await show('colour, with a lesson, a branch and notes', 'Colour');
  await board.press('Shift+Y', '?');
  await choose('Back');
  await choose(/^Gallery/);
  await show('gallery', 'Gallery');
  await choose('Back');
  await choose(/^Solver/);
  await board.frame.getByRole('textbox', { name: 'Row 1' }).fill('9');
  await choose('Solve');
  await show('solver', 'Check the marked field');
}

async function image(workbench, visit) {
  workbench.writeFile('two-dots.png', readFileSync('test/fixtures/two-dots.png'));
  await workbench.command('Gridwise: Make a Nonogram…');
  await workbench.pick('From an Image…');
  await workbench.chooseFile('Nonogram from Image', 'two-dots.png');
  const frame = await workbench.webview();
  await frame.getByRole('heading', { name: 'More than one solution' }).waitFor();
  await visit('tracing', frame);
}

async function fifteen(workbench, visit) {
  const player = new Player(workbench);
  const show = (name) => visit(name, player.view);
  player.forgetName();
  player.addRaces(9870, 12_340, 15_000, 11_110, 13_500);
  await player.enter('1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 0 13 14 15');
  await player.press('ArrowLeft', 'Control+.');
  await player.says(/Slide 14 left/);
  await show('the method');
  await player.button('Shortest Way').click();
  await player.says(/shortest/);
  await show('numbers');
  await player.open();
  await player.press('p');
  await player.showsPause();
  await show('paused');
  await player.open();
  await player.press('Enter', 'ArrowLeft', 'ArrowLeft');
  await player.sign('Player 1');
  await show('won');
  await player.button('Replay').click();
  await player.button('Play').waitFor();
  await show('a replay');
  await player.button('Back').click();
  await player.button('Records').click();
  await player.view.getByRole('button', { name: /^4×4 best/ }).click();
  await show('records');
  await player.view.getByRole('button', { name: /^4×4 best/ }).click();
  await player.button('Back').click();
  await workbench.setSettings({ 'gridwise.fifteen.boardType': 'picture', 'gridwise.fifteen.colourByRow': true });
  await player.view.getByRole('img', { name: 'The finished picture' }).waitFor();
  await show('picture');
  await workbench.setSettings({ 'gridwise.fifteen.boardType': undefined, 'gridwise.fifteen.colourByRow': undefined });
}

async function learn(workbench, visit) {
  storeOldResults(workbench, 'sudoku/xy-chain');
  // Its result has the stored ones read too.
  const board = await openDrill(workbench, 'Skyscraper');
  const show = (name) => visit(name, board.frame);
  await showAnswer(board);
  await board.press('Enter', '?');
  await board.says(/^Right/);
  await show('a right answer, and the keys');
  await board.press('?');

  await workbench.command('Gridwise: Learn…');
  await workbench.pick('XY-Chain');
  await board.button('Next Step').click();
  await show('a lesson, with results');

  await workbench.command('Gridwise: Review Techniques');
  await board.button('Skip').waitFor();
  await showAnswer(await Board.focused(workbench));
  await show('the answer, in a review');
  await board.button('Apply').click();
  await board.button('Next').click();
  await board.frame.getByText('Review 2 of 2').waitFor();
  await board.button('Skip').click();
  await board.frame.getByRole('heading', { name: 'Review done' }).waitFor();
  await show('the end of a review');
}

async function today(workbench, visit) {
  const day = (ago) => addDays(dayOf(momentOf(new Date())), -ago);
  const win = { version: 1, game: 'sudoku', level: 'easy', width: 9, height: 9, elapsed: 252_000, at: 0, zone: 0 };
  mkdirSync(workbench.storagePath('today', 'wins'), { recursive: true });
  for (const ago of [0, 1]) {
    const text = JSON.stringify({ ...win, puzzle: `tour-${ago}`, hints: ago, day: day(ago), slot: 'easy' });
    writeFileSync(workbench.storagePath('today', 'wins', `tour-${ago}.json`), text);
  }
  await workbench.command('Gridwise: Today');
  const frame = await workbench.webview();
  await frame.getByRole('heading', { name: /\d-day streak/ }).waitFor();
  await visit('with a streak', frame);
}

async function diff(workbench, visit) {
  const sudokus = await openDiff(workbench, 'tour.sudoku', MONDAY, withCell(MONDAY, 1, 1, '6'));
  await visit('Sudoku', sudokus[1].frame);
  const nonograms = await openDiff(
    workbench,
    'tour.nono',
    'rows\n2\n0\ncolumns\n1\n1',
    'rows\n0\n2\ncolumns\n1\n1\nboard\n-.\n#.',
  );
  await visit('nonograms', nonograms[1].frame);
}

export const TOURS = {
  Today: today,
  'the Sudoku board': sudoku,
  'the nonogram board': nonogram,
  'the nonogram and Fifteen in Learn': learnBoards,
  'a file that is no board': files,
  'a diff': diff,
  'the nonogram game': game,
  'the page for images': image,
  Learn: learn,
  // It comes last, since it leaves the side bar open.
  Fifteen: fifteen,
};
