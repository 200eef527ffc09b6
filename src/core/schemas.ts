import * as v from 'valibot';

/** A whole number from 0: a count, an index or a cell. */
export const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
