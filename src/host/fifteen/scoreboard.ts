import { categoryOf, NEWEST_FIRST, recordOf, sortedRecords, type Category } from '../../core/fifteen/record';
import { replayOf, type Replay } from '../../core/fifteen/replay';
import { categoryKey, standingsOf, type Standing } from '../../core/fifteen/standing';
import type { FifteenState, RecordBook } from '../../protocol/fifteen';
import { notify } from '../platform/commands';
import { failedTo, logFault } from '../platform/faults';
import { Queue } from '../platform/tasks';
import { askName, confirmReset, NO_NAME } from './prompts';
import { recordedType, type Round } from './round';
import type { Records } from './storage';

const categoryOfRound = (round: Round): Category => categoryOf(round.game, recordedType(round));

/** The records, the averages and the replays, as they were last read, and which of them are on the screen. */
export class Scoreboard {
  /** Apart, so that no write waits for thousands of records to be read. */
  private readonly reads = new Queue();
  private readonly writes = new Queue();
  private book: RecordBook = { records: [], standings: [] };
  private showsBook = false;
  private replay?: Replay;
  private isAskingName = false;

  constructor(
    private readonly files: Records,
    private readonly onChange: () => void,
  ) {}

  stateFor(round: Round): Pick<FifteenState, 'standing' | 'book' | 'replay'> {
    const key = categoryKey(categoryOfRound(round));
    const isThisGames = ({ category }: Standing) => categoryKey(category) === key;
    const { book, showsBook, replay } = this;
    return { standing: book.standings.find(isThisGames), book: showsBook ? book : undefined, replay };
  }

  get records(): RecordBook['records'] {
    return this.book.records;
  }

  /** Reads what this window and others have added. */
  refresh(): Promise<void> {
    return this.reads.add(async () => {
      await this.writes.drained();
      const { wins, unfinished, replays, player } = this.files;
      const [won, left, replayIds] = await Promise.all([wins.list(), unfinished.list(), replays.ids()]);
      const replayed = new Set(replayIds);
      const records = [...won].map(([id, record]) => ({ ...record, id, hasReplay: replayed.has(id) }));
      this.book = { name: (await player.read())?.name, records, standings: standingsOf(records, [...left.values()]) };
      this.onChange();
    });
  }

  /** Writes a record under the name that is known, so that no answer to a question can lose it. Gives its id. */
  async addWin(round: Round): Promise<string> {
    const { game, entered, retried } = round;
    const facts = { boardType: recordedType(round), date: new Date().toISOString(), entered, retried };
    const name = (await this.files.player.read())?.name ?? NO_NAME;
    return this.files.add(recordOf(game, { ...facts, name }), replayOf(game));
  }

  /** If no name is known, asks for one and gives it to this record. A dismissed question is not asked again either. */
  async askFirstName(id: string): Promise<void> {
    const { player } = this.files;
    if ((await player.read()) !== undefined || this.isAskingName) return;
    this.isAskingName = true;
    const prompt = 'Your name for the records. You are asked only once, and can change it there.';
    const name = (await askName({ title: 'Solved!', prompt }).finally(() => (this.isAskingName = false))) ?? NO_NAME;
    await this.change(() => Promise.all([player.tryWrite({ version: 1, name }), this.files.rename(id, name)]));
  }

  /** Counts a race as not finished. Gives the id with which `removeUnfinished` takes that back. */
  addUnfinished(round: Round): string {
    const id = crypto.randomUUID();
    const race = { version: 1, ...categoryOfRound(round), date: new Date().toISOString() } as const;
    this.change(() => this.files.unfinished.write(id, race)).catch(logFault);
    return id;
  }

  removeUnfinished(id: string): void {
    this.change(() => this.files.unfinished.delete(id)).catch(logFault);
  }

  /** Earlier records keep their names: the next player may be someone else. */
  async changeName(): Promise<void> {
    const name = await askName({ title: 'Change Name', prompt: 'The name for new records.', value: this.book.name });
    if (name === undefined) return;
    const { player } = this.files;
    await this.change(() => player.write({ version: 1, name }).catch(failedTo('save the name in its storage folder')));
  }

  async reset(): Promise<void> {
    if (await confirmReset()) await this.change(() => this.files.reset());
  }

  async showBook(): Promise<void> {
    await this.refresh();
    this.show(true);
  }

  showReplay(replay: Replay | undefined): void {
    this.show(this.showsBook, replay);
  }

  async showReplayOf(id: string): Promise<void> {
    const replay = await this.files.replays.read(id);
    if (replay) this.showReplay(replay);
    else void notify('error', 'This replay cannot be shown. Its file is missing or damaged.');
  }

  async showLastReplay(): Promise<void> {
    await this.refresh();
    const last = sortedRecords(this.book.records, NEWEST_FIRST).find(({ hasReplay }) => hasReplay);
    if (last) await this.showReplayOf(last.id);
    else void notify('info', 'There is no replay yet. Solve a board first.');
  }

  hide(): void {
    this.show(false);
  }

  private show(showsBook: boolean, replay?: Replay): void {
    this.showsBook = showsBook;
    this.replay = replay;
    this.onChange();
  }

  private async change(write: () => Promise<unknown>): Promise<void> {
    await this.writes.add(write);
    await this.refresh();
  }
}
