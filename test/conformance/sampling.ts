import { IS_FULL } from '../fixtures/full';

/** Every `stride`th item of a slow list, or all of them in a full run. */
export const sampled = (items, stride) => (IS_FULL ? items : items.filter((_, index) => index % stride === 0));
