// Which of the constraints that follow from the rules are worth their cost to a search.
import { ascending } from '../../lists';
import { totalOfHouse } from '../constraints/combinations';
import type { Rules } from '../constraints/compile';
import { derivedSums, equalLeftovers, hiddenHouses } from '../constraints/derived';
import { linesOf, type Layout } from '../constraints/layout';
import { distinct, matching, sum, type Primitive, type Sum } from '../constraints/primitives';
import { Network } from './network';
import type { Part } from './sum-filter';

/** The rules as they are stated; with what follows from their houses; and with neighbouring sums joined too. */
export type Stage = 'stated' | 'derived' | 'joined';

const networks = new WeakMap<Rules, Partial<Record<Stage, Network>>>();

/** It is built once for the same rules. A stage that adds nothing has the network of the one before. */
export function networkOf(rules: Rules, stage: Stage): Network {
  const known = networks.get(rules) ?? {};
  networks.set(rules, known);
  return (known[stage] ??= build(rules, stage));
}

function build(rules: Rules, stage: Stage): Network {
  if (stage === 'stated') return networkOn(rules.layout, rules.primitives);
  const before = networkOf(rules, stage === 'derived' ? 'stated' : 'derived');
  const added = (stage === 'derived' ? impliedByHouses : joinedSums)(rules, before);
  return added.length > 0 ? new Network(before.size, [...before.primitives, ...added]) : before;
}

/** The rows, the columns and the regions, with these primitives. */
export function networkOn({ size, regions }: Layout, primitives: readonly Primitive[]): Network {
  const { rows, columns } = linesOf(size);
  return new Network(size, [...[...rows, ...columns, ...regions].map((cells) => distinct(cells, size)), ...primitives]);
}

/** How far a total lies from the least or the most that its parts can make, whichever is nearer. */
function slackOf({ total }: Sum, parts: readonly Part[], size: number): number {
  let [least, most] = [0, 0];
  for (const { cells, weight } of parts) {
    const low = weight * totalOfHouse(cells.length);
    const high = weight * cells.length * (size + 1) - low;
    least += Math.min(low, high);
    most += Math.max(low, high);
  }
  return Math.min(total - least, most - total);
}

// Larger leftovers and sums cost more time than the guesses that they save, unless a sum has one part or little slack.
const MOST_LEFTOVERS = 6;
const MOST_CELLS = 5;
const MOST_PARTS = 3;

function impliedByHouses(rules: Rules, network: Network): Primitive[] {
  const { size } = network;
  const hidden = hiddenHouses(rules);
  function isWorthwhile(derived: Sum): boolean {
    const parts = network.partsOf(derived);
    return (
      parts.length <= (derived.cells.length > MOST_CELLS ? 1 : MOST_PARTS) || slackOf(derived, parts, size) <= size
    );
  }
  return [
    ...hidden.map((cells) => distinct(cells, size)),
    ...equalLeftovers(rules, MOST_LEFTOVERS).map(({ innies, outies }) => matching([innies, outies], 'the same digits')),
    ...derivedSums(rules, size, hidden).filter(isWorthwhile),
  ];
}

/** Each two are tried together, so only so many take part. */
const MOST_JOINED = 32;
/** A sum is joined to others if that adds no more slack than this. */
const MOST_ADDED_SLACK = 3;

/**
 * Sums that lie side by side, as little killers do, added together. Their cells see each other, so they cannot all be
 * large or all small, and together they can leave less freedom than each alone.
 */
function joinedSums({ primitives }: Rules, network: Network): Sum[] {
  const sums = primitives
    .filter((primitive) => primitive.kind === 'sum')
    .filter((each) => each.weights.every((weight) => weight === 1) && network.partsOf(each).length > 1)
    .filter(({ cells }) => cells.length <= network.size)
    .slice(0, MOST_JOINED);
  const joined = new Map<string, Sum>();
  for (const first of sums) {
    let whole: Sum = first;
    let slack = slackOf(first, network.partsOf(first), network.size);
    for (const other of sums) {
      if (other.cells.some((cell) => whole.cells.includes(cell))) continue;
      const both = sum(ascending([...whole.cells, ...other.cells]), whole.total + other.total);
      const left = slackOf(both, network.partsOf(both), network.size);
      if (left <= slack + MOST_ADDED_SLACK) [whole, slack] = [both, left];
    }
    if (whole !== first) joined.set(whole.cells.join(), whole);
  }
  return [...joined.values()];
}
