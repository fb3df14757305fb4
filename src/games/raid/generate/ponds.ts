import { chance } from '../../../engine/dice.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { FIELD, GROUND } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { stancesFor } from '../rules/queries/field.ts';
import { boxOf, threatensHero } from '../rules/queries/village.ts';
import type { Draft } from './draft.ts';

/** The chance that a tile of grass beside a pond is flooded too. */
const RAGGED_SHORE = 0.3;

/** The tiles from which the Queen could hit a cannon or a tower and be hit by none. */
function perchesOf({ buildings, fire }: Draft): number[] {
  const stances = buildings
    .filter(threatensHero)
    .flatMap((defence) => DIRECTIONS.map((facing) => stancesFor(HEROES.queen.weapon, boxOf(defence), facing)));
  return stances.flatMap((cells) => cells.filter((cell) => fire[cell] === 0));
}

/**
 * The Queen outranges cannons and towers, so on open ground she could peel a village from its edge without a scratch.
 * This puts ponds on her perches against the defences built so far. Their shores are ragged, but only on grass.
 */
export function digPonds(draft: Draft, where: 'anywhere' | 'on grass'): void {
  const { dice, ground, fire } = draft;
  const flooded = perchesOf(draft).filter((cell) => where === 'anywhere' || ground[cell] === GROUND.grass);
  for (const cell of flooded) ground[cell] = GROUND.water;

  const shore = new Set<number>();
  for (const cell of flooded) {
    for (let way = 0; way < WAYS.length; way++) {
      const next = beside(FIELD, cell, way);
      if (next >= 0 && ground[next] === GROUND.grass && fire[next] === 0) shore.add(next);
    }
  }
  for (const cell of shore) if (chance(dice, RAGGED_SHORE)) ground[cell] = GROUND.water;
}
