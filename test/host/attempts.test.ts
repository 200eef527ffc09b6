import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { sudoku } from '../../src/core/sudoku/kind';
import { digest, storedPlay } from '../../src/host/documents/play-record';
import { gridOf, MONDAY, MONDAY_SOLUTION } from '../fixtures/sudokus';
import { boardOf, closeEditors, eventually, fileOf, replaceText, run } from './workspace';

const HOUR = 3_600_000;
const ALMOST = `..${MONDAY_SOLUTION.slice(2)}`;
const workspace = vscode.workspace.workspaceFolders[0].uri;
const storage = vscode.Uri.joinPath(workspace, '..', 'data', 'User', 'globalStorage', 'gridwise.gridwise');

const enter = (board, cell, digit, type = 'enter') =>
  board.send({ type: 'moves', serial: 1, moves: [{ type, cell, digit }] });
const shows = (board, check) => eventually(() => assert.ok(check(board.state), JSON.stringify(board.state.attempt)));
const stored = (uri, check) => eventually(async () => assert.ok(check(await storedPlay(storage, uri).read())));
const hasItsHour = ({ clock }) => clock.elapsed >= HOUR;

/** A board on which an hour has been spent. */
async function playedLong(text) {
  const uri = await fileOf(text);
  const puzzle = digest(sudoku.identity([...sudoku.read(text)][0].file.puzzle));
  await storedPlay(storage, uri).write({ version: 1, puzzle, elapsed: HOUR, hints: 2 });
  const board = await boardOf(uri);
  await shows(board, hasItsHour);
  return { uri, board };
}

/** Another file with the same text and the same stored play, as the next window would find them. */
async function reopened(uri, document) {
  const copy = await fileOf(document.getText());
  await storedPlay(storage, copy).write(await storedPlay(storage, uri).read());
  return boardOf(copy);
}

describe('Try from here', () => {
  afterEach(closeEditors);

  it('drops all that followed in one step, also in the next window, and Undo brings back moves and bookmark', async () => {
    const uri = await fileOf(`# Mine\n${gridOf(MONDAY)}`);
    const first = await boardOf(uri);
    await enter(first, 0, 6);
    const atBookmark = first.document.getText();
    await run('tryFromHere', uri);
    await enter(first, 1, 5);
    await first.send({ type: 'moves', serial: 2, moves: [{ type: 'colours', cell: 1, digit: 0, colours: 2 }] });
    await stored(uri, (play) => play?.bookmark);

    const board = await reopened(uri, first.document);
    const tried = board.document.getText();
    await board.send({ type: 'bookmark', action: 'drop' });
    assert.equal(board.document.getText(), atBookmark);
    await shows(board, ({ attempt }) => attempt.bookmark === undefined);
    await board.send({ type: 'undo' });
    await shows(board, ({ attempt }) => attempt.bookmark !== undefined);
    await board.send({ type: 'bookmark', action: 'keep' });
    await shows(board, ({ attempt }) => attempt.bookmark === undefined);
    assert.equal(board.document.getText(), tried);
  });

  it('drops only moves, and leaves what was written about the puzzle since', async () => {
    const uri = await fileOf(`format: 2\nrules: Old words\n${gridOf(MONDAY)}`);
    const board = await boardOf(uri);
    const reworded = () => board.document.getText().replace('Old', 'New');
    const expected = reworded();
    await run('tryFromHere', uri);
    await board.send({ type: 'moves', serial: 1, moves: [{ type: 'colours', cell: 1, digit: 0, colours: 2 }] });
    await replaceText(board.document, reworded());
    await run('dropTry', uri);
    assert.equal(board.document.getText(), expected);
  });

  it('says why a command does nothing', async () => {
    const uri = await fileOf(gridOf(MONDAY));
    const board = await boardOf(uri);
    await run('keepTry', uri);
    await shows(board, ({ answer }) => /^There is nothing to keep/.test(answer?.report.text));
    await run('tryFromHere', uri);
    await run('tryFromHere', uri);
    await shows(board, ({ answer }) => /^There is a bookmark already/.test(answer?.report.text));
  });

  it('works on a nonogram, and ends with a restart', async () => {
    const uri = await fileOf('width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n', 'nono');
    const board = await boardOf(uri);
    const fill = (cell) =>
      board.send({ type: 'moves', serial: 1, moves: [{ type: 'paint', cells: [cell], values: 2 }] });
    await fill(0);
    const atBookmark = board.document.getText();
    await run('tryFromHere', uri);
    await fill(3);
    assert.notEqual(board.document.getText(), atBookmark);
    await run('dropTry', uri);
    assert.equal(board.document.getText(), atBookmark);
    await run('tryFromHere', uri);
    await shows(board, ({ attempt }) => attempt.bookmark !== undefined);
    await run('restart', uri);
    await shows(board, ({ attempt }) => attempt.bookmark === undefined);
  });
});

describe('a pause', () => {
  afterEach(closeEditors);

  it('stops the time, in the next window too, until a move or a hint from anywhere', async () => {
    const { uri, board: first } = await playedLong(MONDAY);
    const isPaused = ({ attempt, clock }) => attempt.paused && !clock.running;
    const isRunning = ({ attempt, clock }) => !attempt.paused && clock.running;
    await run('pause', uri);
    await shows(first, isPaused);
    await stored(uri, (play) => play?.paused);
    const board = await reopened(uri, first.document);
    await shows(board, isPaused);
    await run('hint', board.document.uri);
    await shows(board, isRunning);
    await board.send({ type: 'pause', on: true });
    await shows(board, isPaused);
    await replaceText(board.document, `+6${MONDAY.slice(1)}`);
    await shows(board, isRunning);
  });
});

describe('how a puzzle was finished', () => {
  afterEach(closeEditors);

  it('is kept when Solve did it, and Solve stays known after an undo', async () => {
    const uri = await fileOf(ALMOST);
    const board = await boardOf(uri);
    await run('solve', uri);
    await stored(uri, (play) => play?.finishedBy === 'solve' && play.sawSolution);
    await board.send({ type: 'undo' });
    await enter(board, 0, 6);
    await enter(board, 1, 5);
    await shows(board, ({ attempt }) => attempt.finishedBy === 'player' && attempt.sawSolution);
  });

  it('counts a hint once through its stages and its Apply, and neither a check nor filled candidates', async () => {
    const uri = await fileOf(ALMOST);
    const board = await boardOf(uri);
    for (const name of ['check', 'sudoku.fillCandidates', 'hint', 'hint', 'hint']) await run(name, uri);
    await board.send({ type: 'applyOffer', index: 0 });
    await run('revealCell', uri);
    await stored(uri, (play) => play?.finishedBy === 'player');
    const { attempt } = (await reopened(uri, board.document)).state;
    assert.deepEqual([attempt.hints, attempt.finishedBy, attempt.sawSolution], [2, 'player', undefined]);
  });

  it('is credited to the steps that were applied together, and to nobody for text from outside', async () => {
    const uri = await fileOf(ALMOST);
    const board = await boardOf(uri);
    await run('applyAllSteps', uri);
    await shows(board, ({ attempt }) => attempt.finishedBy === 'steps');
    await replaceText(board.document, ALMOST);
    await replaceText(board.document, `+6+5${MONDAY_SOLUTION.slice(2)}`);
    await shows(board, ({ attempt }) => attempt.finishedBy === undefined);
  });
});

describe('the symmetry lock', () => {
  afterEach(closeEditors);

  it('stays with the file, and binds a fix that a command asks for', async () => {
    const uri = await fileOf('3412\n1234\n.1.3\n.3.1\n');
    const first = await boardOf(uri);
    await first.send({ type: 'editOptions', serial: 1, options: { symmetry: 'left-right' } });
    await stored(uri, (play) => play?.editOptions?.symmetry === 'left-right');
    assert.equal(first.document.isDirty, false);
    const board = await reopened(uri, first.document);
    assert.deepEqual(board.state.editOptions, { symmetry: 'left-right' });
    assert.match((await run('makeUnique', board.document.uri)).text, /^With 4 more givens.* is symmetric\.$/);
  });
});

describe('the time of a puzzle', () => {
  afterEach(closeEditors);

  it('comes back when a restart is undone, and not when the same move is made and undone again', async () => {
    const { uri, board } = await playedLong(MONDAY);
    await enter(board, 0, 6);
    await run('restart', uri);
    await shows(board, (state) => !hasItsHour(state) && state.attempt.hints === 2);
    await enter(board, 0, 6);
    await enter(board, 1, 5);
    await board.send({ type: 'undo' });
    await shows(board, (state) => state.puzzle.cells[0].digit === 6 && state.puzzle.cells[1].digit === 0);
    assert.ok(!hasItsHour(board.state));
    await board.send({ type: 'undo' });
    await board.send({ type: 'undo' });
    await shows(board, (state) => hasItsHour(state) && state.attempt.hints === 2);
    await board.send({ type: 'redo' });
    await shows(board, (state) => !hasItsHour(state));
  });

  it('stands still while givens are typed, and comes back with the givens', async () => {
    const { board } = await playedLong(MONDAY);
    await board.send({ type: 'editMode', serial: 1, on: true });
    await enter(board, 0, 6, 'give');
    await enter(board, 1, 5, 'give');
    await shows(board, ({ puzzle }) => puzzle.cells[1].given);
    assert.deepEqual(board.state.clock, { elapsed: 0, running: false });
    await board.send({ type: 'undo' });
    await board.send({ type: 'undo' });
    await shows(board, hasItsHour);
  });

  it('follows a rename in VS Code', async () => {
    const { uri } = await playedLong(MONDAY);
    const edit = new vscode.WorkspaceEdit();
    const renamed = uri.with({ path: uri.path.replace('.sudoku', '-renamed.sudoku') });
    edit.renameFile(uri, renamed);
    await vscode.workspace.applyEdit(edit);
    await shows(await boardOf(renamed), hasItsHour);
  });

  it('follows a rename by another program, but does not go to a copy', async () => {
    const text = `6${MONDAY.slice(1, -1)}2`;
    const { uri } = await playedLong(text);
    await closeEditors();
    const place = vscode.Uri.joinPath(storage, 'places', `${(await storedPlay(storage, uri).read()).puzzle}.json`);
    await eventually(() => vscode.workspace.fs.stat(place));
    const [copy, moved] = ['copy', 'moved'].map((name) => path.join(workspace.fsPath, `${name}.sudoku`));
    writeFileSync(copy, text);
    await vscode.workspace.openTextDocument(copy);
    await run('check', vscode.Uri.file(copy));
    renameSync(uri.fsPath, moved);
    await shows(await boardOf(vscode.Uri.file(moved)), hasItsHour);
    assert.ok(!hasItsHour((await boardOf(vscode.Uri.file(copy))).state));
  });
});

describe('a half-typed puzzle', () => {
  afterEach(closeEditors);

  it('opens in Edit Givens until Done, also without the givens that were not saved', async () => {
    const uri = await fileOf('....\n'.repeat(4));
    const board = await boardOf(uri);
    await enter(board, 0, 1, 'give');
    await board.document.save();
    const saved = { getText: () => '1...\n....\n....\n....\n' };
    await enter(board, 1, 2, 'give');
    await stored(uri, (play) => new Set(play?.editing).size === 2 && play.editing[0] === board.state.attempt.puzzle);
    assert.equal((await reopened(uri, board.document)).state.editMode, true);
    assert.equal((await reopened(uri, saved)).state.editMode, true);
    assert.equal((await reopened(uri, { getText: () => MONDAY })).state.editMode, false);

    await (await boardOf(uri)).send({ type: 'editMode', serial: 1, on: false });
    await stored(uri, (play) => play.editing === undefined);
  });
});
