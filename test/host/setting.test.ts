import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { applyFix, closeEditors, documentOf, eventually, messagesOf, quickFixesAt, run } from './workspace';

const DIAGONAL = 'width 2\nheight 2\n\nrows\n1\n1\n\ncolumns\n1\n1\n';

/** Waits for a problem, and applies the quick fix with this title where it stands. */
async function mend(document, message, title) {
  await eventually(() => assert.match(messagesOf(document).join(), message));
  const { start } = vscode.languages.getDiagnostics(document.uri).find((one) => message.test(one.message)).range;
  const fixes = await quickFixesAt(document, start.line, start.character);
  return applyFix(fixes.find((fix) => fix.title === title));
}

describe('setting a puzzle in the text editor', () => {
  afterEach(closeEditors);

  it('lists the cells of a Sudoku that can differ, and adds a given', async () => {
    const document = await documentOf('3412\n1234\n.1.3\n.3.1\n');
    const report = await mend(document, /\. 4 cells can differ: r3c1, r3c3, r4c1 and r4c3\./, 'Make unique');
    assert.match(report.text, /^Added [24] at r[34]c[13]\.$/);
    assert.equal((await run('check', document.uri)).text, '3 cells left.');
  });

  it('only proposes when asked by command', async () => {
    const document = await documentOf(`${DIAGONAL}\ngoal "1001"\n`, 'nono');
    assert.match((await run('makeUnique', document.uri)).text, /^With 1 cell changed/);
    assert.equal(document.isDirty, false);
  });

  for (const [name, goal] of [
    ['with', '\ngoal "1001"\n'],
    ['without', ''],
  ]) {
    it(`makes a nonogram ${name} a goal unique`, async () => {
      const document = await documentOf(DIAGONAL + goal, 'nono');
      await mend(document, /\. 4 cells can differ/, 'Make unique');
      assert.equal((await run('makeUnique', document.uri)).text, 'The clues have exactly one solution.');
      assert.deepEqual(messagesOf(document), []);
    });
  }

  it('takes the clues from a goal that was edited by hand', async () => {
    const document = await documentOf(`# Mine\n${DIAGONAL}\ngoal "1101"\n`, 'nono');
    await mend(document, /The goal breaks/, 'Take the clues from the goal');
    assert.equal(document.getText(), '# Mine\nwidth 2\nheight 2\n\nrows\n2\n1\n\ncolumns\n1\n2\n\ngoal "1101"\n');
  });
});
