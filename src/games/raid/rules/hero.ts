import type { Point } from '../../../grid/directions.ts';
import { STRIDE } from '../content/field.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { batter, flash, recover } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { furyOf } from './queries/army.ts';
import { ahead } from './queries/field.ts';
import { aimOf, inSights } from './queries/hero.ts';
import { canStandOn } from './queries/village.ts';
import type { Raid } from './view.ts';

function sweep(raid: Raid, weapon: Weapon, at: Point, damage: number, events: RaidEvent[]): number {
  const hit = inSights(raid, weapon, at);
  for (const building of hit) {
    const isSpared = weapon.spares && building.health === building.max;
    batter(raid, building, isSpared ? Math.min(damage, building.max - 1) : damage, events);
  }
  return hit.length;
}

function step(raid: Raid, events: RaidEvent[]): void {
  const { hero, village } = raid;
  const direction = hero.willStep;
  if (!direction || hero.rest > 0) return;
  hero.willStep = null;
  const next = ahead(hero, direction);
  if (!canStandOn(village, next)) return void events.push({ type: 'blocked', direction });
  Object.assign(hero, next);
  hero.rest += STRIDE;
  events.push({ type: 'moved', direction });
}

function strike(raid: Raid, events: RaidEvent[]): void {
  const { hero } = raid;
  const { weapon } = HEROES[hero.kind];
  if (!hero.willStrike || hero.reload > 0) return;
  hero.willStrike = false;
  hero.reload = weapon.recharge;
  const at = aimOf(hero, weapon);
  flash(raid, 'weapon', hero, at);
  events.push({ type: 'struck', hits: sweep(raid, weapon, at, weapon.damage * furyOf(raid), events) });
}

function landSpecial(raid: Raid, events: RaidEvent[]): void {
  const { hero } = raid;
  if (!hero.special || --hero.special.landsIn > 0) return;
  const { at, damage } = hero.special;
  hero.special = null;
  flash(raid, 'special', at);
  events.push({ type: 'special-landed', hits: sweep(raid, HEROES[hero.kind].special, at, damage, events) });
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
