import type { Game } from '../engine/game.ts';
import { count } from '../strings/prose.ts';
import { daysPlayed, readDailies, type Dailies } from './daily.ts';
import { dayOf, streakOf } from './days.ts';
import { againCommand } from './invocation.ts';
import { isUnranked, type Score } from './scores.ts';
import type { Session } from './session.ts';

/** A finished daily in a few lines, for a friend who has yet to play it. */
export function shareLines(game: Game, options: unknown, score: Score, dailies: Dailies): string[] {
  const day = dayOf(score)!;
  const streak = streakOf(daysPlayed(dailies), day).current;
  const notes = [
    count(score.score, 'point'),
    isUnranked(score) ? 'on a retry' : 'first try',
    score.marks.includes('hints') ? 'with hints' : 'no hints',
    ...(streak > 1 ? [`${streak} days in a row`] : []),
  ];
  return [
    `${game.title} daily, ${day} (${score.settings})`,
    score.brag ?? (score.outcome === 'won' ? 'Won' : 'Lost'),
    notes.join(', '),
    `Your turn: ${againCommand(game, { options, seed: score.seed })}`,
  ];
}

/** No lines, unless the session has closed on a daily that scored. */
export function shareOf({ home, game, start, marks, id, path }: Session): string[] {
  if (!marks.has('daily')) return [];
  const dailies = readDailies(home);
  const score = dailies.scores.find((one) => one.id === id && one.path === path);
  return score && dayOf(score) ? shareLines(game, start.options, score, dailies) : [];
}
