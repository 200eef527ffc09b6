import { labelled, type Label } from '../../formats/labels';
import { leftOut, refuse, unsupported, type Found, type Reader } from '../../formats/reader';
import { childrenOf, hasElement, readXml, textOf, type Element } from '../../formats/xml';
import { range } from '../../lists';
import { plainDigits } from '../../text/typed';
import { excerpt } from '../../text/wording';
import { setOf } from '../../value-set';
import { undecided, type Nonogram } from '../board';
import { BACKGROUND, clueOf, FILLED } from '../clue';
import { checkSide, foundAt, readLengths } from './blocks';
import { inkedPuzzle, type Ink, type InkedClue } from './inks';
import { inkNamed, readImage, readInks, type Image, type Inks } from './webpbn-colours';

const typeOf = (element: Element, usual: string) => element.attributes.get('type')?.trim().toLowerCase() ?? usual;

interface Colours {
  readonly inks: Inks;
  readonly paper: Ink;
  /** The name of the colour of a count that has none. */
  readonly usual: string;
}

/** Anything else in these elements would be a clue that is lost. */
function onlyChildren(parent: Element, name: string): readonly Element[] {
  const stray = parent.children.find((child) => child.name !== name);
  if (stray) refuse(stray, `A <${parent.name}> holds only <${name}> elements.`);
  const lengthOf = (element: Element) => element.text.replace(/[\s,]/g, '').length;
  if (lengthOf(parent) !== parent.children.reduce((sum, child) => sum + lengthOf(child), 0)) {
    refuse(parent, `This <${parent.name}> has text outside its <${name}> elements.`);
  }
  return parent.children;
}

function readClues(puzzle: Element, noun: 'Row' | 'Column', { inks, paper, usual }: Colours): InkedClue[] {
  const type = `${noun.toLowerCase()}s`;
  const sets = childrenOf(puzzle, 'clues').filter((clues) => typeOf(clues, '') === type);
  if (sets.length === 0) refuse(puzzle, `This puzzle has no <clues type="${type}">.`, 'missing-section');
  if (sets.length > 1) refuse(sets[1], `The ${type} are given twice. Remove one.`, 'duplicate-section');
  checkSide(sets[0].children.length, type, sets[0]);
  return onlyChildren(sets[0], 'line').map((line, index) => {
    const name = `${noun} ${index + 1}`;
    const counts = onlyChildren(line, 'count');
    const words = counts.map((count) => plainDigits(count.text).trim());
    // Here even a 0 on its own is a block.
    return readLengths(
      words.map((word) => word.replace(/^0+$/, '?')),
      name,
      line,
    ).map((length, block) => {
      const ink = inkNamed(inks, counts[block].attributes.get('color') ?? usual, counts[block]);
      if (ink === paper) {
        refuse(counts[block], `${name} has a block in the colour of the background, ${excerpt(ink.name)}.`);
      }
      return { length, ink };
    });
  });
}

/** The rows and the columns of a puzzle that has only its goal. */
function cluesOfGoal(goal: Element, { inks, paper }: Colours): InkedClue[][] {
  const byValue = [paper, ...[...inks.values()].filter((ink) => ink !== paper)];
  const values = new Map(byValue.map((ink, value) => [ink, value]));
  const image = readImage(goal, inks);
  if (!isComplete(image)) refuse(goal, 'This puzzle has no clues, and its goal has undecided cells.');
  const rows = image.map((row) => row.map(([ink]) => values.get(ink) ?? BACKGROUND));
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const inked = (line: number[]) => clueOf(line).map(({ length, colour }) => ({ length, ink: byValue[colour] }));
  return [rows.map(inked), columns.map(inked)];
}

const isComplete = (image: Image) => image.every((row) => row.every((cell) => cell.length === 1));

/** For each cell, the values that it may have. Where the image has only colours that no block has, there are none. */
function valuesIn(solution: Element, inks: Inks, puzzle: Nonogram, values: ReadonlyMap<Ink, number>): number[][] {
  const image = readImage(solution, inks);
  if (image.length !== puzzle.height || image[0].length !== puzzle.width) {
    const sizes = `This image is ${image[0].length}×${image.length}, but the clues make ${puzzle.width}×${puzzle.height}.`;
    refuse(solution, sizes, 'line-count');
  }
  const all = range(puzzle.colours.length + 1);
  return image.flat().map((cell) => (cell.length === 0 ? all : cell.flatMap((ink) => values.get(ink) ?? [])));
}

/** The author, the copyright and the source of a set are those of its puzzles too. */
function labelsOf(puzzle: Element, set: Element | undefined): Partial<Record<Label, string>> {
  const inherited = (name: string) => textOf(puzzle, name) || textOf(set, name);
  const notes = childrenOf(puzzle, 'note').map((note) => /^\s*licen[cs]e:(.*)$/is.exec(note.text)?.[1]);
  return {
    title: textOf(puzzle, 'title') || textOf(set, 'title'),
    by: inherited('author'),
    copyright: inherited('copyright'),
    catalogue: `${inherited('source')} ${textOf(puzzle, 'id')}`,
    license: notes.find(Boolean) ?? inherited('license'),
  };
}

function readPuzzle(element: Element, outer: readonly Element[]): Found {
  const type = typeOf(element, 'grid');
  if (type === 'triddler') unsupported(element, 'This is a triddler. Triddlers');
  if (type !== 'grid') unsupported(element, `Puzzles of the type ${excerpt(type)}`);
  const inks = readInks(element);
  const paper = inkNamed(inks, element.attributes.get('backgroundcolor') ?? 'white', element);
  const colours = { inks, paper, usual: element.attributes.get('defaultcolor') ?? 'black' };
  const [goal, saved] = ['goal', 'saved'].map((wanted) =>
    childrenOf(element, 'solution').find((solution) => typeOf(solution, 'goal') === wanted),
  );
  const hasClues = childrenOf(element, 'clues').length > 0;
  const [rows, columns] =
    goal && !hasClues
      ? cluesOfGoal(goal, colours)
      : [readClues(element, 'Row', colours), readClues(element, 'Column', colours)];

  const inked = inkedPuzzle(rows, columns, paper, element);
  const { warnings } = inked;
  // A puzzle without blocks is black and white, and its board may have filled cells.
  const values = new Map(inked.values.size > 0 ? inked.values : [[inkNamed(inks, 'black', element), FILLED]]);
  values.set(paper, BACKGROUND);
  let puzzle = labelled(inked.puzzle, labelsOf(element, outer.at(0)));
  if (goal) {
    const cells = valuesIn(goal, inks, puzzle, values);
    if (cells.every((cell) => cell.length === 1)) puzzle = { ...puzzle, goal: cells.flat() };
    else warnings.push(leftOut(goal, 'The goal is not kept: it has undecided cells, or a colour that no block has.'));
  }
  if (saved) {
    const sets = valuesIn(saved, inks, puzzle, values).map(setOf);
    const anything = undecided(puzzle);
    if (sets.includes(0)) warnings.push(leftOut(saved, 'Saved marks in a colour that no block has are not kept.'));
    puzzle = { ...puzzle, cells: sets.map((set) => set || anything) };
  }
  return { ...foundAt(element, puzzle), warnings };
}

const ROOTS = ['puzzleset', 'puzzle'];

/** Jan Wolter's format, of webpbn.com and pbnsolve. Any other XML comes here too, to be told what it is not. */
export const webpbn: Reader = {
  name: 'webpbn XML',
  extensions: ['.xml', '.pbn'],
  recognise(text) {
    if (!hasElement(text, ROOTS)) return /^\s*<(?:\?xml|!DOCTYPE (?!html))/.test(text) ? 'perhaps' : 'no';
    // Other programs have a <puzzle> within their own root.
    return ROOTS.includes(/<(\w+)[\s/>]/.exec(text)?.[1].toLowerCase() ?? '') ? 'surely' : 'perhaps';
  },
  read: (text) => readXml(text, { roots: ROOTS, item: 'puzzle', readItem: readPuzzle }),
};
