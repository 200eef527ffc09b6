import type { FromNonogramImage } from '../../protocol/nonogram-image';
import { postToHost } from '../shared/host';

export const send: (message: FromNonogramImage) => void = postToHost;
