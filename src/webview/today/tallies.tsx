import type { JSX } from 'preact';
import { groupBy } from '../../core/lists';
import { DIFFICULTIES } from '../../core/puzzle/generator';
import { capitalised, clockTime, numeral } from '../../core/text/wording';
import type { Tally } from '../../core/today/wins';
import * as css from './tallies.module.css';

/** In the order of the page. */
const TABLES = new Map([
  ['sudoku', 'Sudoku'],
  ['variants', 'Sudoku variants'],
  ['nonogram', 'Nonograms'],
  ['levels', 'Nonogram levels'],
  ['fifteen', 'Fifteen'],
]);

const tableOf = ({ game, variant }: Tally) => (game === 'sudoku' && variant ? 'variants' : game);

/** What is not in the list comes last. */
const placeIn = (list: readonly string[], item = '') => (list.includes(item) ? list.indexOf(item) : list.length);

const inOrder = (a: Tally, b: Tally) =>
  placeIn([...TABLES.keys()], tableOf(a)) - placeIn([...TABLES.keys()], tableOf(b)) ||
  (a.variant ?? '').localeCompare(b.variant ?? '') ||
  placeIn(DIFFICULTIES, a.level) - placeIn(DIFFICULTIES, b.level) ||
  a.width * a.height - b.width * b.height;

/** The counts and best times, in a table for each game. */
export function Tallies({ tallies, showsTimes }: { tallies: readonly Tally[]; showsTimes: boolean }): JSX.Element {
  return (
    <div class={css.tallies}>
      {[...groupBy(tallies.toSorted(inOrder), tableOf)].map(([game, rows]) => (
        <table key={game} aria-label={TABLES.get(game) ?? game}>
          <thead>
            <tr>
              <th scope="col">{TABLES.get(game) ?? capitalised(game)}</th>
              <th scope="col">Solved</th>
              {showsTimes && (
                <th scope="col" title="Only a first solve without hints sets a best time">
                  Best
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ variant, level, width, height, solved, best }) => (
              <tr>
                <th scope="row">
                  {capitalised([variant, level ?? (game !== 'fifteen' && 'unrated')].filter(Boolean).join(', '))}{' '}
                  <span>{`${width}×${height}`}</span>
                </th>
                <td>{numeral(solved)}</td>
                {showsTimes && <td>{best === undefined ? '–' : clockTime(best)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
