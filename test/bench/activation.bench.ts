import assert from 'node:assert/strict';
import { runNode } from '../../scripts/lib/processes.mjs';
import { eventually, Workbench } from '../ui/driver';
import { median, report } from './measure';

const RUNS = 5;

/** The time to load the extension's code and call `activate`, as VS Code itself measures it. */
async function activationMs(workbench) {
  await workbench.open('empty.sudoku');
  await workbench.webview();
  await workbench.command('Developer: Show Running Extensions');
  const row = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Gridwise' });
  return eventually(async () => {
    const time = /(\d+)ms/.exec(await row.locator('.activation-time').textContent());
    assert.ok(time, 'Gridwise is still activating.');
    return Number(time[1]);
  });
}

await runNode(['scripts/package.mjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
const workbench = await Workbench.start({ files: { 'empty.sudoku': '' } });
const times = [await activationMs(workbench)];
while (times.length < RUNS) {
  await workbench.closeAll();
  await workbench.reload();
  times.push(await activationMs(workbench));
}
await workbench.stop();
report(`Activation, median of ${times.join(', ')}`, median(times), { target: 50 });
