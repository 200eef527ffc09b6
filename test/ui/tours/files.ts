import { MONDAY, POINTING, withCell } from '../../fixtures/sudokus';
import { openDiff } from '../diff';

export async function files(workbench, visit) {
  const show = async (name, text, role) => {
    workbench.writeFile(`${name}.sudoku`, text);
    await workbench.open(`${name}.sudoku`);
    const frame = await workbench.webview();
    await frame.getByRole(role).waitFor();
    await visit(name, frame);
  };
  await show('collection', [...Array(30).fill(MONDAY), POINTING.slice(1)].join('\n'), 'listbox');
  await show('unreadable', '1 2 3 4\n1 2 3\n. . . .\n. . . .\n', 'alert');
}

export async function diff(workbench, visit) {
  const sudokus = await openDiff(workbench, 'tour.sudoku', MONDAY, withCell(MONDAY, 1, 1, '6'));
  await visit('Sudoku', sudokus[1].frame);
  const nonograms = await openDiff(
    workbench,
    'tour.nono',
    'rows\n2\n0\ncolumns\n1\n1',
    'rows\n0\n2\ncolumns\n1\n1\nboard\n-.\n#.',
  );
  await visit('nonograms', nonograms[1].frame);
}
