import type { JSX } from 'preact';
import { finishText } from '../../core/puzzle/attempt';
import { hintsTaken } from '../../core/puzzle/recap';
import { newsText } from '../../core/today/wins';
import { Card } from '../shared/card';
import { Button } from '../shared/controls';
import { Recap } from '../shared/recap';
import { openLesson, send, type Session } from './session';

/** What a finished board says: how it went, where to go next, and what there is to learn from it. */
export function SolvedCard({ session }: { session: Session }): JSX.Element {
  const { report, attempt, showTimer, news, puzzle, playable } = session;
  // The reason for a last step is of no use any more.
  const result = report?.tone === 'info' ? undefined : report;
  const doubt = playable.doubtOfSolved?.(puzzle);
  // Where the known rules leave one solution, no other rule can lead to another.
  const isCertain = !doubt || session.verdict === 'unique';
  const sentences = new Set([isCertain ? finishText(attempt, showTimer) : '', result?.text, doubt]);
  const newsSentences = news ? newsText(news, showTimer) : [];
  const next = news?.daily ? `More from ${news.daily.isToday ? 'Today' : 'That Day'}` : 'Play Another';
  return (
    <Card
      tone={result?.tone === 'warning' ? 'warning' : isCertain ? 'success' : 'info'}
      heading={isCertain ? 'Solved' : 'Filled in'}
    >
      <p>{[...sentences].join(' ').trim()}</p>
      {newsSentences.length > 0 && (
        <p>
          <strong>{newsSentences.join(' ')}</strong>
        </p>
      )}
      <div class="buttons">
        <Button look="primary" label={next} shortcut="Enter" onClick={() => send({ type: 'playAnother' })} />
      </div>
      {/* It comes late, and must not move the button. */}
      <Recap kind={playable.id} needs={session.needs} hints={hintsTaken(puzzle, attempt)} openLesson={openLesson} />
    </Card>
  );
}
