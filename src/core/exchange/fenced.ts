// The puzzle in a fenced code block of Markdown.
import type { Finding } from '../formats/reader';
import { firstOf } from '../lists';
import { PLAYABLES } from '../playables';
import type { Playable } from '../puzzle/kind';
import { failure, LIMITS, syntaxError, tooLarge } from '../puzzle/problem';
import { findPuzzles } from './find';

/** A fence is named by its kind's extension or language. */
const namesOf = ({ id, extensions }: Playable) => [extensions[0].slice(1), id];

/** `info` follows the backticks. As in VS Code's own grammar, attributes may follow the name. */
export function kindOfFence(info: string): Playable | undefined {
  const name = /^[^\s:,{?]*/.exec(info.trimStart())?.[0].toLowerCase() ?? '';
  return PLAYABLES.find((kind) => namesOf(kind).includes(name));
}

/** A quick look, which spares a document without puzzles all other work. */
export const mayHavePuzzles = (markdown: string): boolean =>
  new RegExp(`(?:\`\`\`|~~~)[ \\t]*(?:${PLAYABLES.flatMap(namesOf).join('|')})`, 'i').test(markdown);

/** The one puzzle of a fence's text, in any format that a file of this kind may have. */
export function readFence(kind: Playable, text: string): Finding {
  if (text.length > LIMITS.puzzle) return failure(tooLarge('puzzle'));
  const findings = firstOf(findPuzzles(text, `fence${kind.extensions[0]}`).findings, 2);
  const [first, second] = [findings[0], findings.at(1)];
  if (!first.ok || !second) return first;
  if (!second.ok) return second;
  return failure(syntaxError(second.span, 'A second puzzle starts here. Give each puzzle a fence of its own.'));
}
