// Watches the real extension from outside. The tests lie in its folder, so VS Code hands both the same `vscode` object.
import * as vscode from 'vscode';

const { window, workspace } = vscode;
const EXTENSION_CODE = /dist[\\/]host[\\/]/;
const isExtension = () => EXTENSION_CODE.test(new Error().stack.split('\n')[3]);

function wrap(object, name, wrapper) {
  const original = object[name].bind(object);
  object[name] = (...args) => wrapper(original, ...args);
}

function watchMessages() {
  const [notices, logged, channels] = [[], [], new Set()];
  for (const name of ['showErrorMessage', 'showWarningMessage', 'showInformationMessage']) {
    wrap(window, name, (show, text, ...rest) => (notices.push(text), show(text, ...rest)));
  }
  wrap(window, 'createOutputChannel', (create, name, options) => {
    const channel = create(name, options);
    // VS Code hands out one log channel for each name.
    if (!channels.has(channel)) wrap(channel, 'error', (log, error) => (logged.push(`${name}: ${error}`), log(error)));
    channels.add(channel);
    return channel;
  });
  process.on('unhandledRejection', (error) => {
    if (EXTENSION_CODE.test(error?.stack)) logged.push(`Unhandled: ${error.stack}`);
  });
  return { notices, logged };
}

/** Each worker that is alive, with the name of the job that it is at. */
function watchWorkers() {
  const workers = new Map();
  const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
  const { postMessage } = prototype;
  prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    // VS Code has workers of its own. Ours are asked in birpc's terms.
    if (message?.t !== 'q') return;
    if (!workers.has(this)) {
      this.on('message', ({ t: type }) => type && workers.has(this) && workers.set(this, undefined));
      this.on('exit', () => workers.delete(this));
    }
    workers.set(this, message.m);
  };
  return workers;
}

/** The extension's timers that are still to fire. */
function watchTimers() {
  const timers = new Map();
  for (const kind of ['Timeout', 'Interval']) {
    const set = globalThis[`set${kind}`];
    globalThis[`set${kind}`] = Object.assign((callback, ms, ...args) => {
      if (!isExtension()) return set(callback, ms, ...args);
      const fire = () => (kind === 'Timeout' && timers.delete(timer), callback(...args));
      const timer = set(fire, ms);
      timers.set(timer, { ms, fire });
      return timer;
    }, set);
    wrap(globalThis, `clear${kind}`, (clear, timer) => (timers.delete(timer), clear(timer)));
  }
  return timers;
}

/** The extension's subscriptions to VS Code's events. */
function watchListeners() {
  const listeners = new Set();
  for (const space of [window, workspace]) {
    for (const name of Object.keys(space).filter((key) => /^on(Did|Will)/.test(key))) {
      if (!Object.getOwnPropertyDescriptor(space, name).writable) continue;
      const subscribe = space[name];
      space[name] = (...args) => {
        const subscription = subscribe(...args);
        if (!isExtension()) return subscription;
        const entry = { name };
        listeners.add(entry);
        return { dispose: () => (listeners.delete(entry), subscription.dispose()) };
      };
    }
  }
  return listeners;
}

/** The open pages by file or view type, each with its last message of every type and a way to speak in its name. */
function watchPages() {
  const pages = new Map();
  function watch(name, panel) {
    const page = { last: {}, send: undefined };
    wrap(panel.webview, 'postMessage', (post, message) => post((page.last[message.type] = message)));
    wrap(panel.webview, 'onDidReceiveMessage', (listen, receive) => listen((page.send = receive)));
    pages.set(name, page);
    panel.onDidDispose(() => pages.get(name) === page && pages.delete(name));
    return panel;
  }
  wrap(window, 'createWebviewPanel', (create, type, ...rest) => watch(type, create(type, ...rest)));
  wrap(window, 'registerWebviewViewProvider', (register, type, provider) =>
    register(type, { resolveWebviewView: (view, ...rest) => provider.resolveWebviewView(watch(type, view), ...rest) }),
  );
  wrap(window, 'registerCustomEditorProvider', (register, type, provider) =>
    register(type, {
      resolveCustomTextEditor: (document, panel) =>
        provider.resolveCustomTextEditor(document, watch(document.uri.toString(), panel)),
    }),
  );
  return pages;
}

/** Every test file is a bundle of its own, and they share the one that was set up before the extension's activation. */
export const witness = (globalThis[Symbol.for('gridwise.witness')] ??= {
  ...watchMessages(),
  workers: watchWorkers(),
  timers: watchTimers(),
  listeners: watchListeners(),
  pages: watchPages(),
});

/** The notifications since the last call, or since the test began. */
export const takeNotices = () => witness.notices.splice(0);

/** The same for the log. An entry that no test takes fails the suite. */
export const takeLog = () => witness.logged.splice(0);

export const runningJobs = () => [...witness.workers.values()].filter(Boolean);
