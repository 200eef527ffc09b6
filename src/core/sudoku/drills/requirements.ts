// For a removal that comes near no pattern: what the technique would need around that cell, and what is there instead.
import { candidatesMarked, cellsMarked, markCandidates, markCells, outline, unitsMarked } from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { capitalised, counted, inWords, listed } from '../../text/wording';
import { has, only, setOf, sizeOf, valuesOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { cellsOf, unitNames } from '../techniques/wording';
import { candidateName, type Miss, type Reason } from './uses';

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

/** For any pattern that works by the cells which see all its places for a digit. */
const seenPlaces: Reason = (miss) => {
  const { grid, use, mark } = miss;
  const { cell, value } = mark;
  if (!use.holders) return undefined;
  const seen = cellsOf(grid.candidatesSeeing([cell], only(value)));
  const symbol = symbolOf(value);
  return {
    text: `${toLose(miss)} must see every cell that can hold the pattern's ${symbol}. It sees ${symbol} only in ${grid.names(seen)}, and that is not enough for any such pattern.`,
    shapes: [...markCells(seen), ...markCandidates(grid.candidatesIn(seen, only(value)))],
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

const cases: Reason = (miss) => sentence(`Not every case rules out ${candidateName(miss, miss.mark)}.`);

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
  if (lookAt === 'cases') return cases(miss);
  return seenPlaces(miss);
};
