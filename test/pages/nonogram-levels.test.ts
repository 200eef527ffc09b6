import assert from 'node:assert/strict';
import { cellsOf } from '../fixtures/levels';
import { clickCells, entryOf, NonogramGame, rowsOn } from './nonogram';
import { eventually, Page } from './page';

const RIGHT = cellsOf('easy/01-crown', true);
const WRONG = cellsOf('easy/01-crown', false);
const filledOn = (page) => page.contents().filter((content) => content === 'filled').length;
const heartsOn = (page) => page.all('main [role=img]')[0].getAttribute('aria-label');

/** Opens the first level. */
async function crown(progress = { solved: false }) {
  const viewState = { place: { screen: 'level', id: 'easy-crown' } };
  return NonogramGame.open({ progress: { 'easy-crown': progress }, viewState });
}

/** What the prize says at the win, which it must say again when the level is reopened. */
async function prizeOf(game) {
  const prize = game.page.text('[data-fresh] > p:not(.unseen)');
  await game.show(game.page.viewState);
  assert.deepEqual([game.page.text('[data-fresh] > p:not(.unseen)'), filledOn(game.page)], [prize, RIGHT.length]);
  return prize;
}

describe('a level', () => {
  afterEach(Page.closeAll);

  it('ends a drag at a wrong cell, and starts again after the third', async () => {
    const { page } = await NonogramGame.open({ viewState: { place: { screen: 'level', id: 'medium-toadstool' } } });
    const [row, column] = cellsOf('medium/01-toadstool', true)[0];
    await page.drag([
      [row, column],
      [row, column - 1],
      [row, 1],
    ]);
    assert.deepEqual(
      [column, column - 1, 1].map((each) => page.contents()[(row - 1) * 10 + each - 1]),
      ['filled', 'crossed out, mistake', 'undecided'],
    );
    assert.equal(heartsOn(page), '2 hearts left');
    await clickCells(page, cellsOf('medium/01-toadstool', false).slice(-2));
    await eventually(() => assert.equal(heartsOn(page), '3 hearts left'));
    assert.deepEqual(new Set(page.contents()), new Set(['undecided']));
  });

  it("has the editor's Hint, Check and Solve, and keeps the player's board through Solve", async () => {
    const { page } = await crown();
    await clickCells(page, [RIGHT[0]]);
    const own = rowsOn(page);
    await page.click('Hint');
    assert.equal(page.buttons('Apply').length, 1);
    await page.click('Check');
    assert.match(page.text('[data-card]'), /Right so far/);
    for (const goBack of [
      () => page.click('Keep Playing'),
      () => page.press('Escape'),
      () => page.click('Back').then(() => page.click('Continue Easy 1')),
    ]) {
      await page.click('Solve');
      assert.deepEqual(rowsOn(page), own);
      await page.click('Show Solution');
      assert.match(page.text('[data-fresh]'), /^Crown Solve showed this one\. Find it yourself/);
      await goBack();
      assert.deepEqual(rowsOn(page), own);
    }
  });

  it('asks before a restart that would lose marks, however often the button is clicked', async () => {
    const game = await crown();
    const { page } = game;
    await page.click('Restart Level');
    assert.equal(page.text('[data-card]'), '');
    await clickCells(page, RIGHT.slice(0, 2));
    for (const decline of [() => page.click('Keep Playing'), () => page.press('Escape')]) {
      await page.click('Restart Level');
      await page.click('Restart Level');
      assert.match(page.text('[data-card]'), /^Restart the level\? This clears 2 marked cells\./);
      await decline();
      assert.deepEqual([page.text('[data-card]'), filledOn(page)], ['', 2]);
    }
    await page.click('Restart Level');
    await page.click('Restart');
    await game.show(page.viewState);
    assert.deepEqual(new Set(game.page.contents()), new Set(['undecided']));
  });

  it("asks too where the player's marks lie under what Solve showed", async () => {
    const { page } = await crown();
    await clickCells(page, [RIGHT[0]]);
    await page.press('s', 's');
    await page.click('Restart Level');
    assert.deepEqual([page.buttons('Restart').length, filledOn(page)], [1, 1]);
  });

  it('has buttons for Undo and Redo, as a file has', async () => {
    const { page } = await crown();
    await page.press('x');
    await page.click('Undo');
    assert.equal(page.contents()[0], 'undecided');
    await page.click('Redo');
    assert.equal(page.contents()[0], 'crossed out');
  });

  it('says why an input does nothing', async () => {
    const { page } = await crown();
    const reasonAfter = async (input) => (await input, page.text('[role=note]'));
    const twice = (place, init) => clickCells(page, [place], init).then(() => clickCells(page, [place]));
    assert.equal(await reasonAfter(page.press('Backspace')), 'r1c1 has no mark to remove.');
    assert.match(await reasonAfter(twice(RIGHT[0])), /is right, so it stays filled/);
    assert.match(await reasonAfter(twice(WRONG[0])), /was a mistake/);
    assert.match(await reasonAfter(twice(RIGHT[1], { button: 2 })), /has your cross/);
    assert.match(await reasonAfter(page.press('Control+z')), /^$/);
    assert.match(await reasonAfter(page.press('Control+z')), /nothing to undo\. With hearts, fills and mistakes stay/);
    assert.equal(await reasonAfter(clickCells(page, [RIGHT[2]])), '');
  });
});

describe('a won level', () => {
  afterEach(Page.closeAll);

  it('says so without hints, reopens as won, and counts afresh when it is played again', async () => {
    const game = await crown();
    await game.page.press('c');
    await clickCells(game.page, RIGHT);
    assert.equal(await prizeOf(game), 'You finished it without hints.');
    await game.page.click('Play Again');
    await game.page.press('h');
    await game.show(game.page.viewState);
    assert.equal(game.page.text('[data-fresh]'), '');
    await clickCells(game.page, RIGHT);
    assert.equal(await prizeOf(game), 'You finished it with 1 hint.');
  });

  it('counts a Check of tentative fills as a hint', async () => {
    const game = await crown();
    await game.page.press('y');
    await clickCells(game.page, [RIGHT[0]]);
    await game.page.press('c', 'c', 'Escape');
    await game.page.click('Keep');
    await clickCells(game.page, RIGHT.slice(1));
    assert.equal(await prizeOf(game), 'You finished it with 1 hint.');
  });

  it('counts each hint that was shown once, through a restart', async () => {
    const game = await crown();
    await game.page.press('Control+.', 'Control+.', 'Enter', 'Control+.', 'Escape');
    await game.page.click('Restart Level');
    await game.page.click('Restart');
    await clickCells(game.page, RIGHT);
    assert.equal(await prizeOf(game), 'You finished it with 2 hints.');
  });

  it('remembers that Solve showed it, also through a loss and a new page', async () => {
    const game = await crown();
    await game.page.press('s', 's');
    assert.equal(game.progress['easy-crown'].solved, false);
    await game.page.press('Escape');
    await clickCells(game.page, WRONG.slice(0, 3));
    await game.show(game.page.viewState);
    await clickCells(game.page, RIGHT);
    assert.equal(await prizeOf(game), 'You finished it after Solve had shown the picture.');
  });

  it('stops saying that it is won once it is played again', async () => {
    const { page } = await crown({ solved: true });
    await clickCells(page, [RIGHT[0]]);
    await page.click('Play Again');
    assert.equal(page.text('[role=note]'), '');
  });

  it('does not pass off Solve as a second win', async () => {
    const { page } = await crown({ solved: true });
    await page.click('Play Again');
    await page.press('s', 's');
    assert.match(page.text('[data-fresh]'), /^Crown Solve showed this one\. Next Level/);
  });

  it('claims nothing of a win, or a game, that was stored without its help', async () => {
    const untouched = { status: 'playing', cells: Array(25).fill(0b11), misses: [], hearts: 3 };
    for (const progress of [{ solved: true }, { solved: true, game: untouched, playedAt: 1 }]) {
      assert.equal(await prizeOf(await crown(progress)), 'This picture is in your gallery.');
    }
    const game = await crown({ solved: false, game: { ...untouched, cells: untouched.cells.with(0, 0b10) } });
    await clickCells(game.page, RIGHT);
    assert.equal(await prizeOf(game), 'This picture is in your gallery.');
  });

  it('keeps its picture at a click, a drag or a key, and says why', async () => {
    for (const input of [
      (page) => clickCells(page, [RIGHT[0]]),
      (page) => page.drag([WRONG[0], RIGHT.at(-1)], { button: 2 }),
      ...['Space', 'x', 'Backspace', 'h', 'c', 's', 'Control+.', 'Control+z'].map((key) => (page) => page.press(key)),
    ]) {
      const { page } = await crown({ solved: true });
      const picture = rowsOn(page);
      await input(page);
      assert.deepEqual(
        [rowsOn(page), page.text('[role=note]')],
        [picture, 'This level is won. Play Again starts it again.'],
      );
    }
  });
});

describe("a level's time and records", () => {
  afterEach(Page.closeAll);

  const begun = {
    status: 'playing',
    cells: Array(25).fill(0b11).with(0, 0b01),
    misses: [],
    hearts: 3,
    elapsed: 83_000,
  };
  const help = { hints: 0, sawSolution: false, mistakes: 0 };

  it('stand still in a pause, which hides the board and outlives the page, and start again with a restart', async () => {
    const game = await crown({ solved: false, game: { ...begun, help } });
    await game.page.press('p');
    const { elapsed } = game.progress['easy-crown'].game;
    await game.show(game.page.viewState);
    assert.deepEqual([game.page.contents(), game.progress['easy-crown'].game.elapsed], [[], elapsed]);
    assert.match(game.page.text('main'), /^Paused You have played for 01:2\d/);
    await game.page.click('Resume');
    await game.page.click('Restart Level');
    await game.page.click('Restart');
    assert.match(game.page.text('[role=timer]'), /^00:0\d$/);
  });

  it('show at the win and in the gallery', async () => {
    const game = await crown({ solved: false, game: { ...begun, help } });
    await clickCells(game.page, RIGHT);
    assert.match(game.page.text('[data-fresh] > ul'), /^01:[23]\d, your best time No mistakes$/);
    await game.page.post({ type: 'best', id: 'easy-crown', beaten: 100_000 });
    assert.match(game.page.text('[data-fresh] > ul'), /A new best for this pack It was 01:40\./);
    await eventually(() => assert.match(game.page.text('[data-fresh] section'), /^This puzzle needed Full line/));
    await game.show({ place: { screen: 'gallery' } });
    assert.match(game.page.buttons('Crown')[0].title, /^Easy 1, 5×5, best time 01:[23]\d, won with no mistake$/);
  });
});

describe('the packs', () => {
  afterEach(Page.closeAll);

  const FLAG = 'title "Flag"\nlesson "Colours may touch."\nrows\n1a,2b\ncolumns\n1a\n1b\n1b\ngoal "abb"\n';
  const levels = ['one', 'two', 'three', 'four'].map((stem) => entryOf('colour', stem, FLAG));

  it('play in colour by keyboard, teach their sentence, and lead on to a level that is not won', async () => {
    const progress = { 'colour-one': { solved: true }, 'colour-three': { solved: true } };
    const { page } = await NonogramGame.open({ levels, progress });
    await page.click(/^Colour/);
    assert.equal(page.text('[data-lesson]'), 'Colours may touch.');
    await page.press('Shift+End', 'Space');
    assert.deepEqual(
      [page.contents(), heartsOn(page)],
      [['colour a', 'colour b, mistake', 'undecided'], '2 hearts left'],
    );
    await page.press('2', 'Space');
    assert.match(page.text('[data-fresh]'), /Flag.* 1 mistake A win with none gets a star\./);
    await page.press('Enter');
    assert.match(page.text('.facts'), /Level 4 of 4/);
  });

  it('open any level from the gallery, and return there', async () => {
    const { page } = await NonogramGame.open({ levels, viewState: { place: { screen: 'gallery' } } });
    await page.click('Level 3');
    await page.press('Escape', 'ArrowLeft');
    assert.deepEqual(page.all('main [tabindex="0"]'), page.buttons('Level 2'));
  });

  it('offer to reveal a cell where no short proof exists, and do not show it before', async () => {
    const game = await NonogramGame.open({ levels, viewState: { place: { screen: 'level', id: 'colour-one' } } });
    const offer = {
      technique: 'reveal',
      name: 'Reveal a Cell',
      isReveal: true,
      place: [{ cell: 1, value: 2 }],
      eliminate: [],
      effect: 'reveal r1c2',
    };
    game.outcome = { moves: [], report: { tone: 'info', heading: 'No short proof', text: '', offer } };
    await game.page.click('Hint');
    assert.equal(game.page.contents()[1], 'undecided');
    await game.page.click('Reveal');
    assert.equal(game.page.contents()[1], 'colour b');
  });
});
