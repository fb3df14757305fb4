// The bot's guess at how the zombies now in a row will fare. It takes them one at a time and plant by plant, which
// is rough, but hundreds of times quicker than playing the ticks. Times are in seconds from now.
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { PLANTS } from '../content/plants.ts';
import { BODY_LENGTH, ZOMBIES } from '../content/zombies.ts';
import { canLeap, hasteOf, isShielded, paceOf } from '../rules/queries/zombies.ts';
import type { Plant, Zombie } from '../rules/view.ts';
import { firepowerOf, type Lane } from './lanes.ts';

/** What a breach is worth in sun, with a mower and without, and for each point of health that gets through. */
const BREACH_COST = { mown: 400, open: 3000, health: 0.5 };
/** A slowing shooter chills only the zombies that it hits, so a row is slowed by less than half. */
const CHILL_DRAG = 1.6;
/** Of every shooter's shots, which tells what share of them a plate stops. */
const SHOT_DAMAGE = 20;
/** A pod lands on this many zombies for each one more in the row, up to its limit. */
const SPLASH_A_ZOMBIE = 0.3;
/** Less damage in a second than this counts as none. */
const LEAST_DAMAGE = 0.01;
/** A plant that is only nibbled still does its work, so its wounds count for this many times less. */
const NIBBLE_DISCOUNT = 4;
/** Longer than any rounding error, and too short to matter. */
const INSTANT = 1e-9;

/** A plant as the zombies so far have left it. */
interface Defender {
  plant: Plant;
  health: number;
  /** When it is eaten or has had its own meal, and 0 until then. */
  spentAt: number;
}

/** One zombie on its way to the house. */
interface Attacker {
  zombie: Zombie;
  /** With its armour, and whatever it carries. */
  health: number;
  x: number;
  time: number;
  mayLeap: boolean;
  /** How many times longer than usual everything takes it. */
  drag: number;
  /** How many times faster than usual it walks. */
  haste: number;
  /** How many share its row. */
  company: number;
  /** Where it comes up, if it is under the ground. */
  buriedUntil?: number;
  /** What the plants still ahead of it take off its health in a second. */
  firepower: number;
  /** Shots hit the foremost zombie, so this one is safe until those before it are done with. */
  safeUntil: number;
}

export function chills({ kind }: Plant): boolean {
  const { behaviour } = PLANTS[kind];
  return behaviour.type === 'shoot' && behaviour.slowsFor > 0;
}

/** What a plant's fire takes off this zombie's health in a second, where the health includes armour. */
function fireFrom({ kind }: Plant, { zombie, company }: Pick<Attacker, 'zombie' | 'company'>): number {
  const { behaviour } = PLANTS[kind];
  if (behaviour.type !== 'lob') return firepowerOf(kind) * shareFelt(zombie, SHOT_DAMAGE);
  const victims = Math.min(behaviour.victims, 1 + SPLASH_A_ZOMBIE * company);
  return firepowerOf(kind) * victims * shareFelt(zombie, behaviour.damage) * pastShield(zombie);
}

function shareFelt({ kind }: Zombie, damage: number): number {
  return 1 - (ZOMBIES[kind].tricks.plate ?? 0) / damage;
}

/** Damage that goes round a shield counts for more, since it need not wear the shield down. */
function pastShield(zombie: Zombie): number {
  return isShielded(zombie) ? 1 + zombie.armour / zombie.health : 1;
}

function attackerOf(zombie: Zombie, { zombies, crossfire }: Lane, defenders: Defender[], safeUntil: number): Attacker {
  const { tricks } = ZOMBIES[zombie.kind];
  const company = zombies.length - 1;
  let firepower = crossfire * shareFelt(zombie, SHOT_DAMAGE);
  let isChilled = false;
  for (const { plant, health } of defenders) {
    if (plant.col > zombie.x) continue;
    if (health > 0) firepower += fireFrom(plant, { zombie, company });
    if (chills(plant)) isChilled = true;
  }
  // One that can rage is taken to go at the mean of its two speeds.
  let drag = tricks.rage ? 2 / (1 + tricks.rage.times) : 1;
  if (isChilled && !tricks.warm && !isShielded(zombie)) drag *= CHILL_DRAG;
  const carried = tricks.carries ? ZOMBIES[tricks.carries].health : 0;
  return {
    zombie,
    health: zombie.health + zombie.armour + carried,
    x: zombie.x,
    time: 0,
    mayLeap: canLeap(zombie),
    drag,
    haste: hasteOf(zombies, zombie),
    company,
    buriedUntil: zombie.isBuried ? tricks.burrow!.until : undefined,
    firepower,
    safeUntil,
  };
}

/** Lets up to so many seconds pass under fire, and returns how many it lived. */
function endure(attacker: Attacker, seconds: number): number {
  const { regrows = 0 } = ZOMBIES[attacker.zombie.kind].tricks;
  const damageASecond = attacker.firepower - regrows;
  const isUnderFire = damageASecond > LEAST_DAMAGE;
  const firstHitAt = Math.max(attacker.time, attacker.safeUntil);
  const diesAt = isUnderFire ? firstHitAt + attacker.health / damageASecond : Infinity;
  const end = Math.min(attacker.time + seconds, diesAt);
  const lived = end - attacker.time;
  attacker.time = end;
  if (!isUnderFire || end <= firstHitAt) return lived;
  if (lived < seconds - INSTANT) attacker.health = 0;
  else attacker.health -= (end - firstHitAt) * damageASecond;
  return lived;
}

/** Seconds for a square above ground. */
function paceNow({ zombie, mayLeap, drag, haste }: Attacker): number {
  const { pace, tricks } = ZOMBIES[zombie.kind];
  return ((tricks.leap && !mayLeap ? tricks.leap.pace : pace) * drag) / haste;
}

function walkTo(attacker: Attacker, x: number): void {
  if (attacker.buriedUntil !== undefined) {
    const end = Math.min(attacker.x, Math.max(x, attacker.buriedUntil));
    attacker.time += (attacker.x - end) * paceOf(attacker.zombie);
    attacker.x = end;
    if (end <= attacker.buriedUntil) attacker.buriedUntil = undefined;
  }
  endure(attacker, Math.max(0, attacker.x - x) * paceNow(attacker));
  attacker.x = Math.min(attacker.x, x);
}

function walkUpTo(attacker: Attacker, { plant, health, spentAt }: Defender): void {
  walkTo(attacker, plant.col + 1);
  // It catches up with whoever is still eating here, and halves the meal.
  if (health <= 0) endure(attacker, Math.max(0, spentAt - attacker.time) / 2);
}

/** Returns the sun that is lost by it. */
function eat(attacker: Attacker, defender: Defender): number {
  const { price, health: fullHealth } = PLANTS[defender.plant.kind];
  const mealTime = (defender.health / ZOMBIES[attacker.zombie.kind].bite) * attacker.drag;
  const lived = endure(attacker, mealTime);
  const isFinished = attacker.health > 0;
  const eaten = isFinished ? defender.health : (defender.health * lived) / mealTime;
  defender.health -= eaten;
  if (isFinished) defender.spentAt = attacker.time;
  const loss = (price * eaten) / fullHealth;
  return isFinished ? loss : loss / NIBBLE_DISCOUNT;
}

/** Returns the sun that is lost by it. A trap that goes off is no loss: that is what it was bought for. */
function meet(attacker: Attacker, defender: Defender): number {
  const { plant } = defender;
  const { behaviour } = PLANTS[plant.kind];
  const isReady = attacker.time * TICKS_A_SECOND >= plant.timer && defender.spentAt === 0;
  if (behaviour.type === 'prick') {
    const pricks = ((attacker.x - plant.col + BODY_LENGTH) * paceNow(attacker)) / behaviour.every;
    const { zombie } = attacker;
    attacker.health -= pricks * behaviour.damage * shareFelt(zombie, behaviour.damage) * pastShield(zombie);
    attacker.buriedUntil = undefined;
  } else if (attacker.buriedUntil !== undefined && !(isReady && behaviour.type === 'trap')) {
    // It passes under the plant, unless it comes up in that very square.
    return attacker.buriedUntil > plant.col ? eat(attacker, defender) : 0;
  } else if (isReady && behaviour.type === 'swallow') {
    attacker.health = 0;
    defender.spentAt = attacker.time + INSTANT;
  } else if (attacker.mayLeap) {
    attacker.mayLeap = false;
    attacker.x = plant.col;
  } else if (isReady && behaviour.type === 'trap') {
    attacker.health -= behaviour.damage;
    defender.health = 0;
  } else {
    return eat(attacker, defender);
  }
  return 0;
}

/** The sun that a row stands to lose if nothing is done. Its shooters stay silent for `delay` seconds. */
export function lossIn(lane: Lane, delay = 0): number {
  const { plants, zombies, hasMower } = lane;
  if (zombies.length === 0) return 0;
  const defenders = plants.map((plant): Defender => ({ plant, health: plant.health, spentAt: 0 }));
  let shootersBusyUntil = delay;
  let loss = 0;
  let healthThrough = 0;

  for (const zombie of zombies) {
    const attacker = attackerOf(zombie, lane, defenders, shootersBusyUntil);
    for (const defender of defenders) {
      if (defender.plant.col > zombie.x) continue;
      if (attacker.health > 0) walkUpTo(attacker, defender);
      if (attacker.health <= 0) break;
      if (defender.health <= 0) continue;
      loss += meet(attacker, defender);
      attacker.firepower -= fireFrom(defender.plant, attacker);
    }
    if (attacker.health > 0) walkTo(attacker, 0);
    if (attacker.health > 0) healthThrough += attacker.health;
    shootersBusyUntil = Math.max(shootersBusyUntil, attacker.time);
  }
  if (healthThrough === 0) return loss;
  const breach = hasMower ? BREACH_COST.mown : BREACH_COST.open;
  return loss + (breach + healthThrough * BREACH_COST.health);
}
