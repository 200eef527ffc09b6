// The ways to start. Each row has the title of its command, so the manual needs one name for both.
import type { Row, Section } from './rows';

const start = (name: string, label: string, icon: string, description?: string): Row => ({
  id: name,
  label,
  icon,
  description,
  command: [`gridwise.${name}`],
});

export const NEW: Section = {
  row: () => ({
    id: 'New',
    label: 'New',
    icon: 'add',
    isOpen: true,
    children: [
      start('newSudoku', 'Play Sudoku…', 'table'),
      start('sudoku.playVariant', 'Play a Variant…', 'combine', 'killer and more'),
      start('playNonograms', 'Play Nonograms', 'symbol-color', 'picture levels'),
      start('nonogram.playRandom', 'Play a Random Nonogram…', 'sparkle'),
      start('playFifteen', 'Play Fifteen', 'extensions'),
      start('openSample', 'Open Sample…', 'library'),
      start('import', 'Import…', 'desktop-download', 'a file or a link'),
    ],
  }),
};

export const MAKE: Section = {
  row: () => ({
    id: 'Make',
    label: 'Make',
    icon: 'edit',
    children: [
      start('sudoku.make', 'Make a Sudoku…', 'table'),
      start('newNonogram', 'Make a Nonogram…', 'paintcan'),
      start('newBooklet', 'New Booklet…', 'file-pdf', 'to print'),
    ],
  }),
};
