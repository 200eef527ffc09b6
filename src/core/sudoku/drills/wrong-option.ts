// Why a technique that lists the options of a clue does not remove a candidate: an option that keeps it.
import { candidatesMarked, markCandidates, shapesOf, type Shape } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { capitalised, listed } from '../../text/wording';
import { has, lowest, only } from '../../value-set';
import { symbolOf } from '../digits';
import { outlineCells } from '../techniques/technique';
import { CLASHING_OPTIONS, CLASHING_ORDER, CLUE_CLAIMING, CLUE_POINTING } from '../techniques/together/catalogue';
import { surroundingsOf } from '../techniques/together/faults';
import {
  finerChoices,
  labelOf,
  placesIn,
  plainChoices,
  type Choice,
  type Option,
} from '../techniques/together/options';
import { candidateName, type Miss, type Reason } from './uses';

/** The clue, or the sum of the 45 rule, that the question is about. */
function choiceOf({ grid, technique, step }: Miss): Choice | undefined {
  const drawn = shapesOf(step.shapes, 'outline', step.clue === undefined ? 'accent' : 'unit').at(0)?.cells ?? [];
  const choices = technique === CLASHING_ORDER ? finerChoices(grid) : plainChoices(grid);
  return choices.find(
    ({ source, cells }) =>
      source.index === step.clue && cells.length === drawn.length && cells.every((cell) => drawn.includes(cell)),
  );
}

/** "The cage of 10 at r1c1 can be 1+9", which `rest` goes on from. */
function optionFrame(miss: Miss, choice: Choice, option: Option, rest: string): ProofFrame {
  const { source, cells, open, form } = choice;
  const shapes: Shape[] = [
    outlineCells(cells),
    ...open.flatMap((place) => markCandidates(miss.grid.candidatesIn([cells[place]], option.digits[place]), 'accent')),
  ];
  const digits = open.map((place) => candidateName(miss, { cell: cells[place], value: lowest(option.digits[place]) }));
  const subject = form === 'sum' && open.length < cells.length ? `the empty cells of ${source.name}` : source.name;
  const filling = form === 'way' ? `have ${listed(digits)}` : `be ${labelOf(choice, option)}`;
  return { text: `${capitalised(subject)} can ${filling}${rest}`, shapes };
}

function withoutDigit(miss: Miss, choice: Choice): ProofFrame | undefined {
  const { value } = miss.mark;
  const option = choice.options.find(({ holds }) => !has(holds, value));
  return option && optionFrame(miss, choice, option, `, which has no ${symbolOf(value)}.`);
}

function withLockedDigit(miss: Miss, choice: Choice): ProofFrame | undefined {
  const { grid, step, mark } = miss;
  const { source, cells, options } = choice;
  if (!cells.includes(mark.cell)) {
    const text = `This technique removes candidates only from ${source.name}, and ${grid.name(mark.cell)} is not part of it.`;
    return { text, shapes: [outlineCells(cells)] };
  }
  const locked = candidatesMarked(step.shapes, 'accent');
  const { value } = locked[0];
  const option = options.find(
    (each) =>
      has(each.digits[cells.indexOf(mark.cell)], mark.value) &&
      placesIn(choice, each, only(value)).some((place) => locked.some(({ cell }) => cell === place)),
  );
  const rest = `. That has the ${symbolOf(value)} that it needs, and still allows ${candidateName(miss, mark)}.`;
  return option && optionFrame(miss, choice, option, rest);
}

function withoutClash(miss: Miss, choice: Choice): ProofFrame | undefined {
  const around = surroundingsOf(miss.grid);
  const option = choice.options.find((each) => {
    const left = around.after(choice, each);
    return has(left[miss.mark.cell], miss.mark.value) && !around.faultOf(left, choice);
  });
  const rest = `. That clashes with nothing around it, and still allows ${candidateName(miss, miss.mark)}.`;
  return option && optionFrame(miss, choice, option, rest);
}

const BY_TECHNIQUE = new Map([
  [CLUE_POINTING, withoutDigit],
  [CLUE_CLAIMING, withLockedDigit],
  [CLASHING_OPTIONS, withoutClash],
  [CLASHING_ORDER, withoutClash],
]);

export const anotherOption: Reason = (miss) => {
  const reason = BY_TECHNIQUE.get(miss.technique);
  const choice = reason && choiceOf(miss);
  return choice && reason(miss, choice);
};
