// Plants and zombies in words, with their numbers read from the tables.
import { secondsLeft } from '../../../engine/time.ts';
import { COLS } from '../content/lawn.ts';
import { LEVELS, waveCount } from '../content/levels.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { TWISTS } from '../content/twists.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import { busyWith } from '../rules/queries/plants.ts';
import { isEndless } from '../rules/queries/progress.ts';
import { isEnraged } from '../rules/queries/zombies.ts';
import type { Lawn, Plant, View, Zombie } from '../rules/view.ts';

export function describeEffect(kind: PlantKind): string {
  const { behaviour, health } = PLANTS[kind];
  switch (behaviour.type) {
    case 'shoot': {
      const volley = behaviour.shots > 1 ? `${behaviour.shots} shots of ` : '';
      const frost = behaviour.slowsFor > 0 ? `, and halves speed for ${behaviour.slowsFor} s` : '';
      const rows = behaviour.rows > 0 ? 'its row and both beside it' : 'its row';
      return `${volley}${behaviour.damage} damage every ${behaviour.every} s along ${rows}${frost}`;
    }
    case 'make-sun': {
      const night = behaviour.everyAtNight === behaviour.every ? '' : `, or ${behaviour.everyAtNight} s at night`;
      return `${SUN.token} sun after ${behaviour.delay} s, then every ${behaviour.every} s${night}`;
    }
    case 'block':
      return `${health} health`;
    case 'explode':
      return `${behaviour.damage} damage to ${behaviour.rows > 0 ? '3x3 squares' : 'its whole row'}, once`;
    case 'trap':
      return `${behaviour.damage} damage when trodden on, armed after ${behaviour.delay} s`;
    case 'swallow':
      return `swallows one zombie that is next to it, then chews for ${behaviour.chewsFor} s`;
    case 'shine':
      return `lifts fog from ${2 * behaviour.rows + 1} rows, and the plants around it work ${100 / behaviour.gainEvery}% faster`;
    case 'prick':
      return `${behaviour.damage} damage every ${behaviour.every} s to ${behaviour.victims} zombies on it, and is never eaten`;
    case 'lob':
      return `${behaviour.damage} damage every ${behaviour.every} s to ${behaviour.victims} zombies in a huddle, over any door`;
    case 'push':
      return `blows the zombies of its row ${behaviour.squares} squares back, once`;
  }
}

export function describeCost(kind: PlantKind): string {
  return `costs ${PLANTS[kind].price} sun, with a wait of ${PLANTS[kind].wait} s for the next`;
}

export function describeBreed(kind: ZombieKind): string {
  const { health, bite, pace, tricks } = ZOMBIES[kind];
  const armour = tricks.armour ? ` and ${tricks.armour} armour` : '';
  return `${health} health${armour}, bites ${bite} a second, ${pace} s a square`;
}

/** "arming 4 s", or nothing for a plant at its usual work. */
export function describeActivity(plant: Plant): string | undefined {
  const activity = busyWith(plant);
  return activity && `${activity} ${secondsLeft(plant.timer)} s`;
}

export function describePlant(plant: Plant): string {
  const notes: string[] = [];
  if (plant.health < PLANTS[plant.kind].health) notes.push(`${plant.health} health`);
  const activity = describeActivity(plant);
  if (activity) notes.push(activity);
  const name = `${plant.kind} at ${plant.col}`;
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function describePlace(x: number): string {
  if (x >= COLS) return 'in the street';
  return x < 0 ? 'at the door' : `at ${Math.floor(x)}`;
}

export function describeZombie(zombie: Zombie): string {
  const notes = [`${zombie.health} health`];
  if (zombie.armour > 0) notes.push(`${zombie.armour} armour`);
  if (zombie.isBuried) notes.push('tunnelling');
  if (zombie.isEating) notes.push('eating');
  if (zombie.slowed > 0) notes.push('slowed');
  if (zombie.leaping > 0) notes.push('leaping');
  if (isEnraged(zombie)) notes.push('enraged');
  return `${ZOMBIES[zombie.kind].name} ${describePlace(zombie.x)} (${notes.join(', ')})`;
}

/** "level 6 of 8", or "the endless lawn". */
export function describeLevel(lawn: Lawn): string {
  return isEndless(lawn) ? 'the endless lawn' : `level ${lawn.level} of ${LEVELS.length}`;
}

/** "night, fog" */
export function describeTwists({ twists }: Pick<Lawn, 'twists'>): string {
  return twists.map((kind) => TWISTS[kind].name).join(', ');
}

/** "3 of 9", or just "3" where there is no last. */
export function describeWave(lawn: Lawn, wave: number): string {
  return isEndless(lawn) ? `${wave}` : `${wave} of ${waveCount(lawn.level)}`;
}

export function whereabouts({ lawn }: View): string {
  const level = isEndless(lawn) ? 'endless lawn' : `level ${lawn.level}`;
  if (lawn.result === 'held') return `${level}, won`;
  return `${level}, ${lawn.wave > 0 ? `wave ${describeWave(lawn, lawn.wave)}` : 'before the first wave'}`;
}
