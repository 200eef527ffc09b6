import assert from 'node:assert/strict';
import { first } from '../../src/core/lists';
import { LAST_STAGE, offerOf } from '../../src/core/puzzle/report';
import { generateSudoku } from '../../src/core/sudoku/generator';
import { usualBox } from '../../src/core/sudoku/geometry';
import { sudoku } from '../../src/core/sudoku/kind';
import { seededRandom } from '../../src/core/random';
import { neverStop } from '../../src/core/time-limit';
import { gridOf, MONDAY, POINTING, withCell } from '../fixtures/sudokus';
import { boardOf } from '../unit/sudoku/boards';
import { Editor } from './editor';
import { Page } from './page';

describe('the tutor on the Sudoku page', () => {
  afterEach(Page.closeAll);

  it('gives a hint in stages, with the candidates that it needs and a link to the manual', async () => {
    const editor = await Editor.open(POINTING);
    const { page } = editor;
    await page.press('Control+.');
    editor.says(/^Where to look Look at the candidates for 8 in box 1 and row 2\./);
    assert.equal(page.all('[data-digit][data-look~=eliminated]').length, 0);
    const digitsShown = () =>
      page
        .all('[data-digit]')
        .map(({ dataset }) => dataset.digit)
        .join('');
    assert.equal(digitsShown(), '8888');
    assert.deepEqual(
      page.all('[data-box]').map(({ textContent }) => textContent),
      ['box 1'],
    );
    await page.click('Show More');
    editor.says(/^Pointing pair When all the places for a digit in a box/);
    assert.equal(page.all('[data-digit][data-look~=eliminated]').length, 0);
    await page.press('Control+.');
    editor.says(/In box 1, 8 fits only in row 2.*Remove 8 from r2c4, r2c5/);
    assert.equal(page.all('[data-digit][data-look~=eliminated]').length, 2);
    assert.equal(digitsShown(), '8888');
    assert.deepEqual(
      page.all('[data-key] li').map(({ textContent }) => textContent),
      ['Where to look', 'Cells of the pattern', 'Its candidates', 'To remove'],
    );
    assert.equal(editor.text, POINTING);
    await page.click('Learn More');
    assert.deepEqual(page.sent.at(-1), { type: 'lesson', topic: 'sudoku/pointing' });
  });

  it('strikes out a corner mark without a second copy of its digit', async () => {
    const { page } = await Editor.open(gridOf(POINTING).replace(/(?<=\n(?:\S {2}){3})\./, '(8)'));
    await page.press('Control+.', 'Control+.', 'Control+.');
    const struck = [...page.cell(2, 4).querySelectorAll('[data-digit]')].map(({ dataset }) => dataset.look);
    assert.deepEqual(struck, ['corner eliminated']);
  });

  it('draws a chain as arrows, and walks it link by link', async () => {
    const { position } = generateSudoku({ box: usualBox(9), technique: 'xy-chain' }, seededRandom(1), neverStop);
    const editor = await Editor.open(sudoku.print(position));
    const { page } = editor;
    await page.press('Control+.', 'Control+.', 'Control+.');
    editor.says(/^XY-Chain.*Walk through it/i);
    const links = page.all('[data-link]').length;
    assert.equal(page.all('[data-link=weak]').length, (links - 1) / 2);
    await page.press('.', '.');
    assert.deepEqual([page.all('[data-link]').length, page.all('[data-digit][data-look~=eliminated]').length], [1, 0]);
    await page.click('Next Link');
    assert.equal(page.all('[data-link]').length, 2);
    await page.press(',', ',', ',');
    assert.equal(page.all('[data-link]').length, links);
  });

  it('folds the inner suppositions of a nested proof, and draws one at a time', async () => {
    const puzzle = boardOf(`[123] . . [123] . . [123] . .${' .'.repeat(72)}`);
    const step = first(sudoku.steps(puzzle, { shouldStop: neverStop, technique: 'nested-forcing-chain' }));
    const answer = { report: offerOf(step), stage: LAST_STAGE, serial: 1 };
    const editor = await Editor.open(sudoku.print(puzzle), { state: { answer } });
    const { page } = editor;
    editor.says(/^Nested forcing chain/);
    const lines = () => page.all('[aria-label=Details] li');
    const supposed = () => page.all('[role=gridcell][data-look~=supposed]:not([data-look~=outer])').length;
    const inView = lines().length;
    assert.deepEqual([page.all('[data-link]').length, page.all('[aria-level="3"]').length], [0, 0]);

    const folded = lines().find((line) => line.querySelector('[aria-expanded=false]'));
    const hidden = Number(/\((\d+) lines?\)$/.exec(folded.textContent)[1]);
    await page.click(folded);
    assert.equal(supposed(), hidden);
    await page.press('u');
    assert.deepEqual([lines().length, page.all('[aria-level="3"]').length, supposed()], [inView + hidden, hidden, 1]);
    await page.press('.', ',', 'u', '.');
    assert.match(page.text('[aria-label=Details] [aria-current]'), /^So r\dc\d is not \d\.$/);
  });

  it('names the skipped steps that a hint rests on', async () => {
    const editor = await Editor.open(withCell(withCell(POINTING, 2, 5, '(1389)'), 2, 4, '(139)'));
    await editor.page.press('Control+.', 'Control+.', 'Control+.');
    editor.says(/Uses 1 step that your marks already show.*Pointing pair: remove 8 from r2c4\..*Remove 8 from r2c5\./);
  });

  it('lists all steps here, and applies the chosen one', async () => {
    const editor = await Editor.open(MONDAY);
    const { page } = editor;
    await page.click('More');
    await page.click('All steps here');
    const [, digit, row, column] = /place (\d) in r(\d)c(\d)/.exec(page.all('[role=option]')[1].textContent);
    await page.press('ArrowDown', 'Enter');
    editor.holds(row, column, digit);
    editor.holds(6, 1, 'empty');
  });

  it('previews the solution path without changing the file', async () => {
    const editor = await Editor.open(MONDAY);
    const { page } = editor;
    const empty = () => page.contents().filter((content) => content.startsWith('empty')).length;
    await page.click('More');
    await page.click('Solution path');
    await page.click(page.all('[role=option]')[10]);
    assert.equal(empty(), 46);
    await page.click(page.cell(9, 9));
    await page.press('2', 'Escape');
    assert.deepEqual([empty(), editor.text], [56, MONDAY]);

    await page.click('Solution path');
    await page.click(page.all('[role=option]')[2]);
    await page.click('Apply up to Here');
    assert.deepEqual([empty(), editor.text.match(/\+\d/g).length], [53, 3]);
  });
});
