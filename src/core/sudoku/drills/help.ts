// A drill's stages of help.
import { markCandidates, markCells, shapesOf, type Shape } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { capitalised } from '../../text/wording';
import { only } from '../../value-set';
import { lessonOf } from '../lesson';
import { sentencesOf } from '../techniques/wording';
import { digitOf, needsCandidates, wholeDrawing, type Asked } from './uses';
import { walkThrough } from './walks';

/** Everywhere that the technique's one digit stands or, where candidates are on show, can go. */
function placesOfDigit(asked: Asked): Shape[] {
  const [{ grid, technique }, digit] = [asked, digitOf(asked)];
  const { cells } = grid.geometry;
  if (digit === undefined) return [];
  return needsCandidates(technique)
    ? markCandidates(grid.candidatesIn(cells, only(digit)))
    : markCells(cells.filter((cell) => grid.sudoku.cells[cell].digit === digit));
}

/** Where to look, as a hint says it. */
export function whereToLook(asked: Asked): ProofFrame {
  const { where, shapes } = lessonOf(asked.technique, asked.grid.sudoku, asked.step);
  return { text: where, shapes: [...shapes, ...placesOfDigit(asked)] };
}

/** The pattern, and as much of the reason as leaves its conclusion to the learner. */
function patternStage(asked: Asked): ProofFrame {
  const { grid, technique, step, target } = asked;
  const { shapes, place } = step;
  if (technique.lookAt === 'cases') {
    return {
      text: `See what each case does to ${grid.name(target.cell)}.`,
      shapes: [...shapes, ...markCells([target.cell])],
    };
  }
  if (shapesOf(shapes, 'candidate', 'supposed').length > 0) {
    const ending = shapes.filter(({ role }) => role !== 'supposed');
    return { text: 'The contradiction comes at the marked place. Which candidate leads to it?', shapes: ending };
  }
  const premises = sentencesOf(step.text).slice(0, -1);
  const opening =
    premises.length > 0 ? premises.join(' ') : (walkThrough(asked)?.[0].text ?? 'Look at what the board marks.');
  const placing = opening.includes(grid.name(target.cell))
    ? 'Which digit goes there?'
    : 'Which digit follows, and where?';
  return { text: `${opening} ${place.length > 0 ? placing : 'What does that rule out?'}`, shapes };
}

/** Where to look or, if the question says that, the idea. Then the pattern, and the whole step. */
export function helpOf(asked: Asked, question: ProofFrame): ProofFrame[] {
  const { technique, step } = asked;
  return [
    question.shapes.length > 0
      ? { text: technique.summary, shapes: [...question.shapes, ...placesOfDigit(asked)] }
      : whereToLook(asked),
    patternStage(asked),
    { text: `${step.text} ${capitalised(step.effect)}.`, shapes: wholeDrawing(step), frames: step.frames },
  ];
}
