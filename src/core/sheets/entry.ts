// The cards of a puzzle and of its solution.
import type { Difficulty } from '../puzzle/generator';
import type { Grid } from '../puzzle/grid';
import type { PuzzleKind } from '../puzzle/kind';
import type { Solution, Verdict } from '../puzzle/verdict';
import { capitalised } from '../text/wording';
import type { Card } from './card';
import { MILLIMETRE, type Figure, type Typeface } from './drawing';
import { printable, tidied } from './lettering';

/** A puzzle to print, and what is known of it. `puzzle` and `verdict` may be unpacked at each reading. */
export interface Entry {
  readonly kind: Pick<PuzzleKind, 'name' | 'printing'>;
  readonly puzzle: Grid;
  readonly verdict: { readonly status: Verdict['status']; readonly solution?: Solution; readonly cause?: string };
  readonly level?: Difficulty;
}

/** Hears what the user should know. Remarks that differ only in their figures share a topic. */
export type RemarkListener = (topic: string, message: string) => void;

/** As much of a text as the typeface can print. `what` names it in a remark on the rest. */
export function printedText(
  what: string,
  text: string | undefined,
  typeface: Typeface,
  remark?: RemarkListener,
): string {
  const whole = tidied(text ?? '');
  const rest = printable(whole, typeface);
  if (rest !== whole) {
    const outcome = rest ? `it is printed as "${rest}"` : 'it is left out';
    remark?.(what, `The font lacks characters of the ${what} "${whole}", so ${outcome}.`);
  }
  return rest;
}

function titleOf({ name }: Entry['kind'], title: string, number?: number): string {
  return (title ? [number && `${number}.`, title] : [capitalised(name), number]).filter(Boolean).join(' ');
}

export function puzzleCard(
  { kind, puzzle, level }: Entry,
  number: number | undefined,
  typeface: Typeface,
  remark?: RemarkListener,
): Card {
  const advised: RemarkListener = (topic, message) => remark?.(topic, `${message} SVG keeps them all.`);
  const shown = (what: string, text?: string) => printedText(what, text, typeface, advised);
  const title = shown('title', puzzle.title);
  const [author, copyright] = [shown('author', puzzle.by), shown('copyright', puzzle.copyright)];
  const drawn = kind.printing.figure(puzzle);
  const lacking = remark && lackingIn(drawn, typeface);
  if (lacking) {
    remark('clues', `The font lacks "${lacking}" of the rules or the clues, so that is left out. SVG keeps it all.`);
  }
  const figure = printableFigure(drawn, typeface);
  const smallPrint = [
    figure.note,
    author && `By ${author}`,
    /^$|©|\(c\)|copyright/i.test(copyright) ? copyright : `© ${copyright}`,
    shown('licence', puzzle.license),
    shown('source', puzzle.catalogue),
  ];
  return {
    title: titleOf(kind, title, number),
    aside: capitalised(level ?? ''),
    figure,
    caption: smallPrint.filter(Boolean).join(' · '),
    howToPlay: kind.printing.howToPlay(puzzle),
  };
}

/** More than a page can show. */
const LONGEST_RULE = 20_000;

/** The setter's words, in the rules and in the drawing, go through the same sieve as a title. */
function printableFigure(figure: Figure, typeface: Typeface): Figure {
  if (!figure.rules) return figure;
  const shown = (text: string) => printable(tidied(text, LONGEST_RULE), typeface);
  return {
    ...figure,
    rules: figure.rules.map((rule) => ({ ...rule, text: shown(rule.text) })).filter(({ text }) => text),
    draw: (placing) =>
      figure.draw(placing).map((shape) => (shape.type === 'text' ? { ...shape, text: shown(shape.text) } : shape)),
  };
}

/** The first few characters of a figure's rules and drawing that the typeface cannot print. */
function lackingIn(figure: Figure, typeface: Typeface): string {
  if (!figure.rules) return '';
  const texts = [...figure.rules, ...figure.draw({ x: 0, y: 0, cell: 1 }).filter((shape) => shape.type === 'text')];
  const characters = new Set(texts.flatMap(({ text }) => Array.from(tidied(text, LONGEST_RULE))));
  return [...characters]
    .filter((character) => !typeface.has(character))
    .slice(0, 10)
    .join('');
}

const UNDER_SOLUTION: Record<Verdict['status'], string> = {
  unique: '',
  multiple: 'This is one of several solutions.',
  none: 'This puzzle has no solution.',
  unknown: 'The search ran out of time.',
};

/** It is wide, since its caption takes its width and has to say why there is no solution. */
const NO_FIGURE: Figure = {
  width: 1,
  height: 0,
  smallestCell: 0,
  largestCell: 170 * MILLIMETRE,
  key: [],
  draw: () => [],
};

export function solutionCard({ kind, puzzle, verdict }: Entry, number: number | undefined, typeface: Typeface): Card {
  const { status, solution, cause } = verdict;
  const doubt = solution ? 'There may be other solutions.' : cause;
  return {
    title: titleOf(kind, printedText('title', puzzle.title, typeface), number),
    aside: 'Solution',
    figure: solution ? printableFigure(kind.printing.figure(puzzle, solution), typeface) : NO_FIGURE,
    caption: (status === 'unknown' ? doubt : undefined) ?? UNDER_SOLUTION[status],
  };
}
