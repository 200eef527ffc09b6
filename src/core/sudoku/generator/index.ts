export { composeSudoku } from './compose';
export { generateSudoku } from './givens';
export { obstacleTo, PRACTICE_TECHNIQUES, type SudokuRequest } from './request';
