import type * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import type { Series } from '../../core/sheets/printing';
import type { BookletRequest, Exported, ExportRequest, Survey } from '../../worker/export';
import { withCancel } from '../platform/commands';
import { timeLimit } from '../platform/settings';
import type { Job, Solvers } from '../solvers/solvers';
import { moduleUrl } from '../solvers/spawn';
import { Refusal } from './messages';

/** A job that ends sooner shows no notification, in milliseconds. */
const QUIET_TIME = 400;

export interface Surveyed extends Survey {
  /** The puzzles that were read. */
  readonly total: number;
}

/** Takes the files of an export as they come. */
export interface Sink {
  /** Says whether it wants the rest. */
  take(files: readonly Uint8Array[], total: number): Promise<boolean>;
}

/**
 * Reads, solves and writes in a worker, so a collection never holds the host up. Each call gives nothing when it is
 * cancelled.
 */
export class Exporter {
  constructor(
    private readonly solvers: Solvers,
    private readonly extensionUri: vscode.Uri,
  ) {}

  async survey(sources: readonly Source[]): Promise<Surveyed | undefined> {
    const found = await this.run('Reading', (jobs) => jobs.surveyExport(sources));
    if (found?.previews.length === 0) throw new Refusal('No puzzle could be read.', { ...found, remarks: [] });
    return found && { ...found, total: Math.max(...found.previews.map(({ count }) => count)) };
  }

  /** An export of several files needs a `sink`, since the result has only the last of them. */
  async produce(request: ExportRequest, sink?: Sink): Promise<Exported | undefined> {
    const pdfUrl = request.format === 'pdf' ? await this.pdfUrl() : undefined;
    const start: Job<Exported> = (jobs) => jobs.export({ ...request, pdfUrl }, timeLimit());
    return this.run('Exporting', withFiles(start, 'Nothing was exported.', sink));
  }

  series(): Promise<Series[] | undefined> {
    return this.solvers.run((jobs) => jobs.bookletSeries());
  }

  async booklet(request: BookletRequest, sink: Sink): Promise<Exported | undefined> {
    const pdfUrl = await this.pdfUrl();
    const start: Job<Exported> = (jobs) => jobs.booklet({ ...request, pdfUrl }, timeLimit());
    return this.run('Making the booklet', withFiles(start, 'No booklet was made.', sink));
  }

  private pdfUrl(): Promise<string> {
    return moduleUrl(this.extensionUri, 'pdf.mjs');
  }

  private async run<T>(title: string, job: Job<T>): Promise<T | undefined> {
    const controller = new AbortController();
    let tell: ((message: string) => void) | undefined;
    const result = this.solvers.run(job, controller.signal, (message) => tell?.(message));
    const timer = setTimeout(() => {
      void withCancel(title, (signal, report) => {
        tell = report;
        signal.addEventListener('abort', () => controller.abort());
        return result.catch(() => undefined);
      });
    }, QUIET_TIME);
    return result.finally(() => clearTimeout(timer));
  }
}

/** The worker makes more files only when the sink has taken the last ones, so few are in memory at once. */
const withFiles =
  (start: Job<Exported>, failure: string, sink?: Sink): Job<Exported> =>
  async (jobs) => {
    let answer = await start(jobs);
    if (answer.fileCount === 0) throw new Refusal(failure, answer);
    let given = answer.files.length;
    while ((await sink?.take(answer.files, answer.fileCount)) && given < answer.fileCount) {
      answer = await jobs.moreFiles();
      given += answer.files.length;
    }
    return answer;
  };
