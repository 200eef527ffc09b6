import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { meetsClues, type Nonogram } from '../../../src/core/nonogram/board';
import { playableNonogram as kind } from '../../../src/core/nonogram/playable';
import { readDocument } from '../../fixtures/reading';

const STARTS = {
  'an empty file': '',
  'a comment without a line end': '# Mine',
  'CRLF, a byte-order mark and no size': '\uFEFFRows\r\n# Mine\r\n1 1\r\n2\r\nColumns\r\n2\r\n1\r\n1\r\ngoal 101110',
  'blank clues': '# Mine\nheight 2\nwidth 2\nrows\n1\n\ncolumns\n1\n\n\ngoal\n"10"\n"00"\nsaved "1???"\n',
  'sections in another order':
    'palette s #28e\npicture\nss\n# Mine\nboard\na.\ngoal "ab"\ncolumns\n1a\n1b\nrows\n1a,1b\ncolor a #f00\nwidth 2\nheight 1\n',
  'plain and lettered blocks': 'color y #ff0\nrows\n1,1b\ncolumns\n1\n1b\n# Mine\n\ngoal "1b"\n',
  'numbered clues and capitals':
    '```\ncolour A f00\nRow clues:\nRow 1: 1A;1B\nRow 2:\nCols\n1) [1A]\n2) [1B]\ngoal "AB00"\n```\n',
  'clues alone': 'rows\n1\n0\ncolumns\n1\n0\n# Mine',
};

const side = fc.integer({ min: 1, max: 5 });
const cells = fc.array(fc.nat(24), { maxLength: 6 });
const rgb = fc.constantFrom('#ff0000', '#00ff00', '#ffffff', '#123456');
const inks = fc.uniqueArray(fc.record({ letter: fc.constantFrom('a', 'b', 'y'), rgb }, { noNullPrototype: true }), {
  minLength: 1,
  selector: ({ letter }) => letter,
});
const moveOf = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const move = fc.oneof(
  { weight: 4, arbitrary: moveOf('draw', { cells, ink: fc.constantFrom(undefined, '#', 'a', 'b', 'y') }) },
  moveOf('resize', { width: side, height: side }),
  moveOf('title', { title: fc.constantFrom('', 'Cup', ' "A" &amp;\nB ') }),
  moveOf('inks', { inks: fc.oneof(inks, fc.constant([{ letter: '#' }])) }),
  moveOf('tint', { cells, rgb: fc.option(rgb, { nil: undefined }) }),
  moveOf('paint', { cells, values: fc.integer({ min: 1, max: 3 }) }),
  moveOf('redraw', { width: fc.constantFrom(2, 3), goal: fc.array(fc.nat(2), { minLength: 6, maxLength: 6 }) }),
);

function open(text) {
  const reading = readDocument(kind, text);
  assert.ok(reading.ok, text);
  return reading.file as Parameters<typeof kind.rewrite>[0];
}

function applied(puzzle: Nonogram, chosen) {
  const onBoard = chosen.cells ? { cells: chosen.cells.map((cell) => cell % puzzle.cells.length) } : {};
  const checked = v.parse(kind.moveSchema, { ...chosen, ...onBoard });
  const next = kind.apply(puzzle, checked);
  assert.deepEqual(kind.apply(next, checked), next);
  return next;
}

describe('any drawing moves', () => {
  for (const [name, start] of Object.entries(STARTS)) {
    it(`keep the clues true to the goal and the text true to the puzzle, from ${name}`, () => {
      const edits = fc.array(fc.array(move, { minLength: 1, maxLength: 3 }), { maxLength: 8 });
      const property = fc.property(edits, (all) => {
        let file = open(start);
        for (const moves of all) {
          const puzzle = moves.reduce(applied, file.puzzle);
          if (puzzle.goal) assert.ok(meetsClues(puzzle, puzzle.goal));
          file = open(kind.rewrite(file, puzzle));
          assert.deepEqual(file.puzzle, puzzle);
          assert.deepEqual(open(kind.print(puzzle)).puzzle, puzzle);
          assert.equal(file.text.includes('# Mine'), start.includes('# Mine'));
          assert.equal(file.text.lastIndexOf('\uFEFF'), start.lastIndexOf('\uFEFF'));
          assert.doesNotMatch(file.text, start.includes('\r') ? /[^\r]\n/ : /\r/);
        }
      });
      fc.assert(property, { seed: 6, numRuns: 40 });
    });
  }
});
