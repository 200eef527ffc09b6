// What is known of which cells hold the same digit, and which do not, with the reason for each.
import { cached } from '../../../cache';
import type { CandidateGrid } from '../../candidate-grid';
import type { Unit } from '../../geometry';
import { digitsOnGrid, type Clue } from '../clues/reading';

/** Where the digit of a cell can be in a unit, by the links that were found before the one of order `before`. */
export interface Search {
  readonly cell: number;
  readonly unit: Unit;
  readonly places: readonly number[];
  readonly before: number;
}

/**
 * Two cells are equal by a clue, or because a search for the first leaves only the second. They differ where the second
 * differs from every place that a search for the first leaves.
 */
export interface Link {
  readonly cells: readonly [number, number];
  readonly isEqual: boolean;
  readonly order: number;
  readonly clue?: Clue;
  readonly search?: Search;
}

/** A link that says that cells differ is harder to follow than so many that say that they are equal. */
const COST_OF_DIFFERING = 3;

/** Sets of equal cells, each a tree of links. */
export class Colours {
  /** By cell: the cells of its colour. Equal cells share one list. */
  readonly membersOf: (readonly number[])[];
  /** The number of links so far. */
  count = 0;
  private readonly equalAt: Link[][];
  private readonly differAt: Link[][];
  private readonly grounds = new Map<Search | Link, readonly Link[]>();

  constructor(private readonly grid: CandidateGrid) {
    const { cells } = grid.geometry;
    this.membersOf = cells.map((cell) => [cell]);
    [this.equalAt, this.differAt] = [cells.map(() => []), cells.map(() => [])];
  }

  /** Says whether they were apart until now. */
  join(cells: Link['cells'], reason: Pick<Link, 'clue' | 'search'>): boolean {
    const [some, others] = cells.map((cell) => this.membersOf[cell]);
    if (some === others) return false;
    const [link, members] = [{ cells, isEqual: true, order: this.count++, ...reason }, [...some, ...others]];
    for (const cell of members) this.membersOf[cell] = members;
    for (const cell of cells) this.equalAt[cell].push(link);
    return true;
  }

  separate(other: number, search: Search): void {
    const link: Link = { cells: [search.cell, other], isEqual: false, order: this.count++, search };
    for (const cell of link.cells) this.differAt[cell].push(link);
  }

  /** By cell: whether it is known to differ from this one. */
  rivalsOf(cell: number): boolean[] {
    const digits = digitsOnGrid(this.grid);
    const isRival = digits.map((set) => (set & digits[cell]) === 0);
    const mark = (rival: number) => {
      for (const other of this.membersOf[rival]) isRival[other] = true;
    };
    for (const member of this.membersOf[cell]) {
      for (const peer of this.grid.geometry.peers[member]) mark(peer);
      for (const { cells } of this.differAt[member]) mark(cells[cells[0] === member ? 1 : 0]);
    }
    return isRival;
  }

  /** The links that a search or a link itself cites. */
  groundsOf(claim: Search | Link): readonly Link[] {
    return cached(this.grounds, claim, () => ('unit' in claim ? this.ofSearch(claim) : this.ofLink(claim)));
  }

  /** All that a search rests on, in the order in which it was found. */
  proofOf(search: Search): Link[] {
    const all = new Set(this.groundsOf(search));
    // A set's iterator also visits what is added on the way.
    for (const link of all) for (const ground of this.groundsOf(link)) all.add(ground);
    return [...all].sort((a, b) => a.order - b.order);
  }

  private ofSearch({ cell, unit, places, before }: Search): Link[] {
    return unit.cells.flatMap((other) => (places.includes(other) ? [] : this.linksApart(cell, other, before)));
  }

  private ofLink({ cells, isEqual, search }: Link): readonly Link[] {
    if (!search) return [];
    const apart = isEqual ? [] : search.places.flatMap((place) => this.linksApart(cells[1], place, search.before));
    return [...this.groundsOf(search), ...apart];
  }

  /** For each cell that was of the same colour by then: the links that lead to it. */
  private pathsFrom(start: number, before: number): Map<number, readonly Link[]> {
    const paths = new Map<number, readonly Link[]>([[start, []]]);
    for (const [cell, path] of paths) {
      for (const link of this.equalAt[cell]) {
        for (const next of link.cells) if (link.order < before && !paths.has(next)) paths.set(next, [...path, link]);
      }
    }
    return paths;
  }

  /** The fewest links that show two cells to differ. */
  private linksApart(cell: number, other: number, before: number): readonly Link[] {
    const digits = digitsOnGrid(this.grid);
    if (this.grid.sees(cell, other) || (digits[cell] & digits[other]) === 0) return [];
    let best = { links: [] as readonly Link[], cost: Infinity };
    const theirs = this.pathsFrom(other, before);
    for (const [member, path] of this.pathsFrom(cell, before)) {
      for (const [rival, rest] of theirs) {
        const isSeen = this.grid.sees(member, rival);
        const cost = path.length + rest.length + (isSeen ? 0 : COST_OF_DIFFERING);
        if (cost >= best.cost) continue;
        const parting = isSeen
          ? []
          : this.differAt[member].filter(({ cells, order }) => order < before && cells.includes(rival)).slice(0, 1);
        if (isSeen || parting.length > 0) best = { links: [...path, ...rest, ...parting], cost };
      }
    }
    return best.links;
  }
}
