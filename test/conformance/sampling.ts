/** Every `stride`th item of a slow list, or all of them when GRIDWISE_FULL is 1. */
export const sampled = (items, stride) =>
  process.env.GRIDWISE_FULL === '1' ? items : items.filter((_, index) => index % stride === 0);
