// The tour of the nonogram's and Fifteen's boards in Learn.
import { openDrill, showAnswer } from './learner';

export async function learnBoards(workbench, visit) {
  let board = await openDrill(workbench, 'Either way');
  await board.press('y', 'Space', 'Control+.');
  await board.says(/^Hint 1/);
  await visit("a nonogram's drill, with a supposition", board.frame);
  await workbench.closeAll();

  board = await openDrill(workbench, 'The last two of a row');
  await showAnswer(board);
  await visit("Fifteen's drill, with the method's way", board.frame);
}
