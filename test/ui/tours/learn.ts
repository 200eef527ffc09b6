import assert from 'node:assert/strict';
import { Board, keysTo } from '../board';
import { eventually, tabTo } from '../driver';
import { openDrill, showAnswer, storeOldResults } from '../learner';

export async function learn(workbench, visit) {
  storeOldResults(workbench, 'sudoku/xy-chain');
  // Its result has the stored ones read too.
  const board = await openDrill(workbench, 'Skyscraper');
  const show = (name) => visit(name, board.frame);
  await showAnswer(board);
  await board.press('Enter', '?');
  await board.says(/^Right(?! so far)/);
  await show('a right answer, and the keys');
  await board.press('?');

  await workbench.command('Gridwise: Learn…');
  await workbench.pick('XY-Chain');
  await board.choose('Next Step');
  await show('a lesson, with results');

  await workbench.command('Gridwise: Review Techniques');
  await board.button('Skip').waitFor();
  await showAnswer(await Board.focused(workbench));
  await show('the answer, in a review');
  await board.choose('Apply');
  await board.choose('Next');
  await board.frame.getByText('Review 2 of 2').waitFor();
  await board.choose('Skip');
  await board.frame.getByRole('heading', { name: 'Review done' }).waitFor();
  await show('the end of a review');
}

export async function learnBoards(workbench, visit) {
  let board;
  const show = (name) => visit(name, board.frame);
  async function showLesson(name) {
    await board.press('l');
    await board.says(/^Example/);
    await board.press('Enter');
    await board.says(/2 of/);
    await show(name);
    await workbench.closeAll();
  }

  board = await openDrill(workbench, 'Either way');
  await board.press('y', 'Space', 'Control+.');
  await board.says(/^Hint 1/);
  await show("a nonogram's drill, with a supposition");
  await showLesson("a nonogram's lesson");

  board = await openDrill(workbench, 'The last two of a row');
  await showAnswer(board);
  await show("Fifteen's drill, with the method's way");
  await showLesson("Fifteen's lesson");

  board = await openDrill(workbench, '45 rule');
  await showAnswer(board);
  await show("a variant's drill, with its answer");
  await workbench.closeAll();

  board = await openDrill(workbench, 'Dynamic forcing chain');
  await showAnswer(board);
  await board.press('.', '.');
  await show('a proof');
  await workbench.closeAll();

  board = await openDrill(workbench, 'Cell forcing chain');
  await showAnswer(board);
  const unfolded = board.frame.getByRole('button', { name: /^Case/, expanded: true });
  for (let left = await unfolded.count(); left > 0; left--) {
    await tabTo(unfolded.first(), 'Enter');
    await eventually(async () => assert.equal(await unfolded.count(), left - 1));
  }
  await show('folded cases');
  await workbench.closeAll();

  board = await openDrill(workbench, 'Full house');
  const cells = await board.contents();
  const afterDigit = cells.findIndex(
    (content, cell) => content === 'empty' && cell % 9 > 0 && cells[cell - 1] !== 'empty',
  );
  await board.press(...keysTo(9, afterDigit), cells[afterDigit - 1][0]);
  await board.says(/^That does not follow/);
  await show('a wrong answer');
}
