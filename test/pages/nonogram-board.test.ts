import assert from 'node:assert/strict';
import { BOAT, nonoOf } from '../fixtures/nonograms';
import { Editor } from './editor';
import { clickCells, fieldOf, rowsOn } from './nonogram';
import { Page } from './page';

const open = (text, options = {}) => Editor.open(text, { name: 'puzzle.nono', ...options });
const WITH_GOAL = `${nonoOf(BOAT)}goal "${BOAT.join('').replaceAll('#', '1').replaceAll('.', '0')}"\n`;
const drawingOn = (page) => rowsOn(page).map((row) => row.replaceAll('-', '.'));

async function draw(text) {
  const editor = await open(text);
  await editor.page.press('d', 'd');
  return editor;
}

describe('playing a nonogram file', () => {
  afterEach(Page.closeAll);

  it('has no switch for Draw until the player has drawn', async () => {
    const { page } = await open(WITH_GOAL);
    assert.equal(page.buttons('Draw').length, 0);
    await page.press('d', 'd');
    await page.click('Draw');
    assert.equal(page.buttons('Draw')[0].getAttribute('aria-pressed'), 'false');
  });

  it('explains a hint, applies it to the file, and points at a mistake first', async () => {
    const editor = await open(nonoOf(BOAT));
    const { page } = editor;
    await page.press('Control+.');
    editor.says(/Where to look Look at row 4/);
    await page.press('Control+.', 'Control+.');
    editor.says(/Full line Row 4 \(clue 7\)/);
    await page.press('Enter');
    assert.equal(rowsOn(page)[3], '#######');
    assert.match(editor.text, /^#######$/m);
    await page.drag([
      [1, 3],
      [1, 4],
    ]);
    assert.equal(page.all('[aria-label="Row 1: 1, broken"]').length, 1);
    await page.press('Control+.');
    editor.says(/Mistake.*Clear r1c4/);
  });

  it('reveals, checks and solves by the keys of Sudoku', async () => {
    const editor = await open(nonoOf(BOAT));
    await editor.page.press('h', 'c');
    editor.says(/Right so far 34 cells left/);
    await editor.page.press('s', 's');
    assert.equal(rowsOn(editor.page)[4], '-#####-');
  });

  it('is solved without crosses, and Undo plays on', async () => {
    const editor = await open(nonoOf(BOAT));
    for (const [index, row] of BOAT.entries()) {
      await editor.page.drag([
        [index + 1, row.indexOf('#') + 1],
        [index + 1, row.lastIndexOf('#') + 1],
      ]);
    }
    editor.says(/Well done/);
    await editor.page.press('Control+z');
    await clickCells(editor.page, [[1, 3]]);
    assert.deepEqual(rowsOn(editor.page), BOAT.with(0, '.......').with(4, '.......'));
  });

  const INPUTS = [
    (page) => clickCells(page, [[1, 3]]),
    (page) => clickCells(page, [[1, 1]], { button: 2 }),
    (page) =>
      page.drag([
        [4, 1],
        [4, 7],
      ]),
    ...['Space', 'x', 'Backspace'].map((key) => (page) => page.press(key)),
  ];
  const onPath = async ({ page }) => {
    await page.click('More');
    await page.click(/^Solution path/i);
  };
  for (const [what, start, reason] of [
    ['solved', () => open(`${nonoOf(BOAT)}\nboard\n${BOAT.join('\n')}\n`), /^The puzzle is solved\./],
    ['read-only', () => open(nonoOf(BOAT), { state: { readOnly: true } }), /^This file is read-only\./],
    ['showing its path', () => open(nonoOf(BOAT)).then(async (it) => (await onPath(it), it)), /solution path/],
    [
      'without a picture to draw on',
      () => open(nonoOf(BOAT)).then(async (it) => (await it.page.press('d'), it)),
      /no picture/,
    ],
  ]) {
    it(`takes no click, drag or key while it is ${what}, and says why`, async () => {
      for (const input of INPUTS) {
        const editor = await start();
        const before = [editor.text, rowsOn(editor.page)];
        await input(editor.page);
        assert.deepEqual([editor.text, rowsOn(editor.page)], before);
        assert.match(editor.page.text('[role=note]'), reason);
      }
    });
  }
});

describe('drawing a nonogram', () => {
  afterEach(Page.closeAll);

  async function step({ page }, name, ...sides) {
    for (const side of sides) {
      await page.fill(fieldOf(page, name), String(side));
      await page.fire(fieldOf(page, name), 'Event', 'change');
    }
  }

  it('says that a goal breaks its clues, rather than judge the clues', async () => {
    const editor = await open('rows\n1\n1\n\ncolumns\n1\n1\n\ngoal "1100"');
    await editor.page.press('d');
    editor.says(/Show the picture\?/);
    await editor.page.press('d');
    editor.says(/Drawing Goal mismatch\. The goal breaks row 1/);
    editor.holds(1, 1, 'filled');
  });

  it('brings the picture back when its size is stepped down and up, through an undo and a hidden tab', async () => {
    const editor = await draw(WITH_GOAL);
    await step(editor, 'Width', 6, 5, 4);
    await step(editor, 'Height', 4, 3, 2);
    assert.deepEqual(drawingOn(editor.page), ['..#.', '..##']);
    await editor.page.click('Undo');
    await editor.show();
    await step(editor, 'Width', 5, 6, 7);
    await step(editor, 'Height', 4, 5);
    assert.equal(editor.text, WITH_GOAL);
  });
});

describe('the nonogram keys on other keyboards', () => {
  afterEach(Page.closeAll);

  const shift = (key, code) => ({ key, code, shiftKey: true });
  const plain = (key, code) => ({ key, code });
  const pad = (key, code) => ({ key, code: `Numpad${code}`, numLock: true });
  const ROW = { 0: plain('0', 'Digit0'), 6: plain('6', 'Digit6'), 7: plain('7', 'Digit7') };
  const LAYOUTS = {
    // The same keys type these on all three.
    'German, Spanish and Nordic': {
      ...ROW,
      '/': shift('/', 'Digit7'),
      '+': plain('+', 'BracketRight'),
      '-': plain('-', 'Slash'),
      ',': plain(',', 'Comma'),
      '.': plain('.', 'Period'),
    },
    French: {
      0: plain('à', 'Digit0'),
      6: shift('6', 'Digit6'),
      7: plain('è', 'Digit7'),
      '/': shift('/', 'Period'),
      '+': shift('+', 'Equal'),
      '-': plain('-', 'Digit6'),
      ',': plain(',', 'KeyM'),
      '.': shift('.', 'Comma'),
    },
    keypad: {
      0: pad('0', 0),
      6: pad('6', 6),
      7: pad('7', 7),
      '/': pad('/', 'Divide'),
      '+': pad('+', 'Add'),
      '-': pad('-', 'Subtract'),
      ',': pad(',', 'Decimal'),
      '.': pad('.', 'Decimal'),
    },
  };
  const LETTERS = [...'abcdefgh'];
  const RAINBOW = `rows\n${LETTERS.map((letter) => `1${letter}`).join()}\ncolumns\n${LETTERS.map((letter) => `1${letter}`).join('\n')}\ngoal "abcdefgh"`;
  const colourOn = (page) => page.text('[aria-label=Colours] [aria-pressed=true]');
  const isPressed = (page, name) => page.buttons(name)[0].getAttribute('aria-pressed') === 'true';

  for (const [layout, keys] of Object.entries(LAYOUTS)) {
    for (const [mode, start, tool] of [
      ['play', open, 'Cross'],
      ['Draw', draw, 'Bucket'],
    ]) {
      it(`do one thing each in ${mode}: ${layout}`, async () => {
        const { page } = await start(RAINBOW);
        const after = async (key) => (
          await page.press(keys[key]),
          [colourOn(page), isPressed(page, tool), page.viewState.zoom]
        );
        assert.deepEqual(await after('/'), ['a', true, undefined]);
        const [, , small] = await after('+');
        assert.ok((await after('+'))[2] > small);
        assert.deepEqual(await after('-'), ['a', true, small]);
        assert.deepEqual(await after('0'), ['a', true, 'whole']);
        for (const [key, colour] of ['6f', '7g', '.h', ',g'])
          assert.deepEqual(await after(key), [colour, true, 'whole']);
      });
    }
  }

  it('move with the keypad while Num Lock is off, and neither zoom nor choose a colour', async () => {
    const editor = await open(RAINBOW);
    await editor.page.press(plain('ArrowRight', 'Numpad6'), plain('Clear', 'Numpad5'), plain('Insert', 'Numpad0'), 'x');
    editor.holds(1, 2, 'crossed out');
    assert.deepEqual([colourOn(editor.page), editor.page.viewState.zoom], ['a', undefined]);
  });

  it('zoom with the wheel under Ctrl or ⌘, and only then', async () => {
    for (const [held, zooms] of [
      [{}, false],
      [{ ctrlKey: true }, true],
      [{ metaKey: true }, true],
    ]) {
      const { page } = await open(nonoOf(BOAT));
      page.document.dispatchEvent(Object.assign(new page.window.WheelEvent('wheel', { deltaY: -100 }), held));
      assert.equal(page.viewState?.zoom !== undefined, zooms, JSON.stringify(held));
    }
  });
});
