// Fire on the ground, and on whoever stands in it.
import { neighbours } from '../../../grid/area.ts';
import { BURNING_TURNS } from '../content/conditions.ts';
import { CODE, terrainAt } from '../content/terrain.ts';
import { afflict } from './conditions.ts';
import { isFireproof, type Creature } from './creatures.ts';
import type { Fire } from './state.ts';
import type { Turn } from './turn.ts';

/** Turns for which a square burns. */
const FIRE_TURNS = 4;
/** A fire spreads only from this age, so that a walker can keep ahead of it. */
const SPREADING_AGE = 2;

export function setAlight(turn: Turn, creature: Creature, turns = BURNING_TURNS): void {
  if (isFireproof(creature) || terrainAt(turn.level, creature.at).wet) return;
  afflict(turn, creature, 'burning', turns);
}

/** Starts a fire on a square, if its ground can hold one. */
export function kindle(turn: Turn, cell: number): void {
  const { burns, bare } = terrainAt(turn.level, cell);
  if (!burns && !bare) return;
  turn.setTerrain(cell, 'fire');
  turn.newFires.add(cell);
  turn.level.fires.push({ at: cell, turns: FIRE_TURNS });
}

export function burstIntoFlames(turn: Turn, cell: number): void {
  for (const at of [cell, ...neighbours(turn.level, cell)]) kindle(turn, at);
}

export function spreadFires(turn: Turn): void {
  const { level } = turn;
  if (level.fires.length === 0) return;
  // A copy, so that a fire lit now does not age until the next turn.
  for (const fire of [...level.fires]) burn(turn, fire);
  level.fires = level.fires.filter(({ turns }) => turns > 0);
}

/** A fire ages, lights what burns beside it, and in the end leaves ash. */
function burn(turn: Turn, fire: Fire): void {
  fire.turns--;
  const age = FIRE_TURNS - fire.turns;
  if (age >= SPREADING_AGE) lightNeighbours(turn, fire.at);
  if (fire.turns <= 0 && turn.level.terrain[fire.at] === CODE.fire) turn.setTerrain(fire.at, 'ash');
}

function lightNeighbours(turn: Turn, cell: number): void {
  for (const next of neighbours(turn.level, cell)) if (terrainAt(turn.level, next).burns) kindle(turn, next);
}
