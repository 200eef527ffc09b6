import assert from 'node:assert/strict';
import * as v from 'valibot';
import { act, storedGameSchema } from '../../src/core/fifteen/game';
import { stageAt } from '../../src/core/fifteen/method/method';
import { assertSolves, boardOf, scrambled } from '../unit/fifteen/boards';
import { closeAll, gameOn, NEAR, open, SETTINGS, WIN } from './fifteen-host';
import { eventually } from './page';

describe('the Fifteen page', () => {
  afterEach(closeAll);

  it('slides with the arrows of the keypad while Num Lock is off', async () => {
    const { page, says } = await open(gameOn(NEAR));
    await page.press({ key: 'ArrowUp', code: 'Numpad8' }, ...Array(2).fill({ key: 'ArrowLeft', code: 'Numpad4' }));
    await says(/^Solved perfectly You took 3 moves, the fewest possible\./);
  });

  it('pushes runs as one move, and hides the faces in hard mode', async () => {
    const { page, says, showRecord } = await open(gameOn(NEAR, { moveMode: 'run', hardMode: true }));
    await says(/Your first move hides them/);
    await page.click(page.cell(2, 3));
    assert.equal(page.text('[data-moves]'), '1');
    assert.deepEqual(page.contents(), Array(9).fill('tile face down').with(5, 'empty'));
    assert.deepEqual([page.text('[role=grid]'), page.all('[data-in-place=true]').length], ['', 0]);
    await page.press('Shift+ArrowRight', 'ArrowUp', 'Shift+ArrowLeft');
    await says(/^Solved You took 7 single-tile moves; 3 were enough/);
    await showRecord();
    assert.equal(page.text('td bdi + span'), 'runs · hard · entered');
  });

  it('says which setting lets a tile in line with the gap move, until the next move', async () => {
    const { page, says } = await open(gameOn(NEAR));
    await page.click(page.cell(2, 3));
    await says(/^Only a tile next to the gap slides\. .* Move Mode to "run"\.$/);
    await page.click('Move Mode');
    assert.deepEqual(page.sent.at(-1), { type: 'openSettings' });
    await page.press(WIN[0]);
    await page.click(page.cell(1, 3));
    await says(/^$/);
  });

  it("says that in the method's card, in place of the reason", async () => {
    const { page, says } = await open(gameOn(NEAR));
    await page.click('Hint');
    await page.click(page.cell(2, 3));
    await says(/Move Mode/);
    const { goal, instruction } = stageAt(NEAR);
    const tip = 'Only a tile next to the gap slides. To push several at once, change the setting Move Mode to "run".';
    assert.equal(page.text('[role=status]'), `${goal} ${tip} ${instruction} Learn More`);
  });

  it("teaches the method first: its goal and reason, the tile, the target, the locks and the gap's way", async () => {
    const board = boardOf('1 2 7 14 / 15 0 4 3 / 8 12 5 11 / 6 13 10 9');
    const { page } = await open(gameOn(board));
    await page.click('Hint');
    const { goal, reason, instruction } = stageAt(board);
    assert.equal(page.text('[role=status]'), `${goal} ${reason} ${instruction} Learn More`);
    const marks = page.all('[aria-description][role=gridcell]').map((cell) => cell.getAttribute('aria-description'));
    assert.deepEqual(marks, [
      'locked',
      'locked',
      "step 2 of the gap's way",
      "target of 3, step 3 of the gap's way",
      "step 1 of the gap's way",
      "the tile to bring, step 4 of the gap's way",
    ]);
    const drawn = ['locked', 'marked', 'hinted'].map((mark) => page.text(`[data-${mark}=true]`));
    assert.deepEqual([...drawn, page.all('[data-way]')[0].dataset.way], ['1 2', '3', '4', '5 6 2 3 7']);
  });

  it('links the hint to the lesson for its part of the method, in words until that is mastered', async () => {
    const { page } = await open(gameOn(boardOf('1 2 7 14 / 15 0 4 3 / 8 12 5 11 / 6 13 10 9')));
    await page.press('l', 'Control+.', 'l');
    assert.match(page.text('[data-card]'), /Learn More/);
    await page.post({ type: 'mastered', topics: ['fifteen/row-end'] });
    assert.doesNotMatch(page.text('[data-card]'), /Learn More/);
    await page.click('Learn More');
    const lesson = { type: 'lesson', topic: 'row-end' };
    assert.deepEqual(
      page.sent.filter(({ type }) => type === 'lesson'),
      [lesson, lesson],
    );
  });

  it('stays with a player who strays from the method, to the end of a rectangle, and needs no host for it', async () => {
    const host = await open(gameOn(scrambled({ width: 4, height: 3 }, 60, 2), { moveMode: 'run' }));
    const { page, says } = host;
    await page.press('Control+.');
    host.isStuck = true;
    for (let move = 1; move < 150 && page.all('[data-state=over]').length === 0; move++) {
      await page.press(move % 9 === 0 && move < 30 ? 'ArrowDown' : 'Enter');
    }
    await says(/^Solved with hints/);
  });

  it("turns up only the method's tile in hard mode, and numbers a picture for it", async () => {
    const settings = { ...SETTINGS, numbersOnPictures: false };
    const { page } = await open(gameOn(scrambled(4, 60, 1), { hardMode: true }), { settings, boardType: 'picture' });
    assert.equal(page.text('[role=grid]'), '');
    await page.press('Control+.', 'Enter');
    assert.match(page.text('[role=grid]'), /^\d+$/);
    assert.equal(page.text('[role=grid]'), page.text('[data-marked=true]'));
  });

  it('hints along a shortest solution, and says so at the end', async () => {
    const board = scrambled(4, 20, 1);
    const { page, says, showRecord } = await open(gameOn(board));
    await page.press('Control+.');
    await page.click('Shortest Way');
    const [, length] = await says(/(\d+) moves to go, the shortest way/);
    const moves = [];
    for (let left = Number(length); left > 0; left--) {
      const [, tile] = await says(new RegExp(`Slide tile (\\d+) \\w+ ${left} moves? to go, the shortest`));
      assert.equal(page.text('[data-hinted=true]'), tile);
      moves.push(Number(tile));
      await page.press('Enter');
    }
    assertSolves(board, moves);
    await says(new RegExp(`^Solved with hints You took ${length} moves, the fewest possible`));
    await showRecord();
    assert.equal(page.text('td bdi + span'), 'hints · entered');
  });

  it('solves on a second S, and can be stopped', async () => {
    const { page, says } = await open(gameOn(scrambled(5, 2000, 1)));
    await page.press('s');
    await says(/^Solve the puzzle\?/);
    await page.press('s');
    await says(/^Solving \d+ moves to go, perhaps not the fewest/);
    await eventually(() => assert.equal(page.all('[data-state=playing]').length, 1));
    await page.press('Escape');
    await says(/^$/);
    assert.equal(page.buttons('Solve').length, 1);
  });

  it('asks the same question at the Solve button, and offers no record for what Solve finished', async () => {
    const { page, says } = await open(gameOn(NEAR));
    await page.click('Solve');
    await says(/^Solve the puzzle\?/);
    await page.click('Keep Playing');
    assert.deepEqual(page.sent, [{ type: 'ready' }]);
    await page.click('Solve');
    await page.press('s');
    await says(/^Finished by Solve It took 3 moves, the fewest possible\. There is no record\. Shuffle Records$/);
  });

  it('says who made the moves of a game that Solve had a part in, also once it has been stored', async () => {
    const played = (...types) =>
      types.reduce((game, type, at) => act(game, { type, tile: [4, 7, 8][at] }, 0), gameOn(NEAR));
    const stored = (game) => v.parse(storedGameSchema, JSON.parse(JSON.stringify(game)));
    const finished = await open(stored(played('slide', 'slide', 'solve')));
    await finished.says(/^Finished by Solve You made 2 moves and Solve made 1\. There is no record\./);
    const helped = await open(stored(played('solve', 'solve', 'slide')));
    await helped.says(/^Solved with help You made 1 move and Solve made 2\. Shuffle Records$/);
    await helped.showRecord();
    assert.equal(helped.page.text('td bdi + span'), '2 moves by Solve · entered');
    // Version 0.1.0 did not count them.
    const uncounted = await open(stored({ ...played('slide', 'slide', 'solve'), solveMoves: undefined }));
    await uncounted.says(/^Finished by Solve It took 3 moves, the fewest possible\. There is no record\. Shuffle/);
  });

  it('offers Undo for the previous game until the first move', async () => {
    assert.ok((await open(gameOn(NEAR))).page.buttons('Undo')[0].disabled);
    const { page, says } = await open(gameOn(NEAR), { hasPrevious: true });
    await says(/Undo brings back the previous game/);
    await page.click('Undo');
    assert.deepEqual(page.sent.at(-1).action, { type: 'undo' });
    await page.press(WIN[0]);
    await says(/^$/);
  });

  it("shows the game's own faces under other settings, and says when those apply", async () => {
    const settings = { ...SETTINGS, boardType: 'picture' };
    const { page, says } = await open(gameOn(NEAR), { settings, hasNewSettings: true });
    await page.press(WIN[0]);
    await says(/^The next game will use your new settings\.$/);
    assert.deepEqual(
      [page.all('[data-type=numbers]').length, page.all('[style*=background-image], img').length],
      [1, 0],
    );
  });
});
