import { useLayoutEffect, useState } from 'preact/hooks';
import { useLatest } from './use-latest';

const api = acquireVsCodeApi<Record<string, unknown>>();

/** Each page narrows this to its own protocol. */
export const postToHost = (message: { readonly type: string }): void => api.postMessage(message);

/** Listens to the host, and then tells it that the page is ready for its state. */
export function useHost(receive: (message: never) => void): void {
  const latest = useLatest(receive);
  useLayoutEffect(() => {
    const listener = ({ data, origin }: MessageEvent) => {
      if (origin === window.origin) latest.current(data as never);
    };
    window.addEventListener('message', listener);
    postToHost({ type: 'ready' });
    return () => window.removeEventListener('message', listener);
  }, []);
}

/** View state, such as the cursor, that outlives the page: VS Code destroys a webview whenever it is hidden. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (api.getState()?.[key] as T | undefined) ?? initial);
  const keep = (next: T) => {
    api.setState({ ...api.getState(), [key]: next });
    setValue(next);
  };
  return [value, keep];
}
