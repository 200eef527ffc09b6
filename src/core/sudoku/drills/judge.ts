// Judges a learner's marks. Any use of the drill's technique counts, and not only the one that the question is about.
import type { Answer, Judgement } from '../../learn/drill';
import { markCandidates, markCells, type Legend } from '../../puzzle/shapes';
import { sentence, type ProofFrame } from '../../puzzle/step';
import { counted, spaced } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { has, only } from '../../value-set';
import { symbolOf } from '../digits';
import { solveSudoku } from '../search/solve';
import { stepOf, type Deduction, type Finding, type Technique } from '../techniques/technique';
import { ALL_TECHNIQUES, VARIANT_FORCING_TIERS, VARIANT_PATTERNS } from '../techniques/variants';
import type { DrillPosition } from './position';
import {
  askedIn,
  candidateName,
  missingOf,
  needsCandidates,
  shows,
  usesOf,
  wholeDrawing,
  type Asked,
  type DigitMark,
  type Miss,
} from './uses';
import { AGAINST_DIGIT } from './wrong-digit';
import { AGAINST_REMOVAL } from './wrong-removal';

const MISS_LEGEND: Legend = {
  'cell fault': 'Your mark',
  'outline unit': 'Where to look',
  'cell pattern': 'Cells in the reason',
  'candidate pattern': 'Their candidates',
  'candidate accent': 'Still possible',
  'candidate supposed': 'Supposed, and what follows',
  'candidate removed': 'What that would remove',
};

const rankOf = (technique: Technique) => ALL_TECHNIQUES.indexOf(technique);

const outOfTime = (kept: Answer): Judgement => ({
  verdict: 'aside',
  text: 'There was not enough time to check that. Please try it again.',
  shapes: [],
  kept,
});

export function judge(
  position: DrillPosition,
  technique: Technique,
  answer: Answer,
  shouldStop: ShouldStop,
): Judgement {
  const marks = answer.filter((mark): mark is DigitMark => mark.type !== 'slide');
  const isOnGrid = ({ cell, value }: DigitMark) =>
    cell in position.board.cells &&
    position.board.cells[cell].digit === 0 &&
    value >= 1 &&
    value <= position.board.width;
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
  const { grid } = asked;

  const kept = marks.filter((mark) => isShown(asked, mark));
  const others = marks.filter((mark) => !kept.includes(mark));
  const begun = begunUse(asked, kept);
  let aside: Judgement | undefined;
  for (const mark of others) {
    const judgement = judgeOther(begun, mark, kept, shouldStop);
    if (judgement.verdict === 'wrong') return { ...judgement, kept: shortOfComplete(asked, kept) };
    aside ??= judgement;
  }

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
  if (aside) return aside;
  const text =
    missing[0].type === 'place'
      ? `The same reason also gives the digit of ${counted(missing.length, 'cell')}.`
      : `The same reason rules out ${counted(missing.length, 'more candidate')}.`;
  return { verdict: 'partial', text, shapes: [], kept };
}

/** A digit also follows where several uses remove the other candidates of its cell between them. */
function isShown(asked: Asked, mark: DigitMark): boolean {
  const { grid, uses } = asked;
  if (uses.some((use) => shows(grid, use, mark))) return true;
  const others = mark.type === 'place' ? grid.candidatesIn([mark.cell], ~only(mark.value)) : [];
  return others.length > 0 && others.every((other) => isShown(asked, { type: 'eliminate', ...other }));
}

/** The use that the marks complete. Failing that, the one that most of them belong to, and the question's in a tie. */
function begunUse(asked: Asked, kept: readonly DigitMark[]): Asked {
  const { grid, technique, uses } = asked;
  const scoreOf = (use: Deduction) => {
    const own = kept.filter((mark) => shows(grid, use, mark)).length;
    return missingOf(grid, use, kept).length === 0 ? kept.length + own + 1 : own;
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
  const { grid, technique } = begun;
  const [name, symbol] = [grid.name(mark.cell), symbolOf(mark.value)];
  if (mark.type === 'eliminate' && !has(grid.candidates[mark.cell], mark.value)) {
    return { verdict: 'aside', text: `${symbol} is not a candidate of ${name}.`, shapes: [], kept };
  }
  const verdict = solveSudoku(grid.sudoku, shouldStop);
  if (verdict.status !== 'unique') return outOfTime(kept);
  const isTrue = (verdict.solution[mark.cell] === mark.value) === (mark.type === 'place');
  const other = isTrue ? otherUse(begun, mark, shouldStop) : undefined;
  const claim = `${candidateName(begun, mark)} ${mark.type === 'place' ? 'is right' : 'can go'}`;
  if (other && rankOf(other.technique) < rankOf(technique)) {
    const { name, text, shapes, frames, legend } = stepOf(grid, other.technique, other.deduction);
    const own = markCandidates([mark], mark.type === 'place' ? 'placed' : 'eliminated');
    return {
      verdict: 'aside',
      text: `${claim}, but by another technique: ${name}. ${text}`,
      shapes: [...shapes, ...own],
      frames,
      legend,
      kept,
    };
  }

  const { text, shapes } = whyNot({ ...begun, mark, isBegun: kept.length > 0, shouldStop });
  if (shouldStop()) return outOfTime(kept);
  // The learner may not know a harder technique, and gains more from why this one does not fit.
  if (other) {
    const opening = `${claim}, but by another technique: ${other.technique.name}. This drill's technique does not show it.`;
    return { verdict: 'aside', text: `${opening} ${text}`, shapes, legend: MISS_LEGEND, kept };
  }
  const fact = isTrue
    ? 'Your mark happens to be true, but this technique does not show it.'
    : mark.type === 'eliminate' && `In fact, ${name} is ${symbol}.`;
  return {
    verdict: 'wrong',
    text: spaced(text, fact),
    shapes: [...shapes, ...markCells([mark.cell], 'fault')],
    legend: MISS_LEGEND,
    kept,
  };
}

function whyNot(miss: Miss): ProofFrame {
  for (const reason of miss.mark.type === 'place' ? AGAINST_DIGIT : AGAINST_REMOVAL) {
    const frame = reason(miss);
    if (frame) return frame;
  }
  return sentence(`Compare it with the rule: ${miss.technique.summary}`);
}

/**
 * The techniques that a learner may have used instead: any pattern, and what is no harder than the drill's own. A
 * supposition refutes nearly any false candidate, so it counts only in a drill on suppositions.
 */
function othersThan(technique: Technique): Technique[] {
  const isForcing = VARIANT_FORCING_TIERS.flat().includes(technique);
  const count = isForcing ? Infinity : Math.max(VARIANT_PATTERNS.length, rankOf(technique));
  return ALL_TECHNIQUES.slice(0, count).filter((other) => other !== technique);
}

/** The easiest use of another technique that shows the mark. */
function otherUse({ grid, technique }: Asked, mark: DigitMark, shouldStop: ShouldStop): Finding | undefined {
  // Where no candidates are on show, nobody has found a digit by removing the others.
  const mustPlace = mark.type === 'place' && !needsCandidates(technique);
  for (const other of othersThan(technique)) {
    const uses = usesOf(grid, other, [mark.cell], shouldStop);
    const deduction = uses.find((use) => (!mustPlace || use.place) && shows(grid, use, mark));
    if (deduction) return { technique: other, deduction };
  }
  return undefined;
}
