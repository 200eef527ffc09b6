// Takes the README's pictures in a real VS Code: all of them, or those named as arguments.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { range } from '../src/core/lists';
import { nonogramFromGoal } from '../src/core/nonogram/board';
import { playableNonogram } from '../src/core/nonogram/playable';
import { addDays, dayOf, momentOf } from '../src/core/today/days';
import { gridwise } from '../test/fixtures/cli';
import { Board } from '../test/ui/board';
import { Workbench } from '../test/ui/driver';
import { Player } from '../test/ui/fifteen-player';
import { openDrill } from '../test/ui/learner';

/** A made-up player's last weeks: how many Sudoku they solved on each day, from today backwards. */
const SOLVED_BY_DAY = [2, 3, 1, 2, 3, 3, 1, 2, 0, 0, 1, 3, 2, 2, 0, 1, 1, 3];

function storeWins(workbench) {
  mkdirSync(workbench.storagePath('today', 'wins'), { recursive: true });
  for (const [ago, count] of SOLVED_BY_DAY.entries()) {
    const now = momentOf(new Date());
    for (const [rank, level] of ['easy', 'medium', 'hard'].slice(0, count).entries()) {
      const puzzle = `${ago}-${level}`;
      const elapsed = (rank + 1) * 217_000 + ((ago * 37 + 50) % 90) * 1000;
      const win = { version: 1, game: 'sudoku', level, width: 9, height: 9, puzzle, elapsed, hints: 0, ...now };
      const text = JSON.stringify({ ...win, day: addDays(dayOf(now), -ago), slot: level });
      writeFileSync(workbench.storagePath('today', 'wins', `${puzzle}.json`), text);
    }
  }
}

async function sudoku(workbench) {
  const [{ position }] = gridwise(['generate', 'sudoku', '--technique', 'xy-chain', '--seed', '6', '--json']).lines;
  await workbench.command('View: Show Gridwise');
  const board = await Board.open(workbench, 'sunday.sudoku', `title: Sunday\n\n${position}`);
  await board.press('Control+.', 'Control+.', 'Control+.');
  await board.says(/Walk through it/);
  await board.frame.getByText(/^(Expert|Extreme) /).waitFor();
  await shoot(workbench, board, 'sudoku');
}

async function today(workbench) {
  await workbench.setTheme('light');
  await closeSideBar(workbench);
  await workbench.resize(1000, 760);
  await workbench.command('Gridwise: Today');
  const frame = await workbench.webview();
  await frame.getByRole('heading', { name: /\d-day streak/ }).waitFor();
  await shoot(workbench, { frame }, 'today');
}

/** A drill's position is random, so the script has to find its answer. */
function ruledOutByXWing(fits) {
  const nine = range(9);
  for (const cellAt of [(line, place) => 9 * line + place, (line, place) => 9 * place + line]) {
    const places = nine.map((line) => nine.filter((place) => fits(cellAt(line, place))));
    for (const pair of places.filter(({ length }) => length === 2)) {
      const others = nine.filter((line) => String(places[line]) !== String(pair));
      const cells = others.flatMap((line) => pair.map((place) => cellAt(line, place))).filter(fits);
      if (others.length === 7 && cells.length > 0) return cells;
    }
  }
  throw new Error('The drill has no X-Wing.');
}

async function drill(workbench) {
  await workbench.setTheme('dark');
  await closeSideBar(workbench);
  await workbench.resize(1000, 760);
  const board = await openDrill(workbench, 'X-Wing');
  const [digit] = /(?<=on )\d/.exec(
    await board.frame
      .getByRole('main')
      .getByText(/^Find the X-Wing/)
      .innerText(),
  );
  const contents = await board.contents();
  const fits = (cell) => contents[cell].startsWith('empty') && contents[cell].includes(digit);
  for (const cell of ruledOutByXWing(fits)) {
    await board.cell(Math.floor(cell / 9) + 1, (cell % 9) + 1).click({ position: { x: 2, y: 2 } });
    await board.press(digit);
  }
  await board.says(/without help/);
  await shoot(workbench, board, 'drill');
}

async function variant(workbench) {
  await workbench.setTheme('light');
  await closeSideBar(workbench);
  await workbench.resize(1280, 800);
  await workbench.open('carnival.sudoku');
  const board = await Board.focused(workbench);
  const [{ solution }] = gridwise(['solve', 'media/samples/25-carnival.sudoku', '--json']).lines;
  for (const row of [6, 7, 8, 9]) {
    await board.cell(row, 1).click();
    await board.press(solution[row - 1][0]);
  }
  await board.cell(4, 1).click();
  await board.press('m', '1', '2');
  await board.frame.getByText(/^(Easy|Medium|Hard|Expert)/).waitFor();
  await shoot(workbench, board, 'variant');
}

async function nonogram(workbench) {
  await workbench.setTheme('light');
  await closeSideBar(workbench);
  await workbench.resize(860, 760);
  await workbench.command('Gridwise: Play Nonograms');
  await (await workbench.webview()).getByRole('button', { name: /^Hard/ }).click();
  const board = await Board.focused(workbench);
  for (let step = 0; step < 18; step++) {
    await board.press('Control+.');
    await board.button('Apply').click();
  }
  await board.press('Control+.');
  await board.button('Show More').click();
  await board.button('Show More').click();
  await shoot(workbench, board, 'nonogram');
}

/** The bird could as well fly along the other diagonal. */
const BOAT = `
  .#.............
  #..............
  .......##......
  ......####.....
  .....#####.....
  ....###.###....
  ...####.###....
  ..#####.####...
  ..#####.#####..
  .......#.......
  ###############
  ###############
  .##.##.#.##.##.
  ..###########..
  ...#########...`;

async function drawing(workbench) {
  const goal = Array.from(BOAT.replace(/\s/g, ''), (cell) => Number(cell === '#'));
  await workbench.setTheme('dark');
  await closeSideBar(workbench);
  await workbench.resize(860, 760);
  const board = await Board.open(
    workbench,
    'boat.nono',
    playableNonogram.print({ ...nonogramFromGoal(15, goal), title: 'Boat' }),
  );
  await workbench.command('Gridwise: Draw');
  await board.says(/solution\.\s+\d+ cells can differ/);
  await shoot(workbench, board, 'drawing');
}

async function fifteen(workbench) {
  const { page } = workbench;
  await workbench.setTheme('dark');
  await workbench.setSettings({
    'editor.minimap.enabled': false,
    'typescript.validate.enable': false,
  });
  await workbench.resize(860, 760);
  workbench.writeFile('board.ts', readFileSync('src/core/fifteen/board.ts', 'utf8'));
  await workbench.open('board.ts');
  const player = new Player(workbench);
  await player.enter('1 2 3 4 / 5 6 11 14 / 10 0 15 7 / 8 13 12 9');
  await page.getByRole('button', { name: 'Play Section' }).click();
  const sideBar = await page.locator('.part.sidebar').boundingBox();
  await page.mouse.move(sideBar.x + sideBar.width, 50);
  await page.mouse.down();
  await page.mouse.move(530, 50);
  await page.mouse.up();
  await player.open();
  await player.press('ControlOrMeta+.');
  await player.says(/in the corner/);
  await player.press('Enter', 'Enter', 'Enter', 'Enter');
  await player.view
    .getByRole('timer')
    .getByText(/[3-9]$/)
    .waitFor();
  await shoot(workbench, { frame: player.view }, 'fifteen');
}

async function closeSideBar(workbench) {
  if (await workbench.page.locator('.part.sidebar').isVisible())
    await workbench.command('View: Toggle Primary Side Bar Visibility');
}

async function shoot(workbench, board, name) {
  await workbench.page.mouse.move(0, 0);
  await board.frame.evaluate('document.fonts.load("16px codicon").then(() => undefined)');
  await board.frame.evaluate(
    'Promise.allSettled(document.getAnimations().map((animation) => animation.finished)).then(() => undefined)',
  );
  await workbench.screenshot(`docs/images/${name}.png`);
  await workbench.closeAll();
}

async function main() {
  const asked = process.argv.slice(2);
  const sample = (file) => [file.replace(/^\d+-/, ''), readFileSync(`media/samples/${file}`, 'utf8')];
  const files = Object.fromEntries(readdirSync('media/samples').map(sample));
  const workbench = await Workbench.start({ files, settings: { 'breadcrumbs.enabled': false } });
  try {
    storeWins(workbench);
    for (const take of [sudoku, today, drill, variant, nonogram, drawing, fifteen]) {
      if (asked.length === 0 || asked.includes(take.name)) await take(workbench);
    }
  } finally {
    await workbench.stop();
  }
}

main();
