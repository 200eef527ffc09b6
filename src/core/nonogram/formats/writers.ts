import { labelLosses, LABELS, oneLine } from '../../formats/labels';
import { adviceOnLength, dataOf, LARGEST_PUZZ_NUMBER } from '../../formats/links';
import { writeEach, type Writer } from '../../formats/writer';
import { chunks, range } from '../../lists';
import { WHITE } from '../../sheets/drawing';
import { counted } from '../../text/wording';
import { isSingle, valuesOf, type ValueSet } from '../../value-set';
import { apply, isUntouched, PLAIN_LETTER, undecided, type Nonogram } from '../board';
import { FILLED, type Block, type Clue } from '../clue';
import { print } from '../file/write';
import { rgbOf } from '../swatches';
import { totalOf } from './blocks';
import type { Ink } from './inks';
import { roomAlong } from './pattern';

const pictureLosses = ({ picture }: Nonogram): string[] => (picture ? ['the colours of the reveal'] : []);

const noteLosses = ({ maybes, ticks }: Nonogram): string[] => [
  ...(maybes ? ['your maybe marks'] : []),
  ...(ticks ? ['your ticks on the clues'] : []),
];

const progressLosses = (puzzle: Nonogram): string[] => [
  ...(isUntouched(puzzle) ? [] : ['your marks']),
  ...noteLosses(puzzle),
];

const unusedColourLosses = ({ spareColours }: Nonogram): string[] =>
  spareColours ? ['the colours that no block has'] : [];

/** Without the sections that only Gridwise knows, whose lines other programs could take for keywords. */
const non: Writer<Nonogram> = {
  id: 'non',
  name: 'Simpson nonogram',
  extension: '.non',
  holdsMany: false,
  lossesOf: (puzzle) => [...progressLosses(puzzle), ...pictureLosses(puzzle)],
  write: writeEach((puzzle) => print({ ...apply(puzzle, { type: 'restart' }), picture: undefined })),
};

const nono: Writer<Nonogram> = {
  id: 'nono',
  name: 'Gridwise nonogram',
  extension: '.nono',
  holdsMany: true,
  lossesOf: () => [],
  write: writeEach((puzzle, isFirst) => (isFirst ? '' : '====\n') + print(puzzle)),
};

/** By value, so the background comes first. */
function inksOf(puzzle: Nonogram): Required<Ink>[] {
  const inks = puzzle.colours.map((colour) => {
    const [name, symbol] = colour.letter === PLAIN_LETTER ? ['black', 'X'] : [colour.letter, colour.letter];
    return { name, symbol, rgb: rgbOf(colour) };
  });
  return [{ name: 'white', symbol: '.', rgb: WHITE }, ...inks];
}

function textElement(name: string, text: string | undefined, lead = ''): string[] {
  const escaped = oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return escaped === '' ? [] : [`<${name}>${lead}${escaped}</${name}>`];
}

function cluesElement(type: string, clues: readonly Clue[], inks: readonly Ink[]): string[] {
  const count = ({ length, colour }: Block) =>
    `<count${colour === FILLED ? '' : ` color="${inks[colour].name}"`}>${length}</count>`;
  return [`<clues type="${type}">`, ...clues.map((clue) => `<line>${clue.map(count).join('')}</line>`), '</clues>'];
}

function solutionElement(type: string, cells: readonly string[], width: number): string[] {
  const rows = chunks(cells, width).map((row) => `|${row.join('')}|`);
  return [`<solution type="${type}">`, '<image>', ...rows, '</image>', '</solution>'];
}

function puzzleElement(puzzle: Nonogram): string[] {
  const { width, goal } = puzzle;
  const inks = inksOf(puzzle);
  const symbolOf = (value: number) => inks[value].symbol;
  const markOf = (cell: ValueSet) => {
    const symbols = valuesOf(cell).map(symbolOf).join('');
    return cell === undecided(puzzle) ? '?' : isSingle(cell) ? symbols : `[${symbols}]`;
  };
  return [
    `<puzzle type="grid" defaultcolor="${inks[FILLED].name}">`,
    ...textElement('source', puzzle.catalogue),
    ...textElement('title', puzzle.title),
    ...textElement('author', puzzle.by),
    ...textElement('copyright', puzzle.copyright),
    ...inks.map(({ name, symbol, rgb }) => `<color name="${name}" char="${symbol}">${rgb.slice(1)}</color>`),
    ...cluesElement('columns', puzzle.columns, inks),
    ...cluesElement('rows', puzzle.rows, inks),
    ...(goal ? solutionElement('goal', goal.map(symbolOf), width) : []),
    ...(isUntouched(puzzle) ? [] : solutionElement('saved', puzzle.cells.map(markOf), width)),
    // The format has no element for a licence.
    ...textElement('note', puzzle.license, 'License: '),
    '</puzzle>',
  ];
}

/** It has no DOCTYPE, which would send other programs to the network for the DTD. */
const webpbn: Writer<Nonogram> = {
  id: 'xml',
  name: 'webpbn XML',
  extension: '.xml',
  holdsMany: true,
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, LABELS),
    ...unusedColourLosses(puzzle),
    ...noteLosses(puzzle),
    ...pictureLosses(puzzle),
  ],
  *write(puzzles) {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n';
    for (const puzzle of puzzles) yield `${puzzleElement(puzzle).join('\n')}\n`;
    yield '</puzzleset>\n';
  },
};

/** An empty line has no number. With a 0, puzz.link would never call the puzzle solved. */
function puzzLinkOf({ width, height, columns, rows }: Nonogram): string {
  const places = (clues: readonly Clue[], cells: number) =>
    clues.flatMap((clue) => range(roomAlong(cells)).map((place) => clue.at(-1 - place)?.length ?? 0));
  return `https://puzz.link/p?nonogram/${width}/${height}/${dataOf([...places(columns, height), ...places(rows, width)])}`;
}

function obstacleToLink({ width, height, columns, rows, colours }: Nonogram): string | undefined {
  if (colours.length > 1) {
    return `A link holds only a black-and-white nonogram, and this one has ${colours.length} colours. Send the .nono file instead.`;
  }
  const overfull = (name: string, clues: readonly Clue[], cells: number) => {
    const line = clues.findIndex(
      (clue) => clue.length > roomAlong(cells) || clue.some(({ length }) => length > LARGEST_PUZZ_NUMBER),
    );
    return line < 0
      ? undefined
      : `The clue of ${name} ${line + 1} does not fit in its line, and a link has no room for it.`;
  };
  // An address whose totals differ looks as if it were cut short.
  const totals = `The rows fill ${counted(totalOf(rows), 'cell')} and the columns ${totalOf(columns)}, so this nonogram has no solution.`;
  return (
    overfull('row', rows, width) ??
    overfull('column', columns, height) ??
    (totalOf(rows) === totalOf(columns) ? undefined : `${totals} Fix the clues before you send a link.`)
  );
}

const puzzLink: Writer<Nonogram> = {
  id: 'link',
  name: 'puzz.link address',
  extension: '.txt',
  holdsMany: true,
  omitsWrongSolution: true,
  obstacleTo: obstacleToLink,
  lossesOf: (puzzle) => [
    ...progressLosses(puzzle),
    ...labelLosses(puzzle, []),
    ...(puzzle.goal ? ['the goal'] : []),
    ...(puzzle.colours.some(({ letter, rgb }) => letter !== PLAIN_LETTER || rgb) ? ['the colour of the blocks'] : []),
    ...unusedColourLosses(puzzle),
    ...pictureLosses(puzzle),
  ],
  adviceOn: (puzzle) => adviceOnLength(puzzLinkOf(puzzle)),
  write: writeEach((puzzle) => `${puzzLinkOf(puzzle)}\n`),
};

export const WRITERS = [non, webpbn, nono, puzzLink];
