import { writeFile } from 'node:fs/promises';
import type { Sudoku } from '../../core/sudoku/board';
import { printLine } from '../../core/sudoku/file/print';
import { sudoku } from '../../core/sudoku/kind';
import { inputsOf, itemsOf, placeOf } from '../batch';
import { causeOf } from '../input';
import { printFailure } from '../output';

interface ConvertOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export async function convert(names: string[], { out, force }: ConvertOptions): Promise<void> {
  let text = '';
  for (const input of inputsOf(names, {})) {
    for (const item of itemsOf(input, {})) {
      if (item.kind === sudoku) text += `${printLine(item.puzzle as Sudoku)}\n`;
      else printFailure({}, placeOf(item), `A ${item.kind.id} cannot be written as a line; only a Sudoku can.`);
    }
  }
  if (out === undefined) process.stdout.write(text);
  else if (text !== '') {
    await writeFile(out, text, { flag: force ? 'w' : 'wx' }).catch((error: unknown) =>
      printFailure({}, out, causeOf(error)),
    );
  }
}
