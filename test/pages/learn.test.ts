import assert from 'node:assert/strict';
import { topicOf } from '../../src/core/learn/course';
import { solveSudoku } from '../../src/core/sudoku/search/solve';
import { neverStop } from '../../src/core/time-limit';
import { has } from '../../src/core/value-set';
import { learnJobs } from '../../src/worker/learn';
import { POINTING } from '../fixtures/sudokus';
import { Editor } from './editor';
import { Learn } from './learn';
import { Page } from './page';

const GOOD = { isRight: true, help: 0, ms: 9000 };

/** The first drill of a topic that passes a test. */
function drillWhere(id, test, options = {}) {
  let seed = 1;
  while (!test(learnJobs.drill(topicOf(id), seed, 60_000))) seed++;
  return Learn.drill(id, { ...options, seed });
}

const xWingOfTwo = () => drillWhere('sudoku/x-wing', ({ answer }) => answer.length === 2);

/** A candidate that is in the solution, so that nothing can rule it out. */
function trueCandidate({ board }) {
  const { solution } = solveSudoku(board, neverStop);
  const cell = board.cells.findIndex(({ candidates = 0 }, at) => has(candidates, solution[at]));
  return { cell, value: solution[cell] };
}

const candidate = (learn, { cell, value }) => learn.cell(cell).querySelector(`[data-digit="${value}"]`);

/** Without a layout every click is in the middle of its cell, where the first one only selects. */
async function remove(learn, mark) {
  await learn.page.click(learn.cell(mark.cell));
  await learn.page.click(candidate(learn, mark));
}

const struck = ({ page }) => page.all('[data-digit][data-look~=removed]').length;
const grades = ({ page }) => page.all('[data-progress] li').map(({ dataset }) => dataset.grade);

describe('a lesson', () => {
  afterEach(() => Page.closeAll());

  it('walks its example by buttons and keys, keeps its place while hidden, and then leads to the drill', async () => {
    const learn = await Learn.lesson('sudoku/x-wing');
    const { frames } = learn.example;
    const shown = () => learn.page.text('[data-frame]');
    assert.match(learn.page.text(), /What it is\..*Why it holds\..*Where it hides\..*A candidate may go/);
    assert.equal(shown(), frames[0].text);
    await learn.page.click('Next Step');
    await learn.page.press('ArrowRight', '.', ',', 'Enter');
    assert.equal(shown(), frames[3].text);
    assert.equal(learn.page.all('[data-digit][data-look~=pattern]').length, 4);
    await learn.show();
    assert.equal(shown(), frames[3].text);
    await learn.page.press('End', 'ArrowRight', '5', 'Control+z');
    assert.equal(shown(), frames.at(-1).text);
    await learn.page.press('Enter');
    assert.deepEqual(learn.page.sent, [{ type: 'ready' }, { type: 'practise' }]);

    await learn.page.post({ type: 'state', state: { screen: { type: 'summary', items: [] } } });
    await learn.show();
    assert.equal(shown(), frames[0].text);
  });

  it('is named on the card of a hint until its technique is mastered', async () => {
    const { page } = await Editor.open(POINTING);
    await page.press('Control+.');
    assert.equal(page.buttons('Learn More').length, 0);
    await page.press('Control+.');
    assert.match(page.text('[data-card] .buttons'), /Learn More/);
    await page.post({ type: 'mastered', topics: ['sudoku/pointing'] });
    assert.doesNotMatch(page.text('[data-card]'), /Learn More/);
    await page.click('Learn More');
    assert.deepEqual(page.sent.at(-1), { type: 'lesson', topic: 'sudoku/pointing' });
  });
});

describe('a Sudoku drill', () => {
  afterEach(() => Page.closeAll());

  it('takes clicks on candidates, says what is left, says "right", and goes on with Enter', async () => {
    const learn = await xWingOfTwo();
    const { page, drill } = learn;
    assert.equal(page.text('[data-lead]'), drill.question);
    assert.match(page.text('header'), /New/);
    await remove(learn, drill.answer[0]);
    learn.says(/^Right so far .*1 more candidate/);
    await page.press('Enter');
    assert.equal(learn.drill, drill);
    await remove(learn, drill.answer[1]);
    learn.says(/^Right Next In 1 s, without help\./);
    assert.match(page.text('header'), /Practised/);
    assert.deepEqual(grades(learn), ['good']);
    await page.press('Enter');
    assert.notDeepEqual(learn.drill.board, drill.board);
    assert.equal(struck(learn), 0);
    learn.says(/^$/);
  });

  it('takes a digit typed into several cells as one undo step', async () => {
    const learn = await xWingOfTwo();
    const [first, second] = learn.drill.answer;
    await learn.page.click(learn.cell(first.cell));
    await learn.page.click(learn.cell(second.cell), { shiftKey: true });
    await learn.page.press(String(first.value));
    learn.says(/^Right Next/);
    await learn.page.press('Control+z');
    assert.equal(struck(learn), 0);
    await learn.page.press('Control+y');
    learn.says(/counted already/);
    assert.equal(learn.results.length, 1);
  });

  it('draws why a mark is wrong, keeps the right ones, and stays a miss after Restart', async () => {
    const learn = await xWingOfTwo();
    const { page, drill } = learn;
    const wrong = trueCandidate(drill);
    await remove(learn, drill.answer[0]);
    await remove(learn, wrong);
    learn.says(/^That does not follow/);
    assert.match(learn.cell(wrong.cell).dataset.look, /fault/);
    await page.press('Control+z');
    learn.says(/^Right so far/);
    assert.equal(struck(learn), 1);
    await page.click('Restart');
    assert.equal(struck(learn), 0);
    for (const mark of drill.answer) await remove(learn, mark);
    learn.says(/^Right Next Your first answer was wrong/);
    assert.deepEqual(grades(learn), ['wrong']);
  });

  it('only selects a cell at a first click in its middle, whether the candidate there can go or not', async () => {
    const learn = await xWingOfTwo();
    const { answer, focus } = learn.drill;
    const right = answer.find(({ cell }) => cell !== 40);
    const wrong = trueCandidate(learn.drill);
    for (const mark of [right, wrong]) {
      await learn.page.click(candidate(learn, mark));
      assert.equal(learn.cell(mark.cell).getAttribute('aria-selected'), 'true');
      // A candidate of another digit is dimmed, and was hardly meant.
      const asksAgain = learn.page.text('[role=note]').endsWith(`Click its ${mark.value} again to remove it.`);
      assert.equal(asksAgain, mark.value === focus.digit);
      assert.equal(struck(learn), 0);
    }
    assert.deepEqual(learn.results, []);
    await learn.page.click(candidate(learn, wrong));
    assert.deepEqual(grades(learn), ['wrong']);
  });

  it('takes a mark back with its digit or with Space, and says why a key does nothing', async () => {
    const learn = await xWingOfTwo();
    const { page, drill } = learn;
    const [{ cell, value }] = drill.answer;
    await page.click(learn.cell(cell));
    for (const key of [String(value), 'Space']) {
      await page.press(`Control+${value}`);
      assert.match(learn.cell(cell).getAttribute('aria-label'), new RegExp(`removed ${value}`));
      await page.press(key);
      assert.equal(struck(learn), 0);
    }
    await page.click(learn.cell(drill.board.cells.findIndex(({ digit }) => digit)));
    await page.press('1');
    assert.match(page.text('[role=note]'), /^r\dc\d is filled\.$/);
    await page.press('Enter');
    assert.match(page.text('[role=note]'), /press S to skip/);
    await page.press('s');
    assert.notEqual(learn.drill, drill);
    assert.deepEqual(learn.results, []);
  });

  it('shows a wrong digit in its cell for as long as the reason against it', async () => {
    const learn = await Learn.drill('sudoku/full-house');
    const [{ cell, value }] = learn.drill.answer;
    const other = (value % 9) + 1;
    await learn.page.click(learn.cell(cell));
    await learn.page.press(String(other));
    assert.equal(learn.page.contents()[cell], `${other}, conflict`);
    await learn.page.press('Space');
    assert.equal(learn.page.contents()[cell], 'empty');
    learn.says(/^$/);
  });

  it("states a variant's rules", async () => {
    const { page } = await Learn.drill('sudoku/last-cell');
    assert.match(page.text('[aria-label=Rules]'), /cage/);
  });

  it('helps in stages, and counts a look at the answer as a miss', async () => {
    const learn = await Learn.drill('sudoku/hidden-single');
    const { page } = learn;
    await page.click('Hint');
    learn.says(/^Hint 1 of/);
    await page.press('Escape', 'r', 'Control+.');
    learn.says(/^Hint 1 of/);
    await page.press(...learn.keysTo(learn.drill.answer[0].cell), String(learn.drill.answer[0].value));
    learn.says(/^Right Next In 1 s, with help\./);

    await page.click('Next');
    await page.press(...learn.drill.help.slice(2).map(() => 'Control+.'), 'Control+.');
    assert.equal(learn.results.length, 1);
    await page.click('Show the Answer');
    assert.deepEqual(grades(learn), ['helped', 'wrong']);
    await page.press('Enter');
    learn.says(/^Right Next You saw the answer/);
  });

  it('never judges corner marks or colours, undoes them in turn with the marks, and drops them at Restart', async () => {
    const learn = await drillWhere('sudoku/swordfish', ({ answer }) => answer.length > 1);
    const [{ cell, value }] = learn.drill.answer;
    const label = () => learn.cell(cell).getAttribute('aria-label');
    const parts = () =>
      [/notes 9/, /removed/, /, (?!empty|notes|candidates|removed|column)[a-z]+$/].map((part) => part.test(label()));
    await learn.page.click(learn.cell(cell));
    await learn.page.press('Shift+9', String(value), 't', '1');
    await learn.show();
    assert.deepEqual(parts(), [true, true, true]);
    await learn.page.press('Control+z');
    assert.deepEqual(parts(), [true, true, false]);
    await learn.page.click('Undo');
    assert.deepEqual(parts(), [true, false, false]);
    await learn.page.press('Control+y', 'Control+y');
    assert.deepEqual(parts(), [true, true, true]);
    await learn.page.press('r');
    assert.deepEqual(parts(), [false, false, false]);
    assert.deepEqual(learn.results, []);
  });

  it('says when a technique is mastered, shows that the times fall, and offers the next lesson', async () => {
    const slow = { ...GOOD, ms: 95_000 };
    const learn = await Learn.drill('sudoku/full-house', { results: [slow, slow, slow, GOOD, GOOD] });
    const { page } = learn;
    assert.match(page.text('[data-progress]'), /^2 of 3 towards mastery/);
    await page.click(learn.cell(learn.drill.answer[0].cell));
    await page.click(new RegExp(`^${learn.drill.answer[0].value}, `));
    learn.says(/You have mastered this technique/);
    assert.match(page.text('[data-progress]'), /^Mastered .* about 9 s, down from 1:35/);
    learn.says(/Up next: Claiming/);
    await page.press('Shift+n');
    assert.deepEqual(page.sent.at(-1), { type: 'lesson', topic: 'sudoku/claiming' });
  });
});
