import type { ComponentChildren, JSX } from 'preact';
import type { Report } from '../../core/puzzle/report';
import { capitalised } from '../../core/text/wording';
import { Button, Icon } from '../shared/controls';
import { send } from './session';

const ICONS: Record<Report['tone'], string> = { info: 'info', success: 'pass', warning: 'warning', error: 'error' };

interface CardProps {
  tone: Report['tone'];
  heading: string;
  icon?: string;
  children?: ComponentChildren;
}

/** A message in the side column. */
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

export function ReportCard({ report, readOnly }: { report: Report; readOnly: boolean }): JSX.Element {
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
            <Button
              look="primary"
              label="Apply"
              shortcut="Enter"
              disabled={readOnly}
              onClick={() => send({ type: 'applyOffer' })}
            />
            <Button look="secondary" label="Dismiss" shortcut="Escape" onClick={() => send({ type: 'dismiss' })} />
          </div>
        </>
      )}
    </Card>
  );
}
