// A mark is wrong only if some solution contradicts it. A true one is right if the drill's technique proves it.
import type { Answer, Judgement } from '../../learn/drill';
import { first } from '../../lists';
import { cellName, type CellValue } from '../../puzzle/grid';
import { cellsMarked, markCandidates, markCells, shapesOf } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import type { Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import { claimsOf, lineOf, openCells, unitsThrough, type Nonogram } from '../board';
import { FILLED } from '../clue';
import { memoryOf } from '../memory';
import { solve } from '../search/solve';
import { TRIALS } from '../techniques';
import type { Proof } from '../techniques/argument';
import { unitName, valueName } from '../wording';
import { arrangementText } from './arrangements';
import { answerOf, quotedName, reasonOf, statement, valuesIn, type NonogramDrill } from './marks';
import type { Trial } from './trial-positions';

export function judgeTrial(drill: NonogramDrill, trial: Trial, answer: Answer, shouldStop: ShouldStop): Judgement {
  const { board } = drill;
  const marks = valuesIn(answer).filter(({ cell, value }) => board.cells[cell] !== only(value));
  for (const mark of marks) {
    const claims = [
      ...claimsOf(board),
      { cell: mark.cell, values: board.cells[mark.cell] & ~only(mark.value), placed: true },
    ];
    const { status, solution } = solve(board, shouldStop, claims);
    if (solution && isCase(drill, mark)) return { ...aside(CASE), heading: 'That is one of the cases' };
    if (solution) return { verdict: 'wrong', ...refutation(board, mark, solution, shouldStop), kept: [] };
    if (status !== 'none') return aside('There was no time to check that mark. Try it again.');
  }
  for (const mark of marks.toReversed()) {
    const proof = proofAbout(board, trial, mark.cell, shouldStop);
    if (!proof) continue;
    const text = reasonOf(board, { ...proof, technique: trial.id });
    // The proof's own shapes would draw the refuted value over the mark.
    return { verdict: 'right', text, frames: proof.frames, shapes: markCells([mark.cell]), kept: answerOf(marks) };
  }
  const mark = marks.at(-1);
  if (!mark) return aside('That mark is on the board already.');
  const other = TRIALS.find((each) => each !== trial && proofAbout(board, each, mark.cell, shouldStop));
  const means = other ? `by ${quotedName(other)}` : 'but only a search shows it';
  return aside(
    `It is true that ${statement(board, [mark])}, ${means}. ${quotedName(trial)} decides another cell, so the mark is taken back.`,
  );
}

const CASE = 'To follow it, first switch on Suppose. The answer is a cell that comes out the same in every case.';

/** The question itself asks to try this mark, so a learner who makes it need not mean it as the answer. */
function isCase({ technique, shapes }: NonogramDrill, { cell, value }: CellValue): boolean {
  if (technique === 'either-way') return cellsMarked(shapes, 'pattern').includes(cell);
  const isInLine = shapesOf(shapes, 'outline').some(({ cells }) => cells.includes(cell));
  return technique === 'block-cases' && value === FILLED && isInLine;
}

/** A true mark does not stay, since the position might no longer call for the technique. */
const aside = (text: string): Judgement => ({ verdict: 'aside', text, shapes: [], kept: [] });

function proofAbout(board: Nonogram, { find }: Trial, cell: number, shouldStop: ShouldStop): Proof | undefined {
  return first(memoryOf(board).probing(board, false, shouldStop, (prober) => find(prober, cell)));
}

/** The contradiction that the mark leads to, or else a solution without it. */
function refutation(
  board: Nonogram,
  { cell, value }: CellValue,
  solution: Solution,
  shouldStop: ShouldStop,
): ProofFrame {
  const [name, claim] = [cellName(board, cell), valueName(board, value)];
  const [short, long] = TRIALS;
  const proof = proofAbout(board, short, cell, shouldStop) ?? proofAbout(board, long, cell, shouldStop);
  if (proof) return { text: `${name} cannot be ${claim}. ${proof.text}`, shapes: proof.shapes, frames: proof.frames };
  const [row] = unitsThrough(board, cell);
  const supposed = openCells(board).map((open) => ({ cell: open, value: solution[open] }));
  const placement = arrangementText(board, row, lineOf(board, row, solution));
  return {
    text: `Nothing can show that ${name} is ${claim}. The picture shown fits every clue. In its ${unitName(board, row)}, ${placement}, and ${name} is ${valueName(board, solution[cell])}.`,
    shapes: [...markCandidates(supposed, 'supposed'), ...markCells([cell], 'fault')],
  };
}
