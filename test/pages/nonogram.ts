import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { nonogramFromClues } from '../../src/core/nonogram/board';
import { lessonOf } from '../../src/core/nonogram/file/sections';
import { boardOf, resumeGame } from '../../src/core/nonogram/game';
import { nonogram } from '../../src/core/nonogram/kind';
import { progressAfter, withTime } from '../../src/core/nonogram/progress';
import { perform } from '../../src/core/puzzle/actions';
import { analyse } from '../../src/core/puzzle/analysis';
import { techniquesNeeded } from '../../src/core/puzzle/recap';
import { seededRandom } from '../../src/core/random';
import { neverStop } from '../../src/core/time-limit';
import { serveCalls } from '../../src/host/platform/calls';
import { fromNonogramGameSchema, nonogramGameCalls, PACKS } from '../../src/protocol/nonogram-game';
import { readDocument } from '../fixtures/reading';
import { Page } from './page';

/** A nonogram's rows, with "#" for filled, "-" for crossed out and "." for undecided or empty. */
export const rowsOn = (page) =>
  page
    .all('[role=row]')
    .map((row) => [...row.children].map((cell) => ({ f: '#', c: '-' })[cell.dataset.state[0]] ?? '.').join(''));

export async function clickCells(page, places, init = {}) {
  for (const place of places) await page.drag([place], init);
}

export const fieldOf = (page, name) =>
  page.all('input').find((input) => (input.getAttribute('aria-label') ?? input.parentElement.textContent) === name);

export const entryOf = (pack, stem, text) => ({
  id: `${pack}-${stem}`,
  pack,
  level: readDocument(nonogram, text).file.puzzle,
  lesson: lessonOf(text),
});

const LEVELS = PACKS.flatMap((pack) =>
  readdirSync(`media/levels/${pack}`).map((name) =>
    entryOf(pack, name.replace(/^\d+-|\.nono$/g, ''), readFileSync(`media/levels/${pack}/${name}`, 'utf8')),
  ),
);

const SETTINGS = { hearts: true, autoCross: false, showProgress: false, hintsInStages: true, showTimer: true };

/** The page of the levels and the Solver. Its host is core alone, and stores into `progress` and `solver`. */
export class NonogramGame {
  /** While this is off, the Solver's searches get no answer. */
  answers = true;
  /** While this is on, they fail. */
  fails = false;
  /** The answer to every request of a level, in place of core's. */
  outcome;
  /** The errors of the calls that have failed. */
  errors = [];

  static async open({ progress = {}, viewState = undefined, settings = {}, levels = LEVELS } = {}) {
    const game = new NonogramGame();
    Object.assign(game, { levels, settings: { ...SETTINGS, ...settings } });
    game.progress = { ...Object.fromEntries(levels.map(({ id }) => [id, { solved: false }])), ...progress };
    await game.show(viewState);
    return game;
  }

  /** Gives the panel a new page. One that was hidden has its `viewState`, and one that was closed has none. */
  async show(viewState = undefined) {
    await this.page?.close();
    this.page = await Page.open('nonogram-game', (message, page) => this.#receive(message, page), { viewState });
  }

  #receive(sent, page) {
    if (sent.type === 'fault') return;
    const { type, id, game, state, elapsed } = v.parse(fromNonogramGameSchema, sent);
    if (type === 'ready') {
      void page.post({ type: 'settings', settings: this.settings });
      void page.post({ type: 'solver', state: this.solver });
      void page.post({ type: 'levels', levels: this.levels, progress: this.progress });
    }
    if (type === 'played') this.progress[id] = progressAfter(this.progress[id], game, Date.now());
    if (type === 'time') this.progress[id] = withTime(this.progress[id], elapsed);
    if (type === 'solver') this.solver = state;
    if (type === 'call') {
      const post = (reply) => void page.post(reply);
      serveCalls(nonogramGameCalls, this.#functions, post, (error) => void this.errors.push(error.message))(sent);
    }
  }

  #functions = {
    needs: (id) => {
      const puzzle = this.levels.find((entry) => entry.id === id).level;
      return techniquesNeeded({ kind: nonogram, puzzle, analysis: analyse(nonogram, puzzle, neverStop) }, neverStop);
    },
    solve: ({ rows, columns }) => {
      if (this.fails) throw new Error('The worker died.');
      return this.answers ? nonogram.solve(nonogramFromClues(rows, columns), neverStop) : new Promise(() => undefined);
    },
    ask: ({ id, game, action }) => {
      const { level } = this.levels.find((entry) => entry.id === id);
      const puzzle = boardOf(level, resumeGame(level, game));
      const position = { kind: nonogram, puzzle, analysis: analyse(nonogram, puzzle, neverStop) };
      return this.outcome ?? perform(position, action, neverStop, seededRandom(1));
    },
    cancel: () => undefined,
  };
}
