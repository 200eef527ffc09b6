import { firstOf } from '../lists';
import { severalSolutions } from '../puzzle/analysis';
import { cellName, cellNames } from '../puzzle/grid';
import { SHOW_MISTAKES, valueOf, type Option, type Options } from '../puzzle/options';
import { MOST_PROBLEMS, noSolution, type Problem } from '../puzzle/problem';
import type { Analysis, Claim, Verdict } from '../puzzle/verdict';
import type { Span } from '../text/lines';
import { capitalised, counted, excerpt } from '../text/wording';
import { isRow, lineOf, meetsClue, unitsOf, unitsThrough } from './board';
import { clueOf } from './clue';
import { clueFaults, lineFaults } from './faults';
import { ignoredIn } from './file/clues';
import { strayNotes } from './file/notes';
import { cellSpan, sectionOf, type NonogramFile } from './file/read';
import { wrongMarkText } from './mistakes';
import { clueText, unitWithClue, valueName } from './wording';

export const LINE_ERRORS: Option<'obvious' | 'exact' | 'off'> = {
  key: 'lineErrors',
  setting: 'nonogram.lineErrors',
  flag: '--line-errors <when>',
  description: "when a nonogram's line counts as broken",
  affects: 'problems',
  values: ['obvious', 'exact', 'off'],
};

export function diagnose(file: NonogramFile, options: Options, analysis?: Analysis): Problem[] {
  const [lineErrors, showMistakes] = [valueOf(LINE_ERRORS, options), valueOf(SHOW_MISTAKES, options)];
  const ofClues = clueProblems(file);
  return [
    ...ofClues,
    ...ignoredTextProblems(file),
    ...strayNoteProblems(file),
    ...goalProblems(file),
    // A fault of the clues already says why there is no solution.
    ...(analysis && ofClues.length === 0 ? verdictProblems(file, analysis.verdict) : []),
    ...(lineErrors === 'off' ? [] : lineProblems(file, lineErrors)),
    ...(analysis && showMistakes ? wrongCellProblems(file, analysis.wrong) : []),
  ];
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

function clueProblems(file: NonogramFile): Problem[] {
  return clueFaults(file.puzzle)
    .slice(0, MOST_PROBLEMS)
    .map(({ unit, ...fault }) =>
      unit === undefined
        ? { severity: 'error', ...fault, span: spanOf(sectionOf(file, 'rows')?.head ?? file.span) }
        : { severity: 'error', ...fault, span: spanOf(file.clueLines[unit]), units: [unit] },
    );
}

/** The format allows it, but it may be a slip, such as the letter O for a zero. */
function ignoredTextProblems({ puzzle, clueLines }: NonogramFile): Problem[] {
  const problems = clueLines.flatMap((line, unit): Problem[] => {
    const ignored = ignoredIn(line);
    if (!ignored) return [];
    const message = `${capitalised(unitWithClue(puzzle, unit))}: ${excerpt(ignored.text)} after a number is ignored.`;
    return [{ severity: 'warning', code: 'ignored-text', title: 'Ignored text', message, span: spanOf(ignored) }];
  });
  return problems.slice(0, MOST_PROBLEMS);
}

function strayNoteProblems({ sections, puzzle }: NonogramFile): Problem[] {
  return firstOf(strayNotes(sections, puzzle), MOST_PROBLEMS).map(({ word, wanted }) => {
    const message = `${excerpt(word.text)} is ignored, because it is not ${wanted}. The next move removes it.`;
    return { severity: 'warning', code: 'ignored-text', title: 'Ignored text', message, span: spanOf(word) };
  });
}

function goalProblems(file: NonogramFile): Problem[] {
  const { puzzle } = file;
  const { goal } = puzzle;
  const units = goal ? unitsOf(puzzle).filter((unit) => !meetsClue(puzzle, unit, goal)) : [];
  if (!goal || units.length === 0) return [];
  const found = clueText(puzzle, clueOf(lineOf(puzzle, units[0], goal)));
  const others = units.length > 1 ? ` It breaks ${counted(units.length - 1, 'other line')} too.` : '';
  return [
    {
      severity: 'error',
      code: 'goal-mismatch',
      title: 'Goal mismatch',
      message: `The goal breaks ${unitWithClue(puzzle, units[0])}, where it has ${found}.${others}`,
      span: spanOf(sectionOf(file, 'goal')?.head ?? file.span),
      units,
      related: [{ span: spanOf(file.clueLines[units[0]]), message: 'The clue that it breaks' }],
    },
  ];
}

function verdictProblems({ puzzle, span, clueLines }: NonogramFile, verdict: Verdict): Problem[] {
  if (verdict.status === 'none') {
    return [noSolution(span, 'This puzzle has', verdict.cause ?? 'No picture meets all of its clues.')];
  }
  if (verdict.status !== 'multiple') return [];
  const choices = (low: number, high: number) => [high, low].map((value) => valueName(puzzle, value));
  // A cell has no place in the text until it is played, so its row's clue stands for it.
  const rowOf = (cell: number) => spanOf(clueLines[unitsThrough(puzzle, cell)[0]]);
  return [{ ...severalSolutions(puzzle, verdict, { subject: 'This puzzle has', choices, spanOf: rowOf }), span }];
}

function lineProblems(file: NonogramFile, level: 'obvious' | 'exact'): Problem[] {
  return firstOf(lineFaults(file.puzzle, level), MOST_PROBLEMS).map(({ unit, cells, message }) => {
    const { start, end } = cellSpan(file, cells[0]);
    // A column's cells are not next to each other in the text.
    const marks = { start, end: isRow(file.puzzle, unit) ? cellSpan(file, cells[cells.length - 1]).end : end };
    const related = [{ span: marks, message: `The marks: ${cellNames(file.puzzle, cells)}` }];
    const span = spanOf(file.clueLines[unit]);
    return {
      severity: 'error',
      code: 'broken-line',
      title: 'Broken line',
      message,
      span,
      cells,
      units: [unit],
      related,
    };
  });
}

function wrongCellProblems(file: NonogramFile, wrong: readonly Claim[]): Problem[] {
  const { puzzle } = file;
  // The analysis may be of the board before the latest move.
  const standing = wrong.filter(({ cell, values }) => puzzle.cells[cell] === values);
  return standing.slice(0, MOST_PROBLEMS).map((claim) => ({
    severity: 'error',
    code: 'wrong-cell',
    title: 'Wrong cell',
    message: wrongMarkText(puzzle, claim),
    span: cellSpan(file, claim.cell),
    cells: [claim.cell],
    fix: { title: `Clear ${cellName(puzzle, claim.cell)}`, change: { place: [], eliminate: [], clear: [claim.cell] } },
  }));
}
