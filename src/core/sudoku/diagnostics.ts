import { ambiguityIn, severalSolutions } from '../puzzle/analysis';
import { cellName, cellNames } from '../puzzle/grid';
import { SHOW_MISTAKES, valueOf, type Options } from '../puzzle/options';
import { noSolution, type Problem } from '../puzzle/problem';
import type { Analysis, Claim, Clash, Verdict } from '../puzzle/verdict';
import { capitalised, listed } from '../text/wording';
import { valuesOf } from '../value-set';
import {
  brokenClues,
  candidatesOf,
  conflictsAt,
  digitsIn,
  filledWith,
  givensOnly,
  hasUnknownRule,
  isClassic,
  type Sudoku,
} from './board';
import { clueName, clueRule, isUnknownRule, moduleOf, printConstraint } from './constraints';
import type { Breach } from './constraints/check';
import { firstGap } from './constraints/layout';
import { symbolOf } from './digits';
import type { SudokuFile } from './file/read';
import { geometryOf } from './geometry';
import { brokenRule } from './mistakes';

/** A variant may have no givens, and those that it has are clues like the others. */
export const premisesName = (sudoku: Sudoku): string => (isClassic(sudoku) ? 'givens' : 'clues');

export function diagnoseSudoku(file: SudokuFile, options: Options, analysis?: Analysis): Problem[] {
  const showMistakes = valueOf(SHOW_MISTAKES, options);
  if (file.tokens.length === 0 && !file.puzzle.constraints) {
    return [
      {
        severity: 'warning',
        code: 'no-puzzle',
        title: 'No puzzle',
        message: 'The file holds no grid yet.',
        span: file.span,
      },
    ];
  }
  const conflicts = geometryOf(file.puzzle).cells.flatMap((cell) => conflict(file, cell) ?? []);
  const problems = [...conflicts, ...(analysis ? verdictProblems(file, analysis.verdict) : [])];
  const breaches = brokenClues(file.puzzle);
  problems.push(...breaches.map((breach) => brokenClue(file, breach)), ...unusedRules(file), ...wrongSolution(file));
  problems.push(...gapsInLines(file));
  problems.push(...(file.annotations?.warnings ?? []));
  if (showMistakes) {
    const unmarked = analysis?.wrong.filter(({ cell }) => conflictsAt(file.puzzle, cell).length === 0) ?? [];
    problems.push(...unmarked.map((claim) => wrongMark(file, claim)), ...deadEnds(file));
  }
  return problems;
}

/** The parts of a problem that put it on one cell. */
function at({ puzzle, tokens, span }: SudokuFile, cell: number, text: string) {
  // A variant without givens may have no grid in its file.
  const { start, end } = tokens.at(cell) ?? span;
  return { message: `${cellName(puzzle, cell)}: ${text}`, span: { start, end }, cells: [cell] };
}

const clearing = (title: string, cell: number) => ({ title, change: { place: [], eliminate: [], clear: [cell] } });

function conflict(file: SudokuFile, cell: number): Problem | undefined {
  const { puzzle } = file;
  const conflicts = conflictsAt(puzzle, cell);
  if (conflicts.length === 0) return undefined;
  const { digit, given } = puzzle.cells[cell];
  const places = conflicts.map(({ other, group }) => `at ${cellName(puzzle, other)} ${group.where}`);
  return {
    severity: 'error',
    code: 'conflict',
    title: 'Conflict',
    ...at(file, cell, `${symbolOf(digit)} is also ${listed(places)}`),
    related: conflicts.map(({ other, group }) => {
      const { span, message } = at(file, other, `the other ${symbolOf(digit)} ${group.where}`);
      return { span, message };
    }),
    isMistake: !given || conflicts.some(({ other }) => !puzzle.cells[other].given),
    fix: given ? undefined : clearing(`Clear this conflicting entry (${cellName(puzzle, cell)})`, cell),
  };
}

/** A puzzle from another format has no line for a clue. */
function spanOfClue(file: SudokuFile, clue: number) {
  const { start, end } = file.ruleLines?.constraints.at(clue) ?? file.span;
  return { start, end };
}

function brokenClue(file: SudokuFile, { clue, message, cells }: Breach): Problem {
  const related = cells
    .filter((cell) => file.puzzle.cells[cell].digit !== 0)
    .map((cell) => at(file, cell, 'a digit of this clue'))
    .map(({ span, message }) => ({ span, message }));
  const span = spanOfClue(file, clue);
  // An error without an entry would say that the puzzle has no solution, which an unknown rule could change.
  const hasEntry = cells.some((cell) => file.puzzle.cells[cell].digit !== 0 && !file.puzzle.cells[cell].given);
  const severity = hasEntry || !hasUnknownRule(file.puzzle) ? 'error' : 'warning';
  return { severity, code: 'broken-clue', title: 'Broken clue', message, span, cells, related, isMistake: hasEntry };
}

/** A line may jump, but more often a cell of it is mistyped or missing. */
function gapsInLines(file: SudokuFile): Problem[] {
  const { constraints = [], width: size } = file.puzzle;
  return constraints.flatMap((clue, index): Problem[] => {
    const cells = moduleOf(clue)
      .paths?.(clue)
      .map((path) => firstGap(path, size))
      .find(Boolean);
    if (!cells) return [];
    const message = `${capitalised(clueName(clue, size))} joins ${cellNames(file.puzzle, cells)}, which do not touch.`;
    return [
      { severity: 'warning', code: 'line-gap', title: 'Gap in a line', message, span: spanOfClue(file, index), cells },
    ];
  });
}

/** What the puzzle has that Gridwise does not follow. Many drawings make one problem. */
function unusedRules(file: SudokuFile): Problem[] {
  const { constraints = [], width } = file.puzzle;
  const problems = new Map<string, Problem>();
  constraints.forEach((clue, index) => {
    if (clue.type !== 'fog' && !isUnknownRule(clue)) return;
    const [code, title] = clue.type === 'fog' ? ['fog', 'No fog'] : ['unknown-rule', 'Unknown rule'];
    const message = clueRule(clue, width);
    if (!problems.has(message)) {
      problems.set(message, { severity: 'info', code, title, message, span: spanOfClue(file, index) });
    }
  });
  return [...problems.values()];
}

function wrongSolution({ puzzle, ruleLines, span }: SudokuFile): Problem[] {
  const { solution, cells } = puzzle;
  if (!solution) return [];
  const changed = cells.findIndex(({ digit, given }, cell) => given && digit !== solution[cell]);
  const cause =
    changed < 0
      ? brokenRule(filledWith(puzzle, solution))
      : `It has ${symbolOf(solution[changed])} at ${cellName(puzzle, changed)}, where ${symbolOf(cells[changed].digit)} is given.`;
  if (cause === undefined) return [];
  const { start, end } = ruleLines?.solution.at(0) ?? span;
  const message = `The stated solution breaks ${hasUnknownRule(puzzle) ? 'the known rules' : 'the rules'}. ${cause}`;
  return [{ severity: 'warning', code: 'wrong-solution', title: 'Wrong solution', message, span: { start, end } }];
}

function verdictProblems(file: SudokuFile, verdict: Verdict): Problem[] {
  const subject = `The ${premisesName(file.puzzle)} have`;
  if (verdict.status === 'none') {
    const { cells } = file.puzzle;
    const clashes = (cell: number) => conflictsAt(file.puzzle, cell).some(({ other }) => cells[other].given);
    // Givens in conflict, and clues that they break, are marked where they stand.
    if (cells.some(({ given }, cell) => given && clashes(cell))) return [];
    if (brokenClues(givensOnly(file.puzzle)).length > 0) return [];
    return [verdict.clash ? clashProblem(file, subject, verdict.clash) : noSolution(file.span, subject, verdict.cause)];
  }
  if (verdict.status !== 'multiple') return [];
  const spanOf = (cell: number) => at(file, cell, '').span;
  const choices = (...digits: number[]) => digits.map(symbolOf);
  const problem = severalSolutions(file.puzzle, verdict, { subject, choices, spanOf });
  return [{ ...problem, span: spanOf(ambiguityIn(verdict).cells[0]) }];
}

/** It stands on the first clue that clashes, and links to each clue and given. */
function clashProblem(file: SudokuFile, subject: string, { text, clues, cells }: Clash): Problem {
  const { constraints = [], width: size } = file.puzzle;
  const lines = constraints.flatMap((clue, index) =>
    clues.includes(printConstraint(clue, size))
      ? { span: spanOfClue(file, index), message: `${capitalised(clueName(clue, size))} is part of the clash` }
      : [],
  );
  const givens = cells.map((cell) => at(file, cell, 'this given is part of the clash'));
  const related = [...lines, ...givens].map(({ span, message }) => ({ span, message }));
  return { ...noSolution(lines.at(0)?.span ?? file.span, subject, text), blamesPuzzle: true, cells, clues, related };
}

function wrongMark(file: SudokuFile, { cell, placed }: Claim): Problem {
  const name = cellName(file.puzzle, cell);
  if (placed) {
    const place = at(file, cell, `${symbolOf(file.puzzle.cells[cell].digit)} is wrong`);
    const fix = clearing(`Clear this wrong entry (${name})`, cell);
    return { severity: 'error', code: 'wrong-entry', title: 'Wrong entry', ...place, fix };
  }
  const place = at(file, cell, 'the right digit is missing from the candidates');
  const fix = clearing(`Restore the candidates of ${name}`, cell);
  return { severity: 'error', code: 'wrong-candidates', title: 'Wrong candidates', ...place, fix };
}

/** Cells with no candidate left, and digits with no place in a unit. */
function* deadEnds(file: SudokuFile): Iterable<Problem> {
  const { puzzle } = file;
  const { units, allDigits } = geometryOf(puzzle);
  const candidates = candidatesOf(puzzle);
  const isEmpty = (cell: number) => puzzle.cells[cell].digit === 0;
  for (const [cell, digits] of candidates.entries()) {
    if (digits === 0 && isEmpty(cell)) {
      yield { severity: 'error', code: 'no-candidate', title: 'No candidate', ...at(file, cell, 'no digit fits here') };
    }
  }
  for (const unit of units) {
    const firstEmpty = unit.cells.find(isEmpty);
    // A full unit that lacks a digit has a conflict, which says more.
    if (firstEmpty === undefined) continue;
    const possible = unit.cells.reduce((digits, cell) => digits | candidates[cell], digitsIn(puzzle, unit.cells));
    for (const digit of valuesOf(allDigits & ~possible)) {
      const { span } = at(file, firstEmpty, '');
      const message = `There is no place left for ${symbolOf(digit)} in ${unit.name}`;
      yield { severity: 'error', code: 'no-place', title: 'No place', message, span, units: [unit.index] };
    }
  }
}
