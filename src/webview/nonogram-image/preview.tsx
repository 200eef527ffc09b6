import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/lists';
import { BACKGROUND, FILLED } from '../../core/nonogram/clue';
import { isPlain } from '../../core/nonogram/drawing/canvas';
import { fitted, resampled, type Raster } from '../../core/nonogram/image/raster';
import type { Tracing } from '../../core/nonogram/image/trace';
import type { Report } from '../../core/puzzle/report';
import { capitalised, counted } from '../../core/text/wording';
import type { PictureCheck } from '../../protocol/nonogram-image';
import { Pixels, Squares } from '../nonogram/pixels';
import { Card } from '../shared/card';
import { VERDICTS } from '../shared/verdicts';
import * as css from './image.module.css';

/** The solution as the board will show it. */
export function Solution({ tracing: { width, values, inks } }: { tracing: Tracing }): JSX.Element {
  const height = values.length / width;
  const lines = (step: number) =>
    [
      ...range(Math.ceil(width / step)).map((index) => `M${index * step},0v${height}`),
      ...range(Math.ceil(height / step)).map((index) => `M0,${index * step}h${width}`),
    ].join('');
  const filled = values.filter((value) => value !== BACKGROUND).length;
  const colours = values.map((value) =>
    value === BACKGROUND ? undefined : (inks[value - FILLED].rgb ?? 'currentColor'),
  );
  // An ink may be the colour of the page, so in colour the empty cells are marked.
  const dots = values
    .map((value, cell) =>
      value === BACKGROUND ? `M${(cell % width) + 0.42},${Math.floor(cell / width) + 0.42}h.16v.16h-.16z` : '',
    )
    .join('');
  const label = `The solution: ${counted(width, 'column')}, ${counted(height, 'row')}, ${counted(filled, 'filled cell')}`;
  return (
    <svg class={css.solution} viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <Squares width={width} colours={colours} />
      {!isPlain(inks) && <path class={css.dots} d={dots} />}
      {Math.max(width, height) <= 60 && <path class={css.hairlines} d={lines(1)} />}
      <path class={css.rules} d={`${lines(5)}M${width},0v${height}H0`} />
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

/** In pixels: the most that a thumbnail shows of a square image. */
const THUMBNAIL_SIDE = 100;

export function Original({ raster }: { raster: Raster }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.max(raster.width, raster.height);
  const [width, height] = fitted(raster, Math.min(side, 1.4 * THUMBNAIL_SIDE * devicePixelRatio));
  useLayoutEffect(() => {
    // A browser that shrinks a canvas to less than half skips pixels, and so loses thin lines.
    const { data } = resampled(raster, width, height);
    canvas.current?.getContext('2d')?.putImageData(new ImageData(data.slice(), width), 0, 0);
  }, [raster, width, height]);
  return (
    <figure>
      <canvas
        ref={canvas}
        {...{ width, height }}
        class={side <= THUMBNAIL_SIDE ? css.pixels : undefined}
        aria-hidden="true"
      />
      <figcaption>Image</figcaption>
    </figure>
  );
}

interface VerdictProps {
  isEmpty: boolean;
  isFixing: boolean;
  /** Missing while it is being worked out. */
  verdict?: PictureCheck;
  /** Why the last try to create the puzzle failed. */
  failure?: string;
}

type Words = Pick<Report, 'tone' | 'heading' | 'text'> & { icon?: string; isChecking?: boolean };

function wordsFor({ isEmpty, isFixing, verdict, failure }: VerdictProps): Words {
  const busy = (heading: string, text = ''): Words => ({ tone: 'info', icon: 'loading', heading, text });
  if (isEmpty) {
    const text = 'Change the settings, or choose an image with more contrast.';
    return { tone: 'warning', heading: 'Nothing is filled', text };
  }
  if (isFixing) return busy('Making it unique…', 'Looking for the fewest cells to change.');
  if (failure) return { tone: 'error', heading: 'Not created', text: failure };
  if (!verdict) return { ...busy('Checking…'), isChecking: true };
  const { status, level } = verdict;
  if (status === 'unique') {
    return { ...VERDICTS.unique, text: `${level ? `${capitalised(level)}. ` : ''}Only this picture fits the clues.` };
  }
  return status === 'multiple'
    ? { ...VERDICTS.multiple, text: 'Another picture fits the clues too. Changing some cells can fix that.' }
    : { ...VERDICTS.unknown, text: 'It may have several solutions. Changing some cells can make it unique.' };
}

export function Verdict(props: VerdictProps): JSX.Element {
  const { text, isChecking = false, ...card } = wordsFor(props);
  return (
    <div class={css.verdict} role="status" aria-busy={isChecking}>
      <Card {...card}>
        <p>{text}</p>
      </Card>
    </div>
  );
}
