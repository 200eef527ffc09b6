import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readBoard } from '../../src/core/fifteen/read-board';
import { readTables, solveBest, solveQuickly, TABLES_FILE } from '../../src/core/fifteen/solve';
import { neverStop } from '../../src/core/time-limit';
import { assertSolves } from '../unit/fifteen/boards';
import { corpusTable } from './corpus';

describe('fifteen corpus', () => {
  let tables;
  before(() => {
    tables = readTables(gunzipSync(readFileSync(`dist/${TABLES_FILE}`)));
  });

  for (const [file, count] of Object.entries({ 'eight.tsv': 63, 'korf100.tsv': 100 })) {
    it(`solves the ${count} boards of ${file} at their listed lengths`, () => {
      const rows = corpusTable(`fifteen/${file}`);
      assert.equal(rows.length, count);
      for (const { id, tiles, optimal } of rows) {
        const { board } = readBoard(tiles);
        const best = solveBest(board, neverStop, tables).plan;
        assertSolves(board, best.moves);
        assert.deepEqual([best.moves.length, best.optimal], [Number(optimal), true], `board ${id}`);

        const quick = solveQuickly(board, neverStop).plan;
        assertSolves(board, quick.moves);
        assert.ok(!quick.optimal || quick.moves.length === Number(optimal), `board ${id} is wrongly called shortest`);
      }
    });
  }
});
