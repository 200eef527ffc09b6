import { setTimeout as pause } from 'node:timers/promises';

/** Long enough for a loaded machine. Only a failing test waits it out. */
export const PATIENCE_MS = 30_000;

/** Calls `attempt` until it stops throwing, and returns its result. When time is up, its last error is thrown. */
export async function eventually(attempt, { timeout = PATIENCE_MS } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
