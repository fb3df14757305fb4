// The hero's arrows, and things thrown.
import { DIRECTIONS } from '../../../grid/directions.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import type { Splash } from '../content/powers.ts';
import { terrainAt } from '../content/terrain.ts';
import { rouse } from './alertness.ts';
import { hold, reel } from './balance.ts';
import { chargeByHit, driveBack, strikeBack } from './blows.ts';
import { afflict } from './conditions.ts';
import { kindle, setAlight } from './fire.ts';
import { woundMonster } from './harm.ts';
import { unpack } from './pack.ts';
import { shockOn, shotOn, strikesBack, woundFromBlow } from './queries/combat.ts';
import { isGuardian } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import { splashOf, throwSpot } from './queries/targets.ts';
import { lay } from './spills.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

export function shootArrow(turn: Turn, way: number): void {
  const { hero, level } = turn;
  hero.pouch.arrows--;
  turn.tell({ type: 'shot', direction: DIRECTIONS[way]! });
  const flight = flightOf(level, hero.at, way);
  const inLine = turn.monstersOn(flight);
  const victims = hasPerk(hero, 'pierces') ? inLine : inLine.slice(0, 1);
  // What becomes of a monster hidden in the grass must not show in the quiver or the tools.
  const seen = victims.filter(({ at }) => turn.isInSight(at));
  for (const monster of victims) if (!turn.isOver) landArrow(turn, monster);
  if (seen.length > 0) chargeByHit(turn);
  if (hasPerk(hero, 'retrieves') && seen.some(({ health }) => health === 0)) hero.pouch.arrows++;
  const landing = flight.at(-1)!;
  const fliesOn = victims.length === 0 || hasPerk(hero, 'pierces');
  if (fliesOn && hasPerk(hero, 'flamingShots') && terrainAt(level, landing).burns) kindle(turn, landing);
}

function landArrow(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  const damage = shotOn(hero, monster);
  woundMonster(turn, monster, damage, 'arrow');
  if (monster.health === 0) return;
  if (hasPerk(hero, 'flamingShots')) setAlight(turn, monster);
  if (strikesBack(turn.field, monster, turn.stepsFromHero(monster)))
    strikeBack(turn, monster, woundFromBlow(turn.field, monster, 'riposte'));
  if (damage === 0 || turn.isOver) return;
  if (hasPerk(hero, 'bowlsOver')) driveBack(turn, monster);
  if (hasPerk(hero, 'pins') && !isGuardian(monster)) hold(turn, monster, perk(hero, 'pins'));
}

export function throwItem(turn: Turn, item: ItemId, way: number, squares?: number): void {
  const splash = ITEMS[item].splash!;
  const caught = splashOf(turn.level, item, throwSpot(turn.known, way, squares)!);
  unpack(turn.hero, item);
  turn.tell({ type: 'threw', item, direction: DIRECTIONS[way]! });
  const victims = turn.monstersOn(caught);
  const spill = splash.leaves ?? (victims.length === 0 ? splash.leavesOnMiss : undefined);
  for (const monster of victims) splashOn(turn, monster, splash);
  if (spill) for (const cell of caught) lay(turn, cell, spill);
}

function splashOn(turn: Turn, monster: Monster, { damage, shocks, inflicts }: Splash): void {
  if (damage) woundMonster(turn, monster, shocks ? shockOn(turn.level, monster, damage) : damage, 'thrown');
  if (!inflicts || monster.health === 0) return;
  const { condition, turns } = inflicts;
  rouse(turn, monster);
  if (condition === 'held') hold(turn, monster, turns);
  else if (condition === 'reeling') reel(turn, monster, turns);
  else if (condition === 'burning') setAlight(turn, monster, turns);
  else afflict(turn, monster, condition, turns);
}
