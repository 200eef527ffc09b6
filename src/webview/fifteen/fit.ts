import type { Shape } from '../../core/fifteen/board';

/**
 * `tall` stacks the scores, the board, the tools and the message. `low` moves the scores and the tools into a strip
 * beside the board, for a short side bar. `wide` has all of them beside the board, as in the panel or a tab.
 */
type Arrangement = 'tall' | 'low' | 'wide';

export interface Fit {
  readonly arrangement: Arrangement;
  /** From one tile to the next, in pixels. */
  readonly pitch: number;
}

/** The board's frame, on each side. */
export const RIM = 4;

/** The variables that the style sheet of a board and of its frame read. */
export const sizeStyle = ({ width, height }: Shape, pitch: number): Record<string, string | number> => ({
  '--columns': width,
  '--rows': height,
  '--pitch': `${pitch}px`,
  '--rim': `${RIM}px`,
  '--board-width': `${width * pitch + 2 * RIM}px`,
  '--board-height': `${height * pitch + 2 * RIM}px`,
});

/** The largest tiles for a board that has this room to itself. */
export const pitchWithin = (room: { width: number; height: number }, { width, height }: Shape): number =>
  Math.floor(
    Math.max(LEAST_PITCH, Math.min(MOST_PITCH, (room.width - 2 * RIM) / width, (room.height - 2 * RIM) / height)),
  );

/** A board keeps this much of its longer side, even if the page must then scroll. */
const LEAST_BOARD = 168;
const LEAST_PITCH = 22;
const MOST_BOARD = 720;
const MOST_PITCH = 140;

/** `low` sets its messages in smaller type. */
const SMALL_TYPE = 0.82;
const TWO_LINES = 56;

/** `low` has no labels on its tools. So it must give tiles this much larger, and is only for boards that are small. */
const LOW = { gain: 1.1, belowBoard: 240 };

/**
 * The arrangement that gives the largest tiles in a pane of so many pixels. `messageHeight` is kept for the message,
 * whatever it says at the moment, so that the board stays still under the pointer.
 */
export function fitBoard(pane: { width: number; height: number }, board: Shape, messageHeight: number): Fit {
  const { width, height } = pane;
  const rooms: Record<Arrangement, readonly [width: number, height: number]> = {
    tall: [width - 2 * Math.min(16, Math.max(8, 0.045 * width)), height - 120 - messageHeight],
    low: [width - 88, height - 18 - Math.max(TWO_LINES, SMALL_TYPE * messageHeight)],
    wide: [width - 316, height - 24],
  };
  const longer = Math.max(board.width, board.height);
  const fits = (Object.keys(rooms) as Arrangement[]).map((arrangement) => {
    const [across, down] = rooms[arrangement].map((length) => Math.min(length, MOST_BOARD) - 2 * RIM);
    const widest = Math.min(across / board.width, MOST_PITCH);
    const fitting = Math.min(widest, down / board.height);
    const pitch = Math.min(widest, Math.max(fitting, LEAST_PITCH, (LEAST_BOARD - 2 * RIM) / longer));
    const worth = arrangement === 'low' ? Math.min(fitting / LOW.gain, LOW.belowBoard / longer) : fitting;
    return { arrangement, pitch: Math.floor(pitch), worth };
  });
  const { arrangement, pitch } = fits.reduce((best, fit) => (fit.worth > best.worth ? fit : best));
  return { arrangement, pitch };
}
