import assert from 'node:assert/strict';
import { topicOf } from '../../src/core/learn/course';
import { progressOf } from '../../src/core/learn/mastery';
import { newRound, showsAnswer } from '../../src/core/learn/round';
import { DrillSession } from '../../src/host/learn/drill-session';
import { Queue } from '../../src/host/platform/tasks';
import { learnJobs } from '../../src/worker/learn';
import { Page } from './page';

const LIMIT_MS = 60_000;
const solvers = { run: async (job) => job(learnJobs) };

const TEXT = {
  name: 'The technique',
  summary: 'What it is.',
  why: 'Why it holds.',
  spot: 'Where it hides.',
  terms: [{ word: 'candidate', meaning: 'A candidate may go in a cell.' }],
};

/** The Learn page on one topic. Its drills and their judge are the real ones, and its results are kept in `results`. */
export class Learn {
  #queue = new Queue();
  #settled = 0;

  /** `results` are those of earlier drills. */
  static drill(id, { seed = 1, results = [] } = {}) {
    return new Learn(id, results).#start(seed).show();
  }

  static lesson(id) {
    const learn = new Learn(id, []);
    learn.example = learnJobs.example(learn.topic, LIMIT_MS);
    return learn.show();
  }

  constructor(id, results) {
    this.topic = topicOf(id);
    this.results = results.map((result, at) => ({ ...result, at }));
  }

  /** Makes a new page, as VS Code does for one that was hidden. */
  async show() {
    await this.page?.close();
    const receive = (message, page) => this.#queue.add(() => this.#receive(message, page));
    this.page = await Page.open('learn', receive, { viewState: this.page?.viewState });
    await this.page.settle();
    return this;
  }

  get drill() {
    return this.session.round.drill;
  }

  cell(cell) {
    return this.page.all('[role=gridcell]')[cell];
  }

  /** The keys that lead to a cell from anywhere. */
  keysTo(cell) {
    const { width } = this.drill.board;
    const down = Array(Math.floor(cell / width)).fill('ArrowDown');
    return ['PageUp', 'Home', ...down, ...Array(cell % width).fill('ArrowRight')];
  }

  says(pattern) {
    assert.match(this.page.text('[data-card]'), pattern);
  }

  #start(seed) {
    const round = newRound(`round-${seed}`, learnJobs.drill(this.topic, seed, LIMIT_MS));
    return Object.assign(this, { seed, session: new DrillSession(solvers, this.topic.id, round) });
  }

  async #receive(message, page) {
    const { session } = this;
    const type = message.type === 'goOn' ? (showsAnswer(session.round) ? 'apply' : 'next') : message.type;
    if (type === 'next') this.#start(this.seed + 1);
    else if (message.round) {
      const round = await session.after({ ...message, type });
      if (round.result && !session.round.result) this.results.push({ ...round.result, at: this.results.length });
      session.round = round;
    }
    this.#settled = type === 'ready' ? 0 : (message.serial ?? this.#settled);
    const state = { screen: this.#screen(), busy: false, showTimer: true, settled: this.#settled };
    void page.post({ type: 'state', state });
  }

  #screen() {
    const { session, example } = this;
    const next = { id: 'sudoku/claiming', name: 'Claiming' };
    const topic = { ...this.topic, name: TEXT.name, progress: progressOf(this.topic, this.results), next };
    return session
      ? { type: 'drill', topic, round: session.round, clock: session.clock }
      : { type: 'lesson', topic, text: TEXT, example };
  }
}
