import type { Verdict } from '../../../engine/verdict.ts';
import { runDownConditions } from './ailments.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { Creature } from './creatures.ts';
import { use } from './effects.ts';
import type { CrawlEvent } from './events.ts';
import { spreadFires } from './fire.ts';
import { passFlames } from './ground.ts';
import { shootArrow, stepOrAttack } from './hero.ts';
import { moveMonsters } from './monsters.ts';
import { drop, equip, remove, take } from './pack.ts';
import { observe, updateSight } from './senses.ts';
import { descend, isOnStairs } from './stairs.ts';
import type { State } from './state.ts';
import { Turn } from './turn.ts';

/**
 * Plays one command, which is one turn. The hero acts first, then each monster, then fire spreads, and then everyone's
 * conditions run down. Last, the hero's knowledge is brought up to date, so the view never shows half a turn.
 */
export function apply(state: State, line: string): Verdict<CrawlEvent> {
  const command = parse(line);
  if ('ok' in command) return command;
  const refusal = refusalOf(state.known, command);
  if (refusal) return refusal;

  const turn = new Turn(state);
  state.known.turn++;
  state.known.chart.changed = [];
  perform(turn, command);
  // The old level is gone, so nothing on it gets a parting blow.
  if (isOnStairs(turn)) return { ok: true, events: [...turn.events, ...descend(state)] };

  // Monsters act on what they can see, which the hero's deed may have changed.
  updateSight(turn);
  moveMonsters(turn);
  spreadFires(turn);
  for (const creature of [...turn.level.monsters, turn.hero]) endTurn(turn, creature);
  observe(turn);
  return { ok: true, events: turn.events };
}

function perform(turn: Turn, command: Command): void {
  switch (command.verb) {
    case 'move':
      return stepOrAttack(turn, command.way);
    case 'shoot':
      return shootArrow(turn, command.way);
    case 'take':
      return take(turn);
    case 'use':
      return use(turn, command.item);
    case 'equip':
      return equip(turn, command.item);
    case 'remove':
      return remove(turn, command.item);
    case 'drop':
      return drop(turn, command.item);
    case 'wait':
      return turn.tell({ type: 'waited' });
  }
}

function endTurn(turn: Turn, creature: Creature): void {
  if (turn.isOver || creature.health === 0) return;
  passFlames(turn, creature);
  runDownConditions(turn, creature);
}
