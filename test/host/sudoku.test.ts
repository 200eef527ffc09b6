import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { seededRandom } from '../../src/core/random';
import { printSudoku } from '../../src/core/sudoku/file/write';
import { generateSudoku } from '../../src/core/sudoku/generator';
import { usualBox } from '../../src/core/sudoku/geometry';
import { neverStop } from '../../src/core/time-limit';
import { gridOf, MONDAY, MONDAY_SOLUTION, POINTING, withCell } from '../fixtures/sudokus';
import { takeNotices } from './witness';
import {
  applyFix,
  closeEditors,
  documentOf,
  eventually,
  messagesOf,
  quickFixesAt,
  replaceText,
  run,
  withSetting,
} from './workspace';

const digitsIn = (text) => text.replace(/^(#|title).*$|[^\d.]/gm, '');
const digitsOf = (document) => digitsIn(document.getText());
const CONFLICT = gridOf(MONDAY).replace('.  ', '+9 ');

describe('a Sudoku in the extension host', () => {
  afterEach(closeEditors);

  it('has a command for everything that the manifest offers', async () => {
    await documentOf(MONDAY);
    const registered = await vscode.commands.getCommands();
    const { commands } = vscode.extensions.getExtension('gridwise.gridwise').packageJSON.contributes;
    assert.deepEqual(
      commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it('opens as a board, on which commands then act', async () => {
    const document = await documentOf(MONDAY);
    await vscode.commands.executeCommand('vscode.open', document.uri);
    await eventually(() =>
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType, 'gridwise.sudoku'),
    );
    assert.equal(document.isDirty, false);
    await run('solve');
    assert.equal(digitsOf(document), MONDAY_SOLUTION);
    await run('restart');
    assert.equal(digitsOf(document), MONDAY);
  });

  it('marks the tokens of a conflict, and clears the entry by a quick fix', async () => {
    const document = await documentOf(CONFLICT);
    await eventually(() => assert.equal(messagesOf(document).length, 2));
    const [entry] = vscode.languages.getDiagnostics(document.uri);
    assert.deepEqual(
      [entry.message, entry.code, document.getText(entry.range)],
      ['r1c1: 9 is also at r5c1 in column 1', 'conflict', '+9'],
    );
    assert.equal(entry.relatedInformation[0].location.range.start.line, 4);

    const fixes = await quickFixesAt(document, 0, 1);
    assert.deepEqual(
      fixes.map(({ title }) => title),
      ['Clear this conflicting entry (r1c1)'],
    );
    await applyFix(fixes[0]);
    assert.equal(document.getText(), gridOf(MONDAY));
    assert.deepEqual(messagesOf(document), []);
  });

  it('follows the text with its verdict', async () => {
    const document = await documentOf('.'.repeat(16));
    await eventually(() => assert.match(messagesOf(document)[0], /more than one solution: r\dc\d can be/));
    await replaceText(document, withCell(MONDAY, 1, 1, '5'));
    await eventually(() => assert.match(messagesOf(document)[0], /^The givens have no solution/));
    await replaceText(document, MONDAY.slice(1));
    assert.deepEqual(messagesOf(document), ['This line has 80 cells; a 9×9 Sudoku has 81.']);
  });

  it('reports a wrong entry only when the setting asks for it', async () => {
    const document = await documentOf(withCell(MONDAY, 1, 1, '+8'));
    assert.match((await run('check', document.uri)).text, /1 entry is wrong although it breaks no rule: r1c1/);
    assert.deepEqual(messagesOf(document), []);
    await withSetting('showMistakes', true, () =>
      eventually(() => assert.ok(messagesOf(document).includes('r1c1: 8 is wrong'))),
    );
    await eventually(() => assert.deepEqual(messagesOf(document), []));
  });

  it('offers the next step, the candidates and all steps as quick fixes', async () => {
    const document = await documentOf(gridOf(POINTING));
    const fixes = await quickFixesAt(document, 0, 0);
    const titles = ['Pointing pair: remove 8 from r2c4, r2c5', 'Fill in all candidates', 'Apply steps until stuck'];
    assert.deepEqual(
      fixes.map(({ title }) => title),
      titles,
    );
    takeNotices();
    await applyFix(fixes[0]);
    await eventually(() => assert.match(takeNotices().join(), /^Pointing pair: .* In box 1, 8 fits only in row 2/));
    assert.match(document.lineAt(1).text, /^\. +\. +\. +\[139\] +\[139\] +5/);
    await applyFix(fixes[1]);
    assert.doesNotMatch(document.getText(), /\./);
    await applyFix(fixes[2]);
    assert.equal((await run('check', document.uri)).heading, 'Solved');
  });

  it('drops a quick fix that was offered for an older text', async () => {
    const document = await documentOf(gridOf(POINTING));
    const [step] = await quickFixesAt(document, 0, 0);
    await replaceText(document, gridOf(MONDAY));
    await applyFix(step);
    assert.equal(document.getText(), gridOf(MONDAY));
  });

  it('keeps the order of commands that are given at once', async () => {
    const document = await documentOf(MONDAY);
    await Promise.all(Array.from({ length: 10 }, () => run('revealCell', document.uri)));
    assert.equal(document.getText().match(/\+\d/g).length, 10);
  });

  it('applies a rule by its own command, and says when nothing changed', async () => {
    const document = await documentOf(MONDAY);
    assert.match((await run('sudoku.cleanRows', document.uri)).text, /^Removed \d+ candidates/);
    assert.match((await run('sudoku.cleanRows', document.uri)).text, /^Nothing changed/);
  });

  it('never writes over text that does not parse', async () => {
    const text = `${MONDAY}\n${MONDAY.slice(1)}`;
    const document = await documentOf(text);
    assert.match((await run('solve', document.uri)).text, /^Line 2: .*80/);
    await run('restart', document.uri);
    assert.deepEqual([document.getText(), document.isDirty], [text, false]);
  });

  it('leaves a read-only document alone, without diagnostics', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('past', {
      provideTextDocumentContent: () => CONFLICT,
    });
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse('past:/old.sudoku'));
    assert.equal((await run('solve', document.uri)).heading, 'Read-only');
    assert.deepEqual(
      [document.getText(), messagesOf(document), await quickFixesAt(document, 0, 0)],
      [CONFLICT, [], []],
    );
    provider.dispose();
  });

  it('acts on the board that can be changed in a diff view', async () => {
    const [before, document] = [await documentOf(POINTING), await documentOf(MONDAY)];
    const provider = vscode.workspace.registerTextDocumentContentProvider('past', {
      provideTextDocumentContent: () => before.getText(),
    });
    await vscode.commands.executeCommand('vscode.diff', vscode.Uri.parse('past:/before.sudoku'), document.uri);
    await eventually(async () => assert.equal((await run('solve'))?.heading, 'Solved'));
    assert.equal(digitsOf(document), MONDAY_SOLUTION);
    provider.dispose();
  });

  it('keeps the text of an untitled document that is opened as a board', async () => {
    await documentOf('');
    const document = await vscode.workspace.openTextDocument({ language: 'sudoku', content: MONDAY });
    await vscode.window.showTextDocument(document);
    await run('openAsBoard');
    await eventually(() =>
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType, 'gridwise.sudoku'),
    );
    assert.equal((await run('check')).text, '56 cells left.');
    assert.equal(document.getText(), MONDAY);
  });

  it('plays an untitled document', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'sudoku', content: MONDAY });
    await vscode.window.showTextDocument(document);
    await run('solve');
    assert.equal(digitsOf(document), MONDAY_SOLUTION);
  });

  it("shows a cell's name, its candidates and its step in a hover", async () => {
    const document = await documentOf(gridOf(POINTING));
    const [hover] = await vscode.commands.executeCommand(
      'vscode.executeHoverProvider',
      document.uri,
      new vscode.Position(1, 9),
    );
    assert.match(
      hover.contents[0].value.replaceAll('\\', ''),
      /r2c4 \(row 2, column 4, box 2\)[^]*Candidates: 1, 3, 8, 9[^]*Pointing pair/,
    );
  });

  it('formats, and toggles comments', async () => {
    const document = await documentOf('title: Small\n1..............4');
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('editor.action.formatDocument');
    await eventually(() => assert.deepEqual([document.lineAt(1).text, document.lineCount], ['1  .  | .  .', 6]));
    await eventually(async () => {
      await vscode.commands.executeCommand('editor.action.commentLine');
      assert.equal(document.lineAt(0).text, '# title: Small');
    });
  });

  it('adds no edit of its own when a board is saved under "Format On Save"', async () => {
    const document = await documentOf(gridOf(MONDAY));
    const editor = vscode.workspace.getConfiguration('editor');
    await editor.update('formatOnSave', true, vscode.ConfigurationTarget.Global);
    try {
      await vscode.commands.executeCommand('vscode.openWith', document.uri, 'gridwise.sudoku');
      await run('revealCell', document.uri);
      const played = document.getText();
      await document.save();
      assert.deepEqual([document.getText(), document.isDirty], [played, false]);
    } finally {
      await editor.update('formatOnSave', undefined, vscode.ConfigurationTarget.Global);
    }
  });

  it("goes on with today's puzzle rather than making another", async () => {
    await documentOf('');
    const [first, second] = [await run('sudoku.today'), await run('sudoku.today')];
    assert.match(first.path, /daily-\d{4}-\d\d-\d\d\.sudoku$/);
    // The two differ only when midnight falls between them, and then by more than a copy's number.
    assert.doesNotMatch(second.path, /\d{4}-\d\d-\d\d-2\.sudoku$/);
  });

  it('uses uniqueness only while the setting allows it', async () => {
    const { position } = generateSudoku(
      { box: usualBox(9), technique: 'unique-rectangle-1' },
      seededRandom(1),
      neverStop,
    );
    const { uri } = await documentOf(printSudoku(position));
    const hint = async () => (await quickFixesAt({ uri }, 0, 0))[0].title;
    assert.match(await hint(), /^Unique rectangle/);
    await withSetting('sudoku.uniquenessTechniques', false, async () =>
      assert.doesNotMatch(await hint(), /rectangle|BUG/),
    );
  });

  it('opens a sample as a copy, which is saved as it is played', async () => {
    await documentOf('');
    const [first, second] = [await run('openSample', '04-monday.sudoku'), await run('openSample', '04-monday.sudoku')];
    assert.notEqual(first.path, second.path);
    await run('solve', second);
    const stored = async (uri) => digitsIn(String(await vscode.workspace.fs.readFile(uri)));
    await eventually(async () => assert.equal(await stored(second), MONDAY_SOLUTION));
    assert.equal(await stored(first), MONDAY);
  });
});
