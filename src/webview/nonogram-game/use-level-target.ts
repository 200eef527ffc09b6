import { useMemo, useState } from 'preact/hooks';
import { CROSSED, type Nonogram } from '../../core/nonogram/board';
import { lineFaults } from '../../core/nonogram/faults';
import { boardOf, isFixed, isJudged, playMove, type Game, type GameLevel, type Rules } from '../../core/nonogram/game';
import type { Mark, Stroke } from '../../core/nonogram/strokes';
import { cellName } from '../../core/puzzle/grid';
import { tentativeCells, type Flagged } from '../nonogram/cells';
import type { StrokeTarget } from '../nonogram/use-tools';
import type { LevelPlay } from './use-level';

interface LevelTarget {
  readonly target: StrokeTarget;
  /** The board as it is shown, with the stroke that is under way. */
  readonly board: { readonly puzzle: Nonogram; readonly flagged: Flagged; readonly broken: readonly number[] };
}

/** Puts a level's judge between the player's tools and its board. */
export function useLevelTarget(level: GameLevel, { game, over, play }: LevelPlay, rules: Rules): LevelTarget {
  const [draft, preview] = useState<Stroke>();
  const puzzle = useMemo(() => boardOf(level, game), [game]);
  const board = useMemo(() => {
    const shown = draft ? boardOf(level, playMove(level, game, draft, rules)) : puzzle;
    // A branch is not judged, so it shows its contradictions as a file does.
    const faults = game.bookmark ? [...lineFaults(shown, 'obvious')] : [];
    const invalid = faults.flatMap(({ cells }) => cells);
    const flagged = { miss: game.misses, tentative: tentativeCells(shown, game.bookmark), invalid };
    return { puzzle: shown, flagged, broken: faults.map(({ unit }) => unit) };
  }, [game, draft]);
  const target: StrokeTarget = {
    ...{ puzzle, preview, play },
    locked: over,
    whyFixed: (cell, mark) => whyFixed(level, game, cell, mark),
    judge(stroke) {
      const after = playMove(level, game, stroke, rules);
      return { board: boardOf(level, after), endsDrag: after.misses !== game.misses || after.status !== 'playing' };
    },
  };
  return { target, board };
}

function whyFixed(level: GameLevel, game: Game, cell: number, mark: Mark): string | undefined {
  if (!isFixed(level, game, cell, mark)) return undefined;
  const name = cellName(level, cell);
  const isCrossed = game.cells[cell] === CROSSED;
  if (game.misses.includes(cell)) {
    return `${name} was a mistake, so it ${isCrossed ? 'stays crossed out' : 'keeps its right colour'}.`;
  }
  if (isJudged(game, cell)) return `${name} is right, so it stays filled.`;
  return isCrossed
    ? `${name} has your cross. Right-click it or press X to remove that first.`
    : `A hint has ruled that out in ${name}.`;
}
