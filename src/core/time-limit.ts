/** Asked now and then by slow work, which answers "unknown" once this says yes. */
export type ShouldStop = () => boolean;

export const neverStop: ShouldStop = () => false;

/** Stops `ms` from now, by the given clock. */
export function stopAfter(ms: number, now: () => number): ShouldStop {
  const deadline = now() + ms;
  return () => now() >= deadline;
}
