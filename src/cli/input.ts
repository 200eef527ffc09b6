import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { KINDS, kindWithId } from '../core/kinds';
import { playableOfPath } from '../core/playables';
import type { PuzzleKind } from '../core/puzzle/kind';
import { positionFinder, type Position } from '../core/text/lines';

export interface Input {
  /** As it was given on the command line; "-" is standard input. */
  readonly name: string;
  readonly text: string;
  readonly kind: PuzzleKind;
  positionOf(offset: number): Position;
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EEXIST: 'The file exists. Add --force to replace it.',
};

/** Why a file could not be read or written, as a sentence. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export async function readText(name: string): Promise<string> {
  return decode(name === '-' ? await buffer(process.stdin) : await readFile(name));
}

export async function readInput(name: string): Promise<Input> {
  const text = await readText(name);
  if (text.includes('\0')) throw new Error('This is not a text file.');
  const kind = kindWithId(playableOfPath(name)?.id) ?? KINDS.find((kind) => kind.recognises(text));
  if (!kind) throw new Error('This is no puzzle that Gridwise knows.');
  let finder: Input['positionOf'] | undefined;
  return { name, text, kind, positionOf: (offset) => (finder ??= positionFinder(text))(offset) };
}

/** UTF-16 where a byte-order mark says so, else UTF-8, else Windows-1252, in which any bytes are valid. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
