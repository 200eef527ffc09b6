import { contentsOf } from '../../core/exchange/find';
import { problemsOfFound } from '../../core/formats/diagnosis';
import type { Finding } from '../../core/formats/reader';
import { kindWithId } from '../../core/kinds';
import { playableOfPath } from '../../core/playables';
import { analyse, withDetails } from '../../core/puzzle/analysis';
import { cellName } from '../../core/puzzle/grid';
import type { Options } from '../../core/puzzle/options';
import type { Problem } from '../../core/puzzle/problem';
import { inputsOf, type BatchOptions } from '../batch';
import { partOf, timeLimit } from '../clock';
import type { Input } from '../input';
import { answerByStatus, print, raiseStatus } from '../output';

interface CheckOptions extends BatchOptions, Options {
  readonly strict?: boolean;
}

/** The search for the cells that can differ, or the clues that clash, only adds detail, so it comes last and is short. */
const DETAIL_SECONDS = 5;

export function check(names: string[], options: CheckOptions): void {
  answerByStatus();
  for (const input of inputsOf(names, options)) {
    let index = 0;
    for (const finding of input.findings) report(input, finding, index++, options);
  }
}

function problemsIn(finding: Finding, { name, text }: Input, options: CheckOptions): readonly Problem[] {
  if (finding.ok) {
    const kind = kindWithId(finding.kind);
    const { puzzle } = finding;
    const shouldStop = timeLimit(options.timeout);
    const analysis = analyse(kind, puzzle, shouldStop);
    const verdict = withDetails(kind, puzzle, analysis.verdict, partOf(shouldStop, DETAIL_SECONDS));
    return problemsOfFound(kind, finding, options, { ...analysis, verdict });
  }
  // The editor opens a file of ours that has no grid yet as an empty board, and only warns.
  const kind = playableOfPath(name);
  if (finding.problems[0].code !== 'no-puzzle' || !kind || text === undefined) return finding.problems;
  const contents = contentsOf(text, name, kind);
  return contents.type === 'puzzle' ? problemsOfFound(kind, contents.found, options) : finding.problems;
}

function report(input: Input, finding: Finding, index: number, options: CheckOptions): void {
  const { name } = input;
  for (const problem of problemsIn(finding, input, options)) {
    const { severity, code, message } = problem;
    const { line, column } = input.positionOf(problem.span.start);
    const cells = finding.ok ? problem.cells?.map((cell) => cellName(finding.puzzle, cell)) : undefined;
    const fields = { file: name, index, line, column, severity, code, message, cells };
    if (fails(problem, options)) raiseStatus(1);
    print(options, fields, [`${name}:${line}:${column}: ${severity}: ${message}`]);
  }
}

function fails({ severity, code }: Problem, { strict = false }: CheckOptions): boolean {
  return severity === 'error' || (strict && severity === 'warning') || code === 'undecided';
}
