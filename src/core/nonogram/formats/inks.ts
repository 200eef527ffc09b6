import { leftOut, refuse } from '../../formats/reader';
import { chunks } from '../../lists';
import type { Problem } from '../../puzzle/problem';
import { BLACK, WHITE } from '../../sheets/drawing';
import type { Span } from '../../text/lines';
import { INK_LETTERS, nonogramFromClues, PLAIN_LETTER, type Colour, type Nonogram } from '../board';
import type { Clue } from '../clue';

/** A colour as another program's file declares it. */
export interface Ink {
  readonly name: string;
  /** The character that stands for it in the file. */
  readonly symbol?: string;
  readonly rgb?: string;
}

const hasOwnLetter = ({ symbol = '' }: Ink) => /^[a-z]$/.test(symbol);

/** Black has no letter, unless the file gives it one and does not call it black. */
const isPlain = (ink: Ink) => ink.rgb === BLACK && (ink.name.toLowerCase() === 'black' || !hasOwnLetter(ink));

/** A letter for each ink: its own symbol where that is one, else the first free one of its name, else any. */
export function lettersFor(inks: readonly Ink[], place: Span): Map<Ink, string> {
  const plain = inks.find(isPlain);
  const others = inks.filter((ink) => ink !== plain);
  if (others.length > INK_LETTERS.length) {
    refuse(place, `This puzzle has ${inks.length} colours; a nonogram can have 26, and black.`, 'too-large');
  }
  const letters = new Map(plain && [[plain, PLAIN_LETTER]]);
  for (const ink of [...others.filter(hasOwnLetter), ...others.filter((other) => !hasOwnLetter(other))]) {
    const taken = [...letters.values()];
    const preferred = Array.from(`${ink.symbol ?? ''}${ink.name.replace(/^#.*/, '')}`.toLowerCase());
    letters.set(
      ink,
      [...preferred, ...INK_LETTERS].find((letter) => INK_LETTERS.includes(letter) && !taken.includes(letter)) ?? '',
    );
  }
  return letters;
}

export type InkedClue = readonly { readonly length: number; readonly ink: Ink }[];

export interface Inked {
  readonly puzzle: Nonogram;
  /** The value of each ink that a block has. */
  readonly values: ReadonlyMap<Ink, number>;
  readonly warnings: Problem[];
}

/** The puzzle of these clues, with its colours numbered as in a `.nono`. Boards have no background colour of their own. */
export function inkedPuzzle(rows: readonly InkedClue[], columns: readonly InkedClue[], paper: Ink, place: Span): Inked {
  const used = [...new Set([...rows, ...columns].flatMap((clue) => clue.map(({ ink }) => ink)))];
  const isTinted = (paper.rgb ?? WHITE) !== WHITE;
  // A lone ink may not show without its background.
  const isBlackAndWhite =
    used.length === 0 ||
    (used.length === 1 && (isTinted || (used[0].rgb === BLACK && used[0].name !== used[0].symbol)));
  const letters = isBlackAndWhite ? used.map((ink) => [ink, PLAIN_LETTER] as const) : [...lettersFor(used, place)];
  letters.sort(([, a], [, b]) => a.charCodeAt(0) - b.charCodeAt(0));
  const colours = letters.map(([{ rgb }, letter]): Colour =>
    rgb && letter !== PLAIN_LETTER ? { letter, rgb } : { letter },
  );
  const values = new Map(letters.map(([ink], index) => [ink, index + 1]));
  const numbered = (clue: InkedClue): Clue => clue.map(({ length, ink }) => ({ length, colour: values.get(ink) ?? 1 }));
  const puzzle = nonogramFromClues(rows.map(numbered), columns.map(numbered), isBlackAndWhite ? undefined : colours);
  const message = `The background colour, ${paper.rgb ?? ''}, is not kept: its cells are the empty ones.`;
  return { puzzle, values, warnings: isTinted ? [leftOut(place, message)] : [] };
}

/** The X11 colours that pictures are most often drawn in. */
const X11 = `black 000000 white ffffff red ff0000 green 00ff00 blue 0000ff yellow ffff00 cyan 00ffff
  magenta ff00ff orange ffa500 pink ffc0cb brown a52a2a purple a020f0 violet ee82ee gray bebebe grey bebebe gold ffd700
  navy 000080 maroon b03060 beige f5f5dc tan d2b48c khaki f0e68c salmon fa8072 turquoise 40e0d0 chocolate d2691e
  skyblue 87ceeb lightblue add8e6 darkblue 00008b lightgreen 90ee90 darkgreen 006400 darkred 8b0000 darkorange ff8c00
  lightgray d3d3d3 lightgrey d3d3d3 darkgray a9a9a9 darkgrey a9a9a9`;
const NAMED_COLOURS = new Map(chunks(X11.split(/\s+/), 2).map(([name, digits]) => [name, `#${digits}`]));

export const rgbNamed = (name: string): string | undefined => NAMED_COLOURS.get(name.toLowerCase());
