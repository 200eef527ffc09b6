import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { IS_FULL, itInFull } from '../fixtures/full';
import { MONDAY_SOLUTION, withCell } from '../fixtures/sudokus';
import { Board, keysTo } from './board';
import { eventually, Workbench } from './driver';
import { Player } from './fifteen-player';
import { axeFaults, focusFaults, layoutFaults, movingParts, recordThemes, wear, zoomed } from './inspection';
import { TOURS } from './tours';

/** Short of a full run, the screens of a tour take these in turn. */
const THEME_NAMES = ['high-contrast', 'light', 'high-contrast-light', 'dark'];
/** The other tours are for a full run. */
const QUICK_TOURS = ['Today', 'the nonogram board', 'Learn'];
const CUP = 'rows\n4\n1,1\n2\n\ncolumns\n2\n1,1\n1,1\n2\n';

/** Hears what a screen reader would: the text that comes into the live regions which are there now. */
async function listen(frame) {
  const heard = await frame.evaluateHandle(() => {
    const texts = [];
    for (const region of document.querySelectorAll('[aria-live=polite], [role=status]')) {
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => texts.push(region.textContent)).observe(region, changes);
    }
    return texts;
  });
  /** Presses keys, and waits until each pattern matches something said since. */
  return async (keys, ...patterns) => {
    await heard.evaluate((texts) => texts.splice(0));
    for (const key of keys) await frame.page().keyboard.press(key);
    for (const pattern of patterns) {
      await eventually(async () => assert.match((await heard.jsonValue()).join('\n'), pattern));
    }
  };
}

describe('accessibility', () => {
  let workbench;
  before(async () => {
    workbench = await Workbench.shared();
    await workbench.command('View: Toggle Primary Side Bar Visibility');
  });
  afterEach(() => workbench.closeAll());

  async function stillsUnderReducedMotion(frame) {
    const moves = (expected) => eventually(async () => assert.equal((await movingParts(frame)) > 0, expected));
    await moves(true);
    await workbench.page.emulateMedia({ reducedMotion: 'reduce' });
    await moves(false);
    await workbench.page.emulateMedia({ reducedMotion: 'no-preference' });
    await moves(true);
    await workbench.setSettings({ 'workbench.reduceMotion': 'on' });
    await moves(false);
    await workbench.setSettings({ 'workbench.reduceMotion': undefined });
  }

  describe('every screen', () => {
    let themes;
    before(async () => {
      // The tests outside this group run first, and the last of them leaves Fifteen in the side bar.
      if (await workbench.page.locator('.part.sidebar').isVisible())
        await workbench.command('View: Close Primary Side Bar');
      themes = await recordThemes(workbench, (await Board.open(workbench, 'cup.nono', CUP)).frame);
      await workbench.closeAll();
    });

    for (const [subject, tour] of Object.entries(TOURS)) {
      (QUICK_TOURS.includes(subject) ? it : itInFull)(
        `finds no fault in ${subject}: with axe, with Tab, and at 200% zoom`,
        async () => {
          const faults = [];
          let turn = 0;
          await tour(workbench, async (screen, frame) => {
            const note = (how, found) => faults.push(...found.map((fault) => `${screen}, ${how}: ${fault}`));
            for (const name of IS_FULL ? THEME_NAMES : [THEME_NAMES[turn++ % THEME_NAMES.length]]) {
              await wear(frame, themes[name]);
              note(name, await axeFaults(frame));
              if (name.startsWith('high-contrast')) note(name, await focusFaults(frame));
            }
            note('zoomed', await zoomed(workbench, frame, () => layoutFaults(frame)));
          });
          assert.deepEqual(faults, []);
        },
      );
    }
  });

  it('tells a Sudoku to its end by keyboard, and celebrates without motion if asked', async () => {
    const board = await Board.open(workbench, 'told.sudoku', withCell(withCell(MONDAY_SOLUTION, 1, 1, '.'), 1, 2, '.'));
    const hears = await listen(board.frame);
    await hears(['n'], /^Corner mode\.$/m);
    await hears(['6'], /^Row 1, column 1, empty, notes 6\.$/m);
    await hears(['n', '7'], /Row 1, column 1, 7, conflict\./, /7 is also at r1c3/);
    await hears(['Control+z'], /^Row 1, column 1, empty, notes 6\.$/m);
    await hears(['End', '2'], /r1c9 is a given/);
    await hears(['2'], /r1c9 is a given/);
    await hears(['Home', 'Shift+ArrowRight'], /2 cells selected/);
    await hears(['m', '5'], /Centre mode/, /2 cells changed/);
    await hears(['t', '2'], /Colour mode/, /2 cells changed/);
    await hears(['Control+z', 'Control+z', 'z', 'y'], /Digit mode/, /Bookmark set/);
    await hears(['y'], /Bookmark removed/);
    await hears(['c'], /2 cells left/);
    await hears(['c'], /2 cells left/);
    await hears(['Control+.'], /Where to look/);
    await hears(['Enter'], /^Row 1, column \d, \d\.$/m);
    await hears(['h'], /Solved/);
    await stillsUnderReducedMotion(board.frame);
  });

  it('opens the tools by keyboard, reads out a list of steps, and gives the keys back to the board', async () => {
    const board = await Board.open(workbench, 'tools.nono', CUP);
    const hears = await listen(board.frame);
    await hears(['Tab', 'Enter', 'Tab', 'Tab', 'Enter'], /easiest first\. Step 1: /);
    await hears(['ArrowDown'], /^Step 2: /m);
    await board.frame.locator('[role=grid]:focus').waitFor();
    await hears(['Enter'], /^\d cells/m);
    await board.press('?');
    await board.frame.getByText('Cross out', { exact: true }).waitFor();
  });

  it('tells a nonogram file to its end by keyboard, with the clue of each line that the cursor enters', async () => {
    const board = await Board.open(workbench, 'told.nono', CUP);
    const hears = await listen(board.frame);
    await hears(['Shift+End'], /^4 cells chosen\.$/m);
    await hears(['Space'], /^4 cells, filled\. Row 1: 4, complete\.$/m);
    await hears(['ArrowDown'], /^Row 2: 1 1\.$/m);
    await hears(['Shift+Home', 'Space'], /Row 2 /);
    await hears(['Control+z'], /^4 cells, undecided\./m);
    await hears(['ArrowRight', 'x'], /Row 2, column 2, crossed out\./);
    await hears(['Control+.'], /Apply/);
    await hears(
      ['Escape', 'Home', 'Space', 'End', 'Space', 'ArrowDown', 'ArrowLeft', 'Shift+ArrowLeft', 'Space'],
      /Solved/,
    );
  });

  it('tells a level from the start screen to its picture by keyboard, and reveals it without motion if asked', async () => {
    await workbench.command('Gridwise: Play Nonograms');
    const frame = await workbench.webview();
    await frame.locator('button:focus', { hasText: 'Easy' }).waitFor();
    await workbench.page.keyboard.press('Enter');
    const board = await Board.focused(workbench);
    const hears = await listen(frame);
    const [, goal] = /goal "(\d+)"/.exec(readFileSync('media/levels/easy/01-crown.nono', 'utf8'));
    await hears([...keysTo(5, goal.indexOf('0')), 'Space'], /crossed out, mistake\..* 2 hearts left\./);
    await hears(['Control+.'], /Apply/);
    const filled = [...goal].flatMap((value, cell) => (value === '1' ? [cell] : []));
    await hears(
      filled.flatMap((cell) => [...keysTo(5, cell), 'Space']),
      /Solved\.Crown/,
    );
    await stillsUnderReducedMotion(frame);
    await board.press('Escape');
    await frame.getByRole('heading', { name: 'Nonograms' }).waitFor();
    await board.press('q');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), []));
  });

  it('tells Fifteen to its end by the keys of the other games, and slides without motion if asked', async () => {
    const player = new Player(workbench);
    player.forgetName();
    await player.enter('1 2 3 / 0 5 6 / 4 7 8');
    const hears = await listen(player.view);
    await stillsUnderReducedMotion(player.view);
    await hears(['ArrowRight'], /No tile can move that way/);
    await hears(['ArrowRight'], /No tile can move that way/);
    await hears(['h'], /^Slid tile 4 up\. Gap at row 3, column 1\.$/m);
    await player.says(/Slide 7 left/);
    await player.press('Escape');
    await player.says(/^$/);
    await hears(['Control+.'], /Turn 4 and 7 home.*Slide 7 left/);
    await hears(['m'], /Slide tile 7 left/);
    await hears(['Enter', 'ArrowLeft'], /Solved.*You took 3 moves/);
    await player.sign('Player 2');
  });
});
