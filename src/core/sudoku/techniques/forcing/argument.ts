import type { CellValue } from '../../../puzzle/grid';
import type { Unit } from '../../geometry';

/** A candidate that is false: because of a true one in its cell or units or, without `by`, by an earlier refutation. */
export interface Exclusion {
  readonly candidate: CellValue;
  readonly by?: CellValue;
}

/** The false members of a choice. Without a unit, the choice is that of a cell. */
export interface Narrowing {
  readonly unit?: Unit;
  readonly exclusions: readonly Exclusion[];
}

/** The last member of a choice is true. */
interface Placement extends Narrowing {
  readonly placed: CellValue;
}

/** A supposition that leaves a choice without any member. */
export interface Refutation {
  readonly supposed: CellValue;
  readonly inferences: readonly Inference[];
  readonly deadEnd: Narrowing;
  /** How many candidates it shows to be true or false, those of inner refutations included. */
  readonly length: number;
  /** The ids of the candidates that outer suppositions had settled, and that it relies on. */
  readonly premises: readonly number[];
}

export type Inference = Placement | Refutation;

/** One member of a choice, supposed and followed to a conclusion. */
export interface Case {
  readonly supposed: CellValue;
  readonly inferences: readonly Inference[];
  /** Where the conclusion is that a candidate is false. */
  readonly exclusion?: Exclusion;
}

export const isRefutation = (inference: Inference): inference is Refutation => 'deadEnd' in inference;
