import type { JSX } from 'preact';
import type { Level } from '../../core/nonogram/game';
import { Pixels } from '../nonogram/pixels';

/** A level's picture, at the size of its parent. */
export function Picture({ level: { width, height, picture = [] } }: { level: Level }): JSX.Element {
  return <Pixels {...{ width, height }} colours={picture} />;
}
