import assert from 'node:assert/strict';
import fc from 'fast-check';
import { firstOf, range } from '../../../../src/core/lists';
import { seededRandom, shuffled } from '../../../../src/core/random';
import { candidatesOf } from '../../../../src/core/sudoku/board';
import { numberedRegions } from '../../../../src/core/sudoku/constraints/houses';
import { generateVariant } from '../../../../src/core/sudoku/generator/variants';
import { variantNamed } from '../../../../src/core/sudoku/generator/variants/catalogue';
import { usualBox } from '../../../../src/core/sudoku/geometry';
import { sudokuSteps, TECHNIQUES } from '../../../../src/core/sudoku/techniques';
import { ALL_TECHNIQUES } from '../../../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../../../src/core/time-limit';
import { only } from '../../../../src/core/value-set';
import { sampled } from '../../../conformance/sampling';
import { IS_FULL } from '../../../fixtures/full';
import { anyConstraint, anyGrid, anyVariant, puzzleOf, ruleTypes } from '../constraints/any-constraint';
import { obeys, solutionsOf } from '../constraints/brute-force';
import { pathOf, solutionOf } from './positions';
import { checkVariantProof, checkVariantStep } from './variant-steps';

// The claim that there is one solution is false for most of these, and no step on a variant may depend on it.
const stepsOf = (board, technique) => sudokuSteps(board, { shouldStop: neverStop, unique: true, technique });

/** The board with random marks of one kind that keep a solution. */
function marked(board, solution, random, kind) {
  const candidates = candidatesOf(board);
  const some = (cell) => candidates[cell] & (random(2 ** (board.width + 1)) | only(solution[cell]));
  const cells = board.cells.map((cell, index) =>
    cell.digit || random(4) === 0 ? cell : { ...cell, [kind]: some(index) },
  );
  return { ...board, cells };
}

const meets = ({ cells }, solution) => cells.every(({ candidates = -1 }, cell) => candidates & only(solution[cell]));

/** Checks the first steps of each technique, and gives the ids of those that have any. */
function checkTechniques(board, solutions) {
  const left = solutions.filter((solution) => meets(board, solution));
  return ALL_TECHNIQUES.filter(({ id }) => !id.startsWith('nested')).flatMap(({ id }) => {
    const steps = firstOf(stepsOf(board, id), 4);
    for (const step of steps) checkVariantStep(board, step, left);
    for (const step of left.length > 0 ? sampled(steps, 4) : []) checkVariantProof(board, step);
    return steps.length > 0 ? id : [];
  });
}

function checkPuzzle({ puzzle, solution }, seed) {
  const random = seededRandom(seed);
  const solutions = solutionsOf(puzzle);
  for (const { board, step } of pathOf(puzzle, { unique: false })) {
    checkVariantStep(board, step, solutions);
    checkVariantProof(board, step);
  }
  // Corner marks may be wrong, so here they keep another grid than any solution.
  const noted = marked(puzzle, solution.toReversed(), random, 'notes');
  for (const step of firstOf(stepsOf(noted), 3)) checkVariantStep(noted, step, solutions);
  return [puzzle, marked(puzzle, solution, random, 'candidates')].flatMap((board) => checkTechniques(board, solutions));
}

/** Regions that hold each digit of the grid once: the boxes, with some cells of equal digits exchanged. */
function jigsawOf(solution, size, random) {
  const rows = 2;
  const labels = solution.map(
    (_, cell) => `${Math.floor(cell / size / rows)} ${Math.floor((cell % size) / (size / rows))}`,
  );
  for (const cell of shuffled(range(solution.length), random).slice(0, size)) {
    const twin = shuffled(range(solution.length), random).find((other) => solution[other] === solution[cell]);
    [labels[cell], labels[twin]] = [labels[twin], labels[cell]];
  }
  return { type: 'regions', regionOf: numberedRegions(labels) };
}

/** A grid with a few givens, and those of some clues of one type that it meets. */
function anyOfType(type, size) {
  const givens = fc.shuffledSubarray(
    range(size * size),
    size === 4 ? { maxLength: 3 } : { minLength: 10, maxLength: 12 },
  );
  const clues = fc.array(anyConstraint(type, size), { minLength: 40, maxLength: 40 });
  return fc.tuple(anyGrid(size), clues, givens, fc.nat()).map(([solution, some, shown, seed]) => {
    const fitting = some.filter((clue) => obeys(puzzleOf(size, [clue]), solution));
    const constraints =
      type === 'regions' ? [jigsawOf(solution, size, seededRandom(seed))] : fitting.slice(0, type === 'boxes' ? 1 : 3);
    const digits = solution.map((digit, cell) =>
      shown.includes(cell) || (type === 'boxes' && cell % 3 === 0) ? digit : 0,
    );
    return { puzzle: puzzleOf(size, constraints, digits), solution };
  });
}

describe('every step on a generated variant keeps all solutions', () => {
  const used = new Set();
  const holdsFor = (variants, numRuns) =>
    fc.assert(
      fc.property(fc.noBias(variants), fc.nat(), (variant, seed) => {
        // Without a clue it is classic, and arguments from uniqueness would apply.
        if (!variant.puzzle.constraints || !obeys(variant.puzzle, variant.solution)) return;
        for (const id of checkPuzzle(variant, seed)) used.add(id);
      }),
      { numRuns, seed: 17, endOnFailure: true },
    );

  for (const size of [4, 6]) {
    for (const type of ruleTypes(size))
      it(`${type} on ${size}×${size}`, () => holdsFor(anyOfType(type, size), IS_FULL ? 4 : 1));
    it(`many types on ${size}×${size}`, () => holdsFor(anyVariant(size), IS_FULL ? 20 : 6));
  }

  for (const seed of sampled([1, 2, 3], 3)) {
    it(`a hard killer of seed ${seed}`, () => {
      const request = { variant: variantNamed('killer'), box: usualBox(6), level: 'hard' };
      const { puzzle } = generateVariant(request, seededRandom(seed), neverStop);
      const solutions = [solutionOf(puzzle)];
      for (const [index, { board, step }] of [...pathOf(puzzle)].entries()) {
        checkVariantStep(board, step, solutions);
        checkVariantProof(board, step);
        for (const id of index % 10 === 0 ? checkTechniques(board, solutions) : []) used.add(id);
      }
    });
  }

  after('these puzzles use each technique of variants, and none from uniqueness', () => {
    const own = ALL_TECHNIQUES.filter(({ id }) => !TECHNIQUES.some((classic) => classic.id === id));
    assert.deepEqual(
      own.map(({ id }) => id).filter((id) => !used.has(id)),
      [],
    );
    assert.deepEqual(
      ALL_TECHNIQUES.filter(({ id, needsUniqueness }) => needsUniqueness && used.has(id)),
      [],
    );
  });
});

describe('hints on a wrong board, which an unknown rule keeps from being found out', () => {
  it('come to an end, and each changes the board', () => {
    const property = fc.property(anyVariant(6), anyGrid(6), fc.nat(), ({ puzzle }, other, seed) => {
      const unknown = {
        ...puzzle,
        constraints: [...(puzzle.constraints ?? []), { type: 'other-rule', text: 'Zipper' }],
      };
      const wrong = marked(unknown, other, seededRandom(seed), 'candidates');
      checkTechniques(wrong, []);
      for (const { board, step } of pathOf(wrong, { unique: false })) checkVariantStep(board, step, []);
    });
    fc.assert(property, { numRuns: IS_FULL ? 15 : 6, seed: 17, endOnFailure: true });
  });
});
