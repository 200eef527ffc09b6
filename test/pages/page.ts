// Runs a page of src/webview in happy-dom, with the test as its host: `npx mocha test/pages/NAME.test.ts`.
// There is no layout, style or real focus here. Whatever needs those is tested in test/ui.
import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { Script } from 'node:vm';
import { buildSync } from 'esbuild';
import { Window } from 'happy-dom';
import { eventually as retry } from '../ui/driver/eventually';

export const eventually = (attempt) => retry(attempt, { timeout: 10_000 });

const scripts = new Map();
const openPages = new Set<Page>();

/** A global of a window in happy-dom is looked up many times more slowly than a parameter. */
const BUILT_INS = 'Array, Boolean, Map, Math, Number, Object, Set, String, Symbol';

/** Compiled once, for all the windows that show the page. */
function scriptOf(name) {
  if (!scripts.has(name)) {
    const options = { bundle: true, write: false, target: 'es2023', loader: { '.css': 'empty' }, outdir: 'out' };
    const [{ text }] = buildSync({ ...options, entryPoints: [`src/webview/${name}/main.tsx`] }).outputFiles;
    scripts.set(name, new Script(`((${BUILT_INS}) => {${text}})(${BUILT_INS});`, { filename: `${name}.js` }));
  }
  return scripts.get(name);
}

/** The event of a key on an American keyboard, such as "5", "h", "Enter", "Shift+5" or "Control+.". */
function keyEvent(chord) {
  const [key, ...modifiers] = chord.split(/\+(?=.)/).reverse();
  const shiftKey = modifiers.includes('Shift');
  const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
  const shifted = /^\d$/.test(key) ? ')!@#$%^&*('[key] : key.length === 1 ? key.toUpperCase() : key;
  const typed = key === 'Space' ? ' ' : shiftKey ? shifted : key;
  return { key: typed, code, shiftKey, ctrlKey: modifiers.includes('Control'), metaKey: modifiers.includes('Meta') };
}

/** Actions resolve once the page has drawn their result. Assert on what a timer or an effect does inside `eventually`. */
export class Page {
  /** What the page has sent to its host. */
  sent = [];

  /** `receive` gets each message and the page. `viewState` is what VS Code kept of an earlier page. */
  static async open(name, receive, { viewState = undefined, userAgent = 'X11; Linux' } = {}) {
    const page = new Page(name, receive, viewState, userAgent);
    await page.settle();
    return page;
  }

  /** For `afterEach`. It fails if a page's script has thrown. */
  static async closeAll() {
    const faults = [...openPages].flatMap(({ sent }) => sent.filter(({ type }) => type === 'fault'));
    await Promise.all([...openPages].map((page) => page.close()));
    assert.deepEqual(faults, []);
  }

  constructor(name, receive, viewState, userAgent) {
    const settings = {
      enableJavaScriptEvaluation: true,
      suppressInsecureJavaScriptEnvironmentWarning: true,
      navigator: { userAgent },
    };
    this.window = new Window({ url: 'https://localhost/', settings });
    this.document = this.window.document;
    this.viewState = viewState;
    this.window.origin = this.window.location.origin;
    this.window.acquireVsCodeApi = () => ({
      getState: () => this.viewState,
      setState: (state) => (this.viewState = JSON.parse(JSON.stringify(state))),
      postMessage: (message) => {
        const copy = JSON.parse(JSON.stringify(message));
        this.sent.push(copy);
        queueMicrotask(() => receive(copy, this));
      },
    });
    openPages.add(this);
    scriptOf(name).runInContext(this.window);
  }

  /** Ends the page, as hiding a webview does. `viewState` stays, for the next one. */
  close() {
    openPages.delete(this);
    return this.window.happyDOM.close();
  }

  /** Lets messages go back and forth, and the page draw them. */
  async settle() {
    for (let round = 0; round < 5; round++) await turn();
  }

  /** Sends a message from the host. */
  post(message) {
    const data = JSON.parse(JSON.stringify(message));
    this.window.dispatchEvent(new this.window.MessageEvent('message', { data, origin: this.window.origin }));
    return this.settle();
  }

  all(selector) {
    return [...this.document.querySelectorAll(selector)];
  }

  /** The text of all that matches, with a space between elements. */
  text(selector = 'body') {
    const textOf = (node) => (node.nodeType === node.TEXT_NODE ? node.data : [...node.childNodes].map(spaced).join(''));
    const spaced = (node) => (node.nodeType === node.TEXT_NODE ? node.data : ` ${textOf(node)} `);
    return this.all(selector).map(textOf).join(' ').replace(/\s+/g, ' ').trim();
  }

  /** The buttons that have this whole accessible name, or match this pattern. */
  buttons(name, within = 'body') {
    return this.all(`${within} button`).filter((button) => {
      const label = button.getAttribute('aria-label') ?? button.textContent.trim();
      return typeof name === 'string' ? label === name : name.test(label);
    });
  }

  /** Counts from 1. */
  cell(row, column) {
    return this.document.querySelector(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`);
  }

  /** What each cell holds, by its accessible name. */
  contents() {
    return this.all('[role=gridcell]').map((cell) => cell.getAttribute('aria-label').replace(/^[^,]*,[^,]*, /, ''));
  }

  /** Clicks an element, or the one button that has this name. */
  async click(target, init = {}) {
    const elements = typeof target === 'string' || target instanceof RegExp ? this.buttons(target) : [target];
    assert.equal(elements.length, 1, `There are ${elements.length} buttons "${target}".`);
    assert.ok(!elements[0].disabled, `"${target}" is disabled.`);
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      await this.point(elements[0], type, init);
    }
  }

  /** Drags from one `[row, column]` through others. */
  async drag(places, init = {}) {
    await this.point(this.cell(...places[0]), 'pointerdown', init);
    for (const place of places.slice(1)) await this.point(this.cell(...place), 'pointermove', init);
    await this.point(this.cell(...places.at(-1)), 'pointerup', init);
  }

  /** Fires a pointer event. On a board it is at the middle of the element's cell, which is made one pixel large. */
  point(element, type, init = {}) {
    const cell = element.closest('[role=gridcell]');
    const grid = cell?.closest('[role=grid]');
    if (!grid) return this.fire(element, 'PointerEvent', type, { isPrimary: true, ...init });
    const [rows, cells] = [[...grid.children], [...cell.parentElement.children]];
    grid.getBoundingClientRect = () => ({ left: 0, top: 0, width: cells.length, height: rows.length });
    const place = { clientX: cells.indexOf(cell) + 0.5, clientY: rows.indexOf(cell.parentElement) + 0.5 };
    return this.fire(element, 'PointerEvent', type, { isPrimary: true, ...place, ...init });
  }

  /** Presses keys in turn. Each is a chord as in `keyEvent`, or the fields of an event, with `numLock` among them. */
  async press(...keys) {
    for (const key of keys) {
      const { numLock = false, ...init } = typeof key === 'string' ? keyEvent(key) : key;
      const event = new this.window.KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init });
      event.getModifierState = (modifier) => modifier === 'NumLock' && numLock;
      this.document.activeElement.dispatchEvent(event);
      await this.settle();
    }
  }

  /** Replaces the text of a field. */
  fill(field, text) {
    field.value = text;
    return this.fire(field, 'InputEvent', 'input');
  }

  /** `kind` names the event's class. */
  fire(element, kind, type, init = {}) {
    element.dispatchEvent(new this.window[kind](type, { bubbles: true, cancelable: true, ...init }));
    return this.settle();
  }
}
