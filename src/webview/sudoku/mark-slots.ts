import type { Mark } from './cell-looks';

/** The part of a cell's side that is left free around its small digits. */
const MARGIN = 0.06;

/**
 * The centre and width of a small digit, as fractions of its cell. Up to 9×9 each digit has a fixed place. On larger
 * boards that would make them too small to read, so a cell's digits share out its room.
 */
export function markSlot(size: number, marks: readonly Mark[], digit: number): { x: number; y: number; width: number } {
  const fixed = size <= 9;
  const count = fixed ? size : marks.length;
  const slot = fixed ? digit - 1 : marks.findIndex((mark) => mark.digit === digit);
  const columns = Math.max(2, Math.ceil(Math.sqrt(count)));
  const rows = Math.max(2, Math.ceil(count / columns));
  const centre = (index: number, of: number) => MARGIN + ((index + 0.5) * (1 - 2 * MARGIN)) / of;
  return {
    x: centre(slot % columns, columns),
    y: centre(Math.floor(slot / columns), rows),
    width: Math.min((1 - 2 * MARGIN) / columns, fixed ? 0.3 : 1),
  };
}
