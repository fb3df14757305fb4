// The bot's guess at how the zombies now in a row will fare. It takes them one at a time and plant by plant, which
// is rough, but hundreds of times quicker than playing the ticks.
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { PLANTS, ZOMBIES } from '../content/plants.ts';
import type { Plant, Zombie } from '../rules/state.ts';
import { paceOf } from '../rules/zombies.ts';

export interface Lane {
  /** Plants are listed from the street and zombies from the house: the order in which they meet. */
  plants: Plant[];
  zombies: Zombie[];
  hasMower: boolean;
}

/** What a breach is worth in sun, and each point of health that gets through. */
const BREACH = { mown: 400, open: 3000, health: 0.5 };
/** A slowing shooter chills only the zombies that it hits, so a row is slowed by less than half. */
const CHILL = 1.6;
const SHOT_DAMAGE = 20;

/** Damage in a second. */
export function firepower({ kind }: Pick<Plant, 'kind'>): number {
  const { habit } = PLANTS[kind];
  return habit.type === 'shoot' ? (habit.damage * habit.shots) / habit.every : 0;
}

export function chills({ kind }: Pick<Plant, 'kind'>): boolean {
  const { habit } = PLANTS[kind];
  return habit.type === 'shoot' && habit.slows > 0;
}

/** The sun that a row stands to lose if nothing is done. Its guns stay silent for `delay` seconds. */
export function lossIn({ plants, zombies, hasMower }: Lane, delay = 0): number {
  // For each plant: its health, and when it is eaten or has had its meal.
  const left = plants.map(({ health }) => health);
  const falls = plants.map(() => 0);
  // Shots hit the foremost zombie, so the next is safe until that one is dead.
  let gunsFree = delay;
  let loss = 0;
  let breach = 0;

  for (const zombie of zombies) {
    const { bite, tricks } = ZOMBIES[zombie.kind];
    const blunting = 1 - (tricks.plate ?? 0) / SHOT_DAMAGE;
    let health = zombie.health + zombie.armour + (tricks.carries ? ZOMBIES[tricks.carries].health : 0);
    let mayLeap = tricks.leap !== undefined && !zombie.hasLeapt;
    let { x } = zombie;
    let now = 0;
    let guns = 0;
    // How many times longer than usual everything takes it.
    let drag = tricks.rage ? 2 / (1 + tricks.rage.times) : 1;
    const ahead = (at: number): boolean => plants[at]!.col <= zombie.x;
    for (let at = 0; at < plants.length; at++) if (ahead(at) && left[at]! > 0) guns += firepower(plants[at]!);
    if (!tricks.warm && plants.some((plant, at) => ahead(at) && chills(plant))) drag *= CHILL;

    /** Lets up to so many seconds pass under fire, and returns how many it lived. */
    const endure = (seconds: number): number => {
      const rate = guns * blunting - (tricks.regrows ?? 0);
      const from = Math.max(now, gunsFree);
      const end = rate > 0.01 ? Math.min(now + seconds, from + health / rate) : now + seconds;
      const lived = end - now;
      if (rate > 0.01 && end > from) health = lived < seconds - 1e-9 ? 0 : health - (end - from) * rate;
      now = end;
      return lived;
    };

    for (let at = 0; at < plants.length && health > 0; at++) {
      const plant = plants[at]!;
      if (!ahead(at)) continue;
      const { habit, price, health: whole } = PLANTS[plant.kind];
      const pace = tricks.leap && !mayLeap ? tricks.leap.pace : paceOf(zombie);
      endure(Math.max(0, x - plant.col - 1) * pace * drag);
      x = Math.min(x, plant.col + 1);
      // It catches up with whoever is still eating here, and halves the meal.
      if (left[at]! <= 0) endure(Math.max(0, falls[at]! - now) / 2);
      if (health <= 0 || left[at]! <= 0) continue;

      const isSet = now * TICKS_A_SECOND >= plant.timer && falls[at] === 0;
      if (isSet && habit.type === 'swallow') {
        health = 0;
        falls[at] = now + 1e-9;
      } else if (mayLeap) {
        mayLeap = false;
        x = plant.col;
      } else if (isSet && habit.type === 'lurk') {
        health -= habit.damage;
        left[at] = 0;
      } else {
        const meal = (left[at]! / bite) * drag;
        const spent = endure(meal);
        const eaten = health > 0 ? left[at]! : (left[at]! * spent) / meal;
        left[at]! -= eaten;
        // A plant that is only nibbled still does its work.
        loss += (price * eaten) / whole / (health > 0 ? 1 : 4);
        if (health > 0) falls[at] = now;
      }
      if (health > 0) guns -= firepower(plant);
    }
    if (health > 0) endure(Math.max(0, x) * paceOf(zombie) * drag);
    if (health > 0) breach += health;
    gunsFree = Math.max(gunsFree, now);
  }
  return loss + (breach > 0 ? (hasMower ? BREACH.mown : BREACH.open) + breach * BREACH.health : 0);
}
