// Judges a learner's marks. Any use of the drill's technique counts, and not only the one that the question is about.
import type { Answer, Judgement } from '../../learn/drill';
import { markCandidates, markCells, type Legend } from '../../puzzle/shapes';
import { counted } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { has } from '../../value-set';
import { symbolOf } from '../digits';
import { solveSudoku } from '../search/solve';
import { stepOf, type Deduction, type Technique } from '../techniques/technique';
import { ALL_TECHNIQUES, VARIANT_FORCING_TIERS, VARIANT_PATTERNS } from '../techniques/variants';
import { candidateName, whyNot } from './near-miss';
import type { Position } from './position';
import { askedIn, missingOf, shows, usesOf, wholeDrawing, type Asked, type DigitMark } from './uses';

const MISS_LEGEND: Legend = {
  'cell fault': 'Your mark',
  'outline unit': 'Where to look',
  'cell pattern': 'Cells that it is about',
  'candidate pattern': 'Their candidates',
  'candidate accent': 'Still possible',
};

const outOfTime = (kept: Answer): Judgement => ({
  verdict: 'aside',
  text: 'There was not enough time to check that. Please try it again.',
  shapes: [],
  kept,
});

export function judge(position: Position, technique: Technique, answer: Answer, shouldStop: ShouldStop): Judgement {
  const marks = answer.filter((mark): mark is DigitMark => mark.type !== 'slide');
  const isOnGrid = ({ cell, value }: DigitMark) =>
    position.board.cells.at(cell)?.digit === 0 && value >= 1 && value <= position.board.width;
  if (marks.length === 0 || marks.length < answer.length || !marks.every(isOnGrid)) {
    throw new RangeError("The answer to a Sudoku drill must be digits and candidates in the grid's empty cells.");
  }
  const asked = askedIn(
    position,
    technique,
    shouldStop,
    marks.map(({ cell }) => cell),
  );
  if (!asked) return outOfTime(answer.slice(0, -1));
  const { grid, uses } = asked;

  const kept = marks.filter((mark) => uses.some((use) => shows(grid, use, mark)));
  const others = marks.filter((mark) => !kept.includes(mark));
  const begun = begunUse(asked, kept);
  const judgements = others.map((mark) => lazily(() => judgeOther(begun, mark, kept, shouldStop)));
  const fault = judgements.find((judgement) => judgement().verdict === 'wrong')?.();
  if (fault) return { ...fault, kept: shortOfComplete(asked, kept) };

  const missing = missingOf(grid, begun.use, kept);
  const { step } = begun;
  if (missing.length === 0) {
    return {
      verdict: 'right',
      text: step.text,
      shapes: wholeDrawing(step),
      frames: step.frames,
      legend: step.legend,
      kept,
    };
  }
  if (judgements.length > 0) return judgements[0]();
  const text =
    missing[0].type === 'place'
      ? `Right so far. It also gives the digit of ${counted(missing.length, 'cell')}.`
      : `Right so far. It rules out ${counted(missing.length, 'more candidate')}.`;
  return { verdict: 'partial', text, shapes: [], kept };
}

function lazily<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** The use that the marks complete. Failing that, the one that most of them belong to, and the question's in a tie. */
function begunUse(asked: Asked, kept: readonly DigitMark[]): Asked {
  const { grid, technique, uses } = asked;
  const scoreOf = (use: Deduction) => {
    const own = kept.filter((mark) => shows(grid, use, mark)).length;
    return own > 0 && missingOf(grid, use, kept).length === 0 ? kept.length + own : own;
  };
  const [{ use }] = [asked.use, ...uses].map((use) => ({ use, score: scoreOf(use) })).sort((a, b) => b.score - a.score);
  return use === asked.use ? asked : { ...asked, use, step: stepOf(grid, technique, use) };
}

/** Marks that came with a wrong one do not end the drill, so one of them is left to make again. */
function shortOfComplete(asked: Asked, kept: readonly DigitMark[]): readonly DigitMark[] {
  const isComplete = kept.length > 0 && asked.uses.some((use) => missingOf(asked.grid, use, kept).length === 0);
  return isComplete ? shortOfComplete(asked, kept.slice(0, -1)) : kept;
}

/** A mark that no use of the technique shows. */
function judgeOther(begun: Asked, mark: DigitMark, kept: readonly DigitMark[], shouldStop: ShouldStop): Judgement {
  const { grid } = begun;
  const [name, symbol] = [grid.name(mark.cell), symbolOf(mark.value)];
  if (mark.type === 'eliminate' && !has(grid.candidates[mark.cell], mark.value)) {
    return { verdict: 'aside', text: `${symbol} is not a candidate of ${name}.`, shapes: [], kept };
  }
  const verdict = solveSudoku(grid.sudoku, shouldStop);
  if (verdict.status !== 'unique') return outOfTime(kept);
  const isTrue = (verdict.solution[mark.cell] === mark.value) === (mark.type === 'place');
  const aside = isTrue ? byOtherTechnique(begun, mark, shouldStop) : undefined;
  if (aside) return { ...aside, kept };
  const { text, shapes } = whyNot({ ...begun, mark, isBegun: kept.length > 0, shouldStop });
  if (shouldStop()) return outOfTime(kept);

  const truth = isTrue
    ? `${name} does turn out ${mark.type === 'place' ? '' : 'not '}to be ${symbol}, but that does not follow yet.`
    : mark.type === 'place'
      ? `${name} is not ${symbol}.`
      : `${name} is ${symbol} in the solution, so nothing can rule that out.`;
  return {
    verdict: 'wrong',
    text: `${truth} ${text}`,
    shapes: [...shapes, ...markCells([mark.cell], 'fault')],
    legend: MISS_LEGEND,
    kept,
  };
}

/**
 * The techniques that a learner may have used instead: any pattern, and what is no harder than the drill's own. A
 * supposition refutes nearly any false candidate, so it counts only in a drill on suppositions.
 */
function othersThan(technique: Technique): Technique[] {
  const isForcing = VARIANT_FORCING_TIERS.flat().includes(technique);
  const count = isForcing ? Infinity : Math.max(VARIANT_PATTERNS.length, ALL_TECHNIQUES.indexOf(technique));
  return ALL_TECHNIQUES.slice(0, count).filter((other) => other !== technique);
}

function byOtherTechnique(asked: Asked, mark: DigitMark, shouldStop: ShouldStop): Omit<Judgement, 'kept'> | undefined {
  const { grid, technique } = asked;
  for (const other of othersThan(technique)) {
    const use = usesOf(grid, other, [mark.cell], shouldStop).find((each) => shows(grid, each, mark));
    if (!use) continue;
    const { name, text, shapes, frames, legend } = stepOf(grid, other, use);
    const claim =
      mark.type === 'place' ? `${candidateName(asked, mark)} is right` : `${candidateName(asked, mark)} can go`;
    return {
      verdict: 'aside',
      text: `${claim}, but by another technique: ${name}. ${text}`,
      shapes: [...shapes, ...markCandidates([mark], mark.type === 'place' ? 'placed' : 'eliminated')],
      frames,
      legend,
    };
  }
  return undefined;
}
