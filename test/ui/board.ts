import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually, tabTo } from './driver';

/** Today's calendar is a grid too. */
const BOARD = '[role=grid]:not(table)';

export const sample = (name) => readFileSync(`media/samples/${name}`, 'utf8');

/** The keys that lead from anywhere on a board to a cell, which counts from 0. */
export const keysTo = (width, cell) => [
  ...['PageUp', 'Home'],
  ...Array(Math.floor(cell / width)).fill('ArrowDown'),
  ...Array(cell % width).fill('ArrowRight'),
];

/** A board in a webview, as a player with a mouse, a keyboard and a screen reader meets it. */
export class Board {
  /** Writes a file, opens it, and waits until its board has the keyboard. */
  static async open(workbench, name, text) {
    workbench.writeFile(name, text);
    await workbench.open(name);
    return Board.focused(workbench);
  }

  static focused(workbench) {
    return Board.#showing(`${BOARD}:focus`, workbench);
  }

  static shown(workbench, group) {
    return Board.#showing(BOARD, workbench, group);
  }

  /** The webview is looked for anew in each try, since the one that shows now may be on its way out. */
  static #showing(selector, workbench, group) {
    return eventually(async () => {
      const frame = await workbench.webview(group);
      // This looks in every frame that is drawn. A locator's `waitFor` backs off to half a second, which adds up.
      await frame.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, { timeout: 2_000 });
      return new Board(workbench.page, frame);
    });
  }

  constructor(page, frame) {
    this.page = page;
    this.frame = frame;
  }

  cell(row, column) {
    return this.frame.locator(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`);
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** Presses a button by keys alone. */
  choose(name) {
    return tabTo(this.frame.getByRole('button', { name, exact: true }), 'Enter');
  }

  /** What each cell holds, by its accessible name. */
  contents() {
    return this.frame
      .locator('[role=gridcell]')
      .evaluateAll((cells) =>
        cells.map((cell) => cell.getAttribute('aria-label').replace(/^Row \d+, column \d+, /, '')),
      );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drags from one `[row, column]` through others. With `release: false` the button stays down. */
  async drag([from, ...through], { button = 'left', release = true } = {}) {
    await this.cell(...from).hover();
    await this.page.mouse.down({ button });
    for (const place of through) await this.cell(...place).hover();
    if (release) await this.page.mouse.up({ button });
  }

  /** Waits until a nonogram's row reads as given, with "#" for filled, "-" for crossed out and "." for undecided. */
  hasRow(row, expected) {
    return eventually(async () => {
      const symbols = (await this.contents()).map((content) => ({ f: '#', c: '-' })[content[0]] ?? '.');
      assert.equal(symbols.slice((row - 1) * expected.length, row * expected.length).join(''), expected);
    });
  }

  holds(row, column, content) {
    const label = `Row ${row}, column ${column}, ${content}`;
    return eventually(async () => assert.equal(await this.cell(row, column).getAttribute('aria-label'), label));
  }

  says(pattern) {
    return eventually(async () =>
      assert.match((await this.frame.locator('[data-card]').allInnerTexts()).join('\n'), pattern),
    );
  }
}
