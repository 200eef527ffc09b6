// How each cell is drawn and read out, worked out from the puzzle, the selection and the hint on show.
import type { CellValue } from '../../core/puzzle/grid';
import { candidatesMarked, cellsMarked, shapesOf, unitsMarked, type Role } from '../../core/puzzle/shapes';
import type { TrueCandidates } from '../../core/puzzle/verdict';
import {
  candidatesOf,
  coloursAt,
  conflictsAt,
  digitsIn,
  limitsOf,
  writtenCandidatesOf,
  type Sudoku,
} from '../../core/sudoku/board';
import { cellsOfClue, printConstraint } from '../../core/sudoku/constraints';
import type { Breach } from '../../core/sudoku/constraints/check';
import { symbolOf } from '../../core/sudoku/digits';
import { geometryOf } from '../../core/sudoku/geometry';
import { pictureOf } from '../../core/sudoku/picture';
import { has, only, setOf, valuesOf, type ValueSet } from '../../core/value-set';
import type { BoardProblem } from '../../protocol/editor';
import { cellLabel } from '../shared/cells';
import { classes } from '../shared/controls';
import type { HintView } from '../shared/hint-view';
import { phrasesOf } from './clue-phrases';
import { coloursIn, type Colour } from './colours';
import { centreSlots, cornerSlots, spreadSlots, type Slot } from './mark-slots';

export interface BoardView {
  readonly sudoku: Sudoku;
  /** The board at "Try from here". What differs from it is tentative. */
  readonly bookmark?: Sudoku;
  /** Without one, the board only shows. */
  readonly cursor?: number;
  readonly selected: readonly number[];
  /** The small digit that the next colour is for, or 0. */
  readonly chosenMark: number;
  /** What a cell without centre marks shows: the digits that fit, or for Step by step all digits. */
  readonly fill?: 'fitting' | 'all';
  /** The centre marks are those of a lesson or a drill, and not the player's. They look as filled-in ones do. */
  readonly isExercise?: boolean;
  /** Candidates that a drill's answer has removed. They stay in view, struck out. */
  readonly struck?: readonly CellValue[];
  /** The digit whose places are picked out, or 0. */
  readonly filter: number;
  readonly problems: readonly BoardProblem[];
  /** Like conflicts, these are seen at once, before the host's list of problems arrives. */
  readonly breaches: readonly Breach[];
  readonly report?: HintView;
  /** The cells that can differ between solutions, for a setter. */
  readonly loose?: readonly number[];
  /** They take the place of all centre marks. */
  readonly trueCandidates?: TrueCandidates;
  /** The cells that a symmetry lock ties to the selection, and those in which it still needs a given. */
  readonly partners?: readonly number[];
  readonly missing?: readonly number[];
}

/** A small digit. `look` has the words that the style sheet knows it by. */
export interface Mark extends Slot {
  readonly digit: number;
  readonly isCorner: boolean;
  /** It may be a true candidate. */
  readonly isUndecided: boolean;
  readonly role?: Role;
  readonly look: string;
  readonly colours: readonly Colour[];
}

export interface CellLook {
  readonly look: string;
  readonly label: string;
  readonly digit: number;
  readonly marks: readonly Mark[];
  /** A digit that a hint only proposes or supposes. */
  readonly ghost?: number;
  /** Its number among the supposed digits. */
  readonly order?: number;
  readonly colours: readonly Colour[];
  readonly invalid: boolean;
  readonly tooltip?: string;
}

/** Of two roles of one digit, the later shows. */
const MARK_ROLES = ['pattern', 'accent', 'supposed', 'eliminated', 'placed', 'proposed', 'removed'] as const;

/** The problem that names the clues and givens which have no solution together. */
export const clashIn = ({ problems }: BoardView): BoardProblem | undefined => problems.find(({ clues }) => clues);

/** The places in `constraints` of the clues with these lines. */
export function cluesNamed(
  { sudoku: { constraints = [], width } }: BoardView,
  lines: readonly string[] = [],
): number[] {
  return lines.length > 0
    ? [...constraints.keys()].filter((clue) => lines.includes(printConstraint(constraints[clue], width)))
    : [];
}

export function cellLooks(view: BoardView): CellLook[] {
  const { sudoku, bookmark, cursor, selected, problems, report, filter } = view;
  const shapes = report?.shapes ?? [];
  const [pattern, faults] = [cellsMarked(shapes, 'pattern'), cellsMarked(shapes, 'fault')];
  const { units, peers } = geometryOf(sudoku);
  const inUnits = new Set(unitsMarked(shapes).flatMap((unit) => units[unit].cells));
  const supposed = shapesOf(shapes, 'candidate', 'supposed');
  const eliminated = candidatesMarked(shapes, 'eliminated');
  const placed = [...candidatesMarked(shapes, 'placed'), ...candidatesMarked(shapes, 'proposed')];
  // The cursor's highlights would compete with a drawn reason, or with a selection of many cells.
  const followsCursor = shapes.length === 0 && filter === 0 && selected.length === 1 && selected[0] === cursor;
  const keepsFilter = shapes.every(({ type }) => type === 'outline');
  const lit = followsCursor ? sudoku.cells[cursor].digit : keepsFilter ? filter : 0;
  // A drill turns the filter on by itself, and its tint would pass for one of the learner's colours.
  const tintsFiltered = filter !== 0 && !(view.isExercise && sudoku.colours);
  const marksIn = markFinder(view, lit);
  const phrases = phrasesOf(sudoku);
  // Early on every open cell can differ, and a mark on each would only hide the clues.
  const open = sudoku.cells.filter(({ given }) => !given).length;
  const marksLoose = !report?.fix && (view.loose?.length ?? 0) < Math.max(open, sudoku.cells.length / 2);
  const clash = clashIn(view);
  const clashingGivens = clash?.cells?.filter((cell) => sudoku.cells.at(cell)?.given) ?? [];
  const clashing = cluesNamed(view, clash?.clues).flatMap((clue) => sudoku.constraints?.[clue] ?? []);
  const underClash = new Set(clashing.flatMap((clue) => cellsOfClue(clue, sudoku.width)));

  return sudoku.cells.map((cell, index) => {
    const own = problems.filter(({ cells, blamesPuzzle }) => !blamesPuzzle && cells?.includes(index));
    const loose = view.loose?.includes(index) && !cell.given;
    const missing = view.missing?.includes(index) && !report?.fix;
    // Conflicts are seen here at once, before the host's list arrives.
    const conflict = conflictsAt(sudoku, index).length > 0;
    const breaches = view.breaches.filter(({ cells }) => cells.includes(index));
    const wrong = own.some(
      ({ severity, code }) => severity === 'error' && code !== 'conflict' && code !== 'broken-clue',
    );
    const invalid = conflict || wrong || (breaches.length > 0 && cell.digit !== 0);
    const order = supposed.findIndex((each) => each.cell === index) + 1 || undefined;
    const hinted = order ? supposed[order - 1].value : placed.find((each) => each.cell === index)?.value;
    // A large digit would cover the player's centre marks, or the candidates that the reason speaks of.
    const isLosing = eliminated.some((each) => each.cell === index);
    const hasRoom =
      cell.digit === 0 && cell.candidates === undefined && !isLosing && (order ?? !report?.showsCandidates);
    const ghost = hasRoom ? hinted : undefined;
    const marks = cell.digit === 0 ? marksIn(index, ghost !== undefined) : [];
    const tentative = cell.digit !== 0 && bookmark !== undefined && bookmark.cells[index].digit !== cell.digit;
    const colours = coloursIn(coloursAt(sudoku, index));
    const look = classes({
      given: cell.given,
      filtered: tintsFiltered && marks.some(({ digit }) => digit === lit),
      peer: followsCursor && peers[cursor].includes(index),
      equal: lit !== 0 && cell.digit === lit,
      'in-unit': inUnits.has(index),
      pattern: pattern.includes(index),
      target: hinted !== undefined && !order && !report?.fix,
      supposed: order !== undefined,
      outer: order !== undefined && supposed[order - 1].faint,
      fault: faults.includes(index) || clashingGivens.includes(index),
      leaving: report?.fix && cell.given && pattern.includes(index),
      loose: loose && marksLoose,
      partner: view.partners?.includes(index) && shapes.length === 0,
      missing,
      tentative,
      invalid,
      broken: breaches.length > 0 || underClash.has(index),
    });
    const words = [
      ...(cell.digit === 0 ? ['empty', ...spokenMarks(marks)] : [symbolOf(cell.digit), cell.given && 'given']),
      hinted && cell.digit === 0 && (ghost ?? order) && `shown by the hint as ${symbolOf(hinted)}`,
      tentative && 'tentative',
      missing && 'needs a given',
      conflict ? 'conflict' : wrong ? 'wrong' : loose && 'can differ',
      breaches.length > 0 && 'broken clue',
      (underClash.has(index) || clashingGivens.includes(index)) && 'part of the clash',
      ...phrases[index],
      ...colours.map(({ name }) => name),
      ...new Set(marks.flatMap(({ digit, colours }) => colours.map(({ name }) => `${symbolOf(digit)} ${name}`))),
    ];
    const label = cellLabel(index, sudoku.width, words.filter(Boolean).join(', '));
    const tooltip = own.map(({ message }) => message).join('\n') || undefined;
    return { look, label, digit: cell.digit, marks, ghost, order, colours, invalid, tooltip };
  });
}

/** The player's marks always show. Around them come the digits that a switch or a hint fills in. */
function markFinder(view: BoardView, lit: number): (cell: number, hasGhost: boolean) => Mark[] {
  const { sudoku, bookmark, selected, chosenMark, fill, filter, report } = view;
  // A hint or a fix draws candidates of its own.
  const trueCandidates = report?.showsCandidates || report?.fix ? undefined : view.trueCandidates;
  const { size, peers } = geometryOf(sudoku);
  const fitting = candidatesOf(sudoku);
  const filled = fill === 'all' ? writtenCandidatesOf(sudoku) : fitting;
  const limited = sudoku.cells.map(() => 0);
  for (const { cell, digits } of limitsOf(sudoku)) limited[cell] |= ~digits;
  // The hint takes these as ruled out, because the corner marks show that.
  const skipped = report?.offer?.basis?.flatMap(({ eliminate }) => eliminate) ?? [];
  // An arrow needs room around the digit that it points at.
  const linked = new Set(shapesOf(report?.shapes, 'arrow').flatMap(({ from, to }) => [...from.cells, ...to.cells]));
  const roles = sudoku.cells.map(() => new Map<number, Role>());
  for (const { cell, value } of view.struck ?? []) roles[cell].set(value, 'removed');
  for (const role of MARK_ROLES) {
    for (const { cell, value } of candidatesMarked(report?.shapes, role)) roles[cell].set(value, role);
  }

  return (cell, hasGhost) => {
    const { notes } = sudoku.cells[cell];
    const undecided = trueCandidates?.undecided[cell] ?? 0;
    const possible = trueCandidates && trueCandidates.proved[cell] | undecided;
    const candidates = trueCandidates ? undefined : sudoku.cells[cell].candidates;
    const needed = report?.candidates[cell] ?? 0;
    const gone = setOf(skipped.filter((each) => each.cell === cell).map(({ value }) => value));
    const own = possible ?? candidates ?? (fill ? filled[cell] & ~gone : undefined);
    // A hint strikes out the player's corner mark, and needs no second copy of it.
    const struckNotes = setOf(valuesOf(notes).filter((digit) => roles[cell].get(digit) === 'eliminated'));
    const hinted = ((own === undefined ? needed : 0) | setOf([...roles[cell].keys()])) & ~struckNotes;
    const centre = hasGhost ? 0 : (own ?? 0) | hinted;
    // Step by step takes these out itself, one unit at a time.
    const ruledOut = fill === 'all' ? 0 : digitsIn(sudoku, peers[cell]) | limited[cell] | gone;

    function markOf(digit: number, slot: Slot, isCorner: boolean): Mark {
      const isWritten = has(isCorner ? notes : (candidates ?? 0), digit);
      const isUndecided = !isCorner && has(undecided, digit);
      const before = bookmark?.cells[cell];
      const role = roles[cell].get(digit);
      const look = classes({
        corner: isCorner,
        'filled-in': !isWritten || (view.isExercise && !isCorner),
        undecided: isUndecided,
        tentative: isWritten && before && !has(isCorner ? before.notes : (before.candidates ?? 0), digit),
        clash: isWritten && has(ruledOut, digit),
        equal: digit === lit,
        faded: filter !== 0 && lit !== 0 && digit !== lit,
        chosen: digit === chosenMark && selected.includes(cell),
        ...(role && (!isCorner || role === 'eliminated') && { [role]: true }),
      });
      return { ...slot, digit, isCorner, isUndecided, role, look, colours: coloursIn(coloursAt(sudoku, cell, digit)) };
    }

    const [corners, centres] = [valuesOf(notes), valuesOf(centre)];
    const taken = pictureOf(sudoku).taken.get(cell);
    const isDrawn = roles[cell].size > 0 || linked.has(cell);
    const isSpread = notes === 0 && (view.isExercise ?? (candidates === undefined || fill === 'all' || isDrawn));
    const hasDiscs = roles[cell].size > 0 || centres.some((digit) => coloursAt(sudoku, cell, digit) !== 0);
    const slots = isSpread
      ? spreadSlots(size, centres, taken)
      : centreSlots(size, centres.length, notes !== 0, hasDiscs, taken);
    return [
      ...cornerSlots(size, corners.length, taken).map((slot, index) => markOf(corners[index], slot, true)),
      ...slots.map((slot, index) => markOf(centres[index], slot, false)),
    ];
  };
}

/** It names the digits that are drawn, whoever asked for them. */
function spokenMarks(marks: readonly Mark[]): string[] {
  const nameOf = ({ isCorner, isUndecided, role }: Mark) =>
    isCorner ? 'notes' : role === 'removed' ? 'removed' : isUndecided ? 'undecided' : 'candidates';
  return ['notes', 'candidates', 'undecided', 'removed'].flatMap((name) => {
    const digits = marks.filter((mark) => nameOf(mark) === name).map(({ digit }) => symbolOf(digit));
    return digits.length > 0 ? `${name} ${digits.join(' ')}` : [];
  });
}

/** The small digits that a cell shows. */
export const shownIn = ({ marks }: CellLook): ValueSet => marks.reduce((set, { digit }) => set | only(digit), 0);
