// What the screens of Learn share.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { FromLearn } from '../../protocol/learn';
import { Button, Icon } from '../shared/controls';
import { postToHost } from '../shared/host';
import { anyOf, commandKeys, ignoreHistory, type KeyHandler } from '../shared/keys';
import * as css from './layout.module.css';

export const send: (message: FromLearn) => void = postToHost;

/** The last keys that each screen tries. */
export const panelKeys: KeyHandler = anyOf(ignoreHistory, commandKeys({ q: () => send({ type: 'close' }) }));

interface LayoutProps {
  screen: 'lesson' | 'drill';
  toolbar: ComponentChildren;
  /** The sentence over the board. */
  lead: ComponentChildren;
  board: ComponentChildren;
  /** The side column, which a narrow pane has below the board. */
  children: ComponentChildren;
}

export function Layout({ screen, toolbar, lead, board, children }: LayoutProps): JSX.Element {
  // A narrow pane may be scrolled down to the button that led here.
  useLayoutEffect(() => window.scrollTo(0, 0), [lead]);
  return (
    <div class={css.layout} data-screen={screen}>
      {toolbar}
      <main>
        <p class={css.lead} data-lead>
          {lead}
        </p>
        <div class={css.stage}>{board}</div>
      </main>
      <aside class={css.side}>{children}</aside>
    </div>
  );
}

/** Stands in for a board that has not come. `what` is "an example" or "a position". */
export function Waiting({ busy, what }: { busy: boolean; what: string }): JSX.Element {
  return (
    <div class={css.waiting} role="status" data-busy={busy}>
      <Icon name={busy ? 'loading' : 'warning'} />
      <p>{busy ? `Looking for ${what}…` : `Gridwise could not find ${what} in time.`}</p>
      {!busy && <Button look="primary" label="Try Again" onClick={() => send({ type: 'retry' })} />}
    </div>
  );
}
