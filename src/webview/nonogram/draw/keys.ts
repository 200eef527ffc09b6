import type { Nonogram } from '../../../core/nonogram/board';
import { shifted, type Point } from '../../../core/nonogram/drawing/brushes';
import type { DrawingMove } from '../../../core/nonogram/drawing/moves';
import type { KeyHelp } from '../../editor/key-list';
import { commandKeys, type KeyHandler } from '../../shared/keys';

export const KEY_HELP: KeyHelp = [
  [['Space'], 'Draw or erase'],
  [['Backspace'], 'Erase'],
  [['Shift', 'Arrow'], 'Choose a run'],
  [['F'], 'Fill the area'],
  [['/'], 'Pencil or bucket'],
  [['Alt', 'Arrow'], 'Move the picture'],
  [['R'], 'Colour the reveal'],
  [['+', '-', '0'], 'Zoom, and fit'],
  [['D'], 'Play the puzzle'],
];

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Commands {
  readonly fill: () => void;
  readonly switchLayer: () => void;
  readonly switchTool: () => void;
  readonly play: (move: DrawingMove) => void;
}

/** The keys of Draw mode that are not the pen's. */
export function drawingKey(puzzle: Nonogram, { fill, switchLayer, switchTool, play }: Commands): KeyHandler {
  const commandKey = commandKeys({ f: fill, r: switchLayer, '/': switchTool });
  const { width, goal, picture } = puzzle;
  return (event) => {
    const by = event.altKey && !event.ctrlKey && !event.metaKey ? DIRECTIONS[event.key] : undefined;
    if (by && goal) {
      play({
        type: 'redraw',
        width,
        goal: shifted(puzzle, goal, by),
        picture: picture && shifted(puzzle, picture, by),
      });
    }
    return by !== undefined || commandKey(event);
  };
}
