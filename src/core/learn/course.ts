// What there is to learn, and in which order. It holds ids alone, so that any bundle may import it.
import * as v from 'valibot';
import type { Game, Topic } from './drill';

/** "sudoku/x-wing". Two games may give a technique the same id. */
export type TopicId = `${Game}/${string}`;

/** How often a player needs a chapter. The course leads through all that is basic before anything that is advanced. */
export const TIERS = ['basic', 'advanced', 'rare'] as const;
type Tier = (typeof TIERS)[number];

export interface CourseTopic extends Topic {
  readonly id: TopicId;
  /** The title of its part. */
  readonly part: string;
  readonly tier: Tier;
  /** The time in which someone who knows the technique answers a drill without haste. */
  readonly targetMs: number;
}

export interface Chapter {
  readonly title: string;
  readonly tier: Tier;
  readonly topics: readonly CourseTopic[];
}

export interface Part {
  readonly title: string;
  readonly chapters: readonly Chapter[];
}

export const topicId = (game: Game, technique: string): TopicId => `${game}/${technique}`;

/** Each chapter lists its techniques, with the target time of each in seconds. */
function partOf(part: string, game: Game, chapters: [title: string, tier: Tier, Record<string, number>][]): Part {
  return {
    title: part,
    chapters: chapters.map(([title, tier, targets]) => ({
      title,
      tier,
      topics: Object.entries(targets).map(([technique, seconds]) => ({
        id: topicId(game, technique),
        game,
        technique,
        part,
        tier,
        targetMs: seconds * 1000,
      })),
    })),
  };
}

export const COURSE: readonly Part[] = [
  partOf('Classic Sudoku', 'sudoku', [
    ['Singles', 'basic', { 'full-house': 20, 'hidden-single': 30, 'naked-single': 45 }],
    ['Boxes and lines', 'basic', { pointing: 45, claiming: 45 }],
    ['Pairs and triples', 'basic', { 'naked-pair': 60, 'hidden-pair': 60, 'naked-triple': 75 }],
    ['X-Wing and XY-Wing', 'basic', { 'x-wing': 60, skyscraper: 75, 'xy-wing': 120 }],
    [
      'Kites and fish',
      'advanced',
      {
        'two-string-kite': 75,
        'turbot-fish': 90,
        swordfish: 120,
        'empty-rectangle': 120,
        'finned-x-wing': 120,
        'sashimi-x-wing': 120,
        'simple-colouring': 150,
      },
    ],
    [
      'Wings and sets',
      'advanced',
      { 'xyz-wing': 150, 'w-wing': 150, 'remote-pair': 120, 'hidden-triple': 120, 'wxyz-wing': 240 },
    ],
    [
      'Uniqueness',
      'advanced',
      {
        'unique-rectangle-1': 60,
        'unique-rectangle-2': 90,
        'unique-rectangle-4': 120,
        'unique-rectangle-3': 150,
        'hidden-rectangle': 150,
        'bug-plus-one': 60,
      },
    ],
    ['Chains', 'advanced', { 'x-chain': 180, 'xy-chain': 240, aic: 300 }],
    [
      'Quads and large fish',
      'rare',
      {
        'naked-quad': 120,
        'hidden-quad': 180,
        jellyfish: 180,
        'finned-swordfish': 180,
        'sashimi-swordfish': 180,
        'finned-jellyfish': 240,
        'sashimi-jellyfish': 240,
      },
    ],
    [
      'More uniqueness',
      'rare',
      {
        'unique-rectangle-5': 150,
        'unique-rectangle-6': 150,
        'avoidable-rectangle': 150,
        'unique-loop': 180,
        'bug-plus-many': 180,
      },
    ],
    ['Almost locked sets', 'rare', { 'sue-de-coq': 300, 'als-xz': 300, 'als-xy-wing': 420, 'als-chain': 420 }],
    [
      'Forcing chains',
      'rare',
      {
        nishio: 240,
        'cell-forcing-chain': 360,
        'unit-forcing-chain': 360,
        'pair-contradiction': 360,
        'contradiction-forcing-chain': 480,
        'dynamic-forcing-chain': 600,
        'nested-forcing-chain': 900,
      },
    ],
  ]),
  partOf('Killer and other variants', 'sudoku', [
    [
      'Cages and the 45 rule',
      'basic',
      { 'last-cell': 30, 'cage-combinations': 90, 'rule-of-45': 150, 'clue-subset': 60 },
    ],
    [
      'Common clues',
      'advanced',
      { 'thermometer-bounds': 60, 'least-and-most': 75, 'dot-partners': 45, 'clue-fillings': 120 },
    ],
    [
      'More killer',
      'advanced',
      {
        'clue-pointing': 120,
        'clue-claiming': 120,
        'rule-of-45-several': 180,
        'hidden-cage': 210,
        'innies-and-outies': 240,
      },
    ],
    ['Jigsaw, X and windoku', 'advanced', { 'locked-digit': 75, 'law-of-leftovers': 150, 'hidden-region': 120 }],
    [
      'More clues',
      'rare',
      {
        'whisper-neighbours': 60,
        'renban-runs': 75,
        'between-bounds': 75,
        'quadruple-digits': 60,
        'related-cells': 60,
        'matching-areas': 60,
      },
    ],
    ['Outside clues', 'rare', { 'sandwich-ends': 120, 'x-sum-length': 120, 'skyscraper-heights': 75 }],
    [
      'Clues together',
      'rare',
      {
        'clashing-candidate': 180,
        'split-cage': 300,
        'clashing-combination': 240,
        'clashing-order': 300,
        'equal-cells': 240,
        'clue-chain': 360,
        'clue-forcing-chain': 480,
        'pattern-forcing-chain': 600,
      },
    ],
  ]),
  partOf('Nonogram logic', 'nonogram', [
    ['Whole lines', 'basic', { 'empty-line': 15, 'full-line': 30, 'finished-line': 25, overlap: 40 }],
    ['Blocks and gaps', 'basic', { edge: 40, 'finished-block': 35, 'gap-too-small': 35, splitting: 45, joining: 45 }],
    [
      'Harder lines',
      'advanced',
      { 'near-cross': 50, 'out-of-reach': 50, 'narrowed-overlap': 75, 'line-logic': 120, 'missing-colour': 45 },
    ],
    [
      'Several lines',
      'rare',
      {
        contradiction: 180,
        'long-contradiction': 360,
        'either-way': 360,
        counting: 360,
        'block-cases': 420,
        search: 900,
      },
    ],
  ]),
  partOf('The Fifteen method', 'fifteen', [
    ['The top rows', 'basic', { 'moving-the-gap': 15, 'tile-home': 30, 'row-end': 45, 'blocked-pair': 45 }],
    ['The last two rows', 'basic', { 'last-rows': 45, 'last-square': 15 }],
  ]),
];

/** In the order of the course's parts and chapters. */
export const TOPICS: readonly CourseTopic[] = COURSE.flatMap(({ chapters }) =>
  chapters.flatMap(({ topics }) => topics),
);

/** Gives nothing for what is no topic's id, such as that of a hint which reveals a cell. */
export const findTopic = (id: unknown): CourseTopic | undefined => TOPICS.find((topic) => topic.id === id);

export function topicOf(id: TopicId): CourseTopic {
  const topic = findTopic(id);
  if (!topic) throw new Error(`The course has no topic "${id}".`);
  return topic;
}

export const topicIdSchema = v.custom<TopicId>((id) => findTopic(id) !== undefined, 'The course has no such topic.');
