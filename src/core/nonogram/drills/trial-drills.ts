// Drills and worked examples of the techniques across lines. One cell answers a drill.
import type { Example, ExampleFrame } from '../../learn/drill';
import { cellName } from '../../puzzle/grid';
import { cellsMarked, markCandidates, markCells, shapesOf, unitsMarked, type Shape } from '../../puzzle/shapes';
import { moveOf, type ProofFrame } from '../../puzzle/step';
import { capitalised, listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { apply, isRow, unitsThrough, type Nonogram } from '../board';
import { outlineUnit, unitName, unitsText } from '../wording';
import { answerOf, givenAway, type NonogramDrill } from './marks';
import { trialPosition, type Trial, type TrialPosition } from './trial-positions';

/** The question, and the two stages of help before the answer. */
type Prompts = (position: TrialPosition) => readonly [ProofFrame, ProofFrame, ProofFrame];

const refuting =
  (how: string): Prompts =>
  ({ board, step: { place, frames = [] } }) => {
    const [supposed] = frames;
    const [{ cell }] = place;
    const [row] = unitsThrough(board, cell);
    const route = (supposed.frames ?? []).flatMap(({ shapes }) => unitsMarked(shapes));
    const trials = (supposed.frames ?? []).filter((frame) => frame.frames);
    const tried = trials.flatMap(({ shapes }) => cellsMarked(shapes, 'pattern'));
    const broken = route[route.length - 1];
    const way =
      tried.length > 0
        ? `Inside that, try ${listed(tried.map((each) => cellName(board, each)))}.`
        : `Follow it through ${listed([...new Set(route.slice(0, -1))].map((unit) => unitName(board, unit)))}.`;
    return [
      {
        text: `Find a guess, filled or empty, in ${unitName(board, row)} that ${how}. Then mark that cell the other way.`,
        shapes: [outlineUnit(board, row)],
      },
      {
        text: `Try ${cellName(board, cell)} as filled, and then as empty. Follow each guess from line to line.`,
        shapes: markCells([cell]),
      },
      {
        text: `${supposed.text} ${way} Then look at ${unitName(board, broken)}.`,
        shapes: [...supposed.shapes, ...markCells(tried), outlineUnit(board, broken)],
      },
    ];
  };

/** Narrows down where the cases agree. */
function watching({ board, step }: TrialPosition, shapes: readonly Shape[]): [ProofFrame, ProofFrame] {
  const [{ cell }] = step.place;
  const [row] = unitsThrough(board, cell);
  return [
    {
      text: `Follow each case from line to line, and watch ${unitName(board, row)}.`,
      shapes: [...shapes, outlineUnit(board, row)],
    },
    { text: `Watch ${cellName(board, cell)} in each case.`, shapes: [...shapes, ...markCells([cell])] },
  ];
}

const PROMPTS: Record<Trial['id'], Prompts> = {
  contradiction: refuting('soon breaks a line'),
  'long-contradiction': refuting('breaks a line after several steps'),
  search: refuting('breaks a line once you try further cells'),
  'either-way'(position) {
    const [pivot] = cellsMarked(position.step.shapes, 'pattern');
    const shapes = markCells([pivot]);
    const text = `Suppose that ${cellName(position.board, pivot)} is filled, and then that it is empty. Mark a cell that comes out the same either way.`;
    return [{ text, shapes }, ...watching(position, shapes)];
  },
  'block-cases'(position) {
    const [{ text, shapes }] = position.step.frames ?? [];
    const task = 'Try each, and mark a cell that comes out the same in all that break no line.';
    return [{ text: `${text} ${task}`, shapes }, ...watching(position, shapes)];
  },
  counting({ board, step: { text, shapes, frames = [] } }) {
    const units = unitsMarked(shapes);
    const across = isRow(board, units[0]) ? 'column' : 'row';
    return [
      {
        text: `Count what is missing in ${unitsText(board, units)}, and what each ${across} can supply. Mark a cell that the count decides.`,
        shapes,
      },
      { text: `${frames[0].text} Work out the least and the most that each ${across} can put there.`, shapes },
      { text, shapes },
    ];
  },
};

export function trialDrill(trial: Trial, seed: number, shouldStop: ShouldStop): NonogramDrill | undefined {
  const position = trialPosition(trial, seed, shouldStop);
  if (!position) return undefined;
  const { board, step } = position;
  const [{ text: question, shapes }, ...help] = PROMPTS[trial.id](position);
  return {
    game: 'nonogram',
    technique: trial.id,
    board,
    question,
    shapes,
    task: 'place',
    help: [...help, givenAway(board, step)],
    answer: answerOf(step.place.slice(0, 1)),
  };
}

/** A proof in the order of reading. Each frame also draws the supposed values that still hold. */
function* walked(frames: readonly ProofFrame[], outer: readonly Shape[], depth: number): Iterable<ExampleFrame<never>> {
  let held = outer;
  for (const { text, shapes, frames: inner } of frames) {
    yield { text, shapes: [...held, ...shapes], depth };
    const supposed = [...held, ...shapesOf(shapes, 'candidate', 'supposed')];
    if (inner) yield* walked(inner, supposed, depth + 1);
    else held = supposed;
  }
}

export function trialExample(trial: Trial, shouldStop: ShouldStop): Example<Nonogram> | undefined {
  const position = trialPosition(trial, 0, shouldStop);
  if (!position) return undefined;
  const { board, step } = position;
  const proof = [...walked(step.frames ?? [], [], 0)];
  return {
    game: 'nonogram',
    technique: trial.id,
    board,
    frames: [
      { text: 'On this board, no row or column helps on its own.', shapes: [] },
      // The counted lines stay in view, and the last frame draws what was proved.
      ...proof.map((frame, index) => ({
        ...frame,
        shapes: [
          ...(trial.lookAt === 'count' ? step.shapes : []),
          ...frame.shapes,
          ...(index === proof.length - 1 ? markCandidates(step.place, 'placed') : []),
        ],
      })),
      { text: `${capitalised(step.effect)}.`, shapes: [], board: apply(board, moveOf(step)) },
    ],
  };
}
