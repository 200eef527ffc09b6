import assert from 'node:assert/strict';
import { BOAT, nonoOf } from '../fixtures/nonograms';
import { Editor } from './editor';
import { clickCells, entryOf, NonogramGame, rowsOn } from './nonogram';
import { Page } from './page';

const TEXT = `${nonoOf(BOAT)}goal "${BOAT.join('').replaceAll('#', '1').replaceAll('.', '0')}"\n`;
const clueOn = (page, name) => page.all(`[role=listitem][aria-label^="${name}:"]`)[0];
const labelOf = (page, name) => clueOn(page, name).getAttribute('aria-label');
const along = (row, from, to) => [
  [row, from],
  [row, to],
];

/** Each gives a host with a `page`, and a way to hide the page and show it again. */
const HOSTS = {
  async 'a file'(settings = {}) {
    const editor = await Editor.open(TEXT, { name: 'boat.nono', state: { settings } });
    return [editor, () => editor.show()];
  },
  async 'a level'(settings = {}) {
    const viewState = { place: { screen: 'level', id: 'easy-boat' } };
    const game = await NonogramGame.open({ levels: [entryOf('easy', 'boat', TEXT)], settings, viewState });
    return [game, () => game.show(game.page.viewState)];
  },
};

for (const [where, open] of Object.entries(HOSTS)) {
  describe(`the nonogram tools in ${where}`, () => {
    afterEach(Page.closeAll);

    it('keep ticks, maybe marks, a branch and their undo through a hidden tab', async () => {
      const [host, hide] = await open();
      await host.page.click(clueOn(host.page, 'Row 4').firstElementChild);
      await host.page.press('t', 't', 'Space', 'Escape', 'm');
      await host.page.drag(along(2, 1, 2), { shiftKey: true });
      await host.page.press('y');
      await clickCells(host.page, [[2, 1]]);
      await hide();
      const { page } = host;
      const notes = () => [
        labelOf(page, 'Row 4'),
        labelOf(page, 'Column 1'),
        ...[0, 7, 8].map((cell) => page.contents()[cell]),
      ];
      const maybe = 'undecided, maybe';
      assert.deepEqual(notes(), [
        'Row 4: 7 (ticked)',
        'Column 1: 1 (ticked), complete',
        maybe,
        'filled, tentative',
        maybe,
      ]);
      await page.press('Control+z');
      assert.equal(page.contents()[7], maybe);
      await clickCells(page, [[2, 2]]);
      await page.click('Drop');
      await page.click(clueOn(page, 'Row 4').firstElementChild);
      assert.deepEqual(notes(), ['Row 4: 7', 'Column 1: 1 (ticked)', maybe, maybe, maybe]);
    });

    it('count a drag and its whole run, measure the runs under the pointer, and show the picture so far', async () => {
      const [{ page }] = await open();
      await page.drag(along(4, 1, 3));
      await clickCells(page, [[5, 2]]);
      await page.point(page.cell(4, 5), 'pointerdown');
      await page.point(page.cell(4, 6), 'pointermove');
      assert.equal(page.text('[data-length]'), '2');
      await page.press('Escape');
      await page.point(page.cell(4, 6), 'pointerup');
      await page.point(page.cell(4, 5), 'pointerdown');
      await page.point(page.cell(4, 4), 'pointermove');
      assert.equal(page.text('[data-length]'), '2 / 5');
      await page.point(page.cell(4, 4), 'pointerup');
      await page.point(page.cell(4, 2), 'pointermove');
      assert.deepEqual([page.text('[data-run=row]'), page.text('[data-run=column]')], ['5', '2']);
      assert.equal(page.all('[data-preview] path')[0].getAttribute('d'), 'M0 3h5v1H0zM1 4h1v1H1z');
    });

    it('cross out the rest of a finished line only if asked, and take that back with its fill', async () => {
      const [plain] = await open();
      await clickCells(plain.page, [[1, 3]]);
      assert.equal(rowsOn(plain.page)[0], '..#....');

      const [{ page }] = await open({ autoCross: true });
      await clickCells(page, [[1, 7]], { button: 2 });
      await page.press('y');
      await clickCells(page, [[1, 3]]);
      assert.equal(rowsOn(page)[0], '--#----');
      await clickCells(page, [[1, 3]]);
      assert.equal(rowsOn(page)[0], '......-');
      await page.press('Control+z', 'Control+z');
      assert.equal(rowsOn(page)[0], '......-');
    });

    it('cross out the rest of the lines that a hint finishes', async () => {
      const [{ page }] = await open({ autoCross: true });
      await page.press('Control+.', 'Enter');
      assert.deepEqual(rowsOn(page), ['-.....-', '-.....-', '-.....-', '#######', '-.....-']);
    });

    it('light the lines that allow progress, from the marks alone', async () => {
      const [plain] = await open();
      assert.equal(labelOf(plain.page, 'Row 4'), 'Row 4: 7');

      const [{ page }] = await open({ showProgress: true });
      const litRows = () => page.all('[data-side=row] [data-lit]').map(({ dataset }) => Number(dataset.unit) + 1);
      assert.deepEqual([litRows(), labelOf(page, 'Row 4')], [[4, 5], 'Row 4: 7, progress possible']);
      await page.drag(along(4, 1, 7));
      // These crosses cover the row's real block, and it lights all the same.
      await page.drag(along(1, 1, 6), { button: 2 });
      assert.deepEqual(litRows(), [1, 5]);
    });

    it('give a hint in three stages', async () => {
      const [{ page }] = await open();
      const stages = [];
      for (let stage = 0; stage < 3; stage++) {
        await page.press('Control+.');
        stages.push([page.text('[data-card] h2'), page.all('[data-look~=proposed]').length]);
      }
      assert.deepEqual(stages, [
        ['Where to look', 0],
        ['Full line', 0],
        ['Full line', 7],
      ]);
      await page.click('Learn More');
      assert.match(page.sent.findLast(({ type }) => type === 'lesson').topic, /^nonogram\/[a-z-]+$/);
    });
  });
}

describe('the drawing tools', () => {
  afterEach(Page.closeAll);

  async function canvas(...rows) {
    const picture = rows.length > 0 ? rows : Array(4).fill('.....');
    const goal = picture.join('').replaceAll('#', '1').replaceAll('.', '0');
    const editor = await Editor.open(`${nonoOf(picture)}goal "${goal}"\n`, {
      name: 'a.nono',
      state: { editMode: true },
    });
    const shows = (expected) => assert.equal(rowsOn(editor.page).join(' ').replaceAll('-', '.'), expected);
    return { page: editor.page, shows };
  }
  const between = (...corners) => [corners.slice(0, 2), corners.slice(2)];

  it('never erase with the left button, but for the Eraser', async () => {
    const { page, shows } = await canvas('##...');
    await page.drag(along(1, 1, 4));
    await clickCells(page, [[1, 1]]);
    assert.match(page.text('[role=note]'), /^r1c1 is drawn already/);
    await page.click('Bucket');
    await clickCells(page, [[1, 1]]);
    shows('####.');
    await page.click('Eraser');
    await page.drag(along(1, 2, 3));
    shows('#..#.');
  });

  it('draw lines and rectangles, by pointer and by keyboard, each as one undo step', async () => {
    const { page, shows } = await canvas();
    await page.click('Line');
    await page.drag([
      [1, 1],
      [1, 5],
      [4, 4],
    ]);
    shows('#.... .#... ..#.. ...#.');
    await page.press('Control+z', 'o', 'Shift+PageUp', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Space');
    shows('.###. .#.#. .#.#. .###.');
    await page.drag(between(2, 1, 4, 3), { button: 2 });
    shows('.###. ...#. ...#. ...#.');
    await page.drag(between(2, 1, 4, 3), { shiftKey: true });
    shows('.###. ####. ####. ####.');
  });

  it('mirror a stroke in each way', async () => {
    const { page, shows } = await canvas();
    for (const expected of [
      '#...# ..... ..... .....',
      '#.... ..... ..... #....',
      '#...# ..... ..... #...#',
      '#.... ..... ..... .....',
    ]) {
      await page.press('m');
      await clickCells(page, [[1, 1]]);
      shows(expected);
      await page.press('Control+z');
    }
  });

  it('move a selection over the drawing without harming it, up to the edge, and through an undo', async () => {
    const { page, shows } = await canvas('##.#.', '#..#.', '.....');
    await page.click('Select');
    await page.drag(between(1, 1, 2, 2));
    await page.drag(between(1, 1, 1, 3));
    shows('..##. ..##. .....');
    const alt = (key) => ({ key, code: key, altKey: true });
    await page.press(alt('ArrowDown'), alt('ArrowDown'));
    shows('...#. ..##. ..#..');
    assert.equal(page.text('[role=note]'), 'The selection is at the edge.');
    await page.press('Control+z', alt('ArrowLeft'));
    shows('.###. .#.#. .....');
    await page.press('Delete');
    shows('...#. ...#. .....');
    assert.equal(page.all('[data-selection]').length, 0);
  });
});
