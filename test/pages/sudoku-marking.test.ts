import assert from 'node:assert/strict';
import { MONDAY } from '../fixtures/sudokus';
import { Editor } from './editor';
import { eventually, Page } from './page';

const SMALL = '1 . | . .\n. . | . .\n. . | . .\n. . | . 4\n';

const selected = (page) =>
  page
    .all('[role=gridcell][aria-selected=true]')
    .map((cell) => cell.getAttribute('aria-label').replace(/^Row (\d+), column (\d+).*/, 'r$1c$2'))
    .join(' ');
const refusal = (page) => page.text('[role=note]');
const spoken = (page, pattern) => eventually(() => assert.match(page.text('[aria-live]'), pattern));
const doubleClick = async (page, cell, init = {}) => {
  await page.click(cell, init);
  await page.click(cell, init);
  await page.point(cell, 'dblclick', init);
};

describe('selecting on the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('takes every cell that a drag passes, and only the diagonal of a diagonal one', async () => {
    const { page } = await Editor.open(SMALL);
    await page.drag([
      [1, 2],
      [1, 4],
      [2, 4],
    ]);
    assert.equal(selected(page), 'r1c2 r1c3 r1c4 r2c4');
    await spoken(page, /4 cells selected/);
    await page.drag([
      [4, 1],
      [2, 3],
    ]);
    assert.equal(selected(page), 'r2c3 r3c2 r4c1');
  });

  it('adds with Shift, toggles with Ctrl, and keeps the selection for a right click', async () => {
    const { page } = await Editor.open(SMALL);
    await page.click(page.cell(3, 3), { shiftKey: true });
    await page.drag(
      [
        [2, 1],
        [2, 3],
      ],
      { ctrlKey: true },
    );
    assert.equal(selected(page), 'r1c1 r2c1 r2c2 r2c3 r3c3');
    await page.drag(
      [
        [2, 2],
        [2, 4],
      ],
      { ctrlKey: true },
    );
    await page.click(page.cell(3, 3), { button: 2 });
    assert.equal(selected(page), 'r1c1 r2c1 r3c3');
    await page.click(page.cell(3, 3));
    assert.equal(selected(page), 'r3c3');
  });

  it('selects by keyboard alone, cells that do not touch too, and keeps that while the page is hidden', async () => {
    const editor = await Editor.open(SMALL);
    await editor.page.press(
      'Shift+ArrowRight',
      'Shift+ArrowDown',
      'Control+ArrowDown',
      'Control+ArrowDown',
      'Control+Space',
    );
    await editor.show();
    const { page } = editor;
    assert.equal(selected(page), 'r1c1 r1c2 r2c2 r4c2');
    await page.press('Escape');
    assert.equal(selected(page), 'r4c2');
    await page.press('Control+a');
    assert.equal(page.all('[aria-selected=true]').length, 16);
    await page.press('ArrowUp');
    assert.equal(selected(page), 'r3c2');
  });

  it('forgets the selection on a board of another size', async () => {
    const editor = await Editor.open(SMALL);
    await editor.page.press('ArrowDown', 'Shift+ArrowUp');
    editor.text = MONDAY;
    await editor.show();
    assert.equal(selected(editor.page), 'r1c1');
  });

  it('selects equal digits, marks or colours at a double click, or with =', async () => {
    const text = 'colour: 2 r2c1 r4c2 r1c2\n1 (23) . .\n. . +1 (234)\n[2] . [23] (3)\n. . . 4\n';
    const { page } = await Editor.open(text);
    for (const [place, expected] of [
      [[1, 1], 'r1c1 r2c3'],
      [[1, 2], 'r1c2 r2c4'],
      [[3, 1], 'r3c1 r3c3'],
      [[2, 1], 'r1c2 r2c1 r4c2'],
      [[4, 1], 'r4c1'],
    ]) {
      await doubleClick(page, page.cell(...place));
      assert.equal(selected(page), expected);
    }
    // The mode's own kind comes first. On a German keyboard, = is Shift+0.
    await page.click(page.cell(1, 2));
    await page.press('t', { key: '=', code: 'Digit0', shiftKey: true });
    assert.equal(selected(page), 'r1c2 r2c1 r4c2');
  });
});

describe('marking on the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('adds a mark to the whole selection, takes it out when all have it, and undoes each as one step', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    const row = () => page.contents().slice(0, 4);
    await page.press('ArrowRight', 'Shift+2');
    await page.drag([
      [1, 1],
      [1, 3],
    ]);
    await page.press('Shift+2');
    assert.deepEqual(row(), ['1, given', 'empty, notes 2', 'empty, notes 2', 'empty']);
    await page.press('Shift+2');
    assert.deepEqual(row(), ['1, given', 'empty', 'empty', 'empty']);
    await page.press('Control+z');
    assert.deepEqual(row(), ['1, given', 'empty, notes 2', 'empty, notes 2', 'empty']);
  });

  it('toggles digits too, but not for a key that is held down', async () => {
    const editor = await Editor.open(SMALL);
    await editor.page.press('ArrowRight', '2', { key: '2', code: 'Digit2', repeat: true });
    editor.holds(1, 2, '2');
    await editor.page.press('2');
    editor.holds(1, 2, 'empty');
  });

  it('has a key and a button for each mode, and Shift makes a corner mark in all of them', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    await page.press('ArrowRight', 'x', '2', 'm', '3', 'Shift+3', 't');
    await spoken(page, /Colour mode/);
    await page.press('9');
    await spoken(page, /^Row 1, column 2, .*grey\.$/);
    await page.press('Shift+4');
    editor.holds(1, 2, 'empty, notes 2 3 4, candidates 3, grey');
    await spoken(page, /Row 1, column 2, empty, notes 2 3 4, candidates 3, grey/);
    await page.click('Green');
    await page.click('Centre');
    await page.click('2, 4 left');
    editor.holds(1, 2, 'empty, notes 2 3 4, candidates 2 3, green, grey');
    assert.match(editor.text, /^colour: 1 r1c2\ncolour: 9 r1c2\n1 \[23\]\(234\) /);
    await page.press('z', '2');
    editor.holds(1, 2, '2, green, grey');
  });

  it('puts the centre mark of Ctrl and a digit where the selection was when the key went down', async () => {
    const editor = await Editor.open(SMALL);
    await editor.page.press('ArrowRight', 'Control+3', 'ArrowRight');
    await editor.page.post({ type: 'command', id: 'sudoku.centreMark', argument: 3 });
    await editor.page.post({ type: 'command', id: 'sudoku.centreMark', argument: 2 });
    assert.deepEqual(editor.page.contents().slice(1, 3), ['empty, candidates 3', 'empty, candidates 2']);
  });

  it('writes a centre mark at once when its key is known to be bound, so that no later key overtakes it', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    const command = () => page.post({ type: 'command', id: 'sudoku.centreMark', argument: 3 });
    await page.press('ArrowRight', 'Control+3');
    await command();
    await page.press('ArrowRight', 'Control+3');
    editor.holds(1, 3, 'empty, candidates 3');
    await page.press('Control+z', 'ArrowRight', 'Control+3', 'Control+2');
    await command();
    await command();
    assert.deepEqual(page.contents().slice(1, 4), ['empty, candidates 3', 'empty', 'empty, candidates 3']);
    await command();
    editor.holds(1, 4, 'empty');
  });

  for (const [mode, left] of [
    ['x', 'notes 3'],
    ['m', 'candidates 3'],
    ['t', 'orange'],
  ]) {
    it(`leaves only "${left}" when a key follows Undo before the host has answered`, async () => {
      const editor = await Editor.open(SMALL);
      await editor.page.press('ArrowRight', mode, '2');
      // The host has undone the move, and the page has not heard of that yet.
      editor.text = SMALL;
      await editor.page.press('3');
      editor.holds(1, 2, `empty, ${left}`);
    });
  }

  it('keeps apart quick presses of Ctrl and the same digit, and hides a held one from VS Code', async () => {
    const { page } = await Editor.open(SMALL);
    let passedOn = 0;
    page.window.addEventListener('keydown', ({ ctrlKey }) => (passedOn += Number(ctrlKey)));
    const held = { key: '3', code: 'Digit3', ctrlKey: true, repeat: true };
    await page.press('ArrowRight', 'Control+3', held, 'ArrowRight', 'Control+3', 'ArrowRight');
    assert.equal(passedOn, 2);
    while (passedOn-- > 0) await page.post({ type: 'command', id: 'sudoku.centreMark', argument: 3 });
    assert.deepEqual(page.contents().slice(1, 4), ['empty, candidates 3', 'empty, candidates 3', 'empty']);
  });

  it('takes Shift for corner marks and Ctrl for centre marks on the pad, and when erasing', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    await page.press('ArrowRight');
    await page.click('2, 4 left', { shiftKey: true });
    await page.click('3, 4 left', { ctrlKey: true });
    editor.holds(1, 2, 'empty, notes 2, candidates 3');
    await page.press('Shift+Backspace');
    editor.holds(1, 2, 'empty, candidates 3');
    await page.press('x', '2', 'Control+Backspace');
    editor.holds(1, 2, 'empty, notes 2');
  });

  it('says under Step by step too that the faint digits are not centre marks', async () => {
    const { page } = await Editor.open(SMALL);
    await page.click('Step by step');
    await page.press('m');
    assert.equal(page.buttons('Write Them In').length, 1);
  });

  it("erases one layer at a time, the mode's own first, and an entry gives all marks back", async () => {
    const editor = await Editor.open('colour: 1 r1c2\n1 [23](2) (23) .\n. . . .\n. . . .\n. . . 4\n');
    const { page } = editor;
    await page.press('ArrowRight', '2');
    editor.holds(1, 3, 'empty, notes 3');
    await page.press('Backspace');
    editor.holds(1, 3, 'empty, notes 2 3');
    editor.holds(1, 2, 'empty, notes 2, candidates 2 3, green');
    await page.press('x', 'Backspace');
    editor.holds(1, 2, 'empty, candidates 2 3, green');
    await page.press('Backspace', 'Backspace');
    editor.holds(1, 2, 'empty');
  });

  it('colours a small digit that is chosen by a second click or by T, and undoes that', async () => {
    const editor = await Editor.open('1 [23] [24] .\n. . . .\n. . . .\n. . . 4\n');
    const { page } = editor;
    const three = () => page.cell(1, 2).querySelector('[data-digit="3"]');
    await page.press('t');
    await page.click(three());
    await page.press('1');
    await page.click(three());
    await page.press('2');
    editor.holds(1, 2, 'empty, candidates 2 3, green, 3 purple');
    await page.press('ArrowRight', '2');
    assert.match(refusal(page), /^r1c3 has no small 3\./);
    await page.press('Escape', 't', '4');
    editor.holds(1, 3, 'empty, candidates 2 4, 2 blue');
    await page.press('Control+z');
    editor.holds(1, 3, 'empty, candidates 2 4');
  });

  it('colours whole cells after a drag that starts on a small digit of the selected cell', async () => {
    const editor = await Editor.open('1 [23] [23] .\n. . . .\n. . . .\n. . . 4\n');
    const { page } = editor;
    await page.press('ArrowRight', 't');
    await page.point(page.cell(1, 2).querySelector('[data-digit="3"]'), 'pointerdown');
    await page.point(page.cell(1, 3), 'pointermove');
    await page.point(page.cell(1, 3), 'pointerup');
    await page.press('1');
    assert.match(editor.text, /^colour: 1 r1c2 r1c3\n/);
  });

  it('erases the colours of small digits with those of their cells, before any digit', async () => {
    const grid = '1 [23] +4 .\n. . . .\n. . . .\n. . . 4\n';
    for (const colours of ['colour: 2 3r1c2\n', 'colour: 1 r1c1\ncolour: 2 2r1c2 3r1c2\n']) {
      const editor = await Editor.open(colours + grid);
      await editor.page.press('t', 'Control+a', 'Delete');
      assert.equal(editor.text, grid);
    }
  });

  it('fills in only the cells without centre marks, and changes no key by that', async () => {
    const editor = await Editor.open('1 [2] (3) .\n. . . .\n. . . .\n. . . 4\n');
    const { page } = editor;
    await page.click('Candidates');
    const row = () => page.contents().slice(1, 4);
    assert.deepEqual(row(), ['empty, candidates 2', 'empty, notes 3, candidates 2 3 4', 'empty, candidates 2 3']);
    await page.press('End', 'm', '3');
    editor.holds(1, 4, 'empty, candidates 3');
    assert.equal(page.buttons('Write Them In').length, 1);
  });

  it('filters by what is marked, and gives away no other place', async () => {
    const { page } = await Editor.open('1 . . .\n. . (12) .\n. [12] . .\n. . . 4\n');
    await page.press('v');
    const lit = page.all('[data-look~=filtered]');
    assert.deepEqual(lit, [page.cell(2, 3), page.cell(3, 2)]);
    assert.equal(page.all('[data-digit]').length, 4);
    await page.press('End', 'Shift+3');
    assert.equal(page.contents()[3], 'empty, notes 3');
  });

  it('takes away the hint, the selection and the filter with one Escape each', async () => {
    const { page } = await Editor.open('1 . . .\n. . (12) .\n. . . .\n. . . 4\n');
    const counts = () => ['[aria-selected=true]', '[data-look~=filtered]'].map((wanted) => page.all(wanted).length);
    await page.press('v', 'Shift+ArrowRight', 'Control+.', 'Escape');
    assert.deepEqual(counts(), [2, 1]);
    await page.press('Escape');
    assert.deepEqual(counts(), [1, 1]);
    await page.press('Control+.', 'Escape');
    assert.deepEqual(counts(), [1, 1]);
    await page.press('Escape');
    assert.deepEqual(counts(), [1, 0]);
  });

  it("keeps the player's marks in view under a hint", async () => {
    const editor = await Editor.open(MONDAY);
    const { page } = editor;
    await page.press('Control+a', 'Shift+1', 't', '3', 'Control+.', 'Control+.', 'Control+.');
    assert.equal(page.contents().filter((content) => /^empty, notes 1.*orange/.test(content)).length, 56);
  });

  it('changes no given for a centre mark, and has no filter or bookmark, in Edit Givens', async () => {
    const editor = await Editor.open('1 (2) . .\n. . . .\n. . . .\n. . . 4\n');
    const { page, text } = editor;
    await page.press('v', 'v');
    await page.click('Edit Givens');
    assert.equal(page.all('[data-look~=filtered]').length, 0);
    await page.post({ type: 'command', id: 'sudoku.centreMark', argument: 2 });
    assert.match(refusal(page), /^Edit Givens has no marks/);
    await page.press('y');
    assert.match(refusal(page), /^You are editing the puzzle/);
    assert.equal(editor.text, text);
  });

  it('says why an input does nothing', async () => {
    const { page } = await Editor.open('1 +2 . .\n. . . .\n. . . .\n3 . . 4\n');
    for (const [keys, reason] of [
      [['2'], 'r1c1 is a given.'],
      [['Backspace'], 'r1c1 is a given.'],
      [['ArrowRight', 'Shift+3'], 'r1c2 is filled. Marks go in empty cells.'],
      [['ArrowRight', '7'], 'This board has the digits 1 to 4.'],
      [['Delete'], 'There is nothing to erase here.'],
      [['Control+Space', '1'], 'Select a cell first.'],
      [['Shift+y'], 'There is nothing to drop. Press Y to try from here.'],
    ]) {
      await page.press(...keys);
      assert.equal(refusal(page), reason);
    }
    const path = await Editor.open(MONDAY);
    await path.page.click('More');
    await path.page.click('Solution path');
    await path.page.press('6');
    assert.match(refusal(path.page), /showing the solution path/);
    const readOnly = await Editor.open(SMALL, { state: { readOnly: true } });
    await readOnly.page.press('ArrowRight', '2');
    assert.equal(refusal(readOnly.page), 'This file is read-only.');
    await readOnly.page.press('p');
    assert.equal(refusal(readOnly.page), 'This file has no timer to pause.');
  });
});

describe('Try from here, and the pause', () => {
  afterEach(Page.closeAll);

  it('draws what follows the bookmark as tentative, until it is dropped or kept', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    await page.press('ArrowRight', '2', 'y', 'ArrowRight', '3', 'ArrowDown', 'Shift+1');
    assert.deepEqual(page.contents().slice(1, 3), ['2', '3, tentative']);
    assert.equal(page.all('[data-digit][data-look~=tentative]').length, 1);
    await page.click('Drop');
    assert.deepEqual(page.contents().slice(1, 3), ['2', 'empty']);
    await page.click('More');
    await page.click('Try from here');
    await page.press('1', 'y');
    editor.holds(2, 3, '1');
    assert.deepEqual(page.buttons('Keep'), []);
  });

  it('gives the focus back to the board when its button is pressed by a key', async () => {
    const { page } = await Editor.open(SMALL);
    await page.click('More');
    page.buttons('Try from here')[0].focus();
    await page.click('Try from here');
    await eventually(() => assert.equal(page.document.activeElement.getAttribute('role'), 'grid'));
  });

  it('scrolls the side column up to a bookmark, each stage of a hint and a question, but not for a move', async () => {
    const { page } = await Editor.open(MONDAY);
    const [side] = page.all('aside');
    for (const [key, top] of [
      ['y', 0],
      ['6', 300],
      ['Control+.', 0],
      ['Control+.', 0],
      ['Escape', 300],
      ['s', 0],
    ]) {
      side.scrollTop = 300;
      await page.press(key);
      assert.equal(side.scrollTop, top, key);
    }
  });

  it('does the same on a nonogram', async () => {
    const editor = await Editor.open('width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n', { name: 'a.nono' });
    await editor.page.press('Space', 'y', 'ArrowRight', 'Space', 'ArrowDown', 'x');
    assert.deepEqual(editor.page.contents(), ['filled', 'filled, tentative', 'undecided', 'crossed out, tentative']);
  });

  it('hides the board while it is paused, takes no moves, and comes back as it was', async () => {
    const editor = await Editor.open(SMALL);
    const { page } = editor;
    await page.press('Shift+ArrowRight', 'p', '2');
    assert.deepEqual([page.contents(), page.text('h1'), editor.text], [[], 'Paused', SMALL]);
    await page.click('Resume');
    assert.equal(selected(page), 'r1c1 r1c2');
  });
});
