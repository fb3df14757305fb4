// What one monster is: its breed, with the phases that it has reached and an elite's gift.
import type { BigAttack, Breed } from '../../content/behaviours.ts';
import { BREEDS } from '../../content/breeds.ts';
import { ELITE, GIFTS } from '../../content/elites.ts';
import type { Monster } from '../view.ts';

type Makeup = Pick<Monster, 'breed' | 'elite' | 'phase'>;

function blend({ breed, elite, phase }: Makeup): Breed {
  const base = BREEDS[breed];
  const reached = base.phases?.slice(0, phase) ?? [];
  const risen = reached.reduce<Breed>((sofar, { becomes }) => ({ ...sofar, ...becomes }), base);
  if (!elite) return risen;
  const { adds } = GIFTS[elite.gift];
  return {
    ...risen,
    ...adds,
    bites: [...(risen.bites ?? []), ...(adds.bites ?? [])],
    health: base.phases ? base.health : Math.round(base.health * ELITE.healthTimes),
    strength: base.strength + ELITE.strength,
  };
}

const blends = new Map<string, Breed>();

export function breedOf(monster: Makeup): Breed {
  const { breed, elite, phase } = monster;
  if (!elite && phase === 0) return BREEDS[breed];
  const key = `${breed} ${elite?.gift} ${phase}`;
  if (!blends.has(key)) blends.set(key, blend(monster));
  return blends.get(key)!;
}

/** Of a monster that is aiming. */
export function aimedAttackOf(monster: Monster): BigAttack {
  return breedOf(monster).big![monster.attack]!;
}
