/** The array itself if it holds `length` items, or else a copy with room to spare. New items are 0. */
export function withRoom<Items extends Int8Array | Int32Array | Float64Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(Math.max(length, 2 * items.length));
  larger.set(items);
  return larger;
}
