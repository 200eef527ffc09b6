// The values of parsed JSON, each checked as it is taken.
import { refuse } from '../../../formats/reader';
import { excerpt } from '../../../text/wording';

/** A packed puzzle has no places of its own, so `findingOf` puts the fault on its whole link or code. */
export function reject(message: string, code?: string): never {
  refuse({ start: 0, end: 0 }, message, code);
}

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

/** It is there, and is neither switched off nor an empty list. */
export const isSet = (value: unknown): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value);

export function shown(value: unknown): string {
  if (isAbsent(value)) return 'an empty value';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return excerpt(typeof value === 'boolean' ? `${value}` : textOf(value));
}

export function fieldsOf(value: unknown): Fields {
  if (isAbsent(value)) return {};
  return isFields(value) ? value : reject(`It has ${shown(value)} in the place of an object.`);
}

export function listOf(value: unknown): readonly unknown[] {
  if (isAbsent(value)) return [];
  return Array.isArray(value) ? value : reject(`It has ${shown(value)} in the place of a list.`);
}

export const entriesOf = (value: unknown): Fields[] => listOf(value).map(fieldsOf);

/** Anything but a string or a number is no text. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

/** A number, or a string that holds one. Anything else is `NaN`, which no clue can hold. */
export const numberOf = (value: unknown): number => (textOf(value).trim() === '' ? NaN : Number(value));

export const numberOr = (value: unknown, usual: number): number => (isAbsent(value) ? usual : numberOf(value));

export function wholeNumber(value: unknown, what: string, least: number, most: number): number {
  const number = numberOf(value);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  reject(`It has ${shown(value)} in the place of ${what}.`);
}

/** Gives nothing for a text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
