// Colouring: cells that hold the same digit, whatever it is. A palindrome or a clone makes the first ones, and each unit
// must hold that digit somewhere, which may give more.
import type { CellValue } from '../../../puzzle/grid';
import { markCells, outline } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import { listed } from '../../../text/wording';
import type { ShouldStop } from '../../../time-limit';
import { only } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Unit } from '../../geometry';
import { conclusionOf } from '../clues/phrases';
import { digitsOnGrid, gridWords } from '../clues/reading';
import { WITH_CLUES } from '../needs';
import { byLength, outlineCells, type Deduction, type Explanation } from '../technique';
import { Colours, type Link, type Search } from './colours';
import { changesOf } from './options';
import { relationsOn } from './relations';

/** Nobody follows a digit through more places than this. */
const MOST_PLACES = 4;

/** Finds equal and different cells round by round, and gives what the first round with any result rules out. */
export function* equalCells(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Deduction> {
  const [digits, colours, empty] = [digitsOnGrid(grid), new Colours(grid), grid.emptyCells(grid.geometry.cells)];
  for (const cell of empty) {
    for (const { clue, other, allows } of relationsOn(grid)[cell]) {
      const isCopy = grid.geometry.digits.every((digit) => (allows[digit] & ~only(digit)) === 0);
      // Where their candidates differ, the clue itself has more to tell.
      if (isCopy && digits[cell] === digits[other]) colours.join([cell, other], { clue });
    }
  }

  // Where other clues do the work, this slow search finds next to nothing.
  if (colours.count === 0 && WITH_CLUES.isMetBy(grid.sudoku)) return;

  for (let known = -1; known < colours.count && !shouldStop();) {
    known = colours.count;
    const leaders = grid.geometry.cells.filter((cell) => colours.membersOf[cell][0] === cell);
    const rivals = new Map(leaders.map((cell) => [cell, colours.rivalsOf(cell)]));
    const rivalsOf = (cell: number) => rivals.get(colours.membersOf[cell][0]) ?? [];
    const open = grid.emptyCells(leaders);
    const searches: Search[] = [];
    for (const cell of open) searches.push(...searchesFor(grid, colours, cell, rivalsOf(cell)));

    const found = searches.flatMap((search) => deductionOf(grid, colours, search) ?? []);
    if (found.length > 0) return yield* found.sort(byLength);
    const settled = searches.filter(({ places }) => places.length === 1 && empty.includes(places[0]));
    for (const search of settled) colours.join([search.cell, search.places[0]], { search });
    for (const search of known < colours.count ? [] : searches) {
      if (search.places.length > MOST_PLACES) continue;
      const [own, ofPlaces] = [rivalsOf(search.cell), search.places.map(rivalsOf)];
      for (const other of open) {
        if (own[other] || !ofPlaces[0][other] || !ofPlaces.every((isRival) => isRival[other])) continue;
        if (colours.membersOf[other] !== colours.membersOf[search.cell]) colours.separate(other, search);
      }
    }
  }
}

/** One for each unit that has no cell of this colour. It starts from the cell that sees the most of the unit. */
function searchesFor(grid: CandidateGrid, colours: Colours, leader: number, isRival: readonly boolean[]): Search[] {
  const { units, unitsOf } = grid.geometry;
  const members = colours.membersOf[leader];
  const own = members.flatMap((member) => unitsOf[member]);
  function nearest({ cells }: Unit): number {
    const seen = members.map((member) => cells.filter((other) => grid.sees(member, other)).length);
    return members[seen.indexOf(Math.max(...seen))];
  }
  return units
    .filter((unit) => !own.includes(unit))
    .map((unit) => ({
      cell: members.length > 1 ? nearest(unit) : leader,
      unit,
      places: unit.cells.filter((other) => !isRival[other]),
      before: colours.count,
    }))
    .filter(({ places }) => places.length > 0);
}

/** The cell keeps only what its places have. One place alone keeps only what the cell has. */
function deductionOf(grid: CandidateGrid, colours: Colours, search: Search): Deduction | undefined {
  const { cell, places } = search;
  const digits = digitsOnGrid(grid);
  const left = digits[cell] & places.reduce((all, place) => all | digits[place], 0);
  if (left === digits[cell] && places.length > 1) return undefined;
  const eliminate = grid.candidatesIn(places.length === 1 ? [cell, ...places] : [cell], ~left);
  if (eliminate.length === 0) return undefined;
  const links = colours.proofOf(search);
  const searches = [...links.flatMap((link) => link.search ?? []), search];
  const premiseOf = ({ cell, unit }: Search) => ({
    cells: [cell, ...unit.cells.filter((other) => !grid.sees(cell, other))],
    digits: grid.geometry.allDigits,
  });
  return {
    eliminate,
    length: links.length,
    explain: () => explain(grid, colours, search, eliminate),
    premises: () => [
      ...searches.map(premiseOf),
      { cells: links.flatMap(({ cells }) => cells), digits: grid.geometry.allDigits },
    ],
  };
}

const placesText = (grid: CandidateGrid, { cell, places }: Pick<Search, 'cell' | 'places'>) =>
  `the digit of ${grid.name(cell)} can only be in ${grid.allNames(places, 'or')}`;

/** `cited` are the earlier lines that it uses. */
function searchFrame(
  grid: CandidateGrid,
  { cell, unit, places }: Search,
  cited: readonly Link[],
  ending: string,
): ProofFrame {
  const digits = digitsOnGrid(grid);
  const unseen = unit.cells.filter((other) => !places.includes(other) && !grid.sees(cell, other));
  const reasons = [
    ...(unseen.length + places.length < unit.cells.length ? ['see it'] : []),
    ...(unseen.some((other) => (digits[other] & digits[cell]) === 0) ? ['have none of its candidates'] : []),
    ...(unseen.some((other) => digits[other] & digits[cell]) ? ['differ from it by the lines above'] : []),
  ];
  return {
    text: `In ${unit.name}, ${placesText(grid, { cell, places })}: the other cells ${listed(reasons, 'or')}. ${ending}`,
    shapes: [
      outline(unit),
      ...markCells([...new Set(cited.flatMap(({ cells }) => cells))]),
      outlineCells([cell, ...places], 'accent'),
    ],
  };
}

function explain(grid: CandidateGrid, colours: Colours, last: Search, eliminate: readonly CellValue[]): Explanation {
  const links = colours.proofOf(last);
  const frames = links.map((link): ProofFrame => {
    const { cells, isEqual, clue, search } = link;
    const names = grid.allNames(cells);
    if (!search) return { text: `By ${clue?.name}, ${names} are equal.`, shapes: [outlineCells(cells, 'accent')] };
    const ending = isEqual
      ? `So ${names} are equal.`
      : `None of those can equal ${grid.name(cells[1])}, so ${names} differ.`;
    return searchFrame(grid, search, colours.groundsOf(link), ending);
  });
  const ending = `So ${conclusionOf(gridWords(grid.geometry), changesOf(grid, eliminate))}.`;
  const frame = searchFrame(grid, last, colours.groundsOf(last), ending);
  return {
    text:
      frames.length > 0
        ? `Equal cells show that in ${last.unit.name}, ${placesText(grid, last)}. ${ending}`
        : frame.text,
    shapes: frame.shapes,
    frames: frames.length > 0 ? [...frames, frame] : undefined,
    legend: {
      'cell pattern': 'Cells of the earlier lines that it uses',
      'outline accent': 'The cell, and where its digit can be',
    },
  };
}
