// Takes the README's pictures in a real VS Code.
import { readdirSync, readFileSync } from 'node:fs';
import { gridwise } from '../test/fixtures/cli';
import { Board } from '../test/ui/board';
import { Workbench } from '../test/ui/driver';

async function sudoku(workbench) {
  const [{ position }] = gridwise(['generate', 'sudoku', '--technique', 'xy-chain', '--seed', '6', '--json']).lines;
  const board = await Board.open(workbench, 'sunday.sudoku', `title: Sunday\n\n${position}`);
  await board.press('Control+.', 'Control+.', 'Control+.');
  await board.says(/Walk through it/);
  await board.frame.getByText(/^(Expert|Extreme) /).waitFor();
  await shoot(workbench, board, 'sudoku');
}

async function nonogram(workbench) {
  await workbench.setTheme('light');
  await workbench.command('View: Close Primary Side Bar');
  await workbench.resize(860, 760);
  await workbench.command('Gridwise: Play Nonograms');
  await (await workbench.webview()).getByRole('button', { name: /^Hard/ }).click();
  const board = await Board.focused(workbench);
  for (let step = 0; step < 18; step++) {
    await board.press('Control+.');
    await board.button('Apply').click();
  }
  await board.press('Control+.');
  await board.button('Apply').waitFor();
  await shoot(workbench, board, 'nonogram');
}

async function shoot(workbench, board, name) {
  await workbench.page.mouse.move(0, 0);
  await board.frame.evaluate('Promise.all(document.getAnimations().map((animation) => animation.finished))');
  await workbench.screenshot(`docs/images/${name}.png`);
  await workbench.closeAll();
}

async function main() {
  const sample = (file) => [file.replace(/^\d+-/, ''), readFileSync(`media/samples/${file}`, 'utf8')];
  const files = Object.fromEntries(readdirSync('media/samples').map(sample));
  const workbench = await Workbench.start({ files, settings: { 'breadcrumbs.enabled': false } });
  try {
    await sudoku(workbench);
    await nonogram(workbench);
  } finally {
    await workbench.stop();
  }
}

main();
