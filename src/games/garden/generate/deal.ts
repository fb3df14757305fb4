// Every zombie of a try is chosen before it starts, and not as its wave comes, so nothing that the player does can
// change who comes or where.
import { below, pickWeighted, seedDice, type Dice } from '../../../engine/dice.ts';
import { ticks } from '../../../engine/time.ts';
import { ROWS } from '../content/lawn.ts';
import { levelAt, waveTime, type Level } from '../content/levels.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import type { Arrival, State } from '../rules/state.ts';

/** The secrets of one try. */
export type Deal = Pick<State, 'dice' | 'arrivals'>;

/** The zombies of one wave straggle in over this many seconds. */
const STRAGGLE = 6;
/** Until this wave there are only plain zombies, so that no opening is hopeless. */
const FIRST_MIXED_WAVE = 2;
const PLAIN: ZombieKind = 'shambler';
/** A plain zombie is this many times as likely as each other kind. */
const PLAIN_WEIGHT = 2;
/** A row that has had this much more threat than the quietest is half as likely to get the next zombie. */
const HALVING_THREAT = 2;

/**
 * Spends a wave's threat exactly, by drawing only from the kinds that still fit: a plain zombie always does. The
 * level's new zombie leads every wave that is twice its worth, so that no try goes by without it.
 */
function chooseZombies({ breeds, waves }: Level, wave: number, dice: Dice): ZombieKind[] {
  const isMixed = wave >= FIRST_MIXED_WAVE;
  const kinds: ZombieKind[] = [];
  let threatLeft = waves[wave]!;
  const add = (kind: ZombieKind): void => {
    kinds.push(kind);
    threatLeft -= ZOMBIES[kind].threat;
  };
  const fits = (kind: ZombieKind): boolean => (isMixed ? ZOMBIES[kind].threat <= threatLeft : kind === PLAIN);
  const weightOf = (kind: ZombieKind): number => (kind === PLAIN ? PLAIN_WEIGHT : 1);

  const newest = breeds.at(-1)!;
  if (fits(newest) && threatLeft >= 2 * ZOMBIES[newest].threat) add(newest);
  while (threatLeft > 0) add(pickWeighted(dice, breeds.filter(fits), weightOf));
  return kinds;
}

/** Rows that have had least are likeliest. An even draw could pile a whole level into one. */
function chooseRow(threatByRow: number[], dice: Dice): number {
  const least = Math.min(...threatByRow);
  return pickWeighted(dice, [...threatByRow.keys()], (row) => 1 / (HALVING_THREAT + threatByRow[row]! - least));
}

function planArrivals(level: Level, dice: Dice): Arrival[] {
  const threatByRow = Array<number>(ROWS).fill(0);
  const arrivals: Arrival[] = [];
  for (const wave of level.waves.keys()) {
    for (const [place, kind] of chooseZombies(level, wave, dice).entries()) {
      const row = chooseRow(threatByRow, dice);
      threatByRow[row]! += ZOMBIES[kind].threat;
      const lateness = place === 0 ? 0 : below(dice, ticks(STRAGGLE));
      arrivals.push({ at: waveTime(level, wave) + lateness, kind, row });
    }
  }
  return arrivals.sort((first, second) => first.at - second.at);
}

/** Each try has its own stream: a seed's first try at a level is the same however the levels before it went. */
export function dealTry(seed: string, level: number, failures: number): Deal {
  const dice = seedDice(seed, `level ${level} try ${failures + 1}`);
  return { dice, arrivals: planArrivals(levelAt(level), dice) };
}
