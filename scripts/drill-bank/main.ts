// Writes the banks of the drills. With the names of Sudoku sources, or `nonograms`, it makes only their positions anew.
import { writeFileSync } from 'node:fs';
import { groupBy } from '../../src/core/lists';
import { BANK } from '../../src/core/sudoku/drills/bank';
import { readBank, type BankEntry } from '../../src/core/sudoku/drills/position';
import { harvest } from './harvest';
import { writeNonogramBank } from './nonograms';
import { SOURCES } from './sources';

const FILE = 'src/core/sudoku/drills/bank.ts';

const asked = process.argv.slice(2);
const isAsked = (name: string) => asked.length === 0 || asked.includes(name);
const names = [...Object.keys(SOURCES), 'nonograms'];
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no source "${unknown}". There are ${names.join(', ')}.`);

function entriesOf(name: string): BankEntry[] {
  if (!isAsked(name)) return readBank(BANK).filter(({ source }) => source === name);
  return harvest(name, SOURCES[name]).flatMap((finds) => {
    const alone = finds.filter(({ rivals }) => rivals === 0).length;
    if (finds.length === 0) throw new Error(`The source "${name}" has no position for one of its techniques.`);
    console.log(`${name}, ${finds[0].technique}: ${finds.length} positions, ${alone} with no easier step`);
    return finds.map((find, index) => ({ ...find, isExample: index === 0 }));
  });
}

const entries = Object.keys(SOURCES).flatMap(entriesOf);
const puzzles = groupBy(entries, ({ source, seed, clues }) => `= ${source} ${seed} ${clues}`.trim());
const lines = [...puzzles].flatMap(([puzzle, positions]) => [
  puzzle,
  ...positions.map(({ technique, cells, isExample }) => `${technique} ${cells}${isExample ? ' example' : ''}`),
]);
const header = '// Written by `npm run drills`. `readBank` in position.ts describes the lines.';
writeFileSync(FILE, `${header}\nexport const BANK = \`\n${lines.join('\n')}\n\`;\n`);

if (isAsked('nonograms')) writeNonogramBank();
