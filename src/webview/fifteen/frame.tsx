import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shape } from '../../core/fifteen/board';
import { fitBoard, sizeStyle } from './fit';
import * as css from './frame.module.css';

const paneSize = () => ({ width: window.innerWidth, height: window.innerHeight });

interface FrameProps {
  title: string;
  shape: Shape;
  /** The room to keep for `message`, in pixels. */
  messageHeight: number;
  scores: ComponentChildren;
  tools: ComponentChildren;
  message: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

/** Arranges a board and what goes with it, for the game and for a replay. */
export function Frame({ title, shape, messageHeight, scores, tools, message, children }: FrameProps): JSX.Element {
  const [pane, setPane] = useState(paneSize);
  useLayoutEffect(() => {
    const measure = () => setPane(paneSize());
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, []);
  const { arrangement, pitch } = fitBoard(pane, shape, messageHeight);
  return (
    <div class={css.frame} data-arrangement={arrangement} style={sizeStyle(shape, pitch)}>
      <h1 class="unseen">{title}</h1>
      <div class={css.scores}>{scores}</div>
      {children}
      {tools && <div class={css.tools}>{tools}</div>}
      <div class={css.message}>{message}</div>
    </div>
  );
}

export function Score({ caption, children }: { caption: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class={css.score}>
      <span class={css.caption}>{caption}</span> {children}
    </p>
  );
}
