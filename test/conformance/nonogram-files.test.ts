import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findPuzzles } from '../../src/core/exchange/find';
import { WRITERS } from '../../src/core/exchange/targets';
import { decode } from '../../src/core/formats/decoding';
import { first } from '../../src/core/lists';
import { meetsClues } from '../../src/core/nonogram/board';
import { nonogram } from '../../src/core/nonogram/kind';
import { swatchesOf } from '../../src/core/nonogram/swatches';
import { moveOf } from '../../src/core/puzzle/step';
import { neverStop } from '../../src/core/time-limit';
import { corpusPath, corpusTable } from './corpus';

function puzzleIn(text, name) {
  const findings = [...findPuzzles(text, name).findings];
  assert.deepEqual(
    findings.map(({ kind, problems }) => problems ?? kind),
    ['nonogram'],
  );
  return findings[0].puzzle;
}

const textOf = (file) => decode(readFileSync(corpusPath('nonogram', file)));
const puzzleOf = (file) => puzzleIn(textOf(file), file);

function isLineSolvable(puzzle) {
  let board = puzzle;
  for (let step; (step = first(nonogram.steps(board, { shouldStop: neverStop })));) {
    if (step.technique === 'contradiction') return false;
    board = nonogram.apply(board, moveOf(step));
  }
  return nonogram.isSolved(board);
}

describe("other programs' nonograms", () => {
  for (const { file, ...expected } of corpusTable('nonogram/files/expected.tsv')) {
    it(`${file} gives what is listed, with or without its name, and survives each writer`, () => {
      const puzzle = puzzleOf(`files/${file}`);
      assert.deepEqual(
        {
          width: String(puzzle.width),
          height: String(puzzle.height),
          colours: String(puzzle.colours.length),
          verdict: nonogram.solve({ ...puzzle, goal: undefined }, neverStop).status,
          line_solvable: isLineSolvable(puzzle) ? 'yes' : 'no',
        },
        expected,
      );
      if (puzzle.goal) assert.ok(meetsClues(puzzle, puzzle.goal));
      assert.deepEqual(puzzleIn(textOf(`files/${file}`)), puzzle);
      for (const writer of WRITERS.filter(({ kind, id }) => kind === 'nonogram' && id !== 'link')) {
        assert.deepEqual(writer.lossesOf(puzzle), []);
        assert.deepEqual(puzzleIn([...writer.write([puzzle])].join('')), puzzle);
      }
    });
  }

  for (const [file, twin] of [
    ['files/webpbn-00001.xml', 'survey/webpbn-00001.non'],
    ['files/webpbn-00021.nin', 'survey/webpbn-00021.non'],
    ['files/webpbn-00021.cwd', 'survey/webpbn-00021.non'],
    ['files/webpbn-color-00047.xml', 'files/webpbn-color-00047.non'],
  ]) {
    it(`${file} has the clues and colours of ${twin}`, () => {
      const cluesOf = (puzzle) => {
        const swatches = swatchesOf(puzzle);
        const blockOf = ({ length, colour }) => [length, swatches[colour - 1]?.fill];
        return [puzzle.rows, puzzle.columns].map((clues) => clues.map((clue) => clue.map(blockOf)));
      };
      assert.deepEqual(cluesOf(puzzleOf(file)), cluesOf(puzzleOf(twin)));
    });
  }

  it('keeps the title and the credits', () => {
    const { title, by, copyright, catalogue } = puzzleOf('files/webpbn-color-00047.xml');
    assert.deepEqual(
      [title, by, copyright, catalogue],
      ['Not To Scale', 'Jan Wolter', '(c) Copyright 2004 by Jan Wolter', 'webpbn.com #47 (v.1)'],
    );
  });
});
