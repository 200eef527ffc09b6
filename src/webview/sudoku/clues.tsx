import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DIGIT } from '../../core/puzzle/shapes';
import { movedSteps, type Trace } from '../../core/puzzle/traces';
import { dataOf, hasFlatEnds, type Box } from '../../core/sheets/drawing';
import { themed, THICKEST_FINE } from '../../core/sheets/themed';
import type { Picture } from '../../core/sudoku/picture';
import * as css from './clues.module.css';

/** Units of the SVG in one cell. A browser would round a font that is less than one unit high. */
const SCALE = 100;

const viewBoxOf = ({ x, y, width, height }: Box) => [x, y, width, height].map((length) => SCALE * length).join(' ');

interface CluesProps {
  picture: Picture;
  size: number;
  /** The places in `constraints` of the clues that the digits break. */
  broken: readonly number[];
}

/** A variant's clues: one layer under the cells, whose tints let it through, and one over the grid's lines. */
export function Clues({ picture, size, broken }: CluesProps): JSX.Element {
  return useMemo(() => {
    const layer = (isAbove: boolean) => (
      <svg
        class={`${css.drawing} ${css.clues}`}
        viewBox={viewBoxOf({ x: 0, y: 0, width: size, height: size })}
        data-clues={isAbove ? 'above' : 'below'}
        aria-hidden="true"
      >
        {picture.traces
          .filter(({ layer }) => (layer === 'above') === isAbove)
          .map((trace) => elementOf(trace, broken.includes(trace.clue)))}
      </svg>
    );
    return (
      <>
        {layer(false)}
        {layer(true)}
      </>
    );
  }, [picture, broken.join()]);
}

/** The small picture beside a rule. */
export function Sample({ bounds, traces }: { bounds: Box; traces: readonly Trace[] }): JSX.Element {
  return (
    <svg
      class={`${css.drawing} ${css.sample}`}
      viewBox={viewBoxOf(bounds)}
      style={{ '--columns': bounds.width, '--rows': bounds.height }}
      aria-hidden="true"
    >
      {traces.map((trace) => elementOf(trace))}
    </svg>
  );
}

function elementOf(trace: Trace, isBroken = false): JSX.Element {
  const isFine = trace.type === 'text' || (trace.thickness ?? Infinity) <= THICKEST_FINE;
  const paint = themed(trace.colour, isFine, isBroken);
  const broken = isBroken || undefined;
  if (trace.type === 'text') {
    const { text, centre, height, bold, angle = 0 } = trace;
    return (
      <text
        transform={`translate(${SCALE * centre[0]} ${SCALE * centre[1]}) rotate(${angle})`}
        y={(SCALE * height * DIGIT.height) / 2}
        style={{ fill: paint, fontSize: `${SCALE * height}px`, fontWeight: bold ? 700 : 500 }}
        data-broken={broken}
      >
        {text}
      </text>
    );
  }
  const { steps, thickness, dashes } = trace;
  const pen = thickness !== undefined && {
    stroke: paint,
    strokeLinecap: hasFlatEnds(trace) ? 'butt' : 'round',
    '--thickness': thickness,
    ...(dashes && { '--dash': dashes[0], '--gap': dashes[1] }),
  };
  const data = dataOf(movedSteps(steps, ([x, y]) => [SCALE * x, SCALE * y]));
  return <path d={data} style={pen || { fill: paint }} data-dashed={dashes && true} data-broken={broken} />;
}
