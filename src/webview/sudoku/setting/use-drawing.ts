// The setter's hand: the tool that is chosen, and what keys and the pointer do with it.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Sudoku } from '../../../core/sudoku/board';
import type { Constraint } from '../../../core/sudoku/constraints';
import { symbolOf } from '../../../core/sudoku/digits';
import { LARGEST_VARIANT } from '../../../core/sudoku/geometry';
import { applyMove, type SudokuMove } from '../../../core/sudoku/moves';
import { canHold, cluesAfter, describeClueMove, type ClueMove } from '../../../core/sudoku/setting/clue-move';
import { cleared, painted, regionsMove, type Painting } from '../../../core/sudoku/setting/regions';
import { draw, drawWithNumber, erase } from '../../../core/sudoku/setting/strokes';
import { CLUE_TOOLS, typeOf, type ClueTool } from '../../../core/sudoku/setting/tools';
import { whyLocked, type Session } from '../../editor/session';
import { announce, useAnnouncedChange } from '../../shared/announce';
import type { Drag, Place } from '../../shared/grid';
import { useLatest } from '../../shared/hooks';
import { usePersistedState } from '../../shared/host';
import { anyOf, commandKeys, digitKey, isPlain, type KeyHandler } from '../../shared/keys';
import { refuse } from '../../shared/refusal';
import { addsToSelection, cellsPassed, type Selection } from '../../shared/selection';
import { typedValue } from '../input';
import { cellsClicked, drawsOnOneCell, strokeAfter } from './pointer';
import { helpFor } from './tool-help';
import { useRegions } from './use-regions';
import { useTyping } from './use-typing';

type Cells = readonly number[];

/** What the side column shows in place of the setter's other tools. A line that `isNew` is not in the puzzle yet. */
type Panel = { readonly type: 'list' } | { readonly type: 'line'; readonly clue: Constraint; readonly isNew?: true };

export interface Drawing {
  /** The board is in Edit Givens, and is small enough to take clues. */
  readonly isOffered: boolean;
  /** Without one, digits are givens. */
  readonly tool?: ClueTool;
  /** The tools of the clues that the puzzle has, and the chosen one. */
  readonly atHand: readonly ClueTool[];
  /** The puzzle with the clue that is being dragged or typed. */
  readonly preview: Sudoku;
  /** The regions, with the stroke that is being dragged. */
  readonly painting: Painting;
  readonly repaint: (painting: Painting) => boolean;
  /** The first of two areas. */
  readonly earlier?: Cells;
  readonly panel?: Panel;
  readonly show: (panel?: Panel) => void;
  /** It also acts on a selection of several cells. */
  readonly choose: (tool?: ClueTool) => void;
  /** Makes a change, or says why it cannot be made. */
  readonly change: (move: ClueMove | string) => boolean;
  readonly type: (symbol: string) => void;
  /** Says whether the tool has dealt with it. */
  readonly erase: () => boolean;
  readonly eraseOn: (tool: ClueTool, cells: Cells) => void;
  readonly onKey: KeyHandler;
  readonly onPress: (place: Place, event: PointerEvent) => Drag | undefined;
}

const ERASERS = ['Backspace', 'Delete', ' '];

export function useDrawing(session: Session<Sudoku, SudokuMove>, selection: Selection): Drawing {
  const { puzzle: sudoku, editMode } = session;
  const size = sudoku.width;
  const isOffered = editMode && size <= LARGEST_VARIANT;
  const [name, keepName] = usePersistedState('clueTool', '');
  const tool = isOffered ? CLUE_TOOLS.find((each) => each.name === name) : undefined;
  const [panel, show] = useState<Panel>();
  const [earlier, setEarlier] = useState<Cells>();
  const [dragged, setDragged] = useState<Cells>();
  /** The selection that was last drawn on, which choosing another tool leaves alone. */
  const used = useRef('');
  useAnnouncedChange(tool, () => (tool ? `${tool.name}. ${helpFor(tool)}` : editMode ? 'Givens.' : undefined));
  useLayoutEffect(() => {
    if (!isOffered) keepName('');
    show(undefined);
    setEarlier(undefined);
  }, [isOffered, size]);

  function change(move: ClueMove | string): boolean {
    const clues = whyLocked(session) ?? (typeof move === 'string' ? move : cluesAfter(sudoku, move));
    if (typeof clues === 'string') refuse(clues);
    if (typeof clues === 'string' || typeof move === 'string') return false;
    const news = describeClueMove(sudoku, clues);
    if (news) {
      session.play(move);
      announce(news);
    } else refuse('The puzzle already has this clue.');
    return true;
  }

  const [painting, repaint] = useRegions(sudoku, change);

  /** A line that the cursor has followed back to its start is closed. */
  function selectedStroke({ gesture }: ClueTool): Cells {
    const { picked, cursor } = selection;
    return gesture === 'line' && picked.length > 2 && picked[0] === cursor ? [...picked, cursor] : picked;
  }

  function drawOn(using: ClueTool, cells: Cells): void {
    const isFirstArea = using.gesture === 'areas' && !(earlier && using === tool);
    if (isFirstArea) announce('The first area is chosen. Now choose the second.');
    else if (using.gesture === 'regions' && cells.length > 0) {
      if (!repaint(painted(sudoku, painting, cells))) return;
    } else if (!change(draw(sudoku, using, { cells, earlier }))) return;
    setEarlier(isFirstArea ? cells : undefined);
    // Both cells of a dot stay selected, since a cell may have several dots to type a number for.
    const left = using.gesture === 'edge' ? cells.slice(-2) : cells.slice(-1);
    selection.select(left, left.at(-1));
    used.current = left.join();
  }

  function drawOnSelection(): void {
    if (tool?.needsTyping) refuse(helpFor(tool));
    else if (tool) drawOn(tool, selectedStroke(tool));
  }

  const numbered = (text: string) => (tool ? drawWithNumber(sudoku, tool, { cells: selectedStroke(tool) }, text) : '');
  const symbolIn = (event: KeyboardEvent) => {
    if (!tool?.takes || !isPlain(event) || event.key === '=') return undefined;
    if (tool.takes !== 'digits') return digitKey(event)?.toString();
    const value = typedValue(event, size)?.value;
    return value ? symbolOf(value) : undefined;
  };
  const typing = useTyping({
    mostSymbols: tool?.takes === 'digits' ? size : size > 9 ? 3 : 2,
    isValid(text) {
      const move = numbered(text);
      return typeof move !== 'string' && typeof cluesAfter(sudoku, move) !== 'string';
    },
    canHold(text) {
      const move = numbered(text);
      return typeof move !== 'string' && canHold(sudoku, move);
    },
    // Only a cage can do without its number.
    none: tool && typeOf(tool) === 'cage' ? '0' : undefined,
    write(text) {
      change(numbered(text));
      used.current = selection.picked.join();
    },
    isPartOfTyping: (event) =>
      event instanceof KeyboardEvent
        ? symbolIn(event) !== undefined || (isPlain(event) && ['Shift', 'Enter', 'Backspace'].includes(event.key))
        : event.target instanceof Element && event.target.closest('[data-types]') !== null,
  });

  function arm(next?: ClueTool): void {
    keepName(next?.name ?? '');
    setEarlier(undefined);
  }

  function choose(next?: ClueTool): void {
    show(undefined);
    const { picked, cursor } = selection;
    if (next?.gesture === 'switch') change(draw(sudoku, next, { cells: [] }));
    else if (next?.gesture === 'text') show({ type: 'line', clue: next.make([cursor], size, []), isNew: true });
    else {
      arm(next);
      if (next && !next.needsTyping && picked.length > 1 && used.current !== picked.join()) {
        drawOn(next, selectedStroke(next));
      }
    }
  }

  /** Where the digit keys still type givens, a given goes before the clue under it. */
  function eraseSelected(): boolean {
    if (typing.back()) return true;
    if (
      !tool ||
      (!tool.takes && tool.gesture !== 'regions' && selection.cells.some((cell) => sudoku.cells[cell].given))
    ) {
      return false;
    }
    eraseOn(tool, selection.picked);
    return true;
  }

  function eraseOn(using: ClueTool, cells: Cells): void {
    const isPainted = using.gesture === 'regions' && painting.flat().some((cell) => cells.includes(cell));
    if (isPainted) repaint(cleared(painting, cells));
    else change(erase(sudoku, using, cells) ?? 'There is no such clue here to remove.');
  }

  const atHand = useMemo(() => toolsAtHand(sudoku, tool), [sudoku.constraints, tool]);
  const step = (by: number) => {
    const tools = [undefined, ...atHand];
    arm(tools.at((tools.indexOf(tool) + by) % tools.length));
  };

  const toolKey: KeyHandler = (event) => {
    const symbol = symbolIn(event);
    const { key } = event;
    if (!tool || !isPlain(event)) return false;
    if (symbol !== undefined && !event.repeat) typing.add(symbol);
    if (symbol !== undefined) return true;
    if (ERASERS.includes(key)) return event.repeat || eraseSelected();
    if (key === 'Enter' && !session.report?.fix && !session.list) {
      if (typing.isActive) typing.finish();
      else if (!event.repeat) drawOnSelection();
      return true;
    }
    if (key !== 'Escape') return false;
    if (dragged) setDragged(undefined);
    else if (session.busy || session.answer) return false;
    else if (earlier) setEarlier(undefined);
    else {
      arm(undefined);
      selection.select([selection.cursor]);
    }
    return true;
  };

  const latest = useLatest({ drawOn, dragged });

  function onPress(start: Place, event: PointerEvent): Drag | undefined {
    if (!tool || (event.button === 0 && addsToSelection(event))) return selection.onPress(start, event);
    const clicked = cellsClicked(tool, start, size);
    selection.select(clicked, start.cell);
    if (event.button !== 0) {
      eraseOn(tool, clicked);
      return undefined;
    }
    let [cells, last, hasMoved]: [Cells, Place, boolean] = [[start.cell], start, false];
    setDragged(cells);
    return {
      move(place) {
        const next = cellsPassed(sudoku, last, place).reduce((all, cell) => strokeAfter(tool, all, cell, size), cells);
        last = place;
        if (next === cells || !latest.current.dragged || tool.gesture === 'corner') return;
        [cells, hasMoved] = [next, true];
        setDragged(cells);
        selection.select(cells, cells.at(-1));
      },
      end(isCancelled) {
        const stroke = hasMoved ? cells : clicked;
        const isEnough = stroke.length > 1 || drawsOnOneCell(tool);
        if (!isCancelled && latest.current.dragged && isEnough && !tool.needsTyping) {
          latest.current.drawOn(tool, stroke);
        }
        setDragged(undefined);
      },
    };
  }

  const isShown = tool && dragged && dragged.length > 1 && !tool.needsTyping && tool.gesture !== 'areas';
  const repainted = isShown && tool.gesture === 'regions' ? painted(sudoku, painting, dragged) : undefined;
  const preview = useMemo(() => {
    if (repainted) return applyMove(sudoku, regionsMove(sudoku, repainted));
    const move = isShown ? draw(sudoku, tool, { cells: dragged }) : typing.pending && numbered(typing.pending);
    return typeof move === 'object' ? applyMove(sudoku, move) : sudoku;
  }, [sudoku, dragged, typing.pending]);

  const commands = commandKeys({ l: () => show({ type: 'list' }), ',': () => step(-1), '.': () => step(1) });
  return {
    ...{ isOffered, tool, atHand, preview, earlier, show, choose, change, eraseOn, onPress, repaint },
    painting: repainted ?? painting,
    panel: isOffered ? panel : undefined,
    type: typing.add,
    erase: eraseSelected,
    onKey: (event) =>
      isOffered && anyOf(commandKeys({ Escape: panel && (() => show(undefined)) }), toolKey, commands)(event),
  };
}

/** In the order of the list, so that they stay put. */
function toolsAtHand({ constraints = [] }: Sudoku, chosen?: ClueTool): ClueTool[] {
  const types = new Set(constraints.map(({ type }) => type));
  return CLUE_TOOLS.filter((tool) => {
    const isFirstOfType = types.delete(typeOf(tool));
    return tool === chosen || (isFirstOfType && tool.gesture !== 'switch' && tool.gesture !== 'text');
  });
}
