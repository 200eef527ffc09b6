// A variant as it is shown: the drawing of its clues, its rules with their samples, and its name.
import { memoize } from '../cache';
import { range } from '../lists';
import { LAYERS, type Drawn, type Point } from '../puzzle/shapes';
import { movedSteps, reachOf, tracesOf, widthOfText, type Trace } from '../puzzle/traces';
import type { Box } from '../sheets/drawing';
import { clueRule, isDecoration, isUnknownRule, moduleOf, type Constraint } from './constraints';
import { rulesOf, type Ruled, type Rules } from './constraints/compile';
import { Scene, type Taken } from './constraints/looks/scene';

/** A trace, and the place in `constraints` of the clue that it draws. */
type ClueTrace = Trace & { readonly clue: number };

/** Lengths are in cells, from the top left corner of the grid. */
export interface Picture {
  /** Later ones cover earlier ones. Those of the layer `above` also cover the grid's lines. */
  readonly traces: readonly ClueTrace[];
  /** The grid and its margins. */
  readonly bounds: Box;
  readonly taken: ReadonlyMap<number, Readonly<Taken>>;
}

/** The same object for the same clues. */
export const pictureOf = (puzzle: Ruled): Picture => draw(rulesOf(puzzle), puzzle.constraints ?? []);

const draw = memoize(({ layout: { size } }: Rules, constraints: readonly Constraint[]): Picture => {
  const scene = new Scene(size, constraints);
  // A quadruple cannot move, so it takes its corners first. A cage's total comes next, before any letter.
  const urgency = ({ type }: Constraint) => ['cage', 'little-killer', 'quadruple'].indexOf(type);
  const drawn = [...constraints.entries()]
    .sort(([, a], [, b]) => urgency(b) - urgency(a))
    .map(([clue, constraint]) => {
      const shapes = moduleOf(constraint).look.shapes?.(constraint, scene) ?? [];
      const thickest = shapes.reduce(
        (most, { thickness = 0, layer }) => Math.max(most, layer === 'line' ? thickness : 0),
        0,
      );
      return { clue, shapes, thickest };
    });
  // Where lines share a stretch, the thinner one lies on top.
  const traces = drawn
    .sort((a, b) => b.thickest - a.thickest || a.clue - b.clue)
    .flatMap(({ clue, shapes }) =>
      shapes.flatMap((shape) => tracesOf(shape, size)).map((trace) => ({ ...withinReach(trace, size), clue })),
    );
  return { traces: inLayers(traces), bounds: boundsOf(traces, size), taken: scene.taken };
});

const inLayers = <Each extends Trace>(traces: readonly Each[]) =>
  LAYERS.flatMap((layer) => traces.filter((trace) => trace.layer === layer));

/** In cells. A drawing that lies further out is pulled in, so that the grid keeps a useful size. */
const WIDEST_MARGIN = 4;

function withinReach(trace: Trace, size: number): Trace {
  const within = (at: number) => Math.max(-WIDEST_MARGIN, Math.min(size + WIDEST_MARGIN, at));
  const pulled = ([x, y]: Point): Point => [within(x), within(y)];
  if (trace.type === 'path') return { ...trace, steps: movedSteps(trace.steps, pulled) };
  const height = Math.min(trace.height, (size + 2) / widthOfText(trace.text));
  return { ...trace, centre: pulled(trace.centre), height };
}

/** A stroke along the edge of the grid may stick out this far without making a margin. */
const OVERHANG = 0.08;

function boundsOf(traces: readonly Trace[], size: number): Box {
  const points = traces.flatMap(reachOf);
  const margin = (beyond: (point: Point) => number) => {
    const most = points.reduce((most, point) => Math.max(most, beyond(point)), 0);
    return most > OVERHANG ? Math.ceil(most * 10) / 10 : 0;
  };
  const [left, top] = [margin(([x]) => -x), margin(([, y]) => -y)];
  const [right, bottom] = [margin(([x]) => x - size), margin(([, y]) => y - size)];
  return { x: 0 - left, y: 0 - top, width: left + size + right, height: top + size + bottom };
}

export interface Rule {
  readonly text: string;
  /** A rule that Gridwise follows has a small picture. */
  readonly sample?: { readonly bounds: Box; readonly traces: readonly Trace[] };
  /** It is, or may be, a rule that Gridwise does not follow. */
  readonly isUnknown: boolean;
}

/** A sentence for each kind of clue, once each. Unknown rules come first, since the player alone checks them. */
export function rulesShown({ box, constraints = [] }: Ruled): Rule[] {
  const size = box.rows * box.columns;
  const rules = new Map<string, Rule>();
  for (const clue of constraints) {
    const text = clueRule(clue, size);
    if (rules.has(text) || (isDecoration(clue) && clue.type !== 'fog')) continue;
    rules.set(text, { text, sample: sampleOf(clue, size, constraints), isUnknown: isUnknownRule(clue) });
  }
  const rank = ({ sample, isUnknown }: Rule) => (isUnknown ? 0 : sample ? 1 : 2);
  return [...rules.values()].sort((a, b) => rank(a) - rank(b));
}

function sampleOf(clue: Constraint, size: number, constraints: readonly Constraint[]): Rule['sample'] {
  const { look } = moduleOf(clue);
  const sample = look.sample?.(clue, size);
  if (!sample) return undefined;
  const { columns: width, rows: height = 1, from: [x, y] = [0, 0], shapes = [] } = sample;
  const bounds = { x, y, width, height };
  const scene = new Scene(size, constraints);
  const moved = (sample.clue && look.shapes?.({ ...clue, ...sample.clue }, scene)) ?? [];
  const traces = [...gridWithin(bounds), ...moved, ...shapes].flatMap((shape) => tracesOf(shape, size));
  return { bounds, traces: inLayers(traces) };
}

/** The lines of the grid, as far as a sample shows them. */
function gridWithin({ x, y, width, height }: Box): Drawn[] {
  const [left, top, right, bottom] = [Math.max(x, 0), Math.max(y, 0), x + width, y + height];
  const wholes = (from: number, to: number) => range(Math.floor(to) + 1).filter((at) => at >= from);
  const line = (...points: Point[]): Drawn => ({
    type: 'line',
    points,
    colour: '#ccc',
    thickness: 0.02,
    layer: 'tile',
  });
  return [
    ...wholes(left, right).map((at) => line([at, top], [at, bottom])),
    ...wholes(top, bottom).map((at) => line([left, at], [right, at])),
  ];
}

/** "Killer", "Thermo + Kropki". Nothing for a classic puzzle. */
export function variantName({ constraints = [] }: Ruled): string | undefined {
  const names = new Set(constraints.flatMap((clue) => moduleOf(clue).look.variant ?? []));
  if (constraints.some(isUnknownRule)) names.add('Other rules');
  const shown = names.size > 3 ? [...[...names].slice(0, 2), `${names.size - 2} more`] : [...names];
  return shown.join(' + ') || undefined;
}
