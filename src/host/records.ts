// A player's records are worked out from the scores, the dailies and the run files, and are never stored.
import type { Game, Outcome, Progress } from '../engine/game.ts';
import type { Rank } from '../engine/records.ts';
import { daysPlayed, readDailies } from './daily.ts';
import { streakOf, type Streak } from './days.ts';
import { deathInFile } from './deaths.ts';
import type { Home } from './home.ts';
import type { Host } from './host.ts';
import { isUnranked, optionsOf, readScores, type Score } from './scores.ts';

/** Opening a run file takes a while, so only so many of a game's are, the latest. */
const MOST_FILES = 200;
const LATEST = 12;

/** One game's, as `dungeon records --json` prints it. */
export interface GameRecord {
  game: string;
  runs: number;
  wins: number;
  bestScore: number | null;
  /** The hardest that was won. */
  bestRank: string | null;
  /** How the latest runs ended, the last at the end. */
  latest: Outcome[];
  winStreak: Streak;
  dailyStreak: Streak;
  commonestDeath: { cause: string; times: number } | null;
}

function winStreakOf(scores: readonly Score[]): Streak {
  const streak = { current: 0, best: 0 };
  for (const { outcome } of scores) {
    streak.current = outcome === 'won' ? streak.current + 1 : 0;
    streak.best = Math.max(streak.best, streak.current);
  }
  return streak;
}

function rankOf(game: Game, score: Score): Rank | undefined {
  const options = optionsOf(game, score);
  return options === undefined ? undefined : game.records?.rankOf?.(options);
}

/** Of two that are as common, the later. */
function commonestDeath(
  home: Home,
  game: Game,
  losses: readonly Score[],
  progress: Progress,
): GameRecord['commonestDeath'] {
  const toOpen = new Set(losses.filter(({ death }) => death === undefined).slice(-MOST_FILES));
  const counts = new Map<string, number>();
  let commonest: GameRecord['commonestDeath'] = null;
  for (const [at, score] of losses.entries()) {
    progress(`reading runs of ${game.title}`, at / losses.length);
    const cause = toOpen.has(score) ? deathInFile(home, game, score) : score.death;
    if (cause === undefined) continue;
    const times = (counts.get(cause) ?? 0) + 1;
    counts.set(cause, times);
    if (times >= (commonest?.times ?? 0)) commonest = { cause, times };
  }
  return commonest;
}

export function recordsOf({ home, games }: Host, progress: Progress, warn?: (message: string) => void): GameRecord[] {
  const counted = readScores(home, warn).filter((score) => !isUnranked(score));
  const dailies = readDailies(home);
  return games.map((game) => {
    const scores = counted.filter((score) => score.game === game.id);
    const wins = scores.filter(({ outcome }) => outcome === 'won');
    const losses = scores.filter(({ outcome }) => outcome === 'lost');
    const ranks = wins.flatMap((score) => rankOf(game, score) ?? []).sort((a, b) => b.height - a.height);
    return {
      game: game.id,
      runs: scores.length,
      wins: wins.length,
      bestScore: scores.reduce<number | null>((best, { score }) => Math.max(best ?? score, score), null),
      bestRank: ranks[0]?.name ?? null,
      latest: scores.slice(-LATEST).map(({ outcome }) => outcome),
      winStreak: winStreakOf(scores),
      dailyStreak: streakOf(daysPlayed(dailies, game.id)),
      commonestDeath: commonestDeath(home, game, losses, progress),
    };
  });
}
