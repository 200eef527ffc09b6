import assert from 'node:assert/strict';
import { eventually } from './driver';

/** A list has only the rows that are in sight, so this pages through it until the row shows. */
export async function sideBarRow(workbench, name) {
  const tree = workbench.page.locator('.sidebar').getByRole('tree');
  const row = tree.getByRole('treeitem', { name }).first();
  await eventually(async () => {
    for (const key of ['Home', ...Array(6).fill('PageDown')]) if (!(await row.isVisible())) await tree.press(key);
    assert.ok(await row.isVisible(), `The side bar has no row ${name}.`);
  });
  return row;
}

/** A row under Solved. VS Code closes a group again that is opened while the list is being refreshed. */
export function solvedRow(workbench, name) {
  const tree = workbench.page.locator('.sidebar').getByRole('tree');
  const row = tree.getByRole('treeitem', { name }).first();
  return eventually(async () => {
    const group = await sideBarRow(workbench, /^Solved/);
    if ((await group.getAttribute('aria-expanded')) !== 'true') await group.click();
    await tree.press('End');
    await row.waitFor({ timeout: 1_000 });
    return row;
  });
}
