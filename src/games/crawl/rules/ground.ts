// What the ground does to whoever enters it or stays on it.
import { pick } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import { TERRAINS, isFooting, isHazard, terrainAt, terrainIdAt, type Terrain } from '../content/terrain.ts';
import { hold } from './balance.ts';
import { afflictFromNextTurn, relieve } from './conditions.ts';
import { fullHealthOf, isFireproof, isMonster, type Creature } from './creatures.ts';
import { burstIntoFlames, kindle, setAlight } from './fire.ts';
import { harm, heal } from './harm.ts';
import { breedOf } from './queries/breed.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { harms } from './queries/ground.ts';
import type { Turn } from './turn.ts';

/** A teleport goes at least this many steps, where the level allows. */
const TELEPORT_STEPS = 15;

function isAffectedBy(creature: Creature, ground: Terrain): boolean {
  // A fountain is not wasted on the healthy.
  if (ground.heals && creature.health === fullHealthOf(creature)) return false;
  if (!isMonster(creature)) return !isHazard(ground) || harms(creature, ground);

  const { flies, fireproof, spins, lurks } = breedOf(creature);
  if (ground.scorches && fireproof) return false;
  if (flies) return ground === TERRAINS.fire;
  if (ground.holds) return !spins;
  if (ground.opaque) return !lurks;
  return true;
}

/** Every move of the hero or of a monster ends here. */
export function enter(turn: Turn, creature: Creature, cell: number): void {
  const ground = terrainAt(turn.level, cell);
  const wadesIn = ground.wet && !terrainAt(turn.level, creature.at).wet;
  creature.at = cell;
  if (!isMonster(creature)) turn.isSightStale = true;
  if (wadesIn && !isMonster(creature) && !hasPerk(creature, 'lightFooted'))
    turn.tell({ type: 'triggered', terrain: 'water', breed: null });
  if (ground.wet) relieve(turn, creature, 'burning');
  if (!ground.bare && isAffectedBy(creature, ground)) trigger(turn, creature, cell);
}

function trigger(turn: Turn, creature: Creature, cell: number): void {
  const terrain = terrainIdAt(turn.level, cell);
  const { becomes, trap, holds, heals, damage } = TERRAINS[terrain];
  const breed = isMonster(creature) ? creature.breed : null;
  const mending = isMonster(creature) ? 0 : perk(creature, 'mending');

  if (becomes) turn.setTerrain(cell, becomes);
  // Ground that only hurts needs no event of its own, since the wound names it.
  if (trap || holds || heals) turn.tellIfSeen(cell, { type: 'triggered', terrain, breed });
  if (heals) heal(turn, creature, heals + mending);
  if (holds && isMonster(creature)) hold(turn, creature, holds);
  else if (holds) afflictFromNextTurn(turn, creature, 'held', holds);
  if (damage) harm(turn, creature, damage, terrain);
  if (trap === 'flames') burstIntoFlames(turn, cell);
  if (trap === 'teleport') teleport(turn, creature);
}

/**
 * Sends a creature far off. It lands only where one could walk from the level's entry without harm or a key, since any
 * bare square might be inside a locked vault.
 */
export function teleport(turn: Turn, creature: Creature): void {
  const { level } = turn;
  const overFooting = gridWays(level.width, level.height, (cell) => isFooting(terrainAt(level, cell)));
  const spots: number[] = [];
  distances(level.terrain.length, [level.entry], overFooting).forEach((steps, cell) => {
    if (steps >= 0 && isLandingSpot(turn, cell)) spots.push(cell);
  });
  if (spots.length === 0) return;
  const far = spots.filter((cell) => apart(level, cell, creature.at) >= TELEPORT_STEPS);
  delete creature.conditions.held;
  if (isMonster(creature)) creature.aim = [];
  else turn.tell({ type: 'teleported' });
  enter(turn, creature, pick(turn.dice, far.length > 0 ? far : spots));
}

export function isLandingSpot(turn: Turn, cell: number): boolean {
  return terrainAt(turn.level, cell).bare === true && turn.isVacant(cell);
}

/** At the end of a turn, burning ground lights a creature, and a burning creature lights the ground. */
export function passFlames(turn: Turn, creature: Creature): void {
  const ground = terrainAt(turn.level, creature.at);
  const isAblaze = ground.scorches && !turn.newFires.has(creature.at);
  if (isAblaze && isAffectedBy(creature, ground)) setAlight(turn, creature);
  if (!creature.conditions.burning) return;
  if (isFireproof(creature)) relieve(turn, creature, 'burning');
  else if (ground.burns) kindle(turn, creature.at);
}
