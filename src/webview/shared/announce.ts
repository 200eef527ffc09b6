import { useLayoutEffect, useRef } from 'preact/hooks';

/** It is there from the page's start, since a screen reader ignores a live region that arrives with its text. */
const region = document.body.appendChild(document.createElement('div'));
region.className = 'unseen';
region.setAttribute('aria-live', 'polite');

const waiting: string[] = [];

/** Has a screen reader say this. What one event gives rise to is said together, and a repeat is said again. */
export function announce(text: string): void {
  if (waiting.push(text) > 1) return;
  setTimeout(() => {
    const sentences = document.createElement('p');
    sentences.textContent = waiting.splice(0).join(' ');
    region.replaceChildren(sentences);
  });
}

/** Announces each change of `value`, once it is drawn, in the words of `describe`, which may have none. */
export function useAnnouncedChange<T>(value: T, describe: (before: T) => string | undefined): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const text = last.current === value ? undefined : describe(last.current);
    last.current = value;
    if (text) announce(text);
  }, [value]);
}

/** A key can flip a switch that does not have the focus, which a screen reader would not notice. */
export function useAnnouncedSwitch(name: string, on: boolean): void {
  useAnnouncedChange(on, () => `${name} ${on ? 'on' : 'off'}.`);
}
