import assert from 'node:assert/strict';
import { cellsOf, openCells } from '../../src/core/nonogram/board';
import { Learn } from './learn';
import { eventually, Page } from './page';

const contentOf = (learn, cell) => learn.page.contents()[cell];
const placeOf = ({ drill }, cell) => [Math.floor(cell / drill.board.width) + 1, (cell % drill.board.width) + 1];
const markByKeys = (learn, { cell, value }) => learn.page.press(...learn.keysTo(cell), value === 0 ? 'x' : 'Space');

describe('a nonogram in Learn', () => {
  afterEach(() => Page.closeAll());

  it('shows the blocks pushed to each end, and then the step on the board', async () => {
    const learn = await Learn.lesson('nonogram/overlap');
    const symbols = { undecided: '.', filled: '#', block: 'o', empty: '-' };
    const row = () =>
      learn.example.frames[0].shapes[0].cells.map((cell) => symbols[contentOf(learn, cell).split(' ').at(-1)]).join('');
    const seen = [];
    while (seen.push(row()) < learn.example.frames.length) await learn.page.press('ArrowRight');
    assert.deepEqual(seen, ['..........', 'oooo-oooo-', '-oooo-oooo', '.ooo..ooo.', '.###..###.']);
  });

  it('starts in the line that it names, and takes a drag across the crosses of the position', async () => {
    const learn = await Learn.drill('nonogram/finished-line');
    const { board, focus } = learn.drill;
    const line = cellsOf(board, focus);
    const cursor = learn.page.all('[role=grid]')[0].getAttribute('aria-activedescendant');
    assert.equal(cursor, `cell-${line.find((cell) => openCells(board).includes(cell))}`);
    await learn.page.drag([placeOf(learn, line[0]), placeOf(learn, line.at(-1))], { button: 2 });
    learn.says(/^Right Next/);
    assert.deepEqual(
      line.map((cell) => contentOf(learn, cell)),
      line.map((cell) => (board.cells[cell] === 2 ? 'filled' : 'crossed out')),
    );
  });

  it('draws a placement against a wrong mark, and leaves the position and right marks alone', async () => {
    const learn = await Learn.drill('nonogram/full-line');
    const { page, drill } = learn;
    const [first, ...rest] = drill.answer;
    await markByKeys(learn, { ...first, value: 1 - first.value });
    learn.says(/^That does not follow .* cannot be/);
    assert.match(contentOf(learn, first.cell), /^undecided, shown by the hint/);

    await markByKeys(learn, first);
    learn.says(/^Right so far/);
    await markByKeys(learn, { ...first, value: 1 - first.value });
    assert.match(page.text('[role=note]'), /is right as it is\.$/);
    await page.press('Backspace');
    assert.equal(contentOf(learn, first.cell), 'undecided');
    await page.press(...learn.keysTo(drill.board.cells.findIndex((values) => values < 3)), 'Backspace');
    assert.match(page.text('[role=note]'), /is part of the drill's position\.$/);
    assert.ok(rest.length > 0 && !learn.session.round.isDone);
  });

  it('takes an answer in a cell that has lost a colour already', async () => {
    const learn = await Learn.drill('nonogram/missing-colour');
    for (const { cell, value } of learn.drill.answer) {
      await learn.page.press(...learn.keysTo(cell), ...(value === 0 ? ['x'] : [String(value), 'Space']));
    }
    learn.says(/^Right Next/);
  });

  it('lets marks be supposed and undone without judging them, and says which lines they break', async () => {
    const learn = await Learn.drill('nonogram/contradiction');
    const { page, drill } = learn;
    const start = page.contents();
    const [{ cell, value }] = drill.answer;
    const [row] = placeOf(learn, cell);
    await page.press('y');
    await page.drag([
      [row, 1],
      [row, drill.board.width],
    ]);
    assert.equal(contentOf(learn, cell), 'filled, tentative');
    await eventually(() => assert.match(page.text('[aria-live=polite]'), new RegExp(`That breaks row ${row}`)));
    await page.press('Control+z');
    assert.deepEqual(page.contents(), start);

    await markByKeys(learn, { cell, value: 1 - value });
    await page.click('Suppose');
    assert.deepEqual(page.contents(), start);
    assert.deepEqual(
      page.sent.filter(({ round }) => round),
      [],
    );
    await markByKeys(learn, { cell, value });
    learn.says(/^Right .*Suppose that/);
    await page.press('Space');
    assert.match(page.text('[role=note]'), /Press Enter/);
  });

  it("keeps suppositions and maybe marks while the page is hidden, and gives them to the toolbar's Undo", async () => {
    const learn = await Learn.drill('nonogram/contradiction');
    const [noted, supposed] = openCells(learn.drill.board);
    const both = () => [noted, supposed].map((cell) => contentOf(learn, cell));
    await learn.page.press(...learn.keysTo(noted), 'm', 'y', ...learn.keysTo(supposed), 'Space');
    await learn.show();
    assert.deepEqual(both(), ['undecided, maybe', 'filled, tentative']);
    await learn.page.press('y');
    assert.deepEqual(both(), ['undecided, maybe', 'undecided']);
    await learn.page.click('Undo');
    assert.deepEqual(both(), ['undecided, maybe', 'filled, tentative']);
    await learn.page.press('y', ...learn.keysTo(noted), 'Backspace');
    assert.deepEqual(both(), ['undecided', 'undecided']);
  });

  it('clears the drawing against a wrong answer from the board when the learner starts to suppose', async () => {
    const learn = await Learn.drill('nonogram/contradiction');
    const start = learn.page.contents();
    const [{ cell, value }] = learn.drill.answer;
    await markByKeys(learn, { cell, value: 1 - value });
    assert.notDeepEqual(learn.page.contents(), start);
    await learn.page.press('y');
    assert.deepEqual(learn.page.contents(), start);
  });
});
