import type { JSX } from 'preact';
import { shapesOf, type ArrowEnd } from '../../core/puzzle/shapes';
import { loopsAround } from '../../core/puzzle/traces';
import { edgesOf, pathOf } from '../../core/sheets/drawing';
import type { Sudoku } from '../../core/sudoku/board';
import { hasPlainBoxes, rulesOf } from '../../core/sudoku/constraints/compile';
import { geometryOf, type Unit } from '../../core/sudoku/geometry';
import { pictureOf } from '../../core/sudoku/picture';
import type { HintView } from '../shared/hint-view';
import type { BoardView, CellLook } from './cell-looks';
import { DISC_WIDTH } from './mark-slots';
import * as css from './overlay.module.css';

/** The lines that run across cells: the boxes, the units that a reason or a problem is about, and a chain's links. */
export function Overlay({ view, looks }: { view: BoardView; looks: readonly CellLook[] }): JSX.Element {
  const { sudoku, report, problems } = view;
  const { size, cells, units } = geometryOf(sudoku);
  const boxes = units.filter(({ kind }) => kind === 'box');
  const outline = (className: string, { cells }: Pick<Unit, 'cells'>) => (
    <path class={className} d={pathOf(edgesOf(cells, size))} />
  );
  const outlines = shapesOf(report?.shapes, 'outline');
  const layer = { class: css.overlay, viewBox: `0 0 ${size} ${size}`, 'aria-hidden': true };
  return (
    <>
      <svg {...layer} data-jigsaw={!hasPlainBoxes(sudoku) || undefined}>
        {[cells, ...rulesOf(sudoku).layout.regions].map((cells) => outline(css.box, { cells }))}
        {problems.flatMap((problem) => problem.units ?? []).map((unit) => outline(css.broken, units[unit]))}
        {outlines.map((shape) => shape.role !== 'accent' && outline(css.unit, shape))}
        {outlines.map(
          (shape) =>
            shape.role === 'accent' && <path class={css.accent} d={areaPath(shape.cells, size, ACCENT_INSET)} />,
        )}
        {report && <Arrows {...{ size, looks, report }} />}
      </svg>
      <svg {...layer} data-over-selection>
        {boxes.map((box) => report?.namedUnits.includes(box.index) && boxNumber(box, sudoku))}
      </svg>
    </>
  );
}

/** The path round some cells, which runs `inset` inside them. */
export const areaPath = (cells: readonly number[], size: number, inset = 0): string =>
  loopsAround(cells, size, inset)
    .map((loop) => `M${loop.join(' ')}z`)
    .join('');

/** In cells. It keeps an accent clear of a cage's outline and of the outline of a unit. */
const ACCENT_INSET = 0.045;

/** A tab on the box's top edge, between two cells, where it covers no digit. It moves up for a cage's total. */
function boxNumber({ name, cells: [first, second] }: Unit, sudoku: Sudoku): JSX.Element {
  const size = sudoku.width;
  const lift = pictureOf(sudoku).taken.get(second === first + 1 ? second : first)?.corners[0] ? 0.07 : 0;
  const [x, y] = [(first % size) + (second === first + 1 ? 1 : 0.5), Math.floor(first / size) - lift];
  const width = 10 * name.length + 8;
  return (
    <g class={css.boxNumber} transform={`translate(${x} ${y}) scale(${size > 9 ? 0.014 : 0.01})`} data-box>
      <rect x={-width / 2} y={-10} width={width} height={19} rx={9} />
      <text>{name}</text>
    </g>
  );
}

/** Past this many arrows the whole picture is a tangle, and they step back until the chain is walked. */
const MOST_BOLD = 16;

/** In cells: the distance of two small digits that are next to each other, and the reach of the loop between them. */
const NEIGHBOURING = 0.5;
const LOOP = 0.46;

/** A place on the board, in cells, and the room that an arrow leaves around it. */
interface Point {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

interface ArrowsProps {
  size: number;
  looks: readonly CellLook[];
  report: HintView;
}

/** The links of a chain: solid arrows for strong links and dashed ones for weak, with a frame round each group. */
function Arrows({ size, looks, report }: ArrowsProps): JSX.Element {
  const links = shapesOf(report.shapes, 'arrow');

  function pointOf(cell: number, digit: number): Point {
    const { x = 0.5, y = 0.5, font = 0.5 } = looks[cell].marks.findLast((mark) => mark.digit === digit) ?? {};
    return { x: (cell % size) + x, y: Math.floor(cell / size) + y, radius: (font * DISC_WIDTH) / 2 + 0.02 };
  }
  const pointsOf = ({ cells, value }: ArrowEnd) => cells.map((cell) => pointOf(cell, value));

  const groups = new Map(links.flatMap(({ from, to }) => [from, to]).map((end) => [JSON.stringify(end), end]));
  return (
    <>
      {[...groups.values()].filter(({ cells }) => cells.length > 1).map((group) => frame(pointsOf(group)))}
      {links.map((link) => (
        <g class={css.link} data-link={link.role} data-faint={(link.faint ?? links.length > MOST_BOLD) || undefined}>
          {arrow(...nearest(pointsOf(link.from), pointsOf(link.to)))}
        </g>
      ))}
    </>
  );
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function nearest(from: readonly Point[], to: readonly Point[]): [Point, Point] {
  const pairs = from.flatMap((a) => to.map((b): [Point, Point] => [a, b]));
  return pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
}

function frame(points: readonly Point[]): JSX.Element {
  const margin = points[0].radius + 0.02;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return (
    <rect
      class={css.group}
      x={x}
      y={y}
      width={Math.max(...xs) + margin - x}
      height={Math.max(...ys) + margin - y}
      rx={margin}
    />
  );
}

/**
 * How far an arrow bends to its left, which keeps it off the candidates between its ends and apart from its opposite.
 * Neighbouring digits leave no room between them, so their arrow loops out on the side of the cell's middle.
 */
function bendOf(from: Point, to: Point): number {
  const length = distance(from, to);
  if (length > NEIGHBOURING) return Math.min(0.55, Math.max(0.2, 0.14 * length));
  const [toMiddleX, toMiddleY] = [0.5 - (from.x % 1), 0.5 - (from.y % 1)];
  return (to.y - from.y) * toMiddleX - (to.x - from.x) * toMiddleY < 0 ? -LOOP : LOOP;
}

function arrow(from: Point, to: Point): JSX.Element {
  const [length, bend] = [distance(from, to), bendOf(from, to)];
  const control = {
    x: (from.x + to.x) / 2 + ((to.y - from.y) / length) * bend,
    y: (from.y + to.y) / 2 - ((to.x - from.x) / length) * bend,
    radius: 0,
  };
  /** The point `along` from an end towards the control point, and `aside` of that way. */
  const near = (end: Point, along: number, aside = 0) => {
    const [dx, dy] = [(control.x - end.x) / distance(end, control), (control.y - end.y) / distance(end, control)];
    return `${end.x + dx * along - dy * aside} ${end.y + dy * along + dx * aside}`;
  };
  const head = length > NEIGHBOURING ? 0.13 : 0.09;
  return (
    <>
      <path
        class={css.shaft}
        d={`M${near(from, from.radius)}Q${control.x} ${control.y} ${near(to, to.radius + head / 2)}`}
      />
      <path
        d={`M${near(to, to.radius)}L${near(to, to.radius + head, head / 2)} ${near(to, to.radius + head, -head / 2)}z`}
      />
    </>
  );
}
