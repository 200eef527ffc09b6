export { composeSudoku, type Composition } from './compose';
export { generateSudoku } from './givens';
export { obstacleTo, type SudokuRequest } from './request';
