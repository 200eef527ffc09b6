import type { JSX } from 'preact';
import { BLACK_AND_WHITE, type Nonogram } from '../../../core/nonogram/board';
import { BACKGROUND, MAX_SIDE } from '../../../core/nonogram/clue';
import { isPlain, revealOf, uncutArtwork, type Artwork, type Canvas } from '../../../core/nonogram/drawing/canvas';
import type { DrawingMove } from '../../../core/nonogram/drawing/moves';
import type { Size } from '../../../core/puzzle/grid';
import { Button } from '../../shared/controls';
import { Field } from '../../shared/field';
import { usePersistedState } from '../../shared/host';
import { Pixels } from '../pixels';
import * as css from './details.module.css';

interface DetailsProps {
  puzzle: Nonogram;
  /** Missing for clues without a goal. */
  canvas?: Canvas;
  tinting: boolean;
  play: (move: DrawingMove) => void;
}

/** The picture as its player will see it in the end, with its title and its size. */
export function Details({ puzzle, canvas, tinting, play }: DetailsProps): JSX.Element {
  const { width, height, title = '', goal = [] } = puzzle;
  const colours = canvas
    ? (revealOf(puzzle, goal) ?? goal.map((value) => (value === BACKGROUND ? undefined : 'currentColor')))
    : [];
  const [uncut, setUncut] = usePersistedState<Artwork | undefined>('uncut', undefined);
  function resize(size: Partial<Size>): void {
    const from = uncutArtwork(puzzle, uncut);
    setUncut(from);
    play({ type: 'resize', width, height, ...size, from });
  }
  const side = (name: 'width' | 'height', label: string) => (
    <Field
      label={label}
      value={`${puzzle[name]}`}
      most={MAX_SIDE}
      disabled={!canvas}
      onCommit={(text) => resize({ [name]: Number(text) })}
    />
  );
  return (
    <div class={css.details}>
      <div class={css.preview} role="img" aria-label="The finished picture" title="The finished picture">
        <Pixels {...{ width, colours }} />
      </div>
      <Field label="Title" value={title} onCommit={(text) => play({ type: 'title', title: text })} />
      {side('width', 'Width')}
      {side('height', 'Height')}
      {!canvas && <p>The file has clues, but no picture to draw on. You can start from the solution of the clues.</p>}
      {tinting && <p>You are painting the colours that the solved puzzle fades into. Dots mark its filled cells.</p>}
      <div class="buttons">
        {canvas && !isPlain(canvas.inks) && (
          <Button
            look="secondary"
            label="Make Black and White"
            tooltip="Turn all the colours of the clues into one"
            onClick={() => play({ type: 'inks', inks: BLACK_AND_WHITE })}
          />
        )}
        {canvas && puzzle.picture && (
          <Button
            look="secondary"
            label="Remove Reveal Colours"
            onClick={() => play({ type: 'tint', cells: [...puzzle.cells.keys()] })}
          />
        )}
      </div>
    </div>
  );
}
