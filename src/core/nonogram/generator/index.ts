export { composeNonogram } from './compose';
export type { NonogramRequest } from './request';
