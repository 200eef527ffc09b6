// What a drill asks: enough to make the search fair, and never the answer.
import { candidatesMarked, markCandidates, markCells, outline, shapesOf } from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { setOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { sceneOf, type Scene, type Teaching } from '../lesson';
import { numberOf } from '../techniques/chains/nodes';
import { outlineCells } from '../techniques/technique';
import { cellsOf, mixedUnitNames, nounOf } from '../techniques/wording';
import { marksOf, type Asked } from './uses';

interface Subject extends Asked, Scene {
  /** "the X-Wing", or "an X-Wing" where there are several. */
  readonly pattern: string;
  /** "and remove what it rules out". */
  readonly task: string;
  /** The target's digit and its cell, in words. */
  readonly digit: string;
  readonly cell: string;
}

/** A question, with what it points at where it names a place. */
type Question = (subject: Subject) => string | ProofFrame;

const inUnits = (text: string, { units }: Pick<Subject, 'units'>): ProofFrame => ({ text, shapes: units.map(outline) });

const inCell = (text: string, { target }: Subject): ProofFrame => ({ text, shapes: markCells([target.cell]) });

/** `words` gets the name of the clue, or of the cells that the 45 rule makes one of. */
const onClue =
  (words: (clue: string, subject: Subject) => string): Question =>
  (subject) => {
    const { clue, grid, step } = subject;
    if (clue) return { text: words(clue.name, subject), shapes: [outlineCells(clue.cells)] };
    const [{ cells }] = shapesOf(step.shapes, 'outline', 'accent');
    const name = `the sum of ${grid.allNames(cells)}`;
    return {
      text: `The 45 rule gives ${name}. ${words('this sum', subject)}`,
      shapes: shapesOf(step.shapes, 'outline'),
    };
  };

/** `opening` gets the names of the units that are taken together. */
const inArea =
  (opening: (area: string) => string): Question =>
  (subject) =>
    inUnits(`${opening(mixedUnitNames(subject.units))}, ${subject.task}.`, subject);

const listing = (what: string) =>
  onClue((clue, { step }) => {
    const task =
      step.place.length > 0 ? 'fill in the digit on which they agree' : 'remove the candidates that none of them uses';
    return `List the ${what} ${clue}, and ${task}.`;
  });

const onDigit: Question = ({ pattern, digit, task }) => `Find ${pattern} on ${digit}, ${task}.`;

const inOneUnit: Question = ({ pattern, units, task }) =>
  inUnits(`Find ${pattern} in ${units[0].name}, ${task}.`, { units: units.slice(0, 1) });

const byResult: Question = ({ pattern, step }) => {
  const digits = digitList(setOf(step.eliminate.map(({ value }) => value)));
  return `Find ${pattern} that rules out ${digits}, and remove those candidates.`;
};

const fromStart: Question = ({ grid, step, pattern, task }) => {
  const [{ from }] = shapesOf(step.shapes, 'arrow');
  const start = from.cells.map((cell) => ({ cell, value: from.value }));
  const text = `Find ${pattern} that starts from ${symbolOf(from.value)} in ${grid.allNames(from.cells)}, ${task}.`;
  return { text, shapes: markCandidates(start, 'accent') };
};

/** The question for each way in which a person searches. */
const BY_FAMILY: Record<NonNullable<Teaching['lookAt']>, Question> = {
  unit: () => 'Find a row, column or box with just one empty cell, and fill that cell.',
  missingDigits: ({ units, digit }) =>
    `Find a ${nounOf(units[0])} in which ${digit} fits in only one cell, and put it there.`,
  emptyCells: ({ start }) =>
    inUnits(`Find a cell of ${start.name} that can hold only one digit, and fill it.`, { units: [start] }),
  oneDigit: onDigit,
  digitLinks: onDigit,
  fewCandidates: inOneUnit,
  fewPlaces: inOneUnit,
  fewCandidatesInBoxes: byResult,
  pairs: byResult,
  equalPairs: byResult,
  twoDigits: ({ pattern, digits, task }) => `Find ${pattern} on ${digits}, ${task}.`,
  entries: ({ pattern, task }) => `Find ${pattern}, none of whose corners is a given, ${task}.`,
  counts: ({ pattern, task }) => `Find ${pattern}, ${task}.`,
  links: fromStart,
  sets: ({ grid, step, pattern, task }) => {
    const cells = cellsOf(candidatesMarked(step.shapes, 'accent'));
    return { text: `Find ${pattern} in which one set is ${grid.allNames(cells)}, ${task}.`, shapes: markCells(cells) };
  },
  supposition: (subject) =>
    inCell(`Try the candidates of ${subject.cell}, and remove one that leads to a contradiction.`, subject),
  cases: ({ grid, step, units, accents }) => {
    const cases = candidatesMarked(step.shapes, 'accent');
    const each =
      units.length > 0 ? `place for ${accents} in ${units[0].name}` : `candidate of ${grid.name(cases[0].cell)}`;
    const task = step.place.length > 0 ? 'fill in a digit that follows' : 'remove a candidate that is false';
    return { text: `Try each ${each}, and ${task} in every case.`, shapes: step.shapes };
  },
  clue: onClue((clue, { task }) => `Look at ${clue} by itself, ${task}.`),
  clueAndUnits: onClue(
    (clue) =>
      `Some ways to fill ${clue} would leave nothing for a cell, a unit or another clue. Find them, and remove the candidates that need them.`,
  ),
  nearClues: (subject) =>
    inCell(`Try the candidates of ${subject.cell}, and remove one that clashes with the clues near it.`, subject),
  equalCells: ({ grid, step, units }) => {
    const [cell] = shapesOf(step.shapes, 'outline', 'accent')[0].cells;
    const text = `Find where ${units[0].name} can hold the digit of ${grid.name(cell)}, and remove what that rules out.`;
    return { text, shapes: [outline(units[0]), ...markCells([cell])] };
  },
  sum: inArea((area) => `Use the 45 rule on ${area}`),
  leftovers: inArea((area) => `Use the law of leftovers on ${area}`),
  windows: inArea((area) => `Find the hidden region in ${area}`),
};

/** Where its family's question would not fit a technique, or would leave nothing to find. */
const BY_TECHNIQUE: Partial<Record<string, Question>> = {
  claiming: ({ units, digit, task }) => `Find a ${nounOf(units[0])} that claims ${digit} for one box, ${task}.`,
  'naked-pair': ({ pattern, units, task }) => `Find ${pattern} in a ${nounOf(units[0])}, ${task}.`,
  'simple-colouring': ({ digit }) => `Colour the candidates for ${digit}, and remove what the colours rule out.`,
  'remote-pair': ({ pattern, digits, task }) => `Find ${pattern} of ${digits}, ${task}.`,
  'sue-de-coq': (subject) => {
    const { pattern, units, task } = subject;
    return inUnits(`Find ${pattern} where ${units[0].name} meets ${units[1].name}, ${task}.`, subject);
  },
  'xy-chain': fromStart,
  nishio: ({ digit, start }) =>
    inUnits(
      `Look only at the ${digit}s. Try each ${digit} in ${start.name}, and remove one that leads to a contradiction.`,
      {
        units: [start],
      },
    ),
  'pair-contradiction': (subject) =>
    inCell(`One candidate of ${subject.cell} leads to a contradiction. Fill in the other.`, subject),
  'locked-digit': ({ digit }) =>
    `Find a cell that sees every place for ${digit} in a unit, and remove ${digit} from all such cells.`,
  'last-cell': () => 'Find a cage with just one empty cell, and fill that cell.',
  'cage-combinations': listing('combinations of'),
  'clue-fillings': listing('ways to fill'),
  'hidden-cage': inArea((area) => `Use the 45 rule to find a hidden cage in ${area}`),
  'innies-and-outies': inArea((area) => `Find the total of the innies or outies of ${area}`),
  'split-cage': inArea((area) => `Split a cage with the 45 rule, then use the rule on ${area}`),
  'rule-of-45': ({ units, task }) => `Use the 45 rule on a ${nounOf(units[0])}, ${task}.`,
  'clue-subset': onClue(
    (clue) => `The digits of ${clue} are known. Remove them from every cell that sees all its empty cells.`,
  ),
  'clue-pointing': onClue(
    (clue) => `Find a digit that ${clue} must hold, and remove it from the cells that see all its places there.`,
  ),
  'clue-claiming': onClue(
    (clue) => `Find a digit that a unit confines to ${clue}, and remove the candidates that cannot go with it there.`,
  ),
};

/** A name that starts with one of these is no proper noun. */
const COMMON_WORD =
  /^(Hidden|Naked|Pointing|Unique|Remote|Finned|Sashimi|Avoidable|Alternating|Grouped|Continuous|Chain) /;

function patternOf({ step: { name }, uses }: Asked): string {
  const noun = COMMON_WORD.test(name) ? name[0].toLowerCase() + name.slice(1) : name;
  const results = new Set(uses.map((use) => marksOf(use).map(numberOf).sort().join()));
  return `${results.size === 1 ? 'the' : /^[aAEX]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function questionOf(asked: Asked): ProofFrame {
  const { grid, technique, target, step } = asked;
  const question = (BY_TECHNIQUE[technique.id] ?? BY_FAMILY[technique.lookAt ?? 'oneDigit'])({
    ...asked,
    ...sceneOf(grid.sudoku, step),
    pattern: patternOf(asked),
    task: step.place.length > 0 ? 'and fill in the cell that it gives' : 'and remove what it rules out',
    digit: symbolOf(target.value),
    cell: grid.name(target.cell),
  });
  return typeof question === 'string' ? { text: question, shapes: [] } : question;
}
