// The regions as the setter has painted them, with the cells that wait for room in a full one.
import { useState } from 'preact/hooks';
import type { Sudoku } from '../../../core/sudoku/board';
import type { ClueMove } from '../../../core/sudoku/setting/clue-move';
import { paintingOf, regionsMove, type Painting } from '../../../core/sudoku/setting/regions';
import { announce } from '../../shared/announce';
import { refuse } from '../../shared/refusal';
import { describeRegions } from './tool-help';

export function useRegions(
  sudoku: Sudoku,
  change: (move: ClueMove) => boolean,
): [painting: Painting, repaint: (next: Painting) => boolean] {
  const [last, setLast] = useState<Painting>();
  const painting = paintingOf(sudoku, last);

  function repaint(next: Painting): boolean {
    if (JSON.stringify(next) === JSON.stringify(painting)) {
      refuse('Nothing changes here. Drag from inside a region into the cells that it should take.');
      return false;
    }
    // A full region that takes an unpainted cell leaves the file as it is.
    if (paintingOf(sudoku, next) !== next && !change(regionsMove(sudoku, next))) return false;
    setLast(next);
    announce(describeRegions(next, sudoku.width));
    return true;
  }

  return [painting, repaint];
}
