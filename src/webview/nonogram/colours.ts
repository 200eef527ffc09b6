import type { Swatch } from '../../core/nonogram/swatches';

export const swatchStyle = (swatch?: Swatch): Record<string, string> | undefined =>
  swatch && { '--fill': swatch.fill, '--on-fill': swatch.text };
