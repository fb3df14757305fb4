import type { Point } from '../../../grid/directions.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { addFlash, damageBuilding, recover, stepTo } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { rageFactorOf } from './queries/army.ts';
import { ahead } from './queries/field.ts';
import { aimOf, inSights } from './queries/hero.ts';
import { canStandOn } from './queries/village.ts';
import type { Raid } from './view.ts';

/** Returns how many buildings were hit. */
function sweep(raid: Raid, weapon: Weapon, at: Point, damage: number, events: RaidEvent[]): number {
  const hit = inSights(raid, weapon, at);
  for (const building of hit) {
    const isSpared = weapon.spares && building.health === building.max;
    damageBuilding(raid, building, isSpared ? Math.min(damage, building.max - 1) : damage, events);
  }
  return hit.length;
}

function step(raid: Raid, events: RaidEvent[]): void {
  const { hero, village } = raid;
  const direction = hero.willStep;
  if (!direction || hero.rest > 0) return;
  hero.willStep = null;
  const next = ahead(hero, direction);
  if (!canStandOn(village, next)) {
    events.push({ type: 'blocked', direction });
    return;
  }
  stepTo(hero, next);
  events.push({ type: 'moved', direction });
}

function strike(raid: Raid, events: RaidEvent[]): void {
  const { hero } = raid;
  const { weapon } = HEROES[hero.kind];
  if (!hero.willStrike || hero.reload > 0) return;
  hero.willStrike = false;
  hero.reload = weapon.recharge;
  const at = aimOf(hero, weapon);
  addFlash(raid, 'weapon', hero, at);
  const hits = sweep(raid, weapon, at, weapon.damage * rageFactorOf(raid), events);
  events.push({ type: 'struck', hits });
}

/** Its aim and its damage are settled now, though it lands later. */
export function useSpecial(raid: Raid): RaidEvent[] {
  const { hero } = raid;
  const { special } = HEROES[hero.kind];
  hero.special = { at: aimOf(hero, special), damage: special.damage * rageFactorOf(raid), landsIn: special.delay };
  hero.recharge = special.recharge;
  return [{ type: 'special-used' }];
}

function landSpecial(raid: Raid, events: RaidEvent[]): void {
  const { hero } = raid;
  if (!hero.special) return;
  hero.special.landsIn--;
  if (hero.special.landsIn > 0) return;
  const { at, damage } = hero.special;
  hero.special = null;
  addFlash(raid, 'special', at);
  const hits = sweep(raid, HEROES[hero.kind].special, at, damage, events);
  events.push({ type: 'special-landed', hits });
}

/** Legs and arms keep their own time, so a blow never costs a step. */
export function moveHero(raid: Raid, events: RaidEvent[]): void {
  const { hero } = raid;
  // An arrow in the air lands whatever has become of the archer.
  landSpecial(raid, events);
  if (hero.health === 0) return;
  recover(raid, hero, HEROES[hero.kind].speed);
  if (hero.recharge > 0) hero.recharge--;
  step(raid, events);
  strike(raid, events);
}
