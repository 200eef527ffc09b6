import { syntaxError, type Problem } from '../../puzzle/problem';
import type { Section } from './sections';

const FORMS = {
  color: { symbol: /^[a-z]$/, advice: 'Write a colour as a letter from a to z and its value: color a #ff0000.' },
  palette: { symbol: /^[!-~]$/, advice: 'Write a palette entry as one character and its value: palette s #2e88e9.' },
};

/** Three or six hexadecimal digits, with or without `#`, as `#rrggbb`. */
export function readRgb(text: string): string | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(text)?.[1].toLowerCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The `#rrggbb` that the `color` or `palette` lines give to each symbol. */
export function readColours(
  sections: readonly Section[],
  keyword: keyof typeof FORMS,
  problems: Problem[],
): Map<string, string> {
  const colours = new Map<string, string>();
  for (const { head, argument } of sections.filter((section) => section.keyword === keyword)) {
    const [, typed = '', value = ''] = /^(\S)\s+(\S+)$/.exec(argument.text) ?? [];
    const [symbol, rgb] = [keyword === 'color' ? typed.toLowerCase() : typed, readRgb(value)];
    if (!rgb || !FORMS[keyword].symbol.test(symbol)) {
      problems.push(syntaxError(head, FORMS[keyword].advice));
    } else if (colours.has(symbol)) {
      problems.push(syntaxError(head, `"${keyword} ${symbol}" is given twice. Remove one.`, 'duplicate-section'));
    } else {
      colours.set(symbol, rgb);
    }
  }
  return colours;
}
