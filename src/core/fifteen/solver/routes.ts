import { range } from '../../lists';
import { neighboursOf } from '../board';
import { CELLS, SIDE } from './patterns';

/**
 * A depth-first search cannot tell that two routes of the gap have the same effect, and explores what follows twice.
 * This automaton allows only the first of such routes, shortest first (Taylor and Korf, "Pruning duplicate nodes in
 * depth-first search", 1993). The first shortest solution contains none of the others, so it is still found.
 *
 * States 0 to 15 are the gap's starting cells. A state has `TURN_SLOTS` numbers: its turns, then `NO_TURN`. A turn is
 * the next state times 16, plus the cell that the gap goes to.
 */
export const TURN_SLOTS = 5;
export const NO_TURN = 0xffff;

/** Routes up to this long are compared. Two more moves save a tenth of the nodes, but build five times as slowly. */
const LONGEST_ROUTE = 10;

const BARRED = -1;

interface State {
  readonly gap: number;
  /** For each of the gap's neighbours, the next state or `BARRED`. */
  readonly next: readonly number[];
}

export function buildRoutes(): Uint16Array {
  const states = merged(allowedRoutes());
  const table = new Uint16Array(states.length * TURN_SLOTS).fill(NO_TURN);
  states.forEach(({ next }, index) => {
    const turns = next.filter((state) => state !== BARRED).map((state) => state * CELLS + states[state].gap);
    table.set(turns, index * TURN_SLOTS);
  });
  return table;
}

/** A state for each allowed route, breadth first. `tail` is the state of the same route without its first move. */
function allowedRoutes(): State[] {
  const neighbours = range(CELLS).map((cell) => neighboursOf(SIDE, cell));
  const withGap = (tiles: string, cell: number) => `${tiles.slice(0, cell)}_${tiles.slice(cell + 1)}`;
  const routes = range(CELLS).map((gap) => ({ gap, tiles: withGap('abcdefghijklmnop', gap), length: 0, tail: gap }));
  const reached = new Set(routes.map((route) => route.tiles));
  const states: State[] = [];

  for (const route of routes) {
    const next = neighbours[route.gap].map((gap, exit) => {
      const tail = route.length === 0 ? gap : states[route.tail].next[exit];
      if (tail === BARRED || route.length === LONGEST_ROUTE) return tail;
      const tiles = withGap(route.tiles.replace('_', route.tiles[gap]), gap);
      if (reached.has(tiles)) return BARRED;
      reached.add(tiles);
      return routes.push({ gap, tiles, length: route.length + 1, tail }) - 1;
    });
    states.push({ gap: route.gap, next });
  }
  return states;
}

/** Merges the states that allow the same moves for ever after (Moore's algorithm): few enough remain for 12 bits. */
function merged(states: readonly State[]): State[] {
  let groupOf = states.map((state) => state.gap);
  for (let groupCount = CELLS; ;) {
    const groups = new Map<string, number>();
    const members: State[] = [];
    groupOf = states.map(({ gap, next }) => {
      const nextGroups = next.map((state) => (state === BARRED ? BARRED : groupOf[state]));
      const behaviour = `${gap}:${nextGroups.join()}`;
      const group = groups.get(behaviour) ?? members.push({ gap, next: nextGroups }) - 1;
      groups.set(behaviour, group);
      return group;
    });
    if (members.length === groupCount) return members;
    groupCount = members.length;
  }
}
