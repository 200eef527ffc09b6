import fc from 'fast-check';
import assert from 'node:assert/strict';
import { findPuzzles } from '../../../src/core/exchange/find';
import { problemsOfFound } from '../../../src/core/formats/diagnosis';
import { chunks, first, firstOf, range } from '../../../src/core/lists';
import { READERS } from '../../../src/core/readers';
import { LIMITS } from '../../../src/core/puzzle/problem';
import { printLine } from '../../../src/core/sudoku/file/write';
import { readSudokuLines } from '../../../src/core/sudoku/formats/text';
import { sudoku } from '../../../src/core/sudoku/kind';
import { linesOf } from '../../../src/core/text/lines';
import { IS_FULL } from '../../fixtures/full';
import { LAYOUTS } from '../../fixtures/sudoku-layouts';
import { gridOf, MONDAY, MONDAY_SOLUTION, POINTING, withCell } from '../../fixtures/sudokus';
import { anyBoard, located, tokensOf } from '../sudoku/boards';

const findings = (text, name?) => [...findPuzzles(text, name).findings];
const read = (text, name?) =>
  findings(text, name).map((found) => (found.ok ? printLine(found.puzzle) : located(text, found.problems)[0]));
const rowsOf = (line, size = 9) => chunks([...line], size);
const compact = (line) => `${line.match(/.{9}/g).join('\n')}\n`;
const cellsOf = (text, count = 9) => tokensOf(findings(text)[0].puzzle).split(' ').slice(0, count).join(' ');

const CSV = LAYOUTS.CSV(rowsOf(MONDAY));
const NONOGRAM = 'rows\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n\ncolumns\n4\n0\n4\n0\n4\n0\n4\n';
const SADMAN = `#A Kim\n#D Day 1\n#L Mild\n#S The Post\n[Puzzle]\n${compact(MONDAY)}[State]\n${compact(withCell(MONDAY, 1, 1, '6'))}[PencilMarks]\n,15,,,,,,,\n${',,,,,,,,\n'.repeat(8)}`;
const FRAMED = `*-----------*\n${compact(MONDAY).replace(/(...)(...)(...)/g, '|$1|$2|$3|')}*-----------*\n`;
const MARKS = gridOf(withCell(MONDAY, 1, 1, 'u'))
  .replace('u', 'u6')
  .replaceAll('.', '159');
const LIBRARY = `:0000:x:${withCell(MONDAY, 1, 1, '+6')}:112 412::`;

describe('telling formats apart', () => {
  it('goes by the content, whatever the name', () => {
    for (const name of ['', 'a.txt', 'a.sudoku', 'A.NONO', 'a.sdk', 'a.xml']) {
      const kinds = [NONOGRAM, MONDAY, CSV].map((text) => findings(text, name).map(({ kind }) => kind));
      assert.deepEqual(kinds, [['nonogram'], ['sudoku'], ['sudoku']], name);
    }
  });

  it('takes no part of a damaged nonogram for a Sudoku', () => {
    assert.deepEqual(
      findings(`width 9\n${NONOGRAM}`, 'a.sudoku').map(({ ok }) => ok),
      [false],
    );
  });

  it('sees past the first line of a long document without line breaks', () => {
    const games = `<game data="${MONDAY.replaceAll('.', '0')}"/>`.repeat(1500);
    assert.equal(findPuzzles(`<?xml version="1.0"?>\n<opensudoku>${games}</opensudoku>`).format, 'OpenSudoku');
  });

  it('says what it expected of a text without a puzzle', () => {
    assert.match(read(' \n')[0], /^1:1 There is no puzzle here: the text is empty\. A Sudoku is/);
    assert.match(read('Dear Kim,\nsee you at 8.\n12')[0], /^1:1 There is no puzzle here that Gridwise knows\./);
  });

  it('offers small edits only for one puzzle in our own layout', () => {
    const takesEdits = (text) => findings(text, 'a.sudoku')[0].file !== undefined;
    assert.deepEqual([gridOf(MONDAY), MONDAY, CSV, `${MONDAY}\n${MONDAY}`].map(takesEdits), [true, true, false, false]);
  });
});

describe('what is no Sudoku, or no nonogram', () => {
  it('takes a sparse table for a Sudoku, although its digits would do as a size and clues', () => {
    assert.deepEqual(read('1,,2,\n,,1,\n,1,,\n,,,1\n'), ['1.2...1..1.....1']);
    assert.deepEqual(read('1\t2\t\t\n\t\t1\t\n\t1\t\t\n\t\t\t1\n'), ['12....1..1.....1']);
  });

  it('takes no few digits for a nonogram that cannot be', () => {
    for (const text of ['1,2,,\n,,,\n2,,,\n4,,,', '2 1 \n1   \n  4 \n 2  ']) {
      assert.notEqual(findings(text)[0].kind, 'nonogram');
    }
  });

  it('finds none in other data, or in the dots of a table of contents', () => {
    for (const text of ['m = [[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]', `Preface ${'.'.repeat(36)} 3`]) {
      assert.match(read(text).join(), /^1:1 There is no puzzle here/);
    }
  });

  it('reports a line of words in a list, also next to a damaged puzzle', () => {
    for (const damaged of [
      ['oops', MONDAY.slice(1)],
      [MONDAY.slice(1), 'oops'],
    ]) {
      const all = findings([MONDAY, MONDAY, ...damaged, MONDAY, MONDAY].join('\n'));
      assert.deepEqual(
        all.map(({ ok }) => ok),
        [true, true, false, false, true, true],
      );
    }
  });

  it('places a slip early in a line of separate cells', () => {
    assert.match(read([...withCell(MONDAY, 1, 2, '%')].join(' ')).join(), /^1:3 "%" is not a cell/);
  });
});

describe('a .sudoku that is being typed', () => {
  const GRID = gridOf(MONDAY);

  it('has an error at a stray sign, and is not another format', () => {
    for (const sign of ',;:/"') {
      assert.match(read(`Monday\n${GRID.replace('7', `7${sign}`)}`, 'a.sudoku').join(), /^2:8 ".+" is not a cell/);
    }
  });

  it('says what its first rows lack', () => {
    assert.deepEqual(read('1  .  | .  4\n3  4', 'a.sudoku'), ['2:1 Row 2 has 2 cells; the other rows have 4.']);
  });

  it('takes moves under a bare title and above a remark, and keeps both', () => {
    const [{ file, puzzle }] = findings(`Day 12\r\n${gridOf(MONDAY, '\r\n')}\r\nGood luck`, 'a.sudoku');
    const cells = puzzle.cells.with(0, { digit: 6, given: false, notes: 0 });
    const after = sudoku.rewrite(file, { ...puzzle, cells });
    assert.equal(after, file.text.replace('.  ', '+6 '));
    assert.deepEqual([puzzle.title, findings(after, 'a.sudoku')[0].file.puzzle.cells], ['Day 12', cells]);
  });
});

describe('free text around the grid of a .sudoku', () => {
  const GRID = gridOf(MONDAY);
  for (const [text, title] of [
    [`The Times\n\nNo. 1234\nby Kim\n${GRID}`, 'No. 1234'],
    [`Easy\n====\nsize: 9\n${GRID}\n\nRated 7.2\n--\nKim`, 'Easy'],
    [`20241225\n${GRID}`, '20241225'],
    [`9\n${GRID}`, undefined],
    [`\`\`\`\n1 2 3 4 5 6 7 8 9\n${GRID}\n\`\`\``, undefined],
    [`${GRID}\n\nSolution:\n${gridOf(MONDAY_SOLUTION)}`, undefined],
  ]) {
    it(`is allowed in ${JSON.stringify(text.replace(GRID, 'GRID').slice(0, 40))}`, () => {
      const [{ file }, ...others] = sudoku.read(text);
      assert.deepEqual([printLine(file.puzzle), file.puzzle.title, others], [MONDAY, title, []]);
      assert.ok(file.tokens.every((token) => text.slice(token.start, token.end) === token.text));
    });
  }

  it('never hides another puzzle', () => {
    for (const other of [`See https://a.example/?p=${POINTING}`, CSV, '1...\n....\n....\n....']) {
      assert.equal(findings(`Monday\n${GRID}\n\n${other}`, 'a.sudoku').length, 2, other);
    }
  });
});

describe('the lines of a variant', () => {
  for (const [line, rule] of [
    ['cage: 7 r1c1 r1c2', 'killer cages'],
    ['Cage 7: r1c1 r1c2', 'killer cages'],
    ['Thermo: r3c1 r3c2', 'thermometers'],
    ['anti-knight: yes', 'the anti-knight rule'],
    ['regions: AABB AABB CCDD CCDD', 'jigsaw regions'],
    ['white dot r4c1 r4c2', 'Kropki dots'],
    ['even: r1c1', 'the rule "even"'],
  ]) {
    it(`are refused by name: ${line}`, () => {
      for (const text of [`${line}\n${line}\n${gridOf(MONDAY)}`, `${MONDAY}\n${line}`, `${line}\n${CSV}`, line]) {
        const [{ problems }, ...others] = findings(text, 'a.sudoku');
        assert.deepEqual([problems.map(({ code }) => code), others], [['unsupported'], []]);
        assert.ok(problems[0].message.includes(rule), problems[0].message);
      }
    });
  }

  it('are told from other unknown headers, which are kept with their places', () => {
    const lines = ['colour: 3 r1c1 r1c2', 'region: Europe', 'diagonal: no', 'note: r1c1 is a 6'];
    const text = `${lines.join('\n')}\n${gridOf(MONDAY)}`;
    const [{ file }] = findings(text, 'a.sudoku');
    assert.deepEqual(
      file.headers.map(({ start, end }) => text.slice(start, end)),
      lines,
    );
  });
});

describe('Sudoku from other programs', () => {
  it('keeps what a SadMan file has', () => {
    const [{ puzzle, rating }] = findings(SADMAN);
    assert.deepEqual([puzzle.by, puzzle.title, puzzle.catalogue, rating], ['Kim', 'Day 1', 'The Post', 'Mild']);
    assert.equal(cellsOf(SADMAN, 4), '+6 (15) 7 2');
  });

  it('keeps the tags and the progress of each of several SadMan files that were joined', () => {
    const files = [SADMAN, SADMAN.replace('Kim', 'Lee').replace(',15,', ',16,'), `#D Day 3\n${compact(MONDAY)}`];
    for (const joined of [files, files.toReversed()]) {
      assert.deepEqual(
        findings(joined.join('')).map(({ puzzle }) => puzzle),
        joined.map((file) => findings(file)[0].puzzle),
      );
    }
  });

  it('keeps the credits in our own format', () => {
    const credits = {
      title: 'Day #1',
      by: 'Kim',
      copyright: '© 2024 Kim',
      license: 'CC0',
      catalogue: 'https://a.example',
    };
    const puzzle = { ...findings(MONDAY)[0].puzzle, ...credits };
    assert.deepEqual(findings(sudoku.print(puzzle))[0].puzzle, puzzle);
  });

  it('keeps entries and candidates', () => {
    assert.equal(cellsOf(MARKS, 3), '+6 [159] 7');
    assert.equal(cellsOf(LIBRARY, 3), '+6 [5689] 7');
    assert.equal(cellsOf(`${FRAMED}\nI006\nE01001\nE01004\n`, 3), '+6 [5689] 7');
    const marks = `*${'-'.repeat(30)}*\n${MARKS.replace('u6', '6').replace('159', '5')}`;
    assert.equal(cellsOf([FRAMED, FRAMED.replace('.', '6'), marks].join('\n\n'), 5), '+6 [5] 7 2 [159]');
  });

  it('reads 16×16 from 0, from 1 and from A, and says what it assumed', () => {
    const large = (symbols) => range(16).map((row) => range(16).map((at) => (at === row ? symbols[row] : '.')));
    const [ours] = read(large('123456789ABCDEFG').flat().join(''));
    for (const symbols of ['0123456789ABCDEF', '0123456789abcdef', 'ABCDEFGHIJKLMNOP', range(16)]) {
      const text = large(symbols)
        .map((row) => row.join(' '))
        .join('\n');
      assert.deepEqual([read(text), findings(text)[0].warnings[0].code], [[ours], 'assumed']);
    }
    assert.deepEqual(
      read(
        large(range(17).slice(1))
          .map((row) => row.join().replaceAll('.', ''))
          .join('\n'),
      ),
      [ours],
    );
    assert.match(read(`00F${'.'.repeat(253)}`)[0], /^1:1 This "0" could be a value or an empty cell/);
  });

  it('takes titles and ratings from around a puzzle', () => {
    const labels = (text) => findings(text).map(({ puzzle, rating }) => [puzzle.title, rating]);
    assert.deepEqual(labels(`Grid 01\n${compact(MONDAY)}2\n${compact(MONDAY)}`), [
      ['Grid 01', undefined],
      ['2', undefined],
    ]);
    assert.deepEqual(labels(`${MONDAY} #Hard\nGold coin,${MONDAY},ED=9.1/1.2/1.2`), [
      [undefined, 'Hard'],
      ['Gold coin', '9.1'],
    ]);
    assert.deepEqual(labels(`9\n${compact(MONDAY)}`), [[undefined, undefined]]);
    assert.deepEqual(labels(`Name;Puzzle;Level\n"A; b";${MONDAY};3`), [['A; b', '3']]);
    assert.deepEqual(labels(`level: Easy\ntitle: Ｃafé ２\n${CSV}`), [['Ｃafé ２', 'Easy']]);
  });

  it('places the problems of a foreign layout on their cells', () => {
    const text = LAYOUTS['CSV with quotes'](rowsOf(withCell(MONDAY, 1, 1, '9')));
    assert.deepEqual(located(text, problemsOfFound(sudoku, findings(text)[0], {})), [
      '1:2 r1c1: 9 is also at r5c1 in column 1',
      '5:2 r5c1: 9 is also at r1c1 in column 1',
    ]);
  });

  const errors = [
    [CSV.replace(',4,', ',4'), '2:1 Row 2 has 8 cells; the other rows have 9.'],
    [CSV.replace('7', '#REF!'), '1:3 "#REF!" is not a cell. Write a value, or "." for an empty cell.'],
    [CSV.replace('7', 'about 7'), '1:3 "about 7" is not a cell. Write a value, or "." for an empty cell.'],
    [CSV.replace('7', 'n/a'), '1:3 "n/a" is neither a value nor written like the other empty cells.'],
    [CSV.replace('7', '7.5'), '1:3 "7.5" is not a cell. Write a value, or "." for an empty cell.'],
    [compact(MONDAY).replace(/.{9}\n/, '---------\n'), '9:1 The grid has 8 rows; with 9 cells a row it needs 9.'],
    [`Easy\n${compact(MONDAY)}..1.....\n`, '11:1 Row 10 has 8 cells; the other rows have 9.'],
    [`${MONDAY.slice(1)} 5.2`, '1:1 This line has 80 cells; a 9×9 Sudoku has 81.'],
    ['id,puzzle\n1,5.30070E+80', '2:3 A spreadsheet has rounded this puzzle to a number. Format its column as text.'],
    [SADMAN.replace('6.72', '6.82'), '16:3 This cell differs from its given in [Puzzle].'],
    [
      SADMAN.replace(/\[PencilMarks].*/s, compact(POINTING)),
      '25:1 [State] holds one grid. Put a line [Puzzle] above the next puzzle.',
    ],
    [SADMAN.replace(',15,', ',15'), '26:1 A line of [PencilMarks] has 9 lists of digits, with commas between them.'],
    [`${FRAMED}I026`, '12:1 "I026" has to name a cell without a given, from 00 to 80, and a digit.'],
    [LIBRARY.replace('412', '41'), '1:1 "41" is not a digit, a row and a column.'],
    [
      MARKS.replace('159', '155'),
      '1:5 "155" is neither a digit nor a list of candidates, as the cells of this grid are.',
    ],
    [
      `variant: killer\n${CSV}`,
      '1:1 The name "killer" does not give the rules of a variant. Write "format: 2" instead, and write a line for each clue.',
    ],
  ];
  for (const [text, message] of errors) it(`says: ${message}`, () => assert.deepEqual(read(text), [message]));
});

describe('a collection of Sudoku', () => {
  const puzzles = range(80).map((index) => (index % 3 ? MONDAY : POINTING));
  const layouts = {
    'grids without a break': compact,
    'grids between empty lines': (puzzle) => `${gridOf(puzzle)}\n`,
    'grids under numbers': (puzzle, index) => `${index + 1}\n${compact(puzzle)}`,
    'grids with empty lines in them': (puzzle) => compact(puzzle).replace(/(.*\n){3}/g, '$&\n'),
    'tables between blank rows': (puzzle) => `${LAYOUTS.CSV(rowsOf(puzzle))},,,,,,,,\n`,
    'records of 81 fields': (puzzle) => `${[...puzzle.replaceAll('.', '0')]}\n`,
    'lines under titles': (puzzle, index) => `Day ${index}\n${puzzle}\n`,
    'lines under numbers': (puzzle, index) => `${index + 1}\n${puzzle}\n`,
    'lines of JSON': (puzzle) => `${LAYOUTS.JSON(rowsOf(puzzle))}\n`,
  };
  for (const [name, layout] of Object.entries(layouts)) {
    it(`is read from ${name}`, () => assert.deepEqual(read(puzzles.map(layout).join('')), puzzles));
  }

  it('is read from JSON that has names and solutions', () => {
    const records = ['a', 'b'].map((name) => ({ name, puzzle: MONDAY, solution: MONDAY_SOLUTION }));
    for (const indent of [0, 2]) assert.deepEqual(read(JSON.stringify(records, null, indent)), [MONDAY, MONDAY]);
  });

  it('is read from a table whose first column has no head, as pandas writes it', () => {
    const text = `,name,puzzle,solution\n0,Monday,${MONDAY},${MONDAY_SOLUTION}\n,Tuesday,${POINTING},\n`;
    assert.deepEqual(read(text), [MONDAY, POINTING]);
    assert.deepEqual(
      findings(text).map(({ puzzle }) => puzzle.title),
      ['Monday', 'Tuesday'],
    );
  });

  it('keeps a puzzle that stands twice on a line, unless a link repeats it', () => {
    assert.deepEqual(read(JSON.stringify([MONDAY, MONDAY])), [MONDAY, MONDAY]);
    assert.deepEqual(read(`[${MONDAY}](https://a.example/?p=${MONDAY})`), [MONDAY]);
  });

  it('is read from lines of 4×4, however many', () => {
    assert.deepEqual(read('1..434...14.4..1\n'.repeat(316)), Array(316).fill('1..434...14.4..1'));
  });

  it('keeps the place of a bad puzzle', () => {
    const results = (...lines) => findings(lines.join('\n')).map(({ ok }) => ok);
    for (const bad of [MONDAY.slice(2), '12345', 'not a puzzle', withCell(MONDAY, 5, 5, 'z')]) {
      assert.deepEqual(results(MONDAY, bad, MONDAY), [true, false, true], bad);
      assert.deepEqual(results(MONDAY, MONDAY, bad), [true, true, false], bad);
    }
    assert.deepEqual(results(MONDAY.slice(0, 7), MONDAY), [false, true]);
    assert.deepEqual(results('Easy', MONDAY, MONDAY, 'Hard', MONDAY, '', 'The end'), [true, true, true]);
    assert.deepEqual(results(gridOf(MONDAY), gridOf(MONDAY).slice(0, 52), gridOf(MONDAY)), [true, false, true]);
  });

  it('is read no further than it is asked for', () => {
    for (const layout of [compact, (puzzle) => `${puzzle}\n`]) {
      let taken = 0;
      function* endless() {
        for (;;) {
          for (const line of firstOf(linesOf(layout(MONDAY)), 9)) {
            yield { ...line, start: 90 * taken++, end: 90 * taken };
          }
        }
      }
      assert.equal(printLine(first(readSudokuLines(endless())).puzzle), MONDAY);
      assert.ok(taken <= 300, `${taken} lines`);
    }
  });

  it('is refused past its limits', () => {
    const codes = (text) => findings(text).map((found) => found.problems?.[0].code);
    assert.deepEqual(codes(`${MONDAY}\n${'1'.repeat(LIMITS.puzzle + 1)}\n${MONDAY}`), [
      undefined,
      'too-large',
      undefined,
    ]);
    assert.deepEqual(codes(NONOGRAM + ' '.repeat(LIMITS.puzzle)), ['too-large']);
    assert.deepEqual(codes(NONOGRAM + '\n'.repeat(20_000)), ['too-large']);
    assert.deepEqual(codes(NONOGRAM + ' '.repeat(LIMITS.document)), ['too-large']);
  });
});

describe('every reader', () => {
  it('reads our own format as text just as the editor does', () => {
    fc.assert(
      fc.property(anyBoard(), (puzzle) => {
        const text = sudoku.print(puzzle);
        const found = [...readSudokuLines(linesOf(`${text}\n${text}`))];
        const read = found.map((each) => (each.ok ? [tokensOf(each.puzzle), each.puzzle.box] : each.problems[0]));
        assert.deepEqual(read, Array(2).fill([tokensOf(puzzle), puzzle.box]));
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  it('quotes no control character, which could act on a terminal', () => {
    for (const text of [
      LIBRARY.replace('412', '\x1b[2J'),
      MARKS.replace('159', '15\x1b'),
      '<opensudoku><game data="&#x9b;"/></opensudoku>',
      '<puzzle><solution><image>|&#x9b;|</image></solution></puzzle>',
      '1x1:1/\x1b1',
      'rows\n1\ncolumns\n1\npicture\n\x1b',
      'rows\n1a 1b\ncolumns\n1a\n1b\ngoal "a\x1b"',
    ]) {
      assert.match(read(text).join(), /^\P{Cc}*\ufffd\P{Cc}*$/u);
    }
  });

  it('answers mutated text with puzzles or located errors', () => {
    const samples = [
      ...Object.values(LAYOUTS).map((layout) => layout(rowsOf(MONDAY))),
      ...[SADMAN, `${FRAMED}I006\nE01001`, MARKS, LIBRARY, NONOGRAM].flatMap((text) => Array(6).fill(text)),
    ];
    const piece = fc.string({ unit: fc.constantFrom(...'.0159auIE+-|[]{}"#:,;> \n\r\t𝟙…'), maxLength: 4 });
    const splices = fc.array(fc.tuple(fc.nat(250), fc.nat(12), piece), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...samples), splices, fc.constantFrom(...READERS), (start, edits, reader) => {
        const text = edits.reduce(
          (text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut),
          start,
        );
        const told = findings(text);
        assert.ok(told.length > 0);
        for (const finding of [...told, ...reader.read(text)]) {
          const spans = finding.ok ? [finding.span] : finding.problems.map(({ span }) => span);
          assert.ok(
            spans.length > 0 && spans.every(({ start, end }) => start >= 0 && start <= end && end <= text.length),
          );
          if (finding.ok) assert.equal(finding.puzzle.cells.length, finding.puzzle.width * finding.puzzle.height);
        }
      }),
      { seed: 4, numRuns: IS_FULL ? 600 : 150 },
    );
  });
});
