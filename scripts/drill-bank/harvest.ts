// Solves puzzles by their easiest steps, and keeps the clearest positions for each technique on the way.
import { memoize } from '../../src/core/cache';
import { firstOf, sumOf } from '../../src/core/lists';
import type { CellValue } from '../../src/core/puzzle/grid';
import { shapesOf, unitsMarked } from '../../src/core/puzzle/shapes';
import { proofLines } from '../../src/core/puzzle/step';
import { seededRandom } from '../../src/core/random';
import { EMPTY, emptyCells, given, type Sudoku } from '../../src/core/sudoku/board';
import { CandidateGrid } from '../../src/core/sudoku/candidate-grid';
import { printPosition, type BankEntry } from '../../src/core/sudoku/drills/position';
import { marksOf, needsCandidates, shows, techniqueWithId, useFor, usesOf } from '../../src/core/sudoku/drills/uses';
import { TECHNIQUES } from '../../src/core/sudoku/techniques/catalogue';
import { readsClues } from '../../src/core/sudoku/techniques/clues/reading';
import { afterAll, type Deduction, type Technique } from '../../src/core/sudoku/techniques/technique';
import { VARIANT_PATTERNS } from '../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../src/core/time-limit';
import { sizeOf } from '../../src/core/value-set';
import type { Source } from './sources';
import { applies, easierThan, exhaustedBefore, orderOn } from './standard';

interface Find extends BankEntry {
  /** How many easier techniques apply. */
  readonly rivals: number;
  /** Lower is clearer. */
  readonly cost: number;
  /** Finds that are alike in this, such as two X-Wings in rows, are taken in turn with others. */
  readonly form: string;
}

/** What most learners drill has ten positions, so that none comes twice in ten drills. The others have five. */
const COMMON = [
  ...TECHNIQUES.slice(0, TECHNIQUES.indexOf(techniqueWithId('xyz-wing')) + 1).map(({ id }) => id),
  ...['last-cell', 'cage-combinations', 'rule-of-45', 'rule-of-45-several', 'hidden-cage', 'clue-subset'],
  ...['clue-pointing', 'thermometer-bounds', 'least-and-most', 'dot-partners'],
];

const countFor = ({ id }: Technique) => (COMMON.includes(id) ? 10 : 5);

/** The search for a technique ends once it has this many finds without rivals for each that it keeps. */
const CHOICE = { pattern: 12, chain: 4 };

/** Each mark is a key to press. */
const MOST_MARKS = 6;

/** A fuller grid leaves nothing to search. */
const LEAST_EMPTY = 20;

const foundOn = memoize<CandidateGrid, [], Map<Technique, Deduction[]>>(() => new Map());

function allUses(grid: CandidateGrid, technique: Technique): Deduction[] {
  const uses = foundOn(grid).get(technique) ?? [...technique.find(grid, neverStop)];
  foundOn(grid).set(technique, uses);
  return uses;
}

/** The grid as a drill shows it. Only an avoidable rectangle needs to know which digits are not givens. */
function boardFor({ sudoku, candidates }: CandidateGrid, technique: Technique): Sudoku {
  const cells = sudoku.cells.map((cell, at) => {
    if (cell.digit !== 0) return technique.id === 'avoidable-rectangle' ? cell : given(cell.digit);
    return needsCandidates(technique) ? { ...EMPTY, candidates: candidates[at] } : EMPTY;
  });
  return { ...sudoku, cells };
}

/** What makes a position less clear, each with its weight. */
function describe(grid: CandidateGrid, technique: Technique, use: Deduction, useCount: number) {
  const { isClassic, units: allUnits } = grid.geometry;
  const explanation = use.explain();
  const { shapes, name, clue } = explanation;
  const units = unitsMarked(shapes).map((index) => allUnits[index]);
  const marks = marksOf(use);
  const empty = emptyCells(grid.sudoku).length;
  const candidates = sumOf(Array.from(grid.candidates, sizeOf));
  const letters = sumOf(proofLines([explanation]).map(({ text }) => text.length));
  const outlined = new Set(shapesOf(shapes, 'outline').flatMap(({ cells }) => cells));
  const filled = outlined.size - grid.emptyCells([...outlined]).length;
  const isSingle = technique.id.endsWith('-single');
  const costs = [
    needsCandidates(technique) ? candidates / (isClassic ? 2 : 8) : 0,
    letters / 8,
    4 * Math.min(useCount, 5),
    // A grid that is nearly full leaves nothing to search, and a sum of many digits hides its idea.
    4 * Math.max(0, (needsCandidates(technique) ? 32 : 42) - empty),
    isClassic && !needsCandidates(technique) ? 3 * Math.max(0, empty - 48) : 0,
    readsClues(technique) && technique.id !== 'last-cell' ? (20 * filled) / Math.sqrt(outlined.size) : 0,
    isSingle && units.some(({ cells }) => grid.emptyCells(cells).length < 5) ? 40 : 0,
    isSingle && units[0].kind !== 'box' ? 20 : 0,
    technique.id === 'last-cell' ? 40 * Math.max(0, 3 - outlined.size) : 0,
    marks.length === 1 ? 10 : 0,
    needsCandidates(technique) && use.place ? 60 : 0,
    // It rests on the 45 rule too.
    technique.lookAt === 'clueAndUnits' && clue === undefined ? 60 : 0,
  ];
  const isInside = units.some(({ cells }) => cells.includes(marks[0].cell));
  const form = [name, units.at(0)?.kind, isInside, clue === undefined ? 0 : outlined.size].join();
  return { cost: sumOf(costs), form };
}

function bestFind(walked: CandidateGrid, technique: Technique) {
  const grid = needsCandidates(technique) ? walked : new CandidateGrid(boardFor(walked, technique));
  if (exhaustedBefore(grid, technique).some((easier) => allUses(grid, easier).length > 0)) return undefined;
  const { findAt } = technique;
  const narrow = grid.geometry.cells.filter((cell) => [2, 3].includes(sizeOf(grid.candidates[cell])));
  const uses = findAt ? usesOf(grid, technique, narrow.slice(0, 12), neverStop) : allUses(grid, technique);
  if (uses.length === 0) return undefined;
  const rivals = easierThan(grid, technique).filter((easier) => allUses(grid, easier).length > 0);
  const easierUses = rivals.flatMap((easier) => allUses(grid, easier));
  let best: { target: CellValue; cost: number; form: string } | undefined;
  for (const some of firstOf(uses, 12)) {
    const target = marksOf(some).find((mark) => !easierUses.some((easier) => shows(grid, easier, mark)));
    const use = target && useFor(uses, target);
    if (!use || marksOf(use).length > MOST_MARKS) continue;
    const described = describe(grid, technique, use, uses.length);
    if (described.cost < (best?.cost ?? Infinity)) best = { target, ...described };
  }
  if (!best) return undefined;
  const { target, cost, form } = best;
  const position = printPosition({ board: boardFor(grid, technique), target });
  return { technique: technique.id, ...position, cost: cost + 25 * rivals.length, rivals: rivals.length, form };
}

/** The grids on the way to the solution. It ends early where the next step is harder than `last`. */
function* walk(puzzle: Sudoku, last: Technique): Iterable<CandidateGrid> {
  let grid = new CandidateGrid(puzzle);
  const order = orderOn(grid);
  while (emptyCells(grid.sudoku).length >= LEAST_EMPTY) {
    yield grid;
    const at = grid;
    const easiest = order
      .slice(0, order.indexOf(last) + 1)
      .find((each) => (each.findAt ? applies(at, each) : allUses(at, each).length > 0));
    if (!easiest) return;
    const deductions = easiest.findAt
      ? firstOf((easiest.findAny ?? easiest.find)(grid, neverStop), 1)
      : allUses(grid, easiest);
    grid = afterAll(grid, VARIANT_PATTERNS.includes(easiest) ? deductions : deductions.slice(0, 3));
  }
}

/** The clearest first, with a change of form where that costs little. */
function choose(finds: readonly Find[], count: number): Find[] {
  const chosen: Find[] = [];
  const price = ({ cost, form, rivals }: Find) =>
    cost + (rivals > 0 ? 100 : 0) + 12 * chosen.filter((each) => each.form === form).length;
  while (chosen.length < Math.min(count, finds.length)) {
    chosen.push(finds.filter((find) => !chosen.includes(find)).reduce((a, b) => (price(b) < price(a) ? b : a)));
  }
  return chosen;
}

/** For each technique of a source, its positions from different puzzles, the clearest first. */
export function harvest(name: string, { seeds, make, techniques, choice }: Source): Find[][] {
  const all = techniques.map(techniqueWithId);
  const finds = new Map(all.map((technique) => [technique, [] as Find[]]));
  function isWanted(technique: Technique): boolean {
    const found = (finds.get(technique) ?? []).filter(({ rivals }) => rivals === 0).length / countFor(technique);
    return found < (choice ?? (VARIANT_PATTERNS.includes(technique) ? CHOICE.pattern : CHOICE.chain));
  }
  for (let seed = 1; seed <= seeds; seed++) {
    const wanted = all.filter(isWanted);
    const puzzle = wanted.length > 0 ? make(seed, seededRandom(seed)) : undefined;
    if (!puzzle) continue;
    const last = orderOn(new CandidateGrid(puzzle)).findLast((technique) => wanted.includes(technique));
    const grids = last ? [...walk(puzzle, last)] : [];
    for (const technique of wanted) {
      const own = grids
        .flatMap((grid) => bestFind(grid, technique) ?? [])
        .map((find) => ({ ...find, source: name, seed }));
      finds.get(technique)?.push(...choose(own, 1));
    }
  }
  return [...finds].map(([technique, some]) => choose(some, countFor(technique)));
}
