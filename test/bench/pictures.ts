import { range } from '../../src/core/lists';
import { nonogramFromClues, nonogramFromGoal } from '../../src/core/nonogram/board';
import { solve } from '../../src/core/nonogram/search/solve';
import { neverStop } from '../../src/core/time-limit';

// Seeded pictures of the kinds that people draw, and of the kinds that trouble solvers. Each gives a puzzle with its goal.

const fraction = (random) => random(1 << 20) / (1 << 20);

/** Every cell is filled with the same chance. */
export const noise = (random, width, height, percent = 50) =>
  nonogramFromGoal(
    width,
    range(width * height).map(() => Number(random(100) < percent)),
  );

/** Smooth hills and valleys, from 0 to 1. `grain` is about the size of a hill. */
function landscape(random, width, height, grain) {
  const waves = range(12).map(() => {
    const [angle, pace] = [2 * Math.PI * fraction(random), (0.5 + 3 * fraction(random)) / grain];
    return { across: pace * Math.cos(angle), down: pace * Math.sin(angle), phase: 7 * fraction(random) };
  });
  return range(width * height).map((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const sum = waves.reduce((total, { across, down, phase }) => total + Math.sin(across * x + down * y + phase), 0);
    return 0.5 + 0.5 * Math.tanh(sum / 2.5);
  });
}

/** A photograph in black and white, by Floyd and Steinberg's error diffusion: many blocks of 1. */
export function dithered(random, width, height, darkness = 0.8) {
  const shades = landscape(random, width, height, 10).map((shade) => shade * darkness);
  const goal = range(width * height).map((cell) => {
    const value = Number(shades[cell] > 0.5);
    const error = (shades[cell] - value) / 16;
    const x = cell % width;
    for (const [dx, dy, share] of [
      [1, 0, 7],
      [-1, 1, 3],
      [0, 1, 5],
      [1, 1, 1],
    ]) {
      if (x + dx >= 0 && x + dx < width) shades[cell + dy * width + dx] += error * share;
    }
    return value;
  });
  return nonogramFromGoal(width, goal);
}

/** Solid shapes with ragged edges, like foliage or a high-contrast portrait. */
export function patches(random, width, height, threshold = 0.68) {
  const shades = landscape(random, width, height, 3);
  return nonogramFromGoal(
    width,
    shades.map((shade) => Number(shade + 0.5 * (fraction(random) - 0.5) > threshold)),
  );
}

/** The cells of one curved stroke of a pen. */
export function stroke(random, width, height, length, thickness = 1) {
  let [x, y, heading, bend] = [random(width), random(height), 2 * Math.PI * fraction(random), 0];
  const cells = new Set();
  for (let step = 0; step < length; step++) {
    for (const dot of range(thickness ** 2)) {
      const [column, row] = [Math.round(x) + (dot % thickness), Math.round(y) + Math.floor(dot / thickness)];
      if (column >= 0 && column < width && row >= 0 && row < height) cells.add(row * width + column);
    }
    bend = 0.9 * bend + 0.15 * (fraction(random) - 0.5);
    heading += bend;
    [x, y] = [x + Math.cos(heading), y + Math.sin(heading)];
  }
  return [...cells];
}

/** Thin curves and a few thick ones, until so much of the sheet is inked. */
export function lineArt(random, width, height, percent = 30) {
  const inked = new Set();
  while (100 * inked.size < percent * width * height) {
    const thickness = [1, 1, 1, 2, 3][random(5)];
    for (const cell of stroke(random, width, height, 5 + random(width), thickness)) inked.add(cell);
  }
  return nonogramFromGoal(
    width,
    range(width * height).map((cell) => Number(inked.has(cell))),
  );
}

/** A staircase of hooks. It has one solution, but only counting shows that, and no line tells anything. It has no goal. */
export function dominoes(count) {
  const lengths = [[3], [1], ...range(count - 1).flatMap(() => [[3, 1], [1]]), [1]];
  const rows = lengths.map((clue) => clue.map((length) => ({ length, colour: 1 })));
  return nonogramFromClues(rows, rows.map((clue) => clue.toReversed()).reverse());
}

/** The picture with cells inked in, one for each rival solution, until it has none: only just fair, as setters leave it. */
export function madeUnique(random, puzzle) {
  for (let { goal } = puzzle; ;) {
    const drawn = nonogramFromGoal(puzzle.width, goal);
    const { other } = solve(drawn, neverStop);
    if (!other) return drawn;
    const gaps = range(goal.length).filter((cell) => goal[cell] < other[cell]);
    goal = goal.with(gaps[random(gaps.length)], 1);
  }
}

const drawnBy = (width, height, isInked) =>
  nonogramFromGoal(
    width,
    range(width * height).map((cell) => Number(isInked(cell % width, Math.floor(cell / width)))),
  );

/** Ripples round a few points: regular, so that many lines have nearly the same clue. */
export function ripples(random, width, height, period = 5) {
  const centres = range(3).map(() => [random(width), random(height)]);
  const distance = (x, y) => Math.min(...centres.map(([across, down]) => Math.hypot(x - across, y - down)));
  return drawnBy(width, height, (x, y) => distance(x, y) % period < 0.35 * period);
}

/** Sierpiński's triangle, drawn upright and a little askew, so that its detail is finer than the cells. */
export function gasket(random, width, height, depth = 4) {
  const [scale, lean] = [2 ** depth, 0.4 + 0.2 * fraction(random)];
  return drawnBy(width, height, (x, y) => {
    const right = (x + 0.5) / width - lean * (1 - (y + 0.5) / height);
    const left = (y + 0.5) / height - right;
    return right >= 0 && left >= 0 && (Math.floor(right * scale) & Math.floor(left * scale)) === 0;
  });
}
