import { Component, h, type FunctionComponent, type JSX } from 'preact';

/** Renders a component again only when a prop has changed. Preact's own comes with all of its React layer. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>): FunctionComponent<Props> {
  class Memo extends Component<{ inner: Props }> {
    override shouldComponentUpdate({ inner }: { inner: Props }): boolean {
      return (Object.keys(inner) as (keyof Props)[]).some((key) => inner[key] !== this.props.inner[key]);
    }

    render(): JSX.Element {
      return h(Inner, this.props.inner);
    }
  }
  return (inner) => h(Memo, { inner });
}
