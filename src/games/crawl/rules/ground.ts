// What the ground does to whoever enters it or stays on it.
import { pick } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS, CONDITION_IDS } from '../content/conditions.ts';
import { TERRAINS, TERRAIN_IDS, isFooting, isHazard, terrainAt, type Terrain } from '../content/terrain.ts';
import {
  afflict,
  burstIntoFlames,
  fullHealthOf,
  harm,
  heal,
  isFireproof,
  isMonster,
  kindle,
  relieve,
  setAlight,
  type Creature,
} from './harm.ts';
import { burnOf } from './queries/combat.ts';
import { perk } from './queries/gear.ts';
import { harms } from './queries/ground.ts';
import type { Turn } from './turn.ts';

const FAR = 15;

function feels(creature: Creature, ground: Terrain): boolean {
  if (ground.heals && creature.health === fullHealthOf(creature)) return false;
  if (!isMonster(creature)) return !isHazard(ground) || harms(creature, ground);
  const { flies, fireproof, spins, lurks } = BREEDS[creature.breed];
  if (ground.scorches) return !fireproof && (!flies || ground === TERRAINS.fire);
  return !flies && !(spins && ground.holds) && !(lurks && ground.opaque);
}

/** Sends a creature far off, to ground from which the way on is as open as it was from the level's entry. */
export function teleport(turn: Turn, creature: Creature): void {
  const { level } = turn;
  const ways = gridWays(level.width, level.height, (cell) => isFooting(terrainAt(level, cell)));
  const spots: number[] = [];
  distances(level.terrain.length, [level.entry], ways).forEach((steps, cell) => {
    if (steps >= 0 && terrainAt(level, cell).bare && turn.isVacant(cell)) spots.push(cell);
  });
  if (spots.length === 0) return;
  const far = spots.filter((cell) => apart(level, cell, creature.at) >= FAR);
  delete creature.conditions.held;
  if (isMonster(creature)) creature.aim = [];
  else turn.tell({ type: 'teleported' });
  enter(turn, creature, pick(turn.dice, far.length > 0 ? far : spots));
}

export function enter(turn: Turn, creature: Creature, cell: number): void {
  const ground = terrainAt(turn.level, cell);
  const terrain = TERRAIN_IDS[turn.level.terrain[cell]!]!;
  const breed = isMonster(creature) ? creature.breed : null;
  creature.at = cell;
  if (!breed) turn.isSightStale = true;
  if (ground.wet) relieve(turn, creature, 'burning');
  if (ground.bare || !feels(creature, ground)) return;

  if (ground.becomes) turn.reshape(cell, ground.becomes);
  if (ground.trap || ground.holds || ground.heals) turn.show(cell, { type: 'triggered', terrain, breed });
  if (ground.heals) heal(turn, creature, ground.heals + (breed ? 0 : perk(turn.hero, 'mending')));
  // The turn of entering counts down too.
  if (ground.holds) afflict(turn, creature, 'held', ground.holds + 1);
  if (ground.damage) harm(turn, creature, ground.damage, terrain);
  if (ground.trap === 'flames') burstIntoFlames(turn, cell);
  if (ground.trap === 'teleport') teleport(turn, creature);
}

/** The end of a turn for one creature: flames pass between it and the ground, and its conditions run down. */
export function endure(turn: Turn, creature: Creature): void {
  const ground = terrainAt(turn.level, creature.at);
  if (ground.scorches && feels(creature, ground) && !turn.kindled.has(creature.at)) setAlight(turn, creature);
  if (creature.conditions.burning && isFireproof(creature)) relieve(turn, creature, 'burning');
  if (creature.conditions.burning && ground.burns) kindle(turn, creature.at);
  if (Object.keys(creature.conditions).length === 0) return;
  for (const condition of CONDITION_IDS) {
    const turns = creature.conditions[condition];
    if (!turns || creature.health === 0) continue;
    const damage = condition === 'burning' && !isMonster(creature) ? burnOf(creature) : CONDITIONS[condition].damage;
    creature.conditions[condition] = turns - 1 || 1;
    if (damage) harm(turn, creature, damage, condition);
    if (turns === 1 && creature.health > 0) relieve(turn, creature, condition);
  }
}
