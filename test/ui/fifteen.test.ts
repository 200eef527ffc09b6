import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { itInFull } from '../fixtures/full';
import { eventually, Workbench } from './driver';
import { Player } from './fifteen-player';

/** Up, left and left solve it. */
const NEAR = '1 2 3 / 0 5 6 / 4 7 8';
const WIN = ['ArrowUp', 'ArrowLeft', 'ArrowLeft'];

const WIDE_IMAGE = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10">
  <rect width="30" height="10" fill="red"/><rect x="9" width="12" height="10" fill="blue"/></svg>`;

describe('Fifteen', () => {
  let workbench, player, changed;
  const storage = (...names) => workbench.pathOf(path.join('..', 'data', 'User', ...names));
  const records = (...names) => workbench.storagePath('fifteen', 'records', ...names);

  function use(settings) {
    changed = Object.keys(settings).map((name) => `gridwise.fifteen.${name}`);
    return workbench.setSettings(Object.fromEntries(Object.values(settings).map((value, at) => [changed[at], value])));
  }

  before(async () => {
    const files = { 'notes.txt': '', 'broken.png': 'not an image', 'wide.svg': WIDE_IMAGE };
    workbench = await Workbench.shared();
    for (const [name, text] of Object.entries(files)) workbench.writeFile(name, text);
    player = new Player(workbench);
    await player.open();
  });
  beforeEach(() => {
    for (const folder of [records(), records('..', 'unfinished')]) rmSync(folder, { recursive: true, force: true });
    player.forgetName();
    changed = undefined;
  });
  afterEach(async () => {
    if (!changed) return;
    await workbench.setSettings(Object.fromEntries(changed.map((name) => [name, undefined])));
    await player.view.locator('[data-type=numbers][data-state=waiting]').waitFor();
  });

  it('is played by mouse and keys to a win, and keeps the name as text', async () => {
    // An earlier suite may have left a board of another size.
    await player.press('n');
    await eventually(async () => assert.equal((await player.contents()).length, 16));
    await player.enter(NEAR);
    await player.cell('tile 3').click();
    await player.view.getByText('No tile can move that way.').waitFor();
    await player.cell('tile 1').click();
    await player.view.getByText('Slid tile 1 down. Gap at row 1, column 1.').waitFor();
    await player.press('ArrowUp', ...WIN);
    await player.says(/You took 5 moves; 3 were enough/);

    const name = '<img src=x onerror="document.body.remove()"> & <b>Player 1</b>';
    await player.sign(name);
    await player.press('r');
    await player.showsNames([name]);
    assert.equal(await player.view.locator('table :is(img, b)').count(), 0);
    assert.deepEqual((await player.view.getByRole('cell').allTextContents()).slice(1, 3), ['3×3', '5']);

    await player.enter(NEAR);
    await player.press(...WIN);
    await player.press('r');
    await player.showsNames([name, name]);
    await player.button('Change Name').click();
    assert.equal(await (await player.prompt('Change Name')).inputValue(), name);
    await workbench.answer('Player 2');
    await player.focused();
    await player.press('Escape');
    await player.button('Retry').click();
    await player.showsBoard(NEAR);
    await player.press(...WIN, 'r');
    await player.showsNames(['Player 2', name, name]);
    await player.button('Moves').dblclick();
    await eventually(async () => assert.equal(await player.view.getByRole('cell').nth(2).textContent(), '5'));
    await player.button('Date').click();
  });

  it('shows one game in the side bar and in a tab, which plays on alone', async () => {
    await player.enter(NEAR);
    await workbench.command('Gridwise: Open Fifteen in Editor Tab');
    const tab = Object.assign(new Player(workbench), { view: await workbench.webview() });
    await tab.cell('tile 4').click();
    await player.showsBoard('1 2 3 / 4 5 6 / 0 7 8');
    await player.cell('tile 7').click();
    await tab.showsMoves(2);
    await workbench.command('View: Toggle Primary Side Bar Visibility');
    await tab.cell('tile 5').click();
    await tab.showsMoves(3);
    await tab.press('q');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), []));
    await player.open();
    await player.showsPause();
  });

  it('keeps the board playable and the whole hint in sight, in a window of 1366×640', async () => {
    await player.enter('1 2 7 14 / 15 0 4 3 / 8 12 5 11 / 6 13 10 9');
    await workbench.resize(1366, 640);
    try {
      for (const [key, least] of [
        ['ControlOrMeta+.', 168],
        ['m', 200],
      ]) {
        await player.press(key);
        await player.says(key === 'm' ? /moves to go/ : /in the corner/);
        await eventually(async () => {
          const [side, spare] = await player.view.evaluate(() => [
            document.querySelector('[role=grid]').offsetWidth,
            innerHeight - document.querySelector('[data-card] > :last-child').getBoundingClientRect().bottom,
          ]);
          assert.ok(
            side >= least && spare >= 0,
            `The board has ${side} pixels, and there are ${spare} under the hint.`,
          );
        });
      }
    } finally {
      await workbench.resize(1280, 800);
    }
  });

  it('loses no key, and undoes without touching an open file', async () => {
    await workbench.open('notes.txt');
    await workbench.page.locator('.editor-instance .view-lines').click();
    await workbench.page.keyboard.type('kept');
    await player.enter(NEAR);
    await player.press(...Array(10).fill(['ArrowDown', 'ArrowUp']).flat(), 'ArrowLeft');
    await player.showsMoves(21);
    await player.press(...Array(24).fill('ControlOrMeta+z'));
    await player.showsMoves(42);
    await player.showsBoard(NEAR);
    await player.press('ControlOrMeta+Shift+z', 'r');
    await player.view.getByText('No records yet').waitFor();
    await player.press('ControlOrMeta+z', 'Escape');
    await player.button('Resume').click();
    await player.showsBoard('0 2 3 / 1 5 6 / 4 7 8');
    await player.showsMoves(43);
    assert.equal(await workbench.editorText(), 'kept');
    await workbench.closeAll();
  });

  it('pauses when asked, for its settings, when the window loses the focus, and when it is hidden or closed', async () => {
    const blurWindow = () =>
      workbench.page.evaluate(`document.hasFocus = () => false; document.dispatchEvent(new Event('visibilitychange'))`);
    const focusWindow = () =>
      workbench.page.evaluate(`delete document.hasFocus; document.dispatchEvent(new Event('visibilitychange'))`);
    async function resume() {
      await player.showsPause();
      await player.button('Resume').click();
      await player.showsBoard('1 2 3 / 4 5 6 / 0 7 8');
    }
    await player.enter(NEAR);
    await player.press('ArrowUp', 'Space', 'ArrowLeft');
    await player.showsPause();
    assert.equal(await player.view.getByRole('grid').textContent(), '');
    await resume();

    // VS Code tells only of a change, and does not see the focus come back to the window by way of a webview.
    // One loss of the focus may also reach the host before Resume does, which takes a longer way.
    await eventually(async () => {
      await focusWindow();
      await blurWindow();
      assert.deepEqual([...new Set(await player.contents())], ['hidden']);
    }).finally(focusWindow);
    await resume();

    await workbench.command('Gridwise: Open Fifteen Settings');
    await closeSettings();
    await resume();

    for (const command of ['View: Toggle Primary Side Bar Visibility', 'Gridwise: Close Fifteen']) {
      await workbench.command(command);
      await eventually(() => assert.ok(player.view.isDetached()));
      await player.open();
      await resume();
    }
  });

  it('changes the picture on a shuffle, crops an image square, and keeps it after an unreadable one', async () => {
    const picture = () => player.view.getByAltText('The finished picture').getAttribute('src');
    async function choose(name) {
      await workbench.command('Gridwise: Choose Picture…');
      await workbench.chooseFile('Choose Picture', name);
    }
    await player.button('Shuffle').click();
    await use({ boardType: 'picture' });
    const first = await picture();
    await player.button('Shuffle').click();
    await eventually(async () => assert.notEqual(await picture(), first));

    await choose('wide.svg');
    await eventually(async () => assert.match(await picture(), /^data:/));
    const corner = await player.view.getByAltText('The finished picture').evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(image, 0, 0);
      const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
      return { square: image.naturalWidth === image.naturalHeight, blue: blue > red };
    });
    assert.deepEqual(corner, { square: true, blue: true });

    const own = await picture();
    await choose('broken.png');
    await eventually(async () => assert.match(String(await workbench.notifications()), /"broken.png" is not an image/));
    assert.equal(await picture(), own);
    await workbench.command('Notifications: Clear All Notifications');
  });

  it('has the keyboard after a click, after each of its prompts and after its title menu', async () => {
    const { page } = workbench;
    async function fromMenu(entry) {
      const title = page.locator('.pane', { has: page.getByRole('button', { name: 'Fifteen Section' }) });
      await title.locator('.pane-header').hover();
      await title.getByRole('button', { name: /More Actions/ }).click();
      // A menu takes no click in its first moments.
      await page.getByRole('menuitem', { name: entry }).hover();
      await player.press('Enter');
    }
    async function dismiss(title) {
      await player.prompt(title);
      await player.press('Escape');
      await page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    }
    const ways = {
      click: () => player.button('Hint').click(),
      'Enter Board': () => fromMenu('Enter Board…').then(() => dismiss('Enter Board')),
      'Choose Picture': () => fromMenu('Choose Picture…').then(() => dismiss('Choose Picture')),
      'the list of boards': () =>
        player.view
          .getByTitle("Choose the board's size and type")
          .click()
          .then(() => dismiss('Fifteen')),
      'New Picture': () => fromMenu('New Picture'),
      Settings: () => fromMenu('Settings').then(closeSettings),
    };
    await use({ boardType: 'picture' });
    await workbench.open('notes.txt');
    for (const [name, way] of Object.entries(ways)) {
      await page.locator('.editor-instance .view-lines').click();
      await page.keyboard.type('x');
      await way();
      await player.focused();
      const board = await player.contents();
      await player.press('n');
      await eventually(async () => assert.notDeepEqual(await player.contents(), board, name));
    }
    assert.equal(await workbench.editorText(), 'xxxxxx');
    await workbench.closeAll();
  });

  itInFull('comes back paused after a reload, with its time, its history and its tab', async () => {
    await player.enter(NEAR);
    await player.press('ArrowUp', 'ArrowLeft');
    await workbench.command('Gridwise: Open Fifteen in Editor Tab');
    await eventually(() => {
      const { game } = JSON.parse(readFileSync(gameFile(), 'utf8'));
      assert.ok(game.moves === 2 && game.elapsedMs >= 1000);
    });
    await workbench.reload();
    const tab = Object.assign(new Player(workbench), { view: await workbench.webview() });
    await tab.showsMoves(2);
    await workbench.closeAll();
    await player.open();
    await player.showsPause();
    assert.notEqual(await player.view.getByRole('timer').textContent(), '00:00');
    await player.press('Space', 'ControlOrMeta+z');
    await player.showsBoard('1 2 3 / 4 5 6 / 0 7 8');
    await player.showsMoves(3);
  });

  itInFull('keeps the records of two windows, and leaves a damaged one on disk through a reset', async () => {
    mkdirSync(records(), { recursive: true });
    writeFileSync(records('damaged.json'), '{"version": 1, "name": "Pla');
    const other = new Player(await workbench.newWindow());
    try {
      for (const each of [player, other]) {
        await each.enter(NEAR);
        await each.press(...WIN);
        await each.prompt('Solved!');
      }
      await Promise.all([player.sign('Player 1'), other.sign('Player 2')]);
      await other.press('r');
      await other.view.getByRole('cell', { name: /^Player 2/ }).waitFor();
    } finally {
      await other.workbench.stop();
    }
    await player.press('r');
    await player.button('Name').click();
    await player.showsNames(['Player 1', 'Player 2']);

    await player.button('Reset Records').click();
    await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Delete' }).click();
    await player.view.getByText('No records yet').waitFor();
    await player.focused();
    assert.deepEqual(readdirSync(records()), ['damaged.json']);
  });

  async function closeSettings() {
    await workbench.page.locator('.settings-editor').getByText('Board Type').first().waitFor();
    // The settings open in a dialog or in a tab, depending on VS Code's version.
    await workbench.page
      .getByRole('button', { name: /^Close (Modal Editor )?\(/ })
      .last()
      .click();
  }

  function gameFile() {
    const folder = storage('workspaceStorage');
    const files = readdirSync(folder).map((id) => path.join(folder, id, 'gridwise.gridwise', 'fifteen', 'game.json'));
    return files.find((file) => existsSync(file));
  }
});
