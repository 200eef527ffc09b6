export { eventually } from './eventually';
export { Workbench } from './workbench';
