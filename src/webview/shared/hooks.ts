import { Component, h, type FunctionComponent, type JSX, type RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** The value of the last render, for a listener that is added once. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

/** True while `value` is, but only if it was false before: a win is celebrated, and a solved file is not. */
export function useJustBecame(value: boolean): boolean {
  const wasFalse = useRef(false);
  wasFalse.current ||= !value;
  return value && wasFalse.current;
}

/** True once `isOn` has held for `ms`. Another `subject` starts the wait again. */
export function useHasLasted(isOn: boolean, ms: number, subject: unknown): boolean {
  const wait = useMemo(() => Symbol(), [isOn, subject]);
  const [ended, setEnded] = useState<symbol>();
  useEffect(() => {
    const timer = isOn ? setTimeout(() => setEnded(wait), ms) : undefined;
    return () => clearTimeout(timer);
  }, [wait]);
  return ended === wait;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The outer size of an element, which scroll bars do not change. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

function isSameProp(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Renders a component again only when a prop, or an item of an array among them, has changed. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>): FunctionComponent<Props> {
  class Memo extends Component<{ inner: Props }> {
    override shouldComponentUpdate({ inner }: { inner: Props }): boolean {
      return (Object.keys(inner) as (keyof Props)[]).some((key) => !isSameProp(inner[key], this.props.inner[key]));
    }

    render(): JSX.Element {
      return h(Inner, this.props.inner);
    }
  }
  return (inner) => h(Memo, { inner });
}
