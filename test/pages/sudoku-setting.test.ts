import assert from 'node:assert/strict';
import { BOAT, nonoOf } from '../fixtures/nonograms';
import { MONDAY, POINTING } from '../fixtures/sudokus';
import { randomPattern } from '../unit/sudoku/patterns';
import { Editor } from './editor';
import { Page } from './page';

const BLANK = '.'.repeat(81);

async function editing(text) {
  const editor = await Editor.open(text);
  // Outside Edit Givens, this command only leads there.
  await editor.page.post({ type: 'command', id: 'sudoku.fillPattern' });
  assert.equal(editor.text, text);
  return editor;
}

function choose({ page }, label, value) {
  const [select] = page.all(`select[aria-label="${label}"]`);
  select.value = value;
  return page.fire(select, 'Event', 'change');
}

async function select({ page }, cells) {
  for (const cell of cells) {
    await page.click(page.cell(Math.floor(cell / 9) + 1, (cell % 9) + 1), { ctrlKey: cell !== cells[0] });
  }
}

const placesOf = ({ digits }) => [...digits].flatMap((digit, cell) => (digit === '.' ? [] : cell));
const toolsOf = ({ page }) => page.text('[aria-label="Title and pattern"]');

describe('the symmetry lock', () => {
  afterEach(Page.closeAll);

  it('marks the partners of the selection and of a given, and erases them together', async () => {
    const editor = await editing(BLANK);
    const { page } = editor;
    await choose(editor, 'Symmetry', 'rotate90');
    await select(editor, [1]);
    assert.deepEqual(page.all('[data-look~=partner]'), [page.cell(2, 9), page.cell(8, 1), page.cell(9, 8)]);
    await page.press('5');
    editor.holds(2, 9, 'empty, needs a given, can differ');
    assert.match(toolsOf(editor), /The 3 cells with a dot need a given/);
    await select(editor, [79]);
    await page.press('7');
    assert.deepEqual(placesOf(editor), [1, 79]);
    await page.press('Backspace');
    assert.deepEqual(placesOf(editor), []);
    await page.press('Control+z');
    assert.deepEqual(placesOf(editor), [1, 79]);
  });

  it('offers to complete the symmetry of a puzzle with one solution', async () => {
    const editor = await editing(MONDAY);
    assert.equal(editor.page.buttons('Complete Symmetry').length, 0);
    await choose(editor, 'Symmetry', 'diagonal');
    await editor.page.click('Complete Symmetry');
    await editor.page.click('Apply');
    const places = placesOf(editor);
    assert.ok(places.every((cell) => places.includes((cell % 9) * 9 + Math.floor(cell / 9))));
    assert.equal(editor.page.buttons('Complete Symmetry').length, 0);
  });

  it('does nothing while playing', async () => {
    const editor = await Editor.open(MONDAY, { state: { editOptions: { symmetry: 'full' } } });
    assert.deepEqual(editor.page.all('select, [data-look~=partner], [data-look~=missing]'), []);
  });
});

describe('Fill This Pattern', () => {
  afterEach(Page.closeAll);

  it('replaces the puzzle with one in the selected cells and their partners, as one undo step', async () => {
    const [editor, pattern] = [await editing(MONDAY), randomPattern(28, 1)];
    await choose(editor, 'Symmetry', 'rotate180');
    await choose(editor, 'Level to fill at', 'hard');
    await select(editor, pattern.slice(0, 14));
    assert.match(toolsOf(editor), /the selected cells and their partners, 28 cells/);
    await editor.page.click('Fill This Pattern');
    assert.deepEqual(placesOf(editor), pattern);
    editor.says(/Edit Givens \(28\) One solution\. Hard/);
    await editor.page.press('Control+z');
    assert.equal(editor.text, MONDAY);
  });

  it('takes the cells of the givens while one cell is selected, by its command too', async () => {
    const editor = await editing(MONDAY);
    const [places, digits] = [placesOf(editor), editor.digits];
    await editor.page.post({ type: 'command', id: 'sudoku.fillPattern' });
    assert.deepEqual(placesOf(editor), places);
    assert.notEqual(editor.digits, digits);
  });

  it('is not for a variant, whose rules the new digits would ignore', async () => {
    const text = `format: 2\nanti-knight: yes\n\n1${'.........\n'.repeat(9).slice(1)}`;
    const editor = await editing(text);
    assert.equal(editor.page.buttons('Fill This Pattern').length, 0);
    await editor.page.post({ type: 'command', id: 'sudoku.fillPattern' });
    editor.says(/Only a classic Sudoku can be filled/);
    assert.equal(editor.text, text);
  });

  it('says why it cannot, and keeps the selection', async () => {
    const editor = await editing(BLANK);
    await editor.page.click('Fill This Pattern');
    assert.match(editor.page.text('[role=note]'), /^Select the cells/);
    await select(editor, [0, 10, 20]);
    await editor.page.click('Fill This Pattern');
    editor.says(/The pattern has 3 cells\. A 9×9 Sudoku needs at least 17 givens/);
    assert.deepEqual([editor.text, editor.page.all('[aria-selected=true]').length], [BLANK, 3]);
  });
});

describe('where a Sudoku is loose', () => {
  afterEach(Page.closeAll);

  const marked = ({ page }) => page.all('[data-look~=loose]').length;

  it('is not marked while every open cell of a sparse grid can differ', async () => {
    assert.equal(marked(await editing('1... .... .... ....')), 0);
    assert.equal(marked(await editing('3412 1234 .1.3 .3.1')), 4);
    assert.equal(marked(await editing(`format: 2\ncage: 1 r1c1\n${'....\n'.repeat(4)}`)), 15);
  });

  it('comes into view in a scrolled column when the verdict changes, and only then', async () => {
    const { page } = await editing('.412 1234 .1.3 .3.1');
    const [side] = page.all('aside');
    side.scrollTop = 300;
    await page.press('3');
    assert.equal(side.scrollTop, 300);
    await page.press('PageDown', '2');
    assert.equal(side.scrollTop, 0);
  });

  it('shows over the entries of a test game, and so do the true candidates', async () => {
    const editor = await editing('3 4 1 2\n1 2 3 4\n+2 1 +4 3\n. 3 . 1\n');
    assert.equal(marked(editor), 4);
    await editor.page.press('t');
    editor.holds(3, 1, 'empty, candidates 2 4, can differ');
    await editor.page.press('t');
    editor.holds(3, 1, '2, can differ');
  });
});

describe("a setter's solution path", () => {
  afterEach(Page.closeAll);

  const [KILLER, BOAT_TEXT] = [
    `format: 2\ncage: 1 r1c1\ncage: 2 r1c2\n${'....\n'.repeat(4)}`,
    `${nonoOf(BOAT)}goal "${BOAT.join('').replaceAll('#', '1').replaceAll('.', '0')}"\n`,
  ];

  it('is one click from the verdict, and says which step is the hardest', async () => {
    const { page } = await editing(POINTING);
    assert.equal(page.buttons('More').length, 0);
    await page.click('Solution path');
    const [, number, name] = /The hardest is step (\d+): ([^.]+)\./.exec(page.text('aside'));
    const steps = page.all('[role=option]').map(({ title }) => title.split(':')[0]);
    assert.deepEqual([name, Number(number)], ['Claiming', steps.indexOf('Claiming') + 1]);
  });

  it('says that a loose puzzle has no first step, without the advice for a player', async () => {
    const editor = await editing(`1${BLANK.slice(1)}`);
    await editor.page.click('Solution path');
    editor.says(/No step found The puzzle gives a solver no place to start yet\.$/);
  });

  it('takes no clue while it is shown, and Enter starts to play from its step', async () => {
    const editor = await editing(KILLER);
    const { page } = editor;
    await page.press('.');
    await page.click('Solution path');
    await page.drag([
      [4, 1],
      [4, 2],
    ]);
    assert.match(page.text('[role=note]'), /showing the solution path/);
    assert.doesNotMatch(page.text('[aria-live]'), /Added/);
    await page.press('ArrowDown', 'Enter');
    assert.deepEqual([editor.digits, page.buttons('Done').length], [`12${'.'.repeat(14)}`, 0]);
  });

  it('starts to play a nonogram from its step too', async () => {
    const editor = await Editor.open(BOAT_TEXT, { name: 'boat.nono' });
    const { page } = editor;
    await page.press('d', 'd');
    await page.click('Solution path');
    await page.click('Apply and Play');
    assert.match(editor.text, /^board$/m);
    assert.equal(page.buttons('Hint').length, 1);
  });
});

describe("a Sudoku's title", () => {
  afterEach(Page.closeAll);

  it('is typed in Edit Givens, and its digits are no givens', async () => {
    const editor = await editing(MONDAY);
    const [field] = editor.page.all('[aria-label="Title and pattern"] input');
    field.focus();
    await editor.page.press('5');
    await editor.page.fill(field, 'Number 5');
    await editor.page.fire(field, 'Event', 'change');
    assert.equal(editor.text, `title: Number 5\n${MONDAY}`);
  });
});

describe('the rating in the toolbar', () => {
  afterEach(Page.closeAll);

  it('does not repeat a level that the title starts with', async () => {
    const ratingOf = async (title) =>
      (await Editor.open(`title: ${title}\n${MONDAY}`)).page.text('[title^="The hardest step"]');
    const [level, figure] = (await ratingOf('Monday')).split(' ');
    assert.equal(await ratingOf(`${level} Sudoku 1`), `Rated ${figure}`);
  });

  it('has a tooltip with the scale and the range of each level', async () => {
    const { page } = await Editor.open(MONDAY);
    const [{ title }] = page.all('[title^="The hardest step"]');
    assert.match(title, /Sudoku Explainer's scale, from 1\.0 .*\nEasy, up to 1\.5: hidden singles\n/);
    assert.match(title, /\nExtreme, above 6\.9: /);
  });
});
