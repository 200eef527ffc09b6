import assert from 'node:assert/strict';
import { eventually } from './eventually';

/** More than any page has controls. */
const MOST_TABS = 60;

function keyTowards(control) {
  if (!document.hasFocus()) throw new Error('The page does not have the keyboard.');
  if (control.disabled) throw new Error('The control is disabled.');
  if (control === document.activeElement) return undefined;
  const isAhead = document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isAhead ? 'Tab' : 'Shift+Tab';
}

/** Goes to a control with Tab, as someone without a pointer would, and presses `keys` there. */
export async function tabTo(control, ...keys) {
  const { keyboard } = control.page();
  await eventually(async () => {
    for (let tabs = 0, key; (key = await control.evaluate(keyTowards)); tabs++) {
      assert.ok(tabs < MOST_TABS, `Tab does not reach ${control}.`);
      await keyboard.press(key);
    }
  });
  for (const key of keys) await keyboard.press(key);
}
