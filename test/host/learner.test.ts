import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { TOPICS } from '../../src/core/learn/course';
import { Learner } from '../../src/host/learn/learner';
import { registerReset } from '../../src/host/learn/reset';
import { learnSection } from '../../src/host/learn/section';
import { takeLog } from './witness';

const { extensionUri } = vscode.extensions.getExtension('gridwise.gridwise');
const GOOD = { isRight: true, help: 0, ms: 5000 };
const WRONG = { ...GOOD, isRight: false };
const X_WING = 'sudoku/x-wing';

describe("a learner's progress", () => {
  let storage, folder;
  const windows = [];

  /** A learner as another window has it. `focus` is the player's return to that window. */
  function newWindow() {
    const listening = mock.method(vscode.window, 'onDidChangeWindowState');
    const learner = new Learner(extensionUri, storage);
    const [onState] = listening.mock.calls[0].arguments;
    listening.mock.restore();
    const window = { learner, changes: 0, focus: () => onState({ focused: true }) };
    learner.onDidChange(() => window.changes++);
    windows.push(window);
    return window;
  }
  async function drill(learner, topic, ...results) {
    for (const result of results) await learner.record(topic, crypto.randomUUID(), result);
  }
  function store(name, content) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  const gradesOf = async (learner) => (await learner.progress(X_WING)).results.map(({ grade }) => grade);

  beforeEach(() => {
    storage = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `learner-${crypto.randomUUID()}`);
    folder = path.join(storage.fsPath, 'drills');
  });
  afterEach(() => {
    mock.restoreAll();
    for (const { learner } of windows.splice(0)) learner.dispose();
    rmSync(storage.fsPath, { recursive: true, force: true });
  });

  it('has the lesson of every topic', async () => {
    const lessons = await newWindow().learner.lessons();
    assert.deepEqual(Object.keys(lessons).sort(), TOPICS.map(({ id }) => id).sort());
  });

  it('counts only the first result of a drill, after a reload too', async () => {
    const [id, { learner }] = [crypto.randomUUID(), newWindow()];
    await Promise.all([learner.record(X_WING, id, WRONG), learner.record(X_WING, id, GOOD)]);
    await newWindow().learner.record(X_WING, id, GOOD);
    assert.deepEqual(await gradesOf(newWindow().learner), ['wrong']);
  });

  it('keeps what two windows store at once, and shows it when the player comes back', async () => {
    const [one, other, idle] = [newWindow(), newWindow(), newWindow()];
    assert.deepEqual(await idle.learner.mastered(), []);
    await Promise.all([drill(one.learner, X_WING, GOOD, GOOD), drill(other.learner, X_WING, GOOD)]);
    await idle.focus();
    await idle.focus();
    assert.deepEqual([await idle.learner.mastered(), idle.changes], [[X_WING], 1]);
  });

  it('notices what another window has stored when it is next asked, without a change of focus', async () => {
    const [one, other, later] = [newWindow(), newWindow(), Date.now() + 60_000];
    assert.deepEqual(await gradesOf(one.learner), []);
    await drill(other.learner, X_WING, WRONG);
    mock.method(Date, 'now', () => later);
    assert.deepEqual([await gradesOf(one.learner), one.changes], [['wrong'], 1]);
  });

  it('keeps results in their order when the clock is put back', async () => {
    const [{ learner }, earlier] = [newWindow(), Date.now() - 3_600_000];
    await drill(learner, X_WING, WRONG);
    mock.method(Date, 'now', () => earlier);
    await drill(learner, X_WING, GOOD);
    assert.deepEqual(await gradesOf(learner), ['wrong', 'good']);
  });

  it('skips the files that it cannot read, and leaves them when it is reset', async () => {
    const stored = { version: 1, topic: X_WING, at: 1, ...GOOD };
    store('cut.json', JSON.stringify(stored).slice(0, 30));
    store('later.json', { ...stored, version: 2 });
    store('unknown.json', { ...stored, topic: 'sudoku/exocet' });
    store('whole.json', stored);
    const { learner } = newWindow();
    assert.deepEqual(await gradesOf(learner), ['good']);
    assert.equal(takeLog().filter((line) => line.includes('was skipped')).length, 3);
    await learner.reset();
    takeLog();
    assert.deepEqual(await gradesOf(learner), []);
    assert.deepEqual(readdirSync(folder), ['cut.json', 'later.json', 'unknown.json']);
  });

  it('keeps the first times and the latest results', async () => {
    for (let at = 1; at <= 30; at++) store(`${at}.json`, { version: 1, topic: X_WING, at, ...GOOD, ms: at });
    await drill(newWindow().learner, X_WING, GOOD);
    const times = readdirSync(folder).map((name) => JSON.parse(readFileSync(path.join(folder, name), 'utf8')).ms);
    assert.deepEqual(times.sort((a, b) => a - b).slice(0, 4), [1, 2, 3, 15]);
    assert.equal((await gradesOf(newWindow().learner)).length, 20);
  });

  it('is in the side bar, with a review once a night has passed', async () => {
    const window = newWindow();
    const rows = async () => (await learnSection(window.learner).row()).children;
    const textOf = ({ label, description }) => [label, description].filter(Boolean).join(', ');
    const parts = ['Killer and other variants', 'Nonogram logic', 'The Fifteen method'];
    assert.deepEqual((await rows()).map(textOf), ['Next: Full house, new', 'Classic Sudoku', ...parts]);

    await drill(window.learner, 'sudoku/full-house', GOOD, GOOD, GOOD);
    await drill(window.learner, 'sudoku/hidden-single', WRONG);
    const [next, { children: chapters }] = await rows();
    assert.deepEqual(next.command, ['gridwise.learn.lesson', 'sudoku/hidden-single']);
    assert.deepEqual([chapters[0], ...chapters[0].children].map(textOf), [
      'Singles, 1 of 3 mastered',
      'Full house, mastered',
      'Hidden single, practised',
      'Naked single, new',
    ]);

    const [{ changes }, tomorrow] = [window, Date.now() + 86_400_000];
    mock.method(Date, 'now', () => tomorrow);
    await window.focus();
    assert.deepEqual([textOf((await rows())[1]), window.changes], ['Review, 1 due', changes + 1]);
  });

  it('is reset only when the player agrees', async () => {
    const { learner } = newWindow();
    await drill(learner, X_WING, GOOD);
    const registering = mock.method(vscode.commands, 'registerCommand', () => undefined);
    registerReset(learner);
    for (const [answer, grades] of [
      [undefined, ['good']],
      ['Reset', []],
    ]) {
      mock.method(vscode.window, 'showWarningMessage', () => Promise.resolve(answer));
      await registering.mock.calls[0].arguments[1]();
      assert.deepEqual(await gradesOf(newWindow().learner), grades);
    }
  });
});
