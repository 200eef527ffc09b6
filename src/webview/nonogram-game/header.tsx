import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../shared/controls';
import type { World } from './places';

interface HeaderProps extends Pick<World, 'go'> {
  title: string;
  detail?: string;
  children?: ComponentChildren;
}

/** The top of every screen but the first. */
export function Header({ title, detail, go, children }: HeaderProps): JSX.Element {
  return (
    <header class="toolbar">
      <Button icon="arrow-left" label="Back" tooltip="Back to the start" onClick={() => go({ screen: 'start' })} />
      <div class="facts">
        <h1>{title}</h1>
        {detail && <span>{detail}</span>}
      </div>
      <div class="tools">{children}</div>
    </header>
  );
}
