/** HTML's names for U+00A0 to U+00FF, in order. */
const LATIN_1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3
  acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig
  Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave
  Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave
  iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml`;

const NAMED = new Map([
  ...LATIN_1.split(/\s+/).map((name, index) => [name, String.fromCharCode(0xa0 + index)] as const),
  ...Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", ndash: '–', mdash: '—', hellip: '…' }),
  ...Object.entries({ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', trade: '™', euro: '€' }),
]);

/** The character that HTML calls by this name, for the names that titles are likely to have. */
export const characterNamed = (name: string): string | undefined => NAMED.get(name);

/** A keyword's text, with or without quotes around it. A character reference that is not known stays as it is. */
export function readString(text: string): string {
  const inner = /^(?:".*"|“.*”)$/s.test(text) ? text.slice(1, -1) : text;
  return inner.replace(/&(#\d+|#x[\da-f]+|\w+);/gi, (reference, name: string) => {
    if (!name.startsWith('#')) return NAMED.get(name) ?? reference;
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
}

export function quoted(text: string): string {
  const escaped = text.replace(/&(?=#?\w+;)/g, '&amp;').replaceAll('"', '&quot;');
  return `"${escaped.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (control) => `&#${control.charCodeAt(0)};`)}"`;
}

/** A piece of the file, to quote in a message. A control character could act on a terminal. */
export const excerpt = (text: string): string =>
  `"${text.slice(0, 20).replace(/\p{Cc}/gu, '\ufffd')}${text.length > 20 ? '…' : ''}"`;
