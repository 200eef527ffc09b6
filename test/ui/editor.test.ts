import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gridOf, MONDAY, MONDAY_SOLUTION, POINTING } from '../fixtures/sudokus';
import { sideBarRow } from './side-bar';
import { Board } from './board';
import { boardsOfDiff, openDiff } from './diff';
import { eventually, Workbench } from './driver';

const digitsIn = (text) => text.replace(/^(#|title).*$|[^\d.]/gm, '');
const secondsOn = async (board) =>
  (await board.frame.getByRole('timer').innerText()).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);

describe('the puzzle editor and its document, in a workspace that is not trusted', () => {
  let workbench;
  const saved = (name, check) => eventually(() => check(workbench.readFile(name)));
  const isDirty = (expected) => eventually(async () => assert.equal(await workbench.isDirty(), expected));
  const agreeToSave = () =>
    workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Save', exact: true }).click();
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('shows a title as text, in a page that may load nothing by default', async () => {
    const board = await Board.open(workbench, 'markup.sudoku', `title: <b>Monday</b>\n\n${MONDAY}`);
    await board.frame.getByText('<b>Monday</b>').waitFor();
    const policy = await board.frame.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
    assert.match(policy, /^default-src 'none'; script-src 'nonce-[\da-f-]{36}';/);
    assert.doesNotMatch(policy, /unsafe-/);
  });

  it('plays in Restricted Mode, and sends the errors of its page to the log', async () => {
    const board = await Board.open(workbench, 'restricted.sudoku', MONDAY);
    await workbench.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await board.frame.evaluate(() => {
      const script = document.createElement('script');
      script.nonce = document.querySelector('script[src]').nonce;
      script.textContent = 'Promise.reject(new Error("Rejected.")); throw new Error("Thrown.");';
      document.body.append(script);
    });
    const logs = workbench.pathOf('../data/logs');
    await eventually(() => {
      const file = readdirSync(logs, { recursive: true }).find((name) => name.endsWith('Gridwise.log'));
      assert.match(readFileSync(path.join(logs, file), 'utf8'), /editor page failed: Error: Thrown[^]*Rejected/);
    });
    await board.press('s', 's');
    await board.holds(9, 9, '2');
  });

  it('takes twenty fast keys and a save, and keeps CRLF and comments', async () => {
    const text = `# Mine\r\n${gridOf('.'.repeat(18) + MONDAY_SOLUTION.slice(18), '\r\n')}`;
    const board = await Board.open(workbench, 'fast.sudoku', text);
    const keys = [
      ...[...MONDAY_SOLUTION.slice(0, 9)].flatMap((digit) => [digit, 'ArrowRight']),
      'ArrowDown',
      '8',
      'ArrowLeft',
      '2',
    ];
    // Each key goes up before the next goes down, since a digit that is held is entered once.
    const { keyboard } = board.page;
    await Promise.all(keys.flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
    await board.press('Control+s');
    const entries = [...MONDAY_SOLUTION.slice(0, 9)].map((digit) => `+${digit}`).join(' ');
    const lines = text
      .split('\r\n')
      .with(1, entries)
      .with(2, `${'.  '.repeat(7)}+2 +8`);
    await saved('fast.sudoku', (file) => assert.equal(file, lines.join('\r\n')));
    await isDirty(false);
  });

  it('undoes and redoes one step a move, and Solve as one', async () => {
    const board = await Board.open(workbench, 'undo.sudoku', MONDAY);
    await board.press('6', 'ArrowRight', '5', 'Control+z');
    await board.holds(1, 2, 'empty');
    await board.holds(1, 1, '6');
    await board.press('Control+Shift+z');
    await board.holds(1, 2, '5');
    await board.press('s', 's');
    await board.holds(9, 9, '2');
    await board.button('Undo').click();
    await board.holds(9, 9, 'empty');
    await board.holds(1, 2, '5');
    await board.press('Control+z', 'Control+z');
    await board.holds(1, 1, 'empty');
    await isDirty(false);
    const reason = board.frame.getByRole('note');
    assert.equal(await reason.count(), 0);
    await board.press('Control+z');
    assert.equal(await reason.innerText(), 'There is nothing to undo.');
  });

  it('is not dirtied by looking, nor by a change from outside', async () => {
    const board = await Board.open(workbench, 'look.sudoku', MONDAY);
    await board.button('Candidates').click();
    await board.press('ArrowDown', 'n', 'Control+.', 'Escape', 'c');
    await board.says(/Right so far/);
    assert.equal(await workbench.isDirty(), false);
    workbench.writeFile('look.sudoku', POINTING);
    await board.holds(1, 1, '7, given');
    assert.deepEqual([await workbench.isDirty(), workbench.readFile('look.sudoku')], [false, POINTING]);
  });

  it('keeps board and text in step side by side, and takes a hint as a quick fix', async () => {
    await Board.open(workbench, 'sides.sudoku', gridOf(MONDAY));
    await workbench.command('Gridwise: Open Text to the Side');
    await eventually(async () => assert.equal(digitsIn(await workbench.editorText(1)), MONDAY));
    const board = await Board.shown(workbench, 0);
    await workbench.page.locator('.view-lines').click();
    await board.press('Control+Home', 'Delete', '+', '6');
    await board.holds(1, 1, '6');

    await board.press('Control+.');
    await workbench.page
      .locator('.action-widget')
      .getByText(/^Hidden single: place 6 in r6c2/)
      .waitFor();
    await board.press('Enter');
    await board.holds(6, 2, '6');

    await board.cell(1, 2).click();
    await board.press('5');
    await eventually(async () => assert.match(await workbench.editorText(1), /^\+6 +\+5 +7/));
  });

  it('switches one tab between board and text, with its unsaved moves and their undo', async () => {
    const hasOneTab = (isDirty) =>
      eventually(async () => {
        const groups = await workbench.page.locator('.editor-group-container').count();
        assert.deepEqual([groups, await workbench.tabs(), await workbench.isDirty()], [1, ['one.sudoku'], isDirty]);
      });
    await (await Board.open(workbench, 'one.sudoku', MONDAY)).press('6', 'ArrowRight', '5');
    await isDirty(true);
    await workbench.command('Gridwise: Open as Text');
    await eventually(async () => assert.match(await workbench.editorText(), /^\+6 *\+5/));
    await hasOneTab(true);
    assert.equal(workbench.readFile('one.sudoku'), MONDAY);
    await workbench.command('Gridwise: Open as Board');
    await agreeToSave();
    const board = await Board.focused(workbench);
    await hasOneTab(false);
    await board.press('Control+z');
    await board.holds(1, 2, 'empty');
    await board.holds(1, 1, '6');
  });

  it('keeps split boards in step, with one history', async () => {
    await Board.open(workbench, 'split.sudoku', MONDAY);
    await workbench.command('View: Split Editor Right');
    const [left, right] = [await Board.shown(workbench, 0), await Board.shown(workbench, 1)];
    await right.frame.locator('[role=grid]:focus').waitFor();
    await right.press('6');
    await left.holds(1, 1, '6');
    await left.cell(1, 2).click();
    await workbench.page.locator('.editor-group-container').first().and(workbench.page.locator('.active')).waitFor();
    await left.press('Control+z');
    await right.holds(1, 1, 'empty');
  });

  it('plays in a diff, and undoes in a tab of its own', async () => {
    await openDiff(workbench, 'undo.sudoku', POINTING, MONDAY);
    await workbench.command('View: Close Other Editors in Group');
    await eventually(async () => assert.equal((await workbench.tabs()).length, 1));
    const [, board] = await boardsOfDiff(workbench, 'undo.sudoku');
    await board.cell(1, 1).click();
    await board.press('6');
    await board.holds(1, 1, '6, differs: given 7 on the other side, no entry on the other side');
    await isDirty(true);
    // The tab that VS Code adds makes it count the board of the diff as active.
    await eventually(async () => assert.equal((await workbench.tabs()).length, 2));
    await board.press('Control+z');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'after-undo.sudoku'));
    await isDirty(false);
    await (await Board.shown(workbench)).holds(1, 1, 'empty');
  });

  it('says Read-only and takes no moves while a setting says so', async () => {
    const board = await Board.open(workbench, 'kept-safe.sudoku', MONDAY);
    const label = board.frame.getByText('Read-only', { exact: true });
    await workbench.setSettings({ 'files.readonlyInclude': { 'kept-*': true } });
    await label.waitFor();
    await board.press('6', 'ArrowRight');
    await workbench.setSettings({ 'files.readonlyInclude': undefined });
    await label.waitFor({ state: 'detached' });
    await board.press('5');
    await isDirty(true);
    await board.holds(1, 2, '5');
    await board.holds(1, 1, 'empty');
  });

  it('shows why a file cannot be read, and opens it as text at that line', async () => {
    const text = gridOf(MONDAY).replace('.  2  .  ', '.  2  ');
    workbench.writeFile('bad.sudoku', text);
    await workbench.open('bad.sudoku');
    const frame = await workbench.webview();
    assert.equal(await frame.getByRole('alert').innerText(), 'Line 3: Row 3 has 8 cells; the other rows have 9.');
    await frame.getByRole('button', { name: 'Open as Text' }).click();
    await workbench.page.getByText('Ln 3, Col 1').waitFor();
    assert.deepEqual([await workbench.tabs(), await workbench.isDirty()], [['bad.sudoku'], false]);

    await workbench.page.keyboard.type('. ');
    await workbench.page.getByRole('button', { name: /^Open as Board/ }).click();
    await agreeToSave();
    await (await Board.shown(workbench)).holds(3, 3, '2, given');
  });

  it('stops the timer while the board is hidden, and hides it on request', async () => {
    let board = await Board.open(workbench, 'timed.sudoku', MONDAY);
    await eventually(async () => assert.ok((await secondsOn(board)) >= 1));
    const opened = Date.now() - 1000 * (1 + (await secondsOn(board)));
    await Board.open(workbench, 'other.sudoku', MONDAY);
    await pause(3000);
    await workbench.open('timed.sudoku');
    board = await Board.shown(workbench);
    const seconds = await secondsOn(board);
    assert.ok(seconds >= 1 && seconds <= (Date.now() - opened) / 1000 - 2, `${seconds} s`);
    assert.equal(await workbench.isDirty(), false);
    await workbench.command('Gridwise: Show or Hide Timer');
    await board.frame.getByRole('timer').waitFor({ state: 'detached' });
    await workbench.command('Gridwise: Show or Hide Timer');
    await board.frame.getByRole('timer').waitFor();
  });

  it('keeps unsaved progress and the time through a reload', async () => {
    let board = await Board.open(workbench, 'reload.sudoku', MONDAY);
    await board.press('6');
    await isDirty(true);
    await eventually(async () => assert.ok((await secondsOn(board)) >= 5));
    await workbench.reload();
    board = await Board.shown(workbench);
    await board.holds(1, 1, '6');
    assert.ok((await secondsOn(board)) >= 2);
    await isDirty(true);
    assert.equal(workbench.readFile('reload.sudoku'), MONDAY);
  });

  it('moves a new puzzle into the workspace with Save As, where it stays in Edit Givens', async () => {
    await workbench.command('Gridwise: Make a Sudoku…');
    await workbench.pick('4×4');
    const board = await Board.focused(workbench);
    await board.press('3');
    await board.holds(1, 1, '3, given');
    await workbench.command('View: Show Gridwise');
    const listed = await sideBarRow(workbench, /my-puzzle/);
    await listed.getByText('15 cells left').waitFor();
    await workbench.command('File: Save As...');
    await workbench.chooseFile('Save As', 'kept.sudoku');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['kept.sudoku']));
    await saved('kept.sudoku', (file) => assert.equal(digitsIn(file), `3${'.'.repeat(15)}`));
    await listed.waitFor({ state: 'detached' });
    await (await Board.shown(workbench)).says(/^Edit Givens \(1\)/);
  });
});
