// What each plant and zombie looks like.
import type { Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { PLANTS } from '../content/plants.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import { busyWith } from '../rules/queries/plants.ts';
import { isEnraged } from '../rules/queries/zombies.ts';
import type { Plant, Zombie } from '../rules/view.ts';
import { gaugeLayer } from './gauges.ts';
import { stepsTo } from './geometry.ts';
import { MOST_FOLLOWERS, type Huddle } from './huddles.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import type { Gait } from './pictures/zombies.ts';

/** The count has room for one digit. */
const MOST_COUNTED = 9;
/** A zombie's legs change every so many steps as it walks, and ticks as it eats. */
const STRIDE = { steps: 2, ticks: 4 };

/** Each kind's colour is the role of its own name. Its initial stands for it in a huddle. */
export const BEARINGS: Readonly<Record<ZombieKind, { initial: string; gait: Gait }>> = {
  shambler: { initial: 'z', gait: 'plod' },
  potter: { initial: 'P', gait: 'plod' },
  jogger: { initial: 'J', gait: 'run' },
  leaper: { initial: 'L', gait: 'hop' },
  grump: { initial: 'G', gait: 'plod' },
  boiler: { initial: 'B', gait: 'roll' },
  mossback: { initial: 'M', gait: 'plod' },
  sexton: { initial: 'S', gait: 'stomp' },
  delver: { initial: 'D', gait: 'plod' },
  usher: { initial: 'U', gait: 'plod' },
  crier: { initial: 'C', gait: 'plod' },
};

/** True for so many counts, then false for as many, and so on. */
export function alternates(counter: number, every: number): boolean {
  return counter % (2 * every) < every;
}

export function pictureLook(name: string): Look {
  return layers(name, PLANT_PICTURES[name]!.hasStalk && `${name}-stalk`);
}

export function plantLook(plant: Plant): Look {
  const { kind, health } = plant;
  const activity = busyWith(plant);
  return layers(pictureLook(activity ? `${kind}-${activity}` : kind), gaugeLayer('gauge', health, PLANTS[kind].health));
}

function bodySprite(zombie: Zombie): string {
  const { kind } = zombie;
  if (zombie.isBuried) return `${kind}-buried`;
  if (ZOMBIES[kind].tricks.armour !== undefined && zombie.armour === 0) return `${kind}-bare`;
  if (isEnraged(zombie)) return `${kind}-raging`;
  if (zombie.hasLeapt && zombie.leaping === 0) return `${kind}-spent`;
  return kind;
}

function legsLayer({ kind, isEating, isBuried }: Zombie, x: number, clock: number): string {
  const isStriding = isEating ? alternates(clock, STRIDE.ticks) : alternates(stepsTo(x), STRIDE.steps);
  return `${isBuried ? 'heave' : BEARINGS[kind].gait}-${isStriding ? 0 : 1}:${kind}`;
}

/** It changes where a gauge changes colour: at a half, and at a fifth. */
function eyeFor(health: number, max: number): string {
  if (health * 2 > max) return 'O';
  return health * 5 > max ? 'o' : 'x';
}

/** The count, with a crystal for its sign if any of them is chilled, and the initials of the worst behind. */
function tagLayers(members: Zombie[]): string[] {
  const count = members.length > MOST_COUNTED ? '+' : members.length;
  const initials = members
    .slice(1, 1 + MOST_FOLLOWERS)
    .map(({ kind }, at) => `follower-${at}:${kind}=${BEARINGS[kind].initial}`);
  return [`${members.some(({ slowed }) => slowed > 0) ? 'huddle-frost' : 'huddle'}=${count}`, ...initials];
}

export function huddleLook({ x, members }: Huddle, clock: number): Look {
  const zombie = members[0]!;
  const { tricks, health: fullHealth } = ZOMBIES[zombie.kind];
  const health = zombie.health + zombie.armour;
  const max = fullHealth + (tricks.armour ?? 0);
  return layers(
    `${bodySprite(zombie)}=${eyeFor(health, max)}`,
    legsLayer(zombie, x, clock),
    gaugeLayer('wound', health, max),
    ...(members.length > 1 ? tagLayers(members) : [zombie.slowed > 0 && 'frost']),
  );
}
