import { problemsOfFound } from '../../core/formats/diagnosis';
import type { Finding } from '../../core/formats/reader';
import { playableOfPath } from '../../core/playables';
import { analyse } from '../../core/puzzle/analysis';
import { problemsOf } from '../../core/puzzle/diagnosis';
import type { Problem, Strictness } from '../../core/puzzle/problem';
import { readDocument } from '../../core/puzzle/reading';
import { inputsOf, kindOf, timeLimit, type BatchOptions } from '../batch';
import type { Input } from '../input';
import { print, raiseStatus } from '../output';

interface CheckOptions extends BatchOptions, Strictness {
  readonly strict?: boolean;
}

export function check(names: string[], options: CheckOptions): void {
  for (const input of inputsOf(names, options)) {
    let index = 0;
    for (const finding of input.findings) report(input, problemsIn(finding, input, options), index++, options);
  }
}

function problemsIn(finding: Finding, { name, text }: Input, options: CheckOptions): readonly Problem[] {
  if (finding.ok) {
    const kind = kindOf(finding);
    return problemsOfFound(kind, finding, options, analyse(kind, finding.puzzle, timeLimit(options.timeout)));
  }
  // The editor opens a file of ours that has no grid yet as an empty board, and only warns.
  const kind = playableOfPath(name);
  if (finding.problems[0].code !== 'no-puzzle' || !kind || text === undefined) return finding.problems;
  const reading = readDocument(kind, text);
  return reading.ok ? problemsOf(kind, reading.file, options) : finding.problems;
}

function report(input: Input, problems: readonly Problem[], index: number, options: CheckOptions): void {
  const { name } = input;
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
