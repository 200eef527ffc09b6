import assert from 'node:assert/strict';
import { contentsOf } from '../../src/core/exchange/find';
import { problemsOfFound } from '../../src/core/formats/diagnosis';
import { KINDS } from '../../src/core/kinds';
import { perform } from '../../src/core/puzzle/actions';
import { ambiguityIn, analyse, withDetails } from '../../src/core/puzzle/analysis';
import { applyOffer } from '../../src/core/puzzle/report';
import { seededRandom } from '../../src/core/random';
import { neverStop } from '../../src/core/time-limit';
import { Page } from './page';

/** The editor's page on a text. Its host is core alone, so every answer comes at once. */
export class Editor {
  #past = [];
  #settled = 0;
  #answers = 0;
  #answer;
  #attempt = { puzzle: '', elapsed: 0, hints: 0, finishedBy: 'player' };
  #editMode = false;
  #editOptions = {};

  /** `state` is laid over every state that the page is sent. */
  static async open(text, { name = 'puzzle.sudoku', state = {}, ...options } = {}) {
    const editor = new Editor(text, name, state);
    await editor.show(options);
    return editor;
  }

  constructor(text, name, state) {
    Object.assign(this, { text, name, state });
    this.kind = KINDS.find(({ extensions }) => name.endsWith(extensions[0]));
  }

  /** Gives the board a new page, as VS Code does for one that was hidden. */
  async show(options = {}) {
    await this.page?.close();
    const receive = (message, page) => this.#receive(message, page);
    this.page = await Page.open('editor', receive, { viewState: this.page?.viewState, ...options });
  }

  /** Does what the command of a kind's tool does. */
  runTool(id) {
    return this.#receive({ type: 'action', action: { type: 'tool', id } }, this.page);
  }

  holds(row, column, content) {
    assert.equal(this.page.cell(row, column).getAttribute('aria-label'), `Row ${row}, column ${column}, ${content}`);
  }

  /** The digits on a Sudoku board, with a dot for each other cell. */
  get digits() {
    return this.page
      .contents()
      .map((content) => content.match(/^\d/)?.[0] ?? '.')
      .join('');
  }

  says(pattern) {
    assert.match(this.page.text('[data-card]'), pattern);
  }

  get #found() {
    return contentsOf(this.text, this.name, this.kind).found;
  }

  get #position() {
    const { kind } = this;
    const { puzzle } = this.#found;
    const verdict = withDetails(kind, puzzle, kind.solve(puzzle, neverStop), neverStop);
    return { kind, puzzle, analysis: analyse(kind, puzzle, neverStop, verdict), options: this.#editOptions };
  }

  #receive(message, page) {
    const { type, action } = message;
    if (type === 'ready') this.#settled = 0;
    if (type === 'moves') [this.#settled] = [message.serial, this.#carryOut(message)];
    if (type === 'editMode' && message.on !== this.#editMode) this.#answer = undefined;
    if (type === 'editMode') [this.#settled, this.#editMode] = [message.serial, message.on];
    if (type === 'editOptions') [this.#settled, this.#editOptions] = [message.serial, message.options];
    if (type === 'pause') this.#attempt.paused = message.on;
    if (type === 'bookmark') this.#useBookmark(action);
    if (type === 'dismiss') this.#answer = undefined;
    if (type === 'undo') [this.text, this.#answer] = [this.#past.pop() ?? this.text, undefined];
    if (type === 'applyOffer' && this.#answer) this.#carryOut(applyOffer(this.#answer.report, message.index));
    if (action?.type === 'hint' && this.#answer?.report.lesson) this.#answer.stage++;
    else if (type === 'action') this.#carryOut(perform(this.#position, action, neverStop, seededRandom(1)), action);
    return page.post({ type: 'state', state: this.#state() });
  }

  #useBookmark(action) {
    if (action === 'drop') this.text = this.#attempt.bookmark;
    this.#attempt.bookmark = action === 'set' ? this.text : undefined;
  }

  #carryOut(outcome, action = undefined) {
    if (!outcome) return;
    const { moves, report } = outcome;
    const { file, puzzle } = this.#found;
    const added = report && this.kind.afterHint?.(puzzle, moves, this.state?.settings ?? {});
    const next = [...moves, ...(added ?? [])].reduce((board, move) => this.kind.apply(board, move), puzzle);
    if (moves.length > 0) this.#past.push(this.text);
    if (moves.length > 0) this.text = this.kind.rewrite(file, next);
    const tool = action?.type === 'tool' ? action.id : undefined;
    this.#answer = report && { report, tool, stage: 0, serial: ++this.#answers };
  }

  #state() {
    const { kind, puzzle, analysis } = this.#position;
    const verdict = kind.isBlank?.(puzzle) ? undefined : analysis.verdict;
    const problems = problemsOfFound(kind, this.#found, {}, analysis);
    return {
      kind: kind.id,
      fileName: this.name,
      puzzle,
      problems: problems.map((problem) => ({ ...problem, line: 1, column: 1 })),
      verdict: verdict?.status,
      ambiguity: verdict?.status === 'multiple' ? ambiguityIn(verdict) : undefined,
      rating: verdict?.status === 'unique' ? kind.rate?.(puzzle, neverStop) : undefined,
      trueCandidates: this.#editOptions.trueCandidates ? kind.trueCandidates?.(puzzle, neverStop) : undefined,
      checking: false,
      readOnly: false,
      answer: this.#answer,
      busy: false,
      clock: { elapsed: 0, running: false },
      attempt: this.#attempt,
      editMode: this.#editMode,
      editOptions: this.#editOptions,
      showTimer: true,
      settled: this.#settled,
      ...this.state,
    };
  }
}
