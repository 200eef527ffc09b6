import type { JSX } from 'preact';
import type { Needs, TechniqueUse } from '../../core/puzzle/recap';
import { counted } from '../../core/text/wording';
import { keepFocus } from './controls';
import * as css from './recap.module.css';

const MOST_TECHNIQUES = 4;

interface RecapProps {
  needs?: Needs;
  hints: readonly TechniqueUse[];
  /** Gives what opens a technique's lesson, if it has one. */
  lessonOf: (technique: string) => (() => void) | undefined;
}

/** The lines under a solved puzzle: which techniques it needed, and where hints were taken. */
export function Recap({ needs, hints, lessonOf }: RecapProps): JSX.Element {
  const list = (heading: string, uses: readonly TechniqueUse[], rest: string, first?: string) => {
    const shown = uses.length > MOST_TECHNIQUES + 1 ? uses.slice(0, MOST_TECHNIQUES) : uses;
    return (
      <section class={css.recap}>
        <h3>{heading}</h3>
        <ul>
          {first && <li>{first}</li>}
          {shown.map((use) => (
            <Use {...use} openLesson={lessonOf(use.technique)} />
          ))}
          {shown !== uses && <li>and {counted(uses.length - shown.length, rest)}</li>}
        </ul>
      </section>
    );
  };
  const beyond = needs?.isPartial ? 'Steps that the hints cannot find' : undefined;
  return (
    <>
      {needs &&
        (beyond ?? needs.techniques.length > 0) &&
        list('This puzzle needed', needs.techniques, 'easier technique', beyond)}
      {hints.length > 0 && list('Your hints', hints, 'other technique')}
    </>
  );
}

function Use({ name, detail, openLesson }: TechniqueUse & { openLesson?: () => void }): JSX.Element {
  return (
    <li>
      {openLesson ? (
        <button type="button" title={`Open the lesson: ${name}`} onMouseDown={keepFocus} onClick={openLesson}>
          {name}
        </button>
      ) : (
        <span>{name}</span>
      )}{' '}
      {detail}
    </li>
  );
}
