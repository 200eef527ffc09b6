// The parts in which the method is taught. Each is a lesson of the course, and has drills.
import type { Task } from './tasks';

/** In the order in which a board asks for them. */
export const METHOD_TOPICS = [
  {
    id: 'moving-the-gap',
    name: 'Moving the gap',
    summary: 'A tile moves only into the gap, so first lead the gap round to the side where the tile is to go.',
  },
  {
    id: 'tile-home',
    name: 'Bringing a tile home',
    summary: 'Lead the gap round in front of the tile, slide it, and repeat. Keep away from the tiles that are home.',
  },
  {
    id: 'row-end',
    name: 'The last two of a row',
    summary: 'Put the first of the two in the corner and the second below it. One turn then brings both home.',
  },
  {
    id: 'blocked-pair',
    name: 'When the last two block each other',
    summary: 'Move the second tile two rows down. Then the first can go in the corner, and the second below it.',
  },
  {
    id: 'last-rows',
    name: 'The last two rows',
    summary: 'Solve them by columns, from the left. The two tiles of a column go in together, like the end of a row.',
  },
  {
    id: 'last-square',
    name: 'The last square',
    summary: 'Lead the gap round the last 2×2 square until its three tiles are home.',
  },
] as const;

export type TopicId = (typeof METHOD_TOPICS)[number]['id'];

/** The topic that explains a task. Moving the gap is a part of every task, so none has it as its own. */
export function topicOf(task: Task): TopicId {
  if (task.kind === 'square') return 'last-square';
  if (task.kind === 'place') return 'tile-home';
  if (task.line.kind === 'column') return 'last-rows';
  return task.kind === 'clear' ? 'blocked-pair' : 'row-end';
}
