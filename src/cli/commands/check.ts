import { analyse } from '../../core/puzzle/analysis';
import { problemsOf } from '../../core/puzzle/diagnosis';
import type { Reading } from '../../core/puzzle/kind';
import type { Problem, Strictness } from '../../core/puzzle/problem';
import { readDocument } from '../../core/puzzle/reading';
import { inputsOf, timeLimit, type BatchOptions } from '../batch';
import type { Input } from '../input';
import { print, raiseStatus } from '../output';

interface CheckOptions extends BatchOptions, Strictness {
  readonly strict?: boolean;
}

export async function check(names: string[], options: CheckOptions): Promise<void> {
  for await (const input of inputsOf(names, options)) {
    let index = 0;
    for (const reading of input.kind.read(input.text)) report(input, reading, index++, options);
    if (index === 0) report(input, readDocument(input.kind, input.text), 0, options);
  }
}

function report(input: Input, reading: Reading, index: number, options: CheckOptions): void {
  const { kind, name } = input;
  const problems = reading.ok
    ? problemsOf(kind, reading.file, options, analyse(kind, reading.file.puzzle, timeLimit(options.timeout)))
    : reading.problems;
  for (const problem of problems) {
    const { severity, code, message } = problem;
    const { line, column } = input.positionOf(problem.span.start);
    const fields = { file: name, index, line, column, severity, code, message };
    print(options, fields, [`${name}:${line}:${column}: ${severity}: ${message}`]);
    if (fails(problem, options)) raiseStatus(1);
  }
}

function fails({ severity, code }: Problem, { strict = false }: CheckOptions): boolean {
  return severity === 'error' || (strict && severity === 'warning') || code === 'undecided';
}
