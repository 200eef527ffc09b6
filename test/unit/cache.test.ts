import assert from 'node:assert/strict';
import { cached, memoize } from '../../src/core/cache';

describe('caches', () => {
  it('keep one result for each object', () => {
    const [copyOf, list] = [memoize((items) => [...items]), [1]];
    assert.equal(copyOf(list), copyOf(list));
    assert.notEqual(copyOf(list), copyOf([1]));
  });

  it('make a value once, even an undefined one, and drop the entry that was used longest ago', () => {
    const [cache, made] = [new Map(), []];
    for (const key of 'abacab') cached(cache, key, () => void made.push(key), 2);
    assert.deepEqual(made, ['a', 'b', 'c', 'b']);
  });
});
