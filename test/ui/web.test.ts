import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { describeInFull } from '../fixtures/full';
import { cellsOf } from '../fixtures/levels';
import { MONDAY, POINTING } from '../fixtures/sudokus';
import { Board } from './board';
import { eventually, Workbench } from './driver';
import { FAR, Player } from './fifteen-player';
import { openDrill, showAnswer } from './learner';
import { TOURS } from './tours';

describeInFull('the web extension host', () => {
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

  it('exports a PDF, and copies unsaved text in another format', async () => {
    const { page } = workbench;
    await Board.open(workbench, 'sheet.sudoku', MONDAY);
    await workbench.command('Gridwise: Export…');
    for (const choice of ['PDF', 'Letter', 'With solutions']) await workbench.pick(choice);
    const path = page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await path.inputValue(), /sheet\.pdf$/));
    await path.press('Enter');
    await eventually(async () =>
      assert.match((await workbench.notifications()).join(), /Exported 1 puzzle to sheet\.pdf/),
    );
    const pages = (await PDFDocument.load(readFileSync(workbench.pathOf('sheet.pdf')))).getPages();
    assert.deepEqual(
      pages.map((sheet) => sheet.getWidth()),
      [612, 612],
    );

    workbench.writeFile('copy.txt', '...\n....\n....\n....');
    await workbench.open('copy.txt');
    const endOfFirstLine = page.locator('.editor-instance .view-line').first();
    await endOfFirstLine.click();
    await page.keyboard.type('3');
    await eventually(async () => assert.ok(await workbench.isDirty()));
    await workbench.command('Gridwise: Copy As…');
    await workbench.pick('One line');
    await page.locator('.statusbar').getByText('Copied 1 puzzle').waitFor();
    await endOfFirstLine.click();
    await page.keyboard.press('ControlOrMeta+V');
    await eventually(async () => assert.match(await workbench.editorText(), /^\.{3}3\.{3}3\.{12}\n/));
  });

  it('makes a booklet as one file, by keys alone, over a board', async () => {
    const { page } = workbench;
    await Board.open(workbench, 'under.sudoku', MONDAY);
    await workbench.command('Gridwise: New Booklet…');
    for (const step of [1, 2, 3, 4]) {
      await page.getByText(`New Booklet (${step}/4)`).waitFor();
      await page.keyboard.press('Enter');
    }
    await eventually(async () =>
      assert.match(await page.locator('.quick-input-box input').inputValue(), /puzzles\.pdf$/),
    );
    await page.keyboard.press('Enter');
    await eventually(async () => assert.match((await workbench.notifications()).join(), /Made puzzles\.pdf, with 12/));
    assert.equal((await PDFDocument.load(readFileSync(workbench.pathOf('puzzles.pdf')))).getPageCount(), 5);
  });

  // code-server has no web build of the Markdown preview, and the one on its server cannot call a web extension.
  it('copies a link, and plays a puzzle from Markdown', async () => {
    await Board.open(workbench, 'link.sudoku', MONDAY);
    await workbench.command('Gridwise: Copy As…');
    await workbench.pick('SudokuPad link');
    await workbench.page.locator('.statusbar').getByText('Copied 1 puzzle (SudokuPad link)').waitFor();
    workbench.writeFile('web.md', `~~~sudoku\n${MONDAY}\n~~~`);
    await workbench.open('web.md');
    await workbench.page.locator('.codelens-decoration a', { hasText: 'Play' }).click();
    await (await Board.focused(workbench)).holds(1, 3, '7, given');
  });

  it('asks for a folder, where an export is several files', async () => {
    await Board.open(workbench, 'pages.sudoku', MONDAY);
    await workbench.command('Gridwise: Export…');
    for (const choice of ['SVG', 'A4', 'With solutions']) await workbench.pick(choice);
    const dialog = workbench.page.locator('.quick-input-widget', { hasText: 'Export to Folder' });
    await dialog.getByText('..', { exact: true }).waitFor();
    await dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await eventually(async () =>
      assert.match((await workbench.notifications()).join(), /to 2 files, pages-1\.svg to pages-2\.svg/),
    );
    assert.match(workbench.readFile('pages-2.svg'), /<svg/);
  });

  it('makes a unique nonogram from an image, after a file that is none', async () => {
    workbench.writeFile('notes.png', 'Not an image.');
    workbench.writeFile('two-dots.png', readFileSync('test/fixtures/two-dots.png'));
    await workbench.command('Gridwise: Make a Nonogram…');
    await workbench.pick('From an Image…');
    await workbench.chooseFile('Nonogram from Image', 'notes.png');
    const panel = await workbench.webview();
    await panel.getByRole('alert').getByText('"notes.png" is damaged').waitFor();
    await panel.getByRole('button', { name: 'Choose Another Image…' }).click();
    await workbench.chooseFile('Nonogram from Image', 'two-dots.png');

    await panel.getByRole('img', { name: 'The solution: 6 columns, 4 rows, 2 filled cells' }).waitFor();
    await panel.getByRole('status').getByText('More than one solution').waitFor();
    await panel.getByRole('slider', { name: 'Size' }).press('Enter');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['two-dots.nono']));
    await eventually(async () =>
      assert.ok((await workbench.notifications()).includes('Changed 1 cell to make the puzzle unique.')),
    );
    await (await workbench.webview()).getByText('One solution').first().waitFor();
  });

  it('imports a puzzle from a collection, and saves its copy as it is played', async () => {
    workbench.writeFile('many.sdm', `${POINTING}\n${MONDAY}\n`);
    await workbench.command('Gridwise: Import…');
    await workbench.pick(/From a File/);
    await workbench.chooseFile('Import', 'many.sdm');
    await workbench.pick(/2/);
    await eventually(async () => assert.equal(await workbench.activeTab(), 'many-2.sudoku'));
    const board = await Board.focused(workbench);
    await board.press('6', 'q');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), []));
    await workbench.command('View: Show Gridwise');
    await workbench.page.getByRole('treeitem', { name: /many-2.*55 cells left/ }).waitFor();
  });

  it('imports JSON, a table, XML and a link, each through its own parser', async () => {
    const zeros = MONDAY.replaceAll('.', '0');
    for (const [name, text] of [
      ['json.txt', JSON.stringify({ puzzle: MONDAY })],
      ['table.csv', `name,puzzle\n"A, b",${MONDAY}\n`],
      ['set.xml', `<opensudoku><name>Caf&eacute;</name><game data="${zeros}"/></opensudoku>`],
      ['link.txt', `https://a.example/?bd=S9B${zeros.replace(/./g, '0$&')}`],
    ]) {
      workbench.writeFile(name, text);
      await workbench.command('Gridwise: Import…');
      await workbench.pick(/From a File/);
      await workbench.chooseFile('Import', name);
      await eventually(async () => assert.equal(await workbench.activeTab(), name.replace(/\w+$/, 'sudoku')));
      await workbench.closeAll();
    }
  });

  it('plays a nonogram level to its picture, with a hint, and remembers the win', async () => {
    async function openGame() {
      await workbench.command('Gridwise: Play Nonograms');
      return new Board(workbench.page, await workbench.webview());
    }
    const game = await openGame();
    await game.frame.getByRole('button', { name: /^Easy/ }).click();
    await game.button('Hint').click();
    await game.frame.getByRole('button', { name: 'Apply' }).waitFor();
    for (const place of cellsOf('easy/01-crown', true)) await game.cell(...place).click();
    await game.frame.getByRole('heading', { name: 'Crown' }).waitFor();
    await workbench.closeAll();
    await (await openGame()).frame.getByRole('button', { name: /^Gallery \(1 of/ }).waitFor();
  });

  it('judges a drill, and remembers its result for the lesson', async () => {
    const board = await openDrill(workbench, 'X-Wing');
    await showAnswer(board);
    await board.press('Enter');
    await board.says(/^Right(?! so far)/);
    await board.press('l');
    await board.says(/^Example/);
    await board.frame.getByRole('listitem', { name: 'Missed' }).waitFor();
  });

  it('proves a Fifteen hint with the tables', async () => {
    const player = new Player(workbench);
    await player.enter(FAR);
    await player.press('ControlOrMeta+.');
    await player.button('Shortest Way').click();
    await player.says(/Slide tile \d+ \w+\s+\d+ moves to go, the shortest way/);
  });

  describe('every screen', () => {
    before(() => workbench.command('View: Close Primary Side Bar'));

    for (const [subject, tour] of Object.entries(TOURS)) {
      // A tour itself checks what each screen says.
      it(`shows ${subject}`, () => tour(workbench, () => undefined));
    }
  });
});
