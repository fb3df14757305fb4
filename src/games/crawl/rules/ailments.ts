import { CONDITIONS, CONDITION_IDS, type ConditionId } from '../content/conditions.ts';
import { relieve } from './conditions.ts';
import { isMonster, type Creature } from './creatures.ts';
import { harm } from './harm.ts';
import { burnOf } from './queries/combat.ts';
import type { Turn } from './turn.ts';

function damageOf(creature: Creature, condition: ConditionId): number {
  if (condition === 'burning' && !isMonster(creature)) return burnOf(creature);
  return CONDITIONS[condition].damage ?? 0;
}

/** Each of a creature's conditions does its harm, and loses a turn. */
export function runDownConditions(turn: Turn, creature: Creature): void {
  if (Object.keys(creature.conditions).length === 0) return;
  for (const condition of CONDITION_IDS) {
    const turnsLeft = creature.conditions[condition];
    if (!turnsLeft) continue;
    const isLastTurn = turnsLeft === 1;
    if (!isLastTurn) creature.conditions[condition] = turnsLeft - 1;
    const damage = damageOf(creature, condition);
    if (damage > 0) harm(turn, creature, damage, condition);
    // The dead do not recover.
    if (creature.health === 0) return;
    if (isLastTurn) relieve(turn, creature, condition);
  }
}
