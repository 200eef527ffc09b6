import assert from 'node:assert/strict';
import { chmodSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { MONDAY, POINTING } from '../fixtures/sudokus';
import { memoryFiles } from './memory-files';
import { takeNotices } from './witness';
import { closeEditors, eventually, run } from './workspace';

/** Answers the list of formats with the entry that has this label. */
function choose(label) {
  mock.method(vscode.window, 'createQuickPick', () => {
    let accept;
    return {
      onDidAccept: (listener) => (accept = listener),
      onDidHide: () => undefined,
      dispose: () => undefined,
      show() {
        this.selectedItems = [this.items.find((item) => item.value && [item.label, item.description].includes(label))];
        accept();
      },
    };
  });
}

describe('Export', () => {
  let folder;
  const at = (name) => path.join(folder, name);
  const textOf = (name) => readFileSync(at(name), 'utf8').trim();
  function file(name, text) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
    return vscode.Uri.file(at(name));
  }
  async function exportTo(target, sources = [file('monday.sudoku', MONDAY)], format = 'One line') {
    choose(format);
    mock.method(vscode.window, 'showSaveDialog', async () => (target.scheme ? target : vscode.Uri.file(at(target))));
    await run('export', sources[0], sources);
    mock.restoreAll();
    return takeNotices();
  }

  beforeEach(() => (folder = mkdtempSync(path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'export-'))));
  afterEach(() => (mock.restoreAll(), closeEditors()));

  it('writes the chosen file and no other, where nothing can be renamed', async () => {
    const duringWrite = mock.fn();
    const files = memoryFiles('granted', { '/out.txt': '' }, { duringWrite });
    try {
      assert.deepEqual(await exportTo(files.uriOf('/out.txt')), ['Exported 1 puzzle to out.txt.']);
      assert.deepEqual([files.textOf('/out.txt').trim(), duringWrite.mock.callCount()], [MONDAY, 1]);
    } finally {
      files.dispose();
    }
  });

  it('refuses a write-protected file', async () => {
    chmodSync(file('kept.txt', 'kept').fsPath, 0o444);
    assert.deepEqual(await exportTo('kept.txt'), ['kept.txt is read-only. Choose another name.']);
    assert.equal(textOf('kept.txt'), 'kept');
  });

  it('writes through a link, unless it leads to what is being exported', async function () {
    // Making a link takes an administrator there.
    if (process.platform === 'win32') this.skip();
    symlinkSync(file('real.txt', 'old').fsPath, at('link.txt'));
    await exportTo('link.txt');
    assert.deepEqual([lstatSync(at('link.txt')).isSymbolicLink(), textOf('real.txt')], [true, MONDAY]);

    const source = file('titled.sudoku', `title: Kept\n${MONDAY}`);
    symlinkSync(source.fsPath, at('back.txt'));
    assert.match(String(await exportTo('back.txt', [source])), /^back\.txt is being exported/);
    assert.match(textOf('titled.sudoku'), /^title: Kept/);
  });

  it('says at the end what a format leaves out, if that is too long for its line in the list', async () => {
    const credited = file('credited.sudoku', `title: A\nby: B\nsource: C\ncopyright: D\nlicense: E\n${MONDAY}`);
    const losses = 'It leaves out the title, the source, the author, the copyright and the licence.';
    assert.deepEqual(await exportTo('long.txt', [credited]), [`Exported 1 puzzle to long.txt. ${losses}`]);
    choose('One line');
    await run('copyAs', credited);
    assert.deepEqual(takeNotices(), [`Copied 1 puzzle (One line). ${losses}`]);
    const titled = file('titled.sudoku', `title: A\n${MONDAY}`);
    assert.deepEqual(await exportTo('short.txt', [titled]), ['Exported 1 puzzle to short.txt.']);
  });

  it('leaves the editor of the target open, with the new text', async () => {
    const { document } = await vscode.window.showTextDocument(file('shown.txt', 'old'));
    await exportTo('shown.txt');
    await eventually(() => assert.equal(document.getText().trim(), MONDAY));
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.label, 'shown.txt');
  });

  it('writes none of several files if one is write-protected', async () => {
    chmodSync(file('day-2.sdk', 'kept').fsPath, 0o444);
    const notices = await exportTo('day.sdk', [file('week.sdm', `${MONDAY}\n${POINTING}`)], '.sdk');
    assert.deepEqual(notices, ['day-2.sdk is read-only. Choose another name.']);
    assert.deepEqual(readdirSync(folder), ['day-2.sdk', 'week.sdm']);
  });

  it('says which files a failure left unwritten', async () => {
    let room = 1;
    const files = memoryFiles('full', {}, { duringWrite: () => assert.ok(room-- > 0, 'The disk is full.') });
    try {
      const week = file('week.sdm', [MONDAY, POINTING, MONDAY].join('\n'));
      assert.match(
        String(await exportTo(files.uriOf('/day.sdk'), [week], '.sdk')),
        /^day-2\.sdk to day-3\.sdk could not be written\. Only day-1\.sdk was written\. .*The disk is full/,
      );
    } finally {
      files.dispose();
    }
  });

  it("takes a folder's puzzle files in natural order, and says what it skips", async () => {
    const days = {
      'day-10.sudoku': MONDAY,
      'Day-2.sdk': POINTING,
      'notes.md': '',
      '.hidden': '',
      'old/a.sudoku': MONDAY,
    };
    for (const [name, text] of Object.entries(days)) file(`week/${name}`, text);
    const [week, again] = ['week', 'week/day-10.sudoku'].map((name) => vscode.Uri.file(at(name)));
    assert.deepEqual(await exportTo('out.txt', [week, again]), [
      'Exported 2 puzzles to out.txt. Left out notes.md and the folder old.',
    ]);
    assert.equal(textOf('out.txt'), `${POINTING}\n${MONDAY}`);
    assert.match(String(await exportTo('week/Day-2.sdk', [week])), /^Day-2\.sdk is being exported/);

    file('empty/notes.md', '');
    assert.deepEqual(await exportTo('none.txt', [vscode.Uri.file(at('empty'))]), [
      'There is no puzzle file in empty. Left out notes.md: This is not a puzzle file.',
    ]);
  });

  it("takes the side bar's rows, and all that is under a group", async () => {
    const [monday, pointing] = [{ uri: file('a.sudoku', MONDAY) }, { uri: file('b.sudoku', POINTING) }];
    await exportTo('out.txt', [{ children: [pointing, { children: [monday] }] }, monday, { label: 'Import…' }]);
    assert.equal(textOf('out.txt'), `${POINTING}\n${MONDAY}`);
  });

  it('names the files that it leaves out, as Copy As does, and tells namesakes apart', async () => {
    const sources = [file('a/day.sudoku', MONDAY), file('b/day.sudoku', ''), file('c/day.sudoku', MONDAY.slice(1))];
    const place = (name) => `${path.basename(folder)}/${name}/day.sudoku:1`;
    const leftOut = `Left out ${place('b')} and ${place('c')}.`;
    assert.deepEqual(await exportTo('out.txt', sources), [`Exported 1 puzzle to out.txt. ${leftOut}`]);
    assert.deepEqual(await exportTo('none.txt', sources.slice(1)), [`No puzzle could be read. ${leftOut}`]);

    choose('One line');
    mock.method(vscode.window, 'showWarningMessage', async (text, showAll) => {
      return text === `Copied 1 puzzle (One line). ${leftOut}` ? showAll : undefined;
    });
    await run('copyAs', sources[0], sources);
    await eventually(() => {
      const lines = vscode.window.activeTextEditor.document.getText().split('\n');
      assert.deepEqual(
        lines.map((line) => /^Left out (\S+): \w/.exec(line)[1]),
        ['b', 'c'].map(place),
      );
    });
  });
});
