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
