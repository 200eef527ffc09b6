import { eventually } from './eventually';

/** How long one try may take. A list that was filled before its entry existed has to be asked again. */
const ATTEMPT = { timeout: 3_000 };

const widget = (page) => page.locator('.quick-input-widget');
const input = (page) => widget(page).locator('.quick-input-box input');

function row(page, label) {
  const exactly = (text) => new RegExp(`^\\s*${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\s*$`);
  const hasText = typeof label === 'string' ? exactly(label) : label;
  return widget(page).locator('.monaco-list-row .label-name').filter({ hasText, visible: true }).first();
}

export async function dismiss(page) {
  if (!(await widget(page).isVisible())) return;
  await input(page).press('Escape', ATTEMPT);
  await widget(page).waitFor({ state: 'hidden', ...ATTEMPT });
}

/** Types `query` into Quick Open, where ">" leads to the commands, and returns the row that has `label`. */
export function search(page, query, label, attempt = ATTEMPT) {
  return eventually(async () => {
    await dismiss(page);
    await page.keyboard.press('F1');
    await input(page).fill(query, ATTEMPT);
    await row(page, label).waitFor(attempt);
    return row(page, label);
  });
}

/** Returns the row that has `label` in the quick pick that is open, or about to open. */
export function filter(page, label) {
  return eventually(async () => {
    // A long list draws only the rows in view.
    if (typeof label === 'string' && !(await row(page, label).isVisible())) await input(page).fill(label, ATTEMPT);
    await row(page, label).waitFor(ATTEMPT);
    return row(page, label);
  });
}

export async function choose(entry) {
  await entry.click();
  // Left where it is, the pointer would raise the tooltip of whatever lay under the list.
  await entry.page().mouse.move(0, 0);
}

export async function answer(page, text) {
  await input(page).fill(text);
  await input(page).press('Enter');
}

/** `landmark` is a subfolder of the file's folder, by which the dialog's list is known to be that folder's. */
export async function chooseFile(page, title, path, landmark) {
  // Only the title tells the dialog from a quick pick that follows it at once in the same widget.
  const dialog = widget(page).locator('.quick-input-title', { hasText: title });
  await dialog.waitFor();
  // With its first list the dialog writes its own path over whatever has been typed.
  await row(page, '..').waitFor();
  await input(page).fill(path);
  // Until it has listed the folder that was typed, Enter only goes there.
  await row(page, landmark).waitFor();
  await input(page).press('Enter');
  await dialog.waitFor({ state: 'hidden' });
}
