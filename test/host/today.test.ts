import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { first, range } from '../../src/core/lists';
import { startGame, wonGame } from '../../src/core/nonogram/game';
import { playableSudoku } from '../../src/core/sudoku/playable';
import { addDays } from '../../src/core/today/days';
import { digest, storedPlay } from '../../src/host/documents/play-record';
import { Library } from '../../src/host/library/library';
import { recoverWins } from '../../src/host/today/files';
import { History } from '../../src/host/today/history';
import { itInFull } from '../fixtures/full';
import { MONDAY, MONDAY_SOLUTION } from '../fixtures/sudokus';
import { takeLog, takeNotices, witness } from './witness';
import { boardOf, closeEditors, eventually, fileOf, pageOf, run } from './workspace';

const workspace = vscode.workspace.workspaceFolders[0].uri;
const WIN = { game: 'sudoku', level: 'easy', width: 9, height: 9, hints: 0, elapsed: 60_000 };

const skipped = () =>
  takeLog()
    .map((line) => /([^/]+) was skipped/.exec(line)[1])
    .sort();

function write(file, text) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

describe('the history', () => {
  let storage;
  const opened = [];
  const inStorage = (...names) => path.join(storage.fsPath, ...names);
  const newWindow = () => opened[opened.push(new History(storage)) - 1];
  const puzzlesIn = async (history) => (await history.wins()).map(({ puzzle }) => puzzle).sort();
  beforeEach(() => (storage = vscode.Uri.joinPath(workspace, `history-${randomUUID()}`)));
  afterEach(() => opened.splice(0).forEach((each) => each.dispose()));

  it("keeps both windows' wins, counts the same one once, and skips a damaged file", async () => {
    const [one, other] = [newWindow(), newWindow()];
    await Promise.all(
      [one, other].flatMap((each, own) => [`own ${own}`, 'both'].map((puzzle) => each.add({ ...WIN, puzzle }))),
    );
    assert.equal((await one.add({ ...WIN, puzzle: 'own 1', elapsed: 1000 })).isRepeat, true);
    write(inStorage('today', 'wins', 'cut.json'), '{"version":1,"ga');
    write(inStorage('today', 'wins', 'later.json'), '{"version":2}');
    assert.deepEqual(await puzzlesIn(newWindow()), ['both', 'own 0', 'own 1']);
    assert.deepEqual(skipped(), ['cut.json', 'later.json']);
  });

  it('lists many wins from its index, does without a damaged one, and clears both', async () => {
    for (const puzzle of range(30).map(String)) {
      write(
        inStorage('today', 'wins', `${puzzle}.json`),
        JSON.stringify({ version: 1, ...WIN, puzzle, at: 0, zone: 0 }),
      );
    }
    const stale = newWindow();
    await stale.wins();
    write(inStorage('today', 'wins', '0.json'), 'damaged');
    assert.equal((await newWindow().wins()).length, 30);
    write(inStorage('today', 'wins-index.json'), 'damaged');
    assert.equal((await newWindow().wins()).length, 29);
    assert.deepEqual(skipped(), ['0.json', 'wins-index.json']);
    await newWindow().clear();
    stale.refresh();
    assert.deepEqual([await stale.wins(), readdirSync(inStorage('today'))], [[], ['cleared.json']]);
  });

  it('keeps a win that cannot be stored, says so, and stores it when it can', async () => {
    write(inStorage('today', 'wins'), '');
    const history = newWindow();
    await history.add({ ...WIN, puzzle: 'a' });
    assert.deepEqual(await puzzlesIn(history), ['a']);
    assert.deepEqual(
      [takeNotices(), takeLog().length],
      [['Gridwise could not save the win in its storage folder.'], 1],
    );
    rmSync(inStorage('today', 'wins'));
    await history.add({ ...WIN, puzzle: 'b' });
    assert.deepEqual(await puzzlesIn(newWindow()), ['a', 'b']);
  });

  it("takes over the released version's daily puzzles, and counts one that the player solved, until it is cleared", async () => {
    const puzzle = first(playableSudoku.read(MONDAY)).file.puzzle;
    const solved = MONDAY_SOLUTION.replace(/\d/g, (digit, cell) => `${MONDAY[cell] === '.' ? '+' : ''}${digit} `);
    const file = vscode.Uri.joinPath(storage, 'puzzles', 'daily-2026-03-01.sudoku');
    write(file.fsPath, solved.replace(/(\S+ ){9}/g, '$&\n'));
    const attempt = { puzzle: digest(playableSudoku.identity(puzzle)), elapsed: 5000, hints: 1, finishedBy: 'player' };
    await storedPlay(storage, file).write({ version: 1, ...attempt });
    const [history, library] = [newWindow(), new Library(storage)];
    opened.push(library);
    const recovered = async () => {
      await recoverWins({ history, library, storage }, Date.now());
      return (await history.wins()).map(({ day, slot, hints }) => [day, slot, hints]);
    };
    assert.deepEqual(await recovered(), [['2026-03-01', 'hard', 1]]);
    await history.clear();
    assert.deepEqual(await recovered(), []);
  });
});

describe('Today', () => {
  const storage = path.join(workspace.fsPath, '..', 'data', 'User', 'globalStorage', 'gridwise.gridwise');
  let page;
  const state = () => page.last.state.state;
  async function show(day = undefined) {
    await run('today', day);
    page = await pageOf('gridwise.today');
  }
  /** A puzzle that no other test has in a file, where Today would find it. */
  const withOpen = (...cells) => MONDAY_SOLUTION.replace(/\d/g, (digit, cell) => (cells.includes(cell) ? '.' : digit));
  function storeDeal(day, slot, text) {
    const puzzle = digest(playableSudoku.identity(first(playableSudoku.read(text)).file.puzzle));
    const deal = path.join(storage, 'today', 'puzzles', `${day}_${slot}_${puzzle}.json`);
    write(deal, JSON.stringify({ version: 1, text }));
    return deal;
  }
  before(() => fileOf(''));
  afterEach(async () => {
    mock.reset();
    mock.timers.reset();
    await closeEditors();
  });

  it('opens the Sudoku of the level last chosen', async () => {
    const medium = await run('sudoku.today', 'medium');
    assert.match(medium.path, /\/medium-daily-[\d-]+\.sudoku$/);
    assert.match((await run('sudoku.today')).path, /\/medium-daily-\d{4}-\d\d-\d\d\.sudoku$/);
    await run('sudoku.today', 'easy');
  });

  it('deals a begun puzzle as it was stored, when its file has gone', async () => {
    const text = withOpen(0, 40);
    const deal = storeDeal('2020-02-02', 'hard', text);
    await show('2020-02-02');
    await Promise.all(range(2).map(() => page.send({ type: 'play', day: '2020-02-02', slot: 'hard' })));
    const file = (ending) => path.join(storage, 'puzzles', `hard-daily-2020-02-02${ending}.sudoku`);
    assert.deepEqual([readFileSync(file(''), 'utf8'), existsSync(file('-2'))], [text, false]);
    assert.equal(JSON.parse(readFileSync(deal, 'utf8')).again, true);
  });

  it('remembers Solve for a daily puzzle, in whatever file it is played next', async () => {
    const text = withOpen(0, 80);
    const deal = storeDeal('2020-02-03', 'easy', text);
    await run('solve', await fileOf(text));
    await eventually(() => assert.equal(JSON.parse(readFileSync(deal, 'utf8')).sawSolution, true));
    const board = await boardOf(await fileOf(text));
    const moves = [0, 80].map((cell) => ({ type: 'enter', cell, digit: Number(MONDAY_SOLUTION[cell]) }));
    await board.send({ type: 'moves', serial: 1, moves });
    await eventually(() => assert.equal(board.state.attempt.sawSolution, true));
    assert.equal(board.state.news, undefined);
  });

  it('turns over at midnight', async () => {
    await show();
    const { today } = await eventually(() => (assert.equal(state().day, state().today), state()));
    mock.timers.enable({ apis: ['Date'], now: new Date(`${addDays(today, 1)}T00:00:01`) });
    for (const { ms, fire } of witness.timers.values()) if (ms === 5000) fire();
    await eventually(() => assert.equal(state().day, addDays(today, 1)));
  });

  itInFull('counts a level once, says when it is a best, and is cleared only after asking', async () => {
    const answer = (choice) => mock.method(vscode.window, 'showWarningMessage', async () => choice);
    await run('playNonograms');
    const game = await pageOf('gridwise.nonogramGame', 'levels');
    const [one, two, three] = game.last.levels.levels.filter(({ pack }) => pack === 'expert');
    async function win({ id, level }, elapsed, more = {}) {
      await game.send({
        type: 'played',
        id,
        game: { ...wonGame(level), elapsed, help: { ...startGame(level).help, ...more } },
      });
      return game.last.best.beaten;
    }
    const beaten = [
      await win(one, 9000),
      await win(one, 1000),
      await win(two, 5000),
      await win(three, 2000, { restarted: true }),
    ];
    assert.deepEqual(beaten, [undefined, undefined, 9000, undefined]);
    answer(undefined);
    await run('clearHistory');
    await show();
    const tally = { game: 'levels', level: 'expert', width: 20, height: 20, solved: 3, best: 5000 };
    await eventually(() =>
      assert.deepEqual(
        state()
          .tallies.filter(({ level }) => level === 'expert')
          .map((each) => JSON.parse(JSON.stringify(each))),
        [tally],
      ),
    );
    answer('Clear History');
    await run('clearHistory');
    await eventually(() => assert.deepEqual([state().tallies, state().solved], [[], {}]));
    assert.deepEqual([takeNotices(), takeLog()], [[], []]);
  });
});
