// Every zombie of a try is chosen before it starts, and not as its wave comes, so nothing that the player does can
// change who comes or where.
import { below, pickWeighted, seedDice, type Dice } from '../../../engine/dice.ts';
import { ticks } from '../../../engine/time.ts';
import { GUESTS, isHuge, levelAt, waveThreat, waveTime } from '../content/levels.ts';
import { TWISTS } from '../content/twists.ts';
import { PLAIN_ZOMBIE, ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import { dryRows } from '../rules/queries/twists.ts';
import type { Arrival, State } from '../rules/state.ts';
import type { Lawn } from '../rules/view.ts';

/** The secrets of one try. */
export type Deal = Pick<State, 'dice' | 'arrivals'>;

/** The zombies of one wave straggle in over this many seconds. */
const STRAGGLE = 6;
/** Until this wave there are only plain zombies, so that no opening is hopeless. */
const FIRST_MIXED_WAVE = 2;
/** A plain zombie is this many times as likely as each other kind. */
const PLAIN_WEIGHT = 2;
/** A row that has had this much more threat than the quietest is half as likely to get the next zombie. */
const HALVING_THREAT = 2;

/** In a wave of more threat than this, each kind is as likely as it is dangerous, which keeps the crowd's size down. */
const HEAVY_WAVE = 80;

/** The endless lawn's weather leaves its waves as they are. */
export function threatOf({ level, twists }: Lawn, wave: number): number {
  const usual = waveThreat(level, wave);
  return levelAt(level) ? Math.round(twists.reduce((threat, kind) => threat * TWISTS[kind].threat, usual)) : usual;
}

/** The level's new zombie leads every wave, and its guest every crowd, so that no try goes by without them. */
function leadersOf({ level, breeds }: Lawn, wave: number): ZombieKind[] {
  const newest = levelAt(level)?.breeds.slice(-1) ?? [];
  const guests = breeds.filter((kind) => GUESTS.some((guest) => guest.kind === kind));
  return isHuge(level, wave) ? [...newest, ...guests] : newest;
}

/** Spends a wave's threat exactly, by drawing only from the kinds that still fit: a plain zombie always does. */
function chooseZombies(lawn: Lawn, wave: number, dice: Dice): ZombieKind[] {
  const isMixed = wave >= FIRST_MIXED_WAVE;
  const kinds: ZombieKind[] = [];
  let threatLeft = threatOf(lawn, wave);
  const isHeavy = threatLeft > HEAVY_WAVE;
  const add = (kind: ZombieKind): void => {
    kinds.push(kind);
    threatLeft -= ZOMBIES[kind].threat;
  };
  const fits = (kind: ZombieKind): boolean => (isMixed ? ZOMBIES[kind].threat <= threatLeft : kind === PLAIN_ZOMBIE);
  const weightOf = (kind: ZombieKind): number => {
    if (isHeavy) return ZOMBIES[kind].threat;
    return kind === PLAIN_ZOMBIE ? PLAIN_WEIGHT : 1;
  };

  for (const leader of leadersOf(lawn, wave)) if (fits(leader) && threatLeft >= 2 * ZOMBIES[leader].threat) add(leader);
  while (threatLeft > 0) add(pickWeighted(dice, lawn.breeds.filter(fits), weightOf));
  return kinds;
}

/** Rows that have had least are likeliest. An even draw could pile a whole level into one. */
function chooseRow(threatByRow: Map<number, number>, dice: Dice): number {
  const least = Math.min(...threatByRow.values());
  return pickWeighted(dice, [...threatByRow.keys()], (row) => 1 / (HALVING_THREAT + threatByRow.get(row)! - least));
}

function planArrivals(lawn: Lawn, waves: Iterable<number>, dice: Dice): Arrival[] {
  const threatByRow = new Map(dryRows(lawn).map((row) => [row, 0]));
  const arrivals: Arrival[] = [];
  for (const wave of waves) {
    for (const [place, kind] of chooseZombies(lawn, wave, dice).entries()) {
      const row = chooseRow(threatByRow, dice);
      threatByRow.set(row, threatByRow.get(row)! + ZOMBIES[kind].threat);
      const lateness = place === 0 ? 0 : below(dice, ticks(STRAGGLE));
      arrivals.push({ at: waveTime(lawn.level, wave) + lateness, kind, row });
    }
  }
  return arrivals.sort((first, second) => first.at - second.at);
}

/** Each try has its own stream: a seed's first try at a level is the same however the levels before it went. */
export function dealTry(seed: string, lawn: Lawn, failures: number): Deal {
  const dice = seedDice(seed, `level ${lawn.level} try ${failures + 1}`);
  return { dice, arrivals: planArrivals(lawn, levelAt(lawn.level)?.waves.keys() ?? [], dice) };
}

/** The endless lawn is dealt as it goes. Each wave has its own stream, so play still changes nothing. */
export function dealEndlessWave(seed: string, lawn: Lawn, wave: number): Arrival[] {
  return planArrivals(lawn, [wave], seedDice(seed, `endless wave ${wave + 1}`));
}
