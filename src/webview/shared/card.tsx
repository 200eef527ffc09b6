import type { ComponentChildren, JSX } from 'preact';
import type { Report } from '../../core/puzzle/report';
import { capitalised } from '../../core/text/wording';
import './card.css';
import type { Coach } from './coach-keys';
import { Button, Icon } from './controls';

const ICONS: Record<Report['tone'], string> = { info: 'info', success: 'pass', warning: 'warning', error: 'error' };

interface CardProps {
  tone: Report['tone'];
  heading: string;
  icon?: string;
  children?: ComponentChildren;
}

/** A message beside a board. */
export function Card({ tone, heading, icon = ICONS[tone], children }: CardProps): JSX.Element {
  return (
    <div class={`card ${tone}`}>
      <h2>
        <Icon name={icon} />
        {heading}
      </h2>
      {children}
    </div>
  );
}

export function Searching({ onCancel }: { onCancel: () => void }): JSX.Element {
  return (
    <Card tone="info" icon="loading codicon-modifier-spin" heading="Searching…">
      <div class="buttons">
        <Button look="secondary" label="Cancel" onClick={onCancel} />
      </div>
    </Card>
  );
}

export function ConfirmSolve(): JSX.Element {
  return (
    <Card tone="warning" icon="wand" heading="Solve the puzzle?">
      <p>
        Press <kbd>S</kbd> again to fill in the solution.
      </p>
    </Card>
  );
}

interface ReportCardProps {
  report: Report;
  coach: Coach;
  readOnly?: boolean;
}

export function ReportCard({ report, coach, readOnly }: ReportCardProps): JSX.Element {
  const { tone, heading, text, proof, offer } = report;
  return (
    <Card tone={tone} heading={heading} icon={offer && tone === 'info' ? 'lightbulb' : undefined}>
      <p>{text}</p>
      {proof && (
        <ol class="proof" tabIndex={0} aria-label="Details">
          {proof.map((line) => (
            <li>{line}</li>
          ))}
        </ol>
      )}
      {offer && (
        <>
          <p class="effect">{capitalised(offer.effect)}.</p>
          <div class="buttons">
            <Button look="primary" label="Apply" shortcut="Enter" disabled={readOnly} onClick={coach.applyOffer} />
            <Button look="secondary" label="Dismiss" shortcut="Escape" onClick={coach.dismiss} />
          </div>
        </>
      )}
    </Card>
  );
}
