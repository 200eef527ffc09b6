// How well a technique is known, and how far a review has come.
import type { JSX } from 'preact';
import { range } from '../../core/lists';
import { MASTERY, MASTERY_ICONS, type Grade, type Progress } from '../../core/learn/mastery';
import { capitalised } from '../../core/text/wording';
import type { ReviewItem, TopicName, TopicState } from '../../protocol/learn';
import { Button, Icon } from '../shared/controls';
import { commandKeys, type KeyHandler } from '../shared/keys';
import { send } from './layout';
import * as css from './progress.module.css';

const GRADES: Record<Grade, { icon: string; words: string }> = {
  good: { icon: 'check', words: 'right' },
  slow: { icon: 'watch', words: 'right, but slow' },
  helped: { icon: 'lightbulb', words: 'right, with help' },
  wrong: { icon: 'close', words: 'missed' },
};

/** "8 s", and "1:15" from a minute on. */
export function seconds(ms: number): string {
  const whole = Math.max(1, Math.floor(ms / 1000));
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A target time: "75 seconds", and "2.5 minutes" from two minutes on. */
export const spelledOut = (ms: number): string => (ms < 120_000 ? `${ms / 1000} seconds` : `${ms / 60_000} minutes`);

export function MasteryBadge({ progress: { mastery } }: { progress: Progress }): JSX.Element {
  return (
    <span class={css.badge} data-mastery={mastery}>
      <Icon name={MASTERY_ICONS[mastery]} />
      {capitalised(mastery)}
    </span>
  );
}

const MOST_SHOWN = 8;

export function TopicProgress({ topic, hidesNext }: { topic: TopicState; hidesNext?: boolean }): JSX.Element {
  const { results, mastery, good, targetMs, trend, isUnderstood } = topic.progress;
  return (
    <section class={css.progress} data-progress>
      <h2>
        {mastery === 'mastered' ? 'Mastered' : `${good} of ${MASTERY.good} towards mastery`}
        <span class={css.meter}>
          {range(MASTERY.good).map((place) => (
            <span data-full={place < good} />
          ))}
        </span>
      </h2>
      <p>
        {mastery === 'mastered'
          ? 'It will come back in a review from time to time.'
          : `A drill counts if it is right the first time, without help, within ${spelledOut(targetMs)}.`}
      </p>
      {results.length > 0 && <Times results={results.slice(-MOST_SHOWN)} />}
      {trend && trend.latestMs < trend.firstMs - 1000 && (
        <p>
          You now take about {seconds(trend.latestMs)}, down from {seconds(trend.firstMs)}.
        </p>
      )}
      {topic.next && !hidesNext && <NextTopic next={topic.next} isProminent={isUnderstood} />}
    </section>
  );
}

/** A bar for each drill, as high as its time. */
function Times({ results }: { results: Progress['results'] }): JSX.Element {
  const longest = Math.max(1, ...results.map(({ ms, isRight }) => (isRight ? ms : 0)));
  return (
    <ol class={css.times} style={{ '--places': MOST_SHOWN }} aria-label="Your last drills, the oldest first">
      {results.map(({ grade, ms, at, isRight }) => {
        const label = capitalised(GRADES[grade].words) + (isRight ? `, in ${seconds(ms)}` : '');
        return (
          <li key={at} data-grade={grade} title={label} aria-label={label}>
            {isRight && <span class={css.bar} style={{ '--share': ms / longest }} />}
            <Icon name={GRADES[grade].icon} />
            <span data-sign={isRight ? seconds(ms) : 'miss'} />
          </li>
        );
      })}
    </ol>
  );
}

export const nextTopicKey =
  (next?: TopicName): KeyHandler =>
  (event) =>
    event.shiftKey && commandKeys({ n: next && (() => send({ type: 'lesson', topic: next.id })) })(event);

export function NextTopic({ next, isProminent }: { next: TopicName; isProminent: boolean }): JSX.Element {
  return (
    <div class={css.next} data-prominent={isProminent}>
      <Button
        look={isProminent ? 'secondary' : 'flat'}
        icon="arrow-right"
        label={`Up next: ${next.name}`}
        tooltip="Open the next lesson of the course"
        shortcut="Shift+N"
        onClick={() => send({ type: 'lesson', topic: next.id })}
      />
    </div>
  );
}

/** The drills of a review. Those before `index` are over. */
export function ReviewItems({ items, index }: { items: readonly ReviewItem[]; index: number }): JSX.Element {
  return (
    <ol class={css.review} aria-label="Drills of the review">
      {items.map(({ name, grade, ms = 0 }, place) => (
        <li data-grade={grade} aria-current={place === index ? 'step' : undefined}>
          <Icon name={grade ? GRADES[grade].icon : place < index ? 'dash' : 'circle'} />
          <span>{name}</span>
          <span class={css.detail}>
            {grade === 'good' ? seconds(ms) : grade ? GRADES[grade].words : place < index && 'skipped'}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function ReviewProgress(review: { items: readonly ReviewItem[]; index: number }): JSX.Element {
  return (
    <section class={css.progress} data-progress>
      <h2>This review</h2>
      <ReviewItems {...review} />
    </section>
  );
}
