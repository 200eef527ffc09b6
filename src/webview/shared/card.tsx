import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { TopicId } from '../../core/learn/course';
import type { Action } from '../../core/puzzle/actions';
import type { Report } from '../../core/puzzle/report';
import { capitalised } from '../../core/text/wording';
import { Button, Icon } from './controls';
import { CONTROL } from './keys';
import { LessonLink, useIsMastered } from './lesson-link';
import { Basis, ShapeKey, Proof, type Walk } from './proof';
import type { HintView } from './hint-view';
import * as css from './card.module.css';

const ICONS: Record<Report['tone'], string> = { info: 'info', success: 'pass', warning: 'warning', error: 'error' };

interface CardProps {
  tone: Report['tone'];
  heading: string;
  icon?: string;
  /** A control for the top right corner. */
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** A message beside a board. */
export function Card({ tone, heading, icon = ICONS[tone], corner, children }: CardProps): JSX.Element {
  return (
    <div class={`${css.card} ${tone}`} data-card>
      <h2>
        <Icon name={icon} />
        {heading}
      </h2>
      {corner && (
        <div class={css.corner} data-corner>
          {corner}
        </div>
      )}
      {children}
    </div>
  );
}

export function Searching({ onCancel }: { onCancel: () => void }): JSX.Element {
  return (
    <Card tone="info" icon="loading" heading="Searching…">
      <div class="buttons">
        <Button look="secondary" label="Cancel" shortcut="Escape" onClick={onCancel} />
      </div>
    </Card>
  );
}

interface QuestionProps {
  heading: string;
  icon?: string;
  yes: string;
  /** The key that agrees. The screen gives Escape to `onNo`. */
  shortcut?: string;
  /** Focuses the button that agrees, for a screen that does not handle Enter itself. */
  takesFocus?: boolean;
  no?: string;
  onYes: () => void;
  onNo: () => void;
  /** What would be lost. */
  children: ComponentChildren;
}

/** Asks before work is thrown away, or a puzzle is spoiled. */
export function Question({ yes, shortcut = 'Enter', no = 'Keep Playing', ...props }: QuestionProps): JSX.Element {
  const agree = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (props.takesFocus) agree.current?.focus();
  }, []);
  return (
    <Card tone="warning" icon={props.icon} heading={props.heading}>
      <p>{props.children}</p>
      <div class="buttons">
        <Button look="primary" label={yes} shortcut={shortcut} buttonRef={agree} onClick={props.onYes} />
        <Button look="secondary" label={no} shortcut="Escape" onClick={props.onNo} />
      </div>
    </Card>
  );
}

/** What a player can ask of whoever looks after a board. */
export interface Coach {
  readonly ask: (action: Action) => void;
  readonly applyOffer: () => void;
  readonly dismiss: () => void;
  readonly close: () => void;
  readonly walk?: Walk;
  readonly openLesson?: (topic: TopicId) => void;
  /** There while a puzzle is being set. It takes the hint's key, and the other keys of play rest. */
  readonly quickFix?: () => void;
}

interface ReportCardProps {
  report: HintView;
  coach: Coach;
  readOnly?: boolean;
  applyLabel?: string;
  children?: ComponentChildren;
}

export function ReportCard({ report, coach, readOnly, applyLabel = 'Apply', children }: ReportCardProps): JSX.Element {
  const { tone, heading, text, lines, partial, lesson } = report;
  const offer = report.offer ?? report.fix;
  const isHint = partial ?? offer !== undefined;
  const buttons = useRef<HTMLDivElement>(null);
  // They stay in view within their column, but in a low pane the column itself may reach below the page.
  useEffect(() => {
    const hidden = (buttons.current?.getBoundingClientRect().bottom ?? 0) - window.innerHeight;
    if (hidden > 0) window.scrollBy(0, hidden);
  }, [text]);
  const isMastered = useIsMastered(lesson?.topic);
  const link = lesson && <LessonLink isMastered={isMastered} onClick={() => coach.openLesson?.(lesson.topic)} />;
  return (
    <Card
      tone={tone}
      heading={heading}
      corner={isMastered && link}
      icon={isHint && tone === 'info' ? 'lightbulb' : undefined}
    >
      <p>{text}</p>
      {report.offer?.basis && <Basis steps={report.offer.basis} />}
      {lines.length > 0 && <Proof hint={report} walk={coach.walk} />}
      {offer && <p class={css.effect}>{capitalised(offer.effect)}.</p>}
      {isHint && (
        <div ref={buttons} class="buttons">
          {partial && (
            <Button
              look="primary"
              label="Show More"
              shortcut={`${CONTROL}.`}
              onClick={() => coach.ask({ type: 'hint' })}
            />
          )}
          <Button
            look={partial ? 'secondary' : 'primary'}
            label={report.fix?.label ?? applyLabel}
            shortcut="Enter"
            disabled={readOnly}
            onClick={coach.applyOffer}
          />
          {!partial && <Button look="secondary" label="Dismiss" shortcut="Escape" onClick={coach.dismiss} />}
          {!isMastered && link}
        </div>
      )}
      {children}
      {report.key.length > 0 && <ShapeKey hint={report} />}
    </Card>
  );
}
