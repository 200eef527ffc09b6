import { kindOfFence, readFence } from '../../core/exchange/fenced';
import type { Finding } from '../../core/formats/reader';
import type { Playable } from '../../core/puzzle/kind';
import { failure, LIMITS, syntaxError } from '../../core/puzzle/problem';

/** The puzzle of a fence, or why there is none. */
export interface Fenced {
  /** For Play, which cannot be given the text in the preview without showing a goal to whoever looks. */
  readonly id: string;
  readonly finding: Finding;
  /** The preview keeps its drawing here. */
  html?: string;
}

/** A document is read on the host's own thread. Its fences together may have as much text as one puzzle. */
const MOST_FENCES = 500;

const TOO_MANY: Fenced = {
  id: '',
  finding: failure(
    syntaxError(
      { start: 0, end: 0 },
      `Gridwise shows at most ${MOST_FENCES} puzzles of a Markdown file, with 1 MB of text in all. Split the file.`,
      'too-large',
    ),
  ),
};

/** So many of the largest documents are remembered. */
const DOCUMENTS_KEPT = 4;

/** Remembers what it has read, so that a key press reads only the fence that it changed. */
export class FencedPuzzles {
  /** By kind and text. The one that was used last comes last. */
  private readonly known = new Map<string, Fenced>();
  private length = 0;

  /** For each fence of a document, its puzzle. A fence of another language has none. */
  read(fences: readonly { readonly info: string; readonly content: string }[]): (Fenced | undefined)[] {
    let [count, length] = [0, 0];
    return fences.map(({ info, content }) => {
      const kind = kindOfFence(info);
      if (!kind) return undefined;
      if (content.length > LIMITS.puzzle) return { id: '', finding: readFence(kind, content) };
      length += content.length;
      return ++count > MOST_FENCES || length > LIMITS.puzzle ? TOO_MANY : this.remembered(kind, content);
    });
  }

  withId(id: unknown): Fenced | undefined {
    return [...this.known.values()].find((fenced) => fenced.id === id);
  }

  private remembered(kind: Playable, text: string): Fenced {
    const key = `${kind.id}\n${text}`;
    const fenced = this.known.get(key) ?? { id: crypto.randomUUID(), finding: readFence(kind, text) };
    if (!this.known.delete(key)) this.length += key.length;
    this.known.set(key, fenced);
    for (const oldest of this.known.keys()) {
      if (this.known.size <= DOCUMENTS_KEPT * MOST_FENCES && this.length <= DOCUMENTS_KEPT * LIMITS.puzzle) break;
      this.known.delete(oldest);
      this.length -= oldest.length;
    }
    return fenced;
  }
}
