import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { range } from '../../src/core/lists';
import { cellAt, clueAt, lengthOf, unitsOf } from '../../src/core/nonogram/board';
import { roomFor } from '../../src/core/nonogram/clue';

export const hasMinisat = () => !spawnSync('minisat', ['--help']).error;

/** The order encoding of a black-and-white puzzle, straight from its clues. Cell c is variable c + 1. */
function formulaOf(puzzle) {
  const [TRUE, FALSE] = [Infinity, -Infinity];
  const clauses = [];
  const add = (...literals) => literals.includes(TRUE) || clauses.push(literals.filter((each) => each !== FALSE));
  let variables = puzzle.cells.length;
  for (const unit of unitsOf(puzzle)) {
    const [clue, size] = [clueAt(puzzle, unit), lengthOf(puzzle, unit)];
    const slack = size - roomFor(clue);
    const earliest = clue.map((_, block) => (block === 0 ? 0 : roomFor(clue.slice(0, block)) + 1));
    const base = variables + 1;
    variables += clue.length * slack;
    const startsBy = (block, place) => {
      if (block < 0 || block === clue.length) return block < 0 ? TRUE : FALSE;
      const shift = place - earliest[block];
      return shift < 0 ? FALSE : shift >= slack ? TRUE : base + block * slack + shift;
    };
    for (const block of range(clue.length + 1)) {
      const before = clue[block - 1]?.length ?? 0;
      for (const place of range(size)) {
        const filled = cellAt(puzzle, unit, place) + 1;
        add(-startsBy(block - 1, place - before), startsBy(block, place), -filled);
        if (block === clue.length) continue;
        add(-startsBy(block, place), startsBy(block, place + 1));
        add(-startsBy(block, place), startsBy(block - 1, place - before - 1));
        add(-startsBy(block, place), startsBy(block, place - clue[block].length), filled);
      }
    }
  }
  return { variables, clauses };
}

/** MiniSat's verdict and the CPU time that it reports: one run for a solution, and one with that solution forbidden. */
export function minisatVerdict(puzzle, limitMs) {
  const { variables, clauses } = formulaOf(puzzle);
  const folder = mkdtempSync(path.join(tmpdir(), 'gridwise-minisat-'));
  const [input, output] = ['in.cnf', 'out.txt'].map((name) => path.join(folder, name));
  let ms = 0;
  try {
    for (const status of ['none', 'unique']) {
      const lines = clauses.map((clause) => `${clause.join(' ')} 0\n`);
      writeFileSync(input, `p cnf ${variables} ${clauses.length}\n${lines.join('')}`);
      const limit = `-cpu-lim=${Math.ceil((limitMs - ms) / 1000)}`;
      const run = spawnSync('minisat', [limit, input, output], { encoding: 'utf8' });
      ms += 1000 * Number(/CPU time\s*: (\S+)/.exec(run.stdout)?.[1] ?? Infinity);
      if (ms >= limitMs || ![10, 20].includes(run.status)) return { status: 'unknown', ms: limitMs };
      if (run.status === 20) return { status, ms };
      const model = readFileSync(output, 'utf8').split(/\s+/).map(Number);
      clauses.push(model.filter((literal) => literal > 0 && literal <= puzzle.cells.length).map((filled) => -filled));
    }
    return { status: 'multiple', ms };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
