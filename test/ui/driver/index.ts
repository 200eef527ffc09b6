export { eventually } from './eventually';
export { tabTo } from './tab-to';
export { Workbench } from './workbench';
