// Plants and zombies in words, with every number read from the tables.
import type { Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { heading, label } from '../../../engine/widgets.ts';
import { levelAt, plantsAt } from '../content/levels.ts';
import { PLANTS, SUN, ZOMBIES, type PlantKind, type ZombieKind } from '../content/plants.ts';
import type { Plant, Zombie } from '../rules/state.ts';
import { isEnraged } from '../rules/turn.ts';
import { smallest } from './art.ts';

export function effectOf(kind: PlantKind): string {
  const { habit, health } = PLANTS[kind];
  switch (habit.type) {
    case 'shoot': {
      const frost = habit.slows > 0 ? `, and halves speed for ${habit.slows} s` : '';
      return `${habit.shots > 1 ? `${habit.shots} shots of ` : ''}${habit.damage} damage every ${habit.every} s along its row${frost}`;
    }
    case 'shine':
      return `${SUN.token} sun after ${habit.first} s, then every ${habit.every} s`;
    case 'stand':
      return `${health} health`;
    case 'burst':
      return `${habit.damage} damage to ${habit.rows > 0 ? '3x3 squares' : 'its whole row'}, once`;
    case 'lurk':
      return `${habit.damage} damage when trodden on, armed after ${habit.first} s`;
    case 'swallow':
      return `swallows one zombie from the next square, then chews for ${habit.chews} s`;
  }
}

export function termsOf(kind: PlantKind): string {
  return `${PLANTS[kind].price} sun, one every ${PLANTS[kind].wait} s`;
}

export function figuresOf(kind: ZombieKind): string {
  const { health, bite, pace, tricks } = ZOMBIES[kind];
  return `${health} health${tricks.armour ? ` and ${tricks.armour} armour` : ''}, bites ${bite} a second, ${pace} s a square`;
}

/** "arming, 4 s", or nothing for a plant at its usual work. */
export function moodOf({ kind, timer }: Plant): string {
  const doing = ({ lurk: 'arming', swallow: 'chewing' } as Record<string, string>)[PLANTS[kind].habit.type];
  return doing && timer > 0 ? `${doing} ${secondsLeft(timer)} s` : '';
}

export function conditionsOf(zombie: Zombie): string[] {
  const { armour, isEating, slowed, leaping } = zombie;
  const all = [
    armour > 0 && `${armour} armour`,
    isEating && 'eating',
    slowed > 0 && 'slowed',
    leaping > 0 && 'leaping',
  ];
  return [...all, isEnraged(zombie) && 'enraged'].filter((one) => one !== false);
}

/** Each entry is a picture beside two lines of text. */
export function almanac(level: number): Row[] {
  const entry = (name: string, role: 'good' | 'monster', title: string, ...lines: string[]): Row[] => {
    const picture = smallest(name).map((row) => row.replace('§', 'O'));
    return [label(title, 'text', true), ...lines.map((line) => label(line, 'dim'))].map((text, at) => [
      label((picture[at] ?? '').padEnd(7), role, true),
      text,
    ]);
  };
  return [
    heading('Plants'),
    ...plantsAt(level).flatMap((kind) =>
      entry(
        kind,
        'good',
        `${PLANTS[kind].name}, the ${kind.replace('-shooter', ' shooter')}`,
        effectOf(kind),
        termsOf(kind),
      ),
    ),
    heading('Zombies of this level'),
    ...levelAt(level).breeds.flatMap((kind) =>
      entry(kind, 'monster', `The ${ZOMBIES[kind].name} ${ZOMBIES[kind].gist}`, figuresOf(kind), ''),
    ),
  ];
}
