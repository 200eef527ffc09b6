// A puzzle as the Markdown preview shows it. Its styles are in webview/markdown. All text passes through `escaped`.
import { oneLine } from '../formats/labels';
import type { Grid } from '../puzzle/grid';
import type { Playable } from '../puzzle/kind';
import { printTrace, spelt, type Extent, type Figure, type Primitive, type PrintedRule } from '../sheets/drawing';
import { elementOf, SVG_FONT } from '../sheets/svg';
import { themed, THICKEST_FINE } from '../sheets/themed';
import { capitalised } from '../text/wording';

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The colours of paper, and for the style sheet those of the theme. */
function paintOf(shape: Primitive, cell: number): string {
  const isFine =
    shape.type === 'text' || (shape.type !== 'boxes' && (shape.weight ?? Infinity) <= THICKEST_FINE * cell);
  const inTheme = shape.keepsColour ? shape.colour : themed(shape.colour, isFine, false);
  return `color="${shape.colour}" style="--themed: ${inTheme}"`;
}

/** `size` and `cell` are in pixels. Shapes of one colour in a row share a group. */
function svgOf(shapes: readonly Primitive[], size: Extent, cell: number, attributes: string, description = ''): string {
  const paints = shapes.map((shape) => paintOf(shape, cell));
  const elements = shapes.map((shape, index) => {
    const [start, end] = [paints[index] !== paints[index - 1], paints[index] !== paints[index + 1]];
    return `${start ? `<g ${paints[index]}>` : ''}${elementOf({ ...shape, colour: 'currentColor' })}${end ? '</g>' : ''}`;
  });
  const box = `width="${spelt(size.width)}" height="${spelt(size.height)}" viewBox="0 0 ${spelt(size.width, size.height)}"`;
  const desc = description && `<desc>${escaped(description)}</desc>`;
  return `<svg ${box} font-family="${SVG_FONT}" stroke-linecap="square" ${attributes}>${desc}${elements.join('')}</svg>`;
}

/** In pixels: the side that a board aims for, and the room for its outer lines. */
const [SIDE, MARGIN] = [400, 2];

function boardOf(figure: Figure, name: string, description: string): string {
  const least = 1.6 * figure.smallestCell;
  const cell = Math.round(Math.max(1.25 * least, Math.min(0.55 * figure.largestCell, SIDE / figure.width)));
  const size = { width: figure.width * cell + 2 * MARGIN, height: figure.height * cell + 2 * MARGIN };
  // It shrinks with the pane for as long as it can be read, and then it scrolls, also by the keyboard.
  const attributes = `role="img" aria-label="${escaped(name)}" style="min-width: ${spelt(figure.width * least)}px"`;
  const svg = svgOf(figure.draw({ x: MARGIN, y: MARGIN, cell }), size, cell, attributes, description);
  return `<div class="gridwise-board" tabindex="0" role="group" aria-label="Board">${svg}</div>`;
}

const SAMPLE = { width: 56, height: 28 };

function ruleOf({ text, sample }: PrintedRule): string {
  const words = `<span dir="auto">${escaped(text)}</span>`;
  if (!sample) return `<li>${words}</li>`;
  const { bounds, traces } = sample;
  const cell = Math.min(SAMPLE.width / bounds.width, SAMPLE.height / bounds.height);
  const corner = (room: number, from: number, length: number) => room / 2 - cell * (from + length / 2);
  const placing = {
    x: corner(SAMPLE.width, bounds.x, bounds.width),
    y: corner(SAMPLE.height, bounds.y, bounds.height),
    cell,
  };
  return `<li>${svgOf(
    traces.map((trace) => printTrace(trace, placing)),
    SAMPLE,
    cell,
    'aria-hidden="true"',
  )}${words}</li>`;
}

const listOf = (name: string, items: readonly string[]) =>
  items.length > 0 ? `<ul class="gridwise-${name}">${items.join('')}</ul>` : '';

/** The heading, the board, and under it the key to its colours and its rules. `action` is HTML, for the heading's end. */
export function puzzleHtml(kind: Playable, puzzle: Grid, action: string): string {
  const { figure, description } = kind.illustrate(puzzle);
  const [title, by] = [oneLine(puzzle.title), oneLine(puzzle.by)];
  const [sort, variant] = [capitalised(kind.name), kind.variantOf?.(puzzle)];
  const facts = [`${sort} ${puzzle.width}×${puzzle.height}`, variant, by && `by ${by}`].filter(Boolean).join(' · ');
  const name = [title, sort, `${puzzle.width} by ${puzzle.height}`, variant].filter(Boolean).join(', ');
  const heading = `${title && `<strong dir="auto">${escaped(title)}</strong> `}<span>${escaped(facts)}</span>`;
  const rules = [...(figure.note ? [{ text: `${figure.note}.` }] : []), ...(figure.rules ?? [])];
  return [
    `<figcaption><div>${heading}</div>${action}</figcaption>`,
    boardOf(figure, name, description),
    listOf(
      'key',
      figure.key.map(({ colour, label }) => `<li><i style="background: ${colour}"></i>${escaped(label)}</li>`),
    ),
    listOf('rules', rules.filter(({ text }) => text.trim() !== '').map(ruleOf)),
  ].join('');
}
