import assert from 'node:assert/strict';
import { MONDAY, MONDAY_SOLUTION } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';
import { FAR, Player } from './fifteen-player';

describe('the keyboard', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  /** Types into a text file, which then has the focus and something to undo. */
  async function typeInText() {
    await workbench.page.locator('.editor-instance .view-lines:visible').click();
    await workbench.page.keyboard.type('x');
    return eventually(async () => {
      const text = await workbench.editorText();
      assert.match(text, /x$/);
      return text;
    });
  }

  /** VS Code polls a webview's focus every 250 ms, in its outer frame. A longer timer there ends after the next poll. */
  const focusNoticed = ({ frame }) =>
    frame.parentFrame().evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));

  async function dismissPrompt(title, frame) {
    await workbench.page.locator('.quick-input-title:visible', { hasText: title }).waitFor();
    await workbench.page.keyboard.press('Escape');
    await frame.locator('[role=grid]:focus').waitFor();
    await eventually(async () => assert.ok(await frame.evaluate(() => document.hasFocus())));
  }

  it("goes from a text file to Fifteen with a click on a button, so that Ctrl+Z and N are the game's", async () => {
    workbench.writeFile('code.txt', 'code');
    await workbench.open('code.txt');
    const player = new Player(workbench);
    await player.enter(FAR);
    for (const name of ['Hint', 'Shuffle']) {
      const text = await typeInText();
      await player.button(name).click();
      await player.press('Control+z');
      const before = await player.contents();
      await player.press('n');
      await eventually(async () => assert.notDeepEqual(await player.contents(), before));
      assert.equal(await workbench.editorText(), text);
    }
  });

  it('goes to a board in another group with a click on its pad or on Undo', async () => {
    workbench.writeFile('beside.txt', 'code');
    await Board.open(workbench, 'beside.sudoku', MONDAY);
    await workbench.command('View: New Editor Group to the Right');
    await workbench.open('beside.txt');
    const board = await Board.shown(workbench, 0);
    await typeInText();
    await board.button('6, 8 left').click();
    await board.press('ArrowRight', '5');
    await board.holds(1, 2, '5');
    await focusNoticed(board);
    const text = await typeInText();
    await focusNoticed(board);
    await board.button('Undo').click();
    await board.holds(1, 2, 'empty');
    await board.holds(1, 1, '6');
    assert.equal(await workbench.editorText(), text);
  });

  it('returns to the board after a prompt that is dismissed, at any of its steps', async () => {
    const board = await Board.open(workbench, 'prompts.sudoku', MONDAY_SOLUTION);
    await board.press('Enter');
    await dismissPrompt('Play Sudoku', board.frame);
    await board.button('Play Another').click();
    await workbench.pick('Empty Grid');
    await workbench.page.getByPlaceholder('Size').waitFor();
    await dismissPrompt('Make a Sudoku', board.frame);
    await workbench.command('Gridwise: Export…');
    await workbench.pick('One line');
    await workbench.page.locator('.quick-input-list').getByText('..', { exact: true }).waitFor();
    await dismissPrompt('Export', board.frame);
  });
});
