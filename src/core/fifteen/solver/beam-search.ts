import { seededRandom } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { cellOf, GAP, movesAlong, type Board, type Shape } from '../board';
import { ConflictEstimate } from './linear-conflict';
import { EXIT_SLOTS, exitTable, NO_CELL } from './search';

/**
 * A board's score, the lower the better, is made of its tiles' distances from home, the squares of those, and its
 * linear conflicts. The squares bring far tiles in before the others settle in their way.
 */
export interface Weights {
  readonly distance: number;
  readonly square: number;
  /** For each of the two moves that a conflict adds to the estimate. */
  readonly conflict: number;
}

interface Query {
  readonly start: Board;
  readonly target: Board;
  readonly weights: Weights;
  /** Only ways of fewer moves are looked for. */
  readonly below: number;
  /** The gap stays out of these cells. */
  readonly locked?: readonly number[];
}

/** The tiles to slide to the target or, where the beam did not arrive, to the best board that it came to. */
interface Way {
  readonly moves: readonly number[];
  readonly hasArrived: boolean;
}

/** A beam has lost its way when this many moves have brought no better score. */
const MOST_IDLE_MOVES = 40;

const SEEN_SLOTS_PER_BOARD = 8;
const FEWEST_SEEN_SLOTS = 1 << 14;

/** Scores are counted in this many steps, around the best of the layer before. */
const SCORE_STEPS = 1024;

/** A link holds a board's parent, by its place in the layer before, and in these low bits the cell of its gap. */
const CELL_BITS = 6;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** Boards that are equally many moves from the start. Each has whole `words` for its `tiles`, which copy faster. */
function newLayer(most: number, wordsPerBoard: number) {
  const words = new Int32Array(most * wordsPerBoard);
  return {
    length: 0,
    words,
    tiles: new Uint8Array(words.buffer),
    gaps: new Uint8Array(most),
    gapsBefore: new Int8Array(most),
    estimates: new Int16Array(most),
    scores: new Int32Array(most),
    hashes: new Int32Array(most),
  };
}

/** The moves from one layer, as parallel arrays. The one at `best` has the lowest score. */
const newMoves = (most: number) => ({
  length: 0,
  best: 0,
  links: new Int32Array(most),
  estimates: new Int16Array(most),
  scores: new Int32Array(most),
});

/** What the moves of one search are judged by. */
interface Scoring {
  readonly exits: Int8Array;
  readonly estimate: ConflictEstimate;
  readonly conflictWeight: number;
  /** At `tile * count + cell`: the part of the score that is not the weighted estimate. */
  readonly placings: Int32Array;
}

/**
 * Searches breadth first, but keeps only the `width` best boards after each move. It holds its memory from one search
 * to the next: about four bytes for each board of each layer.
 */
export class Beam {
  /** The boards generated, in all its searches. */
  nodes = 0;
  private readonly count: number;
  private readonly wordsPerBoard: number;
  private readonly zobrist: Int32Array;
  /** The latest hash for each slot. A clash can drop or repeat a board, but never makes a way wrong. */
  private readonly seen: Int32Array;
  private readonly scoreCounts = new Int32Array(SCORE_STEPS);
  /** The links of each layer after the first. */
  private readonly history: Int32Array[] = [];
  private readonly moves;
  private layer;
  private next;

  constructor(
    shape: Shape,
    readonly width: number,
  ) {
    const random = seededRandom(width);
    this.count = shape.width * shape.height;
    this.wordsPerBoard = Math.ceil(this.count / 4);
    this.zobrist = new Int32Array(this.count ** 2).map(() => random(2 ** 32));
    this.seen = new Int32Array(Math.max(FEWEST_SEEN_SLOTS, 2 ** Math.ceil(Math.log2(width * SEEN_SLOTS_PER_BOARD))));
    // No move goes straight back, so only the first board can have four.
    this.moves = newMoves(3 * width + 1);
    this.layer = newLayer(width, this.wordsPerBoard);
    this.next = newLayer(width, this.wordsPerBoard);
  }

  search(query: Query, shouldStop: ShouldStop): Way {
    const { moves } = this;
    const scoring = this.begin(query);
    let hasArrived = this.layer.estimates[0] === 0;
    let least = this.layer.scores[0];
    let best = { score: least, depth: 0, link: 0 };

    for (let depth = 1; !hasArrived && depth <= best.depth + MOST_IDLE_MOVES && !shouldStop(); depth++) {
      const lowest = least - SCORE_STEPS / 4;
      this.listMoves(scoring, query.below - depth, lowest);
      if (moves.length === 0) break;
      least = moves.scores[moves.best];
      hasArrived = moves.estimates[moves.best] === 0;
      if (least < best.score) best = { score: least, depth, link: moves.links[moves.best] };
      this.keepBest(lowest, (this.history[depth - 1] ??= new Int32Array(this.width)));
    }
    return { moves: this.wayTo(query.start, best.depth, best.link), hasArrived };
  }

  /** Invariant from here on: a board's estimate, score and hash are those of its tiles. Only the target scores 0. */
  private begin({ start, target, weights, locked }: Query): Scoring {
    const { layer, count } = this;
    const { distance, square, conflict } = weights;
    const estimate = new ConflictEstimate(target);
    const placings = new Int32Array(estimate.fromHome).map((apart) => (distance - conflict + square * apart) * apart);
    this.seen.fill(0);
    layer.length = 1;
    layer.tiles.set(start.tiles);
    layer.gaps[0] = cellOf(start, GAP);
    layer.gapsBefore[0] = NO_CELL;
    layer.estimates[0] = estimate.of(start);
    layer.scores[0] = start.tiles.reduce((sum, tile, cell) => sum + placings[tile * count + cell], 0);
    layer.scores[0] += conflict * layer.estimates[0];
    // Any number but 0, which is an empty slot of `seen`.
    layer.hashes[0] = 1;
    return { exits: exitTable(start, locked), estimate, conflictWeight: conflict, placings };
  }

  /** Lists the moves whose estimate is under `left`, and counts their scores in steps from `lowest`. */
  private listMoves({ exits, estimate, conflictWeight, placings }: Scoring, left: number, lowest: number): void {
    const { count, moves, scoreCounts } = this;
    const { length, tiles, gaps, gapsBefore, estimates, scores } = this.layer;
    const stride = 4 * this.wordsPerBoard;
    let listed = 0;
    let best = 0;
    scoreCounts.fill(0);
    for (let parent = 0; parent < length; parent++) {
      const gap = gaps[parent];
      for (let exit = gap * EXIT_SLOTS, from; (from = exits[exit]) !== NO_CELL; exit++) {
        if (from === gapsBefore[parent]) continue;
        const change = estimate.change(tiles, parent * stride, from, gap);
        if (estimates[parent] + change >= left) continue;
        const placing = tiles[parent * stride + from] * count;
        const score = scores[parent] + conflictWeight * change + placings[placing + gap] - placings[placing + from];
        scoreCounts[Math.min(score - lowest, SCORE_STEPS - 1)]++;
        if (score < moves.scores[best]) best = listed;
        moves.links[listed] = (parent << CELL_BITS) | from;
        moves.estimates[listed] = estimates[parent] + change;
        moves.scores[listed++] = score;
      }
    }
    moves.length = listed;
    moves.best = best;
    this.nodes += listed;
  }

  /** Makes the next layer from the best moves that lead to a board not seen before, and fills in its `links`. */
  private keepBest(lowest: number, links: Int32Array): void {
    const { count, wordsPerBoard, width, moves, scoreCounts, zobrist, seen, layer, next } = this;
    const stride = 4 * wordsPerBoard;
    // All moves that score under `cut` fit, and leave `room` for some that equal it.
    let room = width;
    let step = 0;
    while (step < SCORE_STEPS - 1 && scoreCounts[step] < room) room -= scoreCounts[step++];
    const cut = lowest + step;

    let kept = 0;
    for (let move = 0; move < moves.length; move++) {
      const score = moves.scores[move];
      if (score > cut || (score === cut && room === 0)) continue;
      const link = moves.links[move];
      const parent = link >> CELL_BITS;
      const from = link & CELL_MASK;
      const gap = layer.gaps[parent];
      const tile = layer.tiles[parent * stride + from];
      const hash = layer.hashes[parent] ^ zobrist[tile * count + from] ^ zobrist[tile * count + gap];
      if (seen[hash & (seen.length - 1)] === hash) {
        if (score < cut) room++;
        continue;
      }
      seen[hash & (seen.length - 1)] = hash;
      if (score === cut) room--;

      for (let word = 0; word < wordsPerBoard; word++) {
        next.words[kept * wordsPerBoard + word] = layer.words[parent * wordsPerBoard + word];
      }
      next.tiles[kept * stride + gap] = tile;
      next.tiles[kept * stride + from] = GAP;
      next.gaps[kept] = from;
      next.gapsBefore[kept] = gap;
      next.estimates[kept] = moves.estimates[move];
      next.scores[kept] = score;
      next.hashes[kept] = hash;
      links[kept++] = link;
    }
    next.length = kept;
    [this.layer, this.next] = [next, layer];
  }

  private wayTo(start: Board, depth: number, lastLink: number): number[] {
    const route: number[] = [];
    for (let link = lastLink; depth > 0; link = --depth > 0 ? this.history[depth - 1][link >> CELL_BITS] : 0) {
      route.unshift(link & CELL_MASK);
    }
    return movesAlong(start, route);
  }
}
