import type { FromNonogramGame, ToNonogramGame } from '../../protocol/nonogram-game';
import { postToHost } from '../shared/host';

export const send: (message: FromNonogramGame) => void = postToHost;

export const close = (): void => send({ type: 'close' });

type Question = Extract<FromNonogramGame, { serial: number }>;
type Answer = Extract<ToNonogramGame, { serial: number }>;

/** Starts where no earlier life of this page can have been, so that a late answer to that is not taken for ours. */
let serial = Date.now();
let waiting: ((answer: Answer) => void) | undefined;

/** Asks the host, and passes on its answer unless another question, or `forget`, comes first. */
export function askHost(question: (serial: number) => Question, receive: (answer: Answer) => void): void {
  waiting = receive;
  send(question(++serial));
}

export function deliver(answer: Answer): void {
  if (answer.serial !== serial) return;
  const receive = waiting;
  waiting = undefined;
  receive?.(answer);
}

/** Calls off the question that is still open, if there is one. */
export function forget(): void {
  if (waiting) send({ type: 'cancel' });
  waiting = undefined;
}
