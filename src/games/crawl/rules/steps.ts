// The hero's steps.
import { beside, neighbours } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { CODE } from '../content/terrain.ts';
import { wakeSleepersWithin } from './alertness.ts';
import { strikeHero } from './attacks.ts';
import { attack } from './blows.ts';
import { enter } from './ground.ts';
import { woundFromBlow } from './queries/combat.ts';
import { harries } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { targetOf } from './queries/targets.ts';
import { updateSight } from './senses.ts';
import type { Turn } from './turn.ts';

/** Says whether it was a step. */
export function stepOrAttack(turn: Turn, way: number): boolean {
  const how = targetOf(turn.known, way)?.how;
  if (how === 'blow' || how === 'reach') attack(turn, way, false);
  else if (turn.hero.conditions.held) turn.tell({ type: 'struggled' });
  else {
    step(turn, way, how === 'lunge');
    return how === undefined;
  }
  return false;
}

function step(turn: Turn, way: number, isLunge: boolean): void {
  const { hero, level } = turn;
  const next = beside(level, hero.at, way);
  if (!isLunge) takePartingBlows(turn);
  if (turn.isOver) return;
  if (level.terrain[next] === CODE.door) unlock(turn, next);
  turn.tell({ type: 'moved', direction: DIRECTIONS[way]! });
  enter(turn, hero, next);
  updateSight(turn);
  if (isLunge) attack(turn, way, true);
  if (hasPerk(hero, 'clatter')) wakeSleepersWithin(turn, perk(hero, 'clatter'));
}

/** They cost the monsters nothing: each still gets its action. */
function takePartingBlows(turn: Turn): void {
  const { hero, level } = turn;
  for (const monster of turn.monstersOn(neighbours(level, hero.at))) {
    if (turn.isOver || !harries(monster, hero)) continue;
    strikeHero(turn, monster, 'parting', woundFromBlow(turn.field, monster, 'parting'));
  }
}

function unlock(turn: Turn, door: number): void {
  turn.hero.pouch.key--;
  turn.setTerrain(door, 'doorway');
  turn.tell({ type: 'unlocked' });
}
