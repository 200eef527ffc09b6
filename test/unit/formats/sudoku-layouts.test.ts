import assert from 'node:assert/strict';
import { findPuzzles } from '../../../src/core/exchange/find';
import { chunks } from '../../../src/core/lists';
import { printLine } from '../../../src/core/sudoku/file/write';
import { IS_FULL } from '../../fixtures/full';
import { LAYOUTS } from '../../fixtures/sudoku-layouts';
import { MONDAY } from '../../fixtures/sudokus';

const rowsOf = (line) => chunks([...line], 9);
const read = (text, name?) =>
  Array.from(findPuzzles(text, name).findings, (found) =>
    found.ok ? printLine(found.puzzle) : found.problems[0].message,
  );
const emptied = (isEmpty) => MONDAY.replace(/./g, (cell, at) => (isEmpty(Math.floor(at / 9), at % 9) ? '.' : cell));

/** Each has something that could be taken for part of a layout. */
const PUZZLES = {
  'a plain puzzle': MONDAY,
  'an empty row and column': emptied((row, column) => row === 3 || column === 4),
  'an empty last row and column': emptied((row, column) => row === 8 || column === 8),
  'an empty first row and column': emptied((row, column) => row === 0 || column === 0),
  '1 to 9 as the first row': `123456789${MONDAY.slice(9)}`,
  '1 to 9 as the first column': MONDAY.replace(/.(.{8})/g, (_, rest, at) => at / 9 + 1 + rest),
};

/** Where nothing marks the empty cells at an edge, no reader could tell where the grid starts. */
const UNCLEAR = [
  'spaces for empty, in a frame: an empty last row and column',
  'spaces for empty, in a frame: an empty first row and column',
  'CSV with trailing separators: an empty first row and column',
  'a Markdown table without a head: an empty first row and column',
];

describe('Sudoku as people save and type it', () => {
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    it(`reads ${name}`, () => {
      for (const [trait, puzzle] of Object.entries(PUZZLES)) {
        const found = read(layout(rowsOf(puzzle)));
        if (UNCLEAR.includes(`${name}: ${trait}`)) {
          assert.ok(
            found.every((text) => text.includes(' ')),
            trait,
          );
        } else assert.deepEqual(found, [puzzle], `${trait}: ${found}`);
      }
      assert.deepEqual(read(layout(rowsOf(MONDAY)), 'a.sudoku'), [MONDAY]);
    });
  }

  const damages = {
    'a cell is missing': (rows, at) => rows.with(at, rows[at].toSpliced(at, 1)),
    'a cell is extra': (rows, at) => rows.with(at, rows[at].toSpliced(at, 0, '.')),
    'a cell is garbled': (rows, at) => rows.with(at, rows[at].with(at, '%')),
    'a row is missing': (rows, at) => rows.toSpliced(at, 1),
    'a row is doubled': (rows, at) => rows.toSpliced(at, 0, rows[at]),
  };
  const damagedRows = IS_FULL ? [0, 4, 8] : [4];
  for (const [damage, apply] of Object.entries(damages)) {
    it(`finds no other puzzle where ${damage}`, () => {
      const misread = Object.entries(LAYOUTS).flatMap(([name, layout]) =>
        damagedRows.flatMap((at) => {
          const findings = [...findPuzzles(layout(apply(rowsOf(MONDAY), at))).findings];
          return findings.every(({ ok }) => ok) ? `${name}, row ${at + 1}` : [];
        }),
      );
      // Above eight rows, 1 to 9 is as good a row as any.
      const numbered = damage === 'a row is missing' ? damagedRows.map((at) => `CSV under numbers, row ${at + 1}`) : [];
      assert.deepEqual(misread, numbered);
    });
  }
});
