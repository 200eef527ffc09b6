import assert from 'node:assert/strict';
import { Editor } from './editor';
import { Page } from './page';

const EMPTY = '....\n....\n....\n....';
const ALMOST = '.234\n3412\n2143\n4321';
const open = (lines, grid = EMPTY) => Editor.open(['format: 2', ...lines, '', grid, ''].join('\n'));

describe('a variant on the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('names the clues of a cell', async () => {
    const editor = await open(['cage: 3 r1c1 r1c2', 'thermo: r1c2 r2c2', 'white-dot: r1c2 r1c3']);
    editor.holds(1, 2, 'empty, cage of 3, thermometer, cell 1 of 2, white dot with r1c3');
    editor.holds(4, 4, 'empty');
  });

  it("names a cell's region, and tells equal clues apart by their places", async () => {
    const editor = await open([
      'regions: AAAB ACBB CCDB CDDD',
      ...['cage: 5 r1c1 r1c2', 'cage: 5 r1c3 r1c4', 'thermo: r2c1 r2c2', 'thermo: r2c4 r2c3'],
      ...['odd: r4c1', 'odd: r4c2', 'white-dot: r3c1 r4c1', 'white-dot: r3c2 r4c2'],
    ]);
    editor.holds(1, 2, 'empty, region 1, cage of 5 at r1c1');
    editor.holds(1, 4, 'empty, region 2, cage of 5 at r1c3');
    editor.holds(2, 3, 'empty, region 2, thermometer at r2c4, cell 2 of 2');
    editor.holds(4, 1, 'empty, region 3, odd mark, white dot with r3c1');
  });

  it('names the drawings on a cell, unless they are decoration', async () => {
    const editor = await open([
      ...['drawn-line: 0.5,0.5 2.5,2.5', 'drawn-circle: 0.5,0.5 0.8 0.8', 'drawn-text: 3,0.5 0.3 "V"'],
      'drawn-rectangle: 3.5,3.5 1 1 decoration',
    ]);
    editor.holds(1, 1, 'empty, drawn line, drawn circle');
    editor.holds(2, 2, 'empty, drawn line');
    for (const column of [3, 4]) editor.holds(1, column, 'empty, drawn text "V"');
    editor.holds(1, 2, 'empty');
    editor.holds(4, 4, 'empty');
  });

  it('lists each rule once with its sample, and shows the words of the setter as text', async () => {
    const editor = await open(['rules: <b>Bold</b> & plain', 'cage: 3 r1c1 r1c2', 'cage: 7 r2c1 r2c2', 'fog: yes']);
    const { page } = editor;
    assert.equal(page.text('blockquote'), '<b>Bold</b> & plain');
    assert.deepEqual([page.all('[aria-label=Rules] li').length, page.all('[aria-label=Rules] svg').length], [2, 1]);
    assert.match(page.text('[aria-label=Rules]'), /do not repeat in a cage.*without the fog/);
    await page.click('Rules');
    await editor.show();
    assert.equal(editor.page.all('[aria-label=Rules]').length, 0);
  });

  it('has no rules and no drawing for a classic puzzle', async () => {
    const { page } = await Editor.open(ALMOST);
    assert.deepEqual([page.buttons('Rules').length, page.all('[data-clues]').length], [0, 0]);
  });

  it('marks a broken clue on its cells and its drawing, until the digit is erased', async () => {
    const editor = await open(['cage: 3 r1c1 r1c2', 'cage: 7 r2c1 r2c2']);
    const { page } = editor;
    await page.press('4');
    editor.holds(1, 1, '4, broken clue, cage of 3');
    editor.holds(1, 2, 'empty, broken clue, cage of 3');
    assert.deepEqual(page.all('[aria-invalid]'), [page.cell(1, 1)]);
    assert.deepEqual([page.text('text[data-broken]'), page.all('path[data-broken]').length], ['3', 1]);
    await page.press('Backspace');
    assert.equal(page.all('[data-broken]').length, 0);
  });

  it('moves corner marks and candidates aside for a total', async () => {
    const { page } = await open(['cage: 10 r1c1 r1c2 r2c1 r2c2'], '(12) (12) . .\n. . . .\n. . . .\n. . . .');
    const placeIn = (column, axis) =>
      Number(page.cell(1, column).querySelector('[data-digit="1"]').style.getPropertyValue(axis));
    assert.ok(placeIn(1, '--x') > 0.45 && placeIn(2, '--x') < 0.25);
    await page.press('Backspace');
    await page.click('Candidates');
    assert.ok(placeIn(1, '--y') > 0.4);
  });

  it('strikes out a mark that a clue visibly rules out', async () => {
    const { page } = await open(['white-dot: r1c1 r1c2', 'odd: r4c4'], '1 [234] . .\n. . . .\n. . . .\n. . . (12)');
    assert.deepEqual(
      page.all('[data-look~=clash]').map(({ dataset }) => dataset.digit),
      ['3', '4', '2'],
    );
  });

  it('shows a setter the cells that can differ, though there are no givens', async () => {
    const editor = await open(['cage: 1 r1c1']);
    await editor.page.click('Edit Givens');
    editor.holds(1, 1, 'empty, cage of 1');
    editor.holds(1, 2, 'empty, can differ');
  });

  it('credits the setter, and puts a warning before a note', async () => {
    const editor = await open(['by: <Ann>', 'fog: yes', 'solution: 1111 1111 1111 1111'], ALMOST);
    assert.match(editor.page.text('aside'), /By <Ann>/);
    editor.says(/^Wrong solution/);
  });

  it('has only what a hint draws in its key', async () => {
    const { page } = await open(['skyscraper: 1 left r1']);
    await page.press('Control+.', 'Control+.', 'Control+.');
    assert.match(page.text('[data-card]'), /Dismiss Learn More The cells of the clue ?To place$/);
  });

  it('keeps a margin for outside clues on their sides only', async () => {
    const { page } = await open(['x-sum: 3 left r1']);
    const { style } = page.all('[data-few-digits]')[0];
    assert.deepEqual(
      ['left', 'top', 'right', 'bottom'].map((side) => Number(style.getPropertyValue(`--clues-${side}`))),
      [1, 0, 0, 0],
    );
  });

  it('does not call a grid solved under an unknown rule, unless it is the stated solution or the only one', async () => {
    const keys = ['1234', '3412', '2143', '4321'].flatMap((row) => [
      ...[...row].flatMap((digit) => [digit, 'ArrowRight']),
      'ArrowDown',
      'Home',
    ]);
    const fill = (page) => page.press(...keys);
    const unknown = await open(['other-rule: Snake']);
    assert.match(unknown.page.text('aside'), /does not check this rule: Snake.*cannot say how many/);
    await fill(unknown.page);
    unknown.says(/^Filled in The digits follow every rule that Gridwise knows\. Check the other rules yourself\./);
    assert.doesNotMatch(unknown.page.text('[data-card]'), /solved|well done/i);

    const stated = await open(['other-rule: Snake', 'solution: 1234 3412 2143 4321']);
    await fill(stated.page);
    stated.says(/^Solved/);

    const other = await open(['other-rule: Snake', 'solution: 2134 3421 1243 4312']);
    await fill(other.page);
    other.says(/^Not the setter's solution/);

    const unique = await open(['other-rule: Snake'], ALMOST);
    await unique.page.press('1');
    unique.says(/^Solved.*Check the other rules yourself/);
  });
});
