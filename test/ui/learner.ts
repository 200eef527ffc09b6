// What the tests of Learn do in a drill.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Board } from './board';

export async function openDrill(workbench, name) {
  await workbench.command('Gridwise: Practise a Technique…');
  await workbench.pick(name);
  return Board.focused(workbench);
}

/** Goes through every stage of help. */
export async function showAnswer(board) {
  await board.press(...Array(6).fill('Control+.'));
  await board.says(/^The answer/);
}

/** Results of every grade, so long ago that the topic is due. */
export function storeOldResults(workbench, topic) {
  const good = { version: 1, topic, isRight: true, help: 0, ms: 20_000 };
  const results = [{ ...good, isRight: false }, { ...good, help: 1 }, { ...good, ms: 900_000 }, good];
  mkdirSync(workbench.storagePath('drills'), { recursive: true });
  for (const [at, result] of results.entries()) {
    writeFileSync(workbench.storagePath('drills', `${randomUUID()}.json`), JSON.stringify({ ...result, at }));
  }
}
