import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { BOAT, endless, nonoOf } from '../fixtures/nonograms';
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

const boardOf = (document) =>
  document
    .getText()
    .split(/^board\r?\n/m)[1]
    ?.trim()
    .split(/\r?\n/);
const codesOf = (document) => vscode.languages.getDiagnostics(document.uri).map(({ code }) => code);
const withBoard = (...rows) => `${nonoOf(BOAT)}\nboard\n${rows.join('\n')}\n`;

describe('a nonogram in the extension host', () => {
  afterEach(closeEditors);

  it('is solved into its board section, with its line ends, and restarts', async () => {
    const text = nonoOf(BOAT).replaceAll('\n', '\r\n');
    const document = await documentOf(text, 'nono');
    await run('solve', document.uri);
    assert.deepEqual(
      boardOf(document),
      BOAT.map((row) => row.replaceAll('.', '-')),
    );
    assert.ok(document.getText().startsWith(text));
    await run('restart', document.uri);
    assert.equal(document.getText(), text);
  });

  it('offers the next deduction as a quick fix', async () => {
    const document = await documentOf(nonoOf(BOAT), 'nono');
    const [step] = await quickFixesAt(document, 0, 0);
    assert.equal(step.title, 'Full line: fill r4c1–r4c7');
    await applyFix(step);
    assert.equal(boardOf(document)[3], '#######');
  });

  it('reports faults of the clues, and several solutions', async () => {
    const document = await documentOf('rows\n1\n1\ncolumns\n1\n1\n', 'nono');
    await eventually(() => assert.deepEqual(codesOf(document), ['multiple-solutions']));
    await replaceText(document, 'rows\n2\n1\ncolumns\n1\n1\n');
    assert.deepEqual(codesOf(document), ['totals-differ']);
  });

  it('marks a broken line as strictly as the setting says', async () => {
    const blank = '.......';
    const obvious = await documentOf(withBoard('##.....', blank, blank, blank, blank), 'nono');
    const subtle = await documentOf(withBoard(blank, '#....#.', blank, blank, blank), 'nono');
    const broken = (document) => messagesOf(document).filter((message) => /^Row/.test(message)).length;
    await eventually(() => assert.deepEqual([broken(obvious), broken(subtle)], [1, 0]));
    await withSetting('nonogram.lineErrors', 'exact', () =>
      eventually(() => assert.deepEqual([broken(obvious), broken(subtle)], [1, 1])),
    );
    await withSetting('nonogram.lineErrors', 'off', () =>
      eventually(() => assert.deepEqual([broken(obvious), broken(subtle)], [0, 0])),
    );
  });

  it('gives up on a puzzle that is too hard, and changes nothing', async () => {
    const document = await documentOf(endless(), 'nono');
    await withSetting('timeLimit', 1, async () => assert.equal((await run('solve', document.uri)).tone, 'warning'));
    assert.equal(document.isDirty, false);
  });

  it('drops a search when the text changes under it', async () => {
    const document = await documentOf(endless(), 'nono');
    const solving = run('solve', document.uri);
    // Its turn in the queue comes after the search has started.
    await run('restart', document.uri);
    await replaceText(document, nonoOf(BOAT));
    assert.equal(await solving, undefined);
    assert.equal(document.getText(), nonoOf(BOAT));
  });
});
