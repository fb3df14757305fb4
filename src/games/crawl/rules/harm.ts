// Wounds, healing and fire, for the hero and for monsters alike.
import { neighbours } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import { BURNING_TURNS, type ConditionId } from '../content/conditions.ts';
import { CODE, terrainAt } from '../content/terrain.ts';
import type { Attack, Means } from './events.ts';
import { perk } from './queries/gear.ts';
import { isInSight, type Turn } from './turn.ts';
import type { Cause, Hero, Monster } from './view.ts';

export type Creature = Hero | Monster;

const FIRE_TURNS = 4;

export function isMonster(creature: Creature): creature is Monster {
  return 'breed' in creature;
}

export function isFireproof(creature: Creature): boolean {
  return Boolean(isMonster(creature) ? BREEDS[creature.breed].fireproof : perk(creature, 'fireproof'));
}

export function fullHealthOf(creature: Creature): number {
  return isMonster(creature) ? BREEDS[creature.breed].health : creature.fullHealth;
}

export function heal(turn: Turn, creature: Creature, most: number): void {
  const health = Math.min(most, fullHealthOf(creature) - creature.health);
  if (health <= 0 || creature.health === 0) return;
  creature.health += health;
  if (!isMonster(creature)) turn.tell({ type: 'healed', health });
}

export function afflict(turn: Turn, creature: Creature, condition: ConditionId, turns: number): void {
  const before = creature.conditions[condition] ?? 0;
  creature.conditions[condition] = Math.max(before, turns);
  if (before === 0 && !isMonster(creature) && !turn.isOver) turn.tell({ type: 'afflicted', condition });
}

export function relieve(turn: Turn, creature: Creature, condition: ConditionId): void {
  if (creature.conditions[condition] && !isMonster(creature)) turn.tell({ type: 'recovered', condition });
  delete creature.conditions[condition];
}

export function setAlight(turn: Turn, creature: Creature, turns = BURNING_TURNS): void {
  if (!isFireproof(creature) && !terrainAt(turn.level, creature.at).wet) afflict(turn, creature, 'burning', turns);
}

/** Starts a fire on a square, if its ground can hold one. */
export function kindle(turn: Turn, cell: number): void {
  const { burns, bare } = terrainAt(turn.level, cell);
  if (!burns && !bare) return;
  turn.reshape(cell, 'fire');
  turn.kindled.add(cell);
  turn.level.fires.push({ at: cell, turns: FIRE_TURNS });
}

export function burstIntoFlames(turn: Turn, cell: number): void {
  for (const at of [cell, ...neighbours(turn.level, cell)]) kindle(turn, at);
}

/** Each fire ages, and from its second turn lights what burns beside it, so that a walker can keep ahead. */
export function spreadFires(turn: Turn): void {
  const { level } = turn;
  if (level.fires.length === 0) return;
  for (const fire of [...level.fires]) {
    if (--fire.turns < FIRE_TURNS - 1)
      for (const cell of neighbours(level, fire.at)) if (terrainAt(level, cell).burns) kindle(turn, cell);
    if (fire.turns <= 0 && level.terrain[fire.at] === CODE.fire) turn.reshape(fire.at, 'ash');
  }
  level.fires = level.fires.filter(({ turns }) => turns > 0);
}

export function hurtHero(turn: Turn, damage: number, cause: Cause, attack: Attack | null = null): void {
  const { hero, known } = turn;
  if (turn.isOver) return;
  hero.health = Math.max(0, hero.health - damage);
  turn.tell({ type: 'hurt', cause, damage, attack });
  if (hero.health > 0) return;
  if (perk(hero, 'revives')) {
    hero.gear.charm = null;
    hero.health = Math.ceil(hero.fullHealth / 2);
    hero.conditions = {};
    return turn.tell({ type: 'revived' });
  }
  known.outcome = 'lost';
  known.killer = cause;
  turn.tell({ type: 'died', cause });
}

function die(turn: Turn, monster: Monster): void {
  const { level, known } = turn;
  const breed = BREEDS[monster.breed];
  level.monsters = level.monsters.filter((other) => other !== monster);
  // Only a death that is seen is counted, or the score would tell of it.
  if (isInSight(turn, monster.at)) {
    known.kills[monster.breed] = (known.kills[monster.breed] ?? 0) + 1;
    if (!monster.minion) known.killPoints += breed.health;
  }
  if (monster.loot) turn.spill(monster.at, monster.loot);
  if (!breed.bursts) return;
  turn.showDeed(monster, 'bursts');
  burstIntoFlames(turn, monster.at);
}

export function wound(turn: Turn, monster: Monster, damage: number, by: Means): void {
  if (monster.health === 0) return;
  monster.health = Math.max(0, monster.health - damage);
  turn.show(monster.at, { type: 'wounded', breed: monster.breed, damage, left: monster.health, by });
  if (monster.health === 0) die(turn, monster);
  else turn.rouse(monster);
}

export function harm(turn: Turn, creature: Creature, damage: number, cause: Cause): void {
  if (isMonster(creature)) wound(turn, creature, damage, cause);
  else hurtHero(turn, damage, cause);
}
