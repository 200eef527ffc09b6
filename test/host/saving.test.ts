import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { Library } from '../../src/host/library/library';
import { contentOf } from '../../src/host/platform/reading';
import { MONDAY } from '../fixtures/sudokus';
import { memoryFiles } from './memory-files';
import { boardOf, closeEditors, eventually, run } from './workspace';

describe('a save that a change crosses', () => {
  let files, library, meanwhile;
  const entriesIn = (text) => text.match(/\+\d/g)?.length ?? 0;

  before(() => {
    files = memoryFiles(
      'slow',
      { '/puzzles/move.sudoku': MONDAY, '/puzzles/undo.sudoku': MONDAY, '/own.sudoku': MONDAY },
      { duringWrite: () => meanwhile.shift()?.() },
    );
    library = new Library(files.uriOf('/'));
  });
  afterEach(closeEditors);
  after(() => [files, library].forEach((part) => part.dispose()));

  /** Makes a move and saves it, while `cross` changes the document during the write. Gives the entries on disk. */
  async function entriesAfter(path, cross) {
    const { document } = await boardOf(files.uriOf(path));
    await run('applyStep', document.uri);
    meanwhile = [() => cross(document)];
    await library.save(document);
    assert.deepEqual([meanwhile, document.isDirty, files.textOf(path)], [[], false, document.getText()]);
    return entriesIn(files.textOf(path));
  }

  it('is repeated in the library, for a move', async () => {
    assert.equal(await entriesAfter('/puzzles/move.sudoku', ({ uri }) => run('applyStep', uri)), 2);
  });

  it('is repeated in the library for an undo, after which VS Code sees nothing to save', async () => {
    async function undo(document) {
      await vscode.commands.executeCommand('undo');
      await eventually(() => assert.equal(entriesIn(document.getText()), 0));
    }
    assert.equal(await entriesAfter('/puzzles/undo.sudoku', undo), 0);
  });

  it("leaves a workspace's file unsaved, so that an export reads the board and not the file", async () => {
    const { document } = await boardOf(files.uriOf('/own.sudoku'));
    await run('applyStep', document.uri);
    meanwhile = [() => run('applyStep', document.uri)];
    await document.save();
    assert.deepEqual([files.textOf('/own.sudoku'), String(await contentOf(document.uri))].map(entriesIn), [1, 2]);
  });
});
