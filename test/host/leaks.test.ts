import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { IS_FULL } from '../fixtures/full';
import { MONDAY, withCell } from '../fixtures/sudokus';
import { witness } from './witness';
import { boardOf, eventually, fileOf } from './workspace';

/** Each has a problem to show, and a running time. */
const PUZZLES = [
  [withCell(MONDAY, 1, 1, '+9'), 'sudoku'],
  ['rows\n2\n1\ncolumns\n1\n1\n', 'nono'],
];
const BOARDS = IS_FULL ? 100 : 24;
const DATE_INTERVAL = 5000;
const IDLE_WORKERS_LIFE = 60_000;
/** VS Code itself remembers the last few documents. */
const REMEMBERED = 10;

async function openAndClose(uri) {
  const board = await boardOf(uri);
  await board.send({ type: 'action', action: { type: 'check' } });
  assert.notEqual(vscode.languages.getDiagnostics(uri).length, 0);
  await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
  return new WeakRef(board.document);
}

function letAMinutePass() {
  for (const [timer, { ms, fire }] of witness.timers) {
    if (ms !== IDLE_WORKERS_LIFE) continue;
    clearTimeout(timer);
    fire();
  }
}

describe(`${BOARDS} boards`, () => {
  it('leave no worker, timer, listener, diagnostic or document behind', async () => {
    const uris = await Promise.all(Array.from({ length: BOARDS }, (_, index) => fileOf(...PUZZLES[index % 2])));
    const listeners = [...witness.listeners];
    // Today watches the date from its first use on.
    const timers = [...witness.timers].filter(([, { ms }]) => ms === DATE_INTERVAL).slice(0, 1);
    const documents = [];
    for (const uri of uris) {
      documents.push(await openAndClose(uri));
    }
    assert.ok(witness.workers.size > 0 && listeners.length > 0, 'The witness sees nothing.');

    setFlagsFromString('--expose-gc');
    const collectGarbage = runInNewContext('gc');
    await eventually(() => {
      letAMinutePass();
      collectGarbage();
      const left = {
        workers: witness.workers.size,
        timers: witness.timers.size - timers.length,
        listeners: [...witness.listeners].filter((listener) => !listeners.includes(listener)).length,
        diagnostics: uris.flatMap((uri) => vscode.languages.getDiagnostics(uri)).length,
        // Whatever still listened to a game, or kept one, would hold on to its document.
        documents: Math.max(0, documents.filter((document) => document.deref()).length - REMEMBERED),
      };
      assert.deepEqual(left, { workers: 0, timers: 0, listeners: 0, diagnostics: 0, documents: 0 });
    });
  }).timeout(240_000);
});
