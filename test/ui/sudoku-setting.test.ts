import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { MONDAY } from '../fixtures/sudokus';
import { randomPattern } from '../unit/sudoku/patterns';
import { Board } from './board';
import { eventually, Workbench } from './driver';

const placesOf = async (board) =>
  (await board.contents()).flatMap((text, cell) => (/^\d, given/.test(text) ? cell : []));

describe('Fill This Pattern', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('fills the clicked cells and their partners as one undo step, and can be cancelled', async () => {
    const board = await Board.open(workbench, 'pattern.sudoku', '.........\n'.repeat(9));
    const choose = (name, label) => board.frame.getByRole('combobox', { name }).selectOption({ label });
    async function select(pattern) {
      for (const cell of pattern.filter((each) => each <= 40)) {
        const modifiers = cell === pattern[0] ? [] : ['ControlOrMeta'];
        await board.cell(Math.floor(cell / 9) + 1, (cell % 9) + 1).click({ modifiers });
      }
    }
    const pattern = randomPattern(26, 1);
    await choose('Symmetry', 'Half turn');
    await choose('Level', 'Hard');
    await select(pattern);
    await workbench.command('Gridwise: Fill This Pattern');
    await board.says(/One solution\. Hard/);
    assert.deepEqual(await placesOf(board), pattern);
    await board.press('Control+z');
    await eventually(async () => assert.deepEqual(await placesOf(board), []));

    // So few cells take far longer than a click.
    await choose('Level', 'Extreme');
    await select(randomPattern(22, 2));
    await board.button('Fill This Pattern').click();
    await board.button('Cancel').click();
    await board.says(/^Edit Givens/);
    assert.deepEqual(await placesOf(board), []);
  });
});

describe('drawing a variant', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('takes a drag, a total and a clicked side, each as one undo step, and gives the keys back after the list', async () => {
    const grid = '. . . .\n'.repeat(4);
    const board = await Board.open(workbench, 'drawn.sudoku', `# Mine\n${grid}`);
    await board.button('Add Clue').click();
    await board.frame.getByRole('option', { name: 'Cage', exact: true }).click();
    await board.drag([
      [1, 1],
      [1, 2],
    ]);
    await board.press('3', 'l', 'w', 'h', 'i', 't', 'Enter');
    const { width, height } = await board.cell(1, 2).boundingBox();
    await board.cell(1, 2).click({ position: { x: width - 2, y: height / 2 } });
    await board.press('ArrowDown', 'Shift+ArrowDown', 'Enter');
    await board.holds(3, 3, 'empty, can differ, white dot with r2c3');
    await board.press('Control+z');
    await board.holds(3, 3, 'empty, can differ');
    await board.press('Control+s');
    const saved = `format: 2\n# Mine\ncage: 3 r1c1 r1c2\nwhite-dot: r1c2 r1c3\n${grid}`;
    await eventually(() => assert.equal(workbench.readFile('drawn.sudoku'), saved));
    await board.says(/More than one solution/);
  });

  itInFull('keeps Add Clue and the chosen tool in view among many tools', async () => {
    const lines = ['thermo', 'slow-thermo', 'renban', 'palindrome', 'entropic', 'modular', 'extra-region'];
    const marks = ['odd', 'even', 'minimum', 'maximum', 'column-index', 'row-index', 'box-index'];
    const clues = [
      ...lines.map((type, row) => `${type}: r${row + 1}c1 r${row + 1}c2 r${row + 1}c3`),
      ...marks.map((type, row) => `${type}: r${row + 1}c${5 + (row % 3)}`),
    ];
    const board = await Board.open(workbench, 'many.sudoku', `format: 2\nsize: 9\n${clues.join('\n')}\n`);
    await workbench.command('Gridwise: Edit Givens');
    await board.says(/Edit Givens/);
    await board.press(',');
    await eventually(async () => {
      const right = async (locator) => locator.boundingBox().then(({ x, width }) => Math.round(x + width));
      const [tool, add, pad] = await Promise.all(
        ['Box index', 'Add Clue', 'Clear'].map((name) => right(board.button(name))),
      );
      assert.ok(tool < add && add <= pad, `${tool}, ${add}, ${pad}`);
    });
  });

  itInFull('drops the solution path at Done, so that the test game is not spoiled', async () => {
    const board = await Board.open(workbench, 'path.sudoku', MONDAY);
    await workbench.command('Gridwise: Edit Givens');
    await board.says(/One solution/);
    await board.button('Solution path').click();
    await board.button('Apply and Play').waitFor();
    await board.button('Done').click();
    await board.button('Hint').waitFor();
    await board.frame.getByRole('listbox').waitFor({ state: 'detached' });
  });
});
