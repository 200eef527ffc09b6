// Drills and worked examples of the techniques in one line.
import type { Example } from '../../learn/drill';
import { cellsMarked, markCandidates, markCells } from '../../puzzle/shapes';
import { moveOf, type ProofFrame, type Step } from '../../puzzle/step';
import { capitalised, counted } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { isSingle } from '../../value-set';
import { apply, cellAt, isRow, lineOf, type Nonogram } from '../board';
import { BACKGROUND, FILLED, roomFor } from '../clue';
import { placesIn, runsOf } from '../lines/runs';
import { stepOf } from '../steps';
import { LINE_LOGIC, MISSING_COLOUR, type LINE_TECHNIQUES } from '../techniques';
import { remainderOf } from '../techniques/technique';
import { outlineUnit, unitName, unitWithClue } from '../wording';
import { arrangementsOf, arrangementText, drawArrangement } from './arrangements';
import { decidedChanges, linePosition, type LinePosition } from './line-positions';
import { answerOf, givenAway, LETTERS, quotedName, statement, withValues, type NonogramDrill } from './marks';

type Technique = (typeof LINE_TECHNIQUES)[number];

/** What a person tries out on the line before the step is clear. */
type Demonstration = (position: LinePosition) => ProofFrame[];

const bothEnds: Demonstration = (position) => {
  const { board, unit } = position;
  const all = arrangementsOf(board, unit);
  if (all.length === 1) return eachArrangement(position);
  const sides = isRow(board, unit) ? ['left', 'right'] : ['up', 'down'];
  return [all[0], all[all.length - 1]].map((arrangement, side) => ({
    text: `Pushed as far ${sides[side]} as possible, ${arrangementText(board, unit, arrangement)}.`,
    shapes: drawArrangement(board, unit, arrangement),
  }));
};

const eachArrangement: Demonstration = ({ board, unit }) =>
  arrangementsOf(board, unit).map((arrangement, index, { length }) => ({
    text: `In ${length === 1 ? 'the only arrangement' : `arrangement ${index + 1} of ${length}`}, ${arrangementText(board, unit, arrangement)}.`,
    shapes: drawArrangement(board, unit, arrangement),
  }));

const addingUp: Demonstration = ({ board, unit, line }) => {
  const remainder = remainderOf(line);
  const blocks = remainder.blocks.map((block) => line.clue[block]);
  const sum = blocks.map(({ length }) => length).join(' + 1 + ');
  const need =
    blocks.length === 1
      ? `The block needs ${counted(roomFor(blocks), 'cell')}`
      : `With a gap between them, the blocks need ${sum} = ${roomFor(blocks)} cells`;
  const room = placesIn(remainder).map((place) => cellAt(board, unit, place));
  return [{ text: `${need}. Count the room that is left.`, shapes: [outlineUnit(board, unit), ...markCells(room)] }];
};

/** Fills the cells that the step crosses out, to show the run that would come of it. */
const fillingInstead =
  (count: number, outcome: (length: number) => string): Demonstration =>
  ({ board, unit, deduction }) => {
    const places = deduction.changes.slice(0, count).map(([place]) => place);
    const filled = places.map((place) => ({ cell: cellAt(board, unit, place), value: FILLED }));
    const runs = runsOf(lineOf(board, unit, withValues(board, filled).cells));
    const [run] = runs.filter(({ end }) => end > places[0]);
    const cells = placesIn(run).map((place) => cellAt(board, unit, place));
    return [
      {
        text: `Suppose that ${statement(board, filled)}. ${outcome(run.length)}`,
        shapes: [outlineUnit(board, unit), ...markCandidates(filled, 'supposed'), ...markCells(cells, 'fault')],
      },
    ];
  };

const tooLong = fillingInstead(1, (length) => `That makes a run of ${length}, which is too long for its block.`);

const DEMONSTRATIONS: Partial<Record<string, Demonstration>> = {
  'full-line': addingUp,
  overlap: bothEnds,
  edge: bothEnds,
  'finished-block': tooLong,
  'gap-too-small': fillingInstead(Infinity, (length) => `That makes a run of only ${length}, with no room to grow.`),
  splitting: tooLong,
  joining: bothEnds,
  'near-cross': bothEnds,
  'out-of-reach': bothEnds,
  'narrowed-overlap': bothEnds,
  [LINE_LOGIC]: eachArrangement,
};

function taskOf({ technique, place }: Step): string {
  if (technique === MISSING_COLOUR) return 'mark each cell that then has only one choice left.';
  const crosses = place.filter(({ value }) => value === BACKGROUND).length;
  if (crosses === 0) return 'fill the cells that must be filled.';
  return crosses === place.length
    ? 'cross out the cells that must be empty.'
    : 'fill what must be filled, and cross out what must be empty.';
}

export function lineDrill(technique: Technique, seed: number, shouldStop: ShouldStop): NonogramDrill | undefined {
  const position = linePosition(technique, seed, shouldStop);
  if (!position) return undefined;
  const { board, unit, deduction } = position;
  const step = stepOf(board, unit, technique, deduction);
  const ringed = cellsMarked(step.shapes, 'pattern').length > 0 ? ' Look at the cells with a ring.' : '';
  const count = `There ${step.place.length === 1 ? 'is' : 'are'} ${counted(step.place.length, 'cell')} to mark.`;
  const tries = DEMONSTRATIONS[technique.id]?.(position) ?? [];
  const start = tries.at(0);
  const compare =
    tries.length < 2 ? '' : ` Compare that with the ${technique.id === LINE_LOGIC ? 'others' : 'other end'}.`;
  return {
    game: 'nonogram',
    technique: technique.id,
    board,
    question: `Use ${quotedName(technique)} in ${unitName(board, unit)}: ${taskOf(step)}`,
    shapes: [outlineUnit(board, unit)],
    task: 'place',
    focus: unit,
    help: [
      { text: technique.summary + ringed, shapes: step.shapes },
      start ? { ...start, text: `${count} ${start.text}${compare}` } : { text: count, shapes: step.shapes },
      givenAway(board, step),
    ],
    answer: answerOf(step.place),
  };
}

/** A row with a short clue and few arrangements, in which the technique finds much. */
function isPlain({ id }: Technique, { board, unit, line, deduction }: LinePosition): boolean {
  const open = line.cells.filter((values) => !isSingle(values)).length;
  const marked = line.cells.length - open;
  if (!isRow(board, unit) || line.clue.length > 2 || open < 6) return false;
  switch (id) {
    case 'overlap':
      return marked === 0 && line.clue.length === 2 && line.clue.every(({ length }) => length > 2);
    case 'edge':
      return marked === 1 && line.clue.length === 1 && arrangementsOf(board, unit).length > 1;
    case 'full-line':
      return line.clue.length === 2;
    case 'splitting':
      return marked === 2;
    case 'joining':
      return line.clue.length === 1 && arrangementsOf(board, unit).length > 1;
    case 'near-cross':
      return marked === 2 && line.exact.earliest.every((start, block) => start < line.exact.latest[block]);
    case LINE_LOGIC:
      return arrangementsOf(board, unit).length <= 3;
    default:
      return decidedChanges(deduction).length >= 2 && marked <= 3;
  }
}

/** Any seed gives a plain position in the end. For these rare ones, the seed finds it among the first pictures. */
const EXAMPLE_SEEDS: Partial<Record<string, number>> = { 'full-line': 14, 'finished-line': 22, splitting: 274 };

export function lineExample(technique: Technique, shouldStop: ShouldStop): Example<Nonogram> | undefined {
  const position = linePosition(technique, EXAMPLE_SEEDS[technique.id] ?? 1, shouldStop, (each) =>
    isPlain(technique, each),
  );
  if (!position) return undefined;
  const { board, unit, deduction } = position;
  const step = stepOf(board, unit, technique, deduction);
  const outline = outlineUnit(board, unit);
  const opening = `Look at ${unitWithClue(board, unit)}.`;
  return {
    game: 'nonogram',
    technique: technique.id,
    board,
    frames: [
      { text: technique.id === MISSING_COLOUR ? `${opening} ${LETTERS}` : opening, shapes: [outline] },
      ...(DEMONSTRATIONS[technique.id]?.(position) ?? []),
      givenAway(board, step),
      { text: `${capitalised(step.effect)}.`, shapes: [outline], board: apply(board, moveOf(step)) },
    ],
  };
}
