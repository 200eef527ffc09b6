import assert from 'node:assert/strict';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { bundledPuzzles } from '../../src/host/library/puzzle-files';
import { MONDAY, withCell } from '../fixtures/sudokus';
import { memoryFiles } from './memory-files';
import { boardOf, closeEditors, eventually, fileOf, messagesOf, quickFixesAt, run, withSetting } from './workspace';

const CONFLICT = withCell(MONDAY, 1, 1, '+9');
const CLEAR = { type: 'moves', serial: 1, moves: [{ type: 'enter', cell: 0, digit: 0 }] };

async function refusesMoves(board) {
  const { document } = board;
  await eventually(() => assert.equal(board.state.readOnly, true));
  await run('sudoku.editGivens', document.uri);
  await eventually(() => assert.equal(board.state.answer?.report.heading, 'Read-only'));
  await board.send(CLEAR);
  assert.equal((await run('solve', document.uri)).heading, 'Read-only');
  assert.deepEqual([document.getText(), messagesOf(document), await quickFixesAt(document, 0, 0)], [CONFLICT, [], []]);
}

async function takesMoves(board) {
  await eventually(() => assert.deepEqual([board.state.readOnly, messagesOf(board.document).length], [false, 2]));
  await board.send(CLEAR);
  assert.doesNotMatch(board.document.getText(), /\+\d/);
}

describe('a read-only document', () => {
  afterEach(closeEditors);

  it('is one that "Readonly Include" names and "Readonly Exclude" does not, as they change', async () => {
    const board = await boardOf(await fileOf(CONFLICT));
    const name = path.basename(board.document.uri.path);
    await withSetting('files.readonlyInclude', { '*.sudoku': true }, async () => {
      await refusesMoves(board);
      await withSetting('files.readonlyExclude', { [`**/${name}`]: true }, () => takesMoves(board));
    });
  });

  it('is one without the permission to write, where the setting says so', async () => {
    const uri = await fileOf(CONFLICT);
    chmodSync(uri.fsPath, 0o444);
    const board = await withSetting('files.readonlyFromPermissions', true, async () => {
      const shown = await boardOf(uri);
      await refusesMoves(shown);
      return shown;
    });
    await takesMoves(board);
  });

  it('is one that was made so for the session, which shows at the first move', async () => {
    const board = await boardOf(await fileOf(CONFLICT));
    await vscode.commands.executeCommand('workbench.action.files.setActiveEditorReadonlyInSession');
    await board.send(CLEAR);
    await eventually(() => assert.equal(board.state.answer?.report.heading, 'Read-only'));
    assert.equal((await run('solve')).heading, 'Read-only');
    assert.equal(board.document.getText(), CONFLICT);
    await vscode.commands.executeCommand('workbench.action.files.resetActiveEditorReadonlyInSession');
    await takesMoves(board);
  });
});

describe('a virtual file system', () => {
  let files;
  before(() => fileOf(''));
  afterEach(async () => {
    await closeEditors();
    files.dispose();
  });

  it('has its puzzles played and saved, but for one that it marks read-only', async () => {
    files = memoryFiles('memory', { '/open.sudoku': CONFLICT, '/shut.sudoku': CONFLICT }, { locked: ['/shut.sudoku'] });
    await refusesMoves(await boardOf(files.uriOf('/shut.sudoku')));
    const board = await boardOf(files.uriOf('/open.sudoku'));
    await takesMoves(board);
    await run('solve');
    await board.document.save();
    assert.equal(files.textOf('/open.sudoku').match(/\+\d/g).length, 56);
  });

  it('that is read-only has them shown, checked and imported', async () => {
    files = memoryFiles('archive', { '/old.sudoku': CONFLICT }, { isReadonly: true });
    await refusesMoves(await boardOf(files.uriOf('/old.sudoku')));
    assert.match((await run('check')).text, /r1c1/);
    assert.match((await run('import', files.uriOf('/old.sudoku'))).path, /puzzles\/old\.sudoku$/);
  });

  it('can hold the extension itself without listing its folders, as on vscode.dev', async () => {
    const { extensionPath } = vscode.extensions.getExtension('gridwise.gridwise');
    const samples = readdirSync(path.join(extensionPath, 'media', 'samples')).map((name) => `/media/samples/${name}`);
    const served = ['/dist/puzzles.json', ...samples].map((name) => [name, readFileSync(extensionPath + name)]);
    files = memoryFiles('served', Object.fromEntries(served), { isReadonly: true });
    const listed = await bundledPuzzles(files.uriOf('/'), 'samples');
    assert.deepEqual(
      listed.map(({ uri }) => uri.path),
      samples.sort(),
    );
  });
});
