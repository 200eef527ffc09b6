import { cpus } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';

export function median(figures) {
  const sorted = figures.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const percentile = (figures, percent) =>
  figures.toSorted((a, b) => a - b)[Math.ceil((figures.length * percent) / 100) - 1];

/** The median time of `work`, in milliseconds. The warm-up runs let the compiler settle, and are not counted. */
export function medianMs(work, { runs = 9, warmUps = 2 } = {}) {
  const times = Array.from({ length: warmUps + runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times.slice(warmUps));
}

const rounded = (figure) => String(figure >= 100 ? Math.round(figure) : Number(figure.toPrecision(3)));

/**
 * Prints one row of results. `target` is the most that the figure should be or, with `higherIsBetter`, the least.
 * `peer` is `{ name, figure }`: another program's figure for the same work, in the same unit.
 */
export function report(name, figure, { unit = 'ms', target, higherIsBetter = false, peer } = {}) {
  const columns = [name.padEnd(52), `${rounded(figure).padStart(8)} ${unit}`];
  if (target !== undefined) {
    const met = higherIsBetter ? figure >= target : figure <= target;
    columns.push(`target ${target} ${unit}: ${met ? 'met' : 'MISSED'}`);
  }
  if (peer) columns.push(`${rounded(figure / peer.figure)} × ${peer.name} (${rounded(peer.figure)} ${unit})`);
  console.log(columns.join('   '));
}

/** Waits until the processors are idle, as they are not for some seconds after VS Code starts. It gives up after a while. */
export async function untilQuiet() {
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  for (let second = 0; second < 30; second++) {
    const before = busyMs();
    await pause(1000);
    if (busyMs() - before < 150) return;
  }
}
