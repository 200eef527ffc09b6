import { Player } from '../fifteen-player';

export async function fifteen(workbench, visit) {
  const player = new Player(workbench);
  const show = (name) => visit(name, player.view);
  player.forgetName();
  player.addRaces(9870, 12_340, 15_000, 11_110, 13_500);
  await player.enter('1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 0 13 14 15');
  await player.press('ArrowLeft', 'Control+.');
  await player.says(/Slide 14 left/);
  await show('the method');
  await player.open();
  await player.choose('Shortest Way');
  await player.says(/shortest/);
  await show('numbers');
  await player.open();
  await player.press('p');
  await player.showsPause();
  await show('paused');
  await player.open();
  await player.press('Enter', 'ArrowLeft', 'ArrowLeft');
  await player.sign('Player 1');
  await show('won');
  await player.choose('Replay');
  await player.button('Play').waitFor();
  await show('a replay');
  await player.choose('Back');
  await player.choose('Records');
  await player.choose(/^4×4 best/);
  await show('records');
  await player.choose(/^4×4 best/);
  await player.choose('Back');
  await workbench.setSettings({ 'gridwise.fifteen.boardType': 'picture', 'gridwise.fifteen.colourByRow': true });
  await player.view.getByRole('img', { name: 'The finished picture' }).waitFor();
  await show('picture');
  await workbench.setSettings({ 'gridwise.fifteen.boardType': undefined, 'gridwise.fifteen.colourByRow': undefined });
}

export async function fifteenInTab(workbench, visit) {
  const player = new Player(workbench);
  await workbench.setSettings({ 'gridwise.fifteen.colourByRow': true });
  await player.enter('1 2 9 4 5 / 6 0 7 8 10 / 11 3 12 14 13');
  await workbench.command('Gridwise: Open Fifteen in Editor Tab');
  player.view = await workbench.webview();
  await workbench.command('View: Close Primary Side Bar');
  await player.choose('Hint');
  await player.says(/Bring 3/);
  await visit('a rectangle with coloured rows, and the way of the gap', player.view);
  await workbench.setSettings({ 'gridwise.fifteen.colourByRow': undefined });
}
