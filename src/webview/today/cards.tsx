import type { JSX, Ref, TargetedKeyboardEvent } from 'preact';
import { clockTime, counted } from '../../core/text/wording';
import type { Day } from '../../core/today/days';
import { puzzleName, variantOf, type Slot } from '../../core/today/puzzles';
import type { Card } from '../../protocol/today';
import { Icon } from '../shared/controls';
import { useHomeFocus } from '../shared/focus';
import { isPlain } from '../shared/keys';
import * as css from './cards.module.css';
import { Emblem } from './emblem';

const NOT_COUNTED = 'Gridwise showed the solution, it was pasted in, or the history was cleared since.';

interface CardsProps {
  day: Day;
  cards: readonly Card[];
  showsTimes: boolean;
  play: (slot: Slot) => void;
}

/** A day's six puzzles. The focus starts on the one to go on with, so Enter plays it. */
export function Cards({ day, cards, showsTimes, play }: CardsProps): JSX.Element {
  const home = useHomeFocus<HTMLButtonElement>();
  const open = cards.filter(({ win, progress }) => !win && progress !== 'finished');
  const next = open.find(({ progress }) => progress === 'begun') ?? open.at(0) ?? cards[0];
  return (
    <ul class={css.cards} aria-label="Puzzles" onKeyDown={moveFocus}>
      {cards.map((card) => (
        <li key={card.slot}>
          <CardButton {...{ day, card, showsTimes, play }} buttonRef={card === next ? home : undefined} />
        </li>
      ))}
    </ul>
  );
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const index = buttons.findIndex((button) => button === event.target) + (step ?? 0);
  if (step === undefined || !isPlain(event) || index < 0 || index >= buttons.length) return;
  event.preventDefault();
  buttons[index].focus();
}

interface CardProps extends Omit<CardsProps, 'cards'> {
  card: Card;
  buttonRef?: Ref<HTMLButtonElement>;
}

function CardButton({ day, card, showsTimes, play, buttonRef }: CardProps): JSX.Element {
  const { slot, variant = variantOf(day), win, progress, picture } = card;
  return (
    <button
      ref={buttonRef}
      type="button"
      class={css.card}
      data-slot={slot}
      data-state={win ? 'solved' : progress}
      title={!win && progress === 'finished' ? NOT_COUNTED : picture?.subject}
      onClick={() => play(slot)}
    >
      <Emblem {...{ card, variant }} />
      <strong>{puzzleName(slot, variant)}</strong>
      <span class={css.status}>
        {(win ?? progress === 'begun') && <Icon name={win ? 'pass-filled' : 'play-circle'} />}
        {statusOf(card, showsTimes)}
      </span>
    </button>
  );
}

function statusOf({ slot, progress, cellsLeft, win }: Card, showsTimes: boolean): string {
  if (!win) {
    if (progress === 'begun') return cellsLeft ? `${counted(cellsLeft, 'cell')} left` : 'Begun';
    return progress === 'new' ? 'New' : 'Finished, not counted';
  }
  const { elapsed = 0, hints } = win;
  const solved = showsTimes && elapsed >= 1000 ? `Solved in ${clockTime(elapsed)}` : 'Solved';
  // Fifteen knows only whether there were any.
  return hints
    ? `${solved}, ${slot === 'fifteen' ? 'with\u00a0hints' : counted(hints, 'hint').replace(' ', '\u00a0')}`
    : solved;
}
