import fc from 'fast-check';
import assert from 'node:assert/strict';
import { convert, puzzlesIn } from '../../../src/core/exchange/convert';
import { Notes } from '../../../src/core/exchange/notes';
import { targetWithId, WRITERS } from '../../../src/core/exchange/targets';
import { decode } from '../../../src/core/formats/decoding';
import { range } from '../../../src/core/lists';
import { undecided } from '../../../src/core/nonogram/board';
import { nonogramFromPicture } from '../../../src/core/nonogram/drawing/canvas';
import { rgbOf } from '../../../src/core/nonogram/swatches';
import { candidatesOf, EMPTY, entry, given, sudokuOf } from '../../../src/core/sudoku/board';
import { usualBox } from '../../../src/core/sudoku/geometry';
import { isSingle, lowest, only, setOf } from '../../../src/core/value-set';
import { lines } from '../nonogram/fixtures';
import { findingsIn, puzzleIn } from './findings';

const writerOf = (id) => WRITERS.find((writer) => writer.id === id);
const written = (id, ...puzzles) => [...writerOf(id).write(puzzles)].join('');

const NAMES = {
  title: 'the title',
  by: 'the author',
  catalogue: 'the source',
  copyright: 'the copyright',
  license: 'the licence',
};

const awkward = fc
  .array(
    fc.constantFrom(
      ...Array.from('"\'&<>#:,;\\ \n\r\t\0\x1b\u00a0\u2028\uffff“”é數😀'),
      ...['\ud800', '&amp;', ']]>', '<puzzleset>', '\nrows\n', '\n====\n', '[Puzzle]', 'Cup', '1234', '1x1:1/1', 'a b'],
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));

const labels = fc.record(Object.fromEntries(Object.keys(NAMES).map((label) => [label, awkward])), { requiredKeys: [] });

const exactly = (length, arbitrary) => fc.array(arbitrary, { minLength: length, maxLength: length });

/** Part of a valid grid, with some of the three kinds of progress. */
const sudokus = (boxes) =>
  fc.tuple(fc.constantFrom(...boxes), fc.subarray([1, 2, 3])).chain(([box, kinds]) => {
    const size = box.rows * box.columns;
    const cellOf = ([kind, bits], cell) => {
      const row = Math.floor(cell / size);
      const digit = ((row * box.columns + Math.floor(row / box.rows) + cell) % size) + 1;
      const some = (bits << 1) | only(digit);
      if (kind === 0) return given(digit);
      if (!kinds.includes(kind)) return EMPTY;
      return [entry(digit), { ...EMPTY, candidates: some }, { ...EMPTY, notes: some }][kind - 1];
    };
    const cells = exactly(size * size, fc.noBias(fc.tuple(fc.nat(5), fc.nat(2 ** size - 1))));
    return fc.tuple(cells, labels).map(([all, texts]) => ({ ...sudokuOf(box, all.map(cellOf)), ...texts }));
  });

const INKS = [{ letter: '#' }, { letter: 'a', rgb: '#000000' }, { letter: 'q' }, { letter: 'x', rgb: '#ffffff' }];

const nonogramsIn = (someInks) =>
  fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }), someInks).chain(([width, height, inks]) =>
    fc
      .tuple(
        exactly(width * height, fc.noBias(fc.tuple(fc.nat(inks.length), fc.nat(31)))),
        exactly(3, fc.boolean()),
        labels,
      )
      .map(([cells, [hasGoal, hasMarks, hasPicture], texts]) => {
        const puzzle = nonogramFromPicture(
          width,
          cells.map(([value]) => value),
          inks,
        );
        return {
          ...puzzle,
          ...texts,
          goal: hasGoal ? puzzle.goal : undefined,
          cells: cells.map(([, bits]) => (hasMarks && bits & undecided(puzzle)) || undecided(puzzle)),
          picture: hasPicture ? cells.map(([value]) => `#00000${value}`) : undefined,
        };
      }),
  );

const nonograms = nonogramsIn(fc.subarray(INKS, { minLength: 1 }));

const withCells = (puzzle, change) => ({ ...puzzle, cells: puzzle.cells.map(change) });

/** What each loss that a writer can declare does to a puzzle. */
const LOSSES = {
  ...Object.fromEntries(
    Object.entries(NAMES).flatMap(([label, name]) => [
      [name, (puzzle) => ({ ...puzzle, [label]: undefined })],
      [
        `the exact spacing of ${name}`,
        (puzzle) => ({
          ...puzzle,
          [label]: puzzle[label]
            .split(/[\s\p{Cc}\p{Cs}\uffff]/u)
            .filter(Boolean)
            .join(' '),
        }),
      ],
    ]),
  ),
  'the shape of the boxes': (puzzle) => ({ ...puzzle, box: usualBox(puzzle.width) }),
  'your entries': (puzzle) => withCells(puzzle, (cell) => (cell.digit && !cell.given ? EMPTY : cell)),
  'your candidates': (puzzle) => withCells(puzzle, (cell) => ({ ...cell, candidates: undefined })),
  'your notes': (puzzle) => withCells(puzzle, (cell) => ({ ...cell, notes: 0 })),
  'which digits are givens': (puzzle) => {
    const left = candidatesOf(puzzle);
    return withCells(puzzle, (cell, index) =>
      cell.digit ? given(cell.digit) : isSingle(left[index]) ? given(lowest(left[index])) : cell,
    );
  },
  'your marks': (puzzle) => withCells(puzzle, () => undecided(puzzle)),
  'the goal': (puzzle) => ({ ...puzzle, goal: undefined }),
  'the colour of the blocks': (puzzle) => ({ ...puzzle, colours: [INKS[0]] }),
  'the colours of the reveal': (puzzle) => ({ ...puzzle, picture: undefined }),
  'the colours that no block has': (puzzle) => ({ ...puzzle, spareColours: undefined }),
};

/** Two formats hold the candidates that are left rather than those that are written, and XML states every colour. */
function meaningOf(puzzle, id) {
  const left = ['ss', 'pm'].includes(id) && candidatesOf(puzzle);
  const cells = left ? puzzle.cells.map((cell, index) => ({ ...cell, candidates: left[index] })) : puzzle.cells;
  const colours = id === 'xml' ? puzzle.colours.map((colour) => [colour.letter, rgbOf(colour)]) : puzzle.colours;
  return JSON.parse(JSON.stringify({ ...puzzle, cells, colours }));
}

const PUZZLES = {
  line: sudokus([usualBox(4), usualBox(9), usualBox(12), { rows: 3, columns: 2 }]),
  sudoku: sudokus([usualBox(4), usualBox(9), usualBox(12), { rows: 3, columns: 2 }]),
  fpuzzles: sudokus([usualBox(4), usualBox(9), usualBox(12), { rows: 3, columns: 2 }]),
  sdk: sudokus([usualBox(9)]),
  ss: sudokus([usualBox(9)]),
  pm: sudokus([usualBox(9)]),
  non: nonograms,
  xml: nonograms,
  nono: nonograms,
};

const LINKED = { sudoku: PUZZLES.fpuzzles, nonogram: nonogramsIn(fc.subarray(INKS, { minLength: 1, maxLength: 1 })) };

describe('writing', () => {
  for (const { id, name, kind, extension, holdsMany, lossesOf, write } of WRITERS) {
    it(`${name} reads back as the same puzzles, less exactly what it says is lost`, () => {
      const lose = (puzzle, loss) => {
        const after = LOSSES[loss](puzzle);
        assert.notDeepEqual(meaningOf(after, id), meaningOf(puzzle, id), `${loss} is no loss`);
        return after;
      };
      const collections = fc.array(PUZZLES[id] ?? LINKED[kind], { minLength: 1, maxLength: holdsMany ? 3 : 1 });
      fc.assert(
        fc.property(collections, fc.constantFrom('', `a${extension}`), (puzzles, file) => {
          const text = decode(new TextEncoder().encode([...write(puzzles)].join('')));
          assert.deepEqual(
            findingsIn(text, file).map(({ puzzle, problems }) => problems ?? meaningOf(puzzle, id)),
            puzzles.map((puzzle) => meaningOf(lossesOf(puzzle).reduceRight(lose, puzzle), id)),
            text,
          );
        }),
        { seed: 3, numRuns: 40, endOnFailure: true },
      );
    });
  }

  const start = [given(5), entry(3), { ...EMPTY, candidates: setOf([1, 2, 4, 6, 7, 8]), notes: setOf([1, 2]) }];
  const sudoku = sudokuOf(usualBox(9), [...start, ...Array(78).fill(EMPTY)], 'Monday');

  it('lays out progress as SadMan Sudoku and Simple Sudoku do', () => {
    const rest = ' / .........'.repeat(8);
    assert.equal(
      written('sdk', sudoku),
      lines(
        `#D Monday / [Puzzle] / 5........${rest} / [State] / 53.......${rest} / [PencilMarks] / ,,12,,,,,,${' / ,,,,,,,,'.repeat(8)}`,
      ),
    );
    const band = ' / ...|...|...'.repeat(3);
    assert.equal(
      written('ss', sudoku),
      lines(`5..|...|... / ...|...|... / ...|...|... / -----------${band} / -----------${band} /// I013 / E02009`),
    );
  });

  it('keeps a title as text in XML', () => {
    const puzzle = puzzleIn(lines('title "<b>&#1;A & B" / rows / 1 / columns / 1'));
    assert.match(written('xml', puzzle), /^<title>&lt;b&gt; A &amp; B<\/title>$/m);
  });

  it('says why a format cannot hold a puzzle', () => {
    const small = sudokuOf(
      usualBox(4),
      range(16).map(() => EMPTY),
    );
    const refusing = WRITERS.filter(
      (writer) => writer.kind === 'sudoku' && writer.obstacleTo?.(small)?.endsWith('9×9 Sudoku, and this one is 4×4.'),
    );
    assert.deepEqual(
      refusing.map(({ id }) => id),
      ['sdk', 'ss', 'pm'],
    );
    const stuck = { ...sudoku, cells: sudoku.cells.with(2, { ...EMPTY, candidates: only(5) }) };
    assert.match(writerOf('pm').obstacleTo(stuck), /^r1c3 has no candidate left/);
    assert.equal(writerOf('pm').obstacleTo(sudoku), undefined);
  });
});

describe('what an export says', () => {
  const exported = async (content, id) => {
    const notes = new Notes();
    const conversion = { target: targetWithId(id), notes, sheets: { perPage: 1 } };
    let text = '';
    for await (const piece of convert(puzzlesIn([{ name: 'a', content }], notes), conversion))
      text += Buffer.from(piece.content).toString();
    return { text, lost: notes.lost, remarks: notes.remarks.join() };
  };
  const GRID = '1..4\n.4..\n2...\n..21\n';

  it('names the unknown headers that it drops', async () => {
    assert.equal((await exported(`mood: calm\ntitle: A\n${GRID}`, 'sudoku')).lost, 'the header "mood:"');
    assert.match(
      (await exported(`title: A\n${GRID}\ntitle: B\nmood: calm\n${GRID}`, 'sudoku')).lost,
      /"mood:" \(1 puzzle\)/,
    );
  });

  it("names a nonogram's unknown headers too", async () => {
    const lostBy = async (head) => (await exported(`${head}\ntitle "A"\nrows\n1\ncolumns\n1\n`, 'non')).lost;
    assert.equal(await lostBy('mood: calm'), 'the header "mood:"');
    assert.equal(await lostBy('collection "Sea and sky"'), 'the header "collection"');
    assert.equal(await lostBy('# mood: calm\nhere is one that I drew'), await lostBy(''));
  });

  it("points HoDoKu's users to ss where a title has digits", async () => {
    const remarksOn = async (title) => (await exported(`title: ${title}\n${'.'.repeat(81)}`, 'sdk')).remarks;
    assert.match(await remarksOn('Day 12'), /For HoDoKu, use Simple Sudoku \(ss\)/);
    assert.equal(await remarksOn('Monday'), '');
  });

  it('keeps an SPDX licence without quotes in a .non, and other words in them', async () => {
    for (const license of ['CC-BY-SA-4.0', 'GPL-2.0-or-later', 'Apache-2.0', 'MIT', '"Ask me"', '"Private"']) {
      const { text } = await exported(`license ${license}\nrows\n1\ncolumns\n1\n`, 'non');
      assert.equal(text.split('\n')[0], `license ${license}`);
    }
  });
});
