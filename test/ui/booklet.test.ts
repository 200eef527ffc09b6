import { PDFDocument } from '@cantoo/pdf-lib';
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { itInFull } from '../fixtures/full';
import { MONDAY, POINTING } from '../fixtures/sudokus';
import { eventually, Workbench } from './driver';

describe('booklets and the export of several puzzles', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  const box = () => workbench.page.locator('.quick-input-box input');
  const shows = (title) => workbench.page.locator('.quick-input-title', { hasText: title }).waitFor();
  const says = (pattern) => eventually(async () => assert.match((await workbench.notifications()).join(), pattern));
  async function next(title) {
    await box().press('Enter');
    await shows(title);
  }
  async function saveAs(name) {
    await eventually(async () => assert.ok((await box().inputValue()).endsWith(name)));
    const file = await box().inputValue();
    await box().press('Enter');
    return file;
  }

  it('makes a booklet, with a way back, and remembers the choices', async () => {
    await workbench.command('Gridwise: New Booklet…');
    await shows('New Booklet (1/4)');
    await next('(2/4)');
    await next('(3/4)');
    await workbench.answer('1');
    await workbench.page.getByText('It takes 2 puzzles to have each kind and each level').first().waitFor();
    await workbench.answer('5');
    await workbench.pick('Title');
    await eventually(async () => assert.equal(await box().inputValue(), 'Puzzles'));
    await workbench.answer('Class 4b');
    await shows('(4/4)');
    await workbench.page.locator('.quick-input-titlebar').getByRole('button', { name: /^Back/ }).click();
    await eventually(async () => assert.equal(await box().inputValue(), '5'));
    await next('(4/4)');
    await workbench.pick('Make the PDF…');
    await saveAs('class-4b.pdf');
    await says(/Made class-4b\.pdf, with 5 puzzles/);
    const pdf = await PDFDocument.load(readFileSync(workbench.pathOf('class-4b.pdf')));
    assert.deepEqual([pdf.getTitle(), pdf.getPageCount()], ['Class 4b', 3]);

    await workbench.command('Gridwise: New Booklet…');
    await shows('(1/4)');
    await next('(2/4)');
    await next('(3/4)');
    assert.equal(await box().inputValue(), '5');
    await next('(4/4)');
    await box().press('Enter');
    await eventually(async () => assert.match(await box().inputValue(), /class-4b-2\.pdf$/));
  });

  itInFull('cancels a booklet, and writes nothing', async () => {
    await workbench.command('Gridwise: New Booklet…');
    await shows('(1/4)');
    await workbench.pick('Sudoku 25×25');
    await workbench.page.getByText('2 Selected').waitFor();
    await next('(2/4)');
    await next('(3/4)');
    await workbench.answer('200');
    await workbench.pick('Make the PDF…');
    const file = await saveAs('.pdf');
    await says(/Making the booklet: puzzle \d+ of 200/);
    await workbench.page.locator('.notification-list-item').getByRole('button', { name: 'Cancel' }).click();
    await eventually(async () => assert.deepEqual(await workbench.notifications(), []));
    assert.ok(!existsSync(file));
  });

  itInFull("borrows the clipboard only for the Explorer's selection, and puts its text back", async () => {
    const { page } = workbench;
    workbench.writeFile('0-first.txt', MONDAY);
    workbench.writeFile('0-second.txt', POINTING);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(
      `navigator.clipboard.write([new ClipboardItem({ 'text/plain': 'Mine', 'text/html': '<b>Mine</b>' })])`,
    );
    await page.getByRole('treeitem', { name: '0-first.txt' }).click();
    await eventually(async () => assert.equal(await workbench.activeTab(), '0-first.txt'));
    await page.getByRole('treeitem', { name: '0-second.txt' }).click({ modifiers: ['ControlOrMeta'] });
    await workbench.command('Gridwise: Export…');
    await page.getByPlaceholder('Choose a format for 0-first.txt').waitFor();
    assert.ok(await page.evaluate("navigator.clipboard.read().then(([item]) => item.types.includes('text/html'))"));
    await workbench.pick(/selected in the Explorer/);
    await shows('Export 2 Puzzles');
    assert.equal(await page.evaluate('navigator.clipboard.readText()'), 'Mine');
  });

  itInFull("offers the library's puzzles where none is open", async () => {
    mkdirSync(workbench.storagePath('puzzles'), { recursive: true });
    writeFileSync(workbench.storagePath('puzzles', 'a.sudoku'), `title: Kept\n${MONDAY}`);
    writeFileSync(workbench.storagePath('puzzles', 'b.sudoku'), `title: Wanted\n${POINTING}`);
    workbench.writeFile('other.json', '{ "name": "No puzzle" }');
    await workbench.open('other.json');
    await workbench.command('Gridwise: Export…');
    await workbench.pick('Wanted');
    await workbench.page.getByText('1 Selected').waitFor();
    await next('Export Puzzle');
    await workbench.pick('One line');
    await saveAs('b.txt');
    await eventually(() => assert.equal(workbench.readFile('b.txt').trim(), POINTING));
  });
});
