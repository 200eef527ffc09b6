import type { JSX } from 'preact';
import { counted } from '../../core/text/wording';
import type { SummaryScreen } from '../../protocol/learn';
import { commandKeys, anyOf, useKeys } from '../shared/keys';
import { Notice } from '../shared/notice';
import { panelKeys, send } from './layout';
import { ReviewItems } from './progress';
import * as css from './summary.module.css';

/** The end of a review, or all of one for which nothing is due. */
export function Summary({ screen: { items, next } }: { screen: SummaryScreen }): JSX.Element {
  const right = items.filter(({ grade }) => grade === 'good' || grade === 'slow');
  const weak = items.find(({ grade }) => grade === 'wrong') ?? items.find(({ grade }) => grade === 'helped');
  const wayOut = weak
    ? { label: `Practise: ${weak.name}`, onClick: () => send({ type: 'drill', topic: weak.id }) }
    : next
      ? { label: `Up next: ${next.name}`, onClick: () => send({ type: 'lesson', topic: next.id }) }
      : { label: 'Close', onClick: () => send({ type: 'close' }) };
  useKeys(anyOf(commandKeys({ Enter: wayOut.onClick }), panelKeys));
  if (items.length === 0) {
    return (
      <Notice tone="info" icon="history" heading="Nothing to review" wayOut={wayOut}>
        <p>A technique comes back here a day or two after you practise it, and less often when you know it well.</p>
      </Notice>
    );
  }
  return (
    <Notice tone="success" icon="pass-filled" heading="Review done" wayOut={wayOut}>
      <div class={css.summary}>
        <p>
          {right.length} of {counted(items.length, 'drill')} right without help.
        </p>
        <ReviewItems items={items} index={items.length} />
      </div>
    </Notice>
  );
}
