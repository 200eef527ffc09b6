import assert from 'node:assert/strict';
import { clueRoom, layOut } from '../../../src/webview/nonogram/layout';
import { nonoOf, rings } from '../../fixtures/nonograms';
import { puzzleOf } from './fixtures';

function layoutOf(size, zoom) {
  const puzzle = puzzleOf(nonoOf(rings(size)));
  const { cell, scrolls } = layOut(puzzle, clueRoom(puzzle), { width: 640, height: 560 }, zoom);
  return { cell, scrolls };
}

describe("a nonogram's layout", () => {
  it('fits a small board to its pane', () => {
    assert.equal(layoutOf(15).scrolls, false);
    assert.deepEqual(layoutOf(15, 'whole'), layoutOf(15));
  });

  it('scrolls a large board at a size to play at, unless it is wanted whole', () => {
    assert.deepEqual(layoutOf(60), { cell: 16, scrolls: true });
    assert.equal(layoutOf(60, 'whole').scrolls, false);
  });

  it('fits a 30×30 to a narrow pane', () => {
    const puzzle = puzzleOf(nonoOf(rings(30)));
    assert.equal(layOut(puzzle, clueRoom(puzzle), { width: 330, height: 500 }).scrolls, false);
  });

  it('scrolls down a low pane rather than shrink past reading, but never sideways', () => {
    const puzzle = puzzleOf(nonoOf(rings(25)));
    const { cell, gutter, scrolls } = layOut(puzzle, clueRoom(puzzle), { width: 380, height: 150 });
    assert.ok(scrolls && cell >= 9 && gutter.width + 25 * cell < 380, `cells of ${cell}`);
  });

  it('scrolls a board in colour sideways, where its letters would be too small to read', () => {
    const { cell, scrolls } = layOut(
      { width: 20, height: 20 },
      { width: 20, height: 12 },
      { width: 300, height: 500 },
      undefined,
      true,
    );
    assert.deepEqual({ cell, scrolls }, { cell: 12, scrolls: true });
  });

  it('stops at the smallest zoom', () => assert.deepEqual(layoutOf(200, 'whole'), { cell: 6, scrolls: true }));
});
