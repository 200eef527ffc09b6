import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { itInFull } from '../fixtures/full';
import { cellsOf } from '../fixtures/levels';
import { Board } from './board';
import { eventually, Workbench } from './driver';

describe('the nonogram game', () => {
  let workbench;
  let game;
  const choose = (name) => game.frame.getByRole('button', { name }).first().click();
  const hasHearts = (label) => game.frame.getByRole('img', { name: label }).waitFor();
  const field = (name) => game.frame.getByRole('textbox', { name, exact: true });

  async function type(rows, columns) {
    for (const [index, text] of rows.entries()) await field(`Row ${index + 1}`).fill(text);
    for (const [index, text] of columns.entries()) await field(`Column ${index + 1}`).fill(text);
  }

  async function openGame() {
    await workbench.command('Gridwise: Play Nonograms');
    game = new Board(workbench.page, await workbench.webview());
  }

  before(async () => (workbench = await Workbench.shared()));
  beforeEach(openGame);
  afterEach(() => workbench.closeAll());

  itInFull(
    'goes from the start screen to a revealed picture, which a reload keeps with the next level in progress',
    async () => {
      await choose(/^Easy/);
      assert.equal(await game.frame.getByText('Crown').count(), 0);
      for (const place of cellsOf('easy/01-crown', true)) await game.cell(...place).click();
      await game.frame.getByRole('heading', { name: 'Crown' }).waitFor();
      const colourOf = (row, column) =>
        game.cell(row, column).evaluate((cell) => getComputedStyle(cell).backgroundColor);
      await eventually(async () => assert.equal(await colourOf(1, 1), 'rgb(122, 69, 184)'));

      await game.press('Enter');
      await game.frame.getByText('Level 2 of 12').waitFor();
      const [right] = cellsOf('easy/02-padlock', true);
      await game.cell(...right).click();
      await game.cell(...cellsOf('easy/02-padlock', false)[0]).click();
      await hasHearts('2 hearts left');
      const stored = () => JSON.parse(readFileSync(workbench.storagePath('levels', 'easy-padlock.json'), 'utf8'));
      await eventually(() => assert.equal(stored().game.hearts, 2));

      await workbench.reload();
      game = await Board.shown(workbench);
      await game.holds(...right, 'filled');
      await hasHearts('2 hearts left');
      await choose('Back');
      await game.button('Continue Easy 2').and(game.frame.locator(':focus')).waitFor();
      await choose(/^Easy/);
      await game.frame.getByText('Level 2 of 12').waitFor();
      await choose('Previous Level');
      await game.frame.getByText('Level 1 of 12').waitFor();
      await game.frame.getByText('You finished it without hints.').waitFor();
      await choose('Back');
      await choose('Gallery (1 of 96)');
      await game.button('Crown').waitFor();
    },
  );

  it('costs nothing with hearts off, and gives hints', async () => {
    await workbench.setSettings({ 'gridwise.nonogram.hearts': false });
    await choose(/^Hard/);
    await game.frame.getByRole('img', { name: /heart/ }).waitFor({ state: 'detached' });
    const wrong = cellsOf('hard/01-elephant', false).slice(0, 4);
    for (const place of wrong) await game.cell(...place).click();
    await game.press('Control+.');
    await choose('Apply');
    await eventually(async () =>
      assert.ok((await game.contents()).filter((content) => content !== 'undecided').length > 4),
    );
    for (const place of wrong) await game.holds(...place, 'crossed out, mistake');
    await workbench.setSettings({ 'gridwise.nonogram.hearts': undefined });
  });

  it('gives the focus back to the board after the questions of Solve and Restart', async () => {
    await choose(/^Medium/);
    await choose('Next Level');
    await game.frame.getByText('Level 2 of 24').waitFor();
    const [right] = cellsOf('medium/02-rabbit', true);
    await game.cell(...right).click();
    await choose('Check');
    await game.says(/Right so far/);
    assert.ok(await game.button('Cross').isVisible());
    await game.button('Solve').press('Enter');
    await game.button('Show Solution').press('Enter');
    await game.frame.getByText('Solve showed this one').waitFor();
    await game.frame.locator('[role=grid]:focus').waitFor();
    await choose('Restart Level');
    await game.holds(...right, 'filled');
    await game.press('Enter');
    await game.holds(...right, 'undecided');
    await game.frame.locator('[role=grid]:focus').waitFor();
  });

  it("loses no heart to a wobble, and fits a narrow pane with a hint's buttons in view", async () => {
    await choose(/^Expert/);
    const filled = cellsOf('expert/castle', true);
    const isFilled = (row, column) => filled.some((place) => String(place) === `${row},${column}`);
    const [row, column] = filled.find(([r, c]) => isFilled(r, c + 1) && r < 20 && !isFilled(r + 1, c));
    const { x, y, width, height } = await game.cell(row, column).boundingBox();
    const { mouse } = workbench.page;
    await mouse.move(x + width / 2, y + height - 1);
    await mouse.down();
    await mouse.move(x + width / 2, y + height + 3);
    await mouse.move(x + width * 1.5, y + height + 3, { steps: 4 });
    await mouse.up();
    await game.holds(row, column + 1, 'filled');
    await hasHearts('3 hearts left');

    const before = workbench.page.viewportSize();
    await workbench.resize(640, 560);
    try {
      await game.press('Control+.');
      await game.button('Show More').click();
      await game.button('Show More').click();
      await eventually(async () => {
        const overflow = await game.frame
          .locator('[data-view]')
          .evaluate((pane) => pane.scrollWidth - pane.clientWidth);
        const hidden = await game
          .button('Dismiss')
          .evaluate((button) => button.getBoundingClientRect().bottom - innerHeight);
        assert.ok(overflow === 0 && hidden <= 0, `${overflow} pixels too wide, ${hidden} too low`);
      });
    } finally {
      await workbench.resize(before.width, before.height);
    }
  });

  it("keeps the Solver's clues and result when the panel is closed, and opens them as a file", async () => {
    await choose(/^Solver/);
    await choose('Custom');
    await game.frame.getByLabel('Width').fill('3');
    await game.frame.getByLabel('Height').fill('1');
    await type(['2'], ['1', '1', '0']);
    await choose('Solve');
    await game.says(/^One solution/);
    await workbench.closeAll();
    await openGame();
    await choose(/^Solver/);
    await game.says(/^One solution/);
    await game.hasRow(1, '##.');
    await choose('Open as File');
    await eventually(async () => assert.equal(await workbench.activeTab(), 'my-nonogram.nono'));
    await (await Board.shown(workbench)).frame.getByRole('listitem', { name: 'Row 1: 2' }).waitFor();
  });
});
