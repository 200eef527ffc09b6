// The library in the side bar: the puzzles to go on with, and those that are solved.
import * as vscode from 'vscode';
import type { Difficulty } from '../../core/puzzle/generator';
import { capitalised, clockTime, counted } from '../../core/text/wording';
import { dayOf, momentOf, shortDateText } from '../../core/today/days';
import { earnsWin } from '../../core/today/wins';
import { logFault } from '../platform/faults';
import { baseName } from '../platform/files';
import { onDidChangeSettings, showsTimer } from '../platform/settings';
import { tabsOf, viewTypeOf } from '../platform/tabs';
import type { Services } from '../services';
import type { Row, Section } from '../side-bar/rows';
import type { LibraryPuzzle } from './library';

/** More would push New and Learn out of view. */
const RECENT = 4;
const RATING_MS = 250;

const isSolved = ({ kind, puzzle }: LibraryPuzzle) =>
  puzzle !== undefined && kind.isSolved(puzzle) && !kind.isBlank?.(puzzle);
const titleOf = ({ puzzle, uri }: LibraryPuzzle) => puzzle?.title ?? baseName(uri);
const phrase = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

/** A row is narrow, so it does not repeat the words of its title. */
const unlessInTitle = (listed: LibraryPuzzle, words: string | undefined) =>
  !` ${titleOf(listed).replaceAll(',', '')} `.includes(` ${words} `) && words;

export function continueSection({ library }: Services): Section {
  return {
    onDidChange: library.onDidChange,
    async row() {
      const rows = (await library.list()).filter((puzzle) => !isSolved(puzzle)).map(unsolvedRow);
      if (rows.length === 0) return undefined;
      const older = rows.length > RECENT + 1 ? rows.splice(RECENT) : [];
      const children = older.length > 0 ? [...rows, group('Older', 'ellipsis', older)] : rows;
      return { id: 'Continue', label: 'Continue', icon: 'history', menu: 'puzzles', isOpen: true, children };
    },
  };
}

export function solvedSection({ library, solvers }: Services): Section {
  /** The levels of puzzles that have none stored, such as those that an earlier release solved. */
  const rated = new WeakMap<LibraryPuzzle, Difficulty | undefined>();

  async function rate(puzzles: readonly LibraryPuzzle[]): Promise<void> {
    for (const listed of puzzles) rated.set(listed, undefined);
    for (const listed of puzzles) {
      const { kind, puzzle } = listed;
      const rating = puzzle && (await solvers.quickCheck((jobs) => jobs.rate({ kind: kind.id, puzzle }, RATING_MS)));
      rated.set(listed, rating?.level);
    }
    library.refresh();
  }

  return {
    onDidChange: (listener) =>
      vscode.Disposable.from(
        library.onDidChange(listener),
        onDidChangeSettings(() => listener(undefined), 'gridwise.showTimer'),
      ),
    async row() {
      const solved = (await library.list()).filter(isSolved);
      const unrated = solved.filter((listed) => !listed.attempt?.level && !rated.has(listed));
      if (unrated.length > 0) rate(unrated).catch(logFault);
      const rows = solved.map((listed) => solvedRow(listed, listed.attempt?.level ?? rated.get(listed)));
      return rows.length > 0 ? group('Solved', 'pass', rows) : undefined;
    },
  };
}

function group(label: string, icon: string, children: readonly Row[]): Row {
  return { id: label, label, icon, description: String(children.length), menu: 'puzzles', children };
}

function puzzleRow(listed: LibraryPuzzle, icon: string, description: string): Row {
  const { kind, uri } = listed;
  const label = titleOf(listed);
  const command = ['vscode.openWith', uri, viewTypeOf(kind)] as const;
  const tooltip = `${label}\n${description}\n${baseName(uri)}`;
  return { id: baseName(uri), label, description, tooltip, icon, uri, menu: 'puzzle', command };
}

function unsolvedRow(listed: LibraryPuzzle): Row {
  const { kind, puzzle } = listed;
  if (!puzzle) return puzzleRow(listed, 'warning', 'cannot be read');
  const size = phrase(`${puzzle.width}×${puzzle.height}`, unlessInTitle(listed, kind.variantOf?.(puzzle)));
  if (kind.isBlank?.(puzzle)) return puzzleRow(listed, 'edit', phrase(size, 'blank'));
  const open = kind.openCells(puzzle).length;
  // A puzzle without a single mark may be a drawing, which nobody has set out to solve.
  const left = open < puzzle.width * puzzle.height && `${counted(open, 'cell')} left`;
  return puzzleRow(listed, 'play-circle', phrase(left, size));
}

function solvedRow(listed: LibraryPuzzle, level: Difficulty | undefined): Row {
  const { attempt, changed } = listed;
  // A file from an earlier release, or one that was finished as text, has a time but no word of who finished it.
  const isByGridwise = attempt?.finishedBy !== undefined && !earnsWin(attempt);
  const result = isByGridwise ? 'by Gridwise' : attempt && showsTimer() && clockTime(attempt.elapsed);
  const [day, today] = [attempt?.finishedAt ?? changed, Date.now()].map((time) => dayOf(momentOf(new Date(time))));
  const description = phrase(
    unlessInTitle(listed, level && capitalised(level)),
    result,
    unlessInTitle(listed, shortDateText(day, today)),
  );
  return puzzleRow(listed, isByGridwise ? 'circle-large' : 'pass', description);
}

/** Takes what the side bar gives to a command: the row that was clicked, and the selected rows if it is one of them. */
export async function deletePuzzles({ library }: Services, clicked: unknown, selected: unknown): Promise<void> {
  const rows = (Array.isArray(selected) ? selected : [clicked]) as (Row | undefined)[];
  const chosen = new Set(rows.map((row) => row?.uri?.toString()));
  const puzzles = (await library.list()).filter(({ uri }) => chosen.has(uri.toString()));
  if (puzzles.length === 0) return;
  const question =
    puzzles.length === 1
      ? `Delete "${titleOf(puzzles[0])}" and your progress in it?`
      : `Delete ${puzzles.length} puzzles and your progress in them?`;
  if (!(await vscode.window.showWarningMessage(question, { modal: true }, 'Delete'))) return;
  for (const { uri } of puzzles) if (await vscode.window.tabGroups.close(tabsOf(uri))) await library.remove(uri);
}
