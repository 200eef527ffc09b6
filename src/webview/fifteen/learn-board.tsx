// Fifteen in a lesson or a drill. It has its own board, and knows nothing of the player's game.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { afterMoves, GAP, tileMoving, tilesPushed, type Shape } from '../../core/fifteen/board';
import { aimMarks, answerOf, isReached, movesIn, stageTowards, type MarkedBoard } from '../../core/fifteen/drills/aim';
import { marksOf, type Marks } from '../../core/fifteen/method/marks';
import type { Answering, BoardProps, LearnGame } from '../learn/board';
import { useAnnouncedChange } from '../shared/announce';
import { shake } from '../shared/cells';
import { useHomeFocus } from '../shared/focus';
import { useSize } from '../shared/hooks';
import { useKeys } from '../shared/keys';
import { Refusal, refuse } from '../shared/refusal';
import { directionOfKey } from './arrows';
import { Board } from './board';
import { pitchWithin, sizeStyle } from './fit';
import { gapOf, slideBetween } from './wording';
import * as css from './learn-board.module.css';

const LOOK = { colourByRow: false, highlightInPlace: true, numbersOnPictures: true };
const HOW_TO = 'Click a tile next to the gap, or use the arrow keys.';

/** After so many stages of help, the board shows the gap's way, and then the next move too. */
const HELP = { way: 2, move: 3 };

export const learnFifteen: LearnGame<MarkedBoard> = {
  Board: ({ board, answering }: BoardProps<MarkedBoard>) =>
    answering ? (
      <DrillBoard start={board} answering={answering} />
    ) : (
      <Room shape={board} note={keyTo(board.marks)}>
        <Board board={board} marks={board.marks} state="playing" settings={LOOK} />
      </Room>
    ),
  howTo: () => HOW_TO,
  keyHelp: () => [[['Arrows'], 'Slide a tile into the gap']],
};

/** What the marks of an example mean. A lock needs no words. */
function keyTo({ targets, way }: Marks): string | undefined {
  if (way) return 'The line shows where the gap goes, from the dot. Each tile on the way slides into it.';
  return targets.length > 0 ? 'A dashed ring shows where the tile with that number has to go.' : undefined;
}

function DrillBoard({ start, answering }: { start: MarkedBoard; answering: Answering<MarkedBoard> }): JSX.Element {
  const aim = start.marks;
  const slides = movesIn(answering.marks, start);
  const board = afterMoves(start, slides);
  const isOver = isReached(board, aim);
  const stage = answering.help >= HELP.way ? stageTowards(board, aim) : undefined;
  const grid = useHomeFocus<HTMLDivElement>();
  const canSlide = (tile: number) => tilesPushed(board, tile, 'single').length > 0;

  function slide(tile: number): void {
    // A quick hand may go on before the verdict comes, and must not undo what it has reached.
    if (!isOver || answering.isDone) answering.give(answerOf([tile]));
  }

  function press(cell: number, { button, currentTarget }: PointerEvent): void {
    const tile = board.tiles[cell];
    if (button !== 0 || tile === GAP) return;
    if (isOver || canSlide(tile)) {
      slide(tile);
    } else {
      shake(currentTarget as Element);
      refuse('Only a tile next to the gap slides.');
    }
  }

  useKeys((event) => {
    const direction = directionOfKey(event);
    if (!direction) return false;
    const tile = tileMoving(board, direction);
    if (tile !== undefined) slide(tile);
    else if (!event.repeat) refuse('No tile can move that way.');
    return true;
  });

  useAnnouncedChange(slides.length, (before) =>
    slides.length === before + 1 ? slideBetween(afterMoves(start, slides.slice(0, -1)), board, true) : gapOf(board),
  );

  return (
    <Room shape={board} note={stage && `${stage.goal} ${stage.instruction}`}>
      <Board
        board={board}
        state="playing"
        settings={LOOK}
        marks={stage ? marksOf(stage) : aimMarks(board, aim)}
        hinted={answering.help >= HELP.move ? stage?.moves[0] : undefined}
        isMovable={(tile) => !isOver && canSlide(tile)}
        onPress={press}
        description={HOW_TO}
        gridRef={grid}
      />
      <Refusal />
    </Room>
  );
}

/** The note's room is kept whether or not there is one, so that the board stays still. */
function Room({ shape, note, children }: { shape: Shape; note?: string; children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room) ?? { width: 0, height: 0 };
  return (
    <div class={css.stage}>
      <div ref={room} class={css.room} style={sizeStyle(shape, pitchWithin(size, shape))}>
        {children}
      </div>
      <p class={css.note} aria-live="polite" data-note>
        {note}
      </p>
    </div>
  );
}
