import assert from 'node:assert/strict';
import { RULES } from '../../src/core/sudoku/step-by-step';
import { gridOf, MONDAY, MONDAY_SOLUTION, POINTING } from '../fixtures/sudokus';
import { Editor } from './editor';
import { Page } from './page';

const AMBIGUOUS = '3412\n1234\n.1.3\n.3.1\n';

describe('the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('keeps a solved board from a stray key, unless a rule is unknown', async () => {
    const grid = '. 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n';
    const editor = await Editor.open(grid);
    await editor.page.press('1', '2', 'Space');
    editor.holds(1, 1, '1');
    assert.match(editor.page.text('[role=note]'), /^The puzzle is solved\./);
    const doubtful = await Editor.open(`format: 2\nother-rule: Fog\n${grid}`);
    await doubtful.page.press('1', 'Space');
    doubtful.holds(1, 1, 'empty');
  });

  it('enters from the top row, the keypad and other layouts, clears four ways, and keeps givens', async () => {
    const editor = await Editor.open(MONDAY);
    for (const [enter, clear] of [
      ['6', 'Space'],
      [{ key: '6', code: 'Numpad6', numLock: true }, 'Backspace'],
      ['6', 'Delete'],
      ['6', '0'],
    ]) {
      await editor.page.press(enter);
      editor.holds(1, 1, '6');
      await editor.page.press(clear);
      editor.holds(1, 1, 'empty');
    }
    // The key that types "5" on an American keyboard, as a French one reports it.
    await editor.page.press({ key: '(', code: 'Digit5' });
    editor.holds(1, 1, '5');
    await editor.page.press('ArrowRight', 'ArrowRight', '1', 'Backspace', 'ArrowDown', 'ArrowLeft', '1');
    editor.holds(2, 2, '1');
    editor.holds(1, 3, '7, given');
  });

  it('makes notes, which an entry clears from its peers', async () => {
    const editor = await Editor.open(MONDAY);
    await editor.page.press('Shift+5', 'n', '6', '8', '8', '/');
    editor.holds(1, 1, 'empty, notes 5 6');
    await editor.page.press('ArrowRight', '5');
    editor.holds(1, 1, 'empty, notes 6');
  });

  it('plays by mouse, with a pad that shows what is used up, to a win', async () => {
    const editor = await Editor.open(`..${MONDAY_SOLUTION.slice(2)}`);
    const { page } = editor;
    assert.equal(page.buttons('7, used up').length, 1);
    await page.click(page.cell(1, 2));
    await page.click('5, 1 left');
    assert.equal(page.buttons('5, used up').length, 1);
    await page.click(page.cell(1, 1));
    await page.click('6, 1 left');
    editor.says(/Well done/);
    assert.equal(page.all('[data-celebrating=true]').length, 1);
  });

  it('is won by a last hint too, and Enter then asks for another', async () => {
    const editor = await Editor.open(`.${MONDAY_SOLUTION.slice(1)}`);
    await editor.page.press('Control+.', 'Control+.', 'Control+.', 'Enter');
    editor.says(/Well done/);
    await editor.page.press('Enter');
    assert.deepEqual(editor.page.sent.at(-1), { type: 'playAnother' });
  });

  it('does not praise a puzzle that Solve finished', async () => {
    const attempt = { elapsed: 2000, hints: 0, sawSolution: true, finishedBy: 'solve' };
    const editor = await Editor.open(MONDAY_SOLUTION, { state: { attempt } });
    editor.says(/^Solved Solve finished this puzzle\. Play Another$/);
  });

  it("highlights the selected cell's units and equal digits", async () => {
    const { page } = await Editor.open(MONDAY);
    await page.click(page.cell(1, 3));
    assert.equal(page.all('[role=gridcell][data-look~=equal]').length, MONDAY.match(/7/g).length);
    assert.equal(page.all('[role=gridcell][data-look~=peer]').length, 20);
  });

  it('shows an applied elimination as centre marks, and leaves the keys as they were', async () => {
    const editor = await Editor.open(POINTING);
    const { page } = editor;
    await page.press('Control+.', 'Control+.');
    editor.says(/Pointing pair/);
    await page.press('Enter');
    editor.holds(2, 4, 'empty, candidates 1 3 9');
    await page.click(page.cell(2, 4));
    await page.press('Shift+3');
    editor.holds(2, 4, 'empty, notes 3, candidates 1 3 9');
    await page.press('m', '3');
    editor.holds(2, 4, 'empty, notes 3, candidates 1 9');
    await page.press('3', '8');
    editor.holds(2, 4, 'empty, notes 3, candidates 1 3 8 9');
  });

  it('reveals with h, checks with c, and solves only on the second s', async () => {
    const editor = await Editor.open(MONDAY);
    await editor.page.press('h', 'c');
    editor.says(/Right so far 55 cells left/);
    await editor.page.press('s');
    editor.says(/Solve the puzzle\?/);
    await editor.page.press('ArrowDown', 's', 'c');
    editor.says(/55 cells left/);
    await editor.page.press('s', 's');
    assert.equal(editor.digits, MONDAY_SOLUTION);
  });
});

describe('setting on the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('shows a setter where the givens are ambiguous, and fixes that', async () => {
    const editor = await Editor.open(AMBIGUOUS);
    const { page } = editor;
    editor.says(/^More than one solution /);
    await page.click('Edit Givens');
    editor.says(/More than one solution\. 4 cells can differ/);
    editor.holds(3, 1, 'empty, can differ');
    await page.click('Make Unique');
    editor.says(/With 1 more given/);
    await page.click('Apply');
    editor.says(/Edit Givens \(13\) One solution\. Easy/);
    await page.press('Control+.');
    editor.says(/Remove the givens at/);
    await page.press('Enter');
    editor.says(/Edit Givens \([4-6]\) One solution/);
  });

  it('offers Make Unique to a player, on the warning and on a hint that finds no step', async () => {
    const editor = await Editor.open(AMBIGUOUS);
    editor.says(/Edit Givens Make Unique$/);
    await editor.page.press('Control+.');
    editor.says(/^No step found .* Edit Givens Make Unique$/);
    await editor.page.click('Make Unique');
    await editor.page.click('Apply');
    assert.equal(editor.digits.replaceAll('.', '').length, 13);
  });

  it('offers Edit Givens where there is no solution, unless the file is read-only', async () => {
    for (const text of [
      '11..\n....\n....\n....',
      '12..\n...3\n..3.\n....',
      '12..\n....\n..3.\n...3',
      '12..\n..3.\n....\n..4.',
    ]) {
      const editor = await Editor.open(text);
      editor.says(/\w\. Edit Givens$/);
      await editor.page.press('c');
      editor.says(/^No solution .* Edit Givens$/);
      const readOnly = await Editor.open(text, { state: { readOnly: true } });
      assert.deepEqual(readOnly.page.buttons('Edit Givens'), []);
    }
  });

  it('hands the mode that version 0.1.0 kept with the page to the host, once', async () => {
    const editor = await Editor.open(AMBIGUOUS, { viewState: { setting: true } });
    editor.says(/^Edit Givens \(12\)/);
    await editor.page.click('Done');
    await editor.show();
    editor.says(/^More than one solution/);
  });
});

describe('Step by step', () => {
  afterEach(Page.closeAll);
  async function open(text) {
    const editor = await Editor.open(text);
    await editor.page.click('Step by step');
    return editor;
  }

  it("stays off a variant's first screen, until a command runs a rule", async () => {
    const editor = await Editor.open(`format: 2\ncage: 3 r1c1 r1c2\n${'....\n'.repeat(4)}`);
    const { page } = editor;
    assert.equal(page.buttons('Step by step').length, 0);
    await editor.runTool(RULES[0].id);
    assert.equal(page.buttons(RULES[0].title).length, 1);
    await page.click('Step by step');
    assert.equal(page.buttons('Step by step').length, 1);
  });

  it('applies the rules one by one, and marks the next', async () => {
    const editor = await open(gridOf(POINTING));
    for (const rule of ['Clean rows', 'Clean columns', 'Clean boxes', 'Find pointing digits', 'Eliminate along rows']) {
      assert.equal(editor.page.text('[aria-current=step]'), rule);
      await editor.page.click(rule);
      editor.says(new RegExp(`^${rule}`));
    }
    await editor.page.click('Hidden singles in rows');
    editor.says(/^Hidden singles in rows (Placed|Nothing changed)/);
  });

  it("shows the written candidates, so that each click takes out its own unit's digits and marks them", async () => {
    const editor = await open(MONDAY);
    editor.holds(1, 1, 'empty, candidates 1 2 3 4 5 6 7 8 9');
    await editor.page.click('Clean rows');
    editor.holds(1, 1, 'empty, candidates 1 4 5 6 8 9, removed 2 3 7');
    await editor.page.click('Clean columns');
    editor.holds(1, 1, 'empty, candidates 1 4 5 6 8, removed 9');
    editor.says(new RegExp(`Removed ${editor.page.all('[data-digit][data-look~=removed]').length} candidates`));
    await editor.page.press('m', '4');
    editor.holds(1, 1, 'empty, candidates 1 5 6 8');
  });

  it('gives the board back to a hint, and when it is closed', async () => {
    const editor = await open(POINTING);
    await editor.page.press('Control+.');
    editor.holds(2, 4, 'empty, candidates 1 3 8 9');
    await editor.page.press('Escape');
    await editor.page.click('Step by step');
    editor.holds(2, 4, 'empty');
  });

  it('says when no rule helps, and leads to a hint', async () => {
    const editor = await open(`1${'.'.repeat(15)}`);
    for (const rule of ['Clean rows', 'Clean columns', 'Clean boxes']) await editor.page.click(rule);
    assert.equal(editor.page.text('[aria-current=step]'), '');
    editor.says(/No rule helps here/);
    await editor.page.click('Show a Hint');
    assert.deepEqual(editor.page.sent.at(-1), { type: 'action', action: { type: 'hint' } });
  });
});
