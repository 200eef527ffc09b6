// Follows a proof as a reader does, from its words alone. It lists a line's arrangements, and uses no line solver.
import assert from 'node:assert/strict';
import { range } from '../../../src/core/lists';
import { cellsOf, clueAt } from '../../../src/core/nonogram/board';
import { nonogram } from '../../../src/core/nonogram/kind';
import { moveOf } from '../../../src/core/puzzle/step';
import { has, only, setOf } from '../../../src/core/value-set';

/** Each arrangement that fits the board: its values, and where its blocks start. */
function arrangementsOf(puzzle, unit, board) {
  const [clue, cells] = [clueAt(puzzle, unit), cellsOf(puzzle, unit).map((cell) => board[cell])];
  const found = [];
  (function extend(values, starts) {
    if (values.length > cells.length || !values.every((value, place) => has(cells[place], value))) return;
    const block = clue[starts.length];
    if (!block && values.length === cells.length) found.push({ values, starts });
    if (block && values.at(-1) !== block.colour) {
      extend([...values, ...Array(block.length).fill(block.colour)], [...starts, values.length]);
    }
    extend([...values, 0], starts);
  })([], []);
  return found;
}

/** "r1c2–r1c4 and r2c2". */
export function cellsIn({ width }, words) {
  return [...words.matchAll(/r(\d+)c(\d+)(?:–r(\d+)c(\d+))?/g)].flatMap(([, row, column, toRow, toColumn]) => {
    const [from, to] = [(row - 1) * width + (column - 1), ((toRow ?? row) - 1) * width + ((toColumn ?? column) - 1)];
    const stride = toRow === row ? 1 : width;
    return range((to - from) / stride + 1).map((step) => from + step * stride);
  });
}

/** The first mention, such as "rows 2–4 and 7", as places from 0. */
function placesIn(words) {
  const [, list] = /(?:row|column)s? (\d+(?:(?:–|, | and )\d+)*)/i.exec(words);
  return [...list.matchAll(/(\d+)(?:–(\d+))?/g)].flatMap(([, from, to = from]) =>
    range(to - from + 1).map((step) => from - 1 + step),
  );
}

const unitsIn = ({ height }, words) =>
  placesIn(words).map((place) => place + (/row|column/i.exec(words)[0].toLowerCase() === 'row' ? 0 : height));

/** "filled", "not colour a", "colour a or empty". */
function valuesIn({ colours }, words) {
  const valueOf = ([word, letter]) =>
    letter ? 1 + colours.findIndex((each) => each.letter === letter) : Number(word === 'filled');
  const values = setOf([...words.matchAll(/empty|filled|colour (\w)/g)].map(valueOf));
  return words.startsWith('not') ? ~values : values;
}

/** "r1c2 is filled and r1c3–r1c5 are empty", as cells with their values. A long list leaves some cells unnamed. */
function factsIn(puzzle, words) {
  const value = '(?:empty|filled|colour \\w)';
  const fact = new RegExp(`(r\\d+c\\d+.*?) (?:is|are) ((?:not )?${value}(?:(?:, | or )${value})*)`, 'g');
  const facts = [...words.matchAll(fact)].flatMap(([, cells, values]) =>
    cellsIn(puzzle, cells).map((cell) => [cell, valuesIn(puzzle, values)]),
  );
  assert.ok(facts.length > 0, words);
  return facts;
}

/** The board with just these arrangements left to a line. */
function limited(puzzle, unit, board, arrangements) {
  const next = [...board];
  cellsOf(puzzle, unit).forEach((cell, place) => (next[cell] = setOf(arrangements.map(({ values }) => values[place]))));
  return next;
}

const shows = (board, facts) => facts.every(([cell, values]) => (board[cell] & ~values) === 0);

/** The board at the end of the frames, or nothing if they end in a broken line. `fits` limits a line's arrangements. */
function follow(puzzle, start, frames, fits = () => true) {
  const board = [...start];
  for (const [index, { text, frames: inner }] of frames.entries()) {
    if (text.startsWith('That try')) continue;
    if (inner) {
      const [[cell], values] = [cellsIn(puzzle, text), valuesIn(puzzle, text.split(' as ')[1])];
      const tried = follow(puzzle, board.with(cell, values), inner);
      const end = frames[index + 1].text;
      assert.deepEqual(arrangementsOf(puzzle, unitsIn(puzzle, end)[0], tried), [], end);
      board[cell] &= ~values;
      continue;
    }
    const [unit] = unitsIn(puzzle, text);
    const left = arrangementsOf(puzzle, unit, board).filter((arrangement) => fits(unit, arrangement));
    assert.equal(left.length > 0, text.startsWith('Then'), text);
    if (left.length === 0) return undefined;
    const [facts, known] = [factsIn(puzzle, text), limited(puzzle, unit, board, left)];
    assert.ok(shows(known, facts), text);
    for (const cell of / more (is|are)/.test(text) ? cellsOf(puzzle, unit) : cellsIn(puzzle, text))
      board[cell] = known[cell];
  }
  return board;
}

/** What all of the boards agree on. */
const united = (boards) => boards[0].map((_, cell) => boards.reduce((values, board) => values | board[cell], 0));

/** A contradiction has one case, and leaves the cell's other values. */
function casesOfCell(puzzle, frames) {
  const cases = frames.filter((frame) => frame.frames);
  const [[cell]] = factsIn(puzzle, cases[0].text);
  const supposed = cases.map(({ text }) => factsIn(puzzle, text)[0][1]);
  const ends = cases.map((each, index) => follow(puzzle, puzzle.cells.with(cell, supposed[index]), each.frames));
  const rest = supposed.reduce((values, tried) => values & ~tried, puzzle.cells[cell]);
  return united([...ends, rest && puzzle.cells.with(cell, rest)].filter(Boolean));
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

function casesOfBlock(puzzle, [{ text }, ...frames]) {
  const [unit] = unitsIn(puzzle, text);
  const [, rank = 'first', size, letter, count] = /the (?:(\w+) )?(\d+)([a-z])? has (\d+) possible/.exec(text);
  const colour = letter ? Math.log2(valuesIn(puzzle, `colour ${letter}`)) : 1;
  const clue = clueAt(puzzle, unit);
  const twins = [...clue.keys()].filter(
    (index) => clue[index].length === Number(size) && clue[index].colour === colour,
  );
  const block = twins[ORDINALS.indexOf(rank)];
  const all = arrangementsOf(puzzle, unit, puzzle.cells);
  const starts = [...new Set(all.map(({ starts }) => starts[block]))];
  assert.equal(starts.length, Number(count), text);

  const ends = starts.map((start) => {
    const isThere = ({ starts }) => starts[block] === start;
    const byItself = limited(puzzle, unit, puzzle.cells, all.filter(isThere));
    const told = frames.find((frame) => frame.frames && placesIn(frame.text)[0] === start);
    if (!told) return byItself;
    const under = placesIn(told.text).map((place) => cellsOf(puzzle, unit)[place]);
    assert.equal(under.length, Number(size));
    const board = puzzle.cells.map((values, cell) => (under.includes(cell) ? only(colour) : values));
    const end = follow(puzzle, board, told.frames, (line, arrangement) => line !== unit || isThere(arrangement));
    return end?.map((values, cell) => values & byItself[cell]);
  });
  return united(ends.filter(Boolean));
}

function count(puzzle, [{ text }, ...frames]) {
  const [units, places] = [unitsIn(puzzle, text), placesIn(text)];
  const ink = valuesIn(puzzle, text);
  const lengths = units.flatMap((unit) =>
    clueAt(puzzle, unit).map(({ length, colour }) => (only(colour) === ink ? length : 0)),
  );
  const filled = units.flatMap((unit) => cellsOf(puzzle, unit)).filter((cell) => puzzle.cells[cell] === ink);
  const need = lengths.reduce((sum, length) => sum + length) - filled.length;
  assert.match(text, new RegExp(`needs? ${need} more`));

  const sum = frames.findIndex((frame) => frame.text.includes('Together'));
  const sign = frames[sum].text.includes('at least') ? 1 : -1;
  const across =
    units[0] < puzzle.height ? range(puzzle.width).map((column) => puzzle.height + column) : range(puzzle.height);
  const supply = (unit, { values }) =>
    places.filter((place) => only(values[place]) === ink && puzzle.cells[cellsOf(puzzle, unit)[place]] !== ink).length;
  const stated = (frame) => Number(/at (?:least|most) (\d+)/.exec(frame.text)?.[1] ?? 0);
  const bounds = new Map(across.map((unit) => [unit, 0]));
  for (const frame of frames.slice(0, sum))
    for (const unit of unitsIn(puzzle, frame.text)) bounds.set(unit, stated(frame));
  for (const [unit, bound] of bounds) {
    assert.ok(arrangementsOf(puzzle, unit, puzzle.cells).every((each) => sign * supply(unit, each) >= sign * bound));
  }
  const total = [...bounds.values()].reduce((a, b) => a + b);
  assert.equal(stated(frames[sum]), total);

  let board = puzzle.cells;
  for (const frame of frames.slice(sum + 1)) {
    for (const unit of unitsIn(puzzle, frame.text)) {
      assert.equal(stated(frame), bounds.get(unit) + need - total, frame.text);
      const left = arrangementsOf(puzzle, unit, puzzle.cells).filter(
        (each) => sign * supply(unit, each) <= sign * stated(frame),
      );
      board = limited(puzzle, unit, board, left);
    }
    assert.ok(shows(board, factsIn(puzzle, frame.text)), frame.text);
  }
  return board;
}

/** The values that a proof leaves in each cell. */
export const provedBy = (puzzle, { technique, frames }) =>
  (({ counting: count, 'block-cases': casesOfBlock })[technique] ?? casesOfCell)(puzzle, frames);

/** Takes a step, after checking that its proof, if it has one, shows all that the step does. */
export function takeProved(puzzle, step) {
  const after = nonogram.apply(puzzle, moveOf(step));
  assert.notDeepEqual(after.cells, puzzle.cells, step.text);
  if (!step.frames) return after;
  const proved = provedBy(puzzle, step);
  assert.ok(shows(proved, [...after.cells.entries()]), step.text);
  assert.ok(shows(after.cells, factsIn(puzzle, step.frames.at(-1).text)), step.text);
  return after;
}
