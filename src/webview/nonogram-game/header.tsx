import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../shared/controls';
import { Toolbar, TOOLS } from '../shared/toolbar';
import './header.css';
import type { World } from './places';

interface HeaderProps extends Pick<World, 'go'> {
  title: string;
  detail: string;
  children?: ComponentChildren;
}

/** The top of every screen but the first. */
export function Header({ title, detail, go, children }: HeaderProps): JSX.Element {
  const back = <Button {...TOOLS.back} tooltip="Back to the start" onClick={() => go({ screen: 'start' })} />;
  return (
    <Toolbar {...{ title, back }} facts={<span>{detail}</span>}>
      {children}
    </Toolbar>
  );
}
