import * as v from 'valibot';
import * as vscode from 'vscode';
import { chunks } from '../../core/lists';
import { baseName, withoutExtension } from './files';
import { Stored, storedFilesIn } from './storage';

/** A folder may have thousands of files, which is more than a process may open at once. */
const OPEN_FILES = 50;

/** Each item is a file of its own, so that windows never write over each other's, and damage costs only one. */
export class StoredFolder<T extends { version: number }> {
  /** Items do not change, so a list after a win reads only the files that are new. */
  protected listed: ReadonlyMap<string, T> = new Map();

  constructor(
    private readonly uri: vscode.Uri,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  async ids(): Promise<string[]> {
    const names = (await storedFilesIn(this.uri)).map(baseName);
    return names.filter((name) => name.endsWith('.json')).map(withoutExtension);
  }

  /** By id. */
  async list(): Promise<ReadonlyMap<string, T>> {
    const listed = new Map<string, T>();
    for (const ids of chunks(await this.ids(), OPEN_FILES)) {
      const items = await Promise.all(ids.map(async (id) => this.listed.get(id) ?? this.read(id)));
      for (const [index, item] of items.entries()) if (item) listed.set(ids[index], item);
    }
    return (this.listed = listed);
  }

  read(id: string): Promise<T | undefined> {
    return this.file(id).read();
  }

  /** The id must be new. */
  write(id: string, item: T): Promise<void> {
    return this.file(id).write(item);
  }

  delete(id: string): Promise<void> {
    return this.file(id).delete();
  }

  private file(id: string): Stored<T> {
    return new Stored(vscode.Uri.joinPath(this.uri, `${id}.json`), this.schema);
  }
}

/** The index is written again once it lacks this many items. */
const MOST_UNINDEXED = 25;

/**
 * A folder with a copy of its items in one file beside it, so that years of them are listed in a few reads. The folder
 * alone says which items there are, so an index that is old, damaged or missing costs only time.
 */
export class IndexedFolder<T extends { version: number }> extends StoredFolder<T> {
  private readonly index: Stored<{ version: 1; items: Record<string, T> }>;
  private indexed?: ReadonlyMap<string, T>;

  constructor(uri: vscode.Uri, schema: v.GenericSchema<unknown, T>) {
    super(uri, schema);
    const indexSchema = v.object({ version: v.literal(1), items: v.record(v.string(), schema) });
    this.index = new Stored(uri.with({ path: `${uri.path}-index.json` }), indexSchema);
  }

  override async list(): Promise<ReadonlyMap<string, T>> {
    const indexed = (this.indexed ??= this.listed = new Map(Object.entries((await this.index.read())?.items ?? {})));
    const listed = await super.list();
    if ([...listed.keys()].filter((id) => !indexed.has(id)).length >= MOST_UNINDEXED) {
      this.indexed = listed;
      await this.index.tryWrite({ version: 1, items: Object.fromEntries(listed) });
    }
    return listed;
  }

  /** Call it after items were deleted, so that no copy of them stays. */
  async dropIndex(): Promise<void> {
    this.indexed = new Map();
    await this.index.delete();
  }
}
