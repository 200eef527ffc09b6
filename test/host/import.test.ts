import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { gridOf, MONDAY, POINTING } from '../fixtures/sudokus';
import { closeEditors, documentOf, eventually, messagesOf, run } from './workspace';

const { fs } = vscode.workspace;
const textAt = async (uri) => Buffer.from(await fs.readFile(uri)).toString();
const digitsIn = (text) => text.replace(/^(#|title).*$|[^\d.]/gm, '');
const activeInput = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;

const CUP_MK = '3 4\n4\n1 1\n2\n#\n2\n1 1\n1 1\n2\n';

async function fileOf(name, bytes) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await fs.writeFile(uri, bytes);
  return uri;
}

describe("other programs' files in the extension host", () => {
  afterEach(closeEditors);

  it('are imported as copies, whatever their encoding, and stay as they were', async () => {
    const bytes = Buffer.from(`\ufefftitle: Café\r\n${gridOf(MONDAY)}`, 'utf16le');
    const original = await fileOf('wide.txt', bytes);
    const copy = await run('import', original);
    assert.match(copy.path, /\/wide\.sudoku$/);
    assert.match(await textAt(copy), /^title: Café$/m);
    assert.equal(digitsIn(await textAt(copy)), MONDAY);
    assert.equal(activeInput().viewType, 'gridwise.sudoku');
    assert.deepEqual(Buffer.from(await fs.readFile(original)), bytes);
  });

  it('are told by their content', async () => {
    const copy = await run('import', await fileOf('cup.dat', Buffer.from(CUP_MK)));
    assert.match(await textAt(copy), /width 4\nheight 3\n/);
    assert.equal(activeInput().viewType, 'gridwise.nonogram');
  });

  it('give no copy when they are broken, not text or missing', async () => {
    const broken = await fileOf('short.sdk', Buffer.from(gridOf(MONDAY).replace('.', '')));
    const picture = await fileOf('scan.sdk', Buffer.from('\x89PNG\r\n', 'latin1'));
    for (const uri of [broken, picture, broken.with({ path: `${broken.path}.gone` })]) {
      assert.equal(await run('import', uri), undefined);
    }
    assert.equal(activeInput(), undefined);
  });

  it('can be checked as they are, and are not written to', async () => {
    const document = await documentOf(CUP_MK, 'mk');
    assert.equal((await run('check', document.uri)).heading, 'Right so far');
    assert.equal((await run('solve', document.uri)).heading, 'Convert to play');
    assert.equal(document.getText(), CUP_MK);
  });

  it('have no problem for being a collection, but one for each broken puzzle', async () => {
    const document = await documentOf([MONDAY, POINTING, MONDAY.slice(1), MONDAY].join('\n'));
    await eventually(() => assert.equal(messagesOf(document).length, 1));
    assert.equal(vscode.languages.getDiagnostics(document.uri)[0].range.start.line, 2);
    assert.equal((await run('solve', document.uri)).heading, 'The file holds several puzzles');
  });

  it('keep their Windows-1252 letters through a move and a save', async () => {
    const uri = await fileOf('old.sudoku', Buffer.from(`title: Café\n${gridOf(MONDAY)}`, 'latin1'));
    await run('applyStep', uri);
    await (await vscode.workspace.openTextDocument(uri)).save();
    assert.match(Buffer.from(await fs.readFile(uri)).toString('latin1'), /^title: Café\n[^]*\+7/);
  });
});
