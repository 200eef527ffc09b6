import assert from 'node:assert/strict';
import { act } from '../../../src/core/fifteen/game';
import { seededRandom } from '../../../src/core/random';
import { newRound, underSettings } from '../../../src/host/fifteen/round';
import { tiles } from './boards';

const SETTINGS = { boardType: 'numbers', size: 4, moveMode: 'single', hardMode: false, showTimer: true };

describe('fifteen: a change of settings', () => {
  const random = seededRandom(15);
  const waiting = newRound(SETTINGS, 'reef', random, tiles('1 2 3 / 0 5 6 / 4 7 8'));
  const playing = { ...waiting, game: act(waiting.game, { type: 'slide', tile: 4 }, 0) };
  const after = (round, change) => underSettings(round, { ...SETTINGS, ...change }, random);

  it('leaves the game alone when only its look changes', () => {
    assert.equal(after(playing, { showTimer: false }), playing);
  });

  it('returns the game to waiting when the board or the rules change', () => {
    for (const change of [{ size: 5 }, { boardType: 'picture' }, { moveMode: 'run' }, { hardMode: true }]) {
      const { game, entered } = after(playing, change);
      const size = change.size ?? 4;
      assert.deepEqual([game.phase.state, game.moves, game.board.length, entered], ['waiting', 0, size * size, false]);
    }
  });

  it('keeps a board that has not been played, unless the size changes', () => {
    const { game, entered } = after(waiting, { hardMode: true });
    assert.deepEqual([game.board, game.rules.hardMode, entered], [waiting.game.board, true, true]);
    assert.equal(after(waiting, { size: 5 }).game.board.length, 25);
  });
});
