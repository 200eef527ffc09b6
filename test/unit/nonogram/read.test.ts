import assert from 'node:assert/strict';
import fc from 'fast-check';
import { recognises } from '../../../src/core/nonogram/file/read';
import { nonogram } from '../../../src/core/nonogram/kind';
import { CUP, lines, marksOf, plainClue, puzzleOf, textAt } from './fixtures';

const ONE_BY_TWO = 'rows / 1 / columns / 1 / 0';

function problemsOf(text) {
  const [reading] = nonogram.read(text);
  assert.equal(reading.ok, false);
  return reading.problems.map(({ code, span, message }) => [code, textAt(text, span), message]);
}

describe('reading a nonogram', () => {
  it('reads every part of a file', () => {
    const puzzle = puzzleOf(
      `${CUP}\n${lines('board / #### / #--. / .... // palette s #2E88E9 / palette m #fb4 / picture / mmmm / mssm / smms / goal "111110010110"')}`,
    );
    assert.deepEqual([puzzle.title, puzzle.width, puzzle.height], ['Cup', 4, 3]);
    assert.deepEqual(puzzle.rows, [[4], [1, 1], [2]].map(plainClue));
    assert.equal(marksOf(puzzle.cells), '#####--.....');
    assert.deepEqual(puzzle.picture.slice(4, 6), ['#ffbb44', '#2e88e9']);
    assert.equal(puzzle.goal.join(''), '111110010110');
  });

  for (const [what, text] of Object.entries({
    'a byte-order mark and CRLF': `\uFEFF${CUP.replaceAll('\n', '\r\n')}`,
    'CR alone': CUP.replaceAll('\n', '\r'),
    'no last line end': CUP.trimEnd(),
    'keywords in any case, with colons': CUP.replace('rows', 'ROWS:').replace('width', 'Width:'),
    'stray spaces': CUP.replaceAll(',', ' , ').replaceAll('\n', ' \n\t'),
    'no size': CUP.replace('width 4\nheight 3\n', ''),
    'blank lines and comments among the clues': CUP.replace('rows\n4\n', 'rows\n\n4\n# the handle\n'),
    "other programs' keywords": `maxrule 5\n${CUP}saved "????\n1???\n????"\n`,
    'unknown characters after numbers': CUP.replace('rows\n4\n1,1', 'rows\n4!\n1*,1Xy'),
    'unknown lines of any form': `2nd draft\n${CUP.replace('columns', '-----\nmd5 0f\ncolumns')}// end\n1999 or so\n`,
    'sections in another order': lines(
      'columns / 2 / 1 1 / 1 1 / 2 / rows / 4 / 1 1 / 2 / height 3 / title Cup / width 4',
    ),
  })) {
    it(`gives the same puzzle with ${what}`, () => assert.deepEqual(puzzleOf(text), puzzleOf(CUP)));
  }

  it('takes a blank line for an empty clue where the size calls for one', () => {
    const puzzle = puzzleOf(lines('width 1 / height 3 / rows // 1 /// columns / 1'));
    assert.deepEqual(puzzle.rows, [[], [1], []].map(plainClue));
  });

  it('reads colours, declared or not, and narrowed cells', () => {
    const puzzle = puzzleOf(
      lines('color r #ff0000 / rows / 1r,1,1b / columns / 1r / 1 / 1b / board / r#[b-] / goal r1b'),
    );
    assert.deepEqual(puzzle.colours, [{ letter: '#' }, { letter: 'b' }, { letter: 'r', rgb: '#ff0000' }]);
    assert.deepEqual(puzzle.cells, [0b1000, 0b10, 0b101]);
    assert.deepEqual(puzzle.goal, [3, 1, 2]);
  });

  it('takes only the letter next to a number for its colour', () => {
    const puzzle = puzzleOf(lines('rows / 1ab / columns / 1a(c) / 0d'));
    assert.deepEqual([puzzle.colours, puzzle.columns], [[{ letter: 'a' }], [plainClue([1]), []]]);
  });

  it('warns of the characters that it ignores, and leaves them to the formatter as they are', () => {
    const text = lines('width 2 / height 1 / rows / 1O / columns / 1 / 0');
    const [{ file }] = nonogram.read(text);
    assert.deepEqual(
      nonogram.diagnose(file, { lineErrors: 'off' }).map(({ span, message }) => [textAt(text, span), message]),
      [['O', 'Row 1 (clue 1): "O" after a number is ignored.']],
    );
    assert.equal(nonogram.format(file), text);
  });

  it('reads a board that was added above an unknown line', () => {
    for (const unknown of ['-----', '// end', 'end', '1999 or so']) {
      const [{ file }] = nonogram.read(`${CUP}${unknown}\n`);
      const after = nonogram.apply(file.puzzle, { type: 'paint', cells: [1], values: 1 });
      assert.deepEqual(puzzleOf(nonogram.rewrite(file, after)), after);
    }
  });

  it('reads a goal over several lines', () => {
    for (const goal of ['goal\n1111\n1001\n0110', 'goal "1111\n1001\n0110"', 'goal "1111"\n"1001"\n"0110"']) {
      assert.equal(puzzleOf(`${CUP}${goal}\nby Ann`).goal.join(''), '111110010110');
    }
  });

  it('reads a row of a picture that spells a keyword', () => {
    const text = lines(`width 2 / height 1 / ${ONE_BY_TWO} / palette b #00f / palette y #ff0 / picture / by`);
    assert.deepEqual(puzzleOf(text).picture, ['#0000ff', '#ffff00']);
  });

  it('decodes character references', () => {
    const text = `title "&copy; &#65;&#x42; "caf&eacute;" &amp;lt; &unknown; &#99999999;"\n${lines(ONE_BY_TWO)}`;
    assert.equal(puzzleOf(text).title, '© AB "café" &lt; &unknown; &#99999999;');
  });

  it('reads each puzzle of a pack on its own', () => {
    const readings = [...nonogram.read(`${CUP}====\nrows\n1\n====\n${lines(ONE_BY_TWO)}====\n`)];
    assert.deepEqual(
      readings.map((reading) => reading.file?.puzzle.width),
      [4, undefined, 2],
    );
  });

  it('finds no puzzle in comments', () => assert.deepEqual([...nonogram.read('# Soon\n\n')], []));

  it('recognises its own text', () => {
    assert.deepEqual([CUP, '1 . . 4\n', 'title: rows\n'].map(recognises), [true, false, false]);
  });

  for (const [text, code, at, message] of [
    ['rows / 1', 'missing-section', 'rows', /no "columns" section/],
    ['rows / columns / 1', 'line-count', 'rows', /no clues/],
    ['rows 1 / 1 / columns / 1', 'syntax', '1', /stands alone/],
    ['rows / 1,2x5 / columns / 1', 'syntax', '2x5', /^Row 1: "2x5" is not a block/],
    ['rows / 1 / l / columns / 1', 'syntax', 'l', /^Row 2: "l" is not a block/],
    ['rows / 1 / columns / 1,0', 'syntax', '0', /^Column 1: 0 stands alone/],
    ['rows / 99999999999999999999999 / columns / 1', 'syntax', '99999999999999999999999', /longer than any line/],
    ['rows / 1 / columns / 1 / note here / 2 / 3', 'syntax', '2', /belongs to no section/],
    [`height 2 / ${ONE_BY_TWO}`, 'line-count', 'rows', /has 1 clue, but the height is 2/],
    [`width 3 / ${ONE_BY_TWO}`, 'line-count', 'columns', /has 2 clues, but the width is 3/],
    [`width 1 / ${ONE_BY_TWO}`, 'line-count', '0', /has 2 clues, but the width is 1/],
    ['height 3 / rows // 1 // 1 / columns / 1,1', 'line-count', 'rows', /Write 0 for an empty row/],
    [`width two / ${ONE_BY_TWO}`, 'syntax', 'two', /whole number from 1 to 200/],
    [`width 2000000000 / ${ONE_BY_TWO}`, 'too-large', '2000000000', /from 1 to 200/],
    [`rows / ${'1 / '.repeat(201)}columns / 1`, 'too-large', 'rows', /201 rows/],
    [`${ONE_BY_TWO} / Rows / 1`, 'duplicate-section', 'Rows', /given twice/],
    [`${ONE_BY_TWO} / board / #x`, 'syntax', 'x', /^Row 1 of the board: "x" is not a cell/],
    [`${ONE_BY_TWO} / board / #[]`, 'syntax', '[]', /is not a cell/],
    [`${ONE_BY_TWO} / board / #..`, 'line-length', '#..', /has 3 cells, but the puzzle has 2 columns/],
    [`${ONE_BY_TWO} / board`, 'line-count', 'board', /has 0 lines, but the puzzle has 1 row/],
    [`${ONE_BY_TWO} / board / #. / ..`, 'line-count', '..', /has 2 lines/],
    [`${ONE_BY_TWO} / goal "1"`, 'line-length', 'goal "1"', /has 1 cell, but a 2×1 puzzle has 2/],
    ['rows / 1a,1b / columns / 1a / 1b / goal "ac"', 'syntax', 'c', /no block has that colour/],
    [`color red ff0000 / ${ONE_BY_TWO}`, 'syntax', 'color red ff0000', /color a #ff0000/],
    [`${ONE_BY_TWO} / palette s #000 / picture / st`, 'syntax', 't', /no "palette" line gives "t"/],
  ]) {
    it(`refuses ${text.slice(0, 60)}`, () => {
      const problems = problemsOf(lines(text));
      assert.deepEqual(
        problems.map((problem) => problem.slice(0, 2)),
        [[code, at]],
      );
      assert.match(problems[0][2], message);
    });
  }

  it('reports several errors, in the order of the text', () => {
    const problems = problemsOf(lines('columns / ?1 / rows / 1&1 / board / x'));
    assert.deepEqual(
      problems.map(([, at]) => at),
      ['?1', '1&1', 'x'],
    );
  });

  it('gives a puzzle that works, or a located error, for any damaged text', () => {
    const whole = `${CUP}\n${lines('board / #### / #-[#-]. / .... / goal "111110010110" / palette m #fb4 / picture / mmmm / mmmm / mmmm')}`;
    const insertion = fc.constantFrom(
      '',
      '\n',
      '\r',
      '\n\n',
      ' ',
      '#',
      '0',
      '7',
      'a',
      ',',
      '[',
      ']',
      '"',
      '-',
      'é',
      '\n====\n',
      '\nboard\n',
    );
    const damage = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(3), insertion), { maxLength: 3 });
    fc.assert(
      fc.property(fc.noBias(damage), (edits) => {
        const text = edits.reduce((so, [at, cut, added]) => so.slice(0, at) + added + so.slice(at + cut), whole);
        const readings = [...nonogram.read(text)];
        for (const { ok, file, problems } of readings) {
          const found = ok ? nonogram.diagnose(file, { lineErrors: 'exact', showMistakes: true }) : problems;
          assert.ok(ok || found.length > 0);
          for (const { span } of found) assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
          if (!ok || readings.length > 1) continue;
          assert.deepEqual(puzzleOf(nonogram.format(file)), file.puzzle);
          for (const move of [{ type: 'restart' }, { type: 'paint', cells: [1], values: 1 }]) {
            const after = nonogram.apply(file.puzzle, move);
            assert.deepEqual(puzzleOf(nonogram.rewrite(file, after)), after);
          }
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
