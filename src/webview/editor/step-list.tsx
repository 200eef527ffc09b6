import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StepList as List } from '../../core/puzzle/report';
import { ReportCard } from '../shared/card';
import { keepFocus, Section } from '../shared/controls';
import { isPlain, type KeyHandler } from '../shared/keys';
import { ask, coachOf, send, type Session } from './session';

const TITLES: Record<List['type'], string> = { allSteps: 'All steps here', path: 'Solution path' };

/** While a list is open, the arrows go through it. */
export function listKey({ list, chosen, choose }: Session): KeyHandler {
  return (event) => {
    const last = (list?.steps.length ?? 0) - 1;
    const targets: Partial<Record<string, number>> = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: last };
    const target = list && isPlain(event) ? targets[event.key] : undefined;
    if (target !== undefined) choose(Math.max(0, Math.min(last, target)));
    return target !== undefined;
  };
}

/** Opening the section asks for its steps, and closing it dismisses them. The chosen one is explained below the list. */
export function StepList({ session, type }: { session: Session; type: List['type'] }): JSX.Element {
  const { list, chosen, choose, report, readOnly } = session;
  const selected = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => selected.current?.scrollIntoView({ block: 'nearest' }), [chosen]);
  const asked = session.setting ? 'wholePath' : type;
  const toggle = (open: boolean) => (open ? ask({ type: asked }) : send({ type: 'dismiss' }));
  return (
    <Section title={TITLES[type]} openness={[list?.type === type, toggle]}>
      <p class="aside">{list?.summary}</p>
      <ol
        class="rows steps"
        tabIndex={0}
        role="listbox"
        aria-label={TITLES[type]}
        aria-activedescendant={`step-${chosen}`}
      >
        {list?.steps.map(({ name, effect }, index) => (
          <li
            id={`step-${index}`}
            ref={index === chosen ? selected : undefined}
            role="option"
            aria-selected={index === chosen}
            title={`${name}: ${effect}`}
            onMouseDown={keepFocus}
            onClick={() => choose(index)}
          >
            {type === 'path' && <span class="number">{index + 1}</span>}
            {name} <span class="effect">{effect}</span>
          </li>
        ))}
      </ol>
      <div role="status">
        {report && (
          <ReportCard
            report={report}
            coach={coachOf(session)}
            readOnly={readOnly}
            applyLabel={type === 'path' && chosen > 0 ? 'Apply up to Here' : undefined}
          />
        )}
      </div>
    </Section>
  );
}
