import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * A ref for the element that has the focus whenever the page has it and no control wants it. It never pulls the focus
 * into the page; VS Code does that, at a time that may be before or after the first render.
 */
export function useHomeFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  const comeHome = () => {
    if (document.hasFocus() && document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  };
  useEffect(comeHome);
  useEffect(() => {
    window.addEventListener('focus', comeHome);
    return () => window.removeEventListener('focus', comeHome);
  }, []);
  return ref;
}
