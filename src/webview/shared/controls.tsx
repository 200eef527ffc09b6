import type { ComponentChildren, JSX, Ref } from 'preact';

export function Icon({ name }: { name: string }): JSX.Element {
  const spin = name === 'loading' ? ' codicon-modifier-spin' : '';
  return <span class={`codicon codicon-${name}${spin}`} aria-hidden="true" />;
}

/** On mouse down: leaves the focus on the board, so that keys still reach it after a click. */
export const keepFocus = (event: Event): void => event.preventDefault();

interface ButtonProps {
  label: string;
  icon?: string;
  /** What it does, where the label does not say enough. */
  tooltip?: string;
  shortcut?: string;
  look?: 'primary' | 'secondary' | 'flat' | 'icon';
  /** Makes it a switch. */
  pressed?: boolean;
  disabled?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  onClick: (event: MouseEvent) => void;
}

export function Button({ label, icon, tooltip = label, shortcut, look = 'flat', ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      ref={rest.buttonRef}
      type="button"
      class={`button ${look}`}
      title={shortcut ? `${tooltip} (${shortcut})` : tooltip}
      aria-label={label}
      aria-pressed={rest.pressed}
      disabled={rest.disabled}
      onMouseDown={keepFocus}
      onClick={rest.onClick}
    >
      {icon && <Icon name={icon} />}
      {look !== 'icon' && <span class="label">{label}</span>}
    </button>
  );
}

interface SectionProps {
  title: string;
  openness: readonly [open: boolean, setOpen: (open: boolean) => void];
  children: ComponentChildren;
}

/** A part of the side column that starts collapsed. Its children are not rendered until it is opened. */
export function Section({ title, openness: [open, setOpen], children }: SectionProps): JSX.Element {
  return (
    <section class="section">
      <h2>
        <button type="button" aria-expanded={open} onMouseDown={keepFocus} onClick={() => setOpen(!open)}>
          <Icon name={open ? 'chevron-down' : 'chevron-right'} />
          {title}
        </button>
      </h2>
      {open && children}
    </section>
  );
}

/** The names of the classes that are switched on. */
export const classes = (switches: Record<string, boolean | undefined>): string =>
  Object.keys(switches)
    .filter((name) => switches[name])
    .join(' ');
