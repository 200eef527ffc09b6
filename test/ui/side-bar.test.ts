import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { Board } from './board';
import { eventually, Workbench } from './driver';
import { sideBarRow, solvedRow } from './side-bar';

describe('the side bar', () => {
  let workbench;
  const click = async (name) => (await sideBarRow(workbench, name)).click();
  before(async () => {
    workbench = await Workbench.shared();
    await workbench.command('View: Show Gridwise');
  });
  afterEach(() => workbench.closeAll());

  it('leads to a sample, which closes without a prompt, continues, and ends under Solved', async () => {
    await click('Open Sample…');
    await workbench.pick('Warm-up');
    await (await Board.focused(workbench)).press('2', 'q');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), []));
    await click(/^Warm-up, 11 cells left/);
    await (await Board.shown(workbench)).holds(1, 1, '2');
    await workbench.command('Gridwise: Solve');
    await solvedRow(workbench, /^Warm-up, Easy · by Gridwise · \d+ \w+/);
    await click(/^Solved/);
  });

  itInFull('opens one Today, also where a reload has left its tab hidden', async () => {
    await click(/^Today/);
    await (await workbench.webview()).getByRole('button', { name: /^Easy Sudoku/ }).click();
    await Board.shown(workbench);
    await sideBarRow(workbench, /^Easy Sudoku, \d+ \w+, \d+ cells left/);
    await workbench.reload();
    await Board.shown(workbench);
    await click(/^Today/);
    await eventually(async () => {
      assert.equal(await workbench.activeTab(), 'Today');
      assert.equal((await workbench.tabs()).length, 2);
    });
  });

  it('shows Today and Continue above Fifteen, in a window of 1366×640', async () => {
    await click('Open Sample…');
    await workbench.pick('Monday');
    await workbench.command('Gridwise: Play Fifteen');
    await workbench.resize(1366, 640);
    try {
      const tree = workbench.page.locator('.sidebar').getByRole('tree');
      await tree.press('Home');
      for (const name of [/^Today/, 'Continue', /^Monday, 56 cells left/]) {
        await eventually(async () => {
          const [row, list] = [
            await tree.getByRole('treeitem', { name }).first().boundingBox(),
            await tree.boundingBox(),
          ];
          assert.ok(row.y + row.height <= list.y + list.height, `${name} is out of view.`);
        });
      }
    } finally {
      await workbench.resize(1280, 800);
    }
  });
});
