import type { TopicId } from '../../core/learn/course';
import { isInProgress, type Game } from '../../core/nonogram/game';
import type { Progress } from '../../core/nonogram/progress';
import type { FromNonogramGame, GameSettings, LevelEntry, NonogramGameHost, Pack } from '../../protocol/nonogram-game';
import { connectToHost } from '../shared/calls';
import { postToHost } from '../shared/host';

export const host = connectToHost<NonogramGameHost>();

export const send: (message: FromNonogramGame) => void = postToHost;

export const close = (): void => send({ type: 'close' });

export const openLesson = (topic: TopicId): void => send({ type: 'lesson', topic });

export type Route =
  | { readonly screen: 'start' | 'solver' }
  /** `at` is the level that has the focus. */
  | { readonly screen: 'gallery'; readonly at?: string }
  | { readonly screen: 'level'; readonly id: string; readonly isFromGallery?: boolean };

/** What every screen of the game is given. */
export interface Session {
  readonly levels: readonly LevelEntry[];
  readonly progress: Readonly<Record<string, Progress>>;
  readonly settings: GameSettings;
  /** The level that was just won, if that beat this best time of its pack. */
  readonly best?: { readonly id: string; readonly beaten?: number };
  readonly go: (route: Route) => void;
  /** These two have the host store what they are given. */
  readonly record: (id: string, game: Game) => void;
  readonly keepTime: (id: string, elapsed: number) => void;
}

export const packsOf = ({ levels }: Session): Pack[] => [...new Set(levels.map(({ pack }) => pack))];

export const levelsOf = ({ levels }: Session, pack: Pack): LevelEntry[] =>
  levels.filter((entry) => entry.pack === pack);

/** A level's number within its pack, from 1. */
export const numberOf = (session: Session, entry: LevelEntry): number =>
  levelsOf(session, entry.pack).indexOf(entry) + 1;

export const routeTo = ({ id }: LevelEntry, isFromGallery?: boolean): Route => ({ screen: 'level', id, isFromGallery });

export function isBegun({ progress }: Session, { id, level }: LevelEntry): boolean {
  const { game } = progress[id];
  return game !== undefined && isInProgress(level, game);
}

/** Of these levels, the unfinished one that was played last. */
export function playedLast(session: Session, entries: readonly LevelEntry[]): LevelEntry | undefined {
  const playedAt = ({ id }: LevelEntry) => session.progress[id].playedAt ?? 0;
  return entries
    .filter((entry) => isBegun(session, entry))
    .sort((a, b) => playedAt(b) - playedAt(a))
    .at(0);
}

/** What follows a win: the next level of the pack that is not won, or else an earlier one, or else simply the next. */
export function levelAfter(session: Session, entry: LevelEntry): LevelEntry | undefined {
  const pack = levelsOf(session, entry.pack);
  const place = pack.indexOf(entry);
  const others = [...pack.slice(place + 1), ...pack.slice(0, place)];
  return others.find(({ id }) => !session.progress[id].solved) ?? pack.at(place + 1);
}
