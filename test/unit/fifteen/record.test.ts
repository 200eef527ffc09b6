import assert from 'node:assert/strict';
import * as v from 'valibot';
import { act, newGame } from '../../../src/core/fifteen/game';
import { recordOf, recordSchema, sortedRecords } from '../../../src/core/fifteen/record';
import { tiles } from './boards';

const FACTS = { name: 'Ada', boardType: 'picture', date: '2026-03-01T10:00:00.000Z', entered: false };

function record() {
  let game = newGame(tiles('1 2 3 / 0 5 6 / 4 7 8'), { moveMode: 'run', hardMode: true });
  game = act(game, { type: 'hint' }, 0);
  game = act(game, { type: 'slide', tile: 4 }, 1000);
  return recordOf(act(game, { type: 'slide', tile: 8 }, 3500.4), FACTS);
}

describe('fifteen: records', () => {
  it('keeps how the game was played', () => {
    const played = { size: 3, moves: 2, elapsedMs: 2500, moveMode: 'run', hardMode: true, usedHint: true };
    assert.deepEqual(record(), { version: 1, ...FACTS, ...played });
  });

  it('refuses a damaged one', () => {
    for (const damage of [{ version: 2 }, { name: null }, { size: 6 }, { moves: 0 }, { date: 'yesterday' }]) {
      assert.ok(!v.is(recordSchema, { ...record(), ...damage }), JSON.stringify(damage));
    }
  });

  it('sorts by any column either way, with the better game first among equals', () => {
    const records = [
      { name: 'bo', size: 4, moves: 100, elapsedMs: 9000, date: '2026-01-02T00:00:00Z' },
      { name: 'Cy', size: 4, moves: 20, elapsedMs: 80_000, date: '2026-01-01T00:00:00Z' },
      { name: 'Al', size: 3, moves: 30, elapsedMs: 10_000, date: '2026-01-03T00:00:00Z' },
    ].map((fields) => ({ ...record(), ...fields }));
    const names = (column, descending = false) =>
      sortedRecords(records, { column, descending })
        .map(({ name }) => name)
        .join(' ');
    assert.equal(names('name'), 'Al bo Cy');
    assert.equal(names('board'), 'Al Cy bo');
    assert.equal(names('board', true), 'Cy bo Al');
    assert.equal(names('moves'), 'Cy Al bo');
    assert.equal(names('time'), 'bo Al Cy');
    assert.equal(names('date', true), 'Al bo Cy');
  });
});
