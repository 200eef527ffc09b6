import { parsers } from './parsers';

/** The text with characters for `&copy;` and `&#169;`. A reference that is not known stays as it is. */
export const decodeReferences = (text: string): string =>
  text.replace(/&(#\d+|#x[\da-f]+|\w+);/gi, (reference, name: string) => {
    if (!name.startsWith('#')) return parsers().decodeEntity(reference);
    // HTML would put other characters in the place of some control characters, which a `.nono` keeps.
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
