import type { Direction } from '../../core/fifteen/board';
import { isPlain } from '../shared/keys';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** The way that an arrow key slides a tile. */
export const directionOfKey = (event: KeyboardEvent): Direction | undefined =>
  isPlain(event) ? ARROWS[event.key] : undefined;
