import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  addDays,
  addMonths,
  dateText,
  monthOf,
  monthText,
  weekdayOf,
  weekdayText,
  weeksAround,
  type Day,
} from '../../core/today/days';
import { SLOTS } from '../../core/today/puzzles';
import type { TodayState } from '../../protocol/today';
import { Button } from '../shared/controls';
import { isPlain } from '../shared/keys';
import * as css from './calendar.module.css';

interface CalendarProps extends Pick<TodayState, 'today' | 'lastDay' | 'day' | 'solved'> {
  show: (day: Day) => void;
}

function dayAfterKey({ key, shiftKey }: KeyboardEvent, day: Day): Day | undefined {
  const weekday = weekdayOf(day);
  const days = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7, Home: -weekday, End: 6 - weekday }[key];
  const months = { PageUp: -1, PageDown: 1 }[key];
  if (months) return addMonths(day, shiftKey ? 12 * months : months);
  return days === undefined ? undefined : addDays(day, days);
}

/** A month, in which a ring around each date shows how many of its puzzles are solved. */
export function Calendar({ today, lastDay, day, solved, show }: CalendarProps): JSX.Element {
  const [cursor, setCursor] = useState(day);
  const grid = useRef<HTMLTableElement>(null);
  const takesFocus = useRef(false);
  useLayoutEffect(() => setCursor(day), [day]);
  useLayoutEffect(() => {
    if (takesFocus.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    takesFocus.current = false;
  });
  const moveTo = (next: Day) => setCursor(next > lastDay ? lastDay : next);

  function onKeyDown(event: KeyboardEvent): void {
    if (!isPlain(event)) return;
    const next = dayAfterKey(event, cursor);
    if (next) moveTo(next);
    else if (event.key === 'Enter' || event.key === ' ') show(cursor);
    else return;
    takesFocus.current = next !== undefined && next !== cursor && !(next > lastDay && cursor === lastDay);
    event.preventDefault();
    event.stopPropagation();
  }

  function cellOf(date: Day): JSX.Element {
    if (monthOf(date) !== monthOf(cursor)) return <td key={date} />;
    const count = solved[date] ?? 0;
    const isAhead = date > lastDay;
    return (
      <td
        key={date}
        role="gridcell"
        tabIndex={isAhead ? undefined : date === cursor ? 0 : -1}
        aria-label={`${dateText(date)}${count > 0 ? `, ${count} of ${SLOTS.length} solved` : ''}`}
        title={count > 0 ? `${count} of ${SLOTS.length} solved` : undefined}
        aria-selected={date === day}
        aria-current={date === today ? 'date' : undefined}
        aria-disabled={isAhead}
        data-complete={count === SLOTS.length}
        onClick={() => {
          if (isAhead) return;
          setCursor(date);
          show(date);
        }}
      >
        {count > 0 && (
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <circle cx="16" cy="16" r="13" />
            <circle cx="16" cy="16" r="13" pathLength={SLOTS.length} stroke-dasharray={`${count} ${SLOTS.length}`} />
          </svg>
        )}
        <span>{Number(date.slice(8))}</span>
      </td>
    );
  }

  const weeks = weeksAround(cursor);
  return (
    <section class={css.calendar} aria-label="Calendar">
      <header>
        <h2 id="month" aria-live="polite">
          {monthText(cursor)}
        </h2>
        <div class="buttons">
          <Button
            look="icon"
            icon="chevron-left"
            label="Previous Month"
            shortcut="Page Up"
            onClick={() => moveTo(addMonths(cursor, -1))}
          />
          <Button
            look="icon"
            icon="chevron-right"
            label="Next Month"
            shortcut="Page Down"
            disabled={monthOf(cursor) >= monthOf(lastDay)}
            onClick={() => moveTo(addMonths(cursor, 1))}
          />
        </div>
      </header>
      <table ref={grid} role="grid" aria-labelledby="month" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0].map(weekdayText).map((name) => (
              <th scope="col" abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cellOf)}</tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
