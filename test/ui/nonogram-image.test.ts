import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { itInFull } from '../fixtures/full';
import { Workbench } from './driver';

describe('the image panel', () => {
  let workbench;
  before(async () => (workbench = await Workbench.shared()));
  afterEach(() => workbench.closeAll());

  itInFull('comes back after a reload with its image and its settings, and creates the puzzle', async () => {
    workbench.writeFile('two-dots.png', readFileSync('test/fixtures/two-dots.png'));
    await workbench.command('Gridwise: Make a Nonogram…');
    await workbench.pick('From an Image…');
    await workbench.chooseFile('Nonogram from Image', 'two-dots.png');
    let frame = await workbench.webview();
    await frame.getByRole('radio', { name: 'Colour' }).check();
    await frame.getByRole('textbox', { name: 'Title' }).fill('Kept');
    await frame.getByRole('heading', { name: 'More than one solution' }).waitFor();

    await workbench.reload();
    frame = await workbench.webview();
    await frame.getByRole('heading', { name: 'More than one solution' }).waitFor();
    assert.ok(await frame.getByRole('radio', { name: 'Colour' }).isChecked());
    assert.equal(await frame.getByRole('textbox', { name: 'Title' }).inputValue(), 'Kept');
    await frame.getByRole('button', { name: 'Create as It Is' }).click();
    await workbench.page.getByRole('tab', { name: /kept.*\.nono/ }).waitFor();
  });
});
