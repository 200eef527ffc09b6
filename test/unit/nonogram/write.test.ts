import assert from 'node:assert/strict';
import fc from 'fast-check';
import { nonogram } from '../../../src/core/nonogram/kind';
import { CUP, fileOf, lines, puzzleArbitrary, puzzleOf, textAt } from './fixtures';

function after(text, move) {
  const file = fileOf(text);
  return nonogram.rewrite(file, nonogram.apply(file.puzzle, move));
}

const fill = (...cells) => ({ type: 'paint', cells, values: 2 });
const RESTART = { type: 'restart' };

describe('writing a nonogram', () => {
  it('prints the usual layout', () => assert.equal(nonogram.print(puzzleOf(CUP)), CUP));

  for (const colours of [1, 3]) {
    it(`reads back what it prints, in ${colours} colour(s)`, () => {
      const title = fc.string({
        unit: fc.constantFrom('a', ' ', '"', '&', 'amp;', '#', '\n', 'é', '😀'),
        minLength: 1,
      });
      fc.assert(
        fc.property(puzzleArbitrary(6, colours), title, (drawn, text) => {
          const picture = drawn.goal.map((value, cell) => `#00${value}0${cell % 7}0`);
          const puzzle = { ...drawn, title: text, by: text, picture };
          assert.deepEqual(puzzleOf(nonogram.print(puzzle)), puzzle);
        }),
        { seed: 1, numRuns: 300 },
      );
    });
  }

  it('adds the board below the clues at the first move', () => {
    assert.equal(after(`${CUP}\n# The end\n`, fill(0, 4)), `${CUP}\nboard\n#...\n#...\n....\n\n# The end\n`);
  });

  it('changes only the rows that a move touches', () => {
    const text = `${CUP}BOARD\n  [#]...\n  ....  \n....\n# Note\n`;
    assert.equal(after(text, fill(5)), text.replace('  ....  ', '  .#..  '));
  });

  for (const [what, text] of Object.entries({
    'CRLF line ends': CUP.replaceAll('\n', '\r\n'),
    'no last line end': CUP.trimEnd(),
    'a blank last clue': lines('width 2 / height 1 / rows / 1 / columns / 1 /'),
    'a keyword right below the clues': `${CUP}goal "111110010110"\n`,
    'a comment right below the clues': `${CUP}####\n`,
    'another puzzle after it': `${CUP}====\n${CUP}`,
  })) {
    it(`restores a file with ${what} on restart`, () => {
      const played = after(text, fill(0));
      assert.equal(puzzleOf(played).cells[0], 2);
      assert.equal(new Set(played.match(/\r?\n/g)).size, 1);
      assert.equal(after(played, RESTART), text);
    });
  }

  it('keeps a blank clue above a board that goes', () => {
    const clues = 'width 2 / height 1 / rows / 1 / columns / 1 /';
    assert.equal(after(lines(`${clues}/ board / #.`), RESTART), lines(clues));
    assert.equal(after(lines(`${clues}/ board / #.`).trimEnd(), RESTART), lines(clues));
  });

  it('removes a board that opens the file', () => {
    assert.equal(after(`board\n#...\n....\n....\n${CUP}`, RESTART), CUP);
  });

  it('formats keywords and clues, states the size and keeps comments', () => {
    const messy = '# Mine  \r\nHEIGHT:  2\r\nRows\r\n  1  1\r\n\r\ncolumns\r\n01\r\n0\r\n1';
    const tidy = '# Mine\r\nheight 2\r\nwidth 3\r\nrows\r\n1,1\r\n0\r\ncolumns\r\n1\r\n0\r\n1';
    assert.equal(nonogram.format(fileOf(messy)), tidy);
    assert.equal(nonogram.format(fileOf(tidy)), tidy);
  });
});

describe("a nonogram's hover", () => {
  function hover(marked) {
    const text = marked.replace('|', '');
    const description = nonogram.describe(fileOf(text), marked.indexOf('|'));
    return description && { ...description, span: textAt(text, description.span) };
  }

  it('describes a clue and its block', () => {
    assert.deepEqual(hover(CUP.replace('1,1', '1,|1')), {
      span: '1,1',
      heading: 'Row 2 (clue 1 1)',
      details: ['The 2 blocks need at least 3 cells of 4: 1 to spare.', 'The second 1 lies within columns 3–4.'],
    });
  });

  it('describes a cell', () => {
    assert.deepEqual(hover(`${CUP}board\n....\n[#]|-..\n....`), {
      span: '-',
      heading: 'r2c2: crossed out',
      details: ['Row 2 (clue 1 1)', 'Column 2 (clue 1 1)'],
      cell: 5,
    });
  });

  it('says nothing elsewhere', () => assert.equal(hover(`|${CUP}`), undefined));
});
