// One command played out on one level.
import { runDownConditions } from './ailments.ts';
import type { Command } from './commands.ts';
import type { Creature } from './creatures.ts';
import { use } from './effects.ts';
import { spreadFires } from './fire.ts';
import { passFlames } from './ground.ts';
import { shootArrow, throwItem } from './missiles.ts';
import { moveMonsters } from './monsters.ts';
import { buy, chooseBoon } from './offers.ts';
import { drop, equip, remove, take } from './pack.ts';
import { beginPhase } from './phases.ts';
import { isGuardian } from './queries/foes.ts';
import { updateSight } from './senses.ts';
import { stepOrAttack } from './steps.ts';
import { ply } from './tools.ts';
import type { Turn } from './turn.ts';
import type { Exit } from './view.ts';

function perform(turn: Turn, command: Command): void {
  switch (command.verb) {
    case 'move':
      turn.hero.last = stepOrAttack(turn, command.way) ? 'step' : 'other';
      return;
    case 'shoot':
      return shootArrow(turn, command.way);
    case 'throw':
      return throwItem(turn, command.item, command.way, command.squares);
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
    case 'choose':
      return chooseBoon(turn, command.number);
    case 'buy':
      return buy(turn, command.number);
    default:
      return ply(turn, command.verb, command.way, command.squares);
  }
}

function endTurn(turn: Turn, creature: Creature): void {
  if (turn.isOver || creature.health === 0) return;
  passFlames(turn, creature);
  runDownConditions(turn, creature);
}

/** The staircase that the hero has stepped onto. */
export function exitTaken({ level, hero, isOver }: Turn): Exit | undefined {
  return isOver ? undefined : level.exits.find(({ at }) => at === hero.at);
}

/**
 * The hero acts first, then each monster, then fire spreads, and then everyone's conditions run down. Says whether a
 * turn passed on this level: choosing and buying take none, and nothing follows a hero down the stairs.
 */
export function playRound(turn: Turn, command: Command): boolean {
  const { known, hero } = turn;
  known.chart.changed = [];
  perform(turn, command);
  if ('number' in command) return false;
  known.turn++;
  if (command.verb !== 'move') hero.last = command.verb === 'wait' ? 'wait' : 'other';
  if (exitTaken(turn)) return false;

  // Monsters act on what they can see, which the hero's deed may have changed.
  updateSight(turn);
  moveMonsters(turn);
  spreadFires(turn);
  for (const monster of turn.level.monsters.slice()) endTurn(turn, monster);
  endTurn(turn, hero);
  for (const guardian of turn.level.monsters.filter(isGuardian)) if (!turn.isOver) beginPhase(turn, guardian);
  return true;
}
