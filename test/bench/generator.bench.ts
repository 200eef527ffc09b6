import assert from 'node:assert/strict';
import { LEVELS } from '../../src/core/puzzle/level';
import { seededRandom } from '../../src/core/random';
import { composeSudoku } from '../../src/core/sudoku/generator';
import { usualBox } from '../../src/core/sudoku/geometry';
import { neverStop } from '../../src/core/time-limit';
import { medianMs, report } from './measure';

/** The median over seeds 1 to `runs`. */
function composingMs(size, request, runs) {
  let seed = 0;
  const compose = () => composeSudoku({ box: usualBox(size), ...request }, seededRandom(++seed), neverStop);
  return medianMs(() => assert.equal(compose().status, 'made'), { runs, warmUps: 0 });
}

for (const level of LEVELS) {
  report(`new Sudoku: 9×9, ${level}`, composingMs(9, { level }, 31), { target: level === 'extreme' ? undefined : 300 });
}
for (const technique of ['pointing', 'x-wing', 'swordfish', 'unique-rectangle-1', 'w-wing', 'als-xz']) {
  report(`new Sudoku: 9×9, to practise ${technique}`, composingMs(9, { technique }, 7));
}
for (const size of [6, 16, 25]) {
  for (const level of LEVELS) report(`new Sudoku: ${size}×${size}, ${level}`, composingMs(size, { level }, 3));
}
