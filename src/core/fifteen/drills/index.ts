import type { Drills } from '../../learn/drill';
import { METHOD_TOPICS } from '../method/topics';
import { answerOf, stagesTowards, type MarkedBoard } from './aim';
import { exampleOf } from './example';
import { judge } from './judge';
import { positionFor } from './positions';
import { helpFor, questionFor } from './wording';

function topicNamed(technique: string) {
  const topic = METHOD_TOPICS.find(({ id }) => id === technique);
  if (!topic) throw new RangeError(`Fifteen's method has no topic "${technique}".`);
  return topic;
}

export const fifteenDrills = {
  drill(technique, seed) {
    const { id: topic, summary } = topicNamed(technique);
    const board = positionFor(topic, seed);
    const stages = stagesTowards(board, board.marks);
    return {
      game: 'fifteen',
      technique,
      board,
      question: questionFor(topic, board, board.marks),
      shapes: [],
      task: 'slide',
      help: helpFor(summary, stages),
      answer: answerOf(stages.flatMap(({ moves }) => moves)),
    };
  },
  example: (technique) => exampleOf(topicNamed(technique).id),
  judge,
} satisfies Drills<MarkedBoard>;
