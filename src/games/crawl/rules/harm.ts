// Wounds, healing and death. The hero is hurt and a monster is wounded, as in the events.
import { apart, neighbours } from '../../../grid/area.ts';
import { rouse } from './alertness.ts';
import { fullHealthOf, isMonster, type Creature } from './creatures.ts';
import { whoIs, type Attack, type HurtDetails, type Means } from './events.ts';
import { setAlight } from './fire.ts';
import { spill } from './pack.ts';
import { breedOf } from './queries/breed.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { lay } from './spills.ts';
import { callUp } from './summons.ts';
import type { Turn } from './turn.ts';
import type { Cause, Known, Monster } from './view.ts';

export function heal(turn: Turn, creature: Creature, most: number): void {
  if (creature.health === 0) return;
  const health = Math.min(most, fullHealthOf(creature) - creature.health);
  if (health <= 0) return;
  creature.health += health;
  if (!isMonster(creature)) turn.tell({ type: 'healed', health });
}

/** For the ground and for conditions, which treat the hero and monsters alike. */
export function harm(turn: Turn, creature: Creature, damage: number, cause: Cause): void {
  if (isMonster(creature)) woundMonster(turn, creature, damage, cause);
  else hurtHero(turn, damage, cause, null);
}

/** Armour has already been taken off the damage. */
export function hurtHero(
  turn: Turn,
  damage: number,
  cause: Cause,
  attack: Attack | null,
  details: HurtDetails = {},
): void {
  const { hero } = turn;
  if (turn.isOver) return;
  hero.health = Math.max(0, hero.health - damage);
  turn.tell({ type: 'hurt', cause, damage, attack, ...details });
  if (hero.health > 0) return;
  if (hasPerk(hero, 'revives')) reviveHero(turn);
  else killHero(turn, cause);
}

function reviveHero(turn: Turn): void {
  const { hero } = turn;
  hero.gear.charm = null;
  hero.health = Math.ceil(hero.fullHealth / 2);
  hero.conditions = {};
  turn.tell({ type: 'revived' });
}

function killHero(turn: Turn, cause: Cause): void {
  turn.known.outcome = 'lost';
  turn.known.killer = cause;
  turn.tell({ type: 'died', cause });
}

export function woundMonster(turn: Turn, monster: Monster, damage: number, by: Means): void {
  if (monster.health === 0) return;
  monster.health = Math.max(0, monster.health - damage);
  turn.tellIfSeen(monster.at, { type: 'wounded', ...whoIs(monster), damage, left: monster.health, by });
  if (monster.health === 0) killMonster(turn, monster);
  else rouse(turn, monster);
}

/** It leaves the level at once. A loop over a copy of the monsters may still meet it, with no health. */
function killMonster(turn: Turn, monster: Monster): void {
  const { level } = turn;
  level.monsters = level.monsters.filter((other) => other !== monster);
  // Only a death that is seen is counted, or the score would tell of it.
  if (turn.isInSight(monster.at)) countKill(turn.known, monster);
  if (monster.loot) {
    turn.tellDeed(monster, 'drops', { item: monster.loot });
    spill(level, monster.at, monster.loot);
  }
  const { bursts, hatches } = breedOf(monster);
  if (hasPerk(turn.hero, 'pyre') && turn.isInSight(monster.at)) lightPyre(turn, monster.at);
  if (hatches) callUp(turn, monster, 'hatches', hatches);
  if (!bursts) return;
  turn.tellDeed(monster, 'bursts', { spill: bursts });
  for (const cell of [monster.at, ...neighbours(level, monster.at)]) lay(turn, cell, bursts);
}

function lightPyre(turn: Turn, at: number): void {
  const reach = perk(turn.hero, 'pyre');
  for (const other of turn.monstersInSight()) if (apart(turn.level, other.at, at) <= reach) setAlight(turn, other);
}

function countKill(known: Known, monster: Monster): void {
  known.kills[monster.breed] = (known.kills[monster.breed] ?? 0) + 1;
  if (!monster.minion) known.killPoints += breedOf(monster).health;
}
