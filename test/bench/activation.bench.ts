import { runNode } from '../../scripts/lib/processes.mjs';
import { Workbench } from '../ui/driver';
import { median, report, untilQuiet } from './measure';

const RUNS = 7;

/** The time to load the extension's code and call `activate`, which VS Code measures and shows in its Extensions view. */
async function activationMs(workbench) {
  await untilQuiet();
  await workbench.open('empty.sudoku');
  await workbench.webview();
  await workbench.command('View: Show Extensions');
  const entry = workbench.page.locator('.extension-list-item', { hasText: 'Gridwise' });
  const time = parseInt(await entry.locator('.activationTime').first().textContent());
  await workbench.command('View: Show Explorer');
  return time;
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
