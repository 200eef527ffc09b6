import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { POINTING } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';
import { openDrill, showAnswer } from './learner';

describe('the Learn panel', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it("leaves the hint in view beside its lesson, and the puzzle's moves out of reach of its Undo", async () => {
    const puzzle = await Board.open(workbench, 'beside.sudoku', POINTING);
    await puzzle.press('ArrowDown', 'Shift+Digit1', 'Control+.');
    await puzzle.says(/Where to look/);
    await puzzle.press('Control+.');
    await puzzle.button('Learn More').click();
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['beside.sudoku', 'Learn']));
    const learn = await Board.shown(workbench, 1);
    await learn.button('Practise').click();
    await learn.frame.locator('[role=grid]:focus').waitFor();
    await learn.press('Control+z', 'Control+.');
    await learn.says(/Hint 1 of/);
    await puzzle.says(/Pointing/);
    assert.match(await puzzle.cell(2, 1).getAttribute('aria-label'), /notes 1/);
  });

  itInFull('comes back with its drill after it was hidden, and after a reload', async () => {
    const before = await openDrill(workbench, 'Naked single');
    await showAnswer(before);
    await before.press('r');
    await before.says(/^$/);
    const position = await before.contents();
    await Board.open(workbench, 'over.sudoku', POINTING);
    await workbench.command('View: Close Editor');
    assert.deepEqual(await (await Board.focused(workbench)).contents(), position);
    await workbench.reload();
    const board = await Board.shown(workbench);
    assert.deepEqual(await board.contents(), position);
    await board.button('Hint').click();
    await board.button('Apply').click();
    await board.says(/Right[^]*is a miss/);
  });
});
