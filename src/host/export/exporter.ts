import type * as vscode from 'vscode';
import type { Source } from '../../core/exchange/convert';
import type { ExportPreview } from '../../core/exchange/targets';
import type { Exported, ExportRequest } from '../../worker/export';
import { withCancel } from '../platform/commands';
import { timeLimit } from '../platform/settings';
import type { Job, Solvers } from '../solvers/solvers';
import { moduleUrl } from '../solvers/spawn';
import { Refusal } from './messages';

/** A job that ends sooner shows no notification, in milliseconds. */
const QUIET_TIME = 400;

/**
 * Reads, solves and writes in a worker, so a collection never holds the host up. Each call gives nothing when it is
 * cancelled.
 */
export class Exporter {
  constructor(
    private readonly solvers: Solvers,
    private readonly extensionUri: vscode.Uri,
  ) {}

  async survey(sources: readonly Source[]): Promise<{ previews: ExportPreview[]; total: number } | undefined> {
    const found = await this.run('Reading', (jobs) => jobs.surveyExport(sources));
    if (found?.previews.length === 0) throw new Refusal('No puzzle could be read.', { ...found, remarks: [] });
    return found && { previews: found.previews, total: Math.max(...found.previews.map(({ count }) => count)) };
  }

  async produce(request: ExportRequest): Promise<Exported | undefined> {
    const pdfUrl = request.format === 'pdf' ? await moduleUrl(this.extensionUri, 'pdf.mjs') : undefined;
    const exported = await this.run('Exporting', (jobs) => jobs.export({ ...request, pdfUrl }, timeLimit()));
    if (exported?.files.length === 0) throw new Refusal('Nothing was exported.', exported);
    return exported;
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
