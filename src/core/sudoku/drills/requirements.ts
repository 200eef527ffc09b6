// For a removal that comes near no pattern: what the technique would need around that cell, and what is there instead.
import {
  candidatesMarked,
  cellsMarked,
  markCandidates,
  markCells,
  outline,
  shapesOf,
  unitsMarked,
} from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { capitalised, counted, inWords, listed } from '../../text/wording';
import { has, only, setOf, sizeOf, valuesOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { digitsOnGrid } from '../techniques/clues/reading';
import { unitNames } from '../techniques/wording';
import { type Miss, type Reason } from './uses';

const toLose = ({ grid, mark }: Miss) => `To lose its ${symbolOf(mark.value)}, ${grid.name(mark.cell)}`;

/** Each box or line that could confine the digit has a place that escapes. */
const lockedCandidates: Reason = (miss) => {
  const { grid, technique, mark } = miss;
  const { cell, value } = mark;
  const isPointing = technique.id === 'pointing';
  const escapes = grid.geometry.intersections.flatMap(({ box, line, shared, restOfBox, restOfLine }) => {
    const [base, cover, beyond, targets] = isPointing
      ? [box, line, restOfBox, restOfLine]
      : [line, box, restOfLine, restOfBox];
    const places = grid.cellsWith(value, beyond);
    const isRelevant = targets.includes(cell) && grid.cellsWith(value, shared).length > 0 && places.length > 0;
    return isRelevant ? { base, cover, place: { cell: places[0], value } } : [];
  });
  const symbol = symbolOf(value);
  const need = isPointing
    ? `another box whose ${symbol}s all lie in its row or in its column`
    : `another line whose ${symbol}s all lie in its box`;
  const facts = escapes.map(
    ({ base, cover, place }) => `${capitalised(base.name)} has one outside ${cover.name}, at ${grid.name(place.cell)}.`,
  );
  return {
    text: [`${toLose(miss)} needs ${need}.`, ...facts.slice(0, 2)].join(' '),
    shapes: escapes
      .slice(0, 2)
      .flatMap(({ base, place }) => [
        outline(base),
        ...markCandidates(grid.candidatesIn(base.cells, only(value))),
        ...markCandidates([place], 'accent'),
      ]),
  };
};

/** The lines that cross the cell's column, or its row, at another place of the digit. */
const xWing: Reason = (miss) => {
  const { grid, mark } = miss;
  const { cell, value } = mark;
  const { unitsOf } = grid.geometry;
  const [row, column] = unitsOf[cell];
  const symbol = symbolOf(value);
  const others = [column, row].map((line) => grid.cellsWith(value, line.cells).filter((other) => other !== cell));
  const facts = [column, row].map((line, across) => {
    if (others[across].length < 2) return `${capitalised(line.name)} has only one other ${symbol}.`;
    const crossing = others[across].map((other) => unitsOf[other][across]);
    return `${capitalised(line.name)} has other ${symbol}s in ${unitNames(crossing)}, but no two of these ${crossing[0].kind}s have ${symbol} in just the same two ${line.kind}s.`;
  });
  return {
    text: `${toLose(miss)} needs two corners of an X-Wing in its column or in its row. ${facts.join(' ')}`,
    shapes: [outline(row), outline(column), ...markCandidates(grid.candidatesIn(others.flat(), only(value)))],
  };
};

const nakedSubset: Reason = (miss) => {
  const { grid, step, mark } = miss;
  const size = inWords(cellsMarked(step.shapes, 'pattern').length);
  return {
    text: `${toLose(miss)} needs ${size} other cells in one of its units that have only ${size} digits between them, including ${symbolOf(mark.value)}. Its row, column and box have no such cells.`,
    shapes: grid.geometry.unitsOf[mark.cell].map(outline),
  };
};

const hiddenSubset: Reason = (miss) => {
  const { grid, step, mark } = miss;
  const unit = grid.geometry.units[unitsMarked(step.shapes)[0]];
  const others = grid.candidates[mark.cell] & ~only(mark.value);
  const size = inWords(cellsMarked(step.shapes, 'pattern').length);
  const counts = valuesOf(others).map(
    (digit) => `${symbolOf(digit)} has ${counted(sizeOf(grid.positions(digit, unit)), 'place')}`,
  );
  return {
    text: `${toLose(miss)} must be one of the only ${size} places for ${size} other digits. Its other candidates make no such set: in ${unit.name}, ${listed(counts)}.`,
    shapes: [outline(unit), ...markCandidates(grid.candidatesIn(unit.cells, others))],
  };
};

/** For any pattern that works by the cells which see all its places for a digit. It does not say where those are. */
const seenPlaces: Reason = (miss) => {
  const { grid, use, step, mark } = miss;
  const { cell, value } = mark;
  const [symbol, name] = [symbolOf(value), grid.name(cell)];
  const places = grid.cellsWith(value, [...new Set(use.holders ?? cellsMarked(step.shapes, 'pattern'))]);
  const digits = setOf(step.eliminate.map((each) => each.value));
  if (!has(digits, value)) {
    const drawn = step.shapes.flatMap((shape) =>
      shape.type === 'outline' && shape.unit === undefined ? shape.cells : [],
    );
    const own = [...drawn, ...cellsMarked(step.shapes, 'pattern')];
    return sentence(
      grid.cellsWith(value, own).length > 0
        ? `On this board, the pattern rules out only ${digitList(digits)}.`
        : `None of the pattern's cells can be ${symbol}, so it rules out no ${symbol}.`,
    );
  }
  if (places.includes(cell)) {
    return sentence(`${name} is one of the pattern's own places for ${symbol}, so it keeps it.`);
  }
  const seen = places.filter((place) => grid.sees(cell, place));
  if (seen.length === places.length) return undefined;
  const none = places.length === 2 ? 'neither' : 'none of them';
  const fact =
    places.length === 1
      ? 'There is one, and it does not see it'
      : `There are ${inWords(places.length)}, and it sees ${seen.length > 0 ? `only ${grid.allNames(seen)}` : none}`;
  return {
    text: `${toLose(miss)} must see each of the pattern's places for ${symbol}. ${fact}.`,
    shapes: [...markCells(seen), ...markCandidates(grid.candidatesIn(seen, only(value)))],
  };
};

/** The question names a cell and a unit. Only that cell loses digits, and its one place if it has just one. */
const equalCells: Reason = ({ grid, step, mark }) => {
  const [cell, ...places] = shapesOf(step.shapes, 'outline', 'accent')[0].cells;
  const [name, symbol] = [grid.name(cell), symbolOf(mark.value)];
  const partner = mark.cell === cell ? places.find((place) => has(digitsOnGrid(grid)[place], mark.value)) : cell;
  if (partner === undefined) return undefined;
  if (mark.cell !== cell && (places.length > 1 || places[0] !== mark.cell)) {
    return sentence(`Nothing shows that ${grid.name(mark.cell)} has the same digit as ${name}.`);
  }
  return {
    text: `${grid.name(mark.cell)} can have the same digit as ${grid.name(partner)}, and both can be ${symbol}.`,
    shapes: [...markCells([partner]), ...markCandidates(grid.candidatesIn([partner], only(mark.value)), 'accent')],
  };
};

const otherWing: Reason = ({ technique, target, mark }) =>
  sentence(
    `No ${technique.name} rules out this ${symbolOf(mark.value)}. The question is about ${symbolOf(target.value)}.`,
  );

/** The cell is outside the cover lines or, if it is in one, out of sight of a fin. */
const largerFish: Reason = ({ grid, step, mark: { cell } }) => {
  const { units, unitsOf } = grid.geometry;
  const base = units[unitsMarked(step.shapes)[0]];
  const line = unitsOf[cell][base.kind === 'row' ? 1 : 0];
  const isCover = candidatesMarked(step.shapes, 'pattern').some((each) => line.cells.includes(each.cell));
  const text = isCover
    ? `${capitalised(line.name)} crosses the fish, but ${grid.name(cell)} does not see every fin.`
    : `The fish lies along ${base.kind}s, and ${line.name} is not one of the ${line.kind}s that it clears.`;
  return { text, shapes: [outline(line)] };
};

const colouring: Reason = ({ grid, step, mark: { cell } }) => {
  const seen = (['pattern', 'accent'] as const).filter((role) =>
    candidatesMarked(step.shapes, role).some((each) => grid.sees(cell, each.cell)),
  );
  return sentence(
    `A cell without a colour must see both colours, and ${grid.name(cell)} sees ${seen.length > 0 ? 'only one' : 'neither'}.`,
  );
};

const remotePair: Reason = (miss) => {
  const { grid, step, mark } = miss;
  const cells = [...candidatesMarked(step.shapes, 'pattern'), ...candidatesMarked(step.shapes, 'accent')];
  const digits = setOf(cells.map(({ value }) => value));
  return sentence(
    has(digits, mark.value)
      ? `${toLose(miss)} must see an odd and an even cell of the chain, and it does not.`
      : `The pair is ${digitList(digits)}, so it does not rule out ${symbolOf(mark.value)} in ${grid.name(mark.cell)}.`,
  );
};

export const whatItWouldTake: Reason = (miss) => {
  const { id, lookAt } = miss.technique;
  if (id === 'pointing' || id === 'claiming') return lockedCandidates(miss);
  if (id === 'x-wing') return xWing(miss);
  if (/x-wing|swordfish|jellyfish/.test(id)) return largerFish(miss);
  if (id === 'remote-pair') return remotePair(miss);
  if (id === 'simple-colouring') return colouring(miss);
  if (/^(xy|xyz|w)-wing$/.test(id) && miss.mark.value !== miss.target.value) return otherWing(miss);
  if (lookAt === 'fewCandidates') return nakedSubset(miss);
  if (lookAt === 'fewPlaces') return hiddenSubset(miss);
  if (lookAt === 'equalCells') return equalCells(miss);
  return seenPlaces(miss);
};
