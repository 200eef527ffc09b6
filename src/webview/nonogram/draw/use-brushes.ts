// What each drawing tool does with a stroke.
import { useState } from 'preact/hooks';
import type { Nonogram } from '../../../core/nonogram/board';
import {
  areaAround,
  cellsBetween,
  cellsIn,
  edgeOf,
  isInBox,
  mirrored,
  pointOf,
  shifted,
  type Box,
  type Mirror,
  type Point,
} from '../../../core/nonogram/drawing/brushes';
import { applyDrawing, type DrawingMove } from '../../../core/nonogram/drawing/moves';
import { cellName } from '../../../core/puzzle/grid';
import { counted } from '../../../core/text/wording';
import { announce } from '../../shared/announce';
import { isPlain, keyName, type KeyHandler } from '../../shared/keys';
import { refuse } from '../../shared/refusal';
import { cluesThrough } from '../clues';
import { cornersPath, freehandPath, straightPath, type Path } from '../paths';
import { usePen, type Gesture, type Pen, type Touch } from '../pen';
import type { Layer } from './layers';
import type { Tool } from './toolbox';
import { useBox } from './use-box';

interface BrushOptions {
  readonly puzzle: Nonogram;
  readonly layer: Layer;
  readonly tool: Tool;
  readonly mirror: Mirror;
  /** Why nothing can be drawn, if that is so. */
  readonly blocked?: string;
  readonly play: (move: DrawingMove) => void;
}

interface Brushes {
  readonly pen: Pen;
  /** The stroke that is under way. */
  readonly draft?: DrawingMove;
  readonly selection?: Box;
  readonly onKey: KeyHandler;
}

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const BOX_TOOLS: readonly Tool[] = ['line', 'rectangle', 'select'];

/** As `cornersPath`, but nothing is outlined or counted. */
const carryingPath: Path = (grid, press) => (place) => ({ ...cornersPath(grid, press)(place), stretch: undefined });

export function useBrushes({ puzzle, layer, tool, mirror, blocked, play }: BrushOptions): Brushes {
  const [draft, setDraft] = useState<{ move: DrawingMove; box?: Box }>();
  const { box, select, movedBy } = useBox(puzzle, tool === 'select');
  const boxOf = (cells: readonly number[]): Box => ({
    from: pointOf(puzzle, cells[0]),
    to: pointOf(puzzle, cells[cells.length - 1]),
  });

  function paint(cells: readonly number[], erases: boolean): void {
    const move = layer.stroke(cells, erases);
    if (!erases && cells.every(layer.isPainted)) {
      refuse(
        `${cells.length > 1 ? 'Those cells are' : `${cellName(puzzle, cells[0])} is`} drawn already. The right button and the Eraser erase.`,
      );
      return;
    }
    play(move);
    const clues = move.type === 'draw' ? cluesThrough(applyDrawing(puzzle, move), cells[cells.length - 1]) : '';
    announce(`${erases ? 'Erased' : 'Painted'} ${counted(cells.length, 'cell')}. ${clues}`);
  }

  const fill = (cell: number, erases: boolean) =>
    paint(mirrored(puzzle, areaAround(puzzle, cell, layer.lookOf), mirror), erases);

  function painting(path: Path, erases: boolean, shapeOf = (cells: readonly number[]) => cells): Gesture {
    const covered = (cells: readonly number[]) => mirrored(puzzle, shapeOf(cells), mirror);
    return {
      path,
      extend(cells) {
        setDraft({ move: layer.stroke(covered(cells), erases) });
        return true;
      },
      end(cells) {
        setDraft(undefined);
        if (cells) paint(covered(cells), erases);
      },
    };
  }

  function moveBox(by: Point): void {
    const moved = movedBy(by);
    if (!moved?.commit) return;
    moved.commit();
    play(moved.move);
    const { from, to } = moved.box;
    announce(`Moved to row ${Math.min(from.y, to.y) + 1}, column ${Math.min(from.x, to.x) + 1}.`);
  }

  function selecting({ cell, brush, byPointer }: Touch): Gesture {
    const wayOf = ({ from, to }: Box) => ({ x: to.x - from.x, y: to.y - from.y });
    if (byPointer && brush === 'main' && box && isInBox(box, pointOf(puzzle, cell))) {
      return {
        path: carryingPath,
        extend(cells) {
          setDraft(movedBy(wayOf(boxOf(cells))));
          return true;
        },
        end(cells) {
          setDraft(undefined);
          if (cells) moveBox(wayOf(boxOf(cells)));
        },
      };
    }
    if (brush !== 'main') return painting(cornersPath, true, (cells) => cellsIn(puzzle, boxOf(cells)));
    return {
      path: cornersPath,
      extend: () => true,
      end(cells) {
        if (!cells) return;
        // A click beside a selection only ends it.
        const isClick = byPointer && box !== undefined && cells[0] === cells[1];
        select(isClick ? undefined : boxOf(cells));
        if (!isClick) announce('Selected. Alt and an arrow moves the selection.');
      },
    };
  }

  function begin(touch: Touch): Gesture | string | undefined {
    const { cell, brush, byPointer, withShift } = touch;
    if (blocked) return blocked;
    const erases = brush !== 'main' || tool === 'eraser';
    switch (tool) {
      case 'select':
        return selecting(touch);
      case 'line':
        return painting(withShift ? straightPath : cornersPath, erases, (cells) => {
          const { from, to } = boxOf(cells);
          return cellsBetween(puzzle, from, to);
        });
      case 'rectangle':
        return painting(cornersPath, erases, (cells) => (withShift || erases ? cellsIn : edgeOf)(puzzle, boxOf(cells)));
      case 'bucket':
        fill(cell, erases);
        return undefined;
      default: {
        // The keyboard has no second button at hand, so Space on one cell switches it.
        const switchesOff = !byPointer && !pen.stretch && layer.switchesOff && layer.isPainted(cell);
        return painting(withShift ? straightPath : freehandPath, erases || switchesOff);
      }
    }
  }
  const pen: Pen = usePen(puzzle, begin, { choosesBoxes: BOX_TOOLS.includes(tool), holdsStill: true });

  function shift(by: Point): void {
    const { width, goal, picture } = puzzle;
    if (box && !movedBy(by)?.commit) refuse('The selection is at the edge.');
    else if (box) moveBox(by);
    else if (goal) {
      play({
        type: 'redraw',
        width,
        goal: shifted(puzzle, goal, by),
        picture: picture && shifted(puzzle, picture, by),
      });
    }
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const by = event.altKey && !event.ctrlKey && !event.metaKey ? DIRECTIONS[event.key] : undefined;
    if (by) return () => shift(by);
    const key = isPlain(event) && !event.repeat ? keyName(event) : '';
    if (key === 'f') return () => fill(pen.cursor, event.shiftKey);
    if (!box || pen.stretch) return undefined;
    if (key === 'Escape') return () => select(undefined);
    return key === 'Backspace' || key === 'Delete' ? () => paint(cellsIn(puzzle, box), true) : undefined;
  }

  const onKey: KeyHandler = (event) => {
    const action = actionOf(event);
    if (action && blocked) refuse(blocked);
    else action?.();
    return action !== undefined;
  };
  return { pen, draft: draft?.move, selection: draft?.box ?? box, onKey };
}
