import { counted } from '../text/wording';
import type { Target } from './targets';

/** Sheets are laid out in memory, to know the number of their pages. */
const MOST_ON_SHEETS = 5000;
/** Nobody means to fill a folder with more. */
const MOST_FILES = 1000;

/** How many puzzles one export takes, and what to tell of more. */
export function limitOf({ id, name, writer }: Target, perPage: number): { most: number; cause: string } {
  if (writer?.holdsMany) return { most: Infinity, cause: '' };
  const most = id === 'pdf' ? MOST_ON_SHEETS : Math.min(MOST_ON_SHEETS, MOST_FILES * (writer ? 1 : perPage));
  const reason = id === 'pdf' ? '' : `, as each ${writer ? 'puzzle' : 'page'} is a file of its own`;
  return { most, cause: `${name} takes at most ${counted(most, 'puzzle')} at a time${reason}. Split the collection.` };
}
