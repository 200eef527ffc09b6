import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, editsBetween } from '../../../src/core/text/edits';

describe('the edits between two texts', () => {
  it('touch only what differs in each line', () => {
    assert.deepEqual(editsBetween('1 .  3\n4 5\n. 8', '1 +2 3\n4 5\n+7 8'), [
      { start: 2, end: 4, text: '+2' },
      { start: 11, end: 12, text: '+7' },
    ]);
  });

  it('give the second text, and never cut a CRLF in two', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', '\r\n') });
    fc.assert(
      fc.property(text, text, (before, after) => {
        const edits = editsBetween(before, after);
        assert.equal(applyEdits(before, edits), after);
        for (const { start, end } of edits) assert.ok(before[start] !== '\n' && before[end] !== '\n');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
