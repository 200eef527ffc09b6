/** The names of `count` files that take the place of one: "sheet-01.svg" to "sheet-12.svg" for "sheet.svg". */
export function numberedNames(name: string, count: number): string[] {
  if (count === 1) return [name];
  const stem = name.replace(/(?<=[^/\\])\.[^./\\]*$/, '');
  const numberOf = (index: number) => String(index + 1).padStart(String(count).length, '0');
  return Array.from({ length: count }, (_, index) => `${stem}-${numberOf(index)}${name.slice(stem.length)}`);
}
