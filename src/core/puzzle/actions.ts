import * as v from 'valibot';
import { first } from '../lists';
import { randomItem, type Random } from '../random';
import { counted } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { has } from '../value-set';
import { cellName, cellNames } from './grid';
import { applyAllSteps, listSteps, mistakeStep, openSteps, restarted, stuck, type Position } from './hints';
import { applied, applyFix, offerOf, OUT_OF_TIME, say, type Outcome, type Report } from './report';
import { markCells } from './shapes';
import { moveOf } from './step';
import { whyUndecidable, type Analysis } from './verdict';

/** What a player can ask of any puzzle. */
export const actionSchema = v.variant('type', [
  v.object({
    type: v.picklist(['solve', 'check', 'hint', 'applyStep', 'applyAllSteps', 'revealCell', 'allSteps', 'path']),
  }),
  // The path from an untouched board, whatever marks a play-test has left.
  v.object({ type: v.literal('wholePath') }),
  v.object({ type: v.literal('tool'), id: v.string() }),
  // A fix is only shown, unless it is asked for `atOnce`. Its `options` are for this one time.
  v.object({
    type: v.literal('fix'),
    id: v.string(),
    atOnce: v.optional(v.boolean()),
    options: v.optional(v.record(v.string(), v.unknown())),
  }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

/** Hints work from logic alone, so they need not wait for a search that may take long. */
export const needsSolution = ({ type }: Action): boolean =>
  ['solve', 'check', 'revealCell', 'tool', 'fix'].includes(type);

const SOLVED: Report = { tone: 'success', heading: 'Solved', text: 'Every cell is right.' };
const NOTHING_DRAWN: Report = { tone: 'info', heading: 'Nothing to solve', text: 'Draw a picture first.' };

/** For what needs a solution, where none is known. */
function undecided({ verdict }: Analysis, outcome = 'Nothing was changed.'): Report {
  const cause = whyUndecidable(verdict);
  return cause === undefined ? OUT_OF_TIME : { tone: 'warning', heading: 'Not decided', text: `${cause} ${outcome}` };
}

function solved({ kind, puzzle, analysis }: Position): Report {
  if (kind.isBlank?.(puzzle)) return NOTHING_DRAWN;
  if (whyUndecidable(analysis.verdict) === undefined) return SOLVED;
  return { ...SOLVED, text: 'Every cell is filled. Gridwise cannot check the rules that it does not know.' };
}

export function perform(position: Position, action: Action, shouldStop: ShouldStop, random: Random): Outcome {
  const { kind, puzzle, analysis } = position;
  const { type } = action;
  if (type === 'fix') {
    const report = findFix(
      { ...position, options: { ...position.options, ...action.options } },
      action.id,
      shouldStop,
      random,
    );
    return (action.atOnce ? applyFix(report) : undefined) ?? say(report);
  }
  if (type === 'wholePath') return wholePath(position, shouldStop, random);
  if (kind.isSolved(puzzle)) return say(solved(position));
  if (analysis.verdict.status === 'none') {
    const text = `The ${kind.words.premises(puzzle)} have no solution. ${analysis.verdict.cause ?? ''}`.trim();
    return say({ tone: 'error', heading: 'No solution', text, blamesPuzzle: true });
  }
  switch (type) {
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
      return type === 'hint' ? say(offerOf(step, kind.lessonFor?.(puzzle, step))) : applied(step);
    }
    case 'applyAllSteps':
      return unlessMistaken(position, () => applyAllSteps(position, shouldStop));
    case 'allSteps':
    case 'path':
      return unlessMistaken(position, () => say(listSteps(position, type, shouldStop)));
    case 'tool': {
      const tool = kind.tools.find(({ id }) => id === action.id);
      if (!tool) return say({ tone: 'info', heading: 'Not for this puzzle', text: 'That rule does not apply here.' });
      if (tool.needsNoLogic) return tool.run(puzzle, shouldStop);
      return unlessMistaken(position, () =>
        analysis.target ? tool.run(puzzle, shouldStop) : say(undecided(analysis)),
      );
    }
  }
}

function wholePath(position: Position, shouldStop: ShouldStop, random: Random): Outcome {
  const { report } = perform(restarted(position), { type: 'path' }, shouldStop, random);
  if (!report.list && position.analysis.verdict.status === 'multiple' && !shouldStop()) {
    return say({ tone: 'info', heading: 'No step found', text: 'The puzzle gives a solver no place to start yet.' });
  }
  return say({ ...report, list: report.list && { ...report.list, opening: [{ type: 'restart' }] } });
}

function unlessMistaken(position: Position, proceed: () => Outcome): Outcome {
  const mistake = mistakeStep(position);
  return mistake ? say(offerOf(mistake)) : proceed();
}

function findFix(position: Position, id: string, shouldStop: ShouldStop, random: Random): Report {
  const { kind, puzzle, analysis, options = {} } = position;
  const { status } = analysis.verdict;
  if (kind.fixes.some((one) => one.id === id && one.appliesTo(puzzle, status, options))) {
    return kind.findFix(id, puzzle, analysis, shouldStop, options, random);
  }
  if (status === 'unknown') return undecided(analysis);
  const standing = { unique: 'exactly one solution', multiple: 'more than one solution', none: 'no solution' }[status];
  const tone = status === 'unique' ? 'success' : 'warning';
  return { tone, heading: 'Nothing was changed', text: `The ${kind.words.premises(puzzle)} have ${standing}.` };
}

const ABOUT_SOLUTION = {
  unique: 'This is the only solution.',
  multiple: 'The puzzle has more than one solution; this is one of them.',
  unknown: 'Time ran out before it was clear whether this is the only solution.',
};

const ABOUT_STATED_SOLUTION =
  'This is the solution that the setter states. Gridwise cannot check it against the rules that it does not know.';

/** Fills the open cells, and replaces the wrong ones. */
function solve({ kind, puzzle, analysis }: Position): Outcome {
  const solution = analysis.target ?? analysis.verdict.solution;
  const { status } = analysis.verdict;
  if (!solution || status === 'none') return say(undecided(analysis));
  const replaced = kind.claims(puzzle).filter(({ cell, values, placed }) => placed && !has(values, solution[cell]));
  const clear = replaced.map(({ cell }) => cell);
  const place = [...kind.openCells(puzzle), ...clear].map((cell) => ({ cell, value: solution[cell] }));

  const { entry, entries } = kind.words;
  const replacing = clear.length > 0 ? ` Replaced ${counted(clear.length, `wrong ${entry}`, `wrong ${entries}`)}.` : '';
  const about = whyUndecidable(analysis.verdict) === undefined ? ABOUT_SOLUTION[status] : ABOUT_STATED_SOLUTION;
  const [tone, text] = [status === 'unique' ? 'success' : 'warning', about + replacing] as const;
  const moves = [moveOf({ place, eliminate: [], clear })];
  return { moves, report: { tone, heading: 'Solved', text, shapes: markCells(clear) } };
}

/** Says which marks are wrong, and never what is right in their place. */
function check({ kind, puzzle, analysis }: Position): Report {
  const mistake = kind.firstMistake(puzzle, analysis.wrong);
  const wrong = analysis.wrong.filter(({ placed }) => placed).map(({ cell }) => cell);
  const places = cellNames(puzzle, wrong);
  const count = counted(wrong.length, kind.words.entry, kind.words.entries);
  const areWrong = `${count} ${wrong.length === 1 ? 'is' : 'are'} wrong`;

  if (mistake?.breaksRule) {
    const text = wrong.length > 0 ? `${mistake.text} In all, ${areWrong}: ${places}.` : mistake.text;
    const faults = wrong.length > 0 ? wrong : mistake.cells;
    return { tone: 'error', heading: 'A rule is broken', text, shapes: markCells(faults, 'fault') };
  }
  if (wrong.length > 0) {
    const text = `${areWrong} although ${wrong.length === 1 ? 'it breaks' : 'they break'} no rule: ${places}.`;
    return { tone: 'error', heading: 'Not quite', text, shapes: markCells(wrong, 'fault') };
  }
  if (mistake) {
    // No entry is wrong, so these are cells that have lost their right value.
    const others = analysis.wrong.map(({ cell }) => cell).filter((cell) => !mistake.cells.includes(cell));
    const text = mistake.text + (others.length > 0 ? ` The same is true of ${cellNames(puzzle, others)}.` : '');
    return { tone: 'error', heading: 'Not quite', text, shapes: [...mistake.shapes, ...markCells(others, 'fault')] };
  }
  if (!analysis.target) return undecided(analysis, `Your ${kind.words.entries} break no known rule, but may be wrong.`);

  const left = `${counted(kind.openCells(puzzle).length, 'cell')} left.`;
  const several = analysis.verdict.status === 'multiple' ? ' The puzzle has more than one solution.' : '';
  return { tone: 'success', heading: 'Right so far', text: left + several };
}

/** On a full board there is nothing to reveal, so that is checked instead. */
function revealCell(position: Position, random: Random): Outcome {
  const { kind, puzzle, analysis } = position;
  const open = kind.openCells(puzzle);
  if (open.length === 0) return say(check(position));
  if (!analysis.target) return say(undecided(analysis));
  const cell = randomItem(open, random);
  const value = analysis.target[cell];
  const text = `${cellName(puzzle, cell)} is taken from the solution.`;
  const step = { technique: 'reveal', name: 'Reveal', place: [{ cell, value }], eliminate: [], clear: [cell] };
  return {
    moves: [moveOf(step)],
    step,
    report: { tone: 'info', heading: 'Revealed', text, shapes: markCells([cell]) },
  };
}
