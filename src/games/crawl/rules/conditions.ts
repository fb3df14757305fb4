// Conditions begin and end. A monster's are told as they begin, and show on it until they end.
import { CONDITIONS, type ConditionId } from '../content/conditions.ts';
import { isMonster, type Creature } from './creatures.ts';
import { whoIs } from './events.ts';
import type { Turn } from './turn.ts';

/** It lasts this turn and `turns - 1` more, or as long as it already would. */
export function afflict(turn: Turn, creature: Creature, condition: ConditionId, turns: number): void {
  if (creature.health === 0) return;
  const before = creature.conditions[condition] ?? 0;
  creature.conditions[condition] = Math.max(before, turns);
  if (before > 0 || turn.isOver) return;
  if (!isMonster(creature)) turn.tell({ type: 'afflicted', condition });
  else if (CONDITIONS[condition].befalls)
    turn.tellIfSeen(creature.at, { type: 'suffered', ...whoIs(creature), condition });
}

/** For a condition that bears on what one can do: this turn's action is over, so this turn must not count. */
export function afflictFromNextTurn(turn: Turn, creature: Creature, condition: ConditionId, turns: number): void {
  afflict(turn, creature, condition, turns + 1);
}

export function relieve(turn: Turn, creature: Creature, condition: ConditionId): void {
  if (creature.conditions[condition] && !isMonster(creature)) turn.tell({ type: 'recovered', condition });
  delete creature.conditions[condition];
}
