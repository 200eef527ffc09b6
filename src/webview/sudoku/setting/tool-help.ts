import { cellNames } from '../../../core/puzzle/grid';
import type { Painting } from '../../../core/sudoku/setting/regions';
import { typeOf, type ClueTool, type Gesture } from '../../../core/sudoku/setting/tools';

const HOW_TO_DRAW: Record<Gesture, string> = {
  area: 'Drag over its cells.',
  areas: 'Drag over the first area, and then over the second.',
  marks: 'Click a cell to mark it, or to clear it.',
  line: 'Drag along its cells.',
  edge: 'Click the side between two cells.',
  corner: 'Click the corner between four cells.',
  outside: 'Click a place beside the grid.',
  diagonal: 'Click an arrow beside the grid.',
  regions: 'Drag over the cells of a region. To move a border, drag across it.',
  switch: '',
  text: '',
};

const SPECIAL: Partial<Record<ReturnType<typeof typeOf>, string>> = {
  thermo: 'Drag from the bulb to the tip.',
  'slow-thermo': 'Drag from the bulb to the tip.',
  arrow: 'Drag from the circle or the pill to the tip.',
  xv: 'Click the side between two cells for an X, and again for a V.',
  'greater-than': 'Drag from the greater cell to the smaller.',
};

/** How to use a tool, in a sentence or two. */
export function helpFor(tool: ClueTool): string {
  const how = SPECIAL[typeOf(tool)] ?? HOW_TO_DRAW[tool.gesture];
  if (!tool.takes) return how;
  const what = tool.takes === 'value' ? 'number' : tool.takes;
  return tool.needsTyping || tool.takes === 'total'
    ? `${how} Then type its ${what}.`
    : `${how} Type to change its ${what}.`;
}

/** For the tools that are not used on a plain selection. */
export const KEYBOARD_HELP: Partial<Record<Gesture, string>> = {
  corner: 'Or type them in the cell above and left of the corner.',
  outside: 'Or type it in the cell at the border.',
  diagonal: 'Or select the first two cells of the diagonal, and type.',
};

/** How many regions are complete, and which cells wait for room. */
export function describeRegions(painting: Painting, size: number): string {
  const complete = `Complete: ${painting.filter(({ length }) => length === size).length} of ${size}.`;
  const waiting = painting.flatMap((region) => region.slice(size));
  if (waiting.length === 0) return complete;
  const names = cellNames({ width: size }, waiting);
  return `${complete} A full region takes ${names} when it loses ${waiting.length === 1 ? 'another cell' : 'other cells'}.`;
}
