// Digits that a clue must hold: by itself, so that they leave the cells that see it, or because a unit needs them there.
import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { markCandidates, outline } from '../../../puzzle/shapes';
import { listed, spaced } from '../../../text/wording';
import { has, isSingle, only, setOf, sizeOf, unionOf, valuesOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { conclusionOf } from '../clues/phrases';
import { allSee, cluesOf, drawingOf } from '../clues/reading';
import { unitsWithTargets } from '../subsets';
import { outlineCells, type Deduction, type Explanation } from '../technique';
import { bothOrAll, seeing } from '../wording';
import { changesOf, labelOf, MOST_LISTED, optionsText, placesIn, plainChoices, type Choice } from './options';

/** "in row 1 or box 1", where these cells share units that have all the targets between them. */
function sharedWith(grid: CandidateGrid, cells: readonly number[], targets: readonly CellValue[]): string | undefined {
  const names = unitsWithTargets(grid, cells, targets)?.map(({ name }) => name);
  return names && `in ${listed(names, 'or')}`;
}

/** The empty cells of a cage or a line that have only as many digits as cells use those digits up. */
export function* clueSubset(grid: CandidateGrid): Iterable<Deduction> {
  for (const clue of cluesOf(grid.sudoku)) {
    const cells = grid.emptyCells([...new Set(clue.cells)]);
    const digits = grid.digitsIn(cells);
    if (cells.length < 2 || sizeOf(digits) !== cells.length || !allSee(clue, cells)) continue;
    const eliminate = grid.candidatesSeeing(cells, digits);
    if (eliminate.length === 0) continue;
    function explain(): Explanation {
      const subject =
        cells.length < clue.cells.length ? `The empty cells of ${clue.name} hold` : `${clue.subject} holds`;
      const where = sharedWith(grid, cells, eliminate) ?? `that sees ${bothOrAll(cells)}`;
      return {
        text: `${subject} ${digitList(digits)}, in some order. So no other cell ${where} can be ${digitList(digits, 'or')}.`,
        shapes: [outlineCells(cells), ...markCandidates(grid.candidatesIn(cells, digits))],
        legend: { 'outline unit': 'The cells of the clue' },
        clue: clue.index,
      };
    }
    yield { eliminate, holders: cells, explain, premises: () => [{ cells, digits: grid.geometry.allDigits }] };
  }
}

/** These techniques are for a clue whose options a person has in mind anyhow. */
const MOST_WAYS = 12;

const fewChoices = (grid: CandidateGrid) =>
  plainChoices(grid).filter(({ form, options }) => form !== 'way' || options.length <= MOST_WAYS);

/** A hidden cage whose own cells still have candidates to lose. A person removes those before looking around it. */
const isUnread = (grid: CandidateGrid, { source, form, cells, options, open }: Choice) =>
  source.derivation !== undefined &&
  form === 'sum' &&
  open.some((place) => grid.candidates[cells[place]] !== unionOf(options.map(({ digits }) => digits[place])));

/** A digit that is in each option of a clue leaves the cells that see all its places there. Digits with the same places go together. */
export function* cluePointing(grid: CandidateGrid): Iterable<Deduction> {
  for (const choice of fewChoices(grid)) {
    const { source, cells, options, open } = choice;
    const held = options.reduce((all, { holds }) => all & holds, grid.geometry.allDigits);
    if (held === 0 || isUnread(grid, choice)) continue;
    const placesOf = (digit: number) =>
      cells
        .filter((_, place) => open.includes(place) && options.some(({ digits }) => has(digits[place], digit)))
        .sort((a, b) => a - b);
    for (const alike of groupBy(valuesOf(held), (digit) => placesOf(digit).join()).values()) {
      const places = placesOf(alike[0]);
      const eliminate = places.length > 1 ? grid.candidatesSeeing(places, setOf(alike)) : [];
      if (eliminate.length === 0) continue;
      const digits = setOf(eliminate.map(({ value }) => value));
      function explain(): Explanation {
        const [drawing, where] = [drawingOf({ clue: source, cells }), sharedWith(grid, places, eliminate)];
        const outcome = where
          ? `So no other cell ${where} can be ${digitList(digits, 'or')}.`
          : `${seeing(grid, eliminate, places)}.`;
        const opening = options.length > 1 ? 'In each case,' : 'Then';
        const claim = isSingle(digits)
          ? `${grid.allNames(places, 'or')} must be ${digitList(digits)}`
          : `${digitList(digits)} must be among ${grid.allNames(places)}`;
        return {
          ...drawing,
          text: spaced(source.derivation?.().text, optionsText(choice), `${opening} ${claim}.`, outcome),
          shapes: [...drawing.shapes, ...markCandidates(grid.candidatesIn(places, digits))],
          legend: { ...drawing.legend, 'candidate pattern': 'Where the clue can hold the digit' },
        };
      }
      yield { eliminate, holders: places, explain, premises: () => [{ cells, digits: grid.geometry.allDigits }] };
    }
  }
}

/** A digit whose places in a unit all lie in one clue is in that clue, which rules out the options without it. */
export function* clueClaiming(grid: CandidateGrid): Iterable<Deduction> {
  const { unitsOf, digits, allDigits } = grid.geometry;
  for (const choice of fewChoices(grid)) {
    const { source, cells, options, open } = choice;
    for (const unit of new Set(open.flatMap((place) => unitsOf[cells[place]]))) {
      const outside = unit.cells.filter((cell) => !cells.includes(cell));
      const locked = grid.digitsIn(unit.cells) & ~grid.digitsIn(outside);
      for (const digit of outside.length > 0 ? digits.filter((each) => has(locked, each)) : []) {
        const places = grid.cellsWith(digit, unit.cells);
        const kept = options.filter((option) =>
          placesIn(choice, option, only(digit)).some((cell) => places.includes(cell)),
        );
        if (places.length < 2 || kept.length === 0 || places.some((cell) => isSingle(grid.candidates[cell]))) continue;
        const eliminate = open.flatMap((place) =>
          grid.candidatesIn([cells[place]], ~unionOf(kept.map((option) => option.digits[place]))),
        );
        if (kept.length === options.length || eliminate.length === 0) continue;
        yield {
          eliminate,
          premises: () => [
            { cells, digits: allDigits },
            { cells: unit.cells, digits: only(digit) },
          ],
          explain() {
            const drawing = drawingOf({ clue: source, cells });
            const labels = kept.map((option) => labelOf(choice, option)).sort();
            const survivors = kept.length > MOST_LISTED ? `${kept.length} of those` : listed(labels);
            const text = spaced(
              source.derivation?.().text,
              optionsText(choice),
              `In ${unit.name}, ${symbolOf(digit)} fits only in ${grid.allNames(places, 'or')}, and only ${survivors} can put it there.`,
              `So ${conclusionOf(source, changesOf(grid, eliminate))}.`,
            );
            const shapes = [
              ...drawing.shapes,
              outline(unit),
              ...markCandidates(grid.candidatesIn(places, only(digit)), 'accent'),
            ];
            return {
              ...drawing,
              text,
              shapes,
              legend: { ...drawing.legend, 'candidate accent': 'The only places of the digit' },
            };
          },
        };
      }
    }
  }
}
