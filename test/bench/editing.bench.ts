// What the extension host's own thread does for each move.
import { readFileSync } from 'node:fs';
import { problemsOf } from '../../src/core/formats/diagnosis';
import { analyse } from '../../src/core/puzzle/analysis';
import { sudoku } from '../../src/core/sudoku/kind';
import { FILL_CANDIDATES } from '../../src/core/sudoku/step-by-step';
import { neverStop } from '../../src/core/time-limit';
import { readDocument } from '../fixtures/reading';
import { medianMs, report } from './measure';

function bench(name, sample, target) {
  const start = readDocument(sudoku, readFileSync(`media/samples/${sample}.sudoku`, 'utf8')).file.puzzle;
  const verdict = sudoku.solve(start, neverStop);
  // The longest text that the puzzle gets: every candidate written.
  const text = sudoku.print(FILL_CANDIDATES.run(start, neverStop).moves.reduce(sudoku.apply, start));
  const work = () => {
    const { file } = readDocument(sudoku, text);
    problemsOf(sudoku, file, {}, analyse(sudoku, file.puzzle, neverStop, verdict));
    sudoku.print(file.puzzle);
  };
  report(`Parse, diagnose and print a ${name}`, medianMs(work, { runs: 101, warmUps: 10 }), { target });
}

bench('9×9', '04-monday', 2);
bench('25×25', '10-marathon');
