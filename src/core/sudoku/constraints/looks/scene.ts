import { cached } from '../../../cache';
import { ascending } from '../../../lists';
import { middleOf, type Drawn, type Point, type Style } from '../../../puzzle/shapes';
import { widthOfText } from '../../../puzzle/traces';
import { along } from '../layout';

/** What clues take of a cell, so that its small digits can step aside. Lengths are fractions of the cell. */
export interface Taken {
  /** Along every side, by an outline or for a mark between two cells. */
  border: number;
  /** The width that is taken in each corner, in reading order. */
  readonly corners: [number, number, number, number];
}

/** A label's place in its cell: its left edge, and how far down it reaches. */
const LABEL_LEFT = 0.065;
export const LABEL_BOTTOM = 0.29;
const LABEL_GAP = 0.04;

export const INSETS = [0.085, 0.15, 0.215];

/** How far a line is moved from the middle of its cells. No shift runs along a row, a column or a diagonal. */
const LANES: readonly Point[] = [
  [0, 0],
  [0.1, 0.22],
  [-0.1, -0.22],
];

/** One drawing of a puzzle's clues. It hands out the places that several of them may want. */
export class Scene {
  readonly taken = new Map<number, Taken>();
  private readonly turns = new Map<string, number>();
  private readonly outlined = INSETS.map(() => new Set<number>());
  private readonly travelled = LANES.map(() => new Set<string>());
  private readonly byType = new Map<string, readonly unknown[]>();

  constructor(
    readonly size: number,
    private readonly constraints: readonly { readonly type: string }[],
  ) {}

  /** The puzzle's clues of one type, whose data the caller knows. */
  cluesOf(type: string): readonly unknown[] {
    return cached(this.byType, type, () => this.constraints.filter((clue) => clue.type === type));
  }

  /** How many have asked for this thing before. */
  turn(thing: string): number {
    const turn = this.turns.get(thing) ?? 0;
    this.turns.set(thing, turn + 1);
    return turn;
  }

  /** How far inside its cells an outline runs. One that overlaps another goes further in. */
  inset(cells: readonly number[]): number {
    for (const cell of cells) this.takenOf(cell).border = INSETS[0];
    return INSETS[claim(this.outlined, cells)];
  }

  /** A line that shares a stretch with another runs beside it, so that both can be followed. */
  lane(cells: readonly number[]): Point {
    const stretches = along(cells).map((pair) => ascending(pair).join());
    return LANES[claim(this.travelled, stretches)];
  }

  /** Small text in a cell's top left corner, after any that is there. `right` is where it ends. */
  label(cell: number, text: string, style: Style = {}): { shape: Drawn & { type: 'text' }; right: number } {
    const { corners } = this.takenOf(cell);
    const left = corners[0] ? Math.min(0.7, corners[0] + LABEL_GAP) : LABEL_LEFT;
    const height = Math.min(this.size > 9 ? 0.28 : 0.235, (1 - LABEL_LEFT - left) / widthOfText(text));
    const width = height * widthOfText(text);
    corners[0] = left + width + LABEL_GAP;
    const [x, y] = middleOf([cell], this.size).map((at) => at - 0.5);
    const centre: Point = [x + left + width / 2, y + 0.165];
    return {
      shape: { type: 'text', centre, height, text, bold: true, layer: 'above', ...style },
      right: x + corners[0],
    };
  }

  /** Takes the corners of the cells that a small mark around this point reaches into. */
  takeCorners([x, y]: Point, radius: number): void {
    const [cornerX, cornerY] = [Math.round(x), Math.round(y)];
    if (Math.max(Math.abs(x - cornerX), Math.abs(y - cornerY)) > 0.3 || radius > 0.4) return;
    for (const corner of [0, 1, 2, 3]) {
      const [isRight, isBottom] = [corner % 2, corner >> 1];
      const [column, row] = [cornerX - isRight, cornerY - isBottom];
      const [width, depth] = [
        radius + (isRight ? cornerX - x : x - cornerX),
        radius + (isBottom ? cornerY - y : y - cornerY),
      ];
      if (Math.min(column, row) < 0 || Math.max(column, row) >= this.size || Math.min(width, depth) < 0.2) continue;
      const { corners } = this.takenOf(row * this.size + column);
      corners[corner] = Math.max(corners[corner], Math.min(width, 0.45));
    }
  }

  /** The place for a mark between two cells. A second mark goes beside the first. */
  between(cells: readonly number[]): Point {
    const [x, y] = middleOf(cells, this.size);
    for (const cell of cells) this.takenOf(cell).border = INSETS[0];
    const shift = [0, 0.3, -0.3][this.turn(`edge ${x} ${y}`) % 3];
    return Number.isInteger(x) ? [x, y + shift] : [x + shift, y];
  }

  /** How many steps further out than this cell of the margin a clue has to stand, to have a cell to itself. */
  stepsOut([x, y]: Point, [right, down]: Point): number {
    let steps = 0;
    while (steps < 3 && this.turn(`margin ${x + steps * right} ${y + steps * down}`) > 0) steps++;
    return steps;
  }

  private takenOf(cell: number): Taken {
    return cached(this.taken, cell, (): Taken => ({ border: 0, corners: [0, 0, 0, 0] }));
  }
}

/** Adds the things to the first set that has none of them, or else to the very first, and gives its place. */
function claim<Thing>(sets: readonly Set<Thing>[], things: readonly Thing[]): number {
  const free = sets.findIndex((used) => things.every((thing) => !used.has(thing)));
  const place = Math.max(0, free);
  for (const thing of things) sets[place].add(thing);
  return place;
}
