import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TopicId } from '../../core/learn/course';
import type { MasteredTopics } from '../../protocol/page';
import { Button } from './controls';
import { onHostMessage } from './host';
import * as css from './lesson-link.module.css';

let mastered: readonly TopicId[] = [];
const watchers = new Set<(topics: readonly TopicId[]) => void>();

onHostMessage((data: Partial<MasteredTopics>) => {
  if (data.type !== 'mastered') return;
  mastered = data.topics ?? [];
  for (const watcher of watchers) watcher(mastered);
});

export function useIsMastered(topic?: TopicId): boolean {
  const [topics, setTopics] = useState(mastered);
  useLayoutEffect(() => {
    watchers.add(setTopics);
    return () => void watchers.delete(setTopics);
  }, []);
  return topic !== undefined && topics.includes(topic);
}

const LEARN_MORE = { icon: 'mortar-board', label: 'Learn More', tooltip: 'Open the lesson beside the puzzle' };

/** The way to a technique's lesson. For one that is mastered, an icon is enough. */
export function LessonLink({
  isMastered,
  ...rest
}: {
  isMastered: boolean;
  shortcut?: string;
  onClick: () => void;
}): JSX.Element {
  const button = <Button {...LEARN_MORE} {...rest} look={isMastered ? 'icon' : 'flat'} />;
  return isMastered ? button : <span class={css.link}>{button}</span>;
}
