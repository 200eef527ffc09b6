// Data that waits in little memory. Each function gives another, which unpacks a new copy at each call.

/** Whole numbers from 0 to 255, each in the 1, 2, 4 or 8 bits that the largest needs. */
export function packNumbers(numbers: readonly number[]): () => number[] {
  let largest = 0;
  for (const number of numbers) largest = Math.max(largest, number);
  const bits = largest < 2 ? 1 : largest < 4 ? 2 : largest < 16 ? 4 : 8;
  const { length } = numbers;
  const bytes = new Uint8Array(Math.ceil((length * bits) / 8));
  for (let index = 0; index < length; index++) bytes[(index * bits) >> 3] |= numbers[index] << ((index * bits) & 7);
  return () => {
    const copy = new Array<number>(length);
    for (let index = 0; index < length; index++) {
      copy[index] = (bytes[(index * bits) >> 3] >> ((index * bits) & 7)) & ((1 << bits) - 1);
    }
    return copy;
  };
}

/** Plain data. A title that was cut from a file's text would keep all of that text in memory, and its copy does not. */
export function packData<T extends object>(data: T): () => T {
  const json = JSON.stringify(data);
  return () => JSON.parse(json) as T;
}
