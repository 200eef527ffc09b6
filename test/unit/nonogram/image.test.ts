import assert from 'node:assert/strict';
import { chunks, range } from '../../../src/core/lists';
import { fitted, magnificationOf, resampled } from '../../../src/core/nonogram/image/raster';
import { sourceOf } from '../../../src/core/nonogram/image/source';
import { bestThreshold, hexOf, quantised } from '../../../src/core/nonogram/image/tones';
import { traceColours, traceShape } from '../../../src/core/nonogram/image/trace';
import { seededRandom } from '../../../src/core/random';

const PAINTS = {
  k: [0, 0, 0, 255],
  w: [255, 255, 255, 255],
  r: [220, 40, 40, 255],
  b: [120, 200, 240, 255],
  y: [255, 220, 60, 255],
  _: [0, 255, 0, 0],
};

function painted(width, height, paint) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) data.set(paint(at % width, Math.floor(at / width)), 4 * at);
  return { width, height, data };
}

function imageOf(picture, scale = 1) {
  const rows = picture.split(' ');
  const paint = (x, y) => PAINTS[rows[Math.floor(y / scale)][Math.floor(x / scale)]];
  return painted(Math.round(rows[0].length * scale), Math.round(rows.length * scale), paint);
}

const shown = ({ width, values }) =>
  chunks(values, width)
    .map((row) => row.join('').replaceAll('0', '.'))
    .join(' ');

function shapeOf(image, wanted, trims) {
  const source = sourceOf(image, trims);
  return traceShape(source, source.side, wanted);
}

const HOUSE = 'bbrbb brrrb bykyb';

describe('an image', () => {
  it('keeps its aspect, and at least one line', () => {
    assert.deepEqual(fitted({ width: 640, height: 480 }, 20), [20, 15]);
    assert.deepEqual(fitted({ width: 3, height: 900 }, 10), [1, 10]);
  });

  it('is reduced without the colour that clear pixels hide', () => {
    assert.deepEqual([...resampled(imageOf('r_ _r'), 1, 1).data], [220, 40, 40, 128]);
  });

  it('is known for enlarged pixel art, and gets a cell for each of its pixels', () => {
    assert.deepEqual(
      [1, 7, 7.4].map((scale) => magnificationOf(imageOf(HOUSE, scale))),
      [1, 7, 1],
    );
    assert.equal(shown(shapeOf(imageOf(HOUSE, 90))), '..1.. .111. ..1..');
    assert.equal(shown(shapeOf(imageOf('kw wk'))), '111... 111... 111... ...111 ...111 ...111');
  });

  it('can lose its plain or clear margins', () => {
    for (const margin of 'b_') {
      const image = imageOf('....... .kkkkk. ...k... .......'.replaceAll('.', margin));
      assert.equal(shown(shapeOf(image, {}, true)), '11111 ..1..');
    }
    assert.equal(shown(shapeOf(imageOf('_____'), {}, true)), '.....');
  });
});

describe('an image in black and white', () => {
  it('is cut between its dark and its light tones', () => {
    assert.equal(bestThreshold([10, 20, 30, 200, 210]), 116);
    assert.equal(bestThreshold([200, 200, 240]), 221);
    assert.equal(bestThreshold([77, 77]), 128);
  });

  it('takes a threshold, and can be inverted', () => {
    assert.equal(shown(shapeOf(imageOf(HOUSE), { threshold: 50 })), '..... ..... ..1..');
    assert.equal(shown(shapeOf(imageOf(HOUSE), { inverted: true })), '11.11 1...1 11.11');
  });

  it('fills a light subject on a dark or a clear ground, and a dark one on a clear ground', () => {
    for (const [ground, subject] of ['kw', '_w', '_y', '_k']) {
      const image = imageOf('..... .###. .....'.replaceAll('.', ground).replaceAll('#', subject));
      assert.equal(shown(shapeOf(image)), '..... .111. .....', ground + subject);
    }
  });

  it('reveals its own colours', () => {
    assert.deepEqual(shapeOf(imageOf(HOUSE)).picture.slice(10), [
      '#78c8f0',
      '#ffdc3c',
      '#000000',
      '#ffdc3c',
      '#78c8f0',
    ]);
  });
});

describe('an image in colour', () => {
  it('has the colour of its border as the background, and the darkest ink first', () => {
    const tracing = traceColours(sourceOf(imageOf(HOUSE)), 5, 8);
    assert.deepEqual(
      [shown(tracing), tracing.inks.map(({ rgb }) => rgb)],
      ['..2.. .222. .313.', ['#000000', '#dc2828', '#ffdc3c']],
    );
  });

  it('has its clear part as the background, so that white can be an ink', () => {
    const tracing = traceColours(sourceOf(imageOf('wwwww wr_rw')), 5, 2);
    assert.deepEqual([shown(tracing), tracing.inks.map(({ rgb }) => rgb)], ['22222 21.12', ['#dc2828', '#ffffff']]);
  });

  it('gets no blended colours where cells straddle an edge', () => {
    const { inks, picture } = traceColours(sourceOf(imageOf(HOUSE, 13.4)), 12, 8);
    assert.deepEqual([inks.length, new Set(picture).size], [3, 4]);
  });

  it('keeps a small detail, and does not split a noisy colour', () => {
    const random = seededRandom(1);
    const grey = range(2000).map(() => range(3).map(() => 120 + random(17)));
    assert.deepEqual(
      quantised([...grey, ...Array(10).fill([255, 0, 0])], 6, 24)
        .map(hexOf)
        .sort(),
      ['#808080', '#ff0000'],
    );
  });

  it('reveals a flat colour as one, whatever noise lies on it', () => {
    const random = seededRandom(1);
    const noisy = (x) => [...PAINTS[x < 8 ? 'r' : 'b'].slice(0, 3).map((channel) => channel + random(5)), 255];
    assert.equal(new Set(traceColours(sourceOf(painted(20, 16, noisy)), 5, 2).picture).size, 2);
  });

  it('has no more inks than were asked for, and a reveal that a file can hold', () => {
    const source = sourceOf(painted(90, 70, (x, y) => [2 * x, 3 * y, (x * y) % 256, 255]));
    for (const count of [1, 3, 8]) {
      const { inks, values, picture } = traceColours(source, 30, count);
      assert.deepEqual([inks.length, Math.max(...values)], [count, count]);
      assert.ok(new Set(picture).size <= 32);
    }
  });
});

describe('a thin line drawing', () => {
  /** A frame, a diagonal and a filled square, which at 10 cells lie in the cells of `FRAMED`. */
  const drawing = (side, thickness, ground, [frame, diagonal, square]) =>
    painted(side, side, (x, y) => {
      const [across, down] = [x, y].map((place) => (10 * (place + 0.5)) / side);
      const isNear = (gap) => (Math.abs(gap) * side) / 10 <= thickness / 2;
      const out = Math.max(Math.abs(across - 5), Math.abs(down - 5));
      if (isNear(out - 3.45)) return PAINTS[frame];
      if (out < 3 && isNear(across - down)) return PAINTS[diagonal];
      return PAINTS[across > 5.8 && across < 8 && down > 2 && down < 4.2 ? square : ground];
    });
  const FRAMED =
    '.......... .11111111. .12...331. .1.2..331. .1..2...1. .1...2..1. .1....2.1. .1.....21. .11111111. ..........';

  for (const [side, thickness, ground] of [
    [203, 1, 'w'],
    [203, 7, 'w'],
    [447, 1, 'w'],
    [447, 1, '_'],
  ]) {
    it(`keeps its lines and their colours: ${thickness} of ${side} pixels on ${ground}`, () => {
      const tracing = traceColours(sourceOf(drawing(side, thickness, ground, 'kry')), 10, 4);
      assert.equal(shown(tracing), FRAMED);
      const [black, red] = tracing.inks.map(({ rgb }) => rgb);
      assert.match(`${black} ${red}`, /^#000000 #[c-f].[0-2].[0-2].$/);
      assert.equal(tracing.picture[11], black);
    });
  }

  it('keeps its lines in black and white, where they pass the threshold', () => {
    const traced = (ground, paints, wanted?) =>
      shown(traceShape(sourceOf(drawing(203, 1, ground, paints)), 10, wanted));
    const whole = FRAMED.replace(/\d/g, '1');
    assert.deepEqual([traced('w', 'krk'), traced('_', 'krk'), traced('k', 'wbw')], [whole, whole, whole]);
    assert.equal(traced('w', 'kyk', { threshold: 128 }), FRAMED.replaceAll('2', '.').replaceAll('3', '1'));
  });

  it('keeps to the number of colours, and takes light lines on a dark ground', () => {
    const tracing = traceColours(sourceOf(drawing(203, 1, 'k', 'wby')), 10, 1);
    assert.equal(shown(tracing), FRAMED.replace(/\d/g, '1'));
  });

  it('has no lines in noise, or along the edge of an area', () => {
    const random = seededRandom(1);
    const isIn = (x, y) => Math.min(x, y) >= 33 && Math.max(x, y) < 67;
    const grainy = (x, y) => [...range(3).map(() => (isIn(x, y) ? 20 : 200) + random(25) + random(25)), 255];
    assert.equal(
      shown(traceColours(sourceOf(painted(100, 100, grainy)), 5, 1)).replaceAll(' ', ''),
      '............1............',
    );
  });
});
