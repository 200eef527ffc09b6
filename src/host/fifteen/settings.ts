import * as v from 'valibot';
import { MOVE_MODES, SIZES } from '../../core/fifteen/board';
import { BOARD_TYPES } from '../../core/fifteen/record';
import type { Settings } from '../../protocol/fifteen';
import { changeSetting, setting } from '../platform/settings';

const isOn = (name: keyof Settings, fallback: boolean) => setting(`fifteen.${name}`, v.boolean(), fallback);

export const readSettings = (): Settings => ({
  boardType: setting('fifteen.boardType', v.picklist(BOARD_TYPES), 'numbers'),
  size: setting('fifteen.size', v.picklist(SIZES), 4),
  moveMode: setting('fifteen.moveMode', v.picklist(MOVE_MODES), 'single'),
  hardMode: isOn('hardMode', false),
  highlightInPlace: isOn('highlightInPlace', true),
  numbersOnPictures: isOn('numbersOnPictures', true),
  showTimer: isOn('showTimer', true),
  soundEffects: isOn('soundEffects', true),
});

export async function writeSettings(changes: Partial<Settings>): Promise<void> {
  for (const [name, value] of Object.entries(changes)) {
    if (readSettings()[name as keyof Settings] !== value) await changeSetting(`fifteen.${name}`, value);
  }
}
