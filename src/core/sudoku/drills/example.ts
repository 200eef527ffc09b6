// A step as a worked example: where to look, the pattern piece by piece, why it works, and the board afterwards.
import type { ExampleFrame } from '../../learn/drill';
import { first } from '../../lists';
import { arrow, markCandidates, markCells, shapesOf, type Shape } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { capitalised } from '../../text/wording';
import { only } from '../../value-set';
import { EMPTY, type Sudoku } from '../board';
import { symbolOf } from '../digits';
import { lessonOf } from '../lesson';
import { hiddenSingle, nakedSingle } from '../techniques/singles';
import { sentencesOf } from '../techniques/wording';
import { placesOfDigit } from './question';
import { needsCandidates, wholeDrawing, type Asked } from './uses';
import { walkThrough } from './walks';

type Frame = ExampleFrame<Sudoku>;

export function exampleFrames(asked: Asked): Frame[] {
  const { grid, technique, step } = asked;
  const { where, shapes } = lessonOf(technique, grid.sudoku, step);
  const sentences = sentencesOf(step.text.replace('As shown below,', 'So'));
  const walk = walkThrough(asked);
  const proof = proofFrames(
    step.frames ?? [],
    shapesOf(step.shapes, 'cell', 'pattern').filter(() => !asked.use.premises),
  );
  // A proof comes after the sentence that introduces it. Without one, each sentence but the conclusion is a frame.
  const told = proof.length > 0 ? 1 : sentences.length - 1;
  const opening = sentences
    .slice(0, told)
    .map((text, index) => ({ text, shapes: index === 0 ? firstShapes(asked) : step.shapes }));
  const isRepeated = proof.length > 0 && proof[0].text.startsWith(sentences[0].slice(0, -1));
  return [
    { text: where, shapes: [...shapes, ...placesOfDigit(asked)] },
    ...(walk ?? (isRepeated ? [] : opening)),
    ...proof,
    { text: sentences.slice(walk ? -1 : Math.min(told, sentences.length - 1)).join(' '), shapes: wholeDrawing(step) },
    ...trial(asked),
    aftermath(asked),
  ];
}

/** A sum starts from its units, and any other pattern from its own cells and candidates. */
function firstShapes({ technique, step }: Asked): Shape[] {
  if (technique.lookAt === 'sum') return shapesOf(step.shapes, 'outline', 'unit');
  return step.shapes.filter(({ type, role }) => type !== 'arrow' && role !== 'fault');
}

/** Each line of a proof, with the candidates and arrows of the earlier lines that still hold. */
function proofFrames(lines: readonly ProofFrame[], outer: readonly Shape[], depth = 0): Frame[] {
  let earlier = outer;
  return lines.flatMap(({ text, shapes, frames, number }) => {
    const frame = { text, shapes: [...earlier, ...shapes], number, depth };
    const lasting = [
      ...shapesOf(shapes, 'candidate'),
      ...shapesOf(shapes, 'arrow').map((each) => ({ ...each, faint: true })),
    ];
    if (frames) return [frame, ...proofFrames(frames, [...earlier, ...lasting], depth + 1)];
    // Where supposed digits show the way so far, earlier arrows would only be in the way.
    earlier = [...earlier, ...lasting.filter(({ type }) => depth === 0 || type !== 'arrow')];
    return frame;
  });
}

/** What would go wrong if a removed candidate were true. */
function trial({ grid, use, step, target }: Asked): Frame[] {
  if (!use.holders) return [];
  const places = grid.candidatesIn([...new Set(use.holders)], only(target.value));
  const [symbol, cells] = [symbolOf(target.value), places.map(({ cell }) => cell)];
  return [
    {
      text: `To check, suppose ${grid.name(target.cell)} is ${symbol}. That takes the ${symbol} from ${grid.allNames(cells)}, though one of them must hold it.`,
      shapes: [
        ...shapesOf(step.shapes, 'outline'),
        ...markCells(cells, 'fault'),
        ...markCandidates([target], 'supposed'),
        ...places.map((place) => arrow('weak', target, place)),
      ],
    },
  ];
}

/** The board after the step, and the single that a removal opens. */
function aftermath({ grid, technique, step }: Asked): Frame {
  const { place, eliminate, effect } = step;
  const after = grid.after(place, eliminate);
  const cells = after.sudoku.cells.map((cell, at) =>
    cell.digit === 0 && needsCandidates(technique) ? { ...EMPTY, candidates: after.candidates[at] } : cell,
  );
  const board = { ...after.sudoku, cells };
  const text = `${capitalised(effect)}.`;
  if (place.length > 0) return { text, shapes: markCells(place.map(({ cell }) => cell)), board };
  const removed = markCandidates(eliminate, 'removed');
  const [naked, hidden] = [first(nakedSingle(after)), first(hiddenSingle(after))];
  const next = (naked ?? hidden)?.place?.[0];
  if (!next) return { text, shapes: removed, board };
  const single = naked
    ? `${grid.name(next.cell)} can only be ${symbolOf(next.value)}.`
    : sentencesOf(hidden?.explain().text ?? '')[0].replace(/^In/, 'in');
  return { text: `${text} Now ${single}`, shapes: [...removed, ...markCandidates([next], 'placed')], board };
}
