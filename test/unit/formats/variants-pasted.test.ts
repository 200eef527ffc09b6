import LZString from 'lz-string';
import assert from 'node:assert/strict';
import { chunks, range } from '../../../src/core/lists';
import { MONDAY } from '../../fixtures/sudokus';
import { findingsIn, itRefuses, notes, puzzleIn, read } from './findings';

const ZEROS = MONDAY.replaceAll('.', '0');
const ROWS = MONDAY.replace(/.{9}/g, '$&\n');
const MAP = range(81)
  .map((cell) => 1 + Math.floor(((cell + 1) % 81) / 9))
  .join('');
const JSON_TEXT = JSON.stringify({ size: 4, grid: chunks(Array(16).fill({}), 4), antiking: true, title: 'Small one' });
const DATA = LZString.compressToBase64(JSON_TEXT);
const STRING = '.~R1C3_7~R1C4_2.Cage~15~R1C1~R1C2~R2C1.Thermo~R3C1~R3C2~R3C3.Arrow~R7C7~R7C8~R7C9.Diagonal~-1';

const LINKS = {
  'f-puzzles': `https://f-puzzles.com/?load=${DATA}`,
  SudokuPad: `https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${DATA}`,
  "SudokuPad's compact form": `https://sudokupad.app/scf${ZEROS}*xw`,
  'Interactive Sudoku Solver': `https://sigh.github.io/Interactive-Sudoku-Solver/?q=${STRING}`,
  SudokuWiki: `https://www.sudokuwiki.org/SudokuX.aspx?bd=${ZEROS}`,
  Solo: `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x2k:p,l${'_'.repeat(12)},10c10c10c10c`,
};

const CODES = {
  'packed data': DATA,
  'a string': STRING,
  'a Solo ID': '3x3x:1_2_3_4_5_6zzw',
  'a short killer code': '6<<>F<>>O'.repeat(9),
  'a jigsaw code': MONDAY + MAP,
};

const rulesIn = (text) => [read(text), puzzleIn(text).constraints];
const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\r\n');

describe('variants as people paste them', () => {
  for (const [what, code] of Object.entries({ ...LINKS, ...CODES })) {
    it(`finds ${what} in a sentence, in markup and in a table`, () => {
      for (const text of [
        ...['.', ', it is fun', '!'].map((end) => `Try ${code}${end}`),
        `${code} is a good one`,
        `(see ${code})`,
        `<${code}>`,
        `“${code}”`,
        `**${code}**`,
        `[code]${code}[/code]`,
        `name,variant,link\nA,killer,"${code}"`,
        JSON.stringify({ type: 'killer', puzzle: code }),
        `type: killer\npuzzle: ${code}`,
      ])
        assert.deepEqual([text, rulesIn(text)], [text, rulesIn(code)]);
    });
  }

  for (const [what, link] of Object.entries(LINKS)) {
    it(`reads a link of ${what} that is wrapped, or is within another`, () => {
      for (const text of [
        ...range(21).map((more) => `${wrapped(link, 60 + more)}\nThanks`),
        `[${link}](${link})`,
        `https://example.org/open?url=${encodeURIComponent(link)}&from=mail`,
        link.replace('?', '?from=a.b%20c&amp;'),
      ])
        assert.deepEqual([text, rulesIn(text)], [text, rulesIn(link)]);
    });
  }

  it('leaves a grid below a link alone', () => {
    for (const link of ['https://tinyurl.com/abc', 'https://example.org/?q=.Thermo~R1C1~R1C2'])
      assert.equal(read(`${LINKS.Solo}\n${link}\n${ROWS}`)[2], MONDAY);
  });

  it('does not take the next code of a list for the rest of one that is cut off', () => {
    for (const cut of [...Object.values(LINKS), 'https://sudokupad.app/abc123'].map((link) => link.slice(0, -6))) {
      for (const code of Object.values(CODES).filter((each) => each !== STRING))
        assert.deepEqual([cut, ...read(`${cut}\n${code}`)], [cut, ...read(cut), ...read(code)]);
    }
  });

  it('reads a jigsaw code on several lines', () => {
    for (const width of [64, 72, 81]) assert.deepEqual(rulesIn(wrapped(MONDAY + MAP, width)), rulesIn(MONDAY + MAP));
  });

  itRefuses({
    'a jigsaw code that is cut off': [`${MONDAY} ${MAP.slice(0, 50)}`, /cut off: it has 50 region labels/],
    'the two lines of a jigsaw code that is cut off': [
      `${MONDAY}\n${MAP.slice(0, 50).replace(/\d/g, (digit) => 'ABCDEFGHI'[digit - 1])}`,
      /cut off: it has 50 region labels/,
    ],
    'a jigsaw code with a slip': [`${MONDAY} ${MAP.replace('2', '1')}`, /region "1" has 10 cells, and needs 9/],
    "SudokuWiki's killer jigsaw": [`https://sudokuwiki.org/killerjigsaw.aspx?bd=${ZEROS}`, /killer cages/],
    "SudokuWiki's page for printing": [`https://sudokuwiki.org/Print_Jigsaw.aspx?bd=${ZEROS}`, /jigsaw regions/],
    'cages beside a link': [JSON.stringify({ puzzle: LINKS.SudokuWiki, cages: [[0, 1]] }), /killer cages/],
  });
});

describe('a rule among the settings around a grid', () => {
  itRefuses({
    INI: [`[sudoku]\ntype=diagonal\ngrid=${MONDAY}`, /^2: This Sudoku has diagonals/],
    'another section': [`[Puzzle]\n${ROWS}[Rules]\nanti_knight = 1`, /^12: .*anti-knight/],
    TOML: [`grid = "${MONDAY}"\nvariant = "sandwich" # new`, /^2: .*sandwich sums/],
    YAML: [`- grid: ${MONDAY}\n  variant: killer`, /^2: .*killer/],
    'a list in YAML': [`grid: ${MONDAY}\nvariants:\n  - classic\n  - windoku`, /^4: .*extra regions/],
  });

  it('holds only for its own item', () => {
    const text = ['classic', 'killer', 'standard'].map((type) => `- type: ${type}\n  grid: ${MONDAY}\n`).join('');
    assert.deepEqual(
      findingsIn(text).map(({ ok }) => ok),
      [true, false, true],
    );
  });

  it('is none where it is switched off, or names a symmetry', () => {
    assert.deepEqual(notes(`type=classic\ndiagonal=false\nsymmetry=diagonal\ngrid=${MONDAY}`), []);
  });
});
