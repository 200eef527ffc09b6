import assert from 'node:assert/strict';
import { gridOf, MONDAY_SOLUTION } from '../fixtures/sudokus';
import { boardOf, closeEditors, eventually, fileOf, replaceText, run } from './workspace';

/** A puzzle that no other test has solved, with the two cells from `first` on open. */
async function almostSolved(first, edit = (text) => text) {
  const line = `${MONDAY_SOLUTION.slice(0, first)}..${MONDAY_SOLUTION.slice(first + 2)}`;
  const board = await boardOf(await fileOf(edit(gridOf(line))));
  const enter = (cell) => {
    const moves = [{ type: 'enter', cell, digit: Number(MONDAY_SOLUTION[cell]) }];
    return board.send({ type: 'moves', serial: 1, moves });
  };
  const shows = (check) => eventually(() => check(board.state));
  return { board, uri: board.document.uri, enter, shows };
}

describe('a solved file', () => {
  afterEach(closeEditors);

  it('is counted once, with its techniques and its hints, and sets no record after a restart', async () => {
    const { board, uri, enter, shows } = await almostSolved(72);
    await run('applyStep', uri);
    await enter(72);
    await enter(73);
    await shows(({ news, needs, attempt }) => {
      assert.equal(news?.isRepeat, false);
      assert.deepEqual(needs?.techniques, [{ technique: 'full-house', name: 'Full house', detail: 'twice' }]);
      assert.deepEqual(
        attempt.hinted.map(({ technique }) => technique),
        ['full-house'],
      );
      assert.equal(attempt.headStart, undefined);
    });
    await board.send({ type: 'undo' });
    await shows(({ news }) => assert.equal(news, undefined));

    await run('restart', uri);
    await enter(72);
    await enter(73);
    await shows(({ news, attempt }) => assert.deepEqual([news?.isRepeat, attempt.headStart], [true, true]));
  });

  it('earns nothing through Solve, even when that is undone or the puzzle is restarted', async () => {
    const { board, uri, enter, shows } = await almostSolved(74);
    await run('solve', uri);
    await board.send({ type: 'undo' });
    await enter(74);
    await enter(75);
    await shows(({ attempt, needs }) => assert.ok(attempt.finishedBy === 'player' && needs));
    assert.equal(board.state.news, undefined);
    await run('restart', uri);
    await enter(74);
    await enter(75);
    await shows(({ attempt }) => assert.ok(attempt.finishedBy === 'player' && attempt.headStart));
    assert.deepEqual([board.state.news, board.state.attempt.sawSolution], [undefined, true]);
  });

  it('has a head start after a look in edit mode', async () => {
    const { board, shows } = await almostSolved(70);
    await board.send({ type: 'editMode', serial: 1, on: true });
    await board.send({ type: 'editMode', serial: 2, on: false });
    await shows(({ attempt, editMode }) => assert.deepEqual([attempt.headStart, editMode], [true, false]));
  });

  it('has a head start with entries that were in the file, or were typed into it', async () => {
    const withEntry = (cell) => (text) => text.replace('.', `+${MONDAY_SOLUTION[cell]}`);
    const begun = await almostSolved(76, withEntry(76));
    await begun.shows(({ attempt }) => assert.equal(attempt.headStart, true));

    const { board, shows } = await almostSolved(78);
    await replaceText(board.document, withEntry(78)(board.document.getText()));
    await shows(({ attempt }) => assert.equal(attempt.headStart, true));
  });
});
