import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { scrambled, tiles } from '../unit/fifteen/boards';
import { eventually, tabTo } from './driver';

/** 32 moves from the goal: just too far for the quick answer to be proved, so the tables are needed. */
export const FAR = scrambled(4, 58, 1).tiles.join(' ');

/** The Fifteen view of one window. `shows…` waits until it is so. */
export class Player {
  constructor(workbench) {
    this.workbench = workbench;
  }

  async open() {
    await this.workbench.command('Gridwise: Play Fifteen');
    await this.focused();
  }

  focused() {
    return eventually(async () => {
      this.view = await this.workbench.sideBarView();
      assert.ok(await this.view.evaluate(() => document.hasFocus() && document.activeElement !== document.body));
    });
  }

  async enter(board) {
    await this.workbench.command('Gridwise: Enter Board…');
    await this.prompt('Enter Board');
    await this.workbench.answer(board);
    await this.focused();
    await this.showsBoard(board);
    await this.showsMoves(0);
  }

  async press(...keys) {
    for (const key of keys) await this.workbench.page.keyboard.press(key);
  }

  async prompt(title) {
    await this.workbench.page.locator('.quick-input-title:visible', { hasText: title }).waitFor();
    // A webview looks every 250 ms whether it has lost the focus. Word of that, if it came after an answer quicker
    // than any person's, would cancel the focus's return.
    await this.view?.parentFrame()?.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)));
    return this.workbench.page.locator('.quick-input-box input');
  }

  /** So that the next win asks for a name. */
  forgetName() {
    rmSync(this.workbench.storagePath('fifteen', 'player.json'), { force: true });
  }

  /** Stores 4×4 records with these times, as version 1 wrote them. */
  addRaces(...times) {
    const folder = (...names) => this.workbench.storagePath('fifteen', 'records', ...names);
    const game = { version: 1, name: 'Player 1', size: 4, boardType: 'numbers', moves: 100, moveMode: 'single' };
    mkdirSync(folder(), { recursive: true });
    for (const [day, elapsedMs] of times.entries()) {
      const record = {
        ...game,
        elapsedMs,
        date: new Date(Date.UTC(2025, 0, day + 1)),
        hardMode: false,
        usedHint: false,
        entered: false,
      };
      writeFileSync(folder(`race-${day}.json`), JSON.stringify(record));
    }
  }

  async sign(name) {
    await this.prompt('Solved!');
    await this.workbench.answer(name);
    await this.button('Records').waitFor();
    await this.focused();
  }

  button(name) {
    return this.view.getByRole('button', { name, exact: true });
  }

  /** Presses a button by keys alone. */
  choose(name) {
    return tabTo(this.button(name), 'Enter');
  }

  cell(content) {
    return this.view.getByRole('gridcell', { name: new RegExp(`, ${content}$`) });
  }

  /** What each cell's label says that it holds. */
  contents() {
    const cells = this.view.getByRole('gridcell');
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.replace(/^Row \d, column \d, /, '')));
  }

  showsBoard(board) {
    const expected = tiles(board).map((tile) => (tile === 0 ? 'empty' : `tile ${tile}`));
    return eventually(async () => assert.deepEqual(await this.contents(), expected));
  }

  showsPause() {
    return eventually(async () => assert.deepEqual([...new Set(await this.contents())], ['hidden']));
  }

  showsMoves(count) {
    return eventually(async () => assert.equal(await this.view.locator('[data-moves]').textContent(), String(count)));
  }

  says(pattern) {
    return eventually(async () => {
      const text = await this.view.getByRole('status').innerText();
      assert.match(text, pattern);
      return pattern.exec(text);
    });
  }

  showsNames(names) {
    return eventually(async () => assert.deepEqual(await this.view.locator('td bdi').allTextContents(), names));
  }
}
