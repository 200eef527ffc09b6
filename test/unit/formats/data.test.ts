import assert from 'node:assert/strict';
import { contentsOf } from '../../../src/core/exchange/find';
import { chunks, range } from '../../../src/core/lists';
import { MONDAY, MONDAY_SOLUTION, POINTING } from '../../fixtures/sudokus';
import { findingsIn, foundIn, itReads, itRefuses, notes, read } from './findings';
import { PLAIN_CLUES } from './nonogram-samples';

const titles = (text) => findingsIn(text).map(({ puzzle, problems }) => problems?.[0].message ?? puzzle.title);
const json = (value) => JSON.stringify(value, null, 1);
const numbers = (line) => [...line].map((cell) => Number(cell) || 0);
const rows = (line) => chunks(numbers(line), Math.sqrt(line.length));
const [GRID, SOLVED] = [rows(MONDAY), rows(MONDAY_SOLUTION)];
const SMALL = '1..4.4..2.....21';
const REGIONS = '111122333111222333112222333444555666444555666444555666777888999777888999777888999';

describe('Sudoku in JSON and source code', () => {
  itReads({
    'a solution that stands first': [json({ solution: SOLVED, puzzle: GRID }), MONDAY],
    'a solution under a name that says nothing': [
      json([{ s: MONDAY_SOLUTION, p: MONDAY }, { p: POINTING }]),
      MONDAY,
      POINTING,
    ],
    'pairs without names': [
      json([
        [MONDAY, MONDAY_SOLUTION],
        [GRID, SOLVED],
      ]),
      MONDAY,
      MONDAY,
    ],
    'solutions in a list of their own': [
      json({ solutions: [SOLVED, SOLVED], puzzles: [GRID, rows(POINTING)] }),
      MONDAY,
      POINTING,
    ],
    'a solution that holds only the missing digits': [json({ board: GRID, solution: rows(POINTING) }), MONDAY],
    'the answer of a web service': [
      json({ newboard: { grids: [{ value: GRID, solution: SOLVED, difficulty: 'Easy' }], results: 1 } }),
      MONDAY,
    ],
    'puzzles under "results" and "unsolved"': [
      json({ results: [{ unsolvedSudoku: GRID, solvedSudoku: SOLVED }] }),
      MONDAY,
    ],
    'a full grid on its own': [json({ grid: SOLVED }), MONDAY_SOLUTION],
    'ids, dates and masks beside a puzzle': [
      json({
        id: '1234567890123456',
        sha: 'a1'.repeat(32),
        at: '2024-01-05T10:00:00.000Z',
        fixed: GRID.map((row) => row.map(Boolean)),
        mask: MONDAY.replace(/\d/g, '1'),
        scores: [3, 1, 4, 1, 5],
        puzzle: MONDAY,
      }),
      MONDAY,
    ],
    'a grid in a string': [json({ puzzle: MONDAY.match(/.{9}/g).join('\n') }), MONDAY],
    'cells between commas in a string': [json({ puzzle: numbers(MONDAY).join() }), MONDAY],
    'a 4×4 and a 16×16': [
      json([{ puzzle: SMALL }, { puzzle: rows(SMALL) }, { puzzle: `G${'.'.repeat(255)}` }]),
      SMALL,
      SMALL,
      `G${'.'.repeat(255)}`,
    ],
    'rules that are switched off': [
      json({ variant: 'Classic', type: 'daily', diagonal: false, cages: [], thermos: null, grid: GRID }),
      MONDAY,
    ],
    'the usual boxes as regions': [json({ grid: rows(SMALL), regions: rows('1122112233443344') }), SMALL],
    'comments, a trailing comma and a byte-order mark': [`\ufeff{"a": 1, // one\n"grid": ${json(GRID)},}`, MONDAY],
    'documents one after another': [json({ grid: GRID }) + json({ grid: POINTING }), MONDAY, POINTING],
    'JSON in a message': [
      `Here it is:\n\`\`\`json\n${json({ puzzle: MONDAY, solution: MONDAY_SOLUTION })}\n\`\`\`\nThanks!`,
      MONDAY,
    ],
    'records of strings below a comment': [
      `// Day 12\n${json({ a: [{ puzzle: MONDAY }, { puzzle: POINTING }], b: [{ id: 'x', puzzle: MONDAY }] })}`,
      MONDAY,
      POINTING,
      MONDAY,
    ],
    'JSON Lines in a code fence': [`\`\`\`\n${`{"puzzle": "${MONDAY}"}\n`.repeat(2)}\`\`\`\n`, MONDAY, MONDAY],
    'JSON Lines': [
      [{ puzzle: MONDAY, solution: MONDAY_SOLUTION }, { puzzle: rows(POINTING) }]
        .map((one) => `${JSON.stringify(one)}\n`)
        .join(''),
      MONDAY,
      POINTING,
    ],
    'a dictionary of Python': [
      `{'done': False, 'solution': ${json(SOLVED)}, 'grid': ${json(GRID).replaceAll('0', 'None')}}`,
      MONDAY,
    ],
    'a program with types': [
      `const solved: number[][] = ${json(SOLVED)};\nexport const board: number[][] = ${json(GRID)};\nconst digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];`,
      MONDAY,
    ],
    'a grid in triple quotes, beside a list': [
      `a = ${json(rows(POINTING))}\nb = """\n${MONDAY.match(/.{9}/g).join('\n')}\n"""`,
      POINTING,
      MONDAY,
    ],
    'printed lists with empty lines between the bands': [
      GRID.map((row, at) => `${at % 3 ? '' : '\n'}[${row}]`).join('\n'),
      MONDAY,
    ],
    'a mask that is named like a picture': [
      json({ fixedGrid: rows(MONDAY.replace(/\d/g, '1')), puzzle: GRID }),
      MONDAY,
    ],
    Go: [
      `func main() {\n\tb := [9][9]int{\n${GRID.map((row) => `\t\t{${row}},\n`).join('')}\t}\n\tsolve(b)\n}`,
      MONDAY,
    ],
    Rust: [`let b = vec![${GRID.map((row) => `vec![${row}]`)}];`, MONDAY],
    Kotlin: [`val b = arrayOf(${GRID.map((row) => `intArrayOf(${row})`)})`, MONDAY],
    'NumPy with a type': [`b = np.array(${json(GRID)}, dtype=np.int8)`, MONDAY],
    Prolog: [`problem(1, ${JSON.stringify(GRID).replaceAll('0', '_')}).`, MONDAY],
    'lists in YAML': [`grid:\n${GRID.map((row) => `  - [${row}]\n`).join('')}`, MONDAY],
  });

  it('takes titles, authors and levels from around a puzzle', () => {
    const found = findingsIn(
      json({ author: 'Kim', easy: [{ name: 'Café "1"', grid: GRID }], more: [{ difficulty: 7.2, grid: GRID }] }),
    );
    assert.deepEqual(
      found.map(({ puzzle, rating }) => [puzzle.title, puzzle.by, rating]),
      [
        ['Café "1"', 'Kim', 'easy'],
        [undefined, 'Kim', '7.2'],
      ],
    );
  });

  it("reads a saved game as one puzzle, with the player's digits as entries", () => {
    const [played, entered] = [`12${SMALL.slice(2)}`, '.2'.padEnd(16, '.')];
    const entriesIn = (text) =>
      findingsIn(text).map(({ puzzle }) => puzzle.cells.flatMap(({ digit, given }) => (digit && !given ? digit : [])));
    for (const text of [
      json({ initial: SMALL, current: played }),
      json({ currentBoard: rows(played), initialBoard: rows(SMALL), solution: '1234341221434321' }),
      json({ givens: SMALL, board: played }),
      json({ puzzle: SMALL, userId: 'abcdefgh-ijklmnop', entries: entered }),
      `<game><start>${SMALL}</start><state>${played}</state></game>`,
      `initial,current\n${SMALL},${played}`,
      `name: Mine\ninitial: ${SMALL} # as dealt\ncurrent: "${played}"`,
      `[game]\r\ncurrent = ${played}\r\ninitial = ${SMALL}\r\n`,
      `\`\`\`yaml\ngame:\n\tinitial: ${SMALL}\n\tcurrent: ${played}\n\`\`\``,
      `[window]\nx=1\n[sound]\non=1\n[stats]\nwon=3\n[game]\ninitial=${SMALL}\ncurrent=${played}`,
      `games:\n- id: 7\n  initial: ${SMALL}\n  current: ${played}\n`,
      ...[(row) => `  - [${row}]`, (row) => `  - ${row.join('')}`, (row) => row.join(' ')].map((line) =>
        ['initial:', ...rows(SMALL).map(line), 'current:', ...rows(played).map(line)].join('\n'),
      ),
    ]) {
      assert.deepEqual([read(text), entriesIn(text)], [[SMALL], [[2]]], text);
    }
    assert.deepEqual(read(json({ easy: played, hard: SMALL })), [played, SMALL]);
    assert.deepEqual(read(json({ previous: MONDAY, current: POINTING })), [MONDAY, POINTING]);
  });

  it('reads YAML, TOML and INI by their keys', () => {
    const lines = (text, before) => text.replace(/.{9}/g, `${before}$&\n`);
    const cells = GRID.map((row) => `    - - ${row.join('\n      - ')}\n`).join('');
    for (const [name, text] of Object.entries({
      'a.yaml': `---\npuzzles:\n  - name: A\n    grid: |\n${lines(MONDAY, '      ')}  - name: 'B'\n    grid: ${POINTING}`,
      'a.yml': `- title: A\n  puzzle:\n${cells}  solution: ${MONDAY_SOLUTION}\n- title: B\n  puzzle: ${POINTING}`,
      'a.toml': `[[puzzle]]\nname = "A"\nrows = [\n[${GRID.join('],\n[')}]\n]\n[[puzzle]]\nname = "B"\ngrid = "${POINTING}"`,
      'a.ini': `; Mine\n[one]\nname=A\ngrid=${MONDAY}\n[two]\nname=B\ngrid=${POINTING}`,
    })) {
      const names = findingsIn(text, name).map(({ puzzle }) => puzzle?.title);
      assert.deepEqual(
        [read(text, name), names],
        [
          [MONDAY, POINTING],
          ['A', 'B'],
        ],
        name,
      );
    }
    assert.match(read(`a:\n  grid: ${MONDAY}\nb:\n  grid: ${POINTING.slice(1)}`, 'a.yaml')[1], /has 80 cells/);
    assert.match(read(`[Puzzle]\ngrid=${MONDAY}\n[Mine]\nanti_knight=1`, 'a.ini')[0], /anti-knight/);
  });

  it('takes the shape of the boxes where it is stated', () => {
    assert.equal(findingsIn(json({ boxWidth: 2, boxHeight: 3, grid: '1'.padEnd(36, '.') }))[0].puzzle.box.rows, 3);
    const grid = '1'.padEnd(36, '0');
    const list = rows(grid).map((row) => `- "${row.join('')}"`);
    const order = 'A box is read as 3 rows by 2 columns.';
    for (const [text, height, remark] of [
      [json({ box: { rows: 3, cols: 2 }, grid }), 3],
      [json({ boxSize: { width: 2, height: 3 }, grid }), 3],
      [json({ box: '3x2', grid }), 3, order],
      [json({ boxShape: [3, 2], grid }), 3, order],
      [['box: 3 × 2', 'grid:', ...list].join('\n'), 3, order],
      [json({ boxWidth: 2, boxHeight: 2, grid }), 2, 'Boxes of 2×2 do not fit this grid, so they are left out.'],
    ]) {
      const { puzzle, warnings } = foundIn(text);
      assert.deepEqual([puzzle.box.rows, warnings?.[0].message], [height, remark], text);
    }
  });

  it('remarks on a rule in the description of a puzzle, and not in that of a collection', () => {
    const description = 'This one is an anti-knight sudoku';
    for (const text of [
      json({ description, puzzle: MONDAY }),
      json([{ comment: description, grid: GRID }]),
      `<game><description>${description}</description><puzzle>${MONDAY}</puzzle></game>`,
      `game:\n  remember: ${description}\n  puzzle: ${MONDAY}`,
    ]) {
      assert.match(foundIn(text).warnings[0].message, /suggests .*knight/, text);
    }
    assert.deepEqual(notes(json({ description: 'The givens have diagonal symmetry.', puzzle: MONDAY })), []);
    assert.deepEqual(notes(json({ description, puzzles: [{ puzzle: MONDAY }] })), []);
  });

  it('does not call a list in source code YAML', () => {
    assert.equal(contentsOf(`board = ${JSON.stringify(GRID)}`, 'a.py').format, 'Sudoku in JSON or source code');
  });

  it('takes 0 beside null for a value, and says so', () => {
    for (const [line, empty] of [
      [MONDAY, null],
      [SMALL, null],
      [MONDAY, -1],
    ]) {
      const cells = numbers(line).map((digit) => (digit === 0 ? empty : digit - 1));
      for (const text of [json(cells), json({ puzzle: chunks(cells, Math.sqrt(line.length)) })]) {
        assert.deepEqual([read(text), notes(text)], [[line], ['assumed']]);
      }
    }
    const mixed = json(GRID).replace('0', 'null');
    assert.deepEqual([read(mixed), notes(mixed), notes(json(GRID))], [[MONDAY], ['assumed'], []]);
  });

  it('keeps the place of a puzzle that cannot be read', () => {
    const results = (text) => findingsIn(text).map(({ ok }) => ok);
    const records = [
      { puzzle: MONDAY },
      { puzzle: MONDAY.slice(1) },
      { grid: GRID, cages: [{ sum: 3 }] },
      { puzzle: MONDAY },
    ];
    for (const text of [json(records), records.map((one) => JSON.stringify(one)).join('\n')])
      assert.deepEqual(results(text), [true, false, false, true]);
    assert.deepEqual(results(json({ classic: [MONDAY], killer: [POINTING] })), [true, false]);
    assert.deepEqual(results(`{"puzzle": "${MONDAY}"}\n{"puzzle": \n{"a": 1}\n{"puzzle": "${MONDAY}"}`), [
      true,
      false,
      false,
      true,
    ]);
  });

  itRefuses({
    'a named variant': [json({ grid: GRID, variant: 'Sudoku X' }), /has diagonals/],
    'a variant that has no known name': [json({ grid: GRID, variant: 'frobnicated' }), /the rule "frobnicated"/],
    'a type that holds for a whole list': [json({ type: 'killer', puzzles: [GRID, GRID] }), /^2: .*killer cages/],
    'a switch among the options': [json({ grid: GRID, options: { antiKnight: true } }), /anti-knight/],
    'a list of constraints': [json({ grid: GRID, constraints: [{ type: 'thermo', cells: [1, 2] }] }), /thermometers/],
    'a constraint that has no known name': [
      json({ grid: GRID, constraints: [{ type: 'odd one', cells: [1] }] }),
      /the rule "odd one"/,
    ],
    'a variant that is an object': [json({ grid: GRID, variant: { name: 'Killer' } }), /killer cages/],
    'even cells': [json({ grid: GRID, even: [[0, 1]] }), /the rule "even"/],
    'a list of rules': [json({ grid: GRID, rules: ['standard', 'non-consecutive'] }), /non-consecutive/],
    'cages without a grid': [json({ size: 9, cages: [{ sum: 3, cells: [0, 1] }] }), /killer cages/],
    'a map of regions under any name': [json({ grid: GRID, zones: rows(REGIONS) }), /jigsaw regions/],
    'cages in source code': [`grid = ${json(GRID)}\ncages = [(3, [(0, 0), (0, 1)])]`, /killer cages/],
    'only a solution': [json({ solution: SOLVED }), /no puzzle here/],
    'other JSON': [
      json({ name: 'app', version: '1.2.3', ports: [80, 443, 8080, 8443], arrow: true }),
      /no puzzle here/,
    ],
    'damaged JSON': [`{\n"a": 1\n"grid": ${json(GRID)}}`, /^3: This JSON is damaged here: comma expected/],
    'JSON that is cut short': [json({ grid: GRID }).slice(0, 200), /This JSON is cut short/],
    'deep nesting': [`{"a": ${'['.repeat(100_000)}`, /^1: Lists are nested more than 32 deep/],
    'MiniZinc data': [`n = 9;\nrow_rules = array2d(1..9, 1..9, [\n${GRID.join(',\n')}]);`, /no puzzle here/],
  });
});

describe('a table of puzzles', () => {
  const zeros = (line) => line.replaceAll('.', '0');
  for (const separator of [',', ';', '\t', '|']) {
    it(`keeps every name, with ${JSON.stringify(separator)} between its fields`, () => {
      const names = ['#1', '# 1', 'Sudoku #2', `a${separator} "b"`, 'Two\r\nlines', '// 5'];
      const field = (text) => (/[",;|\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const table = [['Name', 'Puzzle', 'Note'], ...names.map((name) => [name, MONDAY, `x\n\n${separator}y`])];
      const text = table.map((row) => `${row.map(field).join(separator)}\r\n`).join('');
      assert.deepEqual(
        titles(text),
        names.map((name) => name.replace(/\s+/g, ' ')),
      );
    });
  }

  it('keeps names with "#" where there is no header', () => {
    assert.deepEqual(titles(`Sudoku #1,${MONDAY}\n#2,${MONDAY}\n# ${MONDAY}\nDay #4 ${MONDAY}`), [
      'Sudoku #1',
      '#2',
      'Day #4',
    ]);
    assert.deepEqual(titles(`"A; b",${MONDAY},"two\nlines"\nC,${MONDAY},x`), ['A; b', 'C']);
  });

  itReads({
    'solutions that stand first': [`solutions,quizzes\n${MONDAY_SOLUTION},${zeros(MONDAY)}\n`, MONDAY],
    'heads in another language': [`Nr;Rätsel;Lösung\n1;${MONDAY};${MONDAY_SOLUTION}\n`, MONDAY],
    'a title above and a signature below': [
      `My puzzles\n\nid,puzzle\n1,${MONDAY}\n\n2,${POINTING}\n\nSent from my phone\n`,
      MONDAY,
      POINTING,
    ],
    'a 4×4 beside its solution, without a header': [`${zeros(SMALL)},1234341221434321\n`, SMALL],
    'a grid in a quoted field': [`name,puzzle\nA,"${MONDAY.match(/.{9}/g).join('\n')}"\n`, MONDAY],
    'lists and spaced rows in its fields': [
      `id,puzzle\n1,"${JSON.stringify(GRID)}"\n2,${POINTING.match(/.{9}/g).join(' ')}`,
      MONDAY,
      POINTING,
    ],
    'a grid above it': [`${POINTING.match(/.{9}/g).join('\n')}\n\nname,puzzle\nA,${MONDAY}`, POINTING, MONDAY],
    'a table in Markdown': [`| Name | Puzzle |\n|---|---|\n| A | ${MONDAY} |\n`, MONDAY],
    'two files that were joined': [`id,puzzle\n1,${MONDAY}\n`.repeat(2), MONDAY, MONDAY],
  });

  it('keeps the place of a row that cannot be read', () => {
    const lines = [
      `A,${MONDAY},`,
      'B,,',
      `"C,${MONDAY},`,
      `D,${MONDAY.slice(1)},`,
      `E,${MONDAY},killer`,
      `F,${MONDAY},classic`,
    ];
    const results = read(`name,puzzle,variant\n${lines.join('\n')}`);
    [/^\.\./, /holds no puzzle/, /no closing quote/, /has 80 cells/, /killer cages/, /^\.\./].forEach((expected, row) =>
      assert.match(results[row], expected),
    );
  });

  it('shows the good puzzle of two to Import', () => {
    assert.equal(contentsOf(`${MONDAY.slice(1)}\n${MONDAY}`, 'a.txt').type, 'collection');
  });
});

describe('a file of other numbers', () => {
  const table = (count, width, cell, separator = ',') =>
    range(count)
      .map((row) =>
        range(width)
          .map((column) => cell(row * 7 + column * column * (row + 3)))
          .join(separator),
      )
      .join('\n');
  itRefuses({
    measurements: [`time,a,b,c,d\n${table(2000, 5, (n) => ((n % 997) / 10).toFixed(1))}`, /^\d+: /],
    'nine columns of counts': [table(900, 9, (n) => n % 500, '\t'), /no puzzle here/],
    'nine columns of digits': [table(900, 9, (n) => (n % 5) + 1), /no puzzle here/],
    'answers of yes and no': [`a,b,c,d\n${table(40, 4, (n) => Number(n % 5 < 2))}`, /no puzzle here/],
    'long numbers': [table(500, 81, (n) => (n % 7) + 1, ''), /no puzzle here/],
  });
});

describe('nonogram clues in JSON and source code', () => {
  const [ROWS, COLUMNS] = [
    [[2, 1], [], [4], [1, 2]],
    [[1, 2], [1, 1], [1], [1, 2], [1]],
  ];
  const padded = (clues, pad) => clues.map((clue) => pad(clue, Array(3 - clue.length).fill(0)));
  for (const [rowName, columnName] of [
    ['rows', 'cols'],
    ['horizontal', 'vertical'],
    ['left', 'top'],
    ['p1RowClues', 'p1ColumnClues'],
    ['CLUES_ROW', 'CLUES_COL'],
    ['hints_h', 'hints_v'],
    ['rowhints', 'colhints'],
  ]) {
    it(`are read as ${rowName} and ${columnName}`, () => {
      for (const text of [
        json({ clues: { [columnName]: COLUMNS, [rowName]: ROWS } }),
        `${rowName} = ${json(ROWS)}\n${columnName} = ${json(COLUMNS)}`,
      ]) {
        assert.deepEqual(read(text), [PLAIN_CLUES]);
      }
    });
  }

  const pair = { rows: ROWS, columns: COLUMNS };
  itReads({
    'zeros before the blocks': [
      json({ rows: padded(ROWS, (a, b) => [...b, ...a]), cols: padded(COLUMNS, (a, b) => [...b, ...a]) }),
      PLAIN_CLUES,
    ],
    'zeros after them, in C': [
      `int rows[4][3] = ${json(padded(ROWS, (a, b) => [...a, ...b]))};\nint cols[5][3] = ${json(padded(COLUMNS, (a, b) => [...a, ...b]))};`
        .replace(/\[\s/g, '{')
        .replace(/\s\]/g, '}'),
      PLAIN_CLUES,
    ],
    'tuples in a call': [
      'solve(rows=((2, 1), (), (4,), (1, 2)), cols=np.array([(1, 2), (1, 1), (1), (1, 2), (1)]))',
      PLAIN_CLUES,
    ],
    'clues as strings': [
      json({ rows: ['2 1', '', '4', '1,2'], cols: COLUMNS.map((clue) => clue.join(' ')) }),
      PLAIN_CLUES,
    ],
    'a solution beside the clues': [
      json({
        ...pair,
        solution: [
          [1, 1, 0],
          [0, 1, 1],
          [1, 0, 1],
        ],
      }),
      PLAIN_CLUES,
    ],
    'all the rows, and then all the columns': [
      `a_rows = ${json(ROWS)}\nb_rows = [[1]]\na_cols = ${json(COLUMNS)}\nb_cols = [[1]]`,
      PLAIN_CLUES,
      '1 | 1',
    ],
    'many by name': [json({ boat: pair, ship: pair }), PLAIN_CLUES, PLAIN_CLUES],
    'many as JSON Lines': [`${JSON.stringify(pair)}\n`.repeat(2), PLAIN_CLUES, PLAIN_CLUES],
    'directions that the stated size turns round': [
      json({ width: 5, height: 4, hor: COLUMNS, ver: ROWS }),
      PLAIN_CLUES,
    ],
    'two lists without names': [json([ROWS, COLUMNS]), PLAIN_CLUES],
  });

  it('says which list it took for the rows, where the names cannot tell', () => {
    assert.deepEqual(
      [pair, { horizontal: ROWS, vertical: COLUMNS }, [ROWS, COLUMNS]].map((one) => notes(json(one))),
      [[], ['assumed'], ['assumed']],
    );
  });

  itRefuses({
    'a null in the place of a block': [json({ rows: [[null], [1, 1]], cols: [[1], [1], [1]] }), /A clue is a list/],
    'a zero between blocks': [json({ rows: [[1, 0, 1]], cols: [[1], [], [1]] }), /hidden length/],
    'MiniZinc data': [
      'X = 2;\nY = 2;\nrows = [| 2, -1\n | 1, -1 |];\ncols = [| 2, -1\n | 1, -1 |];',
      /^3: A clue is a list/,
    ],
    'clues that are cut short': [`rows = ${JSON.stringify(ROWS)}\ncols = [[1, 2], [1, 1]`, /^2: The columns break off/],
  });
});
