import { useRef } from 'preact/hooks';

/** True while `value` is, but only if it was false before: a win is celebrated, and a solved file is not. */
export function useJustBecame(value: boolean): boolean {
  const wasFalse = useRef(false);
  wasFalse.current ||= !value;
  return value && wasFalse.current;
}
