import assert from 'node:assert/strict';
import { told } from '../../src/webview/shared/telling';

describe('the telling of a report', () => {
  const report = { tone: 'info', heading: 'Hint', text: 'Why.' };
  const link = (from, to, line) => ({ from: { cells: [from], value: 1 }, to: { cells: [to], value: 1 }, line });

  it('shows the candidates for a reason that marks even one', () => {
    assert.equal(told({ ...report, drawing: { accents: [{ cell: 0, value: 2 }] } }).showsCandidates, true);
    assert.equal(told({ ...report, drawing: { cells: [0] } }).showsCandidates, false);
  });

  describe('while a proof by cases is walked', () => {
    const cases = {
      ...report,
      proof: ['Case 1.', 'So.', 'Case 2.', 'So.', 'In every case.'],
      drawing: { cells: [0, 1, 2], links: [link(0, 9, 1), link(1, 9, 3)] },
    };

    it('stays among the arrows until the conclusion', () => {
      const among = cases.proof.map((_, line) => told(cases, undefined, line).amongLinks);
      assert.deepEqual(among, [true, true, true, true, false]);
    });

    it("draws the arrows so far, and all the pattern's cells", () => {
      const { links, cells } = told(cases, undefined, 2).drawing;
      assert.deepEqual({ links, cells }, { links: [link(0, 9, 1)], cells: [0, 1, 2] });
    });
  });
});
