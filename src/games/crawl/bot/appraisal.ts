// How good a position is, in health: what the hero has, less what the monsters that are left will cost.
import { apart, neighbours } from '../../../grid/area.ts';
import type { Bite } from '../content/behaviours.ts';
import { BURNING_TURNS, CONDITIONS } from '../content/conditions.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { aimedAttackOf, breedOf } from '../rules/queries/breed.ts';
import { burnOf, plainBlowOn, woundFrom, woundFromBlow, type Field } from '../rules/queries/combat.ts';
import { isFleeing, isGuardian, isUnaware, keepsItsDistance } from '../rules/queries/foes.ts';
import { perk } from '../rules/queries/gear.ts';
import { harms, isSafeGround } from '../rules/queries/ground.ts';
import type { Hero, Monster } from '../rules/view.ts';

/** A wound that is still to come counts for more than one taken, or putting a fight off would look as good as winning it. */
const DREAD = 1.2;
/** What each point of a monster's health costs over its blows, and what its being alive at all does, in blows. */
const CHORE = { health: 0.12, life: 0.5 } as const;
/** The share of a monster's cost that counts when it need not be fought. */
const CONCERN = { asleep: 0.3, aloof: 0.4, fleeing: 0.6, far: 0.6 } as const;
const FAR_STEPS = 12;
/** The share of its turns on which a monster that waits its turn gets a blow in, with a side of the hero free and without. */
const CROWDING = { open: 0.45, queued: 0.1 } as const;
/** The share of a monster's burning and poison that comes in time to matter. */
const AILMENT_SHARE = 0.6;
const BITE_COST: Readonly<Record<Bite['does'], number>> = {
  ...{ poison: 1.5, kindle: 3, drain: 2, weaken: 1, steal: 2 },
  ...{ hold: 1, knock: 0, pull: 0, jam: 0 },
};

/** What the hero's own conditions have still to take. */
export function ailmentsOf(hero: Hero): number {
  const { burning = 0, poisoned = 0 } = hero.conditions;
  return burning * burnOf(hero) + poisoned * CONDITIONS.poisoned.damage!;
}

function concernOf(foe: Monster, steps: number): number {
  if (isGuardian(foe)) return 1;
  if (steps > FAR_STEPS) return CONCERN.far;
  if (foe.asleep) return CONCERN.asleep;
  if (isFleeing(foe)) return CONCERN.fleeing;
  const { gait, big } = breedOf(foe);
  return gait === 'chases' || gait === 'drifts' || big ? 1 : CONCERN.aloof;
}

function canDodge({ ground, monsters, hero }: Field): boolean {
  if (hero.conditions.held) return false;
  return neighbours(ground, hero.at).some(
    (cell) =>
      isSafeGround(hero, terrainAt(ground, cell)) && !monsters.some(({ at, aim }) => at === cell || aim.includes(cell)),
  );
}

function healthToCut({ hero }: Field, { health, conditions }: Monster): number {
  const { burning = 0, poisoned = 0 } = conditions;
  const toCome = burning * (CONDITIONS.burning.damage! + perk(hero, 'heat')) + poisoned;
  return Math.max(1, health - toCome * AILMENT_SHARE);
}

function groundCost(field: Field): number {
  const { ground, hero } = field;
  const here = terrainAt(ground, hero.at);
  if (here.scorches && harms(hero, here)) return canDodge(field) ? 1 : BURNING_TURNS * burnOf(hero);
  const isBesideFire = neighbours(ground, hero.at).some((cell) => terrainAt(ground, cell) === TERRAINS.fire);
  return here.burns && isBesideFire ? burnOf(hero) : 0;
}

/** Health that it would cost to cut down the monsters one after another, the nearest first. */
export function costOfFight(field: Field): number {
  const { ground, monsters, hero } = field;
  const { unseen, hasted, primed } = hero.conditions;
  const stepsOf = ({ at }: Monster): number => apart(ground, hero.at, at);
  let freeSides = neighbours(ground, hero.at).filter((cell) => !terrainAt(ground, cell).solid).length;
  let turnsSoFar = 0;
  let cost = 0;
  for (const foe of monsters.toSorted((a, b) => stepsOf(a) - stepsOf(b))) {
    const { bites = [], shoots } = breedOf(foe);
    const steps = stepsOf(foe);
    const concern = concernOf(foe, steps);
    const hit = bites.reduce((sum, { does }) => sum + BITE_COST[does], woundFromBlow(field, foe, 'riposte'));
    const health = healthToCut(field, foe);
    const share = health / plainBlowOn(field, foe);
    // Half-way to a whole number, so that any wound counts and one that saves a blow counts for more.
    const blows = (share + Math.ceil(share)) / 2;
    const idle = Math.max(foe.conditions.reeling ?? 0, foe.conditions.held ?? 0);
    let free = turnsSoFar === 0 ? Math.max(0, idle - (steps - 1)) + (primed ? 1 : 0) : 0;
    if (foe.aim.includes(hero.at)) {
      if (canDodge(field)) free += 1;
      else cost += woundFrom(hero, aimedAttackOf(foe).damage, 'big');
    }
    let own = hit * (Math.max(0, blows - 1 - free) + CHORE.life) + health * CHORE.health;
    if (concern === 1 && !(unseen && isUnaware(foe))) {
      const waiting = Math.max(0, turnsSoFar - (steps - 1) - idle) * (hasted ? 0.5 : 1);
      own += hit * waiting * (freeSides-- > 0 ? CROWDING.open : CROWDING.queued);
      if (shoots && keepsItsDistance(foe) && steps > 1)
        own += (woundFrom(hero, shoots.damage, 'missile') * (steps - 1 - foe.cooldown)) / (shoots.reload + 1);
      turnsSoFar += blows;
    }
    cost += own * concern;
  }
  return cost;
}

export function appraise(field: Field): number {
  const { hero } = field;
  return hero.health - ailmentsOf(hero) - (hero.conditions.held ?? 0) - groundCost(field) - DREAD * costOfFight(field);
}
