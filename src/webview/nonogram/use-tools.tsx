// The player's tools, which a level and a file share: the marks, the colours, the ticks and the zoom.
import type { JSX } from 'preact';
import { apply, CROSSED, undecided, type Nonogram } from '../../core/nonogram/board';
import { FILLED } from '../../core/nonogram/clue';
import { applyMove } from '../../core/nonogram/moves';
import {
  crossFinished,
  fills,
  strokeOf,
  uncrossUnfinished,
  type Mark,
  type PlayMove,
  type Stroke,
} from '../../core/nonogram/strokes';
import { rgbOf } from '../../core/nonogram/swatches';
import { cellName } from '../../core/puzzle/grid';
import { only } from '../../core/value-set';
import type { KeyHelp } from '../shared/key-list';
import { useAnnouncedChange } from '../shared/announce';
import { Button } from '../shared/controls';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, type KeyHandler } from '../shared/keys';
import { refuse } from '../shared/refusal';
import { Palette, paletteKey, paletteKeyHelp, type ColourChoice } from './palette';
import { usePen, type Pen, type Touch } from './pen';
import { useZoom, type Zoom } from './stage';
import { useTicks, type Ticking } from './use-ticks';

/** The settings that help with play. */
export interface Assists {
  readonly autoCross: boolean;
  readonly showProgress: boolean;
}

/** Where the moves go: into a file, or to the judge of a level. */
export interface StrokeTarget {
  /** The board, without a stroke that is under way. */
  readonly puzzle: Nonogram;
  /** Why it takes no move, if it does not. */
  readonly locked?: string;
  /** Why a stroke with this mark passes over a cell, if it does. */
  readonly whyFixed?: (cell: number, mark: Mark) => string | undefined;
  /** The board that a stroke would leave, where that is not just the stroke applied. It may end the drag. */
  readonly judge?: (stroke: Stroke) => { readonly board: Nonogram; readonly endsDrag: boolean };
  /** Shows a stroke that is under way, or no longer. */
  readonly preview: (stroke?: Stroke) => void;
  /** The moves are one undo step. */
  readonly play: (...moves: PlayMove[]) => void;
}

interface Tools {
  readonly onKey: KeyHandler;
  readonly keyHelp: KeyHelp;
  readonly switches: JSX.Element;
  readonly palette?: JSX.Element;
  /** For the `Stage`. */
  readonly stage: { pen: Pen; zoom: Zoom; ticking: Ticking; ink: number; showsProgress: boolean };
}

export const KEY_HELP: KeyHelp = [
  [['Space'], 'Fill'],
  [['X'], 'Cross out'],
  [['M'], 'Mark as maybe'],
  [['Backspace'], 'Clear'],
  [['Shift', 'Arrows'], 'Select more cells'],
  [['T'], 'Go into the clues, where Space ticks'],
  [['/'], 'Switch Fill and Cross'],
  [['+', '-', '0'], 'Zoom in, out, or to fit'],
];

/** What the left button does, for those who have no other. */
const MODES = {
  main: { icon: 'paintcan', label: 'Fill', tooltip: 'A click fills', shortcut: '/' },
  cross: { icon: 'close', label: 'Cross', tooltip: 'A click crosses out, as a right click does', shortcut: '/' },
  maybe: { icon: 'question', label: 'Maybe', tooltip: 'A click notes a maybe', shortcut: 'M, or Shift and a click' },
};
type Mode = keyof typeof MODES;

/** A board of up to this many cells is a beginner's, and goes without the button for Maybe. */
const MOST_CELLS_OF_BEGINNER = 25;

/** `name` keeps the view state of one board from that of the next on the same page. */
export function useTools(target: StrokeTarget, assists: Assists, name = ''): Tools {
  const { puzzle, locked } = target;
  const [keptColour, setColour] = usePersistedState(`colour${name}`, FILLED);
  const colour = Math.min(keptColour, puzzle.colours.length);
  const [mode, setMode] = usePersistedState<Mode>(`mode${name}`, 'main');
  useAnnouncedChange(mode, () => `${MODES[mode].tooltip}.`);
  const choice: ColourChoice = {
    colours: puzzle.colours.map((ink) => ({ ...ink, rgb: rgbOf(ink) })),
    chosen: colour - FILLED,
    choose: (index) => setColour(index + FILLED),
  };
  // One who clicks a colour means to fill with it.
  const pick = (index: number) => {
    choice.choose(index);
    setMode('main');
  };
  const zoom = useZoom(name);
  const autoCross = useAutoCross(assists.autoCross, name);

  /** The switch is for the pointer, so Space always fills. */
  function markOf({ brush, byPointer, withShift }: Touch): Mark {
    const wanted = brush === 'main' && byPointer ? (withShift ? 'maybe' : mode) : brush;
    return { main: only(colour), cross: CROSSED, erase: undecided(puzzle), maybe: 'maybe' as const }[wanted];
  }

  const pen = usePen(puzzle, (touch) => {
    if (locked) return locked;
    const mark = markOf(touch);
    const whyFixed = (cell: number) => target.whyFixed?.(cell, mark);
    const strokeOver = (cells: readonly number[]) => strokeOf(puzzle, cells, mark, (cell) => Boolean(whyFixed(cell)));
    return {
      extend(cells) {
        const stroke = strokeOver(cells);
        target.preview(stroke);
        return !target.judge?.(stroke).endsDrag;
      },
      end(cells) {
        target.preview(undefined);
        if (!cells) return;
        const stroke = strokeOver(cells);
        const board = target.judge?.(stroke).board ?? applyMove(puzzle, stroke);
        if (hasChanged(puzzle, board, stroke.cells)) target.play(stroke, ...autoCross(puzzle, board, stroke));
        else refuse(whyFixed(touch.cell) ?? whyUnchanged(puzzle, touch.cell, mark));
      },
    };
  });
  const ticking = useTicks(puzzle, pen.cursor, target);

  const modes = (Object.keys(MODES) as Mode[]).filter(
    (each) => each !== 'maybe' || puzzle.cells.length > MOST_CELLS_OF_BEGINNER,
  );
  const modeKey = commandKeys({ '/': () => setMode(mode === 'main' ? 'cross' : 'main') });
  return {
    onKey: anyOf(...(pen.isDragging ? [] : [ticking.onKey]), pen.onKey, modeKey, zoom.onKey, paletteKey(choice)),
    keyHelp: [...KEY_HELP, ...paletteKeyHelp(choice)],
    switches: (
      <>
        {modes.map((each) => (
          <Button {...MODES[each]} pressed={each === mode} disabled={Boolean(locked)} onClick={() => setMode(each)} />
        ))}
      </>
    ),
    palette: puzzle.colours.length > 1 ? <Palette {...choice} choose={pick} /> : undefined,
    stage: { pen, zoom, ticking, ink: only(colour), showsProgress: assists.showProgress },
  };
}

/**
 * Gives the moves that follow a stroke: crosses for the rest of each finished line. It remembers its own crosses, and
 * takes them back when their line is no longer finished.
 */
function useAutoCross(isOn: boolean, name: string): (before: Nonogram, after: Nonogram, stroke: Stroke) => PlayMove[] {
  const [own, setOwn] = usePersistedState<readonly number[]>(`autoCrosses${name}`, []);
  return (before, after, stroke) => {
    if (!isOn || stroke.type !== 'paint') return [];
    const touched = new Set(stroke.cells);
    const kept = own.filter((cell) => !touched.has(cell) && after.cells[cell] === CROSSED);
    const stale = uncrossUnfinished(before, after, kept);
    const fresh = fills(stroke) ? [crossFinished(apply(after, stale))] : [];
    setOwn([...new Set([...kept, ...fresh.flatMap(({ cells }) => cells)])]);
    return [stale, ...fresh].filter(({ cells }) => cells.length > 0);
  };
}

const hasChanged = (before: Nonogram, after: Nonogram, cells: readonly number[]): boolean =>
  cells.some((cell) => before.cells[cell] !== after.cells[cell]) || before.maybes?.length !== after.maybes?.length;

function whyUnchanged(puzzle: Nonogram, cell: number, mark: Mark): string {
  const name = cellName(puzzle, cell);
  return mark === 'maybe'
    ? `${name} is decided. Only an open cell takes a maybe mark.`
    : `${name} has no mark to remove.`;
}
