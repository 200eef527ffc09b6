import type { JSX } from 'preact';
import { shapeName } from '../../core/fifteen/board';
import { modeTags } from '../../core/fifteen/record';
import { categoryKey, type Standing } from '../../core/fifteen/standing';
import { raceTime } from './wording';
import * as css from './standings.module.css';

interface StandingsProps {
  standings: readonly Standing[];
  /** The key of the category whose details and records are shown. */
  chosen?: string;
  choose: (key: string | undefined) => void;
}

/** The best time and the averages of each size and mode. */
export function Standings({ standings, chosen, choose }: StandingsProps): JSX.Element {
  return (
    <section class={css.standings} aria-label="Best times and averages">
      <p class={css.captions} aria-hidden="true">
        <span />
        <span>Best</span>
        <span title="The average of your last 5 races, without the best and the worst">Avg of 5</span>
        <span title="The average of your last 12 races, without the best and the worst">Avg of 12</span>
      </p>
      {standings.map((standing) => {
        const { category, best, of5, of12 } = standing;
        const key = categoryKey(category);
        const name = [shapeName(category), ...modeTags(category)].join(' · ');
        const figures = { best, 'average of 5': of5.current, 'average of 12': of12.current };
        return (
          <>
            <button
              type="button"
              title={key === chosen ? 'Show all records' : 'Show only these records, and the last 12 times'}
              aria-expanded={key === chosen}
              onClick={() => choose(key === chosen ? undefined : key)}
            >
              <span>{name}</span>
              {Object.entries(figures).map(([caption, time]) => (
                <span>
                  <span class="unseen">{caption} </span>
                  {raceTime(time)}
                </span>
              ))}
            </button>
            {key === chosen && <Details standing={standing} />}
          </>
        );
      })}
    </section>
  );
}

function Details({ standing: { of5, of12, recent } }: { standing: Standing }): JSX.Element {
  return (
    <dl class={css.details}>
      <dt>Best average of 5</dt>
      <dd>{raceTime(of5.best)}</dd>
      <dt>Best average of 12</dt>
      <dd>{raceTime(of12.best)}</dd>
      <dt>Last times, the newest first</dt>
      <dd class={css.times}>{recent.toReversed().map(raceTime).join(', ')}</dd>
      {recent.includes('DNF') && (
        <dd class={css.times}>DNF means "did not finish": you left that shuffle for another.</dd>
      )}
    </dl>
  );
}
