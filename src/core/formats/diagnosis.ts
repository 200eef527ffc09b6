import { first } from '../lists';
import { problemsOf } from '../puzzle/diagnosis';
import type { Playable } from '../puzzle/kind';
import type { Problem, Strictness } from '../puzzle/problem';
import type { Analysis } from '../puzzle/verdict';
import type { Found } from './reader';

/** The problems of a puzzle in any format, in the order of its text. The reader's own warnings are among them. */
export function problemsOfFound(kind: Playable, found: Found, strictness: Strictness, analysis?: Analysis): Problem[] {
  const file = found.file ?? found.layout;
  const problems = file ? problemsOf(kind, file, strictness, analysis) : atStart(kind, found, strictness, analysis);
  return [...(found.warnings ?? []), ...problems].sort((a, b) => a.span.start - b.span.start);
}

/** Where a reader knows no finer places, all stand at the puzzle's start. Each message names its cell or line. */
function atStart(kind: Playable, { puzzle, span }: Found, strictness: Strictness, analysis?: Analysis): Problem[] {
  const reading = first(kind.read(kind.print(puzzle))) ?? { ok: false, problems: [] };
  const problems = reading.ok ? problemsOf(kind, reading.file, strictness, analysis) : reading.problems;
  return problems.map((problem) => ({ ...problem, span, related: undefined }));
}
