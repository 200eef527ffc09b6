import { runNode } from '../../scripts/lib/processes.mjs';
import { seededRandom } from '../../src/core/random';
import { endless } from '../fixtures/nonograms';
import { Board } from '../ui/board';
import { Workbench } from '../ui/driver';
import { median, percentile, report, untilQuiet } from './measure';
import { stroke } from './pictures';

// What a setter waits in a real VS Code: from the page, through the host, its edit and its worker, back to the page.

const SIDE = 30;
const STROKES = 60;
const CANCELS = 5;

/** Runs `act`, and gives the time from its release of the button until the page gets a state that meets `condition`. */
async function waitFor({ frame }, condition, act) {
  await frame.evaluate(`void (window.waited = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The host did not answer.')), 20000);
    addEventListener('pointerup', () => {
      const start = performance.now();
      addEventListener('message', ({ data: { state } }) => state && ${condition} && resolve(performance.now() - start));
    }, { once: true, capture: true });
  }))`);
  await act();
  return frame.evaluate('window.waited');
}

async function strokeTimes(workbench) {
  const empty = '0\n'.repeat(SIDE);
  const board = await Board.open(workbench, 'drawing.nono', `rows\n${empty}\ncolumns\n${empty}`);
  const { mouse } = workbench.page;
  const random = seededRandom(1);
  const times = [];
  await untilQuiet();
  while (times.length < STROKES) {
    const cells = stroke(random, SIDE, SIDE, 1 + random(SIDE));
    const places = [cells[0], cells[cells.length >> 1], cells.at(-1)].map((cell) => [
      Math.floor(cell / SIDE) + 1,
      (cell % SIDE) + 1,
    ]);
    // A stroke over filled cells alone changes nothing, and gets no answer.
    if (/filled/.test(await board.cell(...places[0]).getAttribute('aria-label'))) continue;
    await board.drag(places, { release: false });
    times.push(await waitFor(board, `state.settled > ${times.length} && state.verdict`, () => mouse.up()));
  }
  return times;
}

async function cancelTimes(workbench) {
  const board = await Board.open(workbench, 'endless.nono', endless());
  const times = [];
  while (times.length < CANCELS) {
    await board.button('Solve').click();
    await board.button('Show Solution').click();
    await board.button('Cancel').waitFor();
    times.push(await waitFor(board, '!state.busy', () => board.button('Cancel').click()));
  }
  return times;
}

await runNode(['scripts/package.mjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
const workbench = await Workbench.start();
try {
  const strokes = await strokeTimes(workbench);
  report(`${STROKES} strokes on 30×30: release to verdict, median`, median(strokes));
  report('  95th percentile', percentile(strokes, 95), { target: 100 });
  report(`Cancel: click to answer, median of ${CANCELS}`, median(await cancelTimes(workbench)), { target: 100 });
} finally {
  await workbench.stop();
}
