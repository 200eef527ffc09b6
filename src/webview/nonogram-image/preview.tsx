import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/lists';
import { BACKGROUND, FILLED } from '../../core/nonogram/clue';
import type { Raster } from '../../core/nonogram/image/raster';
import type { Tracing } from '../../core/nonogram/image/trace';
import { counted } from '../../core/text/wording';
import { Pixels, Squares } from '../nonogram/pixels';

/** The solution as the board will show it. */
export function Solution({ tracing: { width, values, inks } }: { tracing: Tracing }): JSX.Element {
  const height = values.length / width;
  const lines = (step: number) =>
    [
      ...range(Math.ceil(width / step)).map((index) => `M${index * step},0v${height}`),
      ...range(Math.ceil(height / step)).map((index) => `M0,${index * step}h${width}`),
    ].join('');
  const filled = values.filter((value) => value !== BACKGROUND).length;
  const colours = values.map((value) => (value === BACKGROUND ? undefined : (inks[value - FILLED] ?? 'currentColor')));
  // An ink may be the colour of the page, so in colour the empty cells are marked.
  const dots = values
    .map((value, cell) =>
      value === BACKGROUND ? `M${(cell % width) + 0.42},${Math.floor(cell / width) + 0.42}h.16v.16h-.16z` : '',
    )
    .join('');
  const label = `The solution: ${counted(width, 'column')}, ${counted(height, 'row')}, ${counted(filled, 'filled cell')}`;
  return (
    <svg class="solution" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <Squares width={width} colours={colours} />
      {inks.length > 0 && <path class="dots" d={dots} />}
      {Math.max(width, height) <= 60 && <path class="hairlines" d={lines(1)} />}
      <path class="rules" d={`${lines(5)}M${width},0v${height}H0`} />
    </svg>
  );
}

export function Reveal({ tracing: { width, picture } }: { tracing: Tracing }): JSX.Element {
  return (
    <figure>
      <Pixels width={width} colours={picture} />
      <figcaption>When solved</figcaption>
    </figure>
  );
}

export function Original({ raster: { width, height, data } }: { raster: Raster }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(data.slice(), width), 0, 0),
    [data],
  );
  return (
    <figure>
      <canvas
        ref={canvas}
        {...{ width, height }}
        class={Math.max(width, height) < 128 ? 'pixels' : ''}
        aria-hidden="true"
      />
      <figcaption>Image</figcaption>
    </figure>
  );
}
