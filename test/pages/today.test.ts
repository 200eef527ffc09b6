import assert from 'node:assert/strict';
import * as v from 'valibot';
import { addDays } from '../../src/core/today/days';
import { SLOTS } from '../../src/core/today/puzzles';
import { fromTodaySchema } from '../../src/protocol/today';
import { Page } from './page';

const STATE = {
  ...{ today: '2026-03-03', lastDay: '2026-03-03', day: '2026-03-03' },
  cards: SLOTS.map((slot) => ({ slot, progress: 'new' })),
  ...{ solved: {}, streak: { current: 0, longest: 0 }, tallies: [], showsTimes: true },
};

function open(changes = {}) {
  return Page.open('today', (sent, page) => {
    const { type, day = STATE.day } = v.parse(fromTodaySchema, sent);
    if (type === 'ready' || type === 'show') void page.post({ type: 'state', state: { ...STATE, day, ...changes } });
  });
}

const labels = (elements) => elements.map((element) => element.getAttribute('aria-label'));
const dateOn = (page, name) => page.all(`[role=gridcell][aria-label^="${name}"]`)[0];

describe('the Today page', () => {
  afterEach(Page.closeAll);

  const cards = [
    { slot: 'easy', progress: 'finished', win: { elapsed: 252_000, hints: 0 } },
    { slot: 'medium', progress: 'begun', cellsLeft: 31 },
    { slot: 'hard', progress: 'finished' },
    { slot: 'variant', progress: 'new', variant: { id: 'windoku', name: 'Windoku' } },
    { slot: 'nonogram', progress: 'new', win: { elapsed: 61_000, hints: 2 } },
    { slot: 'fifteen', progress: 'finished', win: { elapsed: 40_000, hints: 1 } },
  ];
  const tallies = [
    { game: 'fifteen', width: 4, height: 4, solved: 1 },
    { game: 'sudoku', variant: 'Killer', level: 'medium', width: 9, height: 9, solved: 2, best: 600_000 },
    { game: 'sudoku', level: 'hard', width: 9, height: 9, solved: 1200, best: 300_000 },
    { game: 'sudoku', level: 'medium', width: 9, height: 9, solved: 1 },
  ];

  it('says how far each puzzle is, and plays the one that is clicked', async () => {
    const page = await open({ cards });
    assert.deepEqual(
      SLOTS.map((slot) => page.text(`[data-slot=${slot}] > :not(svg)`)),
      [
        'Easy Sudoku Solved in 04:12',
        'Medium Sudoku 31 cells left',
        'Hard Sudoku Finished, not counted',
        'Windoku New',
        'Nonogram Solved in 01:01, 2 hints',
        'Fifteen Solved in 00:40, with hints',
      ],
    );
    await page.click(/Windoku/);
    assert.deepEqual(page.sent.at(-1), { type: 'play', day: '2026-03-03', slot: 'variant' });
  });

  // The last sign is today, and "#" is a day with a win.
  for (const [days, current, longest, note] of [
    ['###.#', 1, 3, 'Solve a puzzle of 2 Mar to get your streak back.'],
    ['##.#.', 1, 2, 'Solve a puzzle of 1 Mar to get your streak back.'],
    ['##..', 0, 2, 'Solve a puzzle of 2 Mar to get your streak back.'],
    ['##...#', 1, 2, 'Solve a puzzle of each missed day to get your streak back.'],
    ['##....#', 1, 2, 'Your longest is 2 days.'],
    ['#.#', 1, 1, 'One puzzle a day is enough.'],
    ['##.', 2, 2, 'One puzzle a day is enough.'],
    // A journey has bridged the gap.
    ['##.#', 3, 3, 'One puzzle a day is enough.'],
  ]) {
    it(`says "${note}" after ${days} with a streak of ${current}`, async () => {
      const won = [...days].reverse().flatMap((sign, ago) => (sign === '#' ? [[addDays(STATE.today, -ago), 1]] : []));
      const page = await open({ solved: Object.fromEntries(won), streak: { current, longest } });
      assert.equal(page.text('[aria-label=Streak] p'), note);
    });
  }

  it('lists counts and best times by game, the easiest first', async () => {
    const page = await open({ tallies });
    assert.equal(
      page.text('[aria-labelledby=history] table'),
      'Sudoku Solved Best Medium 9×9 1 – Hard 9×9 1,200 05:00 ' +
        'Sudoku variants Solved Best Killer, medium 9×9 2 10:00 Fifteen Solved Best 4×4 1 –',
    );
  });

  it('shows no time while the timer is hidden', async () => {
    assert.doesNotMatch((await open({ cards, tallies, showsTimes: false })).text(), /\d:\d|Best/);
  });

  it('plays an earlier day from the calendar, but no later one', async () => {
    const page = await open({ solved: { '2026-03-02': 2 } });
    await page.fire(dateOn(page, '4 March'), 'MouseEvent', 'click');
    assert.equal(page.text('h1'), 'Today');
    await page.fire(dateOn(page, '2 March 2026, 2 of 6 solved'), 'MouseEvent', 'click');
    await page.click(/Easy/);
    assert.deepEqual([page.text('h1'), page.sent.at(-1).day], ['Yesterday', '2026-03-02']);
    await page.click('Back to Today');
    assert.equal(page.text('h1'), 'Today');
  });

  it('moves through the calendar by keys, and stops at today', async () => {
    const page = await open();
    dateOn(page, '3 March').focus();
    const visited = [];
    for (const key of ['ArrowDown', 'ArrowUp', 'End', 'PageUp', 'Shift+PageUp', 'Home', 'ArrowLeft']) {
      await page.press(key);
      visited.push(...labels([page.document.activeElement]));
    }
    assert.deepEqual(visited, [
      ...['3 March 2026', '24 February 2026', '1 March 2026', '1 February 2026'],
      ...['1 February 2025', '27 January 2025', '26 January 2025'],
    ]);
    await page.press('Enter');
    assert.equal(page.text('h1, h1 + p'), 'Sunday 26 January 2025');
  });

  it('turns over to a new month at midnight', async () => {
    const page = await open();
    await page.post({
      type: 'state',
      state: { ...STATE, today: '2026-04-01', lastDay: '2026-04-01', day: '2026-04-01' },
    });
    assert.deepEqual(labels(page.all('[aria-current][aria-selected=true]')), ['1 April 2026']);
  });
});
