/** "50,000". */
export const numeral = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 cell", "3 cells". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`;

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "no", "three", "12". */
export const inWords = (count: number): string => NUMBER_WORDS.at(count) ?? String(count);

/** The parts that are there, with spaces between them. */
export const spaced = (...parts: readonly (string | number | false | undefined)[]): string =>
  parts.filter((part) => part !== undefined && part !== false && part !== '').join(' ');

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** Like `listed`, but past `most` items it ends in "and 12 more". */
export function listedBriefly(items: readonly string[], most = 6): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "04:12", and "1:04:12" from an hour on. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number) => String(value % 60).padStart(2, '0');
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : '';
  return `${hours}${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds)}`;
}

/** A piece of the file, to quote in a message. A control character could act on a terminal. */
export const excerpt = (text: string): string =>
  `"${text.slice(0, 20).replace(/\p{Cc}/gu, '\ufffd')}${text.length > 20 ? '…' : ''}"`;
