import { playableNonogram } from './nonogram/playable';
import type { Playable } from './puzzle/kind';
import { playableSudoku } from './sudoku/playable';

/** The kinds of puzzle without their logic, for the host and the webviews. */
export const PLAYABLES: readonly Playable[] = [playableNonogram, playableSudoku];

export const playableWithId = (id: string): Playable | undefined => PLAYABLES.find((kind) => kind.id === id);

export const playableOfPath = (path: string): Playable | undefined =>
  PLAYABLES.find(({ extensions }) => extensions.some((extension) => path.toLowerCase().endsWith(extension)));
