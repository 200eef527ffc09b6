import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { POINTING } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';

describe('the Sudoku tutor', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('opens the solution path by its command, and a lesson from a step', async () => {
    const board = await Board.open(workbench, 'path.sudoku', POINTING);
    await workbench.command('Gridwise: Solution Path');
    await board.says(/In box 1, 8 fits only in row 2/);
    assert.equal(await workbench.isDirty(), false);
    await board.button('Learn More').click();
    await eventually(async () => assert.match(await workbench.activeTab(), /Learn/));
  });

  it('makes a puzzle of the chosen level, and shows its rating', async () => {
    await workbench.command('Gridwise: Play Sudoku…');
    await workbench.pick('Hard');
    await workbench.pick('9×9');
    await (await Board.shown(workbench)).frame.getByText(/^Rated [234]\.\d$/).waitFor();
    await (await Board.shown(workbench)).frame.getByText(/^Hard Sudoku \d+$/).waitFor();
  });

  it('makes a variant of the chosen level, and names it', async () => {
    await workbench.command('Gridwise: Play a Variant…');
    for (const choice of ['Killer Sudoku', 'Medium', '6×6']) await workbench.pick(choice);
    const { frame } = await Board.shown(workbench);
    await frame.getByText(/^Medium Killer Sudoku \d+$/).waitFor();
    await frame.getByRole('gridcell', { name: /^Row 6, column 6, empty, cage of \d+/ }).waitFor();
  });

  itInFull('offers another puzzle of the same variant, level and size first', async () => {
    await workbench.command('Gridwise: Play a Variant…');
    for (const choice of ['Jigsaw Sudoku', 'Easy', '6×6']) await workbench.pick(choice);
    await eventually(async () => assert.equal(await workbench.activeTab(), 'easy-jigsaw.sudoku'));
    const board = await Board.focused(workbench);
    await board.press('s', 's');
    await board.says(/This puzzle needed/);
    await board.button('Play Another').click();
    await workbench.pick('Another Easy Jigsaw Sudoku');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'easy-jigsaw-2.sudoku'));
    assert.equal((await (await Board.focused(workbench)).contents()).length, 36);
  });
});
