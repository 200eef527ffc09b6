// A mark is sound if its row or its column decides it. Only such a mark stays, so the board is never wrong.
import type { Answer, Judgement } from '../../learn/drill';
import { cellName, type CellValue } from '../../puzzle/grid';
import { markCells } from '../../puzzle/shapes';
import type { ProofFrame, Step } from '../../puzzle/step';
import { counted } from '../../text/wording';
import { only } from '../../value-set';
import { cellsOf, clueAt, unitsOf, unitsThrough, type Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import { analyseLine, deductionsOf } from '../lines/analysis';
import { stepOf } from '../steps';
import { LINE_TECHNIQUES } from '../techniques';
import type { LineTechnique } from '../techniques/technique';
import { outlineUnit, unitName, unitWithClue, valueName } from '../wording';
import { arrangementsOf, arrangementText, drawArrangement } from './arrangements';
import { easiestIn } from './line-positions';
import { answerOf, includes, quotedName, reasonOf, statement, valuesIn, withValues, type NonogramDrill } from './marks';

/** A step that decides a mark, and its line. */
interface Support {
  readonly mark: CellValue;
  readonly unit: number;
  readonly step: Step;
}

export function judgeLine(drill: NonogramDrill, technique: LineTechnique, answer: Answer): Judgement {
  const { board: start, focus: unit = 0 } = drill;
  const wanted = valuesIn(drill.answer);
  const [sound, asides, unsound]: [CellValue[], Support[], CellValue[]] = [[], [], []];
  let board = start;
  for (const mark of valuesIn(answer)) {
    if (board.cells[mark.cell] === only(mark.value)) continue;
    if (!includes(wanted, mark)) {
      const support = supportFor(start, unit, mark) ?? supportFor(board, unit, mark);
      if (!support) {
        unsound.push(mark);
        continue;
      }
      asides.push(support);
    }
    sound.push(mark);
    board = withValues(board, [mark]);
  }

  const isMade = ({ place }: Step) => place.every((each) => includes(sound, each));
  const use = usesOf(drill, technique).find(isMade);
  if (unsound.length > 0) {
    // A stroke that went too far has not found where to stop, so it must not end the drill.
    const kept = use ? sound.filter((mark) => !includes(use.place, mark)) : sound;
    const { text, shapes } = refutation(withValues(start, kept), unit, unsound[0]);
    const again = use ? ' Mark only the cells that follow.' : '';
    return { verdict: 'wrong', text: text + again, shapes, kept: answerOf(kept) };
  }

  const kept = answerOf(sound);
  const aside = asides.findLast(({ mark }) => !includes(use?.place ?? [], mark));
  const note = aside ? ` ${asideText(start, aside)}` : '';
  if (use) return { verdict: 'right', text: reasonOf(start, use) + note, shapes: use.shapes, kept };
  const left = wanted.filter((each) => !includes(sound, each));
  const rest = `${quotedName(technique)} decides ${leftText(left, left.length < wanted.length)} in ${unitName(start, unit)}.`;
  const shapes = [outlineUnit(start, unit)];
  if (aside?.mark !== sound.at(-1) || !aside) return { verdict: 'partial', text: rest + note, shapes, kept };
  return {
    verdict: 'aside',
    text: `${note.trim()} ${rest}`,
    shapes: [...shapes, ...markCells([aside.mark.cell])],
    kept,
  };
}

const asideText = (board: Nonogram, { mark, unit, step }: Support): string =>
  `It is true that ${statement(board, [mark])}, by ${quotedName(step)} in ${unitName(board, unit)}.`;

function leftText(left: readonly CellValue[], isMore: boolean): string {
  const crosses = left.filter(({ value }) => value === BACKGROUND).length;
  if (!isMore) return left.length === 1 ? 'another cell' : 'other cells';
  const kind = crosses === left.length ? 'empty ' : '';
  return counted(left.length, `more ${kind}cell`);
}

function stepsIn(board: Nonogram, unit: number, technique: LineTechnique): Step[] {
  const deductions = deductionsOf(analyseLine(board, unit, board.cells), technique);
  return deductions.map((deduction) => stepOf(board, unit, technique, deduction));
}

/**
 * The step in the line that the question names, and then those in other lines that call for the technique. One that
 * shares a cell with the first is left out, or half an answer could pass for it.
 */
function usesOf({ board, focus = 0, answer }: NonogramDrill, technique: LineTechnique): Step[] {
  const wanted = valuesIn(answer);
  const elsewhere = unitsOf(board)
    .filter((unit) => unit !== focus && easiestIn(analyseLine(board, unit, board.cells)) === technique)
    .flatMap((unit) => stepsIn(board, unit, technique))
    .filter(({ place }) => place.length > 0 && !place.some((each) => includes(wanted, each)));
  return [...stepsIn(board, focus, technique), ...elsewhere];
}

/** A cell's row and column, with the line of the question first. */
const linesThrough = (board: Nonogram, focus: number, cell: number): number[] =>
  unitsThrough(board, cell).sort((a, b) => Number(b === focus) - Number(a === focus));

function supportFor(board: Nonogram, focus: number, mark: CellValue): Support | undefined {
  for (const unit of linesThrough(board, focus, mark.cell)) {
    for (const technique of LINE_TECHNIQUES) {
      const step = stepsIn(board, unit, technique).find(({ place }) => includes(place, mark));
      if (step) return { mark, unit, step };
    }
  }
  return undefined;
}

/** Shows a placement of the blocks that fits the clue and the board, and contradicts the mark. */
function refutation(board: Nonogram, focus: number, { cell, value }: CellValue): ProofFrame {
  const [unit] = linesThrough(board, focus, cell);
  const place = cellsOf(board, unit).indexOf(cell);
  const all = arrangementsOf(board, unit);
  const [other, ...more] = all.filter((arrangement) => arrangement[place] !== value);
  const [name, line] = [cellName(board, cell), unitWithClue(board, unit)];
  const claim = valueName(board, value);
  const shapes = [...drawArrangement(board, unit, other), ...markCells([cell], 'fault')];
  if (clueAt(board, unit).length === 0) return { text: `${name} cannot be ${claim}: ${line} has no blocks.`, shapes };
  const text =
    more.length + 1 === all.length
      ? `${name} cannot be ${claim}: no arrangement of ${line} allows that. ${all.length === 1 ? 'In the only one' : 'In the one shown'}, ${arrangementText(board, unit, other)}.`
      : `Nothing shows yet that ${name} is ${claim}. In ${line}, ${arrangementText(board, unit, other, 'could sit')}, as shown. Then ${name} is ${valueName(board, other[place])}.`;
  return { text, shapes };
}
