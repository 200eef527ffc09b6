import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { COLOUR_COUNT, type Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import { geometryOf } from '../../core/sudoku/geometry';
import type { ClueTool } from '../../core/sudoku/setting/tools';
import { capitalised } from '../../core/text/wording';
import { Icon, keepFocus } from '../shared/controls';
import { CONTROL } from '../shared/keys';
import { Sample } from './clues';
import { coloursIn, slices } from './colours';
import { heldMode, type Mode, type Pen } from './input';
import { ruleOf } from './setting/clue-list';
import type { Drawing } from './setting/use-drawing';
import * as css from './pad.module.css';

/** A drill has one more mode, in which a digit takes a candidate out. */
export type PadMode = Mode | 'remove';

const VERBS: Record<Pen | PadMode, string> = {
  remove: 'Remove',
  given: 'Give',
  digit: 'Enter',
  corner: 'Corner mark',
  centre: 'Centre mark',
  colour: 'Colour in',
};

const MODE_TIPS: Record<PadMode, string> = {
  remove: 'Remove candidates',
  digit: 'Enter digits',
  corner: 'Corner marks: your own notes. Shift and a digit always makes one.',
  centre: `Centre marks: the only digits that can go in the cell. ${CONTROL}1 to ${CONTROL}9 always make one.`,
  colour: 'Colour the cells. To colour a small digit, click it in the selected cell, or press the key again.',
};

const ALL_COLOURS = coloursIn(2 ** (COLOUR_COUNT + 1) - 2);

export interface PadInput<Own extends PadMode> {
  readonly pen: Own | 'given';
  /** The small digit that the next colour is for, or 0. */
  readonly chosenMark: number;
  /** The modes that have a button, each with its key. */
  readonly modeKeys: Partial<Record<Own, string>>;
  readonly setMode: (mode: Own) => void;
  /** The value 0 erases. `held` is the mode that Shift or Ctrl stands for. */
  readonly type: (value: number, held?: Mode) => void;
}

interface PadProps<Own extends PadMode> {
  sudoku: Sudoku;
  input: PadInput<Own>;
  /** A setter's tools. */
  drawing?: Drawing;
  disabled?: boolean;
}

/** A button for each value, and for each mode. The keyboard has the values, so Tab skips those. */
export function Pad<Own extends PadMode>({ sudoku, input, drawing, disabled }: PadProps<Own>): JSX.Element {
  const { pen, chosenMark } = input;
  const modes = Object.entries(input.modeKeys) as [Own, string][];
  const { digits, size } = geometryOf(sudoku);
  const tool = drawing?.tool;
  const makesMarks = pen === 'corner' || pen === 'centre' || pen === 'remove';
  const button = (onClick: (event: MouseEvent) => void) => ({
    type: 'button' as const,
    disabled,
    onMouseDown: keepFocus,
    onClick,
  });
  const key = (value: number) => ({ ...button((event) => input.type(value, heldMode(event))), tabIndex: -1 });

  const digitKeys = digits.map((digit) => {
    const symbol = symbolOf(digit);
    const left = size - sudoku.cells.filter((cell) => cell.digit === digit).length;
    const state = left > 0 ? `${left} left` : 'used up';
    return (
      <button
        {...key(digit)}
        data-used={left <= 0}
        title={`${VERBS[pen]} ${symbol}: ${state} (${symbol})`}
        aria-label={`${symbol}, ${state}`}
      >
        <span class={css.symbol}>{symbol}</span>{' '}
        {!makesMarks && <span class={css.left}>{left > 0 ? left : <Icon name="check" />}</span>}
      </button>
    );
  });
  const colourKeys = ALL_COLOURS.map((colour, index) => (
    <button
      {...key(index + 1)}
      style={{ backgroundImage: slices([colour]) }}
      title={`${chosenMark ? `Colour the small ${symbolOf(chosenMark)} in` : VERBS.colour} ${colour.name} (${index + 1})`}
      aria-label={capitalised(colour.name)}
    >
      <span class={css.symbol} data-sign={chosenMark ? symbolOf(chosenMark) : colour.sign} />
      <span class={css.left} data-sign={index + 1} />
    </button>
  ));

  const numberKeys = (tool?.takes === 'digits' ? digits.map(symbolOf) : '1234567890'.split('')).map((symbol) => (
    <button {...button(() => drawing?.type(symbol))} tabIndex={-1} title={`Type ${symbol} for the clue (${symbol})`}>
      <span class={css.symbol}>{symbol}</span>
    </button>
  ));
  const keys = tool?.takes ? numberKeys : pen === 'colour' ? colourKeys : digitKeys;

  return (
    <div class={css.pad} data-pen={tool?.takes ? 'number' : pen} style={{ '--keys': keys.length + 1 }}>
      <div
        class={css.values}
        role="group"
        aria-label={pen === 'colour' ? 'Colours' : 'Digits'}
        data-types={tool?.takes}
      >
        {keys}
        <button
          {...button((event) => drawing?.erase() === true || input.type(0, heldMode(event)))}
          tabIndex={-1}
          title="Erase (Backspace)"
          aria-label="Clear"
        >
          <Icon name="eraser" />
        </button>
      </div>
      {drawing?.isOffered && <Tools sudoku={sudoku} drawing={drawing} />}
      {pen !== 'given' && modes.length > 0 && (
        <div class={css.modes} role="group" aria-label="Mode">
          {modes.map(([mode, shortcut]) => (
            <button
              {...button(() => input.setMode(mode))}
              title={`${MODE_TIPS[mode]} (${shortcut.toUpperCase()})`}
              aria-label={capitalised(mode)}
              aria-pressed={pen === mode}
            >
              <span class={css.picture} data-mode={mode} />
              <span class={css.name}>{capitalised(mode)}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** More tools than this have no room for their names, and show their pictures. */
const MOST_NAMED = 3;

/** In Edit Givens these take the place of the modes. */
function Tools({ sudoku, drawing }: { sudoku: Sudoku; drawing: Drawing }): JSX.Element {
  const { atHand, tool: chosen, panel } = drawing;
  const isListOpen = panel?.type === 'list';
  const samples = useMemo(
    () => atHand.map((tool) => (atHand.length > MOST_NAMED ? ruleOf(tool, sudoku)?.sample : undefined)),
    [atHand],
  );
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    row.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);
  const button = (tool: ClueTool | undefined, title: string, content: ComponentChildren) => (
    <button
      key={tool?.name ?? ''}
      type="button"
      title={title}
      aria-pressed={tool === chosen}
      onMouseDown={keepFocus}
      onClick={() => drawing.choose(tool)}
    >
      {content}
    </button>
  );
  return (
    <div class={css.tools} role="group" aria-label="Tool">
      {atHand.length > 0 && button(undefined, 'Type givens (Escape)', 'Givens')}
      <div ref={row}>
        {atHand.map((tool, index) => {
          const sample = samples[index];
          return button(
            tool,
            `${tool.name} (comma or full stop)`,
            sample ? (
              <>
                <Sample {...sample} />
                <span class="unseen">{tool.name}</span>
              </>
            ) : (
              tool.name
            ),
          );
        })}
      </div>
      <button
        type="button"
        title="Choose a clue or a rule for a variant (L)"
        aria-label="Add Clue"
        aria-expanded={isListOpen}
        onMouseDown={keepFocus}
        onClick={() => drawing.show(isListOpen ? undefined : { type: 'list' })}
      >
        <Icon name="add" />
        {atHand.length <= MOST_NAMED && <span class={css.name}>Add Clue</span>}
      </button>
    </div>
  );
}
