// Conditions begin and end. Only the hero's are told, since a monster's show on it.
import type { ConditionId } from '../content/conditions.ts';
import { isMonster, type Creature } from './creatures.ts';
import type { Turn } from './turn.ts';

/** It lasts this turn and `turns - 1` more, or as long as it already would. */
export function afflict(turn: Turn, creature: Creature, condition: ConditionId, turns: number): void {
  const before = creature.conditions[condition] ?? 0;
  creature.conditions[condition] = Math.max(before, turns);
  if (isMonster(creature) || turn.isOver) return;
  if (before === 0) turn.tell({ type: 'afflicted', condition });
}

/** For a condition that bears on what one can do: this turn's action is over, so this turn must not count. */
export function afflictFromNextTurn(turn: Turn, creature: Creature, condition: ConditionId, turns: number): void {
  afflict(turn, creature, condition, turns + 1);
}

export function relieve(turn: Turn, creature: Creature, condition: ConditionId): void {
  if (creature.conditions[condition] && !isMonster(creature)) turn.tell({ type: 'recovered', condition });
  delete creature.conditions[condition];
}
