import { failure, syntaxError } from '../../puzzle/problem';
import { blanked } from '../../text/typed';
import { isArea } from '../file/assemble';
import type { Headers } from '../file/headers';
import { readTokens } from '../file/tokens';
import { LEVEL_WORD, SOLUTION_WORD, titleOf } from '../prose';
import { codesOn } from './codes';
import { amended, findLine, findPlainLine, isFull, type SudokuFinding } from './found';
import type { Line } from './lines';
import { variantsOn } from './variants/codes';

/** Characters without a break, which may be all the cells of a puzzle. */
interface Run {
  readonly text: string;
  readonly index: number;
}

const RUN = /[^\s,;:|/\\"'=&#()<>[\]{}]{30,}/g;
/** In a link, these part the puzzle from the rest. */
const LINK_PARTS = /\?|%[\da-f]{2}|\.(?:html?|php|aspx?)\b|(?<=\/)[a-z][a-z_-]{0,40}(?=[\d.]{81})/gi;
const ROUNDED = /(?:^|[,;\s])"?\d[.,]\d+E\+(?:7\d|80)\b/i;

/**
 * The puzzles that stand on this line as runs of characters: alone, in a link, or with a name, a rating or a solution.
 * A bare run of a wrong length is left alone, since it may go on below.
 */
export function puzzlesOn(line: Line, headers: Headers): SudokuFinding[] {
  const plain = line.text === line.raw && findPlainLine(line, headers);
  if (plain) return [plain];
  const { start, afterGap, text } = line;
  const find = ({ text, index }: Run) => {
    const { tokens, problem } = readTokens(text, start + index);
    return findLine({ start: start + index, end: start + index + text.length, afterGap, tokens, problem }, headers);
  };
  // The signs of a code may look like markup or a comment.
  const variants = variantsOn(line.raw, line);
  const codes = variants.length > 0 ? variants : codesOn(text, line);
  if (codes.length > 0) return codes;
  if (text.length < 30 && !text.includes('+')) return [];
  if (/^[\d.]*$/.test(text)) return isArea(text.length) ? [find({ text, index: 0 })] : [];
  const small = /^([0-4.]{16})[ :]+[1-4]{16}\s*$/.exec(text);
  if (small) return [find({ text: small[1], index: 0 })];
  const runs = runsIn(text);
  if (runs.length === 0 && ROUNDED.test(text)) {
    return [
      failure(syntaxError(line, 'A spreadsheet has rounded this puzzle to a number. Format its column as text.')),
    ];
  }
  if (runs.length === 0 || line.raw.includes('…')) return [];
  const rest = runs.length > 2 ? '' : around(line, runs);
  if (runs.length === 1 && /^[\s>]*$/.test(rest) && !isArea(runs[0].text.length)) return [];

  // The text of a link may repeat its address.
  const isLink = text.includes('://');
  const findings = runs.filter((run, index) => !isLink || run.text !== runs[index - 1]?.text).map(find);
  const isSolution = (finding: SudokuFinding) => finding.ok && isFull(finding.puzzle);
  if (SOLUTION_WORD.test(rest) && findings.every(isSolution)) {
    return findings.map((found) => described(found, 'Solution'));
  }
  const arePairs = 2 * findings.filter(isSolution).length === findings.length;
  const puzzles = arePairs ? findings.filter((finding) => !isSolution(finding)) : findings;
  const { title, rating }: Description = isLink ? {} : byLooks(rest);
  return puzzles.map((finding) => described(finding, title, rating));
}

const described = (finding: SudokuFinding, title?: string, rating?: string): SudokuFinding =>
  finding.ok ? amended(finding, { title: title ?? finding.puzzle.title }, rating ?? finding.rating) : finding;

function runsIn(text: string): Run[] {
  const isLink = text.includes('://');
  const opening = text.search(/[^\s"']/);
  const runs = Array.from((isLink ? blanked(text, LINK_PARTS) : text).matchAll(RUN), ({ 0: run, index }) => ({
    // A full stop ends the sentence, where zeros are the empty cells.
    text: index > opening && /^\d+\.$/.test(run) && run.includes('0') ? run.slice(0, -1) : run,
    index,
  }));
  return runs.filter(({ text: run, index }) => {
    // Dots after a word lead to a page number, and are no empty board.
    if (!/[1-9]/.test(run)) return isArea(run.length) && (index === opening ? /^[.0]+$/ : /^0+$/).test(run);
    // Most of what links hold is something else.
    if (isLink && !isArea(run.length) && Math.abs(run.length - 81) > 9) return false;
    if (run.length >= 140 && /^[\da-px.*_-]+$/i.test(run)) return true;
    const cells = run.replace(/[^\d.*_?x+-]/gi, '').length + (run.match(/o/gi)?.length ?? 0);
    if (cells < 0.9 * run.length || run.replace(/\D/g, '').length < 4) return false;
    if (index > opening && /^[01]+$/.test(run)) return false;
    // Among other text, a shorter run is more likely the number of something.
    return index === opening || run.length > 64 || /^[.0-6]{36}$|^[.0-8]{64}$/.test(run);
  });
}

/** What else the line says, its comment included. */
const around = ({ raw }: Line, runs: readonly Run[]): string =>
  runs.reduceRight((rest, { text, index }) => `${rest.slice(0, index)}\t${rest.slice(index + text.length)}`, raw);

interface Description {
  readonly title?: string;
  readonly rating?: string;
}

/** Sudoku Explainer's rating, alone or as the first of three. */
const FIGURE = /^(?:(?:ED|ER|SE) ?=? ?)?(\d\d?\.\d)(?:\/[\d./]+)?$/i;

function byLooks(rest: string): Description {
  if (rest.length > 200 || /[{}<=]["\t]|"\s*:/.test(rest)) return {};
  const parts = rest
    .split(/[\t,;|]|#(?!\d)|\/\/|\s\s|\s(?=(?:E[DR]=)?\d\d?\.\d\b)/)
    .map((part) => part.replace(/^[\s>:"'`[-]+|[\s:"'`\]-]+$/g, ''));
  const rating = parts.find((part) => LEVEL_WORD.test(part) || FIGURE.test(part));
  const title = parts.find(
    (part) => part !== rating && /\p{L}|^#\d/u.test(part) && !/^(?:puzzle|\/?code)$/i.test(part),
  );
  return { title: title && titleOf({ raw: title, text: title }), rating: rating?.replace(FIGURE, '$1') };
}
