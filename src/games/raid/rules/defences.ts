import { lowest } from '../../../engine/numbers.ts';
import { BUILDINGS, type Gun } from '../content/buildings.ts';
import { TROOPS } from '../content/troops.ts';
import { addFlash } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { isTroop, raidersOf } from './queries/army.ts';
import { boxAround, contains, squaredDistance } from './queries/field.ts';
import { isInRange } from './queries/village.ts';
import type { Building, Hero, Raid, Raider, Troop } from './view.ts';

function woundTroop(raid: Raid, troop: Troop, damage: number, events: RaidEvent[]): void {
  troop.health -= damage;
  if (troop.health > 0) return;
  raid.troops = raid.troops.filter((other) => other !== troop);
  events.push({ type: 'troop-died', troop: troop.kind });
}

function woundHero(hero: Hero, damage: number, events: RaidEvent[]): void {
  hero.health -= damage;
  events.push({ type: 'hero-hurt', damage, health: hero.health });
  if (hero.health > 0) return;
  hero.willStep = null;
  hero.willStrike = false;
  events.push({ type: 'hero-died' });
}

function wound(raid: Raid, victim: Raider, { power, splash }: Gun, events: RaidEvent[]): void {
  const shield = isTroop(victim) && splash === 0 ? (TROOPS[victim.kind].shield ?? 1) : 1;
  const damage = Math.min(victim.health, Math.ceil((raid.village.damage * power) / shield));
  if (isTroop(victim)) woundTroop(raid, victim, damage, events);
  else woundHero(victim, damage, events);
}

function canHarm({ hitsAir, sparesHero }: Gun, raider: Raider): boolean {
  return isTroop(raider) ? hitsAir || !TROOPS[raider.kind].flies : !sparesHero;
}

function chooseVictim({ hero }: Raid, defence: Building, gun: Gun, exposed: Raider[]): Raider | undefined {
  const inRange = exposed.filter((raider) => isInRange(defence, raider));
  const decoys = inRange.filter((raider) => isTroop(raider) && TROOPS[raider.kind].drawsFire);
  if (decoys.length === 0 && gun.heroFirst && inRange.includes(hero)) return hero;
  return lowest(decoys.length > 0 ? decoys : inRange, (raider) => squaredDistance(raider, defence));
}

function shoot(raid: Raid, defence: Building, gun: Gun, events: RaidEvent[]): void {
  const exposed = raidersOf(raid).filter((raider) => canHarm(gun, raider));
  const target = chooseVictim(raid, defence, gun, exposed);
  if (!target) return;
  defence.reload = gun.reload;
  addFlash(raid, gun.shot, defence, target);
  events.push({ type: 'fired', building: defence.kind, row: defence.y, col: defence.x });
  const splashed = boxAround(target, gun.splash);
  // A shot with no splash hits one raider, even where several share a tile.
  const victims = gun.splash > 0 ? exposed.filter((raider) => contains(splashed, raider)) : [target];
  for (const victim of victims) wound(raid, victim, gun, events);
}

export function fireDefences(raid: Raid, events: RaidEvent[]): void {
  for (const building of raid.village.buildings) {
    const { gun } = BUILDINGS[building.kind];
    if (!gun || building.health === 0) continue;
    if (building.reload > 0) building.reload--;
    if (building.reload === 0) shoot(raid, building, gun, events);
  }
}
