// What the tests of Learn do in a drill.
import { Board } from './board';

export async function openDrill(workbench, name) {
  await workbench.command('Gridwise: Practise a Technique…');
  await workbench.pick(name);
  return Board.focused(workbench);
}

/** Goes through every stage of help. */
export async function showAnswer(board) {
  await board.press(...Array(6).fill('Control+.'));
  await board.says(/^The answer/);
}
