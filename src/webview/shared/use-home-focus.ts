import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

let home: RefObject<HTMLElement | null> | undefined;

/** Gives the focus back to the board, or to whatever the screen has in its place. */
export const focusHome = (): void => home?.current?.focus({ preventScroll: true });

/**
 * A ref for the one element that has the focus whenever the page has it and no control wants it. It never pulls the
 * focus into the page; VS Code does that, at a time that may be before or after the first render.
 */
export function useHomeFocus<T extends HTMLElement>(isHome = true): RefObject<T | null> {
  const ref = useRef<T>(null);
  const comeHome = () => {
    if (document.hasFocus() && document.activeElement === document.body) focusHome();
  };
  useLayoutEffect(() => {
    if (isHome) home = ref;
  });
  useEffect(comeHome);
  useEffect(() => {
    window.addEventListener('focus', comeHome);
    return () => window.removeEventListener('focus', comeHome);
  }, []);
  return ref;
}
