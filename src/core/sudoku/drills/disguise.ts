// Turns a position by a random symmetry of its rules. The same logic then applies, on a board that looks new.
import { ascending, range } from '../../lists';
import { shuffled, type Random } from '../../random';
import { setOf, valuesOf } from '../../value-set';
import { isClassic, type Cell } from '../board';
import { cellsOfClue, type Constraint } from '../constraints';
import { numberedRegions } from '../constraints/houses';
import { SIZE, type DrillPosition } from './position';

/** By cell: where it goes. By digit: what it becomes, with 0 for 0. */
interface Disguise {
  readonly cells: readonly number[];
  readonly digits: readonly number[];
}

/** These rules only keep digits apart, or make them equal. */
const BLIND_TO_VALUES = ['regions', 'windoku', 'anti-knight', 'palindrome', 'same-digits', 'quadruple'];

/** These clues can be restated for a grid in which each digit d has become 10 − d. */
const REVERSIBLE = [...BLIND_TO_VALUES, 'cage', 'thermo', 'whisper', 'renban', 'between'];

const LINES = range(SIZE);
const SAME_DIGITS = range(SIZE + 1);
const REVERSED_DIGITS = SAME_DIGITS.map((digit) => digit && SIZE + 1 - digit);

export function disguised({ board, target }: DrillPosition, random: Random): DrillPosition {
  const allAre = (types: readonly string[]) => (board.constraints ?? []).every(({ type }) => types.includes(type));
  const lineOrder = () => {
    if (!isClassic(board)) return random(2) === 0 ? LINES : LINES.toReversed();
    return shuffled([0, 3, 6], random).flatMap((first) => shuffled([first, first + 1, first + 2], random));
  };
  const [rows, columns, isTransposed] = [lineOrder(), lineOrder(), random(2) === 0];
  const cells = rows.flatMap((row) =>
    columns.map((column) => (isTransposed ? SIZE * column + row : SIZE * row + column)),
  );
  const isReversed = allAre(REVERSIBLE) && random(2) === 0;
  const renamed = allAre(BLIND_TO_VALUES) ? [0, ...shuffled(SAME_DIGITS.slice(1), random)] : undefined;
  const digits = renamed ?? (isReversed ? REVERSED_DIGITS : SAME_DIGITS);

  const rename = ({ digit, candidates, ...rest }: Cell): Cell => ({
    ...rest,
    digit: digits[digit],
    ...(candidates && { candidates: setOf(valuesOf(candidates).map((value) => digits[value])) }),
  });
  const constraints = board.constraints?.map((clue) => disguisedClue(clue, { cells, digits }));
  return {
    board: { ...board, cells: moved(board.cells.map(rename), cells), ...(constraints && { constraints }) },
    target: { cell: cells[target.cell], value: digits[target.value] },
  };
}

const moved = <T>(byCell: readonly T[], places: readonly number[]): T[] =>
  byCell.map((_, place) => byCell[places.indexOf(place)]);

function disguisedClue(clue: Constraint, { cells: places, digits }: Disguise): Constraint {
  const move = (cells: readonly number[]) => cells.map((cell) => places[cell]);
  const isReversed = digits === REVERSED_DIGITS;
  switch (clue.type) {
    case 'windoku':
    case 'anti-knight':
      return clue;
    case 'regions':
      return { ...clue, regionOf: numberedRegions(moved(clue.regionOf, places)) };
    case 'cage': {
      const total = isReversed && clue.total ? (SIZE + 1) * clue.cells.length - clue.total : clue.total;
      return { ...clue, total, cells: ascending(move(clue.cells)) };
    }
    case 'thermo':
      return { ...clue, cells: move(isReversed ? clue.cells.toReversed() : clue.cells) };
    case 'white-dot':
    case 'black-dot':
      return { ...clue, cells: ascending(move(clue.cells)) };
    case 'whisper':
    case 'renban':
    case 'between':
    case 'palindrome':
      return { ...clue, cells: move(clue.cells) };
    case 'quadruple':
      return {
        ...clue,
        digits: ascending(clue.digits.map((digit) => digits[digit])),
        cells: ascending(move(clue.cells)),
      };
    case 'same-digits':
      return { ...clue, sets: clue.sets.map((cells) => ascending(move(cells))) };
    case 'arrow':
      return { ...clue, bulb: move(clue.bulb), shafts: clue.shafts.map(move) };
    case 'sandwich':
    case 'x-sum':
    case 'skyscraper': {
      const [first, second] = move(cellsOfClue(clue, SIZE));
      const isOfRow = Math.abs(second - first) === 1;
      const [near, far] = isOfRow ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
      // A sandwich sum reads the same from both ends, and by custom stands at the left or the top.
      const side = second > first || clue.type === 'sandwich' ? near : far;
      return { ...clue, side, index: isOfRow ? Math.floor(first / SIZE) : first % SIZE };
    }
    default:
      throw new RangeError(`A drill cannot turn a clue of the type "${clue.type}".`);
  }
}
