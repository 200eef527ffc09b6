import * as vscode from 'vscode';

let channel: vscode.LogOutputChannel | undefined;

/** Passes an error up together with what could not be done, which is known best where it happened. */
class Fault extends Error {
  constructor(
    readonly doing: string,
    cause: unknown,
  ) {
    super(`Could not ${doing}.`, { cause });
  }
}

/** For a promise's `catch`. `doing` is what `showFault` will say, in place of its own words. */
export const failedTo =
  (doing: string) =>
  (cause: unknown): never => {
    throw new Fault(doing, cause);
  };

/** For what goes wrong in the background, where the user has nothing to decide. */
export function logFault(error: unknown): undefined {
  const cause = error instanceof Fault ? error.cause : error;
  channel ??= vscode.window.createOutputChannel('Gridwise', { log: true });
  channel.error(cause instanceof Error ? cause : String(cause));
}

/** Logs the details and tells the user in one sentence. `doing` completes "Gridwise could not …". */
export function showFault(doing: string, error: unknown): undefined {
  logFault(error);
  const sentence = `Gridwise could not ${error instanceof Fault ? error.doing : doing}.`;
  void vscode.window.showErrorMessage(sentence, 'Show Log').then((choice) => {
    if (choice) channel?.show();
  });
}

/** Wraps a listener, a timer's callback or a provider, whose errors VS Code would put in a log of its own. */
export function guarded<Args extends unknown[], T>(callback: (...args: Args) => T): (...args: Args) => T | undefined {
  return (...args) => {
    try {
      const result = callback(...args);
      return result instanceof Promise ? (result.catch(logFault) as T) : result;
    } catch (error) {
      logFault(error);
      return undefined;
    }
  };
}

export function closeLog(): void {
  channel?.dispose();
  channel = undefined;
}
