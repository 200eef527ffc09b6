import { syntaxError, type Problem } from '../../puzzle/problem';
import type { TextLine } from '../../text/lines';
import { capitalised, counted, excerpt } from '../../text/wording';
import { INK_LETTERS, PLAIN_LETTER } from '../board';
import { blockSpans, MAX_SIDE, type Block, type Clue } from '../clue';
import { areNumbered, isComment, labelOf, plainLine, type Section } from './sections';

/** The letters that a block can have, in the order in which a puzzle numbers those that it uses. */
const LETTERS = [PLAIN_LETTER, ...INK_LETTERS];

/** A length, a colour, and characters that `.non` says to ignore. A digit among those may be a block, so none is. */
const BLOCK = /^(\d+)([a-z]?)(\D*)$/;
/** What a spreadsheet makes of "2-1". */
const DATE = /^\d+-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

const nounOf = ({ keyword }: Section) => (keyword === 'rows' ? 'row' : 'column');

/** Lines may be numbered, but then all of them and in order: a number that is taken for a block makes another puzzle. */
function plainLines(section: Section, problems: Problem[]): TextLine[] {
  const lines = section.body.filter((line) => !isComment(line));
  if (!areNumbered(lines)) return lines.map((line) => plainLine(line));
  const written = lines.filter(({ text }) => text !== '');
  const odd = written.findIndex((line, index) => labelOf(line)?.number !== index + 1);
  if (odd >= 0) {
    const message = `Some ${nounOf(section)}s are numbered, and this one should be number ${odd + 1}. Number all or none.`;
    problems.push(syntaxError(written[odd], message));
  }
  return written.map((line) => plainLine(line, labelOf(line)?.length));
}

/** The lines of a section that are clues. A blank one counts only where the stated size calls for it. */
export function clueLines(section: Section, stated: number | undefined, problems: Problem[]): TextLine[] {
  const lines = plainLines(section, problems);
  const written = lines.filter(({ text }) => text !== '');
  const noun = nounOf(section);
  if (written.length > MAX_SIDE) {
    const message = `There are ${written.length} ${noun}s; a nonogram can have at most ${MAX_SIDE}.`;
    problems.push(syntaxError(section.head, message, 'too-large'));
    return [];
  }
  if (stated === undefined || written.length === stated) {
    if (written.length === 0) {
      problems.push(syntaxError(section.head, `"${noun}s" has no clues under it.`, 'line-count'));
    }
    return written;
  }
  if (lines.length >= stated && lines.slice(stated).every(({ text }) => text === '')) return lines.slice(0, stated);

  const side = noun === 'row' ? 'height' : 'width';
  const advice = written.length < stated ? ` Write 0 for an empty ${noun}.` : '';
  const message = `"${noun}s" has ${counted(written.length, 'clue')}, but the ${side} is ${stated}.${advice}`;
  problems.push(syntaxError(written.at(stated) ?? section.head, message, 'line-count'));
  return written;
}

/**
 * A capital after a number is a colour where a `color` line declares it, or where both the rows and the columns have it.
 * Elsewhere it is more likely a slip, as O for zero always is.
 */
export function withSmallLetters(
  rows: readonly TextLine[],
  columns: readonly TextLine[],
  declared: ReadonlyMap<string, string>,
): (readonly TextLine[])[] {
  const [inRows, inColumns] = [rows, columns].map(
    (lines) =>
      new Set(lines.flatMap(({ text }) => (/[a-z]/i.test(text) ? text.toLowerCase().match(/(?<=\d)[a-z]/g) : []))),
  );
  const isColour = (letter: string) =>
    declared.has(letter) || (letter !== 'o' && inRows.has(letter) && inColumns.has(letter));
  const lowered = (capital: string) => (isColour(capital.toLowerCase()) ? capital.toLowerCase() : capital);
  return [rows, columns].map((lines) =>
    lines.map((line) => ({ ...line, text: line.text.replace(/(?<=\d)[A-Z]/g, lowered) })),
  );
}

/** The colour letters that these clues use. */
export function lettersIn(lines: readonly TextLine[]): string[] {
  const text = lines.map((line) => line.text).join('\n');
  const used = new Set(text.match(/[a-z](?<=[1-9]0*[a-z])/g));
  if (used.size === 0 || /[1-9]0*(?![\da-z])/.test(text)) used.add(PLAIN_LETTER);
  return LETTERS.filter((letter) => used.has(letter));
}

export function readClues(
  section: Section,
  lines: readonly TextLine[],
  letters: readonly string[],
  problems: Problem[],
): Clue[] {
  // A large puzzle has tens of thousands of blocks, but few different ones.
  const known = new Map<string, Block | undefined>();
  const blockOf = (word: string) => known.get(word) ?? known.set(word, readBlock(word, letters)).get(word);

  return lines.map((line, index) => {
    if (/^[\s,]*(?:0+[^\d\s,]*[\s,]*)?$/.test(line.text)) return [];
    const words = line.text.match(/[^\s,]+/g) ?? [];
    const blocks = words.map(blockOf);
    const name = `${capitalised(nounOf(section))} ${index + 1}`;
    if (words.length === 0 || words.length > MAX_SIDE) {
      const message = `${name} has ${words.length} blocks; a clue has from 1 to ${MAX_SIDE}, or is 0.`;
      problems.push(syntaxError(line, message));
    } else if (blocks.every((block) => block !== undefined)) {
      return blocks;
    } else {
      const bad = blocks.indexOf(undefined);
      const { start, end } = blockSpans(line.text)[bad];
      problems.push(
        syntaxError({ start: line.start + start, end: line.start + end }, `${name}: ${faultOf(words[bad])}`),
      );
    }
    return [];
  });
}

function readBlock(word: string, letters: readonly string[]): Block | undefined {
  const [, digits = '', letter = ''] = BLOCK.exec(word) ?? [];
  if (!/^0*[1-9]\d{0,5}$/.test(digits) || DATE.test(word)) return undefined;
  return { length: Number(digits), colour: letters.indexOf(letter || PLAIN_LETTER) + 1 };
}

/** The first characters after a number that reading a clue passed over, if there are any. */
export function ignoredIn({ start, text }: TextLine): TextLine | undefined {
  const match = /(?<=\d[a-z]|\d(?![a-z]))[^\d\s,]+/.exec(text);
  if (!match) return undefined;
  return { start: start + match.index, end: start + match.index + match[0].length, text: match[0] };
}

function faultOf(word: string): string {
  if (word === '?') return 'blocks of hidden length, or blotted clues, are not supported.';
  if (/^(?:#|\/\/)/.test(word)) return 'a comment needs a line of its own, which starts with "#".';
  if (/^0+\D*$/.test(word)) return '0 stands alone, for an empty line. Blocks of hidden length are not supported.';
  if (DATE.test(word)) return `a spreadsheet has turned this clue into the date ${excerpt(word)}. Type it again.`;
  if (BLOCK.test(word)) return `${excerpt(word)} is longer than any line can be.`;
  return `${excerpt(word)} is not a block. Write its length, such as 3, or its length and a colour from a to z, such as 3a.`;
}
