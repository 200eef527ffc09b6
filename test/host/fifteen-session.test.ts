import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { GAP, cellOf, neighboursOf } from '../../src/core/fifteen/board';
import { stagesFrom } from '../../src/core/fifteen/method/method';
import { DailyShuffles } from '../../src/host/fifteen/daily-shuffles';
import { askBoard } from '../../src/host/fifteen/prompts';
import { Session } from '../../src/host/fifteen/session';
import { readSettings } from '../../src/host/fifteen/settings';
import { Pictures, Records, RoundFile } from '../../src/host/fifteen/storage';
import { History } from '../../src/host/today/history';
import { boardOf, directPlanner } from '../unit/fifteen/boards';
import { eventually, withSetting } from './workspace';

/** 4, 7 and 8 solve it. */
const NEAR = boardOf('1 2 3 / 0 5 6 / 4 7 8');
const UNDO = { type: 'undo' };

describe("Fifteen's session", () => {
  const sessions = [];
  const newFolder = () => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `fifteen-${randomUUID()}`);

  /** A window, whose workspace has its storage in `folder`. All windows have the `shared` storage. */
  async function open(folder = newFolder(), shared = folder) {
    const file = new RoundFile(vscode.Uri.joinPath(folder, 'game.json'));
    const records = new Records(shared);
    const history = new History(shared);
    const [pictures, days] = [new Pictures(folder, folder), new DailyShuffles(history)];
    const session = new Session({ planner: directPlanner, file, records, pictures, days });
    sessions.push(session, history);
    await session.load();
    const slide = (...pushed) => pushed.forEach((tile) => session.play({ type: 'slide', tile }));
    async function reopen() {
      await eventually(async () => assert.deepEqual((await file.read()).game, session.state.game));
      return open(folder, shared);
    }
    const wins = async () => [...(await records.wins.list()).values()];
    const saved = () => eventually(() => assert.equal(session.state.record, 'saved'));
    const win = () => (slide(...stagesFrom(session.state.game.board).flatMap(({ moves }) => moves)), saved());
    return { session, history, wins, slide, saved, win, reopen };
  }

  async function begun(...pushed) {
    const window = await open();
    window.session.playBoard(NEAR);
    window.slide(...pushed);
    return window;
  }

  function choose(session, label) {
    mock.method(vscode.window, 'showQuickPick', async (items) => items.find((item) => item.label === label));
    return session.chooseBoard();
  }

  const answerName = (name) => mock.method(vscode.window, 'showInputBox', async () => name);

  // An answer to a prompt shows the extension's view.
  after(() => vscode.commands.executeCommand('workbench.action.closeSidebar'));
  beforeEach(() => answerName(undefined));
  afterEach(async () => {
    mock.reset();
    for (const session of sessions.splice(0)) session.dispose();
    for (const name of ['size', 'rows', 'boardType']) {
      await vscode.workspace.getConfiguration('gridwise.fifteen').update(name, undefined, true);
    }
  });

  it('brings back, with one Undo, a game that was replaced, even after a reload', async () => {
    const ways = [
      (it) => it.shuffle(),
      (it) => it.retry(),
      (it) => it.playBoard(boardOf('1 2 3 4 5 6 7 0 8')),
      (it) => choose(it, '5×5 numbers'),
    ];
    for (const replace of ways) {
      const window = await begun(4);
      const { board } = window.session.state.game;
      await replace(window.session);
      assert.deepEqual([window.session.state.game.moves, window.session.state.hasPrevious], [0, true]);
      const { session } = await window.reopen();
      session.play(UNDO);
      const { game } = session.state;
      assert.deepEqual([game.board, game.moves, game.phase.state], [board, 1, 'paused']);
    }
  });

  it('offers the previous game in the list of boards, once Undo belongs to the new one', async () => {
    const { session, slide } = await begun(4, 7);
    session.playBoard(NEAR);
    slide(1);
    for (let turn = 0; turn < 3; turn++) session.play(UNDO);
    assert.deepEqual(session.state.game.board, NEAR);
    await choose(session, 'Back to the previous game');
    assert.deepEqual(session.state.game.board, boardOf('1 2 3 / 4 5 6 / 7 0 8'));
  });

  it('carries a numbers game on under a picture, and records it as numbers', async () => {
    const { session, win, wins } = await begun(4);
    const { game } = session.state;
    await session.changePicture();
    assert.deepEqual([session.state.game, session.state.boardType], [game, 'picture']);
    await win();
    assert.deepEqual(
      (await wins()).map(({ boardType, moves }) => [boardType, moves]),
      [['numbers', 3]],
    );
  });

  it('saves a win that is shuffled away at once, and does not bring it back', async () => {
    const { session, wins } = await begun(4, 7, 8);
    session.shuffle();
    await eventually(async () => assert.deepEqual([(await wins()).length, session.state.hasPrevious], [1, false]));
  });

  it('asks for the name once, even if the question is dismissed, and changes it for new records', async () => {
    for (const [answer, first] of [
      ['Player 1', 'Player 1'],
      [undefined, 'Anonymous'],
    ]) {
      const asked = answerName(answer);
      const { session, win, wins } = await begun();
      await win();
      await session.showRecords();
      await eventually(() => assert.equal(session.state.book.name, first));
      session.retry();
      await win();
      assert.equal(asked.mock.callCount(), 1);
      answerName('Player 2');
      await session.scoreboard.changeName();
      session.retry();
      await win();
      assert.deepEqual((await wins()).map(({ name }) => name).sort(), [first, first, 'Player 2']);
    }
  });

  it("counts two windows' races together, and one that was left as unfinished until it is brought back", async () => {
    const shared = newFolder();
    const [one, other] = [await open(newFolder(), shared), await open(newFolder(), shared)];
    const recent = async ({ session }) => {
      await session.scoreboard.refresh();
      return session.state.standing.recent.map((time) => (time === 'DNF' ? time : 'time'));
    };
    await Promise.all([one.win(), other.win()]);
    one.session.shuffle();
    const { board } = one.session.state.game;
    one.slide(board.tiles[neighboursOf(board, cellOf(board, GAP))[0]]);
    one.session.retry();
    assert.deepEqual(await recent(one), ['time', 'time', 'DNF']);

    const reloaded = await one.reopen();
    reloaded.session.play(UNDO);
    reloaded.session.play({ type: 'resume' });
    await reloaded.win();
    reloaded.session.retry();
    await reloaded.win();
    assert.deepEqual([await recent(other), (await other.wins()).length], [['time', 'time', 'time'], 4]);
  });

  it('shows the first name in another window that had read the record without it, and keeps its replay', async () => {
    const shared = newFolder();
    const [one, other] = [await open(newFolder(), shared), await open(newFolder(), shared)];
    const listed = async () => {
      await other.session.showRecords();
      return other.session.state.book.records.map(({ name, hasReplay }) => [name, hasReplay]);
    };
    let answer;
    answerName(new Promise((resolve) => (answer = resolve)));
    await one.win();
    assert.deepEqual(await listed(), [['Anonymous', true]]);
    answer('Player 1');
    await eventually(async () => assert.deepEqual(await listed(), [['Player 1', true]]));
  });

  it('replays the last game after the next was dealt, and after a reload', async () => {
    const window = await begun(1, 1, 4, 7, 8);
    await window.saved();
    window.session.shuffle();
    const { session } = await window.reopen();
    await session.showReplay();
    const { start, log } = session.state.replay;
    assert.deepEqual([start, log.map(([tile]) => tile)], [NEAR, [1, 1, 4, 7, 8]]);
  });

  it("deals a day's shuffle alike in every window, and counts its first win once, even after a reload", async () => {
    const [window, other] = [await open(), await open()];
    for (const { session } of [window, other]) await session.playDay('2026-03-01');
    assert.deepEqual(window.session.state.game.board, other.session.state.game.board);
    window.slide(stagesFrom(window.session.state.game.board)[0].moves[0]);
    window.session.pause();
    const { session, history, win, wins } = await window.reopen();
    await session.playDay('2026-03-01');
    assert.equal(session.state.game.moves, 1);
    session.play({ type: 'resume' });
    await win();
    await session.playDay('2026-03-01');
    await win();
    assert.deepEqual(
      (await history.wins()).map(({ day, slot, hints }) => [day, slot, hints]),
      [['2026-03-01', 'fifteen', 0]],
    );
    assert.deepEqual((await wins()).map(({ retried }) => retried).sort(), [false, true]);
  });

  it("counts no retry of a day's shuffle on which Solve has moved", async () => {
    const { session, history, win, wins } = await open();
    await session.playDay('2026-03-01');
    session.solve();
    await eventually(() => assert.ok(session.state.game.solveMoves > 0));
    session.retry();
    assert.deepEqual([session.state.day, session.state.game.moves], ['2026-03-01', 0]);
    await win();
    await eventually(async () => assert.equal((await wins()).length, 1));
    assert.deepEqual(await history.wins(), []);
  });

  it("asks before a day's shuffle takes the place of a game, and keeps the way back", async () => {
    const { session, win } = await begun(4);
    for (const [answer, day] of [
      [undefined, undefined],
      ['Put Aside', '2026-03-01'],
    ]) {
      mock.method(vscode.window, 'showWarningMessage', async () => answer);
      await session.playDay('2026-03-01');
      assert.equal(session.state.day, day);
    }
    await win();
    await session.playDay('2026-03-02');
    session.play(UNDO);
    assert.deepEqual([session.state.game.start, session.state.game.moves], [NEAR, 1]);
  });

  it('deals any rectangle that is typed as a size, and keeps it in the settings', async () => {
    const { session } = await open();
    const asked = answerName('7 x 2');
    await choose(session, 'Another size…');
    const { width, height } = session.state.game.board;
    assert.deepEqual([width, height, readSettings().size, readSettings().rows], [7, 2, 7, 2]);
    const [{ validateInput }] = asked.mock.calls[0].arguments;
    assert.deepEqual(['6', '2×8', '5 by 3', '9x2', '1', '3x3x3', ''].filter(validateInput), ['9x2', '1', '3x3x3', '']);
  });

  it('hints by the method until the player switches, keeps it through a reload, and starts each game with it', async () => {
    const window = await begun(4);
    window.session.hint();
    window.session.pause();
    const { session } = await window.reopen();
    const coachOf = ({ showsMethod, advice }) => [showsMethod, advice?.task];
    assert.deepEqual(coachOf(session.state), [true, undefined]);
    session.hint('shortest');
    session.dismiss();
    session.hint();
    assert.deepEqual(coachOf(session.state), [false, 'hint']);
    session.shuffle();
    session.hint();
    assert.deepEqual(coachOf(session.state), [true, undefined]);
  });

  it("keeps another workspace's paused game through a change of any rule, whether its window is open or not", async () => {
    const other = await begun(4);
    other.session.pause();
    const { game } = other.session.state;
    async function assertKept() {
      other.session.settings.reread();
      for (const { session } of [other, await other.reopen()]) {
        const { state } = session;
        assert.deepEqual([state.game, state.boardType, state.hasNewSettings], [game, 'numbers', true]);
      }
    }
    await withSetting('fifteen.moveMode', 'run', assertKept);
    await withSetting('fifteen.hardMode', true, assertKept);
    await choose((await open()).session, '5×5 picture');
    await assertKept();
    other.session.shuffle();
    const { state } = other.session;
    assert.deepEqual([state.game.board.tiles.length, state.boardType, state.hasNewSettings], [25, 'picture', false]);
  });

  it('changes the size and the type as one, so that a move made at once is kept', async () => {
    const { session } = await open();
    const dealt = new Promise((resolve) =>
      session.onDidChange(() => session.state.game.board.tiles.length === 25 && resolve()),
    );
    const listener = vscode.workspace.onDidChangeConfiguration(() => session.settings.reread());
    const written = choose(session, '5×5 picture').finally(() => listener.dispose());
    await dealt;
    assert.equal(session.state.boardType, 'picture');
    session.play({ type: 'arrow', direction: session.state.game.board.tiles.indexOf(0) < 5 ? 'up' : 'down' });
    await written;
    assert.deepEqual([readSettings().size, readSettings().boardType, session.state.game.moves], [5, 'picture', 1]);
    await choose(session, '4×4 numbers');
    assert.deepEqual([readSettings().size, readSettings().boardType], [4, 'numbers']);
  });

  it('asks no name and saves no record for a game that Solve finished, also after a reload', async () => {
    const name = answerName('Player 1');
    const window = await begun();
    window.session.solve();
    await eventually(() => assert.equal(window.session.state.game.phase.state, 'over'));
    const { session, wins } = await window.reopen();
    await session.saveRecord();
    assert.deepEqual([session.state.game.solveMoves, name.mock.callCount(), await wins()], [3, 0, []]);
  });

  it('counts a hint as help, and Solve too, before it has moved a tile', async () => {
    for (const task of ['hint', 'solve']) {
      const { session, slide } = await begun();
      session[task]();
      slide(4);
      assert.deepEqual([session.state.game.usedHint, session.state.game.solveMoves], [true, 0]);
    }
  });

  it('says why a typed board will not do', async () => {
    await askBoard();
    const [{ validateInput }] = vscode.window.showInputBox.mock.calls[0].arguments;
    assert.match(validateInput('1 2 3'), /has 3 numbers/);
    assert.match(validateInput('1 1 3 4 5 6 7 8 0'), /Tile 1 is repeated/);
    assert.match(validateInput('2 1 3 4 5 6 7 8 0'), /unsolvable/);
    assert.match(validateInput('1 2 3 4 5 6 7 8 0'), /already solved/);
    assert.equal(validateInput('1 2 3 4 5 6 7 0 8'), undefined);
    assert.deepEqual(validateInput('1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15'), {
      message: 'This is read as 4 rows of 4. For 2 rows of 8 or 8 rows of 2, put / between the rows.',
      severity: vscode.InputBoxValidationSeverity.Info,
    });
    assert.match(validateInput('1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0'), /^This is read as 4 rows of 4\..* unsolvable/);
  });

  it('asks for the rows of a pasted board that is not square', async () => {
    const pasted = '1 2 3 4 5 6 7 8 9 10 0 11';
    const box = answerName(pasted);
    const pick = mock.method(vscode.window, 'showQuickPick', async (items) => items[1]);
    assert.equal(await askBoard(), '1 2 3 4 / 5 6 7 8 / 9 10 0 11');
    assert.deepEqual(
      pick.mock.calls[0].arguments[0].map(({ label }) => label),
      ['2 rows of 6', '3 rows of 4', '4 rows of 3', '6 rows of 2'],
    );
    const [{ validateInput }] = box.mock.calls[0].arguments;
    assert.equal(validateInput(pasted), undefined);
    assert.match(validateInput('2 1 3 4 5 0'), /could mean 2 rows of 3 or 3 rows of 2/);
  });
});
