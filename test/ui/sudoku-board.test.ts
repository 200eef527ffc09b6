import { compressToBase64 } from 'lz-string';
import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { MONDAY, MONDAY_SOLUTION, POINTING } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';

const digitsOn = async (board) => (await board.contents()).map((content) => content.match(/^\d/)?.[0] ?? '.').join('');
const shows = (board, digits) => eventually(async () => assert.equal(await digitsOn(board), digits));

describe('playing on the Sudoku board', () => {
  let workbench;
  let files = 0;
  const open = (text) => Board.open(workbench, `puzzle-${++files}.sudoku`, text);
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('goes from a one-line file through a conflict and a hint to Solve', async () => {
    const board = await open(MONDAY);
    await board.press('9');
    await board.holds(1, 1, '9, conflict');
    await eventually(async () => assert.equal((await workbench.problems())[0], 'r1c1: 9 is also at r5c1 in column 1'));
    await board.cell(1, 1).click();
    await board.press('Control+.');
    await board.says(/Mistake[^]*The 9 at r1c1 repeats the one at r5c1/);
    await board.press('Enter');
    await board.holds(1, 1, 'empty');
    await board.press('Control+.');
    await board.says(/Look at box 4/);
    await board.press('Enter');
    await board.holds(6, 1, '7');
    await workbench.command('Gridwise: Solve');
    await shows(board, MONDAY_SOLUTION);
    await board.says(/Solved/);
  });

  itInFull(
    'marks a dragged selection with Ctrl and a digit, and keeps colours and a bookmark through a reload',
    async () => {
      let board = await open(MONDAY);
      await board.drag([
        [1, 1],
        [1, 2],
      ]);
      await board.press('Control+5', 'ArrowDown');
      await board.holds(1, 1, 'empty, candidates 5');
      await board.cell(1, 1).dblclick();
      await board.press('t', '4', 'z', 'y', 'Home', '6');
      await board.holds(1, 2, 'empty, candidates 5, blue');
      await board.holds(1, 1, '6, tentative, blue');
      await board.press('Control+s');
      await eventually(() =>
        assert.match(workbench.readFile(`puzzle-${files}.sudoku`), /^colour: 4 r1c1 r1c2\nhidden: r1c1\[5\]\n/),
      );
      await workbench.reload();
      board = await Board.shown(workbench);
      await board.button('Drop').click();
      await board.holds(1, 1, 'empty, candidates 5, blue');
      await board.press('Control+z');
      await board.holds(1, 1, '6, tentative, blue');
    },
  );

  it('takes letters as values on a large board, and closes with q', async () => {
    const board = await open(`${'.'.repeat(624)}1`);
    await board.press('h', 'ArrowRight', 'c', 'ArrowRight', 'Shift+N', '/', 'p');
    await board.holds(1, 3, 'empty, notes N P');
    assert.deepEqual((await board.contents()).slice(0, 2), ['H', 'C']);
    await board.press('Control+s');
    await eventually(() => assert.match(workbench.readFile(`puzzle-${files}.sudoku`), /\+H.*\+C.*NP/));
    await eventually(async () => assert.equal(await workbench.isDirty(), false));
    await board.press('q');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), []));
  });

  it('draws a pasted link to a variant, shows a broken clue in Problems, and solves it', async () => {
    const rows = ['..3.', '...2', '2...', '.3..'];
    const grid = rows.map((row) => [...row].map((digit) => (digit === '.' ? {} : { value: +digit, given: true })));
    const puzzle = { size: 4, grid, killercage: [{ cells: ['R1C1', 'R1C2'], value: '3' }] };
    const board = await open('');
    await workbench.paste(`https://sudokupad.app/fpuzzles${compressToBase64(JSON.stringify(puzzle))}`);
    await board.holds(1, 1, 'empty, cage of 3');
    const [total, cell] = [
      await board.frame.locator('[data-clues] text').boundingBox(),
      await board.cell(1, 1).boundingBox(),
    ];
    const isInCorner = (start, length) =>
      total[start] > cell[start] && total[start] + total[length] < cell[start] + cell[length] / 2;
    assert.ok(isInCorner('x', 'width') && isInCorner('y', 'height'));

    await board.cell(1, 1).click();
    await board.press('4');
    await eventually(async () =>
      assert.deepEqual(await workbench.problems(), ['The cage of 3 at r1c1 already adds up to 4']),
    );
    await board.cell(1, 1).click();
    await workbench.command('Gridwise: Solve');
    await shows(board, '1234341221434321');
    await board.says(/Solved/);
  });

  it('takes a pasted puzzle on an empty board only', async () => {
    const board = await open('# From a forum\n');
    await workbench.paste(MONDAY.slice(1));
    await board.says(/Nothing was pasted\s+The clipboard, line 1: .*80/);
    await workbench.paste(MONDAY);
    await shows(board, MONDAY);
    await workbench.paste(POINTING);
    await board.says(/only onto an empty board/);
    await board.press('Control+s');
    await eventually(() => assert.match(workbench.readFile(`puzzle-${files}.sudoku`), /^# From a forum\n\. +\. +7/));
  });

  it('lists a collection, and plays a copy of the chosen puzzle', async () => {
    workbench.writeFile('many.sudoku', [MONDAY, MONDAY, POINTING].join('\n'));
    await workbench.open('many.sudoku');
    const list = await workbench.webview();
    await list.getByRole('combobox').fill('puzzle 3');
    await list.getByText('1 of 3 puzzles').waitFor();
    await workbench.page.keyboard.press('Enter');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'many-3.sudoku'));
    await shows(await Board.shown(workbench), POINTING);
  });

  it("shows another program's file as it is, and converts it at the first move", async () => {
    const original = MONDAY.replace(/.{9}/g, '$&\r\n');
    workbench.writeFile('theirs.sdk', original);
    await workbench.open('theirs.sdk');
    await workbench.command('View: Reopen Editor With...');
    await workbench.pick('Puzzle Board');
    const board = await Board.focused(workbench);
    await board.press('5');
    await board.says(/Convert to play/);
    await board.press('Enter');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'theirs.sudoku'));
    await shows(await Board.shown(workbench), `5${MONDAY.slice(1)}`);
    assert.equal(workbench.readFile('theirs.sdk'), original);
  });

  it('converts a file of our own name in place, as one undo step', async () => {
    const cells = MONDAY.match(/.{9}/g).map((row) => [...row].join().replaceAll('.', ''));
    const board = await open(`${cells.join('\n')}\n`);
    await board.press('6');
    await board.says(/Convert to play/);
    await board.press('Enter');
    await board.holds(1, 1, '6');
    await board.press('Control+z');
    await board.holds(1, 1, 'empty');
    await eventually(async () => assert.equal(await workbench.isDirty(), false));
  });

  it('starts an empty file in Edit Givens, and returns there from the menu', async () => {
    const board = await open('');
    await board.says(/Edit Givens/);
    await board.press('5');
    await board.holds(1, 1, '5, given');
    await board.says(/Edit Givens \(1\).*More than one solution/s);
    await board.button('Done').click();
    await board.press('6', 'ArrowRight', '3');
    await board.holds(1, 2, '3');
    await board.holds(1, 1, '5, given');
    await board.button('More Actions').click();
    await eventually(async () => {
      await workbench.page.getByRole('menuitem', { name: 'Edit Givens' }).click({ timeout: 1_000 });
      await workbench.page.getByRole('menuitem', { name: 'Edit Givens' }).waitFor({ state: 'hidden', timeout: 1_000 });
    });
    await board.says(/Edit Givens/);
  });

  it('ignores keys while the focus is elsewhere', async () => {
    const board = await open(MONDAY);
    await workbench.command('View: Focus Problems (Errors, Warnings, Infos)');
    await eventually(async () => assert.equal(await board.frame.evaluate('document.hasFocus()'), false));
    await board.press('6', 'h', 'q');
    await board.cell(1, 2).click();
    await board.press('5');
    await shows(board, `.5${MONDAY.slice(2)}`);
  });
});
