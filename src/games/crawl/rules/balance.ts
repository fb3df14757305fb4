// How free blows are earned: a monster that is held or reeling does not strike back.
import { around } from '../../../grid/area.ts';
import { GUARDIAN_HELD_TURNS, PRIMED_TURNS, REELING } from '../content/conditions.ts';
import { rouse } from './alertness.ts';
import { afflictFromNextTurn } from './conditions.ts';
import { aimedAttackOf } from './queries/breed.ts';
import { isAiming, isGuardian } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

export function hold(turn: Turn, monster: Monster, turns: number): void {
  // No leap or charge starts from a hold.
  if (isAiming(monster) && aimedAttackOf(monster).carries) monster.aim = [];
  const most = isGuardian(monster) ? GUARDIAN_HELD_TURNS : Infinity;
  afflictFromNextTurn(turn, monster, 'held', Math.min(most, turns + perk(turn.hero, 'knots')));
}

/** It drops its big attack, and does nothing this turn or during so many more of the hero's. */
export function reel(turn: Turn, monster: Monster, turns: number): void {
  if (monster.health === 0) return;
  rouse(turn, monster);
  monster.aim = [];
  afflictFromNextTurn(turn, monster, 'reeling', turns);
}

/** After a miss or a tool. */
export function stagger(turn: Turn, monster: Monster, turns: number): void {
  reel(turn, monster, turns + perk(turn.hero, 'stagger'));
}

/** The monsters round a square reel, unless they have only just found their feet. */
export function shakeAround(turn: Turn, cell: number): void {
  for (const monster of turn.monstersOn(around(turn.level, cell))) {
    if (!monster.conditions.braced && !monster.conditions.reeling) reel(turn, monster, REELING.shaken);
  }
}

export function slam(turn: Turn, monster: Monster): void {
  if (monster.health > 0) turn.tellDeed(monster, 'slammed');
  if (hasPerk(turn.hero, 'tremor')) shakeAround(turn, monster.at);
}

export function prime(turn: Turn): void {
  afflictFromNextTurn(turn, turn.hero, 'primed', PRIMED_TURNS);
}
