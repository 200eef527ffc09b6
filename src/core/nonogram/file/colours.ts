import { syntaxError, type Problem } from '../../puzzle/problem';
import type { Section } from './sections';

const FORMS = {
  color: { symbol: /^[a-z]$/, advice: 'Write a colour as a letter from a to z and its value: color a #ff0000.' },
  palette: { symbol: /^[!-~]$/, advice: 'Write a palette entry as one character and its value: palette s #2e88e9.' },
};

/** The `#rrggbb` that the `color` or `palette` lines give to each symbol. */
export function readColours(
  sections: readonly Section[],
  keyword: keyof typeof FORMS,
  problems: Problem[],
): Map<string, string> {
  const colours = new Map<string, string>();
  for (const { head, argument } of sections.filter((section) => section.keyword === keyword)) {
    const [, symbol = '', digits = ''] = /^(\S)\s+#([\da-f]{6}|[\da-f]{3})$/i.exec(argument.text) ?? [];
    if (!FORMS[keyword].symbol.test(symbol)) {
      problems.push(syntaxError(head, FORMS[keyword].advice));
    } else if (colours.has(symbol)) {
      problems.push(syntaxError(head, `"${keyword} ${symbol}" is given twice. Remove one.`, 'duplicate-section'));
    } else {
      colours.set(symbol, `#${(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits).toLowerCase()}`);
    }
  }
  return colours;
}
