import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { findPuzzles } from '../../src/core/exchange/find';
import { WRITERS } from '../../src/core/exchange/targets';
import { hasUnknownRule } from '../../src/core/sudoku/board';
import { clueRule, cellsOfClue, isUnknownRule } from '../../src/core/sudoku/constraints';
import { corpusPath, corpusTable } from './corpus';

const puzzleIn = (text) => [...findPuzzles(text).findings][0].puzzle;
const linkWriter = (kind) => WRITERS.find((writer) => writer.id === 'link' && writer.kind === kind);
const readBack = (writer, puzzle) => puzzleIn([...writer.write([puzzle])].join(''));
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Each rule with the cells that it is on. A link may split or join clues, as f-puzzles lists them. */
function rulesOf({ constraints = [], width }) {
  const known = constraints.filter((clue) => !isUnknownRule(clue));
  const ruleOf = (clue) => (clue.type.startsWith('negative') ? clue.type : clueRule(clue, width));
  return new Set(known.flatMap((clue) => ['', ...cellsOfClue(clue, width)].map((cell) => `${ruleOf(clue)} ${cell}`)));
}

describe('links to the puzzles of the corpus', () => {
  it('give back each variant, and are refused only for a drawing', () => {
    const writer = linkWriter('sudoku');
    const rows = readdirSync(corpusPath('variants/inputs')).flatMap((file) => corpusTable(`variants/inputs/${file}`));
    const refused = rows.filter(({ id, input }) => {
      const puzzle = puzzleIn(input);
      const obstacle = writer.obstacleTo(puzzle);
      if (obstacle) return assert.match(obstacle, /cannot hold \d+ drawings?/, id) ?? true;
      const back = readBack(writer, puzzle);
      const solution = id === 'fp-060' ? undefined : puzzle.solution;
      const partsOf = (each) => [id, plain({ ...each, constraints: undefined }), rulesOf(each), hasUnknownRule(each)];
      assert.deepEqual(partsOf(back), partsOf({ ...puzzle, solution }));
      if (id.startsWith('fp')) assert.deepEqual([id, plain(back)], [id, plain({ ...puzzle, solution })]);
      return false;
    });
    assert.deepEqual([rows.length, refused.length], [370, 9]);
  });

  it('give back the clues of each black-and-white nonogram', () => {
    const writer = linkWriter('nonogram');
    const files = readdirSync(corpusPath('nonogram'), { recursive: true }).filter((name) => name.endsWith('.non'));
    const puzzles = files.map((file) => puzzleIn(readFileSync(corpusPath(`nonogram/${file}`), 'utf8')));
    const plainOnes = puzzles.filter(({ colours }) => colours.length === 1);
    assert.ok(plainOnes.length > 50);
    for (const puzzle of plainOnes) {
      assert.equal(writer.obstacleTo(puzzle), undefined);
      const back = readBack(writer, puzzle);
      assert.deepEqual([back.rows, back.columns], [puzzle.rows, puzzle.columns]);
    }
  });
});
