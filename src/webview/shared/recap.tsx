import type { JSX } from 'preact';
import { findTopic, type TopicId } from '../../core/learn/course';
import type { Needs, TechniqueUse } from '../../core/puzzle/recap';
import { counted } from '../../core/text/wording';
import { keepFocus } from './controls';
import * as css from './recap.module.css';

const MOST_TECHNIQUES = 4;

interface RecapProps {
  /** The id of the kind of puzzle. */
  kind: string;
  needs?: Needs;
  hints: readonly TechniqueUse[];
  openLesson: (topic: TopicId) => void;
}

/** The lines under a solved puzzle: which techniques it needed, and where hints were taken. */
export function Recap({ kind, needs, hints, openLesson }: RecapProps): JSX.Element {
  function line({ technique, name, detail }: TechniqueUse): JSX.Element {
    const topic = findTopic(`${kind}/${technique}`);
    return (
      <li>
        {topic ? (
          <button
            type="button"
            title={`Open the lesson: ${name}`}
            onMouseDown={keepFocus}
            onClick={() => openLesson(topic.id)}
          >
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}{' '}
        {detail}
      </li>
    );
  }
  const { techniques = [], isPartial = false } = needs ?? {};
  const hardest = techniques.length > MOST_TECHNIQUES + 1 ? techniques.slice(0, MOST_TECHNIQUES) : techniques;
  return (
    <>
      {(isPartial || techniques.length > 0) && (
        <section class={css.recap}>
          <h3>This puzzle needed</h3>
          <ul>
            {isPartial && <li>Steps that the hints cannot find</li>}
            {hardest.map(line)}
            {hardest !== techniques && <li>and {counted(techniques.length - hardest.length, 'easier technique')}</li>}
          </ul>
        </section>
      )}
      {hints.length > 0 && (
        <section class={css.recap}>
          <h3>Your hints</h3>
          {/* All of them, since the hardest tend to come last. */}
          <ul>{hints.map(line)}</ul>
        </section>
      )}
    </>
  );
}
