import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text/wording';
import { addDays, dateText, shortDateText, weekdayText, type Day } from '../../core/today/days';
import { SLOTS } from '../../core/today/puzzles';
import type { FromToday, TodayState, ToToday } from '../../protocol/today';
import { useAnnouncedChange } from '../shared/announce';
import { Button, Icon } from '../shared/controls';
import { focusHome } from '../shared/focus';
import { postToHost, useHost } from '../shared/host';
import { ignoreHistory, useKeys } from '../shared/keys';
import { Calendar } from './calendar';
import { Cards } from './cards';
import * as css from './page.module.css';
import { Tallies } from './tallies';

const send: (message: FromToday) => void = postToHost;
const show = (day: Day) => send({ type: 'show', day });

function Page(): JSX.Element | null {
  const [state, setState] = useState<TodayState>();
  useHost((message: ToToday) => setState(message.state));
  useKeys(ignoreHistory);
  return state ? <Today {...state} /> : null;
}

function Today(state: TodayState): JSX.Element {
  const { today, day, cards, streak, tallies, showsTimes } = state;
  const solved = state.solved[day] ?? 0;
  const share = solved === SLOTS.length ? 'All solved' : solved > 0 ? `${solved} of ${SLOTS.length} solved` : undefined;
  useAnnouncedChange(day, () => `The puzzles of ${dateText(day)}.`);
  const name = day === today ? 'Today' : day === addDays(today, -1) ? 'Yesterday' : undefined;
  function backToToday(): void {
    show(today);
    focusHome();
  }
  return (
    <main class={css.page}>
      <div class={css.day}>
        <header>
          <div>
            <h1>{name ?? weekdayText(day)}</h1>
            <p>{[`${name ? `${weekdayText(day)}, ` : ''}${dateText(day)}`, share].filter(Boolean).join(' · ')}</p>
          </div>
          {day !== today && <Button look="secondary" label="Back to Today" onClick={backToToday} />}
        </header>
        <Cards {...{ day, cards, showsTimes }} play={(slot) => send({ type: 'play', day, slot })} />
      </div>
      <div class={css.side}>
        <section class={css.streak} aria-label="Streak" data-on={streak.current > 0}>
          <Icon name="flame" />
          <div>
            <h2>{streak.current > 0 ? `${streak.current}-day streak` : 'Start a streak'}</h2>
            <p>{streakNote(state)}</p>
          </div>
        </section>
        <Calendar {...state} show={show} />
      </div>
      {tallies.length > 0 && (
        <section class={css.history} aria-labelledby="history">
          <header>
            <h2 id="history">{showsTimes ? 'Counts and best times' : 'Counts'}</h2>
            <Button look="icon" icon="trash" label="Clear History…" onClick={() => send({ type: 'clear' })} />
          </header>
          <Tallies {...{ tallies, showsTimes }} />
        </section>
      )}
    </main>
  );
}

/** A long weekend. After more days than this, the page does not ask the player to make up for them. */
const MOST_MISSED = 3;

/** Says how to get back a streak that has just been broken, which nothing else on the page would tell. */
function streakNote({ today, solved, streak }: TodayState): string {
  const isSolved = (ago: number) => Boolean(solved[addDays(today, -ago)]);
  let ago = 1;
  while (isSolved(ago)) ago++;
  // A journey can bridge a missed day, and the streak is then longer than this run.
  const isBroken = streak.current === ago - (isSolved(0) ? 0 : 1);
  let missed = 1;
  while (missed < MOST_MISSED && !isSolved(ago + missed)) missed++;
  if (isBroken && isSolved(ago + missed) && isSolved(ago + missed + 1)) {
    const days = missed === 1 ? shortDateText(addDays(today, -ago), today) : 'each missed day';
    return `Solve a puzzle of ${days} to get your streak back.`;
  }
  const isRecord = streak.longest <= Math.max(1, streak.current);
  return isRecord ? 'One puzzle a day is enough.' : `Your longest is ${counted(streak.longest, 'day')}.`;
}

render(<Page />, document.body.appendChild(document.createElement('div')));
