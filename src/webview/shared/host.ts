import { useLayoutEffect, useState } from 'preact/hooks';
import type { KeyboardAnswer, KeyboardQuestion, PageFault, PromptsOver } from '../../protocol/page';
import { useLatest } from './hooks';

const api = acquireVsCodeApi<Record<string, unknown>>();

/** Each page narrows this to its own protocol. */
export const postToHost = (message: { readonly type: string }): void => api.postMessage(message);

const reported = new Set<string>();

/** Sends an error to the host's log, but only once: one in drawing would come again with every frame. */
function reportFault(error: unknown): void {
  const details = (error instanceof Error ? error.stack : undefined) ?? String(error);
  if (!reported.has(details)) api.postMessage({ type: 'fault', details } satisfies PageFault);
  reported.add(details);
}

// An event without an error is only the browser's notice that a resize was put off until the next frame.
window.addEventListener('error', ({ error }) => {
  if (error) reportFault(error);
});
window.addEventListener('unhandledrejection', ({ reason }) => reportFault(reason));

/** `frame` is VS Code's own, around the page. */
const hasKeyboard = (frame: MessageEventSource | null) =>
  frame !== null && 'document' in frame && frame.document.hasFocus();

/** After a prompt, VS Code gives the focus back to its own frame around the page, where keys reach nothing. */
function takeKeyboardFrom(frame: MessageEventSource | null): void {
  if (hasKeyboard(frame) && !document.hasFocus()) window.focus();
}

/** Listens to what the host sends, until the function that it gives is called. */
export function onHostMessage(receive: (message: never, frame: MessageEventSource | null) => void): () => void {
  const listener = ({ data, origin, source }: MessageEvent) => {
    if (origin === window.origin) receive(data as never, source);
  };
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}

/** Listens to the host, and then tells it that the page is ready for its state. */
export function useHost(receive: (message: never) => void): void {
  const latest = useLatest(receive);
  useLayoutEffect(() => {
    const stop = onHostMessage((data: Partial<PromptsOver | KeyboardQuestion>, source) => {
      if (data.type === 'promptsOver') takeKeyboardFrom(source);
      else if (data.type === 'hasKeyboard') {
        api.postMessage({ type: 'hasKeyboard', answer: hasKeyboard(source) } satisfies KeyboardAnswer);
      } else latest.current(data as never);
    });
    postToHost({ type: 'ready' });
    return stop;
  }, []);
}

/** View state, such as the cursor, that outlives the page: VS Code destroys a webview whenever it is hidden. */
export function usePersistedState<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (api.getState()?.[key] as T | undefined) ?? initial);
  const keep = (next: T) => {
    api.setState({ ...api.getState(), [key]: next });
    setValue(next);
  };
  return [value, keep];
}
