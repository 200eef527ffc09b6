import fc from 'fast-check';
import LZString from 'lz-string';
import assert from 'node:assert/strict';
import { chunks, range } from '../../../src/core/lists';
import { emptySudoku, hasUnknownRule } from '../../../src/core/sudoku/board';
import { printConstraint } from '../../../src/core/sudoku/constraints';
import { printSudoku } from '../../../src/core/sudoku/file/write';
import { fPuzzles } from '../../../src/core/sudoku/formats/variants/fpuzzles-writer';
import { usualBox } from '../../../src/core/sudoku/geometry';
import { MONDAY } from '../../fixtures/sudokus';
import { anyConstraints, ruleTypes } from '../sudoku/constraints/any-constraint';
import { solutionsOf } from '../sudoku/constraints/brute-force';
import { findingsIn, itRefuses, notes, puzzleIn, read } from './findings';

const linesOf = ({ constraints = [], width }) => constraints.map((clue) => printConstraint(clue, width));
const cluesIn = (text) => linesOf(puzzleIn(text));
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Each case is what goes into `textOf`, and then the lines of its clues. */
function itGives(textOf, cases) {
  for (const [what, [input, ...lines]] of Object.entries(cases))
    it(`reads ${what}`, () => assert.deepEqual(cluesIn(textOf(input)), lines));
}

const SOLUTION = [...'1234341221434321'].map(Number);
const gridOf = (cells = {}, size = 4) =>
  chunks(
    range(size * size).map((cell) => cells[cell] ?? {}),
    size,
  );
const fp = (keys) => JSON.stringify({ size: 4, grid: gridOf(), ...keys });
const names = (text) => text.split(' ').map((place) => `R${place[0]}C${place[1]}`);
const lineOn = (text, more = {}) => [{ lines: [names(text)], ...more }];
const cellsOn = (text, more = {}) => [{ cells: names(text), ...more }];
const link = (json) => `https://www.f-puzzles.com/?load=${LZString.compressToBase64(json)}`;

describe('f-puzzles', () => {
  itGives(fp, {
    flags: [{ 'diagonal+': true, 'diagonal-': false, antiking: true }, 'diagonal: rising', 'anti-king: yes'],
    cages: [
      { killercage: [...cellsOn('11 12', { value: '3' }), ...cellsOn('21 32'), ...cellsOn('44', { value: '<3' })] },
      'cage: 3 r1c1 r1c2',
      'cage: r2c1 r3c2',
      'drawn-cage: r4c4 "<3"',
    ],
    'a cage whose digits may repeat': [
      { killercage: cellsOn('11 23', { value: '4', unique: false }) },
      'sum: 4 r1c1 r2c3',
    ],
    'a little killer on a part of its diagonal': [
      { littlekillersum: cellsOn('11 22', { cell: 'R0C0', direction: 'DR', value: '5' }) },
      'sum: 5 r1c1 r2c2',
    ],
    'rules that are a list': [{ ruleset: ['Normal rules.', 'Kings differ.'] }, 'other-rule: Kings differ.'],
    'a pill with two shafts': [
      { arrow: [{ cells: names('11 12'), lines: [names('11 21 31'), names('12 23')] }] },
      'arrow: r1c1 r1c2 > r2c1 r3c1 > r2c3',
    ],
    'dots and negative rules': [
      {
        ratio: cellsOn('11 12', { value: '3' }),
        difference: cellsOn('21 22'),
        nonconsecutive: true,
        negative: ['ratio', 'xv'],
      },
      'white-dot: r2c1 r2c2',
      'black-dot: 3 r1c1 r1c2',
      'negative-white: 1 any-dot',
      'negative-black: 3 any-dot',
      'negative-xv: 5 10',
    ],
    'outside clues, and none from those without a value': [
      {
        sandwichsum: [{ cell: 'R0C2', value: '0' }, { cell: 'R1C0' }],
        xsum: [{ cell: 'R3C5', value: '6' }],
        littlekillersum: [{ cell: 'R5C3', direction: 'UL', value: '5' }],
      },
      'little-killer: 5 r4c2 up-left',
      'sandwich: 0 top c2',
      'x-sum: 6 right r3',
    ],
    'a whisper without its twin': [
      { whispers: lineOn('11 22'), line: lineOn('11 22', { isNewConstraint: true }) },
      'whisper: 2 r1c1 r2c2',
    ],
    'a twin whose clue is gone as a drawing': [
      { line: lineOn('11 22', { fromConstraint: 'Renban', outlineC: 'rgb(255, 0, 128)', width: 0.5 }) },
      'drawn-line: 0.5,0.5 1.5,1.5 colour #ff0080 thickness 0.25',
    ],
    'a twin whose clue is gone, on the cells of a cage': [
      { killercage: cellsOn('11 12'), line: lineOn('11 12', { fromConstraint: 'Renban' }) },
      'cage: r1c1 r1c2',
      'drawn-line: 0.5,0.5 1.5,0.5 colour #aaaaaa thickness 0.15',
    ],
    'an unknown key': [
      { ribbon: lineOn('11 12'), empty: [] },
      'other-rule: "ribbon" of f-puzzles.',
      'drawn-line: 0.5,0.5 1.5,0.5 colour #aaaaaa thickness 0.2',
    ],
    'unknown options': [
      { thermometer: lineOn('11 12', { reversed: true }), negative: ['sum'], grid: gridOf({ 0: { doubler: true } }) },
      'thermo: r1c1 r1c2',
      'other-rule: The option "doubler" of a cell.',
      'other-rule: The negative rule "sum".',
      'other-rule: The option "reversed" of "thermometer".',
    ],
    'a dot that it cannot check, and so not the negative rule either': [
      { difference: cellsOn('11 12', { value: '?' }), nonconsecutive: true },
      'other-rule: The rule for cells with no white dot, which has an unusual form.',
      'other-rule: The white dot at r1c1, which has an unusual form.',
      'drawn-line: 0.5,0.5 1.5,0.5 colour #aaaaaa thickness 0.1',
    ],
    "the setter's colours and candidates": [
      { grid: gridOf({ 1: { c: '#FF0000' }, 2: { givenPencilMarks: [1, 3] }, 3: { givenPencilMarks: null, c: 0 } }) },
      'given-candidates: 1 3 r1c3',
      'drawn-rectangle: 1.5,0.5 1 1 fill #ff0000',
    ],
    regions: [
      { grid: gridOf({ 2: { region: 0 }, 5: { region: 1 }, 15: { region: null } }) },
      'regions: AAAB ABBB CCDD CCD.',
    ],
    'rows as regions': [{ grid: gridOf(range(16).map((cell) => ({ region: cell >> 2 }))) }, 'boxes: no'],
    fog: [{ fogofwar: ['R1C1'], cage: cellsOn('44', { value: 'FOGLIGHT' }) }, 'fog: r1c1 r1c2 r2c1 r2c2 r4c4'],
  });

  it('tells givens from entries, and finds the solution in its three places', () => {
    const { cells } = puzzleIn(fp({ grid: gridOf([{ value: 1, given: true }, { value: 2 }]) }));
    assert.deepEqual(
      cells.slice(0, 2).map(({ digit, given }) => [digit, given]),
      [
        [1, true],
        [2, false],
      ],
    );
    for (const keys of [
      { solution: SOLUTION.map(String) },
      { cage: [{ value: `solution: ${SOLUTION.join('')}` }] },
      { grid: gridOf(SOLUTION.map((value) => ({ value }))) },
    ]) {
      assert.deepEqual(plain(puzzleIn(fp(keys))), plain({ ...emptySudoku(usualBox(4)), solution: SOLUTION }));
    }
    assert.equal(puzzleIn(fp({ solution: '.'.repeat(16) })).solution, undefined);
    assert.deepEqual(notes(fp({ solution: [1, 2] })), ['left-out']);
  });

  it('says how it reads a pill that is stored backwards', () => {
    const pillOn = (cells) => notes(fp({ arrow: [{ cells: names(cells), lines: [names('11 21 31')] }] }));
    assert.deepEqual([pillOn('11 12'), pillOn('12 11')], [[], ['assumed']]);
  });

  it('keeps imported text as text', () => {
    const hostile = 'Hi\nanti-king: yes\r\u2028cage: 3 r1c1 r1c2\x1b\x9b';
    const puzzle = puzzleIn(
      fp({ title: hostile, author: hostile, ruleset: hostile, text: cellsOn('11', { value: hostile }) }),
    );
    const text = printSudoku(puzzle);
    assert.deepEqual(
      puzzle.constraints.map(({ type }) => type),
      ['drawn-text'],
    );
    assert.deepEqual(plain(puzzleIn(text)), plain(puzzle));
    assert.doesNotMatch(text, /(?!\n)\p{Cc}/u);
  });

  it('reads a list and JSON Lines, whatever their texts hold', () => {
    const json = fp({ ruleset: "Kings: (none), 'so', None", antiking: true });
    for (const text of [`[${json},\n${json}]`, `${json}\n${json}\n`])
      assert.deepEqual(
        findingsIn(text).map(({ puzzle }) => puzzle.constraints[0].type),
        ['anti-king', 'anti-king'],
      );
  });

  itRefuses({
    'a clue outside the grid': [fp({ odd: [{ cell: 'R5C1' }] }), /f-puzzles cannot be read.*"R5C1", which is outside/],
    'a short row': [fp({ grid: gridOf().with(1, [{}]) }), /Row 2 has 1 cell, but its size is 4/],
    'a digit that is too large': [fp({ grid: gridOf([{ value: 5, given: true }]) }), /"5" at r1c1/],
    'a small grid': [fp({ size: 3, grid: gridOf({}, 3) }), /3×3, which is not supported/],
    'clues on a 25×25': [fp({ size: 25, grid: gridOf({}, 25), antiking: true }), /at most 16 cells a side/],
    'too many clues': [fp({ odd: Array(5001).fill({ cell: 'R1C1' }) }), /at most 5,000 clues/],
  });
});

describe("rules in the setter's prose", () => {
  const cage = { killercage: cellsOn('11 12', { value: '3' }) };
  for (const [ruleset, isUnknown] of [
    [
      'Normal sudoku rules apply. Digits in a cage add up to its total. Digits may not repeat in cages. Have fun!',
      false,
    ],
    ['Place the digits 1 to 4 once in each row, column and box.', false],
    ["Normal rules apply. Cells a knight's move apart differ.", true],
    ['The digits in a cage multiply to its number.', true],
    ['Digits on a green line differ by 2.', true],
    ['Every 1 must have a 3 below it.', true],
    ['Digits on the blue line add up to 6 and may repeat.', true],
    ["Note: cells a king's move apart differ.", true],
    ['Normal rules apply, and no two corners hold the same digit.', true],
    ['In each row and column, the 1 comes before the 4.', true],
    ['Orthogonal neighbours differ by more than one.', true],
    ['Digits may repeat in a cage.', true],
    ['Gleiche Ziffern dürfen sich nicht diagonal berühren.', true],
    ['Los dígitos vecinos nunca suman cinco.', true],
    ['隣り合う数字の差は2以上です。', true],
    [
      'Digits may repeat on a line, if allowed by other rules. Not all dots are given. Thanks to Ann for testing!',
      false,
    ],
  ] as const) {
    it(`finds ${isUnknown ? 'an' : 'no'} unknown rule in: ${ruleset}`, () => {
      const puzzle = puzzleIn(fp({ ...cage, ruleset }));
      assert.deepEqual([hasUnknownRule(puzzle), puzzle.rules], [isUnknown, ruleset]);
    });
  }
});

describe('packed links', () => {
  // These characters give the data both "+" and "//".
  const title = '\u4e7c\u7fff\u3fff\u1fff\u0fbf\u4fff\u5fff\u6fff';
  const json = fp({ antiknight: true, title });
  const data = LZString.compressToBase64(json);
  const same = (text) => assert.deepEqual(puzzleIn(text), puzzleIn(json));

  it('reads each address, and the data alone', () => {
    for (const start of [
      '',
      'fpuzzles',
      'f-puzzles.com/?load=',
      'https://sudokustudio.net/?f=',
      'https://beta.sudokupad.app/fpuz',
      'https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles',
    ])
      same(start + data);
    same(`Try [this](https://sudokupad.app/fpuzzles${encodeURIComponent(data)}?setting-nogrid=1) today.`);
  });

  it('repairs what sites and mail programs do to a link', () => {
    assert.match(data, /\+.*\/\/|\/\/.*\+/);
    for (const changed of [
      data.replaceAll('+', ' '),
      data.replace('//', '/'),
      data.replace(/=+$/, ''),
      data.replace(/.{70}/g, '$&\n'),
    ])
      same(`https://sudokupad.app/fpuzzles${changed}`);
  });

  it('unpacks any text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 60 }), fc.nat(50), (piece, count) => {
        assert.deepEqual(cluesIn(link(fp({ successMessage: piece.repeat(count), antiking: true }))), [
          'anti-king: yes',
        ]);
      }),
      { seed: 1 },
    );
  });

  it('says wherever a link is cut off that it is', () => {
    const whole = link(fp({ antiking: true })).replace(/.?=*$/, '');
    for (const length of range(whole.length).slice(whole.indexOf('=') + 1))
      assert.equal(findingsIn(whole.slice(0, length))[0].problems[0].code, 'cut-short');
  });

  it('answers each line of a list, and each link of a line', () => {
    const lines = [
      link(json),
      '# A comment',
      'https://tinyurl.com/abc',
      MONDAY,
      link(json).slice(0, 90),
      '.AntiKing',
      `${link(json)} ${link(fp({}))}`,
    ];
    assert.deepEqual(
      findingsIn(lines.join('\n')).map(({ ok }) => ok),
      [true, false, true, false, true, true, true],
    );
  });

  /** Each code names the piece that is being made, so 60,000 of them stand for nearly 2 GB. */
  function bomb() {
    const bitsOf = (code, width) =>
      range(width)
        .map((place) => (code >> place) & 1)
        .join('');
    const codes = range(60_000).map((index) => bitsOf(index + 4, 32 - Math.clz32(index + 4)));
    const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
    return `00${bitsOf(97, 8)}${codes.join('')}`.replace(/.{1,6}/g, (bits) => alphabet[parseInt(bits, 2)]);
  }

  itRefuses({
    'data that expands past the limit': [`https://f-puzzles.com/?load=${bomb()}`, /too large when it is unpacked/],
    'data that is no puzzle': [link('{"a":1}'), /holds no puzzle in a format/],
    'a short id that starts like a format': [
      'https://sudokupad.app/scl4k2x9ab',
      /short link of SudokuPad.*Open it in a browser/,
    ],
    'a short link of f-puzzles': ['https://f-puzzles.com/?id=abcd', /short link.*copy the long address/],
  });
});

describe('SudokuMaker', () => {
  const boxes = { type: 1, regions: [...'0011001122332233'].map(Number) };
  const linkOf = (puzzle) => {
    const json = { formatVersion: '1.5.0', puzzle: { cells: Array(16).fill({}), constraints: [boxes], ...puzzle } };
    return `https://sudokumaker.app/?puzzle=${LZString.compressToEncodedURIComponent(JSON.stringify(json))}`;
  };
  itGives((constraints) => linkOf({ constraints: [{ type: 0 }, boxes, ...constraints] }), {
    'edges, and which dots free them': [
      [
        { type: 200, clues: [{ edge: 1, value: 1 }], negative: [1], overrideNegativeRatios: true },
        { type: 201, clues: [{ edge: 6, value: 2 }], negative: [2], overrideNegativeDifferences: false },
      ],
      'white-dot: r1c1 r1c2',
      'black-dot: r1c3 r2c3',
      'negative-white: 1',
      'negative-black: 2 any-dot',
    ],
    'corners and outside cells': [
      [
        { type: 303, clues: [{ corner: 7, digits: [1, 2] }] },
        { type: 500, clues: [{ outerCell: 3, diagonal: 1, value: 5 }] },
        { type: 503, clues: [{ outerCell: 32, value: 2 }] },
      ],
      'quadruple: 1 2 r1c2 r1c3 r2c2 r2c3',
      'little-killer: 5 r1c2 down-left',
      'skyscraper: 2 bottom c2',
    ],
    'groups on lines': [
      [
        { type: 406, lines: [[0, 1]], groups: [0b1010, 0b10100] },
        { type: 406, lines: [[2, 3]], groups: [0b110, 0b11000] },
      ],
      'entropic: 1 2 / 3 4 r1c3 r1c4',
      'modular: 2 r1c1 r1c2',
    ],
    clones: [
      [
        {
          type: 302,
          groups: [
            [0, 1],
            [10, 11],
          ],
        },
      ],
      'clone: r1c1 r1c2 = r3c3 r3c4',
    ],
    'what is disabled or only drawn': [
      [
        { type: 13, disabled: true },
        { type: 301, solverIgnored: true, cages: [{ cells: [0], value: 9 }] },
      ],
      'drawn-cage: r1c1 "9"',
    ],
    'a program and an unknown type by their names': [
      [{ type: 1000, definition: { name: 'Hills', backend: { code: 'process.exit(1)' } } }, { type: 777 }],
      `other-rule: "Hills", a program of the setter's, which Gridwise never runs.`,
      `other-rule: SudokuMaker's constraint "777".`,
    ],
  });

  it('has boxes only where it lists them, and takes other digits for the solution', () => {
    const text = linkOf({ constraints: [], cells: SOLUTION.map((value, cell) => ({ value, given: cell === 1 })) });
    assert.deepEqual(
      [cluesIn(text), read(text), puzzleIn(text).solution],
      [['boxes: no'], ['.2'.padEnd(16, '.')], SOLUTION],
    );
  });

  itRefuses({
    'other digits': [linkOf({ type: 'custom', constraints: [{ type: 2003 }] }), /the digits 1 to 9/],
    'a grid without rows and columns': [linkOf({ type: 'custom', maxDigit: 4 }), /may repeat in its rows/],
  });
});

describe('SudokuPad', () => {
  const linkOf = (text) => `https://sudokupad.app/scl${LZString.compressToBase64(text)}`;
  const boxesFrom = (edge) =>
    range(4).map((box) =>
      range(4).map((place) => [edge + (box & 2) + (place >> 1), edge + 2 * (box & 1) + (place & 1)]),
    );

  it('takes givens, cages and flags as rules, and the rest as drawings', () => {
    const text = linkOf(
      `{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:2}]],re:${JSON.stringify(boxesFrom(0))},global:['antiking'],` +
        `ca:[{v:'title: It\\'s "t", [,]'},{ce:[[0,1],[0,2]],v:5,unique:t}],` +
        'l:[{wp:[[0.5,0.5],[0.5,2.5]],c:123456,th:16}],o:[{ct:[1,1],w:0.5,h:0.5,r:t,c2:#F}]}',
    );
    assert.deepEqual([puzzleIn(text).title, ...read(text)], [`It's "t", [,]`, '1..............2']);
    assert.deepEqual(cluesIn(text), [
      'anti-king: yes',
      'cage: 5 r1c2 r1c3',
      'drawn-line: 0.5,0.5 2.5,0.5 colour #123456 thickness 0.25',
      'drawn-circle: 1,1 0.5 0.5 fill #ffffff above',
    ]);
  });

  it('cuts off a border, and uses no negative rule beside drawn marks', () => {
    const cells = gridOf({ 1: { value: 7 }, 7: { value: 3 } }, 6);
    const text = linkOf(JSON.stringify({ cells, regions: boxesFrom(1), global: ['antixv'] }));
    assert.deepEqual(read(text), ['3'.padEnd(16, '.')]);
    assert.deepEqual(cluesIn(text), [
      'other-rule: Neighbours with no X or V between them do not add up to 5 or 10.',
      'drawn-text: 0.5,-0.5 0.5 "7"',
    ]);
  });

  it("draws the setter's pencil marks, which may be a rule", () => {
    const text = linkOf(JSON.stringify({ cells: gridOf([{ centremarks: [1, 2] }]), regions: boxesFrom(0) }));
    assert.deepEqual(cluesIn(text), ['drawn-text: 0.5,0.5 0.25 "12"']);
  });

  it('reads the compact form', () => {
    const text = 'https://sudokupad.app/scf1C3*xtA%20**star*aMe*w';
    const { title, by } = puzzleIn(text);
    assert.deepEqual([title, by, ...read(text)], ['A *star', 'Me', '12.3'.padEnd(81, '.')]);
    assert.deepEqual(cluesIn(text), ['diagonal: rising falling', 'windoku: yes']);
  });
});

describe('strings of Interactive Sudoku Solver', () => {
  const MAP = '0001011122332233';
  itGives((items) => `.Shape~4x4${items}`, {
    candidates: ['.~R1C1_1_3~r1c2_1_2.', 'odd: r1c1', 'given-candidates: 1 2 r1c2'],
    'a jigsaw': [`.Jigsaw~${MAP}.NoBoxes`, 'regions: AAAB ABBB CCDD CCDD'],
    'a jigsaw over the boxes': [
      `.Jigsaw~${MAP.slice(0, 8)}22222222`,
      'extra-region: r1c1 r1c2 r1c3 r2c1',
      'extra-region: r1c4 r2c2 r2c3 r2c4',
    ],
    'signs between neighbours': ['.GreaterThan~R2C2~R1C2~R2C1', 'greater-than: r2c2 r1c2', 'greater-than: r2c2 r2c1'],
    'a pill in row order': ['.PillArrow~2~R1C2~R1C1~R2C1~R3C1', 'arrow: r1c1 r1c2 > r2c1 r3c1'],
    sums: [
      '.Cage~0~R1C1~R2C3.Sum~1_=_2_-1~R1C1~R1C2.EqualSum~R1C1~-~R2C2~R2C3',
      'cage: r1c1 r2c3',
      'sum: 1 r1c1 r1c2 times 2 -1',
      'equal-sums: r1c1 = r2c2 r2c3',
    ],
    'little killers from each side': [
      '.LittleKiller~5~R2C1.LittleKiller~5~R1C4.LittleKiller~5~R2C4.LittleKiller~5~R4C2',
      ...['r2c1 down-right', 'r1c4 down-left', 'r2c4 up-left', 'r4c2 up-right'].map(
        (rest) => `little-killer: 5 ${rest}`,
      ),
    ],
    'a cell that counts twice': ['.Cage~5~R1C1~R1C2~R1C2', 'cage: r1c1 r1c2', 'sum: 5 r1c1 r1c2 times 1 2'],
    'a clue at one end': ['.XSum~C2~~6', 'x-sum: 6 bottom c2'],
    'none of the items of a choice as a rule': [
      '.Or.~R1C1_1.And.AntiKing.End.End.AntiKnight',
      'anti-knight: yes',
      'other-rule: "Or" of Interactive Sudoku Solver.',
    ],
  });

  it('takes a jigsaw for the regions where a grid has no boxes', () => {
    assert.deepEqual(cluesIn('.Shape~5x5.Jigsaw~0000101111222233332344444'), [
      'regions: AAAAB ABBBB CCCCD DDDCD EEEEE',
    ]);
  });

  it('has letters for 10 and more, and whispers of 5 at every size', () => {
    assert.deepEqual(cluesIn('.Shape~16x16.Whisper~RaC1~RbCg'), ['whisper: 5 r10c1 r11c16']);
  });

  it('reads one string over several lines, in a link, in a sentence and in JSON', () => {
    const string = '.~R1C1_5.Thermo~R1C2~R1C3..AntiKing';
    const lines = string.replaceAll('.', '\n.');
    for (const text of [
      `Monday\n${lines}`,
      string.replace('R1C2', 'R1\nC2'),
      `Try ${string} today`,
      `https://example.org/?q=${encodeURIComponent(string)}`,
      JSON.stringify({ puzzle: lines }),
    ])
      assert.deepEqual(puzzleIn(text), puzzleIn(string));
  });

  it('takes the givens from a grid before a string', () => {
    for (const between of [' ', '\n', '\n\n']) {
      const text = `${MONDAY}${between}.Thermo~R1C1~R1C2`;
      assert.deepEqual([read(text), cluesIn(text)], [[MONDAY], ['thermo: r1c1 r1c2']]);
    }
  });

  it('takes lines that clash for several puzzles', () => {
    assert.deepEqual(
      read('.~R1C1_5\n.~R1C1_6').map((line) => line[0]),
      ['5', '6'],
    );
  });

  itRefuses({
    'other digits': ['.Shape~9x9~0-8', /the digits "0-8"/],
    'an oblong grid': ['.Shape~6x9', /9×6, which is not supported/],
    'a cell outside the grid': ['.Thermo~R1C1~R1Ca', /"R1Ca" is not a cell/],
    'a string that is cut off': ['.Thermo~R1C1~R1', /cut off/],
  });
});

describe('killer and jigsaw codes', () => {
  // Each row has cages of three cells, whose totals go 6, 15, 24.
  const totalAt = (cell) => 6 + 9 * (Math.floor(cell / 3) % 3);
  const cages = range(27).map(
    (cage) =>
      `cage: ${totalAt(3 * cage)} ${range(3)
        .map((place) => `r${Math.floor(cage / 3) + 1}c${3 * (cage % 3) + place + 1}`)
        .join(' ')}`,
  );
  const each = (signOf) =>
    range(81)
      .map((cell) => signOf(cell, Math.floor(cell / 3), cell % 3 === 0))
      .join('');
  const long = each((cell, cage) => `${256 * totalAt(cell) + cage}:`);
  const colourOf = (cage) => 1 + ((cage + Math.floor(cage / 3)) % 3);
  const wiki = 'https://www.sudokuwiki.org/killersudoku.aspx?bd=';
  itGives(String, {
    'the long code': [`3x3:d:k:${long}`, 'diagonal: rising falling', ...cages],
    'the short code': ['6<<>F<>>O'.repeat(9), ...cages],
    "SumoCue's code": [
      `SumoCueV1${each((cell, cage, isHead) => (isHead ? `=${totalAt(cell)}` : `+${cage}`))}`,
      ...cages,
    ],
    "SudokuWiki's link": [
      `${wiki}${each((_, cage) => colourOf(cage))},${each((cell, _, isHead) => `${isHead ? totalAt(cell) : 0}`.padStart(2, '0'))}`,
      ...cages,
    ],
    'its packed form': [
      wiki +
        each((cell, cage, isHead) => ((isHead ? 8 * totalAt(cell) : 0) + colourOf(cage)).toString(32).padStart(2, '0')),
      ...cages,
    ],
    "Solo's killer": [
      `2x2k:p,l${'_'.repeat(12)},10c10c10c10c`,
      ...range(4).map(
        (row) =>
          `cage: 10 ${range(4)
            .map((column) => `r${row + 1}c${column + 1}`)
            .join(' ')}`,
      ),
    ],
    "Solo's jigsaw": ['4jx:p,b_cbba_a_ba', 'regions: AAAB ABBB CCDD CCDD', 'diagonal: rising falling'],
    'a run of more than 25 open sides': [`6j:zj,ze${'_'.repeat(30)}`, 'boxes: no'],
  });

  it('reads the letters of a large jigsaw from 1', () => {
    const labels = range(144).map((cell) => 'abcdefghijkl'[Math.floor(((cell + 1) % 144) / 12)]);
    assert.deepEqual(read('AL'.padEnd(144, '.') + labels.join('')), ['1C'.padEnd(144, '.')]);
  });

  itRefuses({
    'a long code that is cut off in its last number': [`3x3::k:${long.slice(0, -3)}`, /cut off/],
    'pointers that go round': [`><<${'6<<'.repeat(26)}`, /">" at r1c1 leads to no total/],
    'a pointer out of the grid': [`^<<${'6<<'.repeat(26)}`, /points out of the grid/],
  });
});

describe('writing f-puzzles', () => {
  const written = (puzzle) => [...fPuzzles.write([puzzle])].join('');
  const puzzleOf = (constraints) => ({ ...emptySudoku(usualBox(4)), constraints });

  for (const type of ruleTypes(4)) {
    it(`keeps the solutions of "${type}"`, () => {
      fc.assert(
        fc.property(anyConstraints(type, 4), (constraints) => {
          const puzzle = puzzleOf(constraints);
          const back = puzzleIn(written(puzzle));
          assert.equal(hasUnknownRule(back), false);
          assert.deepEqual(solutionsOf(back), solutionsOf(puzzle));
        }),
        { numRuns: 6, seed: 1 },
      );
    });
  }

  it('keeps unknown rules and drawings, and says which rule it cannot hold', () => {
    const lines = [
      'other-rule: Hills',
      'drawn-line: 0.5,0.5 1.5,-0.5 colour #123 thickness 0.1',
      'drawn-circle: 1,2 0.5 0.5 above decoration',
    ];
    const puzzle = puzzleIn(`format: 2\nsize: 4\nrules: Climb.\nsum: 5 r1c1 r2c2\n${lines.join('\n')}`);
    const back = puzzleIn(written(puzzle));
    assert.deepEqual(
      [fPuzzles.lossesOf(puzzle), back.rules],
      [['the drawing of the rule "sum" (it is given in words)'], 'Climb.'],
    );
    assert.match(JSON.parse(written(puzzle)).ruleset, /^Other rule: The digits of a sum.*\(sum: 5 r1c1 r2c2\)$/m);
    assert.deepEqual(linesOf(back), ['sum: 5 r1c1 r2c2', ...lines]);
    // Words that someone has changed may no longer mean that clue.
    const edited = puzzleIn(written(puzzle).replace('They may repeat', 'They may not repeat'));
    assert.match(linesOf(edited)[1], /^other-rule: .*\(sum: 5 r1c1 r2c2\)$/);
  });
});
