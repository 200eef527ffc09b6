import * as vscode from 'vscode';
import { COURSE, topicOf, type CourseTopic, type TopicId } from '../../core/learn/course';
import { MASTERY_ICONS } from '../../core/learn/mastery';
import { nextTopic, progressIn } from '../../core/learn/review';
import type { Learner } from './learner';

type Choice = vscode.QuickPickItem & { readonly id?: TopicId };

const separator = (label: string): Choice => ({ label, kind: vscode.QuickPickItemKind.Separator });

/** Asks for any topic of the course. The one that comes next is at the top. */
export async function pickTopic(learner: Learner, title: string): Promise<TopicId | undefined> {
  // The list opens before the files are read, so that keys typed meanwhile do not reach a board.
  const options = { title, placeHolder: 'Technique', matchOnDescription: true };
  return (await vscode.window.showQuickPick(choicesOf(learner), options))?.id;
}

async function choicesOf(learner: Learner): Promise<Choice[]> {
  const [lessons, history] = await Promise.all([learner.lessons(), learner.history()]);
  const chapters = COURSE.flatMap((part) => part.chapters);
  function choiceOf(topic: CourseTopic): Choice {
    // Only a description is searched, and a player may know "jigsaw" and not the name of its technique.
    const chapter = chapters.find(({ topics }) => topics.includes(topic));
    const { mastery } = progressIn(history, topic);
    const iconPath = new vscode.ThemeIcon(MASTERY_ICONS[mastery]);
    return {
      id: topic.id,
      label: lessons[topic.id].name,
      description: `${topic.part} · ${chapter?.title} · ${mastery}`,
      iconPath,
    };
  }
  const next = nextTopic(history);
  return [
    ...(next ? [separator('Next'), choiceOf(topicOf(next))] : []),
    ...chapters.flatMap(({ topics }) => [separator(''), ...topics.filter(({ id }) => id !== next).map(choiceOf)]),
  ];
}
