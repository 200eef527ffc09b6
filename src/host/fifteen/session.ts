import * as vscode from 'vscode';
import type { Board, Shape } from '../../core/fifteen/board';
import { earnsRecord, timePlayed, type Action, type Game } from '../../core/fifteen/game';
import type { BoardType } from '../../core/fifteen/record';
import { replayOf } from '../../core/fifteen/replay';
import { seededRandom } from '../../core/random';
import type { Day } from '../../core/today/days';
import type { CoachName, FifteenState, PlayerAction } from '../../protocol/fifteen';
import { newSeed } from '../platform/commands';
import { logFault, showFault } from '../platform/faults';
import { Coach, type Planner } from './coach';
import type { DailyShuffles } from './daily-shuffles';
import { confirmPutAside, pickBoard } from './prompts';
import * as rounds from './round';
import { Scoreboard } from './scoreboard';
import { LiveSettings } from './settings';
import { Stopwatch, type Stamp } from './stopwatch';
import { FIRST_PICTURE, type Pictures, type Records, type RoundFile } from './storage';

interface Parts {
  readonly planner: Planner;
  readonly file: RoundFile;
  readonly records: Records;
  readonly pictures: Pictures;
  readonly days: DailyShuffles;
}

/** This window's game of Fifteen, whether or not a page is showing it. */
export class Session {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  readonly scoreboard: Scoreboard;
  readonly settings = new LiveSettings(() => this.applySettings());
  readonly stopwatch = new Stopwatch();
  private readonly random = seededRandom(newSeed());
  private readonly coach: Coach;
  private round = rounds.newRound(this.settings.current, FIRST_PICTURE, this.random);
  /** The wins whose records are being written, or are not yet in the averages. */
  private readonly saving = new Set<Game>();

  constructor(private readonly parts: Parts) {
    const onChange = () => this.changed.fire();
    this.scoreboard = new Scoreboard(parts.records, onChange);
    this.coach = new Coach(parts.planner, {
      game: () => this.round.game,
      slide: (tile) => this.apply({ type: 'solve', tile }),
      onChange,
      onError: (error) => showFault('search for a solution', error),
    });
  }

  /** Loads the stored game. Call it before anything else. */
  async load(): Promise<void> {
    const [stored] = await Promise.all([this.parts.file.read(), this.parts.pictures.load()]);
    this.start(rounds.underSettings(stored ?? this.round, this.settings.current, this.random));
    this.scoreboard.refresh().catch(logFault);
  }

  get state(): FifteenState {
    const { round } = this;
    const { game, boardType, entered, retried, day } = round;
    const record = this.saving.has(game) ? 'saving' : round.recorded ? 'saved' : 'unsaved';
    return {
      game,
      boardType,
      entered,
      retried,
      day,
      clock: { elapsed: timePlayed(game, performance.now()), running: game.phase.state === 'playing' },
      settings: this.settings.current,
      hasNewSettings: !rounds.fitsSettings(round, this.settings.current),
      hasPrevious: round.previous !== undefined,
      showsMethod: round.showsMethod ?? false,
      advice: this.coach.advice,
      shortest: this.coach.shortest,
      record: earnsRecord(game) ? record : undefined,
      ...this.scoreboard.stateFor(round),
    };
  }

  pictureUrl(webview: vscode.Webview): string {
    return this.parts.pictures.urlOf(this.round.picture, webview);
  }

  /** Whatever the player does takes the board back from Solve. */
  play(action: PlayerAction, stamp?: Stamp): void {
    if (this.coach.advice?.task === 'solve') this.dismiss();
    if (action.type === 'undo' && this.round.game.phase.state === 'waiting') this.restorePrevious();
    else this.apply(action, stamp);
  }

  pause(): void {
    this.play({ type: 'pause' });
  }

  hint(coach: CoachName = this.round.coach ?? this.settings.current.coach): void {
    if (!this.takeHelp({ coach, showsMethod: coach === 'method' })) return;
    if (coach === 'method') this.coach.stop();
    else this.coach.begin('hint');
  }

  solve(): void {
    if (this.takeHelp({ showsMethod: false })) this.coach.begin('solve');
  }

  dismiss(): void {
    if (this.coach.advice) this.coach.stop();
    this.update({ ...this.round, showsMethod: false });
  }

  shuffle(): void {
    const { picture, boardType } = this.round;
    const next = boardType === 'picture' ? this.parts.pictures.after(picture) : picture;
    this.replace(rounds.newRound(this.settings.current, next, this.random));
  }

  retry(): void {
    if (this.round.game.moves > 0) this.replace(rounds.retriedRound(this.round, this.settings.current, this.random));
  }

  /** Starts a game on a solvable board. */
  playBoard(board: Board): void {
    this.replace(rounds.newRound(this.settings.current, this.round.picture, this.random, board));
  }

  /** Goes on with a day's shuffle, or deals it. It asks before it takes another game's place, and says whether it did. */
  async playDay(day: Day): Promise<boolean> {
    const isOpen = (round?: rounds.Round) => round?.day === day && round.game.phase.state !== 'over';
    if (isOpen(this.round)) return true;
    this.pause();
    if (rounds.hasProgress(this.round) && !(await confirmPutAside())) return false;
    const daily = await this.parts.days.boardOf(day);
    this.pause();
    // A second click may have dealt it meanwhile.
    if (isOpen(this.round)) return true;
    if (isOpen(this.round.previous)) this.restorePrevious();
    else this.replace(rounds.dailyRound(this.round, this.settings.current, this.random, daily));
    return true;
  }

  /** `openTab` is one of the choices. */
  async chooseBoard(openTab: () => unknown): Promise<void> {
    this.pause();
    const choice = await pickBoard(this.round);
    if (!choice) return;
    // The player may have played on beside the list.
    this.pause();
    if (choice === 'previous') this.restorePrevious();
    else if (choice === 'retry') this.retry();
    else if (choice === 'tab') await openTab();
    else await this.changeBoard(choice.shape, choice.boardType);
  }

  /** The game goes on under the new picture, even one that was played on numbers. */
  changePicture(picture = this.parts.pictures.after(this.round.picture)): Promise<void> {
    this.scoreboard.hide();
    this.update({ ...rounds.withBoardType(this.round, 'picture'), picture });
    return this.settings.change({ boardType: 'picture' });
  }

  /** A record that could not be written can be saved again, until the next game. */
  async saveRecord(): Promise<void> {
    if (this.state.record !== 'unsaved') return;
    const { round } = this;
    const { game } = round;
    this.saving.add(game);
    let id: string;
    try {
      [id] = await Promise.all([this.scoreboard.addWin(round), this.parts.days.addWin(round)]);
      this.update(rounds.withRecordSaved(this.round, game));
      await this.scoreboard.refresh().catch(logFault);
    } finally {
      this.saving.delete(game);
      this.changed.fire();
    }
    await this.scoreboard.askFirstName(id);
  }

  async showRecords(): Promise<void> {
    this.pause();
    await this.scoreboard.showBook();
    // The player may have played on while the files were read.
    this.pause();
  }

  /** Of the game on the board if it is over, or else of the last record. */
  async showReplay(): Promise<void> {
    this.pause();
    const replay = replayOf(this.round.game);
    if (replay) this.scoreboard.showReplay(replay);
    else await this.scoreboard.showLastReplay();
  }

  dispose(): void {
    this.coach.stop();
    this.parts.file.dispose();
    this.changed.dispose();
  }

  /** Says whether there is a game to help with. Solve counts too, before it has moved a tile: Enter follows its plan. */
  private takeHelp(changes: Partial<rounds.Round>): boolean {
    this.scoreboard.hide();
    if (this.round.game.phase.state === 'over') return false;
    this.apply({ type: 'resume' });
    this.apply({ type: 'hint' });
    this.update({ ...this.round, ...changes });
    return true;
  }

  private changeBoard({ width, height }: Shape, boardType: BoardType): Promise<void> {
    const changes = { size: width, rows: height === width ? 0 : height, boardType };
    this.start(rounds.onChosenBoard(this.round, { ...this.settings.current, ...changes }, this.random));
    return this.settings.change(changes);
  }

  private applySettings(): void {
    const round = rounds.underSettings(this.round, this.settings.current, this.random);
    if (round === this.round) this.changed.fire();
    else this.start(round);
  }

  private apply(action: Action, stamp?: Stamp): void {
    const before = this.round.game;
    const game = this.stopwatch.act(before, action, performance.now(), stamp);
    if (game === before) return;
    this.update({ ...this.round, game });
    if (game.moves === before.moves) return;
    this.coach.follow();
    const isFirstBySolve = before.solveMoves === 0 && game.solveMoves > 0;
    if (before.moves === 0 || isFirstBySolve) this.parts.days.keep(this.round).catch(logFault);
    if (earnsRecord(game)) this.saveRecord().catch((error: unknown) => showFault('save the record', error));
  }

  /** The game that is replaced is kept paused, for Undo. */
  private replace(next: rounds.Round): void {
    this.pause();
    this.start(rounds.replaced(this.round, next));
  }

  private restorePrevious(): void {
    const round = rounds.previousRound(this.round);
    if (round) this.start(round);
  }

  /** A race that is left counts as not finished, until it is brought back. */
  private start({ unfinishedId, ...round }: rounds.Round): void {
    const left = this.round;
    if (unfinishedId) this.scoreboard.removeUnfinished(unfinishedId);
    if (round.previous?.game === left.game && rounds.isUnfinishedRace(left)) {
      round.previous = { ...round.previous, unfinishedId: this.scoreboard.addUnfinished(left) };
    }
    this.coach.stop();
    this.scoreboard.hide();
    this.update(round);
    this.coach.follow();
  }

  private update(round: rounds.Round): void {
    this.round = round;
    this.parts.file.save(round);
    this.changed.fire();
  }
}
