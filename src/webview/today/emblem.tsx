import type { JSX } from 'preact';
import { groupBy } from '../../core/lists';
import type { Variant } from '../../core/today/puzzles';
import type { Card } from '../../protocol/today';
import * as css from './emblem.module.css';

/** A box of a Sudoku, in which a cell is 4 units wide: its digits, its tinted cells, and the path of its clues. */
interface Box {
  readonly digits: string;
  readonly tinted?: readonly number[];
  readonly clue?: JSX.Element;
}

const BOXES: Record<'easy' | 'medium' | 'hard' | Variant['id'], Box> = {
  easy: { digits: '53.6.7198', tinted: [0, 1, 3, 5, 6, 7, 8] },
  medium: { digits: '.84.2.9..', tinted: [1, 2, 4, 6] },
  hard: { digits: '7......3.', tinted: [0, 7] },
  killer: {
    digits: '.........',
    clue: (
      <>
        <path
          class={css.cage}
          d="M2.9 .6H7.4V3.4H3.4V7.4H.6V2.6M10.4 .6H11.4V7.4H8.6V2.6M6.4 4.6H7.4V11.4H.6V8.6H4.6V6.6"
        />
        <g class={css.sums}>
          <text x="1.6" y="1.4">
            15
          </text>
          <text x="9.3" y="1.4">
            4
          </text>
          <text x="5.3" y="5.4">
            7
          </text>
        </g>
      </>
    ),
  },
  diagonal: { digits: '.4.....9.', tinted: [0, 2, 4, 6, 8], clue: <path class={css.line} d="M0 0L12 12M12 0L0 12" /> },
  thermo: {
    digits: '..8......',
    clue: (
      <g class={css.thermo}>
        <path d="M2 10V6L6 2H10" />
        <circle cx="2" cy="10" r="1" />
      </g>
    ),
  },
  jigsaw: {
    digits: '2....6.5.',
    tinted: [1, 3, 4, 7],
    clue: <path class={css.line} d="M4 0V4H0M0 8H4V12M8 12V0M8 4H12" />,
  },
  kropki: {
    digits: '34..8....',
    clue: (
      <g class={css.dots}>
        <circle cx="4" cy="2" r=".7" />
        <circle cx="6" cy="4" r=".7" data-full />
        <circle cx="8" cy="10" r=".7" />
        <circle cx="2" cy="8" r=".7" data-full />
      </g>
    ),
  },
  windoku: { digits: '6...2...7', tinted: [4, 5, 7, 8], clue: <path class={css.line} d="M4 12V4H12" /> },
  arrow: {
    digits: '9......45',
    clue: (
      <g class={css.line}>
        <circle cx="2" cy="2" r="1.6" />
        <path d="M3.1 3.1L6 6H10.6M9.7 5.1l.9 .9l-.9 .9" />
      </g>
    ),
  },
  'anti-knight': { digits: '.×...×5..', tinted: [1, 5, 6], clue: <path class={css.cage} d="M2 8V2H4M4 10H10V8" /> },
};

const QUESTION_MARK = ['.......', '..###..', '.#...#.', '....#..', '...#...', '.......', '...#...'];

/** Squares of a grid, as one path. */
const squares = (cells: readonly number[], width: number, side: number) =>
  cells
    .map((cell) => `M${(cell % width) * side} ${Math.floor(cell / width) * side}h${side}v${side}h${-side}z`)
    .join('');

/** A card's small picture. That of a Sudoku stands for its kind, and gives nothing of the puzzle away. */
export function Emblem({
  card: { slot, tiles = [], picture },
  variant,
}: {
  card: Card;
  variant: Variant;
}): JSX.Element {
  if (picture) return <Picture {...picture} />;
  return (
    <svg class={css.emblem} viewBox="0 0 12 12" aria-hidden="true">
      {slot === 'fifteen' ? (
        <Tiles tiles={tiles} />
      ) : slot === 'nonogram' ? (
        <Secret />
      ) : (
        <SudokuBox {...BOXES[slot === 'variant' ? variant.id : slot]} />
      )}
    </svg>
  );
}

function SudokuBox({ digits, tinted = [], clue }: Box): JSX.Element {
  return (
    <>
      <path class={css.tint} d={squares(tinted, 3, 4)} />
      <path class={css.grid} d="M4 0V12M8 0V12M0 4H12M0 8H12" />
      {clue}
      {digits.split('').map(
        (digit, cell) =>
          digit !== '.' && (
            <text x={(cell % 3) * 4 + 2} y={Math.floor(cell / 3) * 4 + 2}>
              {digit}
            </text>
          ),
      )}
    </>
  );
}

function Secret(): JSX.Element {
  const side = QUESTION_MARK.length;
  const cells = QUESTION_MARK.join('').split('');
  const [filled, empty] = ['#', '.'].map((mark) => [...cells.keys()].filter((cell) => cells[cell] === mark));
  return (
    <>
      <path class={css.ink} d={squares(filled, side, 12 / side)} />
      <path class={css.grid} d={squares(empty, side, 12 / side)} />
    </>
  );
}

function Tiles({ tiles }: { tiles: readonly number[] }): JSX.Element {
  return (
    <g class={css.tiles}>
      {tiles.map(
        (tile, cell) =>
          tile > 0 && (
            <g transform={`translate(${(cell % 4) * 2.9 + 0.35} ${Math.floor(cell / 4) * 2.9 + 0.35})`}>
              <rect class={css.tint} width="2.6" height="2.6" rx=".4" />
              <text x="1.3" y="1.3">
                {tile}
              </text>
            </g>
          ),
      )}
    </g>
  );
}

function Picture({ colours, width }: NonNullable<Card['picture']>): JSX.Element {
  return (
    <svg viewBox={`0 0 ${width} ${colours.length / width}`} shape-rendering="crispEdges" aria-hidden="true">
      {[...groupBy(colours.keys(), (cell) => colours[cell])].map(([fill, cells]) => (
        <path fill={fill} d={squares(cells, width, 1)} />
      ))}
    </svg>
  );
}
