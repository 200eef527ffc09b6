import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describeInFull } from '../fixtures/full';
import { sideBarRow, solvedRow } from './side-bar';
import { Board } from './board';
import { eventually, Workbench } from './driver';
import { Player } from './fifteen-player';

const released = (...names) => path.join('test', 'compatibility', '77183d6', ...names);
const jsonIn = (...names) => JSON.parse(readFileSync(released(...names), 'utf8'));

/** The release's name for the time of a URI: FNV-1a in 64 bits. It is repeated here so that it cannot change. */
function timeFileOf(uri) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(uri)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `${hash.toString(16)}.json`;
}

/** A path as VS Code writes it in a URI. */
function uriPathOf(file) {
  const names = file.replace(/^[A-Z]:/, (drive) => drive.toLowerCase()).split(path.sep);
  return `/${names.filter(Boolean).map(encodeURIComponent).join('/')}`;
}

/** Puts the release's storage into a VS Code in which the extension has not yet run. */
async function restoreStorage(workbench) {
  cpSync(released('global-storage'), workbench.storagePath(), { recursive: true });
  const workspaces = workbench.storagePath('..', '..', 'workspaceStorage');
  await eventually(() => assert.notDeepEqual(readdirSync(workspaces), []));
  for (const id of readdirSync(workspaces)) {
    cpSync(released('workspace-storage'), path.join(workspaces, id, 'gridwise.gridwise'), { recursive: true });
  }

  // What comes before a path depends on the kind of VS Code and of extension host.
  const server = new URL(workbench.page.url()).host;
  const starts = ['file://', 'vscode-userdata:', 'vscode-remote:', `vscode-remote://${server}`];
  const places = [
    ['workspace', '/tmp/player/puzzles', workbench.pathOf('')],
    [
      'global-storage/puzzles',
      '/tmp/player/data/User/globalStorage/gridwise.gridwise/puzzles',
      workbench.storagePath('puzzles'),
    ],
  ];
  rmSync(workbench.storagePath('times'), { recursive: true });
  for (const [folder, then, now] of places) {
    for (const name of readdirSync(released(folder))) {
      const time = released('global-storage', 'times', timeFileOf(`file://${then}/${encodeURIComponent(name)}`));
      const uris = starts.map((start) => start + uriPathOf(path.join(now, name)));
      for (const uri of uris) cpSync(time, workbench.storagePath('times', timeFileOf(uri)));
    }
  }
}

for (const web of [false, true]) {
  describeInFull(`what release 77183d6 stored${web ? ', in the web extension host' : ''}`, () => {
    let workbench;
    let began;

    before(async () => {
      const names = readdirSync(released('workspace'));
      const files = Object.fromEntries(names.map((name) => [name, readFileSync(released('workspace', name))]));
      workbench = await Workbench.start({ web, files, settings: jsonIn('settings.json') });
      await restoreStorage(workbench);
    });
    beforeEach(() => (began = Date.now()));
    afterEach(() => workbench.closeAll());
    after(() => workbench.stop());

    const timeOn = (frame) => frame.getByRole('timer').innerText();

    /** The clock shows more than could have passed since the test began, and no more than that on top of `stored`. */
    async function goesOnFrom(board, stored) {
      await eventually(async () => {
        const shown = (await timeOn(board.frame)).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
        const passed = (Date.now() - began) / 1000;
        assert.ok(shown > passed + 1 && shown >= stored && shown <= stored + passed + 1, `${shown} s, not ${stored} s`);
      });
    }

    const clickInLibrary = async (name) => (await sideBarRow(workbench, name)).click();

    async function openInLibrary(label) {
      await clickInLibrary(label);
      return Board.shown(workbench);
    }

    it("opens a workspace's Sudoku with its entry, its notes and its time, and exports it as last time", async () => {
      await workbench.open('Café 1.sudoku');
      const board = await Board.shown(workbench);
      await board.holds(1, 1, '6');
      await board.holds(1, 2, 'empty, notes 5 8');
      await board.holds(1, 3, '7, given');
      await goesOnFrom(board, 45);
      assert.equal(await workbench.isDirty(), false);

      await workbench.command('Gridwise: Export…');
      const usual = workbench.page.locator('.quick-input-widget .monaco-list-row.focused .label-name').first();
      for (const choice of ['PDF', 'Letter', 'With solutions']) {
        await eventually(async () => assert.equal(await usual.innerText(), choice));
        await workbench.page.keyboard.press(choice === 'With solutions' ? 'Escape' : 'Enter');
      }
    });

    it("opens a workspace's nonogram with its cells and its time", async () => {
      await workbench.open('cup.nono');
      const board = await Board.shown(workbench);
      for (const [index, row] of ['####', '..-.', '....'].entries()) await board.hasRow(index + 1, row);
      await goesOnFrom(board, 41);
    });

    it('goes on with a Sudoku of the library, and keeps its notes and candidates through a move', async () => {
      await workbench.command('View: Show Gridwise');
      const board = await openInLibrary(/^Six Pack.*21 cells left/);
      await board.holds(1, 2, '1');
      await board.holds(4, 5, 'empty, candidates 3 5');
      await goesOnFrom(board, 51);
      await board.cell(6, 4).click();
      await board.press('6');
      const words = (file) => readFileSync(file, 'utf8').match(/[^\s|+-][^\s|]*|\+\d/g);
      const expected = words(released('global-storage', 'puzzles', 'six-pack.sudoku')).with(-3, '+6');
      await eventually(() => assert.deepEqual(words(workbench.storagePath('puzzles', 'six-pack.sudoku')), expected));
    });

    it('goes on with a nonogram that was drawn in colour', async () => {
      await workbench.command('View: Show Gridwise');
      const board = await openInLibrary(/^Flag.*4 cells left/);
      await board.holds(1, 1, 'colour b');
      assert.deepEqual((await board.contents()).slice(1), [...Array(4).fill('undecided'), 'crossed out']);
      await goesOnFrom(board, 54);
    });

    it('lists a solved puzzle as solved, with its level, time and date', async () => {
      await workbench.command('View: Show Gridwise');
      await (await solvedRow(workbench, /^Warm-up, Easy · 00:06 · \d+ \w+/)).click();
      const board = await Board.shown(workbench);
      await board.says(/Solved/);
      await eventually(async () => assert.equal(await timeOn(board.frame), '00:06'));
    });

    it('keeps a won level in the gallery, and goes on with the level in play', async () => {
      await workbench.command('Gridwise: Play Nonograms');
      const game = new Board(workbench.page, await workbench.webview());
      await game.frame.getByRole('button', { name: /^Gallery \(1 of/ }).click();
      await game.button('Crown').waitFor();
      await game.frame.getByRole('button', { name: 'Back' }).click();
      await game.button('Continue Easy 2').click();
      await game.frame.getByRole('img', { name: '2 hearts left' }).waitFor();
      await game.holds(1, 1, 'crossed out, mistake');
      const rows = ['-###.', '.....', '.....', '..-..', '.....'];
      for (const [index, row] of rows.entries()) await game.hasRow(index + 1, row);
    });

    it("resumes Fifteen with its picture, its time and its history, and keeps the player's records", async () => {
      const player = new Player(workbench);
      await player.open();
      await player.showsPause();
      await player.showsMoves(4);
      assert.equal(await timeOn(player.view), '00:04');
      await player.button('Resume').click();
      await player.showsBoard('8 6 7 / 2 4 0 / 3 5 1');
      const picture = await player.view.getByAltText('The finished picture').getAttribute('src');
      assert.equal(picture, jsonIn('global-storage', 'fifteen', 'picture.json').url);
      await player.button('Redo').click();
      await player.showsBoard('8 6 0 / 2 4 7 / 3 5 1');
      await player.press('Control+z', 'Control+z', 'Control+z');
      await player.showsBoard('8 6 7 / 2 5 4 / 3 0 1');

      await player.press('r');
      await player.showsNames(['Zoë <2>', 'Ada']);
      const cells = await player.view.getByRole('cell').allTextContents();
      assert.deepEqual(cells.slice(0, 4), ['Zoë <2>picture · hints · entered', '3×3', '5', '1.37']);
      assert.deepEqual(cells.slice(6, 10), ['Adaentered', '3×3', '3', '2.28']);
      await player.press('Escape');

      await player.enter('1 2 3 / 4 5 6 / 7 0 8');
      await player.press('ArrowLeft');
      await player.press('r');
      await player.showsNames(['Zoë <2>', 'Zoë <2>', 'Ada']);
    });
  });
}
