// The parts of a hint's card that go with the drawing: its key, its proof, and the skipped steps that it rests on.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { proofLines, titleOf, type Step } from '../../core/puzzle/step';
import { counted } from '../../core/text/wording';
import { useAnnouncedChange } from './announce';
import { Button, Icon, keepFocus } from './controls';
import type { HintView, ShownLine } from './hint-view';
import { isPlain, keyName, type KeyHandler } from './keys';
import * as css from './proof.module.css';

/** How a player moves through a proof. Lines go by their `index`. */
export interface Walk {
  /** Goes to a line, or back to the whole picture. */
  readonly to: (line?: number) => void;
  /** Folds or unfolds a line, and goes to it. */
  readonly toggle: (line: number) => void;
}

/** One line forwards or back, among those in view. Past either end lies the whole picture. */
function lineAfter({ lines, line }: HintView, step: 1 | -1): number | undefined {
  const place = lines.findIndex(({ index }) => index === line);
  const next = (place < 0 && step < 0 ? lines.length : place) + step;
  return next < 0 ? undefined : lines.at(next)?.index;
}

/** The comma and the full stop walk a proof, as they step through a film. U unfolds a case, or folds it. */
export const walkKey =
  (hint: HintView | undefined, walk: Walk): KeyHandler =>
  (event) => {
    if (!hint?.walkable || !isPlain(event)) return false;
    const key = keyName(event);
    const current = hint.lines.find(({ index }) => index === hint.line);
    if (key === '.' || key === ',') walk.to(lineAfter(hint, key === '.' ? 1 : -1));
    else if (key === 'u' && current?.frames?.length) walk.toggle(current.index);
    else return false;
    return true;
  };

export function Proof({ hint, ...props }: { hint: HintView; walk?: Walk }): JSX.Element {
  const { lines, line } = hint;
  const walk = hint.walkable ? props.walk : undefined;
  const place = lines.findIndex(({ index }) => index === line);
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: 'nearest' }), [line]);
  useAnnouncedChange(line, () => (place < 0 ? undefined : lines[place].text + foldedNote(lines[place])));
  const isTree = lines.some(({ frames }) => frames);
  const invitation = lines.some(({ isFolded }) => isFolded) ? 'Choose a line to see it' : 'Walk through it';
  return (
    <>
      {walk && (
        <WalkBar unit="Link" onStep={(step) => walk.to(lineAfter(hint, step))}>
          {place < 0 ? invitation : `Line ${place + 1} of ${lines.length}`}
        </WalkBar>
      )}
      <ol class={css.proof} data-walkable={walk && ''} tabIndex={0} aria-label="Details" data-scrolls>
        {lines.map((each, ordinal) => (
          <li
            key={each.index}
            ref={each.index === line ? current : undefined}
            style={{ '--depth': each.depth }}
            aria-level={each.depth + 1}
            aria-current={each.index === line ? 'step' : undefined}
            onMouseDown={walk && keepFocus}
            onClick={() => walk?.to(each.index === line ? undefined : each.index)}
          >
            <span class={css.margin} data-sign={isTree ? undefined : `${ordinal + 1}.`}>
              {walk && each.frames?.length ? <FoldButton line={each} walk={walk} /> : undefined}
            </span>
            <span>
              {each.number && <span class={css.number} data-sign={each.number} />}
              {each.text}
              <span class={css.count}>{foldedNote(each)}</span>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

interface WalkBarProps {
  /** What its buttons call one part of the walk. */
  unit: string;
  /** The direction in which there is nothing more. */
  end?: 1 | -1;
  onStep: (step: 1 | -1) => void;
  /** Where the walk stands. */
  children: ComponentChildren;
}

export function WalkBar({ unit, end, onStep, children }: WalkBarProps): JSX.Element {
  const button = (step: 1 | -1) => ({ look: 'icon' as const, disabled: step === end, onClick: () => onStep(step) });
  return (
    <div class={css.walk}>
      <span aria-live="off">{children}</span>
      <Button {...button(-1)} icon="chevron-left" label={`Previous ${unit}`} shortcut="," />
      <Button {...button(1)} icon="chevron-right" label={`Next ${unit}`} shortcut="." />
    </div>
  );
}

const foldedNote = ({ isFolded, frames }: ShownLine) =>
  isFolded ? ` (${counted(proofLines(frames).length, 'line')})` : '';

function FoldButton({ line: { index, isFolded, text }, walk }: { line: ShownLine; walk: Walk }): JSX.Element {
  function toggle(event: Event): void {
    event.stopPropagation();
    walk.toggle(index);
  }
  return (
    <button
      type="button"
      title={`${isFolded ? 'Unfold' : 'Fold'} (U)`}
      aria-label={text}
      aria-expanded={!isFolded}
      onClick={toggle}
    >
      <Icon name={isFolded ? 'chevron-right' : 'chevron-down'} />
    </button>
  );
}

/** It explains only what is drawn, so a screen reader has no use for it. */
export function ShapeKey({ hint }: { hint: HintView }): JSX.Element {
  return (
    <ul class={css.key} aria-hidden="true" data-key>
      {hint.key.map(([name, meaning]) => (
        <li data-shape={name}>{meaning}</li>
      ))}
    </ul>
  );
}

export function Basis({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <details class={css.basis}>
      <summary onMouseDown={keepFocus}>
        Uses {counted(steps.length, 'step')} that your marks already show. Apply writes{' '}
        {steps.length > 1 ? 'them' : 'it'} too.
      </summary>
      {steps.map((step) => (
        <p>
          <strong>{titleOf(step)}.</strong> {step.text}
        </p>
      ))}
    </details>
  );
}
