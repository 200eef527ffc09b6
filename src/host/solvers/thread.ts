/** A running worker, whichever platform it is on. */
export interface Thread {
  post(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  /** It crashed, ran out of memory or could not start. */
  onDeath(listener: (cause: Error) => void): void;
  end(): void;
}
