// A step as a worked example: where to look, the pattern piece by piece, why it works, and the board afterwards.
import type { ExampleFrame } from '../../learn/drill';
import { ascending, first } from '../../lists';
import { arrow, markCandidates, markCells, shapesOf, type Shape } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { capitalised } from '../../text/wording';
import { only } from '../../value-set';
import { EMPTY, type Sudoku } from '../board';
import { symbolOf } from '../digits';
import { PATTERNS } from '../techniques/catalogue';
import { hiddenSingle, nakedSingle } from '../techniques/singles';
import { sentencesOf } from '../techniques/wording';
import { whereToLook } from './help';
import { needsCandidates, wholeDrawing, type Asked } from './uses';
import { walkThrough } from './walks';

type Frame = ExampleFrame<Sudoku>;

export function exampleFrames(asked: Asked): Frame[] {
  return [whereToLook(asked), ...argumentOf(asked), ...trial(asked), aftermath(asked)];
}

/** From the pattern to the conclusion, whose frame draws the whole step. */
function argumentOf(asked: Asked): Frame[] {
  const texts = sentencesOf(asked.step.text.replace('As shown below,', 'So').replace(', as shown below', ''));
  const sentences = texts.map((text, index) => ({
    text,
    shapes: index === 0 ? firstShapes(asked) : asked.step.shapes,
  }));
  const walk = walkThrough(asked);
  const frames = walk ? [...walk, ...sentences.slice(-1)] : withProof(asked, sentences);
  return frames.with(-1, { ...frames[frames.length - 1], shapes: wholeDrawing(asked.step) });
}

/** A proof backs up the conclusion, and so comes just before it. But cages are split before they are added up. */
function withProof({ technique, use, step: { shapes, frames = [] } }: Asked, sentences: readonly Frame[]): Frame[] {
  // A pattern's sentences give its whole reason, and its proof would only tell that again as a chain.
  if (PATTERNS.includes(technique)) return [...sentences];
  const proof = proofFrames(frames, use.premises ? [] : shapesOf(shapes, 'cell', 'pattern'));
  const [opening, ending] = [sentences[0], sentences[sentences.length - 1]];
  // A last line that draws no link and no unit is a conclusion itself.
  const concludes =
    frames.at(-1)?.shapes.every(({ role }) => role === 'removed') === true || proof.at(-1)?.text.endsWith(ending.text);
  if (concludes) return proof[0].text === opening.text ? proof : [opening, ...proof];
  return sentences.toSpliced(technique.id === 'split-cage' ? 1 : -1, 0, ...proof);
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
  const places = grid.candidatesIn(ascending(new Set(use.holders)), only(target.value));
  const [symbol, cells] = [symbolOf(target.value), places.map(({ cell }) => cell)];
  return [
    {
      text: `To check, suppose ${grid.name(target.cell)} is ${symbol}. Then ${grid.allNames(cells)} cannot be ${symbol}. But one of them must be.`,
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
  if (place.length > 0) return { text, shapes: [], board };
  const removed = markCandidates(eliminate, 'removed');
  const [naked, hidden] = [first(nakedSingle(after)), first(hiddenSingle(after))];
  const next = (naked ?? hidden)?.place?.[0];
  if (!next) return { text, shapes: removed, board };
  const single = naked
    ? `${grid.name(next.cell)} can only be ${symbolOf(next.value)}.`
    : sentencesOf(hidden?.explain().text ?? '')[0].replace(/^In/, 'in');
  return { text: `${text} Now ${single}`, shapes: [...removed, ...markCandidates([next], 'placed')], board };
}
