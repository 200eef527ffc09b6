import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { chunks } from '../../core/lists';
import { sharedColours } from '../../core/nonogram/aids';
import { cellAt, isRow, shownValue, unitsOf, unitsThrough, type Nonogram } from '../../core/nonogram/board';
import { pointOf } from '../../core/nonogram/drawing/brushes';
import { revealOf } from '../../core/nonogram/drawing/canvas';
import type { Game } from '../../core/nonogram/game';
import { playableNonogram } from '../../core/nonogram/playable';
import { isInColour } from '../../core/nonogram/swatches';
import { cellsMarked, unitsMarked } from '../../core/puzzle/shapes';
import { isSingle, type ValueSet } from '../../core/value-set';
import { useAnnouncedChange } from '../shared/announce';
import { scrollToCell, spokenCells } from '../shared/cells';
import { Grid } from '../shared/grid';
import type { HintView } from '../shared/hint-view';
import { useSize } from '../shared/hooks';
import { Refusal } from '../shared/refusal';
import * as css from './board.module.css';
import { isForSetter, Row, rowLooks, type Flagged, type View } from './cells';
import { clueId, Clues } from './clues';
import { layOut, useClueRoom, type Layout, type Scale } from './layout';
import { measure, Overlay } from './overlay';
import type { Pen } from './pen';
import { Preview } from './preview';
import type { Ticking } from './use-ticks';

/** Past this many cells the picture appears at once, and its preview waits for the end of a drag. Either would stutter. */
const MOST_ANIMATED = 2500;
const NONE: Flagged = {};

export interface BoardProps {
  puzzle: Nonogram;
  /** Without one, the board only shows. */
  pen?: Pen;
  flagged?: Flagged;
  /** The lines that cannot be met. */
  broken?: readonly number[];
  report?: HintView;
  view?: View;
  /** Without it, the clues take no clicks. */
  ticking?: Ticking;
  /** What the pen fills with, for the counter. */
  ink?: ValueSet;
  /** Lights the lines in which a cell can be decided. */
  showsProgress?: boolean;
  /** Lies over the cells. */
  guides?: ComponentChildren;
  /** In a level: a lost board fades, and a won one loses its clues. */
  status?: Game['status'];
  /** Without it the board fits its pane where its cells stay large enough to play, and a finished picture is shown whole. */
  zoom?: Scale;
  onLayout?: (layout: Layout) => void;
}

/** The one nonogram board, for the editor, the game and the solver. It fills its parent. */
export function Board({
  puzzle,
  pen,
  flagged = NONE,
  broken = [],
  report,
  view = 'marks',
  ticking,
  ink,
  showsProgress = false,
  guides,
  zoom = view === 'revealed' ? 'whole' : undefined,
  onLayout,
  status,
}: BoardProps): JSX.Element {
  const { width, height } = puzzle;
  const revealed = view === 'revealed';
  const inColour = isInColour(puzzle);
  const pane = useRef<HTMLDivElement>(null);
  // Each message brings new objects. The cells and the clues are handed the old one until what they draw has changed.
  const canvas = useMemo(() => puzzle, [width, height, JSON.stringify(puzzle.colours)]);
  const identity = useMemo(() => playableNonogram.identity(puzzle), [puzzle.rows, puzzle.columns]);
  const clued = useMemo(() => puzzle, [identity, canvas]);
  const room = useClueRoom(clued, isForSetter(view));
  const paneSize = useSize(pane);
  const layout = useMemo(
    () => paneSize && layOut(clued, room, paneSize, zoom, inColour),
    [room, paneSize, zoom, inColour],
  );
  const rows = useMemo(() => rowLooks(puzzle, view, flagged, report), [puzzle, view, flagged, report]);
  const tints = useMemo(() => {
    const picture = revealed || view === 'tints' ? revealOf(puzzle, puzzle.cells.map(shownValue)) : undefined;
    return chunks(picture ?? [], width);
  }, [puzzle, view]);

  useEffect(() => {
    if (layout) onLayout?.(layout);
  }, [layout]);
  useAnnouncements(puzzle, view, pen, ink);
  useLayoutEffect(() => scrollToHint(puzzle, report, pen?.cursor), [report?.text, report?.line, layout === undefined]);

  const current = pen && !revealed ? unitsThrough(puzzle, pen.current) : [];
  const explained = unitsMarked(report?.shapes);
  const hasLights = showsProgress && view === 'marks';
  const possible = useMemo(() => (hasLights ? sharedColours(puzzle) : undefined), [puzzle, hasLights]);
  const clues = {
    ...{ puzzle, canvas, room, current, explained, broken, possible },
    dimsPlaced: !isForSetter(view),
    showsProgress: hasLights,
    ticking: view === 'marks' ? ticking : undefined,
  };
  const previewed = useRef(puzzle.cells);
  if (!pen?.isDragging || width * height <= MOST_ANIMATED) previewed.current = puzzle.cells;
  const units = unitsOf(puzzle);
  return (
    <div
      ref={pane}
      class={css.board}
      data-view={view}
      data-status={status}
      data-in-colour={inColour || undefined}
      data-animated={width * height <= MOST_ANIMATED || undefined}
      data-pin-rows={layout?.pinRows}
      data-pin-columns={layout?.pinColumns}
      style={layout && styleOf(layout, puzzle)}
    >
      {layout && (
        <div class={css.sheet}>
          <div class={css.corner}>
            {pen && view === 'marks' && <Preview canvas={canvas} cells={previewed.current} />}
          </div>
          <Clues {...clues} units={units.slice(height)} />
          <Clues {...clues} units={units.slice(0, height)} />
          <Grid
            size={puzzle}
            name={isForSetter(view) ? 'Drawing' : 'Nonogram'}
            class={css.cells}
            cursor={pen?.cursor}
            readOnly={!pen}
            describedBy={pen && unitsThrough(puzzle, pen.cursor).map(clueId).join(' ')}
            scale={layout.cell}
            onPress={pen?.onPress}
            onHover={pen?.onHover}
            usesRightButton={pen !== undefined}
            overlay={
              <Overlay {...{ puzzle, ink, current, explained }} pen={revealed ? undefined : pen}>
                {guides}
              </Overlay>
            }
          >
            {rows.map((look, row) => (
              <Row {...{ canvas, view, row }} {...look} picture={tints.at(row)} />
            ))}
          </Grid>
        </div>
      )}
      {pen && <Refusal />}
    </div>
  );
}

/** Says what a move did and which lines it completed, and the clue of each line that the cursor enters. */
function useAnnouncements(puzzle: Nonogram, view: View, pen?: Pen, ink?: ValueSet): void {
  const { cells, maybes } = puzzle;
  const clueElement = (unit: number) => document.getElementById(clueId(unit));
  const spokenClue = (unit: number) => `${clueElement(unit)?.ariaLabel ?? ''}.`;

  useAnnouncedChange(pen?.cursor, (before = 0) => {
    if (!pen) return undefined;
    if (pen.stretch) {
      const { size, run } = measure(puzzle, pen.stretch, pen.isDragging, ink);
      return `${size} ${size === '1' ? 'cell' : 'cells'} chosen${run ? `, in a run of ${run}` : ''}.`;
    }
    const left = unitsThrough(puzzle, before);
    const entered = unitsThrough(puzzle, pen.cursor).filter((unit) => !left.includes(unit));
    return entered.map(spokenClue).join(' ');
  });

  useAnnouncedChange(cells, (before) => {
    if (!pen || isForSetter(view) || before.length !== cells.length) return undefined;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== before[cell]);
    if (changed.length === 0) return undefined;
    const units = unitsThrough(puzzle, changed[changed.length - 1]);
    const complete = units.filter((unit) => clueElement(unit)?.dataset.progress === 'complete');
    return [spokenCells(changed, puzzle.width), ...complete.map(spokenClue)].join(' ');
  });

  useAnnouncedChange(String(maybes ?? ''), (before) => {
    const [old, now] = [new Set(before === '' ? [] : before.split(',').map(Number)), new Set(maybes)];
    const changed = [...old, ...now].filter((cell) => old.has(cell) !== now.has(cell) && !isSingle(cells[cell]));
    return pen && view === 'marks' ? spokenCells(changed, puzzle.width) : undefined;
  });
}

/** Scrolls to the cells of a hint, or else to its line. */
function scrollToHint(puzzle: Nonogram, report: HintView | undefined, cursor = 0): void {
  const { shapes, offer } = report ?? {};
  const { x, y } = pointOf(puzzle, cursor);
  const placed = offer?.place.map(({ cell }) => cell) ?? [];
  const lines = unitsMarked(shapes).map((unit) => cellAt(puzzle, unit, isRow(puzzle, unit) ? x : y));
  const subject = [placed, cellsMarked(shapes, 'fault'), cellsMarked(shapes, 'pattern'), lines].find(
    ({ length }) => length > 0,
  );
  // The last cell and then the first, which shows as many of them as there is room for.
  scrollToCell(subject?.at(-1));
  scrollToCell(subject?.at(0));
}

function styleOf({ cell, font, gutter }: Layout, { width, height }: Nonogram): Record<string, string | number> {
  return {
    '--cell': `${cell}px`,
    '--font': `${font}px`,
    '--left': `${gutter.width}px`,
    '--top': `${gutter.height}px`,
    '--columns': width,
    '--rows': height,
  };
}
