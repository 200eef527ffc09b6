import * as v from 'valibot';
import * as vscode from 'vscode';
import { topicIdSchema, topicOf, type TopicId } from '../../core/learn/course';
import type { Lessons, LessonText } from '../../core/learn/lesson';
import { drillResultSchema, outdated, type DrillResult, type Progress } from '../../core/learn/mastery';
import { dueTopics, nextTopic, progressIn, reviewOf, type DrillHistory } from '../../core/learn/review';
import { groupBy } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { newSeed } from '../platform/commands';
import { failedTo, logFault } from '../platform/faults';
import { readText } from '../platform/files';
import { IndexedFolder } from '../platform/stored-folder';
import { onDidFocusWindow } from '../platform/tabs';
import { Queue } from '../platform/tasks';

const storedSchema = v.object({
  version: v.literal(1),
  topic: topicIdSchema,
  at: v.pipe(v.number(), v.finite()),
  ...drillResultSchema.entries,
});

type StoredResult = v.InferOutput<typeof storedSchema>;

/** In a browser, a window may not notice that the player was in another. So what was read is trusted only this long. */
const FRESH_MS = 5000;

/** The lessons, and what the player has learnt of them. Nothing is read before it is asked for. */
export class Learner implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  /** The progress has changed, or what is due. */
  readonly onDidChange = this.changes.event;
  private readonly folder: IndexedFolder<StoredResult>;
  private readonly access = new Queue();
  private texts?: Promise<Lessons>;
  /** The results as they were last read, and a text that differs whenever they do, or the topics that are due. */
  private known?: { readonly history: DrillHistory; readonly digest: string; readonly readAt: number };

  /** Another window may have stored results, and a night may have passed, while the player was away from this one. */
  private readonly onReturn = onDidFocusWindow(() => this.known && this.access.add(() => this.read()));

  constructor(
    private readonly extensionUri: vscode.Uri,
    storage: vscode.Uri,
  ) {
    this.folder = new IndexedFolder(vscode.Uri.joinPath(storage, 'drills'), storedSchema);
  }

  lessons(): Promise<Lessons> {
    const file = vscode.Uri.joinPath(this.extensionUri, 'dist', 'lessons.json');
    return (this.texts ??= readText(file).then((text) => JSON.parse(text) as Lessons));
  }

  async lesson(id: TopicId): Promise<LessonText> {
    return (await this.lessons())[id];
  }

  history(): Promise<DrillHistory> {
    return this.access.add(() =>
      this.known && Math.abs(Date.now() - this.known.readAt) < FRESH_MS ? this.known.history : this.read(),
    );
  }

  async progress(id: TopicId): Promise<Progress> {
    return progressIn(await this.history(), topicOf(id));
  }

  async mastered(): Promise<TopicId[]> {
    const history = await this.history();
    return [...history.keys()].filter((id) => progressIn(history, topicOf(id)).mastery === 'mastered');
  }

  /** The topic to learn now, or the one that follows `after`. */
  async next(after?: TopicId): Promise<TopicId | undefined> {
    return nextTopic(await this.history(), after);
  }

  /** The topics of a new review's drills, in their order. It is empty when nothing is due. */
  async review(): Promise<TopicId[]> {
    return reviewOf(await this.history(), Date.now(), seededRandom(newSeed()));
  }

  /** Gives the topic's progress with this result. `drill` is a UUID, and only the first result of a drill counts. */
  async record(topic: TopicId, drill: string, result: DrillResult): Promise<Progress> {
    const name = v.parse(v.pipe(v.string(), v.uuid()), drill);
    await this.access.add(async () => {
      if (await this.folder.read(name)) return;
      // It is the latest result, even if the clock has been put back.
      const at = Math.max(Date.now(), (this.known?.history.get(topic)?.at(-1)?.at ?? 0) + 1);
      const stored = v.parse(storedSchema, { ...result, ms: Math.round(result.ms), version: 1, topic, at });
      await this.folder.write(name, stored).catch(failedTo('save the result in its storage folder'));
      await this.prune(topic).catch(logFault);
      await this.read();
    });
    return this.progress(topic);
  }

  /** A file that cannot be read stays: it may be fixed, or come from a later version. */
  reset(): Promise<void> {
    return this.access.add(async () => {
      try {
        for (const name of (await this.folder.list()).keys()) await this.folder.delete(name);
        await this.folder.dropIndex();
      } finally {
        await this.read();
      }
    });
  }

  dispose(): void {
    this.onReturn.dispose();
    this.changes.dispose();
  }

  /** The oldest first. */
  private async results(): Promise<(StoredResult & { readonly name: string })[]> {
    return Array.from(await this.folder.list(), ([name, result]) => ({ ...result, name })).sort((a, b) => a.at - b.at);
  }

  /** Lessons and drills go on where the folder cannot be read. */
  private async read(): Promise<DrillHistory> {
    const results = (await this.results().catch(logFault)) ?? [];
    const history = groupBy(results, ({ topic }) => topic);
    const digest = [...results.map(({ name }) => name), ...dueTopics(history, Date.now())].join();
    const isNews = digest !== this.known?.digest && this.known !== undefined;
    this.known = { history, digest, readAt: Date.now() };
    if (isNews) this.changes.fire();
    return history;
  }

  private async prune(topic: TopicId): Promise<void> {
    const own = (await this.results()).filter((result) => result.topic === topic);
    await Promise.all(outdated(own).map(({ name }) => this.folder.delete(name)));
  }
}
