import * as v from 'valibot';
import * as vscode from 'vscode';
import { first } from '../../core/lists';
import { playableWithId } from '../../core/playables';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable } from '../../core/puzzle/kind';
import { dayNumber, shortDateText, type Day } from '../../core/today/days';
import {
  LEVELS,
  puzzleName,
  seedOf,
  SLOTS,
  sudokuRequest,
  variantNamed,
  variantOf,
  type FileSlot,
  type Slot,
} from '../../core/today/puzzles';
import type { Tally, Win } from '../../core/today/wins';
import type { Card } from '../../protocol/today';
import { digest } from '../documents/play-record';
import { failedTo, logFault } from '../platform/faults';
import { Stored } from '../platform/storage';
import { openBoard } from '../platform/tabs';
import { Queue } from '../platform/tasks';
import type { Services } from '../services';
import type { Begun, Deal } from './begun';
import { findFile } from './files';

/** A game that has no files, and keeps its own records. */
export interface DailyGame {
  readonly onDidChange: vscode.Event<unknown>;
  play(day: Day): Promise<void>;
  cardOf(day: Day): Promise<Card>;
  /** Of its wins since this time. */
  tallies(since: number): Promise<Tally[]>;
}

const choiceSchema = v.object({ version: v.literal(1), level: v.picklist(LEVELS) });

function kindOf(slot: FileSlot): Playable {
  const kind = playableWithId(slot === 'nonogram' ? 'nonogram' : 'sudoku');
  if (!kind) throw new Error(`The daily puzzle "${slot}" has no kind.`);
  return kind;
}

/** The board that a stored deal holds, unless it is damaged. */
function puzzleOf(kind: Playable, { text }: Deal): (Grid & { readonly picture?: readonly string[] }) | undefined {
  const reading = first(kind.read(text));
  return reading?.ok ? reading.file.puzzle : undefined;
}

const isLevel = (slot: unknown) => v.is(choiceSchema.entries.level, slot);

/** Opens a day's puzzles, and says how far each is. */
export class Dealer {
  /** A second click must find the file of the first. */
  private readonly opening = new Queue();
  private readonly choice: Stored<v.InferOutput<typeof choiceSchema>>;

  constructor(
    private readonly services: Services,
    readonly fifteen: DailyGame,
  ) {
    this.choice = new Stored(vscode.Uri.joinPath(services.storage, 'today', 'choice.json'), choiceSchema);
  }

  /** Gives the puzzle's file, if it has one. */
  async play(day: Day, slot: Slot): Promise<vscode.Uri | undefined> {
    if (slot === 'fifteen') return this.fifteen.play(day).then(() => undefined);
    if (isLevel(slot)) await this.choice.tryWrite({ version: 1, level: slot });
    return this.opening.add(() => this.open(day, slot));
  }

  /** At this level, or else at the one last chosen. Before any choice, it goes on with one that version 0.1.0 began. */
  async playSudoku(day: Day, level: unknown): Promise<vscode.Uri | undefined> {
    if (isLevel(level)) return this.play(day, level);
    const begun = (await this.services.history.begun.of(day)).map(({ slot }) => slot);
    const slot = (await this.choice.read())?.level ?? begun.find(isLevel) ?? 'easy';
    return this.opening.add(() => this.open(day, slot));
  }

  async cardsOf(day: Day): Promise<Card[]> {
    const { history } = this.services;
    const wins = (await history.wins()).filter((win) => win.day === day);
    const begun = (await history.begun.of(day).catch(logFault)) ?? [];
    const cards = SLOTS.map(async (slot): Promise<Card> => {
      const [win, deal] = [wins.find((each) => each.slot === slot), begun.find((each) => each.slot === slot)];
      const card = await (slot === 'fifteen' ? this.fifteen.cardOf(day) : this.cardOf(slot, deal, win));
      return { ...card, win: win && { elapsed: win.elapsed, hints: win.hints } };
    });
    return Promise.all(cards);
  }

  private async cardOf(slot: FileSlot, deal?: Begun & Deal, win?: Win): Promise<Card> {
    const kind = kindOf(slot);
    const dealt = deal && puzzleOf(kind, deal);
    if (!dealt) return { slot, progress: 'new' };
    const board = (await findFile(this.services, deal))?.puzzle;
    const progress = !board ? 'new' : kind.isSolved(board) ? 'finished' : 'begun';
    const colours = (win ?? progress === 'finished') ? dealt.picture : undefined;
    return {
      slot,
      progress,
      cellsLeft: board && kind.openCells(board).length,
      variant: variantNamed(kind.variantOf?.(dealt)),
      picture: colours && { colours, width: dealt.width, subject: deal.subject },
    };
  }

  private async open(day: Day, slot: FileSlot): Promise<vscode.Uri | undefined> {
    const { history, library } = this.services;
    const kind = kindOf(slot);
    const stored = (await history.begun.of(day)).find((each) => each.slot === slot && puzzleOf(kind, each));
    const deal = stored ?? (await this.make(day, slot));
    if (!deal) return undefined;
    const found = (await findFile(this.services, deal))?.file;
    if (found) await openBoard(kind, found);
    const uri = found ?? (await library.start(kind, `${slot}-daily-${day}`, deal.text));
    if (stored && found) return uri;
    await history.begun
      .write(deal, { ...deal, again: stored && true })
      .catch(failedTo('note the daily puzzle in its storage folder'));
    return uri;
  }

  /** It has no time limit, so that a slow machine gets the same puzzle. */
  private async make(day: Day, slot: FileSlot): Promise<(Begun & Deal) | undefined> {
    const kind = kindOf(slot);
    const made = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window }, () =>
      this.services.solvers.run<{ puzzle: Grid; subject?: string }>(async (jobs) => {
        if (slot === 'nonogram') return jobs.dailyNonogram(dayNumber(day));
        const result = await jobs.generate(kind.id, sudokuRequest(day, slot), seedOf(day, slot), Infinity);
        if (result?.status !== 'made') throw new Error(`The ${slot} puzzle of ${day} could not be made.`);
        return result;
      }),
    );
    if (!made) return undefined;
    const text = kind.print({ ...made.puzzle, title: `${puzzleName(slot, variantOf(day))}, ${shortDateText(day)}` });
    return { version: 1, day, slot, puzzle: digest(kind.identity(made.puzzle)), text, subject: made.subject };
  }
}
