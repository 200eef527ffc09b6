import { unitsThrough, type Nonogram } from '../../core/nonogram/board';
import { counted } from '../../core/text/wording';
import { useAnnouncedChange } from '../shared/announce';
import { spokenCells } from '../shared/cells';
import { isForSetter, type View } from './cells';
import { clueId } from './clues';
import { cellsOf } from './strokes';
import type { Pen } from './use-pen';

const spokenClue = (unit: number) => `${document.getElementById(clueId(unit))?.ariaLabel ?? ''}.`;

/** Says what a move did and which lines it completed, and the clue of each line that the cursor enters. */
export function useAnnouncements(puzzle: Nonogram, view: View, pen?: Pen): void {
  const { cells, width } = puzzle;
  useAnnouncedChange(pen?.cursor, (before = 0) => {
    if (!pen) return undefined;
    if (pen.stretch) return `${counted(cellsOf(pen.stretch, width).length, 'cell')} chosen.`;
    const left = unitsThrough(puzzle, before);
    const entered = unitsThrough(puzzle, pen.cursor).filter((unit) => !left.includes(unit));
    return entered.map(spokenClue).join(' ');
  });

  useAnnouncedChange(cells, (before) => {
    if (!pen || isForSetter(view) || before.length !== cells.length) return undefined;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== before[cell]);
    if (changed.length === 0) return undefined;
    const clues = unitsThrough(puzzle, changed[changed.length - 1]).map(spokenClue);
    return [spokenCells(changed), ...clues.filter((clue) => clue.endsWith('complete.'))].join(' ');
  });
}
