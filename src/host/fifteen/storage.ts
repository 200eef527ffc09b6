import * as v from 'valibot';
import * as vscode from 'vscode';
import { act } from '../../core/fifteen/game';
import { recordSchema, type GameRecord } from '../../core/fifteen/record';
import { replaySchema, type Replay } from '../../core/fifteen/replay';
import { unfinishedSchema, type Unfinished } from '../../core/fifteen/standing';
import { croppedUrlSchema } from '../../protocol/fifteen';
import { failedTo, logFault, showFault } from '../platform/faults';
import { StoredFolder, IndexedFolder } from '../platform/stored-folder';
import { SAVE_INTERVAL_MS, Stored } from '../platform/storage';
import { roundSchema, type Round } from './round';

/** The latest round. It is saved paused, and again and again while its time runs. */
export class RoundFile extends Stored<Round> {
  private nextSave?: ReturnType<typeof setTimeout>;

  constructor(uri: vscode.Uri) {
    super(uri, roundSchema);
  }

  save(round: Round): void {
    clearTimeout(this.nextSave);
    if (round.game.phase.state === 'playing') this.nextSave = setTimeout(() => this.save(round), SAVE_INTERVAL_MS);
    void this.tryWrite({ ...round, game: act(round.game, { type: 'pause' }, performance.now()) });
  }

  dispose(): void {
    clearTimeout(this.nextSave);
  }
}

const playerSchema = v.object({ version: v.literal(1), name: v.string() });

/** What all windows share of the games that were played. A replay has the id of its record. */
export class Records {
  readonly wins: IndexedFolder<GameRecord>;
  readonly replays: StoredFolder<Replay>;
  readonly unfinished: StoredFolder<Unfinished>;
  readonly player: Stored<v.InferOutput<typeof playerSchema>>;

  constructor(storage: vscode.Uri) {
    this.wins = new IndexedFolder(vscode.Uri.joinPath(storage, 'records'), recordSchema);
    this.replays = new StoredFolder(vscode.Uri.joinPath(storage, 'replays'), replaySchema);
    this.unfinished = new StoredFolder(vscode.Uri.joinPath(storage, 'unfinished'), unfinishedSchema);
    this.player = new Stored(vscode.Uri.joinPath(storage, 'player.json'), playerSchema);
  }

  /** Gives the record's id. */
  async add(record: GameRecord, replay?: Replay): Promise<string> {
    const id = crypto.randomUUID();
    await this.wins.write(id, record).catch(failedTo('save the record in its storage folder'));
    if (replay) await this.replays.write(id, replay).catch(logFault);
    return id;
  }

  /** The record gets a new id, since other windows do not read a file twice. */
  async rename(id: string, name: string): Promise<void> {
    const record = await this.wins.read(id);
    if (!record || record.name === name) return;
    await this.add({ ...record, name }, await this.replays.read(id));
    await Promise.all([this.wins.delete(id), this.replays.delete(id)]);
  }

  /** A file that cannot be read stays: it may be fixed, or come from a later version. */
  async reset(): Promise<void> {
    const [wins, unfinished] = await Promise.all([this.wins.list(), this.unfinished.list()]);
    await Promise.all([
      ...[...wins.keys()].flatMap((id) => [this.wins.delete(id), this.replays.delete(id)]),
      ...[...unfinished.keys()].map((id) => this.unfinished.delete(id)),
      this.wins.dropIndex(),
    ]);
  }
}

/** The files of media/pictures. A web extension cannot list its own folders. */
const BUILT_IN = ['balloons', 'harbour', 'reef', 'town-at-night', 'garden', 'planets'];

export const FIRST_PICTURE = BUILT_IN[0];
export const OWN_PICTURE = 'own';

const ownSchema = v.object({ version: v.literal(1), url: croppedUrlSchema });

/** The pictures by name: those that come with Gridwise, and the last one that the user chose. */
export class Pictures {
  private readonly stored: Stored<v.InferOutput<typeof ownSchema>>;
  private ownUrl?: string;

  constructor(
    private readonly extensionUri: vscode.Uri,
    storage: vscode.Uri,
  ) {
    this.stored = new Stored(vscode.Uri.joinPath(storage, 'picture.json'), ownSchema);
  }

  async load(): Promise<void> {
    this.ownUrl = (await this.stored.read())?.url;
  }

  /** One that cannot be stored lasts as long as the window. */
  async keepOwn(url: string): Promise<void> {
    this.ownUrl = url;
    await this.stored
      .write({ version: 1, url })
      .catch((error: unknown) => showFault('save the picture in its storage folder', error));
  }

  /** They come in turn, so none is repeated before all have been seen. */
  after(name: string): string {
    const names = this.ownUrl ? [...BUILT_IN, OWN_PICTURE] : BUILT_IN;
    return names[(Math.max(0, names.indexOf(name)) + 1) % names.length];
  }

  urlOf(name: string, webview: vscode.Webview): string {
    if (name === OWN_PICTURE && this.ownUrl) return this.ownUrl;
    const file = `${BUILT_IN.includes(name) ? name : FIRST_PICTURE}.svg`;
    return webview.asWebviewUri(vscode.Uri.joinPath(this.extensionUri, 'media', 'pictures', file)).toString();
  }
}
