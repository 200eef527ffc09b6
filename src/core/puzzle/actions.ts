import * as v from 'valibot';
import { first, groupBy } from '../lists';
import type { Random } from '../random';
import { capitalised, counted } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { has } from '../value-set';
import { cellName, cellNames } from './grid';
import { followSteps, mistakeStep, openSteps, type Position } from './hints';
import type { Outcome, Report } from './report';
import { moveOf, titleOf, type Step } from './step';

/** What a player can ask of any puzzle. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.picklist(['solve', 'check', 'hint', 'applyStep', 'applyAllSteps', 'revealCell']) }),
  v.object({ type: v.literal('tool'), id: v.string() }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

/** Hints work from logic alone, so they need not wait for a search that may take long. */
export const needsSolution = ({ type }: Action): boolean => !['hint', 'applyStep', 'applyAllSteps'].includes(type);

export function perform(position: Position, action: Action, shouldStop: ShouldStop, random: Random): Outcome {
  const { kind, puzzle, analysis } = position;
  if (kind.isSolved(puzzle)) return say({ tone: 'success', heading: 'Solved', text: 'Every cell is right.' });
  if (analysis.verdict.status === 'none') {
    const text = `The ${kind.words.premises} have no solution. ${analysis.verdict.cause ?? ''}`.trim();
    return say({ tone: 'error', heading: 'No solution', text });
  }
  switch (action.type) {
    case 'solve':
      return solve(position);
    case 'check':
      return say(check(position));
    case 'revealCell':
      return revealCell(position, random);
    case 'hint':
    case 'applyStep': {
      const step = first(openSteps(position, { shouldStop }));
      if (!step) return say(stuck(position, shouldStop));
      return action.type === 'hint' ? say(offer(step)) : applied(step);
    }
    case 'applyAllSteps':
      return unlessMistaken(position, () => applyAllSteps(position, shouldStop));
    case 'tool': {
      const tool = kind.tools.find(({ id }) => id === action.id);
      if (!tool) return say({ tone: 'info', heading: 'Not for this puzzle', text: 'That rule does not apply here.' });
      return unlessMistaken(position, () => (analysis.target ? tool.run(puzzle, shouldStop) : say(OUT_OF_TIME)));
    }
  }
}

const say = (report: Report): Outcome => ({ moves: [], report });

const OUT_OF_TIME: Report = {
  tone: 'warning',
  heading: 'Out of time',
  text: 'The search reached its time limit without an answer. Nothing was changed.',
};

function offer(step: Step): Report {
  const { name, text, proof, drawing } = step;
  return { tone: step.clear ? 'error' : 'info', heading: name, text, proof, drawing, offer: step };
}

/** Applies a step and says what it did. */
export function applied(step: Step): Outcome {
  return { moves: [moveOf(step)], report: { tone: 'info', heading: titleOf(step), text: step.text } };
}

function unlessMistaken(position: Position, proceed: () => Outcome): Outcome {
  const mistake = mistakeStep(position);
  return mistake ? say(offer(mistake)) : proceed();
}

function stuck({ analysis }: Position, shouldStop: ShouldStop): Report {
  if (shouldStop()) return OUT_OF_TIME;
  const cause =
    analysis.verdict.status === 'multiple'
      ? 'The puzzle has more than one solution, so at some point there is a free choice.'
      : 'None of the techniques that Gridwise knows applies here.';
  return { tone: 'warning', heading: 'No step found', text: `${cause} Reveal a Cell can get you going again.` };
}

function solve({ kind, puzzle, analysis }: Position): Outcome {
  const solution = analysis.target ?? analysis.verdict.solution;
  if (!solution) return say(OUT_OF_TIME);
  const replaced = kind.claims(puzzle).filter(({ cell, values, placed }) => placed && !has(values, solution[cell]));
  const clear = replaced.map(({ cell }) => cell);
  const place = [...kind.openCells(puzzle), ...clear].map((cell) => ({ cell, value: solution[cell] }));

  const { status } = analysis.verdict;
  const sentences = [
    status === 'unique' ? 'This is the only solution.' : '',
    status === 'multiple' ? 'The puzzle has more than one solution; this is one of them.' : '',
    status === 'unknown' ? 'Time ran out before it was clear whether this is the only solution.' : '',
    clear.length > 0
      ? `Replaced ${counted(clear.length, `wrong ${kind.words.entry}`, `wrong ${kind.words.entries}`)}.`
      : '',
  ];
  return {
    moves: [moveOf({ place, eliminate: [], clear })],
    report: {
      tone: status === 'unique' ? 'success' : 'warning',
      heading: 'Solved',
      text: sentences.filter(Boolean).join(' '),
      drawing: { cells: clear },
    },
  };
}

function check({ kind, puzzle, analysis }: Position): Report {
  const mistake = kind.firstMistake(puzzle, analysis.wrong);
  const wrong = analysis.wrong.filter(({ placed }) => placed).map(({ cell }) => cell);
  const places = cellNames(puzzle, wrong);
  const count = counted(wrong.length, kind.words.entry, kind.words.entries);
  const areWrong = `${count} ${wrong.length === 1 ? 'is' : 'are'} wrong`;

  if (mistake?.breaksRule) {
    const text = wrong.length > 0 ? `${mistake.text} In all, ${areWrong}: ${places}.` : mistake.text;
    const faults = wrong.length > 0 ? wrong : mistake.cells;
    return { tone: 'error', heading: 'A rule is broken', text, drawing: { faults } };
  }
  if (wrong.length > 0) {
    const text = `${areWrong} although ${wrong.length === 1 ? 'it breaks' : 'they break'} no rule: ${places}.`;
    return { tone: 'error', heading: 'Not quite', text, drawing: { faults: wrong } };
  }
  if (mistake) return { tone: 'error', heading: 'Not quite', text: mistake.text, drawing: mistake.drawing };
  if (!analysis.target) return OUT_OF_TIME;

  const left = `${counted(kind.openCells(puzzle).length, 'cell')} left.`;
  const several = analysis.verdict.status === 'multiple' ? ' The puzzle has more than one solution.' : '';
  return { tone: 'success', heading: 'Right so far', text: left + several };
}

function revealCell(position: Position, random: Random): Outcome {
  const { kind, puzzle, analysis } = position;
  const open = kind.openCells(puzzle);
  if (open.length === 0) return say(check(position));
  if (!analysis.target) return say(OUT_OF_TIME);
  const cell = open[random(open.length)];
  const value = analysis.target[cell];
  return {
    moves: [moveOf({ place: [{ cell, value }], eliminate: [], clear: [cell] })],
    report: {
      tone: 'info',
      heading: 'Revealed',
      text: `${cellName(puzzle, cell)} is taken from the solution.`,
      drawing: { cells: [cell] },
    },
  };
}

function applyAllSteps(position: Position, shouldStop: ShouldStop): Outcome {
  const { kind } = position;
  const { steps, puzzle } = followSteps(position, { shouldStop });
  if (steps.length === 0) return say(stuck(position, shouldStop));
  const used = [...groupBy(steps, (step) => step.name)].map(([name, uses]) => `${name} × ${uses.length}`);
  const left = counted(kind.openCells(puzzle).length, 'cell');
  const end = shouldStop() ? 'time ran out' : 'no further step was found';
  const solved = kind.isSolved(puzzle);
  return {
    moves: steps.map(moveOf),
    report: {
      tone: solved ? 'success' : 'info',
      heading: `Applied ${counted(steps.length, 'step')}`,
      text: solved ? 'Logic alone solved the puzzle.' : capitalised(`${end}, with ${left} left.`),
      proof: used,
    },
  };
}
