import type { ValueSet } from '../value-set';
import type { CellValue } from './grid';
import type { Legend, Shape } from './shapes';

/** A sentence or two, and what the board draws for them. */
export interface ProofFrame {
  readonly text: string;
  readonly shapes: readonly Shape[];
  /** The number that the board gives to the value which this frame supposes or infers. */
  readonly number?: number;
  /** The argument under it, one inference a frame. A supposition holds for these frames only. */
  readonly frames?: readonly ProofFrame[];
}

/** A frame, and how many others it is nested in. */
export type ProofLine = ProofFrame & { readonly depth: number };

/** Nested frames in the order in which they are read. */
export const proofLines = (frames: readonly ProofFrame[] = [], depth = 0): ProofLine[] =>
  frames.flatMap((frame) => [{ ...frame, depth }, ...proofLines(frame.frames, depth + 1)]);

/** A frame that draws nothing. */
export const sentence = (text: string): ProofFrame => ({ text, shapes: [] });

/** What a step does to the board. */
export interface Change {
  readonly place: readonly CellValue[];
  readonly eliminate: readonly CellValue[];
  /** Cells whose marks are taken back, before anything is placed. Only a mistake asks for that. */
  readonly clear?: readonly number[];
}

/** One deduction. The board, the quick fix, the hover and the command line all show this object. */
export interface Step extends Change, ProofFrame {
  /** The technique's id, in kebab-case. */
  readonly technique: string;
  /** The technique as a person calls it: "Pointing pair". */
  readonly name: string;
  /** What the step does, to follow the name and a colon: "remove 2 from r1c7, r1c8". */
  readonly effect: string;
  readonly legend?: Legend;
  /** The one clue that it argues from, as its kind of puzzle numbers those. */
  readonly clue?: number;
  /** By cell: the candidates that the argument needs on show. */
  readonly candidates?: readonly ValueSet[];
  /** Earlier steps that it rests on, and that were skipped because the player's marks show them. It applies them too. */
  readonly basis?: readonly Step[];
  /** What other skipped steps remove from the cells that it writes, which would otherwise come back into view. */
  readonly alsoEliminate?: readonly CellValue[];
  /** It is no deduction, but takes a value from the solution. That value stays hidden until the step is applied. */
  readonly isReveal?: boolean;
}

export const titleOf = (step: Step): string => `${step.name}: ${step.effect}`;

/** The moves that every kind of puzzle takes, besides its own. */
export type CommonMove = ({ readonly type: 'change' } & Change) | { readonly type: 'restart' };

export function moveOf(change: Change & Pick<Step, 'basis' | 'alsoEliminate'>): CommonMove {
  const { place, eliminate, clear, basis = [], alsoEliminate = [] } = change;
  const skipped = [...basis.flatMap((step) => step.eliminate), ...alsoEliminate];
  return { type: 'change', place, eliminate: [...skipped, ...eliminate], clear };
}
