/**
 * The fields of a line of CSV, the empty ones too, without their quotes and the white space around them. `separator` is
 * one character, such as a comma, a tab or a bar.
 */
export function fieldsOf(line: string, separator: string): string[] {
  const space = `[^\\S${separator}]*`;
  const field = new RegExp(`${space}(?:"((?:[^"]|"")*)"${space}|([^${separator}]*))[${separator}]`, 'gy');
  const matches = (line + separator).matchAll(field);
  return Array.from(matches, (match) => (match.at(1)?.replaceAll('""', '"') ?? match[2]).trim());
}
