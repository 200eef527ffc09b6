// Tours of every screen, by keys alone. Each calls `visit(name, frame)` when a screen stands, and goes on when that has
// finished.
import { fifteen, fifteenInTab } from './fifteen';
import { diff, files } from './files';
import { learn, learnBoards } from './learn';
import { drawing, game, image, nonogram } from './nonogram';
import { setting, sudoku, variants } from './sudoku';
import { dailies, today } from './today';

export const TOURS = {
  "the day's puzzles": dailies,
  Today: today,
  'the Sudoku board': sudoku,
  'the board of a variant': variants,
  "the setter's tools": setting,
  'the nonogram board': nonogram,
  'drawing a nonogram': drawing,
  'the other boards in Learn': learnBoards,
  'a file that is no board': files,
  'a diff': diff,
  'the nonogram game': game,
  'the page for images': image,
  Learn: learn,
  // These come last, since they open the side bar.
  Fifteen: fifteen,
  'Fifteen in a tab': fifteenInTab,
};
