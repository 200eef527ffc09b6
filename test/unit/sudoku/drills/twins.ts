// The simple techniques straight from their definitions, by trying every choice. They share no code with the finders.
import { combinations, range } from '../../../../src/core/lists';

const DIGITS = range(9).map((index) => index + 1);
const CELLS = range(81);
const rowOf = (cell) => Math.floor(cell / 9);
const columnOf = (cell) => cell % 9;
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const [ROWS, COLUMNS, BOXES] = [rowOf, columnOf, boxOf].map((of) =>
  range(9).map((n) => CELLS.filter((cell) => of(cell) === n)),
);
const LINES = [...ROWS, ...COLUMNS];
const UNITS = [...LINES, ...BOXES];

const cagesOf = (board) => board.constraints ?? [];
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** A classic or a killer board, with its candidates as lists. */
function read(board) {
  const digits = board.cells.map(({ digit }) => digit);
  const groups = [...UNITS, ...cagesOf(board).map(({ cells }) => cells)];
  const peers = CELLS.map((cell) => groups.filter((group) => group.includes(cell)).flat());
  const sees = (a, b) => a !== b && peers[a].includes(b);
  const candidates = board.cells.map(({ digit, candidates = ~0 }, cell) =>
    DIGITS.filter(
      (each) => digit === 0 && candidates & (1 << each) && !peers[cell].some((peer) => digits[peer] === each),
    ),
  );
  const places = (digit, cells) => cells.filter((cell) => candidates[cell].includes(digit));
  const remove = (values, cells) =>
    values.flatMap((value) => places(value, cells).map((cell) => ({ type: 'eliminate', cell, value })));
  const seeingAll = (cells) => CELLS.filter((cell) => cells.every((other) => sees(cell, other)));
  const empty = (cells) => cells.filter((cell) => digits[cell] === 0);
  return { board, digits, candidates, sees, places, remove, seeingAll, empty };
}

const place = (cell, value) => [{ type: 'place', cell, value }];
const outside = (cells, others) => cells.filter((cell) => !others.includes(cell));
const pairsOf = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => [first, second]));

const locked =
  (bases, covers) =>
  ({ places, remove }) =>
    pairsOf(DIGITS, pairsOf(bases, covers)).flatMap(([digit, [base, cover]]) => {
      const own = places(digit, base);
      return own.length > 1 && outside(own, cover).length === 0 ? [remove([digit], outside(cover, base))] : [];
    });

const naked =
  (size) =>
  ({ candidates, empty, remove, seeingAll }) =>
    UNITS.flatMap((unit) => [...combinations(empty(unit), size)]).flatMap((cells) => {
      const digits = [...new Set(cells.flatMap((cell) => candidates[cell]))];
      return digits.length === size ? [remove(digits, seeingAll(cells))] : [];
    });

const hidden =
  (size) =>
  ({ places, remove }) =>
    UNITS.flatMap((unit) =>
      [
        ...combinations(
          DIGITS.filter((digit) => places(digit, unit).length > 0),
          size,
        ),
      ].flatMap((digits) => {
        const cells = [...new Set(digits.flatMap((digit) => places(digit, unit)))];
        return cells.length === size ? [remove(outside(DIGITS, digits), cells)] : [];
      }),
    );

const fish =
  (size) =>
  ({ places, remove }) =>
    pairsOf(DIGITS, [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ]).flatMap(([digit, [lines, crossLines]]) =>
      [
        ...combinations(
          lines.filter((line) => places(digit, line).length > 1),
          size,
        ),
      ].flatMap((bases) => {
        const own = places(digit, bases.flat());
        const covers = crossLines.filter((line) => own.some((cell) => line.includes(cell)));
        return covers.length === size ? [remove([digit], outside(covers.flat(), own))] : [];
      }),
    );

/** Two lines with two places each: a and b, and c and d. `isJoined` says whether b and c make the shape. */
const twoLinks =
  (unitPairs, isJoined) =>
  ({ places, remove, seeingAll }) =>
    pairsOf(DIGITS, unitPairs).flatMap(([digit, units]) => {
      const [first, second] = units.map((unit) => places(digit, unit));
      if (first.length !== 2 || second.length !== 2 || new Set([...first, ...second]).size !== 4) return [];
      return pairsOf([first, first.toReversed()], [second, second.toReversed()])
        .filter(([[a, b], [c, d]]) => isJoined(a, b, c, d))
        .map(([[a], [, d]]) => remove([digit], seeingAll([a, d])));
    });

const inLine = (a, b) => rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b);

const wing =
  (pivotSize) =>
  ({ candidates, sees, places, remove, seeingAll }) =>
    CELLS.filter((pivot) => candidates[pivot].length === pivotSize).flatMap((pivot) =>
      [
        ...combinations(
          CELLS.filter((cell) => sees(cell, pivot) && candidates[cell].length === 2),
          2,
        ),
      ].flatMap((pincers) => {
        const [a, b] = pincers.map((cell) => candidates[cell]);
        const shared = a.filter((digit) => b.includes(digit));
        const needed = outside([...new Set([...a, ...b])], pivotSize === 2 ? shared : []).sort();
        if (shared.length !== 1 || needed.join() !== candidates[pivot].join()) return [];
        return [remove(shared, seeingAll(places(shared[0], [pivot, ...pincers])))];
      }),
    );

/** Takes from a unit's 45 the cages that lie inside it, or all that have an empty cell in it. One empty cell may be left. */
const ruleOf45 = ({ board, digits, empty }) =>
  UNITS.flatMap((unit) => {
    const reaching = cagesOf(board).filter(({ cells }) => empty(cells).some((cell) => unit.includes(cell)));
    const inside = reaching.filter(({ cells }) => outside(empty(cells), unit).length === 0);
    return [inside, reaching].flatMap((cages) => {
      const covered = cages.flatMap(({ cells }) => cells);
      const [innies, outies] = [outside(unit, covered), outside(covered, unit)];
      const left = empty([...innies, ...outies]);
      if (left.length !== 1 || cages.length === 0) return [];
      const sumOf = (cells) => total(cells.map((cell) => digits[cell]));
      return [place(left[0], Math.abs(45 - total(cages.map((cage) => cage.total)) - sumOf(innies) + sumOf(outies)))];
    });
  });

const TWINS = {
  'full-house': ({ candidates, empty }) =>
    UNITS.map(empty).flatMap((cells) => (cells.length === 1 ? [place(cells[0], candidates[cells[0]][0])] : [])),
  'hidden-single': ({ places }) =>
    pairsOf(DIGITS, UNITS).flatMap(([digit, unit]) =>
      places(digit, unit).length === 1 ? [place(places(digit, unit)[0], digit)] : [],
    ),
  'naked-single': ({ candidates }) =>
    candidates.flatMap((digits, cell) => (digits.length === 1 ? [place(cell, digits[0])] : [])),
  pointing: locked(BOXES, LINES),
  claiming: locked(LINES, BOXES),
  'naked-pair': naked(2),
  'naked-triple': naked(3),
  'hidden-pair': hidden(2),
  'hidden-triple': hidden(3),
  'x-wing': fish(2),
  swordfish: fish(3),
  skyscraper: twoLinks(
    [...combinations(ROWS, 2), ...combinations(COLUMNS, 2)],
    (a, b, c, d) => inLine(b, c) && !inLine(a, d),
  ),
  'two-string-kite': twoLinks(pairsOf(ROWS, COLUMNS), (_, b, c) => boxOf(b) === boxOf(c)),
  'xy-wing': wing(2),
  'xyz-wing': wing(3),
  'last-cell': ({ board, digits, empty }) =>
    cagesOf(board)
      .filter(({ cells }) => empty(cells).length === 1)
      .map((cage) => place(empty(cage.cells)[0], cage.total - total(cage.cells.map((cell) => digits[cell])))),
  'rule-of-45': ruleOf45,
};

export const TWINNED = Object.keys(TWINS);

/** Each use as its marks. */
export const twinUses = (technique, board) => TWINS[technique](read(board)).filter((marks) => marks.length > 0);
