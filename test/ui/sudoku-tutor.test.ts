import assert from 'node:assert/strict';
import { gridwise } from '../fixtures/cli';
import { MONDAY, POINTING } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';

describe('the Sudoku tutor', () => {
  let workbench;
  let files = 0;
  const open = (text) => Board.open(workbench, `puzzle-${++files}.sudoku`, text);
  const counts = (board, selector, expected) =>
    eventually(async () => assert.equal(await board.frame.locator(selector).count(), expected));
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('gives a hint in stages, with the candidates that it needs and a link to the manual', async () => {
    const board = await open(POINTING);
    await board.press('Control+.');
    await board.says(/^Where to look\s+Look at the candidates for 8 in box 1 and row 2\./);
    await counts(board, '.mark.eliminated', 0);
    assert.ok((await board.frame.locator('.mark').count()) > 50);
    await board.button('Show More').click();
    await board.says(/^Pointing pair\s+When a box confines/);
    await counts(board, '.mark.eliminated', 0);
    await board.press('Control+.');
    await board.says(/In box 1, 8 fits only in row 2[^]*Remove 8 from r2c4, r2c5/);
    await counts(board, '.mark.eliminated', 2);
    assert.equal(await workbench.isDirty(), false);

    await board.button('Learn More').click();
    await eventually(async () => assert.match(await workbench.activeTab(), /techniques\.md/));
  });

  it('draws a chain as arrows, and walks it link by link', async () => {
    const [{ position }] = gridwise(['generate', 'sudoku', '--technique', 'xy-chain', '--seed', '1', '--json']).lines;
    const board = await open(position);
    await board.press('Control+.', 'Control+.', 'Control+.');
    await board.says(/^XY-Chain[^]*Walk through it/i);
    const links = await board.frame.locator('.link').count();
    assert.equal(await board.frame.locator('.link.weak').count(), (links - 1) / 2);
    await board.press('.', '.');
    await counts(board, '.link', 1);
    await counts(board, '.mark.eliminated', 0);
    await board.button('Next Link').click();
    await counts(board, '.link', 2);
    await board.press(',', ',', ',');
    await counts(board, '.link', links);
  });

  it('lists all steps here, and applies the chosen one', async () => {
    const board = await open(MONDAY);
    await board.button('More').click();
    await board.button('All steps here').click();
    const [, digit, row, column] = /place (\d) in r(\d)c(\d)/.exec(
      await board.frame.getByRole('option').nth(1).innerText(),
    );
    await board.press('ArrowDown', 'Enter');
    await board.holds(row, column, digit);
    await board.holds(6, 1, 'empty');
  });

  it('previews the solution path without changing the file', async () => {
    const board = await open(MONDAY);
    const empty = async () => (await board.contents()).filter((content) => content.startsWith('empty')).length;
    await workbench.command('Gridwise: Solution Path');
    await board.frame.getByRole('option').nth(10).click();
    await eventually(async () => assert.equal(await empty(), 46));
    await board.cell(9, 9).click();
    await board.press('2', 'Escape');
    await eventually(async () => assert.equal(await empty(), 56));
    assert.equal(await workbench.isDirty(), false);

    await board.button('More').click();
    await board.button('Solution path').click();
    await board.frame.getByRole('option').nth(2).click();
    await board.button('Apply up to Here').click();
    await eventually(async () => assert.deepEqual([await empty(), await workbench.isDirty()], [53, true]));
  });

  it('colours cells and candidates and filters by a digit, outside the file', async () => {
    const board = await open(MONDAY);
    await board.press('v');
    await counts(
      board,
      '.cell.filtered',
      await eventually(async () => {
        const places = await board.frame.locator('.mark.equal[data-digit="1"]').count();
        assert.ok(places > 0);
        return places;
      }),
    );
    await board.press('t', 'Space', 't', '5');
    await board.holds(1, 1, 'empty, candidates 1 5 6 8, green, 5 purple');
    await board.button('Clear Colours').click();
    await board.holds(1, 1, 'empty, candidates 1 5 6 8');
    assert.equal(await workbench.isDirty(), false);
  });

  it('makes a puzzle of the chosen level, and shows its rating', async () => {
    await workbench.command('Gridwise: New Sudoku…');
    await workbench.pick('Hard');
    await workbench.pick('9×9');
    await (await Board.shown(workbench)).frame.getByText(/^Hard [234]\.\d$/).waitFor();
  });

  it('opens a practice puzzle where its technique is the next step', async () => {
    await workbench.command('Gridwise: Practise a Technique…');
    await workbench.pick('XY-Wing');
    const board = await Board.focused(workbench);
    await board.press('Control+.', 'Control+.');
    await board.says(/^XY-Wing/);
  });
});
