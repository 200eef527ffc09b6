// The files in which the daily puzzles are played.
import type * as vscode from 'vscode';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable } from '../../core/puzzle/kind';
import { digest, lastFileOf, storedPlay } from '../documents/play-record';
import { puzzlesAt } from '../library/puzzle-files';
import type { Services } from '../services';
import type { Begun } from './begun';

interface Found {
  readonly file: vscode.Uri;
  readonly kind: Playable;
  readonly puzzle: Grid;
}

/** The file that holds a puzzle: in the library, or wherever it was saved and played last. */
export async function findFile({ library, storage }: Services, begun: Begun): Promise<Found | undefined> {
  const last = await lastFileOf(storage, begun.puzzle);
  // A puzzle that comes again on another day is to be played afresh.
  const elsewhere = last && !library.holds(last) ? [last] : [];
  const named = await library.filesNamed(`daily-${begun.day}`);
  for (const { kind, puzzle, uri } of await puzzlesAt([...named, ...elsewhere])) {
    if (puzzle && digest(kind.identity(puzzle)) === begun.puzzle) return { file: uri, kind, puzzle };
  }
  return undefined;
}

/** Each takes a few reads, and a player may have left hundreds unsolved. */
const MOST_RECOVERED = 30;

/**
 * Counts the latest daily puzzles that were solved `before` this time and have no win: those of version 0.1.0, and one
 * whose window was closed at its last move.
 */
export async function recoverWins(services: Services, before: number): Promise<void> {
  const { history, storage } = services;
  const won = new Set((await history.wins()).map(({ puzzle }) => puzzle));
  const open = (await history.begun.list()).filter(({ slot, puzzle }) => slot !== 'fifteen' && !won.has(puzzle));
  const clearedAt = await history.clearedAt();
  for (const begun of open.slice(-MOST_RECOVERED)) {
    const found = await findFile(services, begun);
    if (!found?.kind.isSolved(found.puzzle)) continue;
    const attempt = await storedPlay(storage, found.file).read();
    const finishedAt = attempt?.finishedAt ?? 0;
    if (attempt?.puzzle !== begun.puzzle || finishedAt < clearedAt || finishedAt >= before) continue;
    await history.addFile({ ...found, attempt, level: attempt.level });
  }
}
