import assert from 'node:assert/strict';
import { gridOf, MONDAY_SOLUTION } from '../fixtures/sudokus';
import { Editor } from './editor';

const SOLVED = gridOf(MONDAY_SOLUTION).replace('6', '+6');
const use = (technique, name) => ({ technique, name, detail: 'once' });

describe('the card of a solved puzzle', () => {
  it('lists its techniques and the hints, and leads to their lessons', async () => {
    const hinted = [{ technique: 'reveal', name: 'Reveal', cell: 10 }];
    const attempt = { puzzle: '', elapsed: 0, hints: 1, hinted, finishedBy: 'player' };
    const needs = { techniques: [use('x-wing', 'X-Wing'), use('full-house', 'Full house')], isPartial: false };
    const editor = await Editor.open(SOLVED, { state: { attempt, needs } });
    editor.says(/This puzzle needed\s*X-Wing once\s*Full house once\s*Your hints\s*Reveal at r2c2/);
    await editor.page.click('X-Wing');
    assert.deepEqual(editor.page.sent.at(-1), { type: 'lesson', topic: 'sudoku/x-wing' });
  });

  it('has no list for a grid that was full from the start', async () => {
    const editor = await Editor.open(SOLVED, { state: { needs: { techniques: [], isPartial: false } } });
    editor.says(/Play Another$/);
  });

  it('names every technique that a hint was taken for', async () => {
    const hinted = [...'ABCDEFG'].map((name, cell) => ({ technique: name, name, cell }));
    const attempt = { puzzle: '', elapsed: 0, hints: hinted.length, hinted, finishedBy: 'player' };
    (await Editor.open(SOLVED, { state: { attempt } })).says(/Your hints\s*A at r1c1.*F at r1c6\s*G at r1c7$/);
  });

  it('names only the hardest of many techniques', async () => {
    const techniques = [...'ABCDEF'].map((name) => use(name, name));
    const editor = await Editor.open(SOLVED, { state: { needs: { techniques, isPartial: true } } });
    editor.says(/Steps that the hints cannot find\s*A once.*D once\s*and 2 easier techniques/);
  });

  it("says that a time is a best, and leads back to the day's other puzzles", async () => {
    const news = { isRepeat: false, beaten: 65_000, daily: { day: '2027-01-02', isToday: true, solved: 2, streak: 1 } };
    const editor = await Editor.open(SOLVED, { state: { news } });
    editor.says(/A new best time! It was 01:05\. You have solved 2 of 6 today\..*More from Today/);
  });
});
