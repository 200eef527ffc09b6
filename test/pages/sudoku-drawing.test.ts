import assert from 'node:assert/strict';
import { CLUE_TOOLS } from '../../src/core/sudoku/setting/tools';
import { itInFull } from '../fixtures/full';
import { Editor } from './editor';
import { eventually, Page } from './page';

const GRID = '. . | . .\n. . | . .\n. . | . .\n. . | . .\n';
const textOf = (...lines) => `format: 2\n${lines.map((line) => `${line}\n`).join('')}${GRID}`;
const cluesOf = ({ text }) => text.match(/^(?!format)[a-z-]+:.*/gm) ?? [];

async function editing(text = GRID, options = {}) {
  const editor = await Editor.open(text, options);
  // Outside Edit Givens, this command only leads there.
  await editor.page.post({ type: 'command', id: 'sudoku.fillPattern' });
  return editor;
}

async function choose({ page }, words) {
  await page.press('l');
  await page.fill(page.all('[role=combobox]')[0], words);
  await page.press('Enter');
}

/** Clicks a point of the board, in cells from its top left corner. */
const clickAt = ({ page }, clientX, clientY, button = 0) => page.click(page.cell(1, 1), { clientX, clientY, button });

describe('drawing clues', () => {
  afterEach(Page.closeAll);

  it('puts the chosen clue on the selection, and writes a typed total as one undo step', async () => {
    const editor = await editing();
    const { page } = editor;
    await page.press('Shift+ArrowRight', 'Shift+End', 'Shift+ArrowDown');
    await choose(editor, 'killer');
    assert.deepEqual(cluesOf(editor), ['cage: r1c1 r1c2 r1c4 r2c4']);
    await page.press('1');
    assert.match(page.contents()[0], /cage of 1$/);
    assert.deepEqual(cluesOf(editor), ['cage: r1c1 r1c2 r1c4 r2c4']);
    await page.press('0');
    assert.deepEqual(cluesOf(editor), ['cage: 10 r1c1 r1c2 r1c4 r2c4']);
    await page.press('Control+z');
    assert.deepEqual(cluesOf(editor), ['cage: r1c1 r1c2 r1c4 r2c4']);
  });

  it('writes a total at once if it cannot go on, and takes just the total back at Backspace', async () => {
    const editor = await editing();
    await choose(editor, 'cage');
    await editor.page.press('Shift+ArrowRight', '7');
    assert.deepEqual(cluesOf(editor), ['cage: 7 r1c1 r1c2']);
    await editor.page.press('Backspace');
    assert.deepEqual(cluesOf(editor), ['cage: r1c1 r1c2']);
  });

  it('moves a border between two full regions with two drags', async () => {
    const editor = await editing();
    const { page } = editor;
    await choose(editor, 'jigsaw');
    await page.click('Start from the Boxes');
    await page.drag([
      [1, 2],
      [1, 3],
    ]);
    assert.match(page.text('[aria-label="The chosen clue"]'), /A full region takes r1c3 when it loses another cell/);
    await page.drag([
      [2, 3],
      [2, 2],
    ]);
    assert.deepEqual(cluesOf(editor), ['regions: AAAB ABBB CCDD CCDD']);
  });

  for (const key of ['ArrowDown', 'Enter', 'Escape', 'Control+s']) {
    itInFull(`keeps a total that is too small at ${key}`, async () => {
      const editor = await editing();
      await choose(editor, 'cage');
      await editor.page.press('Shift+ArrowRight', '2', key);
      assert.deepEqual(cluesOf(editor), ['cage: 2 r1c1 r1c2']);
    });
  }

  it('draws a line in the order of the drag, takes steps back, and drops a drag at Escape', async () => {
    const editor = await editing();
    const { page } = editor;
    await choose(editor, 'thermo');
    await page.drag([
      [3, 3],
      [2, 2],
      [2, 1],
      [1, 1],
      [2, 1],
    ]);
    assert.deepEqual(cluesOf(editor), ['thermo: r3c3 r2c2 r2c1']);
    await page.point(page.cell(4, 1), 'pointerdown');
    await page.point(page.cell(4, 3), 'pointermove');
    assert.match(page.contents()[14], /thermometer at r4c1, cell 3 of 3/);
    await page.press('Escape');
    await page.point(page.cell(4, 3), 'pointerup');
    assert.deepEqual(cluesOf(editor), ['thermo: r3c3 r2c2 r2c1']);
  });

  itInFull('draws a closed line by keyboard, and erases a given before the line under it', async () => {
    const editor = await editing();
    const { page } = editor;
    await choose(editor, 'whisper');
    await page.press('Shift+ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowLeft', 'Enter');
    await choose(editor, 'renban');
    await page.press('Shift+ArrowRight', 'Enter', '3', 'Delete');
    assert.deepEqual(cluesOf(editor), ['whisper: 2 r1c1 r2c1 r2c2 r1c2 r1c1', 'renban: r1c1 r1c2']);
    await page.press('Delete', '.', '.', 'Delete');
    assert.deepEqual(cluesOf(editor), []);
  });

  it('puts a dot on the clicked side, leaves it alone at a change of tool, and removes it at a right click', async () => {
    const editor = await editing();
    await choose(editor, 'white');
    await clickAt(editor, 1.5, 1.5);
    await clickAt(editor, 1.6, 1.9);
    await choose(editor, 'black');
    await clickAt(editor, 3.1, 0.5);
    assert.deepEqual(cluesOf(editor), ['white-dot: r2c2 r3c2', 'black-dot: r1c3 r1c4']);
    await clickAt(editor, 2.9, 0.5, 2);
    assert.deepEqual(cluesOf(editor), ['white-dot: r2c2 r3c2']);
  });

  itInFull('takes a clue outside the grid from the pad, and keeps the tool in a hidden tab', async () => {
    const editor = await editing();
    await choose(editor, 'sandwich');
    await editor.show();
    const { page } = editor;
    await page.click(page.all('[data-entrance="13 9"]')[0]);
    await page.click('5');
    assert.deepEqual(cluesOf(editor), ['sandwich: 5 bottom c2']);
  });

  itInFull('keeps the list open while cells are selected for it', async () => {
    const editor = await editing();
    const { page } = editor;
    await page.click('Add Clue');
    await page.drag([
      [2, 2],
      [2, 1],
    ]);
    await page.click(page.all('[role=option]').find((option) => option.textContent === 'Thermometer'));
    assert.deepEqual(cluesOf(editor), ['thermo: r2c2 r2c1']);
    assert.equal(page.all('[role=option]').length, 0);
  });

  itInFull('switches a rule on and off, and says why one does not fit', async () => {
    const editor = await editing();
    await choose(editor, 'disjoint');
    await choose(editor, 'no boxes');
    assert.match(editor.page.text('[role=note]'), /need boxes/);
    assert.deepEqual(cluesOf(editor), ['disjoint-groups: yes']);
    await choose(editor, 'disjoint');
    assert.deepEqual(cluesOf(editor), []);
  });

  it("changes a clue's line, keeps a faulty one in its field, and removes the clue", async () => {
    const editor = await editing(textOf('sum: 7 r1c1 r2c3'));
    const { page } = editor;
    await page.press('F2');
    await page.fill(page.document.activeElement, '7 r1c1 r2c3 times 2');
    await page.press('Enter');
    assert.match(page.text('[role=alert]'), /one weight for each cell/);
    await page.fill(page.document.activeElement, '7 r1c1 r2c3 times 2 1');
    await page.press('Enter');
    assert.deepEqual(cluesOf(editor), ['sum: 7 r1c1 r2c3 times 2 1']);
    await page.click('Remove Sum of 7 at r1c1');
    await choose(editor, 'other');
    await page.fill(page.document.activeElement, 'A <b>snake</b>');
    await page.press('Enter');
    assert.deepEqual(cluesOf(editor), ['other-rule: A <b>snake</b>']);
  });
});

describe("the setter's tools, by keys alone", () => {
  afterEach(Page.closeAll);

  const PAIR = 'Shift+ArrowRight';
  const BEND = 'Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown Enter';
  const TWO_PAIRS = `${PAIR} Enter ArrowDown ArrowDown ${PAIR} Enter`;
  const BENT = 'r1c1 r1c2 r1c3 r2c3';

  /** The keys that follow the choice of each tool, with the cursor on r1c1, and the line that they write. */
  const USES = {
    Cage: [`${PAIR} 7`, 'cage: 7 r1c1 r1c2'],
    Regions: [BEND, 'regions: AAA. ..A. .... ....'],
    'Extra region': [BEND, `extra-region: ${BENT}`],
    Sum: [`${PAIR} 6 Enter`, 'sum: 6 r1c1 r1c2'],
    'Equal sums': [TWO_PAIRS, 'equal-sums: r1c1 r1c2 = r3c2 r3c3'],
    Clone: [TWO_PAIRS, 'clone: r1c1 r1c2 = r3c2 r3c3'],
    'Matching areas': [TWO_PAIRS, 'same-digits: r1c1 r1c2 = r3c2 r3c3'],
    Thermometer: [BEND, `thermo: ${BENT}`],
    Arrow: [BEND, 'arrow: r1c1 > r1c2 r1c3 r2c3'],
    Whisper: [`${BEND} 3 Enter`, `whisper: 3 ${BENT}`],
    Renban: [BEND, `renban: ${BENT}`],
    'Region sum': [BEND, `region-sum: ${BENT}`],
    Palindrome: [BEND, `palindrome: ${BENT}`],
    'Between line': [BEND, `between: ${BENT}`],
    Entropic: [BEND, `entropic: ${BENT}`],
    Modular: [`${BEND} 2 Enter`, `modular: 2 ${BENT}`],
    'Slow thermometer': [BEND, `slow-thermo: ${BENT}`],
    'Arrow with a pill': [BEND, 'arrow: r1c1 r1c2 > r1c3 r2c3'],
    'Double arrow': [BEND, `double-arrow: ${BENT}`],
    'White dot': [`${PAIR} Enter`, 'white-dot: r1c1 r1c2'],
    'Black dot': [`${PAIR} Enter 3 Enter`, 'black-dot: 3 r1c1 r1c2'],
    'X or V': [`${PAIR} Enter Enter`, 'xv: V r1c1 r1c2'],
    'Greater than': ['ArrowRight Shift+ArrowLeft Enter', 'greater-than: r1c2 r1c1'],
    Quadruple: ['ArrowRight 3 1 Enter', 'quadruple: 1 3 r1c2 r1c3 r2c2 r2c3'],
    Odd: ['Enter', 'odd: r1c1'],
    Even: [`${PAIR} Enter`, 'even: r1c1 r1c2'],
    Minimum: ['Enter', 'minimum: r1c1'],
    Maximum: ['Enter', 'maximum: r1c1'],
    'Given candidates': ['4 2 Enter', 'given-candidates: 2 4 r1c1'],
    'Column index': ['Enter', 'column-index: r1c1'],
    'Row index': ['Enter', 'row-index: r1c1'],
    'Box index': ['Enter', 'box-index: r1c1'],
    'Little killer': [
      'ArrowRight Control+ArrowRight Control+ArrowDown Control+Space 6 Enter',
      'little-killer: 6 r1c2 down-right',
    ],
    Sandwich: ['ArrowDown 3 Enter', 'sandwich: 3 left r2'],
    'X-sum': ['Shift+ArrowDown 6 Enter', 'x-sum: 6 top c1'],
    Skyscraper: ['ArrowDown End 3 Enter', 'skyscraper: 3 right r2'],
    'Rising diagonal': ['', 'diagonal: rising'],
    'Falling diagonal': ['', 'diagonal: falling'],
    'Anti-knight': ['', 'anti-knight: yes'],
    'Anti-king': ['', 'anti-king: yes'],
    'Non-consecutive': ['', 'non-consecutive: yes'],
    Windoku: ['', 'windoku: yes'],
    'Disjoint groups': ['', 'disjoint-groups: yes'],
    'All white dots are given': ['', 'negative-white: 1 any-dot'],
    'All black dots are given': ['', 'negative-black: 2 any-dot'],
    'All X and V are given': ['', 'negative-xv: 5 10'],
    'No boxes': ['', 'boxes: no'],
    'Drawn line': [`${PAIR} Enter`, 'drawn-line: 0.5,0.5 1.5,0.5 colour #80c0ff thickness 0.15 decoration'],
    'Drawn circle': ['Enter', 'drawn-circle: 0.5,0.5 0.8 0.8 colour #777 thickness 0.04 decoration'],
    'Drawn rectangle': [`${PAIR} Enter`, 'drawn-rectangle: 1,0.5 0.35 0.35 colour #777 thickness 0.04 decoration'],
    'Drawn cage': [`${PAIR} Enter`, 'drawn-cage: r1c1 r1c2 decoration'],
    'Drawn text': ['Enter', 'drawn-text: 0.5,0.5 0.5 "A" decoration'],
    Fog: ['', 'fog: yes'],
  };

  // "Other rule" needs words, which a test above types.
  for (const { name } of CLUE_TOOLS.filter((tool) => tool.name !== 'Other rule')) {
    it(`draws "${name}"`, async () => {
      const [keys, line] = USES[name];
      const editor = await editing();
      await choose(editor, name);
      await editor.page.press(...keys.split(' ').filter(Boolean));
      assert.deepEqual(cluesOf(editor), [line]);
    });
  }
});

describe("a setter's feedback", () => {
  afterEach(Page.closeAll);

  it('marks the clues that clash, and no others', async () => {
    const editor = await editing(textOf('odd: r4c4', 'cage: 3 r1c1 r1c2', 'thermo: r1c4 r2c4 r3c4 r4c4'));
    editor.says(/No solution\. The cage of 3 at r1c1 and the thermometer at r1c4 are not possible together/);
    const marked = editor.page
      .contents()
      .flatMap((content, cell) => (content.includes('part of the clash') ? cell : []));
    assert.deepEqual(marked, [0, 1, 3, 7, 11, 15]);
  });

  it('shows the true candidates on request, and keeps them up to date', async () => {
    const editor = await editing(textOf('cage: 3 r1c1 r1c2'));
    await editor.page.press('t');
    editor.holds(1, 3, 'empty, candidates 3 4, can differ');
    await editor.page.press('End', '3');
    editor.holds(1, 3, 'empty, candidates 4');
  });

  it('offers to update a stated solution that no longer fits', async () => {
    const grid = '1 2 3 4\n3 4 1 2\n2 1 4 3\n. . . .\n';
    const editor = await editing(`format: 2\nsolution: 1234 3412 4321 2143\n${grid}`);
    await editor.page.click('Update Stated Solution');
    editor.says(/in 8 cells/);
    await editor.page.press('Enter');
    assert.equal(editor.text, `format: 2\nsolution: 1234 3412 2143 4321\n${grid}`);
    assert.equal(editor.page.buttons('Update Stated Solution').length, 0);
  });

  itInFull('offers to cancel a slow check, and to check again', async () => {
    const editor = await editing(textOf('odd: r1c1'), { state: { verdict: undefined, checking: true } });
    const { page } = editor;
    assert.equal(page.buttons('Cancel Check').length, 0);
    editor.state = { verdict: 'unknown' };
    await eventually(() => page.click('Cancel Check'));
    await page.click('Check Again');
    assert.deepEqual(page.sent.slice(-2), [{ type: 'cancelCheck' }, { type: 'checkAgain' }]);
  });

  itInFull("does not offer Edit Givens for the player's own broken clue", async () => {
    const editor = await Editor.open(textOf('cage: 3 r4c1 r4c2', 'cage: 4 r1c1 r1c2', 'cage: 4 r1c3 r1c4'));
    assert.equal(editor.page.buttons('Edit Givens').length, 1);
    await editor.page.press('PageDown', '4');
    editor.says(/^Broken clue/);
    assert.equal(editor.page.buttons('Edit Givens').length, 0);
  });
});

describe('the panel of cages', () => {
  afterEach(Page.closeAll);
  const KILLER = textOf('cage: 5 r1c1 r1c2', 'cage: 3 r1c3 r2c3', 'cage: 7 r1c4 r2c4');
  const panelOf = ({ page }) => page.text('[data-cages]');

  it('lists the combinations, and keeps what is struck out in the file', async () => {
    const editor = await Editor.open(KILLER);
    assert.equal(panelOf(editor), '5 in 2 cells: 2 combinations');
    await editor.page.press('k', 'ArrowRight');
    await editor.page.click(editor.page.document.activeElement);
    const reopened = await Editor.open(editor.text);
    assert.equal(reopened.page.buttons('Strike out 2 3')[0].getAttribute('aria-pressed'), 'true');
    await reopened.page.press('2');
    assert.equal(reopened.page.buttons('Strike out 1 4, ruled out').length, 1);
    assert.equal(panelOf(reopened), '5 in 2 cells: 0 of 2 left Hints and Check ignore what you strike out.');
  });

  it('says that a total counts the cells of overlapping cages twice', async () => {
    const editor = await Editor.open(textOf('cage: 3 r1c1 r1c2', 'cage: 5 r1c2 r1c3'));
    await editor.page.press('Control+a');
    assert.equal(panelOf(editor), '2 cages add up to 8. They overlap, so that counts r1c2 more than once.');
  });

  it('adds up the selected cages', async () => {
    const editor = await Editor.open(KILLER);
    await editor.page.drag([
      [1, 1],
      [1, 4],
    ]);
    assert.equal(
      panelOf(editor),
      '3 cages add up to 15, with r2c3 and r2c4 outside the selection. The one inside it has 5. That leaves r1c3 and r1c4.',
    );
    await editor.page.drag([
      [1, 3],
      [1, 4],
      [2, 4],
      [2, 3],
    ]);
    assert.equal(panelOf(editor), '2 cages add up to 10.');
  });
});
