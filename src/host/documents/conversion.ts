import type { Report } from '../../core/puzzle/report';
import type { Library } from '../library/library';
import { baseName, withoutExtension } from '../platform/files';
import type { PuzzleDocument } from './puzzle-document';

/** Not even a `.non`, since its own program may not read our layout. */
const convertsInPlace = ({ uri, kind }: PuzzleDocument) => uri.path.toLowerCase().endsWith(kind.extensions[0]);

/** The answer to moves in a file that cannot take them. They are made once the offer is accepted. */
export function conversionOffer(source: PuzzleDocument, moves: readonly unknown[]): Report {
  const { uri, kind } = source;
  const [name, ours] = [baseName(uri), `a ${kind.extensions[0]} file`];
  const [text, effect] = convertsInPlace(source)
    ? [
        `Convert ${name} to save your moves. This keeps the puzzle, its title and its credits, and removes other text.`,
        `rewrite it as ${ours}`,
      ]
    : [`Your moves cannot be saved in ${name}. That file will not change.`, `continue in a copy that is ${ours}`];
  return { tone: 'info', heading: 'Convert to play', text, fix: { effect, done: '', moves, label: 'Convert' } };
}

/** A file that is named as one of ours is laid out anew, in one undo step. Any other belongs to another program. */
export async function convert(source: PuzzleDocument, moves: readonly unknown[], library: Library): Promise<void> {
  const { kind, puzzle, uri, document } = source;
  if (!puzzle) return;
  const text = kind.print(moves.reduce<typeof puzzle>((board, move) => kind.apply(board, move), puzzle));
  if (convertsInPlace(source)) await source.replace(text, document.version);
  else await library.start(kind, withoutExtension(baseName(uri)), text);
}
