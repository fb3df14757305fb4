import { CONDITIONS, CONDITION_IDS, REELING, type ConditionId } from '../content/conditions.ts';
import { relieve } from './conditions.ts';
import { isMonster, type Creature } from './creatures.ts';
import { harm } from './harm.ts';
import { burnOf } from './queries/combat.ts';
import { perk } from './queries/gear.ts';
import type { Turn } from './turn.ts';

function damageOf({ hero }: Turn, creature: Creature, condition: ConditionId): number {
  const damage = CONDITIONS[condition].damage ?? 0;
  if (condition !== 'burning') return damage;
  return isMonster(creature) ? damage + perk(hero, 'heat') : burnOf(creature);
}

/** Each of a creature's conditions does its harm, and loses a turn. */
export function runDownConditions(turn: Turn, creature: Creature): void {
  if (Object.keys(creature.conditions).length === 0) return;
  const findsItsFeet = creature.conditions.reeling === 1;
  for (const condition of CONDITION_IDS) {
    const turnsLeft = creature.conditions[condition];
    if (!turnsLeft) continue;
    const isLastTurn = turnsLeft === 1;
    if (!isLastTurn) creature.conditions[condition] = turnsLeft - 1;
    const damage = damageOf(turn, creature, condition);
    if (damage > 0) harm(turn, creature, damage, condition);
    // The dead do not recover.
    if (creature.health === 0) return;
    if (isLastTurn) relieve(turn, creature, condition);
  }
  if (findsItsFeet) creature.conditions.braced = REELING.braced;
}
