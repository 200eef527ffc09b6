import assert from 'node:assert/strict';
import { itInFull } from '../fixtures/full';
import { MONDAY, withCell } from '../fixtures/sudokus';
import { Board, sample } from './board';
import { boardsOfDiff, openDiff } from './diff';
import { eventually, Workbench } from './driver';
import { axeFaults, focusFaults, recordThemes, wear } from './inspection';

const fenced = (name, text) => `\`\`\`${name}\n${text}\n\`\`\`\n\n`;

/** Writes a Markdown file, and gives the frame of its preview once that shows a board. */
async function openPreview(workbench, name, text) {
  workbench.writeFile(name, text);
  await workbench.open(name);
  await workbench.command('Markdown: Open Preview to the Side');
  return eventually(async () => {
    const frame = await workbench.webview(1);
    await frame.locator('figure').first().waitFor({ timeout: 2_000 });
    return frame;
  });
}

/** By the keyboard alone. */
async function playFromPreview(frame) {
  const page = frame.page();
  await frame.getByRole('button', { name: 'Play' }).first().press('Enter');
  await page.getByRole('menuitem', { name: 'Play a Copy of This Puzzle' }).waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
}

describe('sharing', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  it('colours, draws and plays the fences of Markdown, and says why one is no puzzle', async () => {
    const { page } = workbench;
    const text = `> ~~~NONO\n> rows\n> 1\n> columns\n> 1\n> ~~~\n\n${fenced('sudoku', '1...\n..\n....\n....')}`;
    const preview = await openPreview(workbench, 'fences.md', text.replaceAll('\n', '\r\n'));
    await preview.getByRole('img', { name: 'Nonogram, 1 by 1' }).waitFor();
    assert.match(await preview.getByRole('note').textContent(), /Line 10: Row 2 has 2 cells/);
    await page.locator('.squiggly-error').waitFor({ state: 'attached' });
    const colourOf = (word) => page.locator('.view-line span span', { hasText: word }).first().getAttribute('class');
    await eventually(async () => assert.notEqual(await colourOf('columns'), await colourOf('~~~')));

    await playFromPreview(preview);
    await (await Board.focused(workbench)).holds(1, 1, 'undecided');
    await workbench.open('fences.md');
    await page.locator('.editor-group-container.active .codelens-decoration a', { hasText: 'Play' }).click();
    // The copy that was begun goes on.
    await eventually(async () => assert.equal(await workbench.activeTab(), 'from-markdown.nono'));
  });

  itInFull('finds no fault in the preview of Markdown, with axe and with Tab, in any theme', async () => {
    const fences = [
      fenced('sudoku', sample('25-carnival.sudoku')),
      fenced('nono', sample('toucan.nono')),
      fenced('nono', 'rows'),
    ];
    const preview = await openPreview(workbench, 'themes.md', fences.join(''));
    // The preview lets the editor's background through, which axe cannot see from within it.
    await preview.evaluate(() => (document.body.style.background = 'var(--vscode-editor-background)'));
    for (const [name, theme] of Object.entries(await recordThemes(workbench, preview))) {
      await wear(preview, theme);
      assert.deepEqual(await axeFaults(preview, '.gridwise, .gridwise-fault'), [], name);
      assert.deepEqual(await focusFaults(preview), [], name);
    }
  });

  itInFull("imports what is pasted into Import's box, and opens another program's file as a board", async () => {
    const { page } = workbench;
    for (const [text, tab] of [
      ['https://puzz.link/p?nonogram/2/2/2121', 'imported.nono'],
      ['format: 2\nsize: 4\ncage: 3 r1c1 r1c2', 'imported.sudoku'],
    ]) {
      await workbench.command('Gridwise: Import…');
      await page.getByPlaceholder('Paste a link').waitFor();
      await workbench.paste(text);
      await page.keyboard.press('Enter');
      await eventually(async () => assert.equal(await workbench.activeTab(), tab));
      await Board.focused(workbench);
    }
    // What is typed counts, although the clipboard holds another puzzle.
    await workbench.command('Gridwise: Import…');
    await page.getByPlaceholder('Paste a link').fill('4 . . . . . 2 . . 3 . . . . . 1');
    await page.keyboard.press('Enter');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'imported-2.sudoku'));
    await (await Board.focused(workbench)).holds(1, 1, '4, given');
    workbench.writeFile('other.sdk', MONDAY);
    await workbench.open('other.sdk');
    await page.locator('.editor-actions').getByRole('button', { name: /Board/ }).click();
    await (await Board.shown(workbench)).holds(1, 3, '7, given');
  });

  it('marks the cells that differ on both sides of a diff, as one is played, and only there', async () => {
    const [before, after] = await openDiff(workbench, 'diff.sudoku', MONDAY, withCell(MONDAY, 1, 1, '6'));
    await before.holds(1, 1, 'empty, differs: given 6 on the other side');
    await after.holds(1, 1, '6, given, differs: no given on the other side');
    await after.cell(1, 2).click();
    await after.press('5');
    await before.holds(1, 2, 'empty, differs: 5 on the other side');
    assert.equal(
      await before.frame.getByRole('note').textContent(),
      'Differences: the given of r1c1; the entry of r1c2.',
    );

    await workbench.open('before-diff.sudoku');
    await eventually(async () => assert.equal(await (await Board.shown(workbench)).frame.getByRole('note').count(), 0));
  });

  it('runs keys and commands on the side of a diff that was used last', async () => {
    const { page } = workbench;
    const [before, after] = await openDiff(workbench, 'sides.sudoku', MONDAY, withCell(MONDAY, 1, 1, '6'));
    await after.cell(1, 2).click();
    await after.press('Control+5');
    await eventually(async () => assert.match((await after.contents())[1], /^empty, candidates 5,/));

    await before.cell(2, 1).click();
    await before.press('Control+8');
    await eventually(async () => assert.match((await before.contents())[9], /^empty, candidates 8,/));
    await workbench.command('Gridwise: Copy As…');
    await workbench.pick('One line');
    await page.locator('.statusbar').getByText('Copied 1 puzzle').waitFor();
    assert.equal((await page.evaluate('navigator.clipboard.readText()')).trim(), MONDAY);

    await after.cell(1, 2).click();
    await workbench.command('Gridwise: Restart Puzzle');
    await eventually(async () => assert.doesNotMatch((await after.contents())[1], /candidates/));
    assert.match((await before.contents())[9], /^empty, candidates 8,/);
    assert.equal(await page.locator('.editor-actions').getByRole('button', { name: /Board/ }).count(), 0);
  });

  itInFull('marks a diff again after a reload', async () => {
    await openDiff(workbench, 'reload.sudoku', MONDAY, withCell(MONDAY, 1, 1, '6'));
    await workbench.reload();
    const [before] = await boardsOfDiff(workbench, 'reload.sudoku');
    await before.holds(1, 1, 'empty, differs: given 6 on the other side');
  });
});
