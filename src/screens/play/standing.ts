import { unlessFault } from '../../engine/faults.ts';
import { daysPlayed, readDailies } from '../../host/daily.ts';
import { streakOf } from '../../host/days.ts';
import { isUnranked, isScored, scoreTables } from '../../host/scores.ts';
import type { Session } from '../../host/session.ts';
import { originOf } from '../../recording/format.ts';

function placeOf({ home, id, path, file, run }: Session): string {
  const origin = originOf(file.header);
  for (const { scores, day } of scoreTables(home)) {
    const place = scores.findIndex((score) => originOf(score) === origin);
    const score = scores[place];
    if (!score) continue;
    if (score.id !== id || score.path !== path || score.steps !== run.step) return 'A copy: not ranked';
    if (isUnranked(score)) return 'A retry: not ranked';
    if (day) return `Daily streak ${streakOf(daysPlayed(readDailies(home)), day).current}`;
    if (scores.length > 1) return place === 0 ? 'Your best yet!' : `Place ${place + 1} of ${scores.length}`;
  }
  return '';
}

/** What a closed run came to in the scores, in a few words. */
export function standingOf(session: Session): string {
  if (!isScored(session.marks)) return 'Not ranked';
  // The scores screen says what is wrong with a file that cannot be read.
  return unlessFault(() => placeOf(session)) ?? '';
}
