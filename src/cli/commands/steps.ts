import { firstOf } from '../../core/lists';
import { analyse } from '../../core/puzzle/analysis';
import { cellName, type CellValue, type Grid } from '../../core/puzzle/grid';
import { followSteps, openSteps, type Position } from '../../core/puzzle/hints';
import type { PuzzleKind } from '../../core/puzzle/kind';
import type { Options } from '../../core/puzzle/options';
import { proofLines, titleOf, type Step } from '../../core/puzzle/step';
import { counted } from '../../core/text/wording';
import type { ShouldStop } from '../../core/time-limit';
import { answerEach, answerJob, type Answer } from '../answers';
import type { BatchOptions } from '../batch';
import { partOf, timeLimit } from '../clock';

type StepOptions = BatchOptions & Options;

interface HintOptions extends StepOptions {
  readonly all?: boolean;
  readonly technique?: string;
}

/** The search only serves to spot mistakes here, so it must not use up the time that logic needs. */
const SEARCH_SHARE = 0.25;

export function hint(names: string[], options: HintOptions): Promise<void> {
  const { technique } = options;
  return answerEach(hintJob, names, { ...options, jobs: 1 }, ({ kind, puzzle }) => {
    const fault = technique && kind.techniqueFault?.(puzzle, technique, options);
    return fault ? `${fault} Choose another technique, or leave out --technique.` : undefined;
  });
}

const hintJob = answerJob('hint', (kind, puzzle, options: HintOptions) => {
  const { technique } = options;
  const shouldStop = timeLimit(options.timeout);
  const position = positionOf(kind, puzzle, options, shouldStop);
  const open = openSteps(position, { shouldStop, technique });
  const steps = options.all ? [...open] : firstOf(open, 1);
  const ended = steps.length === 0 || options.all === true;
  const { summary, status } = ending(position, ended && shouldStop());
  const isWhole = steps.length > 0 && status === 0;
  const isStuck = steps.length === 0 && status === 0 && !technique && !kind.isSolved(puzzle);
  const deadEnd = isStuck ? kind.deadEnd?.(puzzle, position.analysis.verdict, shouldStop) : undefined;
  const reveal = deadEnd?.offer;
  return {
    fields: {
      kind: kind.id,
      steps: steps.map((step) => stepFields(position, step)),
      cause: isWhole ? undefined : summary,
      reveal: reveal && stepFields(position, reveal),
    },
    lines: [
      ...steps.flatMap((step) => stepLines(step)),
      ...(isWhole ? [] : [summary]),
      ...[deadEnd?.text ?? [], reveal?.text ?? []].flat(),
    ],
    status,
  };
});

export const stepsJob = answerJob('steps', (kind, puzzle, options: StepOptions) => {
  const shouldStop = timeLimit(options.timeout);
  const position = positionOf(kind, puzzle, options, shouldStop);
  const path = followSteps(position, { shouldStop });
  const solved = kind.isSolved(path.puzzle);
  const { summary, status } = ending({ ...position, puzzle: path.puzzle }, shouldStop());
  return {
    fields: {
      kind: kind.id,
      solved,
      steps: path.steps.map((step) => stepFields(position, step)),
      cause: solved ? undefined : summary,
    },
    lines: [...path.steps.flatMap((step, index) => stepLines(step, `${index + 1}. `)), summary],
    status,
  };
});

function positionOf(kind: PuzzleKind, puzzle: Grid, options: StepOptions, limit: ShouldStop): Position {
  return { kind, puzzle, options, analysis: analyse(kind, puzzle, partOf(limit, options.timeout * SEARCH_SHARE)) };
}

/** Why there is no further step. */
function ending(
  { kind, puzzle, analysis }: Position,
  timedOut: boolean,
): { summary: string; status: Answer['status'] } {
  if (kind.isSolved(puzzle)) return { summary: 'Solved.', status: 0 };
  if (analysis.verdict.status === 'none') {
    return { summary: `The ${kind.words.premises(puzzle)} have no solution.`, status: 1 };
  }
  const left = `${counted(kind.openCells(puzzle).length, 'cell')} left`;
  return timedOut
    ? { summary: `Time ran out, with ${left}.`, status: 1 }
    : { summary: `No step found, with ${left}.`, status: 0 };
}

function stepFields(position: Position, step: Step): object {
  const { kind, puzzle } = position;
  const named = ({ cell, value }: CellValue) => ({
    cell: cellName(puzzle, cell),
    value: kind.symbol(puzzle, value, 'step'),
  });
  return {
    technique: step.technique,
    title: titleOf(step),
    text: step.text,
    place: step.place.map(named),
    eliminate: step.eliminate.map(named),
    clear: step.clear?.map((cell) => cellName(puzzle, cell)),
    proof: step.frames && proofLines(step.frames).map(({ text }) => text),
    basis: step.basis?.map((skipped) => stepFields(position, skipped)),
    alsoEliminate: step.alsoEliminate?.map(named),
  };
}

function stepLines(step: Step, number = ''): string[] {
  const reason = proofLines([step]).map(({ text, depth }) => `    ${'  '.repeat(Math.max(0, depth - 1))}${text}`);
  const basis = step.basis?.map((skipped) => `    Your marks already show this step. ${titleOf(skipped)}.`) ?? [];
  return [number + titleOf(step), ...basis, ...reason];
}
