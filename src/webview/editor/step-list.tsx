import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StepList as List } from '../../core/puzzle/report';
import { announce } from '../shared/announce';
import { ReportCard } from '../shared/card';
import { keepFocus, Section } from '../shared/controls';
import { isPlain, itemAfterKey, type KeyHandler } from '../shared/keys';
import { ask, coachOf, send, type Session } from './session';
import * as lists from '../shared/lists.module.css';

const TITLES: Record<List['type'], string> = { allSteps: 'All steps here', path: 'Solution path' };

/** While a list is open, the arrows go through it. */
export function listKey({ list, chosen, choose }: Session): KeyHandler {
  return (event) => {
    if (!list || !isPlain(event)) return false;
    const { length } = list.steps;
    const target = { Home: 0, End: length - 1 }[event.key] ?? itemAfterKey(event.key, chosen, length);
    if (target !== undefined) choose(target);
    return target !== undefined;
  };
}

/** Opening the section asks for its steps, and closing it dismisses them. The chosen one is explained below the list. */
export function StepList({ session, type }: { session: Session; type: List['type'] }): JSX.Element {
  const { list, editMode } = session;
  const toggle = (open: boolean) => (open ? ask({ type: editMode ? 'wholePath' : type }) : send({ type: 'dismiss' }));
  return (
    <Section title={TITLES[type]} openness={[list?.type === type, toggle]}>
      {list && <Steps {...{ session, list }} />}
    </Section>
  );
}

function Steps({ session, list: { type, summary, steps } }: { session: Session; list: List }): JSX.Element {
  const { chosen, choose, report, readOnly, editMode } = session;
  const selected = useRef<HTMLLIElement>(null);
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    whole.current?.scrollIntoView({ block: 'nearest' });
    announce(summary);
  }, [summary]);
  useLayoutEffect(() => {
    selected.current?.scrollIntoView({ block: 'nearest' });
    announce(`Step ${chosen + 1}: ${steps[chosen].name}. ${steps[chosen].text}`);
  }, [chosen]);
  return (
    <div ref={whole}>
      <p class={lists.aside}>{summary}</p>
      <ol
        class={lists.listbox}
        tabIndex={0}
        role="listbox"
        aria-label={TITLES[type]}
        aria-activedescendant={`step-${chosen}`}
      >
        {steps.map(({ name, effect }, index) => (
          <li
            id={`step-${index}`}
            ref={index === chosen ? selected : undefined}
            role="option"
            aria-selected={index === chosen}
            title={`${name}: ${effect}`}
            onMouseDown={keepFocus}
            onClick={() => choose(index)}
          >
            {type === 'path' && <span class={lists.number}>{index + 1}</span>}
            <span>
              {name}: <span class={lists.detail}>{effect}</span>
            </span>
          </li>
        ))}
      </ol>
      {report && (
        <ReportCard
          report={report}
          coach={coachOf(session)}
          readOnly={readOnly}
          applyLabel={editMode ? 'Apply and Play' : type === 'path' && chosen > 0 ? 'Apply up to Here' : undefined}
        />
      )}
    </div>
  );
}
