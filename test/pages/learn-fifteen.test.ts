import assert from 'node:assert/strict';
import { afterMoves, directionOf } from '../../src/core/fifteen/board';
import { capitalised } from '../../src/core/text/wording';
import { Learn } from './learn';
import { Page } from './page';

const tilesOn = ({ page }) => page.contents().map((content) => Number(/\d+/.exec(content) ?? 0));
const tile = (learn, number) => learn.cell(tilesOn(learn).indexOf(number));
const arrowFor = (board, number) => `Arrow${capitalised(directionOf(board, number))}`;

describe('Fifteen in Learn', () => {
  afterEach(() => Page.closeAll());

  it("walks an example with the method's marks, and takes no moves there", async () => {
    const learn = await Learn.lesson('fifteen/row-end');
    const start = tilesOn(learn);
    assert.equal(tile(learn, 3).getAttribute('aria-description'), 'a tile to bring');
    await learn.page.click(tile(learn, 5));
    await learn.page.press('ArrowRight', 'ArrowRight');
    assert.deepEqual(tilesOn(learn), start);
    assert.equal(learn.page.all('[data-way]')[0].dataset.way, '5 6 2 3 7');
    await learn.page.press('End');
    assert.deepEqual(tilesOn(learn).slice(0, 4), [1, 2, 3, 4]);
  });

  it('takes clicks and arrows, refuses a far tile, and compares the count', async () => {
    const learn = await Learn.drill('fifteen/last-square', { seed: 0 });
    await learn.page.click(tile(learn, 1));
    assert.equal(learn.page.text('[role=note]'), 'Only a tile next to the gap slides.');
    const [first, ...rest] = learn.drill.answer.map((mark) => mark.tile);
    for (const number of [first, first, first]) await learn.page.click(tile(learn, number));
    learn.says(/^Keep going 3 moves so far/);
    for (const number of rest)
      await learn.page.press(arrowFor({ ...learn.drill.board, tiles: tilesOn(learn) }, number));
    learn.says(/^Right .*You took 5 moves\. The method takes 3\./);
  });

  it('warns of a placed tile that has moved, marks its home, and undoes that move at once', async () => {
    const learn = await Learn.drill('fifteen/last-square', { seed: 0 });
    const { board } = learn.drill;
    await learn.page.press('ArrowDown');
    assert.deepEqual(tilesOn(learn), afterMoves(board, [8]).tiles);
    learn.says(/^A placed tile has moved The gap has gone through 8/);
    assert.equal(learn.cell(7).getAttribute('aria-description'), 'target of 8');
    await learn.page.press('Control+z');
    assert.deepEqual(tilesOn(learn), board.tiles);
    assert.deepEqual(learn.results, []);
  });

  it('helps from the board as it is now: first the way, and then each move', async () => {
    const learn = await Learn.drill('fifteen/moving-the-gap');
    const { page } = learn;
    await page.press('Control+.');
    assert.equal(page.text('[data-note]'), '');
    await page.press('Control+.');
    assert.match(page.text('[data-note]'), /Get the gap just/);
    assert.equal(page.all('[data-hinted=true]').length, 0);
    await page.press('Control+.');
    for (const { tile: number } of learn.drill.answer) {
      assert.equal(page.text('[data-hinted=true]'), String(number));
      await page.click(tile(learn, number));
    }
    learn.says(/^Right Next/);
  });
});
