// The kinds of puzzle without their solvers, for the host.
import { playableNonogram } from './nonogram/playable';
import type { Playable } from './puzzle/kind';
import { playableSudoku } from './sudoku/playable';

const BY_ID = { sudoku: playableSudoku, nonogram: playableNonogram };

/** Every other list of kinds is a record over these, so a kind that it lacks does not compile. */
export type KindId = keyof typeof BY_ID;

/** Also the ids of their languages. */
export const KIND_IDS = Object.keys(BY_ID);

export const PLAYABLES: readonly Playable[] = Object.values(BY_ID);

export const playableWithId = (id: string): Playable | undefined => PLAYABLES.find((kind) => kind.id === id);

export const playableOfPath = (path: string): Playable | undefined =>
  PLAYABLES.find(({ extensions }) => extensions.some((extension) => path.toLowerCase().endsWith(extension)));
