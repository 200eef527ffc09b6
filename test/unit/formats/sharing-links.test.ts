import fc from 'fast-check';
import LZString from 'lz-string';
import assert from 'node:assert/strict';
import { convert, puzzlesIn } from '../../../src/core/exchange/convert';
import { Notes } from '../../../src/core/exchange/notes';
import { previewsOf, targetWithId } from '../../../src/core/exchange/targets';
import { range } from '../../../src/core/lists';
import { nonogramFromGoal } from '../../../src/core/nonogram/board';
import { print } from '../../../src/core/nonogram/file/write';
import { clueRule, printConstraint } from '../../../src/core/sudoku/constraints';
import { printSudoku } from '../../../src/core/sudoku/file/write';
import { sudokuPadLink } from '../../../src/core/sudoku/formats/variants/sudokupad-link';
import { IS_FULL } from '../../fixtures/full';
import { MONDAY } from '../../fixtures/sudokus';
import { lines } from '../nonogram/fixtures';
import { anyConstraints, anyVariant, puzzleOf, ruleTypes } from '../sudoku/constraints/any-constraint';
import { solutionsOf } from '../sudoku/constraints/brute-force';
import { cluesOf, findingsIn, puzzleIn } from './findings';

async function linked(...contents) {
  const notes = new Notes();
  const refusals = [];
  const refuse = (_, cause) => refusals.push(cause);
  const sources = contents.map((content) => ({ name: 'a', content }));
  let text = '';
  for await (const piece of convert(puzzlesIn(sources, notes), {
    target: targetWithId('link'),
    notes,
    sheets: {},
    refuse,
  })) {
    text += piece.content;
  }
  return { link: text.trimEnd(), lost: notes.lost, remarks: notes.remarks.join(), refusal: refusals.join() };
}

const linkOf = (puzzle) => [...sudokuPadLink.write([puzzle])].join('').trimEnd();

/** As SudokuPad unpacks it. */
const jsonIn = (link) => JSON.parse(LZString.decompressFromBase64(decodeURIComponent(link.split('/fpuzzles')[1])));

const variant = (...clues) => `format: 2\nsize: 4\n${clues.join('\n')}\n`;
const jsonOf = (...clues) => jsonIn(linkOf(puzzleIn(variant(...clues))));
const linesOf = ({ constraints = [], width }) => constraints.map((clue) => printConstraint(clue, width));

describe('a link to SudokuPad', () => {
  for (const type of ruleTypes(4)) {
    it(`reads back with the solutions of "${type}", and states its rule`, () => {
      fc.assert(
        fc.property(anyConstraints(type, 4), (constraints) => {
          const puzzle = { ...puzzleOf(4, constraints), rules: 'Viel Spaß mit diesem kleinen Rätsel hier!' };
          const link = linkOf(puzzle);
          const back = puzzleIn(link);
          assert.match(link, /^https:\/\/sudokupad\.app\/fpuzzles[\w%]+$/);
          assert.deepEqual([back.rules, solutionsOf(back)], [puzzle.rules, solutionsOf(puzzle)]);
          const { ruleset } = jsonIn(link);
          for (const clue of back.constraints ?? []) {
            assert.ok(ruleset.includes(clueRule(clue, 4).split('. ')[0]), `${printConstraint(clue, 4)}\n${ruleset}`);
          }
        }),
        { numRuns: IS_FULL ? 10 : 1, seed: 2 },
      );
    });
  }

  it('reads back with the solutions of a mixture of clues', () => {
    fc.assert(
      fc.property(anyVariant(4), ({ puzzle }) => {
        const back = puzzleIn(linkOf(puzzle));
        assert.deepEqual([back.rules, solutionsOf(back)], [undefined, solutionsOf(puzzle)]);
      }),
      { numRuns: IS_FULL ? 100 : 8, seed: 2 },
    );
  });

  it('gives back as they were the clues that f-puzzles spells in another way', () => {
    const clues = ['windoku: yes', 'non-consecutive: yes', 'greater-than: r1c1 r1c2', 'sum: 5 r1c1 r2c2'];
    assert.deepEqual(linesOf(puzzleIn(linkOf(puzzleIn(variant(...clues))))), clues);
  });

  it("explains the rules after the setter's words, and says how each line looks", () => {
    assert.deepEqual(
      jsonOf('rules: Enjoy.', 'anti-king: yes', 'renban: r1c1 r1c2', 'renban: r3c1 r3c2').ruleset.split('\n'),
      [
        'Enjoy.',
        '',
        '• Put the digits 1 to 4 once in each row, column and box.',
        "• Cells a king's move apart have different digits.",
        '• Purple lines: A renban line has consecutive digits in any order, and none twice.',
      ],
    );
    assert.match(jsonOf('boxes: no').ruleset, /each row and column\.\n• There are no boxes\.$/);
  });

  it('names the places of clues that SudokuPad draws alike', () => {
    assert.match(jsonOf('sandwich: 5 left r1', 'x-sum: 3 top c2').ruleset, /sandwich sum of 5 at the left of row 1/);
    assert.doesNotMatch(jsonOf('sandwich: 5 left r1').ruleset, /row 1/);
    assert.match(jsonOf('clone: r1c1 = r2c3', 'clone: r4c4 = r3c1').ruleset, /r1c1 = r2c3.*r4c4 = r3c1/);
  });

  it('draws the clues that SudokuPad has no key for', () => {
    const texts = (json) => json.text.map(({ cells, value }) => `${cells} ${value}`);
    assert.deepEqual(texts(jsonOf('given-candidates: 1 3 r2c2')), ['R2C2 13']);
    assert.deepEqual(
      texts(
        jsonOf(
          'greater-than: r1c1 r1c2',
          'greater-than: r1c4 r1c3',
          'greater-than: r3c1 r4c1',
          'greater-than: r4c2 r3c2',
        ),
      ),
      ['R1C2,R1C1 >', 'R1C3,R1C4 <', 'R4C1,R3C1 ∨', 'R3C2,R4C2 ∧'],
    );
    assert.deepEqual(
      jsonOf('column-index: r1c1').cage.map(({ value, fromConstraint }) => [value, fromConstraint]),
      [['C', 'Column Indexer']],
    );
  });

  it('colours a cell under its clues, not over them', () => {
    const shading = 'drawn-rectangle: 1.5,0.5 1 1 fill #ffe0e0 decoration';
    const json = jsonOf(shading);
    assert.deepEqual([json.grid[0][1].c, json.rectangle], ['#ffe0e0', undefined]);
    assert.deepEqual(linesOf(puzzleIn(JSON.stringify(json))), [shading]);
  });

  it('keeps a line of the prose that only looks like an explanation', () => {
    const json = { ...jsonOf('anti-king: yes'), antiking: undefined };
    assert.equal(puzzleIn(JSON.stringify(json)).rules, "• Cells a king's move apart have different digits.");
  });

  it('says what it leaves out', async () => {
    const lostBy = async (text) => (await linked(text)).lost;
    assert.equal(await lostBy(`title: A\nby: B\n${MONDAY}`), '');
    assert.equal(
      await lostBy('license: MIT\n1 +2 . .\n. . [12] .\n. . . .\n. . . .'),
      'your entries, your candidates and the licence',
    );
    assert.equal(await lostBy(variant('sum: 5 r1c1 r2c2')), 'the drawing of the rule "sum" (it is given in words)');
    assert.equal(
      await lostBy(variant('sum: 5 r1c1 r2c2\nsame-digits: r1c1 r1c2 = r3c3 r3c4\nsum: 4 r4c1 r3c2')),
      'the drawing of the rules "sum" and "same-digits" (they are given in words)',
    );
    const wrong = await linked(variant('solution: 1111 2222 3333 4444'));
    assert.deepEqual([wrong.lost, jsonIn(wrong.link).solution], ['the stated solution, which is wrong', undefined]);
  });

  it('is refused without a drawing that may be a clue', async () => {
    for (const drawing of ['drawn-circle: 0.3,0.3 0.2 0.2', 'drawn-text: -1.5,0.5 0.5 "7"']) {
      assert.match((await linked(variant(drawing))).refusal, /cannot hold 1 drawing/);
      const { link, lost } = await linked(variant(`${drawing} decoration`));
      assert.deepEqual([lost, puzzleIn(link).constraints], ['some of the decoration', undefined]);
    }
  });

  it('is refused above 16×16', async () => {
    const text = printSudoku(puzzleOf(25, []));
    assert.match((await linked(text)).refusal, /at most a 16×16 Sudoku, and this one is 25×25/);
  });
});

describe('an address of puzz.link', () => {
  it('lists each clue from the grid outward, and no number for an empty line', async () => {
    const { link, lost } = await linked(lines('title "Hook" / rows / 2 1 / 0 / 1 / columns / 1 1 / 1 / 0 / 1'));
    assert.deepEqual([link, lost], ['https://puzz.link/p?nonogram/4/3/111i1g12h1g', 'the title']);
  });

  it('reads back with the same clues, however long their blocks and gaps', async () => {
    const shapes = [
      [200, 1],
      [1, 200],
      [45, 17],
      [16, 16],
    ];
    for (const [width, height] of shapes) {
      for (const period of [1, 2, 17, 1000]) {
        const puzzle = nonogramFromGoal(
          width,
          range(width * height).map((cell) => Number(cell % period !== 1)),
        );
        assert.equal(cluesOf(puzzleIn((await linked(print(puzzle))).link)), cluesOf(puzzle));
      }
    }
  });

  it('warns of one that a site may not take', async () => {
    const chequered = nonogramFromGoal(
      101,
      range(101 * 101).map((cell) => cell % 2),
    );
    assert.match((await linked(print(chequered))).remarks, /The link has 10,\d+ characters/);
  });

  for (const [what, text, cause] of [
    ['colours', 'color a #ff0000 / color b #00ff00 / rows / 1a 1b / columns / 1a / 1b', /has 2 colours/],
    ['too many blocks', 'rows / 1 1 / columns / 1 / 1', /clue of row 1 does not fit/],
    ['totals that differ', 'rows / 1 / columns / 1 / 1', /rows fill 1 cell and the columns 2/],
  ]) {
    it(`is refused for ${what}`, async () => assert.match((await linked(lines(text))).refusal, cause));
  }
});

describe('links', () => {
  const [SMALL, COLOURED] = [lines('rows / 1 / columns / 1'), lines('rows / 1a 1b / columns / 1a / 1b')];
  const previewOf = (...contents) =>
    previewsOf(
      puzzlesIn(
        contents.map((content) => ({ name: 'a', content })),
        new Notes(),
      ),
    ).find(({ id }) => id === 'link');

  it('are a line each for puzzles of both kinds, which read back in order', async () => {
    const { link } = await linked(MONDAY, SMALL, variant('cage: 3 r1c1 r1c2'));
    assert.deepEqual(
      findingsIn(link).map(({ kind, puzzle }) => `${kind} ${puzzle.width}`),
      ['sudoku 9', 'nonogram 1', 'sudoku 4'],
    );
  });

  it('are offered by the name of their site, or with the reason why there is none', () => {
    assert.deepEqual(
      [previewOf(MONDAY), previewOf(SMALL), previewOf(MONDAY, SMALL)].map(({ name, refusal }) => [name, refusal]),
      [
        ['SudokuPad link', undefined],
        ['puzz.link address', undefined],
        ['Link', undefined],
      ],
    );
    assert.match(previewOf(COLOURED).refusal, /only a black-and-white nonogram/);
  });
});
