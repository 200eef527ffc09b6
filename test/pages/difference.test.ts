import assert from 'node:assert/strict';
import { puzzleIn } from '../unit/formats/findings';
import { Editor } from './editor';

const open = (name, kind, text, other) =>
  Editor.open(text, { name, state: { otherSide: { kind, puzzle: puzzleIn(other) } } });

describe('a board in a diff', () => {
  it('marks the cells of a Sudoku that differ, until they are the same', async () => {
    const editor = await open('a.sudoku', 'sudoku', '....\n1...\n....\n....', '+2 . . .\n1 . . .\n. . . .\n. . . .');
    editor.holds(1, 1, 'empty, differs: 2 on the other side');
    editor.holds(1, 2, 'empty');
    assert.equal(editor.page.all('[data-differing="1"]').length, 1);
    await editor.page.press('2');
    editor.holds(1, 1, '2');
    assert.deepEqual(
      [editor.page.text('[role=note]'), editor.page.all('[data-differing]').length],
      ['The two boards are the same.', 0],
    );
  });

  it('marks the cells and the clues of a nonogram', async () => {
    const editor = await open(
      'a.nono',
      'nonogram',
      'rows\n2\n0\ncolumns\n1\n1',
      'rows\n2\n1\ncolumns\n2\n1\nboard\n.#\n..',
    );
    editor.holds(1, 2, 'undecided, differs: filled on the other side');
    assert.deepEqual(
      editor.page.all('[data-differs]').map((clue) => clue.getAttribute('aria-label').replace(', complete', '')),
      ['Column 1: 1, differs', 'Row 2: 0, differs'],
    );
  });
});
