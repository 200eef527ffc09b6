import assert from 'node:assert/strict';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { learnJobs } from '../../src/worker/learn';
import { Classroom } from '../../src/host/learn/classroom';
import { Learner } from '../../src/host/learn/learner';
import { placeFile } from '../../src/host/learn/place';
import { POINTING } from '../fixtures/sudokus';
import { takeLog } from './witness';
import { boardOf, closeEditors, eventually, fileOf, pageOf, run } from './workspace';

const { extensionUri } = vscode.extensions.getExtension('gridwise.gridwise');
const SINGLE = 'sudoku/hidden-single';

describe('the classroom of the Learn panel', () => {
  let storage, learner, jobs;
  const open = [];

  /** As a window has it. Its jobs run here, and `jobs` lists those that make a drill. */
  function newClassroom() {
    const drill = (topic, ...rest) => (jobs.push(topic.id), learnJobs.drill(topic, ...rest));
    const solvers = { run: async (job) => job({ ...learnJobs, drill }) };
    const classroom = new Classroom(learner, solvers, placeFile(storage));
    classroom.setInView(true);
    open.push(classroom);
    return classroom;
  }
  async function afterReload(classroom, isStored) {
    await eventually(async () => assert.ok(isStored(await placeFile(storage).read())));
    classroom.dispose();
    const next = newClassroom();
    await next.restore();
    return next;
  }
  const roundIn = async (classroom) => (await classroom.screen()).round;
  async function answer(classroom, isRight) {
    const { id, drill } = await roundIn(classroom);
    const marks = drill.answer.map((mark) => ({ ...mark, value: isRight ? mark.value : (mark.value % 9) + 1 }));
    await classroom.act({ type: 'give', marks }, id);
    return id;
  }
  const grades = async () => (await learner.progress(SINGLE)).results.map(({ grade }) => grade);

  beforeEach(() => {
    storage = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `learn-${crypto.randomUUID()}`);
    learner = new Learner(extensionUri, storage);
    jobs = [];
  });
  afterEach(() => {
    mock.restoreAll();
    for (const each of [...open.splice(0), learner]) each.dispose();
  });

  it('keeps a miss over a restart and a reload, and records it once', async () => {
    const before = newClassroom();
    await before.openDrill(SINGLE);
    const id = await answer(before, false);
    assert.deepEqual(await grades(), ['wrong']);
    await before.act({ type: 'restart' });
    const classroom = await afterReload(before, (place) => place?.drill.round?.restarts === 1);
    assert.equal(await answer(classroom, true), id);
    assert.ok((await roundIn(classroom)).isDone);
    assert.deepEqual(await grades(), ['wrong']);
  });

  it('keeps the help that was taken over a reload', async () => {
    const before = newClassroom();
    await before.openDrill(SINGLE);
    await before.act({ type: 'help' });
    await answer(await afterReload(before, () => true), true);
    assert.deepEqual(await grades(), ['helped']);
  });

  it('runs the time only while the position is in view and unanswered', async () => {
    const classroom = newClassroom();
    const runs = async () => (await classroom.screen()).clock.running;
    await classroom.openDrill(SINGLE);
    assert.equal(await runs(), true);
    classroom.setInView(false);
    const { clock, round } = await classroom.screen();
    await classroom.openLesson(SINGLE);
    classroom.setInView(true);
    assert.equal((await classroom.screen()).returnsTo, 'drill');
    classroom.setInView(false);
    await classroom.practise();
    assert.deepEqual((await classroom.screen()).clock, { ...clock, running: false });
    classroom.setInView(true);
    assert.equal(await answer(classroom, true), round.id);
    assert.equal(await runs(), false);
  });

  it('has the next position ready, and lets no late key fall on it', async () => {
    const classroom = newClassroom();
    await classroom.openDrill(SINGLE);
    assert.equal(jobs.length, 2);
    const id = await answer(classroom, true);
    await Promise.all([classroom.goOn(id), classroom.goOn(id)]);
    await classroom.act({ type: 'help' }, id);
    const round = await roundIn(classroom);
    assert.notEqual(round.id, id);
    assert.deepEqual([round.help, jobs.length], [0, 3]);
  });

  it('runs a review to its end, over a lesson and a reload', async () => {
    let classroom = newClassroom();
    await classroom.openReview();
    assert.deepEqual((await classroom.screen()).items, []);

    const lastWeek = Date.now() - 7 * 86_400_000;
    const now = mock.method(Date, 'now', () => lastWeek);
    for (const topic of [SINGLE, 'sudoku/full-house']) {
      await learner.record(topic, crypto.randomUUID(), { isRight: true, help: 0, ms: 5000 });
    }
    now.mock.restore();
    await classroom.openReview();
    await classroom.goOn(await answer(classroom, true));
    await classroom.openLesson((await classroom.screen()).topic.id);
    classroom = await afterReload(classroom, (place) => place.lesson);
    await classroom.practise();
    await classroom.goOn(await answer(classroom, false));
    await classroom.next((await roundIn(classroom)).id);
    await classroom.goOn(await answer(classroom, true));
    const { type, items } = await classroom.screen();
    assert.deepEqual([type, ...items.map(({ grade }) => grade)], ['summary', 'good', 'wrong', undefined, 'good']);
  });

  it('shows the next lesson where its stored place is damaged', async () => {
    const text = JSON.stringify({ version: 1, drill: { topic: SINGLE, ms: 0, round: { id: 'x' } } });
    await vscode.workspace.fs.writeFile(vscode.Uri.joinPath(storage, 'learn-panel.json'), Buffer.from(text));
    const classroom = newClassroom();
    await classroom.restore();
    assert.equal((await classroom.screen()).topic.id, 'sudoku/full-house');
    assert.match(takeLog().join(), /learn-panel\.json was skipped/);
  });
});

describe('the Learn panel', () => {
  afterEach(closeEditors);

  it('opens beside a puzzle, and takes Hint and Restart while its drill is the active editor', async () => {
    const board = await boardOf(await fileOf(POINTING));
    await run('applyStep');
    const text = board.document.getText();
    await board.send({ type: 'lesson', topic: 'sudoku/pointing' });
    await run('sudoku.practise', 'x-wing');
    const page = await pageOf('gridwise.learn');
    await eventually(() => {
      const { all, activeTabGroup } = vscode.window.tabGroups;
      assert.deepEqual([all.map(({ tabs }) => tabs.length), activeTabGroup.activeTab?.label], [[1, 1], 'Learn']);
    });
    await run('hint');
    await run('restart');
    await eventually(() => {
      const { drill, help, restarts } = page.last.state.state.screen.round;
      assert.deepEqual([drill.technique, help, restarts], ['x-wing', 1, 1]);
    });
    assert.equal(board.document.getText(), text);
  });
});
