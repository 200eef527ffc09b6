import { PLAYABLES } from '../playables';
import type { Playable } from '../puzzle/kind';
import type { Finding, Reader } from './reader';

const ownReader = (kind: Playable): Reader => ({
  name: `Gridwise ${kind.id}`,
  extensions: kind.extensions,
  recognise: (text) => (kind.recognises(text) ? 'perhaps' : 'no'),
  *read(text) {
    for (const reading of kind.read(text)) {
      yield reading.ok ? { ...reading.file, ok: true, kind: kind.id, file: reading.file } : reading;
    }
  },
});

/** Every format that is read. */
export const READERS: readonly Reader[] = PLAYABLES.map(ownReader);

/** The puzzles of a text in any format. `name` is its file's name, if it has one. */
export function findPuzzles(text: string, name = ''): { format: string; findings: Iterable<Finding> } {
  const likely = READERS.filter((reader) => reader.recognise(text) !== 'no');
  const reader = likely.find(({ extensions }) => extensions.some((ending) => name.endsWith(ending))) ?? likely[0];
  return { format: reader.name, findings: reader.read(text) };
}
