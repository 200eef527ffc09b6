import { useEffect, useState } from 'preact/hooks';
import { historyKey, isPlain, keyName, useKeys, withControl, type KeyHandler } from '../shared/keys';
import { ask, send, type Session } from './session';

/** How long the first `s` waits for the second, in milliseconds. */
const SOLVE_WINDOW = 5000;

/** The keys that work even where there is no board. */
export const closingKey: KeyHandler = (event) => {
  const type = historyKey(event) ?? (isPlain(event) && keyName(event) === 'q' && !event.repeat ? 'close' : undefined);
  if (type) send({ type });
  return type !== undefined;
};

/**
 * The keys that all boards share. `boardKey` is asked first, so that a letter which is a value stays one.
 * Says whether a first `s` is waiting for its second.
 */
export function useEditorKeys({ report, busy, setting, setSetting }: Session, boardKey: KeyHandler): boolean {
  const [confirming, setConfirming] = useState(false);
  useEffect(() => {
    if (!confirming) return undefined;
    const timer = setTimeout(() => setConfirming(false), SOLVE_WINDOW);
    return () => clearTimeout(timer);
  }, [confirming]);

  const commands: Partial<Record<string, () => void>> = {
    h: () => ask({ type: 'revealCell' }),
    c: () => ask({ type: 'check' }),
    s: () => (confirming ? ask({ type: 'solve' }) : setConfirming(true)),
    // The host knows whether a hint is on offer; it may still be on its way here.
    Enter: () => (setting && !report?.offer ? setSetting(false) : send({ type: 'applyOffer' })),
    Escape: () => send({ type: busy ? 'cancel' : 'dismiss' }),
  };

  useKeys((event) => {
    if (!event.repeat) setConfirming(false);
    if (boardKey(event) || closingKey(event)) return true;
    const isHint = withControl(event) && event.key === '.';
    const command = isHint ? () => ask({ type: 'hint' }) : isPlain(event) && commands[keyName(event)];
    if (command && !event.repeat) command();
    return Boolean(command);
  });
  return confirming;
}
