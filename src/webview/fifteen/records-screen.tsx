import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shapeName } from '../../core/fifteen/board';
import {
  COLUMNS,
  modeTags,
  NEWEST_FIRST,
  sortedRecords,
  speedOf,
  type Column,
  type Order,
} from '../../core/fifteen/record';
import { categoryKey } from '../../core/fifteen/standing';
import { capitalised, counted } from '../../core/text/wording';
import type { ListedRecord, RecordBook } from '../../protocol/fifteen';
import { Button, Icon } from '../shared/controls';
import { useHomeFocus } from '../shared/focus';
import { usePersistedState } from '../shared/host';
import { commandKeys, useKeys } from '../shared/keys';
import { Toolbar, TOOLS } from '../shared/toolbar';
import { send } from './session';
import { Standings } from './standings';
import { raceTime } from './wording';
import * as css from './records-screen.module.css';

/** A racer has thousands of records, so they are drawn this many at a time. */
const PAGE = 100;

const back = () => send({ type: 'hideRecords' });

export function RecordsScreen({ book: { name, records, standings } }: { book: RecordBook }): JSX.Element {
  const [stored, choose] = usePersistedState<string | undefined>('category', undefined);
  const chosen = standings.some(({ category }) => categoryKey(category) === stored) ? stored : undefined;
  const listed = records.filter((record) => chosen === undefined || categoryKey(record) === chosen);
  const home = useHomeFocus<HTMLButtonElement>();
  useKeys(commandKeys({ Escape: back, r: back, q: () => send({ type: 'close' }) }));

  return (
    <div class={css.records}>
      <Toolbar title="Records" back={<Button {...TOOLS.back} look="icon" buttonRef={home} onClick={back} />}>
        <Button
          icon="account"
          label="Change Name"
          tooltip={name === undefined ? undefined : `Change the name for new records, which is ${name}`}
          onClick={() => send({ type: 'changeName' })}
        />
        <Button
          look="icon"
          icon="trash"
          label="Reset Records"
          disabled={records.length + standings.length === 0}
          onClick={() => send({ type: 'resetRecords' })}
        />
      </Toolbar>
      {standings.length > 0 && <Standings {...{ standings, chosen, choose }} />}
      {listed.length === 0 ? (
        <p class={css.none}>
          <Icon name="list-ordered" />
          No records yet. Solve a board to get your first record.
        </p>
      ) : (
        <Table records={listed} />
      )}
    </div>
  );
}

function Table({ records }: { records: readonly ListedRecord[] }): JSX.Element {
  const [order, setOrder] = usePersistedState('order', NEWEST_FIRST);
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <Heading {...{ column, order, setOrder }} />
            ))}
          </tr>
        </thead>
        <tbody>
          {sortedRecords(records, order)
            .slice(0, count)
            .map((record) => (
              <Row key={record.id} record={record} />
            ))}
        </tbody>
      </table>
      {records.length > count && <Button look="secondary" label="Show More" onClick={() => setCount(count + PAGE)} />}
    </>
  );
}

function Heading(props: { column: Column; order: Order; setOrder: (order: Order) => void }): JSX.Element {
  const { column, order, setOrder } = props;
  const isSorted = order.column === column;
  const descending = isSorted ? !order.descending : ['date', 'speed'].includes(column);
  return (
    <th scope="col" aria-sort={isSorted ? (order.descending ? 'descending' : 'ascending') : undefined}>
      <button
        type="button"
        title={`Sort by ${column === 'speed' ? 'moves a second' : column}`}
        onClick={() => setOrder({ column, descending })}
      >
        {capitalised(column)}
        {isSorted && <Icon name={order.descending ? 'chevron-down' : 'chevron-up'} />}
      </button>
    </th>
  );
}

function Row({ record }: { record: ListedRecord }): JSX.Element {
  const { id, name, moves, elapsedMs } = record;
  const date = new Date(record.date);
  const isThisYear = date.getFullYear() === new Date().getFullYear();
  const time = raceTime(elapsedMs);
  const speed = speedOf(record);
  const tags = [
    ...modeTags(record),
    record.solveMoves ? `${counted(record.solveMoves, 'move')} by Solve` : record.usedHint && 'hints',
    record.entered && 'entered',
    record.retried && 'retry',
  ].filter(Boolean);
  return (
    <tr>
      <td>
        <bdi class={css.name} title={name}>
          {name}
        </bdi>
        {tags.length > 0 && <span class={css.tags}>{tags.join(' · ')}</span>}
      </td>
      <td>{shapeName(record)}</td>
      <td>{moves}</td>
      <td>
        {record.hasReplay ? (
          <button
            type="button"
            class={css.replay}
            title="Watch the replay"
            aria-label={`${time}, watch the replay`}
            onClick={() => send({ type: 'showReplay', id })}
          >
            <Icon name="play" />
            {time}
          </button>
        ) : (
          time
        )}
      </td>
      <td>{speed === undefined ? '–' : `${speed.toFixed(1)}/s`}</td>
      <td title={date.toLocaleString()}>
        {date.toLocaleDateString(undefined, { month: 'short', [isThisYear ? 'day' : 'year']: 'numeric' })}
      </td>
    </tr>
  );
}
