import type { PuzzleFile, Playable } from './kind';
import type { Problem, Strictness } from './problem';
import type { Analysis } from './verdict';

/** The problems of a file in the order of its text: the one list behind Problems, the board and `gridwise check`. */
export function problemsOf(kind: Playable, file: PuzzleFile, strictness: Strictness, analysis?: Analysis): Problem[] {
  const problems = kind.diagnose(file, strictness, analysis);
  if (analysis?.verdict.status === 'unknown') {
    const question = analysis.verdict.solution ? 'more than one solution' : 'a solution';
    const message = `Time ran out before it was clear whether the ${kind.words.premises} have ${question}.`;
    problems.push({ severity: 'info', code: 'undecided', message, span: file.span });
  }
  return problems.sort((a, b) => a.span.start - b.span.start);
}
