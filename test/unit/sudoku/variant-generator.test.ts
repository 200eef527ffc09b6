import assert from 'node:assert/strict';
import { contentsOf } from '../../../src/core/exchange/find';
import { range } from '../../../src/core/lists';
import { DIFFICULTIES } from '../../../src/core/puzzle/generator';
import { seededRandom } from '../../../src/core/random';
import { givenCells, hasUnknownRule, isSolved, sudokuOf } from '../../../src/core/sudoku/board';
import { cellsOfClue } from '../../../src/core/sudoku/constraints';
import { along, regionsOf } from '../../../src/core/sudoku/constraints/layout';
import { generator } from '../../../src/core/sudoku/generator';
import { levelsOf, VARIANT_SIZES, VARIANTS } from '../../../src/core/sudoku/generator/variants/catalogue';
import { jigsawRegions } from '../../../src/core/sudoku/generator/variants/jigsaw';
import { arrows, thermometers } from '../../../src/core/sudoku/generator/variants/lines';
import { usualBox } from '../../../src/core/sudoku/geometry';
import { sudoku } from '../../../src/core/sudoku/kind';
import { missingPartners, SYMMETRIES, symmetryNamed } from '../../../src/core/sudoku/symmetry';
import { neverStop } from '../../../src/core/time-limit';
import { itInFull } from '../../fixtures/full';
import { pathOf, solutionOf } from './techniques/positions';

// Which puzzle a seed gives depends on the techniques, so no test here knows one.

const after = (questions) => () => questions-- <= 0;

const requestOf = ({ size = 6, ...rest }) => ({ width: size, height: size, ...rest });

const generate = (request, seed = 1, shouldStop = neverStop) =>
  generator.generate(requestOf(request), seededRandom(seed), shouldStop);

const CLUE_TYPES = {
  killer: /^cage$/,
  jigsaw: /^regions$/,
  diagonal: /^diagonal$/,
  windoku: /^(windoku|extra-region)$/,
  'anti-knight': /^anti-knight$/,
  thermo: /^thermo$/,
  kropki: /^(white|black)-dot$/,
  arrow: /^arrow$/,
};

const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];

/** The rows and the columns from the first that an area reaches to the last. */
const spanOf = (cells, size) =>
  [0, 1].map((axis) => {
    const lines = cells.map((cell) => placeOf(cell, size)[axis]);
    return Math.max(...lines) - Math.min(...lines) + 1;
  });

function isOnePiece(cells, size) {
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    for (const next of cells) if (spanOf([cell, next], size).toSorted().join() === '1,2') reached.add(next);
  }
  return reached.size === cells.length;
}

function assertGoodCages({ constraints, width: size }) {
  const cages = constraints.map(({ cells }) => cells);
  assert.deepEqual(
    cages.flat().sort((a, b) => a - b),
    range(size * size),
  );
  assert.ok(cages.filter(({ length }) => length === 1).length <= 1);
  assert.ok(new Set(cages.map(({ length }) => length)).size >= 3);
  for (const cells of cages) {
    const [short, long] = spanOf(cells, size).toSorted();
    assert.ok(isOnePiece(cells, size) && (long <= 3 || short * long === 4), `${cells}`);
  }
}

describe('a new variant', () => {
  for (const { id: variant } of VARIANTS) {
    for (const size of VARIANT_SIZES) {
      for (const level of levelsOf(variant, size)) {
        const isQuick = level === (size === 6 ? 'medium' : 'easy') || (variant === 'thermo' && size === 6);
        (isQuick ? it : itInFull)(`is a proper ${level} ${size}×${size} ${variant}, which hints finish`, () => {
          const { puzzle, rating } = generate({ variant, size, level });
          const read = contentsOf(sudoku.print(puzzle), 'new.sudoku').found.puzzle;
          assert.deepEqual([read.width, read.constraints, hasUnknownRule(read)], [size, puzzle.constraints, false]);
          for (const { type } of read.constraints) assert.match(type, CLUE_TYPES[variant]);
          // Play Another finds the variant by this name. A small windoku is written with extra regions.
          const isSmallWindoku = variant === 'windoku' && size === 6;
          assert.equal(sudoku.variantOf(read).toLowerCase(), isSmallWindoku ? 'extra regions' : variant);
          assert.equal(sudoku.solve(read, neverStop).status, 'unique');
          assert.notEqual(sudoku.solve(sudokuOf(read.box, read.cells), neverStop).status, 'unique');
          assert.deepEqual([rating.level, sudoku.rate(read, neverStop)], [level, rating]);
          assert.ok(isSolved([...pathOf(read)].at(-1).next));

          const givens = givenCells(read);
          assert.deepEqual(missingPartners(symmetryNamed('rotate180'), read), []);
          if (variant === 'killer') {
            assert.deepEqual(givens, []);
            assertGoodCages(read);
          }
          if (variant === 'thermo' || variant === 'arrow') {
            assert.ok(givens.length <= (size * size) / 4);
            assert.ok(read.constraints.flatMap((clue) => cellsOfClue(clue, size)).every((at) => !givens.includes(at)));
          }
        });
      }
    }
  }

  it('follows from its seed, whatever was made before', () => {
    for (const { id: variant } of VARIANTS) {
      const [one, other, again] = [7, 8, 7].map((seed) => generate({ variant, level: 'easy' }, seed));
      assert.deepEqual(again, one);
      assert.notDeepEqual(other.puzzle, one.puzzle);
    }
  });

  it('does not give away the solution of the same seed at another level', () => {
    const [easy, medium] = ['easy', 'medium'].map((level) => generate({ variant: 'diagonal', size: 9, level }).puzzle);
    assert.notDeepEqual(solutionOf(easy), solutionOf(medium));
  });

  for (const variant of ['killer', 'thermo']) {
    it(`is the same ${variant} or none, whenever time runs out`, () => {
      let questions = 0;
      const whole = generate({ variant }, 3, () => ++questions < 0);
      for (const fifth of range(6)) {
        const result = generate({ variant }, 3, after(Math.floor((questions * fifth) / 4)));
        assert.deepEqual(result, fifth < 4 ? { status: 'out-of-time' } : whole);
      }
    });
  }

  it('is medium unless a level is asked for', () => {
    assert.equal(generate({ variant: 'jigsaw' }).rating.level, 'medium');
  });

  it('has its givens in the symmetry that is asked for', () => {
    for (const symmetry of SYMMETRIES) {
      for (const variant of ['jigsaw', 'thermo']) {
        const { puzzle } = generate({ variant, level: 'easy', symmetry: symmetry.id });
        assert.ok(givenCells(puzzle).length > 0);
        assert.deepEqual(missingPartners(symmetry, puzzle), []);
      }
    }
  });

  it('is refused at once at a level that does not exist, with those that do', () => {
    assert.deepEqual(generate({ variant: 'anti-knight', level: 'extreme' }, 1, assert.fail), {
      status: 'impossible',
      reason: 'Gridwise makes no extreme 6×6 Anti-knight Sudoku. At this size, choose easy or medium.',
    });
    assert.deepEqual(levelsOf('anti-knight', 9), DIFFICULTIES);
  });

  for (const [request, message] of [
    [{ variant: 'sandwich' }, /no variant "sandwich" to make\. Choose killer, jigsaw, .* or arrow\./],
    [{ variant: 'killer', size: 16 }, /no variant of 16×16\. Choose 6×6 or 9×9\./],
    [{ variant: 'killer', size: 9, height: 6 }, /no variant of 9×6/],
    [{ variant: 'killer', technique: 'x-wing' }, /Leave out --technique/],
    [{ variant: 'killer', pattern: sudokuOf(usualBox(6), []) }, /Leave out --pattern or --variant/],
  ]) {
    it(`is refused with ${message.source}`, () => {
      assert.match(generator.requestFault(requestOf(request)), message);
      assert.match(generate(request).reason, message);
    });
  }
});

/** Those of forty tries that come to something. */
function layoutsOf(layout, size) {
  const layouts = range(40)
    .map((seed) => layout(usualBox(size), seededRandom(seed)))
    .filter(Boolean);
  assert.ok(layouts.length >= 5);
  return layouts;
}

for (const size of VARIANT_SIZES) {
  describe(`the layout of a new ${size}×${size}`, () => {
    it('has jigsaw regions that are whole, symmetric and no rectangles', () => {
      for (const [{ regionOf }] of layoutsOf(jigsawRegions, size)) {
        const regions = regionsOf(regionOf);
        assert.equal(regions.length, size);
        for (const cells of regions) {
          const [rows, columns] = spanOf(cells, size);
          assert.ok(cells.length === size && isOnePiece(cells, size) && rows * columns > size, `${cells}`);
          assert.equal(new Set(cells.map((cell) => regionOf.at(-1 - cell))).size, 1);
        }
      }
    });

    for (const layout of [thermometers, arrows]) {
      it(`has ${layout.name} that neither meet nor cross`, () => {
        for (const clues of layoutsOf(layout, size)) {
          const lines = clues.map((clue) => cellsOfClue(clue, size));
          assert.equal(new Set(lines.flat()).size, lines.flat().length);
          assert.ok(lines.every(({ length }) => length >= 3));
          const steps = lines.flatMap((line) => along(line));
          assert.ok(steps.every((step) => Math.max(...spanOf(step, size)) === 2));
          const middles = steps.map(([a, b]) => placeOf(a, size).map((at, axis) => at + placeOf(b, size)[axis]));
          assert.equal(new Set(middles.map(String)).size, steps.length);
        }
      });
    }
  });
}
