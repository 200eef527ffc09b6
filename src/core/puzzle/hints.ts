import { first, firstOf, groupBy } from '../lists';
import { counted, spaced } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { cellNames, type Grid } from './grid';
import type { PuzzleKind, Reasoning } from './kind';
import type { Options } from './options';
import { OUT_OF_TIME, say, type Outcome, type Report, type StepList } from './report';
import { moveOf, sentence, type Step } from './step';
import { whyUndecidable, type Analysis } from './verdict';

/** A board, with what search knows of it. */
export interface Position {
  readonly kind: PuzzleKind;
  readonly puzzle: Grid;
  readonly analysis: Analysis;
  readonly options?: Options;
}

/** The position before play. */
export const restarted = (position: Position): Position => ({
  ...position,
  puzzle: position.kind.apply(position.puzzle, { type: 'restart' }),
  analysis: { ...position.analysis, wrong: [] },
});

/** The step that takes back the first mistake, if there is one. */
export function mistakeStep({ kind, puzzle, analysis }: Position): Step | undefined {
  const mistake = kind.firstMistake(puzzle, analysis.wrong);
  if (!mistake) return undefined;
  const { cells, text, shapes, marks = cellNames(puzzle, cells) } = mistake;
  const effect = `clear ${marks}`;
  return { technique: 'mistake', name: 'Mistake', effect, text, place: [], eliminate: [], clear: cells, shapes };
}

/** The steps open to the player, easiest first. Logic on a wrong board would mislead, so a mistake comes alone. */
export function openSteps(position: Position, reasoning: Reasoning): Iterable<Step> {
  const { kind, puzzle, analysis } = position;
  const { verdict } = analysis;
  const isContradictory = verdict.status === 'unknown' ? verdict.isContradictory : verdict.status === 'none';
  if (isContradictory || kind.isSolved(puzzle)) return [];
  const mistake = mistakeStep(position);
  return mistake ? [mistake] : kind.steps(puzzle, reasoningOn(position, reasoning));
}

function reasoningOn({ analysis, options }: Position, reasoning: Reasoning): Reasoning {
  return { ...reasoning, unique: analysis.verdict.status === 'unique', options };
}

/** Takes the easiest step again and again, until the puzzle is solved, logic is stuck or time is up. */
export function followSteps(position: Position, reasoning: Reasoning): { steps: Step[]; puzzle: Grid } {
  const { kind } = position;
  let { puzzle, analysis } = position;
  let steps: Step[] = [];
  while (!reasoning.shouldStop()) {
    const step = first(openSteps({ ...position, puzzle, analysis }, reasoning));
    if (!step) break;
    steps.push(step);
    puzzle = kind.apply(puzzle, moveOf(step));
    analysis = { ...analysis, wrong: analysis.wrong.filter(({ cell }) => !step.clear?.includes(cell)) };
    if (step.clear || !kind.path) continue;

    const rest = kind.path(puzzle, reasoningOn(position, reasoning));
    [steps, puzzle] = [steps.concat(rest.steps), rest.puzzle];
    // A mistake that the search has missed may come to light on the way.
    if (!mistakeStep({ ...position, puzzle, analysis })) break;
  }
  return { steps, puzzle };
}

export function stuck({ kind, puzzle, analysis }: Position, shouldStop: ShouldStop): Report {
  if (shouldStop()) return OUT_OF_TIME;
  const undecidable = whyUndecidable(analysis.verdict);
  if (undecidable !== undefined) return { tone: 'warning', heading: 'No step found', text: undecidable };
  if (kind.deadEnd) return kind.deadEnd(puzzle, analysis.verdict, shouldStop);
  const blamesPuzzle = analysis.verdict.status === 'multiple';
  const cause = blamesPuzzle
    ? 'The puzzle has more than one solution, so at some point there is a free choice.'
    : 'None of the techniques that Gridwise knows applies here.';
  return { tone: 'warning', heading: 'No step found', text: `${cause} Use Reveal a Cell to go on.`, blamesPuzzle };
}

/** A list that is longer than this is no help in choosing. */
const MOST_ALTERNATIVES = 200;

export function listSteps(position: Position, type: StepList['type'], shouldStop: ShouldStop): Report {
  const { kind, puzzle } = position;
  const path = type === 'path' ? followSteps(position, { shouldStop }) : undefined;
  const found = path?.steps ?? firstOf(openSteps(position, { shouldStop }), MOST_ALTERNATIVES);
  if (found.length === 0) return stuck(position, shouldStop);
  const count = counted(found.length, 'step');
  const summary = path
    ? spaced(`${count}.`, endOf(position, path.puzzle, shouldStop), hardestOf(kind, found), 'This is only a preview.')
    : `${found.length === MOST_ALTERNATIVES || shouldStop() ? 'The first ' : ''}${count}, easiest first.`;
  const steps = found.map((step) => ({ ...step, lesson: kind.lessonFor?.(puzzle, step) }));
  const heading = path ? 'Solution path' : 'All steps here';
  return { tone: 'info', heading, text: summary, list: { type, summary, steps } };
}

/** Where a path first takes its hardest technique. */
function hardestOf({ techniques }: PuzzleKind, steps: readonly Step[]): string | undefined {
  const used = steps.map(({ technique }) => technique);
  const hardest = techniques.findLast(({ id }) => used.includes(id));
  if (!hardest || new Set(used).size === 1) return undefined;
  const index = used.indexOf(hardest.id);
  return `The hardest is step ${index + 1}: ${steps[index].name}.`;
}

/** How a path of steps ended, on this board. */
function endOf({ kind }: Position, puzzle: Grid, shouldStop: ShouldStop): string {
  if (kind.isSolved(puzzle)) return 'Logic alone solves the puzzle.';
  const left = counted(kind.openCells(puzzle).length, 'cell');
  return `${shouldStop() ? 'Time ran out' : 'No further step was found'}, with ${left} left.`;
}

export function applyAllSteps(position: Position, shouldStop: ShouldStop): Outcome {
  const { steps, puzzle } = followSteps(position, { shouldStop });
  if (steps.length === 0) return say(stuck(position, shouldStop));
  const used = [...groupBy(steps, (step) => step.name)].map(([name, uses]) => `${name} × ${uses.length}`);
  const changes =
    position.kind.path && !steps.some(({ clear }) => clear)
      ? [{ place: steps.flatMap(({ place }) => place), eliminate: steps.flatMap(({ eliminate }) => eliminate) }]
      : steps;
  return {
    moves: changes.map(moveOf),
    stepCount: steps.length,
    report: {
      tone: position.kind.isSolved(puzzle) ? 'success' : 'info',
      heading: `Applied ${counted(steps.length, 'step')}`,
      text: endOf(position, puzzle, shouldStop),
      frames: used.map(sentence),
    },
  };
}
