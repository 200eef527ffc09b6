export { composeNonogram, type NonogramComposition } from './compose';
export type { NonogramRequest } from './request';
