import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { addDays, dayOf, momentOf } from '../../../src/core/today/days';
import { Board } from '../board';
import { eventually, tabTo } from '../driver';

async function openToday(workbench) {
  await workbench.command('Gridwise: Today');
  return workbench.webview();
}

/** A first day, from the page to a win and back. */
export async function dailies(workbench, visit) {
  let frame = await openToday(workbench);
  await frame.locator('button:focus', { hasText: 'Easy Sudoku' }).waitFor();
  await visit('the first day', frame);
  await workbench.page.keyboard.press('Enter');
  const board = await Board.focused(workbench);
  const emptyCells = async () => (await board.contents()).filter((content) => content === 'empty').length;
  for (let left = await emptyCells(); left > 0; left--) {
    await board.press('h');
    await eventually(async () => assert.equal(await emptyCells(), left - 1));
  }
  await board.says(/1 of 6 today/);
  await visit('a win', board.frame);

  await board.choose('More from Today');
  await eventually(async () => assert.equal(await workbench.activeTab(), 'Today'));
  frame = await workbench.webview();
  await tabTo(frame.getByRole('button', { name: /^Nonogram New/ }), 'Enter');
  await Board.focused(workbench);
  frame = await openToday(workbench);
  await frame.getByRole('button', { name: 'Nonogram 225 cells left' }).waitFor();
  await visit('one puzzle solved, and one begun', frame);
  await tabTo(frame.getByRole('grid').locator('[tabindex="0"]'), 'PageUp', 'Enter');
  await frame.getByRole('button', { name: 'Back to Today' }).waitFor();
  await visit('an earlier day', frame);
}

export async function today(workbench, visit) {
  const day = (ago) => addDays(dayOf(momentOf(new Date())), -ago);
  const win = { version: 1, game: 'sudoku', level: 'easy', width: 9, height: 9, elapsed: 252_000, at: 0, zone: 0 };
  mkdirSync(workbench.storagePath('today', 'wins'), { recursive: true });
  for (const ago of [0, 1]) {
    const text = JSON.stringify({ ...win, puzzle: `tour-${ago}`, hints: ago, day: day(ago), slot: 'easy' });
    writeFileSync(workbench.storagePath('today', 'wins', `tour-${ago}.json`), text);
  }
  const frame = await openToday(workbench);
  await frame.getByRole('heading', { name: /\d-day streak/ }).waitFor();
  await visit('with a streak', frame);
}
