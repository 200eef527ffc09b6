import assert from 'node:assert/strict';
import { MONDAY } from '../fixtures/sudokus';
import { Board } from './board';
import { Workbench } from './driver';
import { FAR, Player } from './fifteen-player';

describe('the web extension host', () => {
  let workbench;
  before(async () => (workbench = await Workbench.start({ web: true })));
  afterEach(() => workbench.closeAll());
  after(() => workbench.stop());

  it('solves a Sudoku, in a web worker', async () => {
    const board = await Board.open(workbench, 'web.sudoku', MONDAY);
    await workbench.command('Gridwise: Solve');
    await board.holds(9, 9, '2');
    await workbench.command('Developer: Show Running Extensions');
    const entry = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Gridwise' });
    // An extension that runs on the server is labelled with the server's address.
    assert.doesNotMatch(await entry.innerText(), /localhost|127\.0\.0\.1/);
  });

  it('proves a Fifteen hint with the tables', async () => {
    const player = new Player(workbench);
    await player.enter(FAR);
    await player.press('h');
    await player.says(/Slide tile \d+ \w+\s+\d+ moves to go, the shortest way/);
  });
});
