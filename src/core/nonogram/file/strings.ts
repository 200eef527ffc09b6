import { characterNamed } from '../../text/entities';

/** A keyword's text, with or without quotes around it. A character reference that is not known stays as it is. */
export function readString(text: string): string {
  const inner = /^(?:".*"|“.*”)$/s.test(text) ? text.slice(1, -1) : text;
  return inner.replace(/&(#\d+|#x[\da-f]+|\w+);/gi, (reference, name: string) => {
    if (!name.startsWith('#')) return characterNamed(name) ?? reference;
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
}

export function quoted(text: string): string {
  const escaped = text.replace(/&(?=#?\w+;)/g, '&amp;').replaceAll('"', '&quot;');
  return `"${escaped.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (control) => `&#${control.charCodeAt(0)};`)}"`;
}
