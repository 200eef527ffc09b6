// Why a puzzle has no solution, where something short of a search shows it.
import { groupBy } from '../../lists';
import { cellName, cellNames } from '../../puzzle/grid';
import { capitalised, listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { only, type ValueSet } from '../../value-set';
import { candidatesOf, type Sudoku } from '../board';
import { clueName } from '../constraints';
import { totalOfHouse } from '../constraints/combinations';
import { rulesOf, type Rules } from '../constraints/compile';
import { derivedSums, type Area } from '../constraints/derived';
import { digitList } from '../digits';
import { geometryOf, type Geometry } from '../geometry';
import { brokenRule } from '../mistakes';
import { hallSetIn } from './hall-set';
import { networkOn } from './implied';
import { Propagation } from './propagation';

/** The board holds the givens alone. The cause is a sentence. */
export const visibleCause = (sudoku: Sudoku, shouldStop: ShouldStop): string | undefined =>
  causeInUnits(sudoku) ?? impossibleClues(sudoku, shouldStop);

/** The causes that name no set of clues. */
export const causeInUnits = (sudoku: Sudoku): string | undefined =>
  brokenRule(sudoku) ?? crowdedUnit(sudoku) ?? wrongTotal(sudoku);

/** For a board that holds the givens alone: each cell's given, or else its candidates. */
export const digitsLeft = (sudoku: Sudoku): ValueSet[] =>
  candidatesOf(sudoku).map((digits, cell) => (sudoku.cells[cell].given ? only(sudoku.cells[cell].digit) : digits));

function crowdedUnit(sudoku: Sudoku): string | undefined {
  const candidates = digitsLeft(sudoku);
  const { units, allDigits } = geometryOf(sudoku);
  if (candidates.includes(0)) return `No digit fits in ${cellName(sudoku, candidates.indexOf(0))}.`;
  for (const unit of units) {
    const unplaced = unit.cells.reduce((left, cell) => left & ~candidates[cell], allDigits);
    if (unplaced !== 0) return `There is no place for ${digitList(unplaced, 'or')} in ${unit.name}.`;
    const hallSet = hallSetIn(unit.cells, candidates);
    if (hallSet) {
      return `In ${unit.name}, ${cellNames(sudoku, hallSet.cells)} have only ${digitList(hallSet.digits)} between them.`;
    }
  }
  return undefined;
}

/** Cages that fill some houses but have another total, as they do after a slip in typing one. */
function wrongTotal(sudoku: Sudoku): string | undefined {
  const geometry = geometryOf(sudoku);
  const wrong = derivedSums(rulesOf(sudoku), 0, [])
    .filter(({ less }) => less.every(({ weights }) => weights.every((weight) => weight === 1)))
    .sort((a, b) => a.area.houses.length - b.area.houses.length)
    .at(0);
  if (!wrong) return undefined;
  const total = wrong.area.houses.length * totalOfHouse(geometry.size);
  const name = areaName(wrong.area, geometry);
  return `The digits in ${name} add up to ${total}, but the totals of the clues there give ${total - wrong.total}.`;
}

function areaName({ kind, houses }: Area, { units, size }: Geometry): string {
  if (houses.length === size) return 'the grid';
  const names = houses.map(
    (house) => units.find(({ cells }) => house.every((cell) => cells.includes(cell)))?.name ?? '',
  );
  return kind === 'regions' || names.length < 3 ? listed(names) : `${names[0]} to ${names[names.length - 1]}`;
}

/** A clue, or one of its marks. */
export interface NamedClue {
  readonly name: string;
  readonly primitives: Rules['primitives'];
}

export function namedClues(sudoku: Sudoku): NamedClue[] {
  const { constraints = [], width: size } = sudoku;
  const nameOf = (primitive: Rules['primitives'][number]) => clueName(constraints[primitive.clue], size, primitive);
  const groups = groupBy(rulesOf(sudoku).primitives, (primitive) => `${primitive.clue} ${nameOf(primitive)}`);
  return Array.from(groups.values(), (primitives) => ({ name: nameOf(primitives[0]), primitives }));
}

/** More clues than this are no help in finding a slip. */
const MOST_CLASHING = 3;

/** One clue, or a few, that fail with nothing but the rows, columns and regions, and perhaps the givens. */
function impossibleClues(sudoku: Sudoku, shouldStop: ShouldStop): string | undefined {
  if (!sudoku.constraints) return undefined;
  const { layout } = rulesOf(sudoku);
  const { allDigits } = geometryOf(sudoku);
  const empty = sudoku.cells.map(() => allDigits);
  const givens = sudoku.cells.map(({ digit, given }) => (given ? only(digit) : allDigits));
  const holds = (clues: readonly NamedClue[], start = givens) =>
    new Propagation(
      networkOn(
        layout,
        clues.flatMap(({ primitives }) => primitives),
      ),
    ).start(start);

  const all = namedClues(sudoku);
  if (!holds([]) || holds(all)) return undefined;
  const single = all.find((clue) => !shouldStop() && !holds([clue]));
  const clashing = single ? [single] : fewThatClash(all, holds, shouldStop);
  if (!clashing) return undefined;
  const names = capitalised(listed(clashing.map(({ name }) => name)));
  const verb = single ? 'is not possible' : 'are not possible together';
  return `${names} ${verb} ${holds(clashing, empty) ? 'with these givens' : 'with any digits'}.`;
}

/** All the clues together fail. The last of the shortest run of them that fails is needed, and so on with those before it. */
function fewThatClash(
  all: readonly NamedClue[],
  holds: (clues: readonly NamedClue[]) => boolean,
  shouldStop: ShouldStop,
): NamedClue[] | undefined {
  const needed: NamedClue[] = [];
  for (let failing = all.length; holds(needed); needed.unshift(all[--failing])) {
    if (needed.length === MOST_CLASHING || failing === 0 || shouldStop()) return undefined;
    for (let holding = 0; holding + 1 < failing;) {
      const middle = (holding + failing) >> 1;
      if (holds([...all.slice(0, middle), ...needed])) holding = middle;
      else failing = middle;
    }
  }
  return needed;
}
