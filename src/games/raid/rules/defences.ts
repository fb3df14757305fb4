import { lowest } from '../../../engine/numbers.ts';
import { BUILDINGS, GUN_RANGE, GUN_RELOAD, type Gun } from '../content/buildings.ts';
import { LEVELS } from '../content/levels.ts';
import { TROOPS } from '../content/troops.ts';
import { flash } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { around, holds, squared } from './queries/field.ts';
import type { Building, Hero, Raid, Troop } from './view.ts';

function wound(raid: Raid, victim: Hero | Troop, events: RaidEvent[]): void {
  const damage = Math.min(victim.health, LEVELS[raid.level - 1]!.damage);
  victim.health -= damage;
  if ('id' in victim) {
    if (victim.health > 0) return;
    raid.troops = raid.troops.filter((troop) => troop !== victim);
    events.push({ type: 'troop-died', troop: victim.kind });
    return;
  }
  events.push({ type: 'hero-hurt', damage, health: victim.health });
  if (victim.health > 0) return;
  victim.willStep = null;
  victim.willStrike = false;
  events.push({ type: 'hero-died' });
}

function shoot(raid: Raid, defence: Building, gun: Gun, events: RaidEvent[]): void {
  const { hero, troops } = raid;
  const exposed = [
    ...(hero.health > 0 ? [hero] : []),
    ...troops.filter(({ kind }) => gun.hitsAir || !TROOPS[kind].flies),
  ];
  const inRange = exposed.filter((raider) => squared(raider, defence) <= GUN_RANGE * GUN_RANGE);
  const target = gun.heroFirst && inRange[0] === hero ? hero : lowest(inRange, (raider) => squared(raider, defence));
  if (!target) return;
  defence.reload = GUN_RELOAD;
  flash(raid, gun.shot, defence, target);
  events.push({ type: 'fired', building: defence.kind, row: defence.y, col: defence.x });
  const victims = gun.splash > 0 ? exposed.filter((raider) => holds(around(target, gun.splash), raider)) : [target];
  for (const victim of victims) wound(raid, victim, events);
}

export function fireDefences(raid: Raid, events: RaidEvent[]): void {
  for (const building of raid.village.buildings) {
    const { gun } = BUILDINGS[building.kind];
    if (!gun || building.health === 0) continue;
    if (building.reload > 0) building.reload--;
    if (building.reload === 0) shoot(raid, building, gun, events);
  }
}
