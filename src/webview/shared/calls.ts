import { createBirpc, type BirpcReturn } from 'birpc';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reply } from '../../protocol/page';
import { onHostMessage, postToHost } from './host';

/** The host's functions. They keep their own time limits. */
export const connectToHost = <Functions extends object>(): BirpcReturn<Functions, object> =>
  createBirpc<Functions, object>(
    {},
    {
      post: (call: object) => postToHost({ ...call, type: 'call' }),
      on: (listener) =>
        onHostMessage((data: Partial<Reply>) => {
          if (data.type === 'reply') listener(data);
        }),
      timeout: -1,
    },
  );

interface LatestCall {
  /** `receive` gets nothing if the call failed. The host has then told the user. */
  readonly follow: <T>(call: Promise<T>, receive: (result?: T) => void) => void;
  readonly cancel: () => void;
}

/** Waits for one call at a time. Its answer is dropped after a newer call, after `cancel`, or with the component. */
export function useLatestCall(onCancel?: () => unknown): LatestCall {
  const pending = useRef<Promise<unknown>>(undefined);
  function cancel(): void {
    if (pending.current) onCancel?.();
    pending.current = undefined;
  }
  useLayoutEffect(() => cancel, []);

  function follow<T>(call: Promise<T>, receive: (result?: T) => void): void {
    pending.current = call;
    const finish = (result?: T) => {
      if (pending.current !== call) return;
      pending.current = undefined;
      receive(result);
    };
    void call.then(finish, () => finish());
  }
  return { follow, cancel };
}
