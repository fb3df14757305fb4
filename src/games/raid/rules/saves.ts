import { same } from '../../../engine/patch.ts';
import type { Saves } from '../../../engine/saves.ts';
import { LEVELS, RETRY } from '../content/levels.ts';
import { BUDGET, TROOP_KINDS } from '../content/troops.ts';
import { MIGRATIONS } from './migrations.ts';
import { survey } from './plots.ts';
import { costOf, lossesOf } from './queries/army.ts';
import { cellOf, isOnField, pointOf, squaredDistance } from './queries/field.ts';
import { boxOf } from './queries/village.ts';
import { stateSchema, type State } from './state.ts';
import {
  optionsSchema,
  type Building,
  type Options,
  type Raid,
  type Raider,
  type Troop,
  type Village,
} from './view.ts';

const hasPossibleHealth = ({ health, max }: Building | Raider): boolean => health <= max;

function fitsOnField(building: Building): boolean {
  const { right, bottom } = boxOf(building);
  return isOnField({ x: right, y: bottom });
}

function isVillageSound({ buildings, plots, fire }: Village): boolean {
  if (buildings[0]?.kind !== 'hall') return false;
  if (!buildings.every(hasPossibleHealth)) return false;
  if (!buildings.every(fitsOnField)) return false;
  return same({ plots, fire }, survey(buildings));
}

function hasUnbrokenRoute(troop: Troop): boolean {
  const trail = [...troop.route, cellOf(troop)].map(pointOf);
  return trail.slice(1).every((point, at) => squaredDistance(point, trail[at]!) === 1);
}

function isTroopSound({ buildings }: Village, troop: Troop): boolean {
  if (troop.health === 0 || !hasUnbrokenRoute(troop)) return false;
  if (troop.target === null) return true;
  const target = buildings[troop.target];
  return target !== undefined && target.health > 0;
}

function isArmySound(raid: Raid): boolean {
  const { village, hero, troops, army, nextArmy, reserves } = raid;
  if (costOf(army) > BUDGET || costOf(nextArmy) > BUDGET) return false;
  if (TROOP_KINDS.some((kind) => reserves[kind] > army[kind]) || lossesOf(raid) < 0) return false;
  if (raid.isScouting && !same(army, reserves)) return false;
  if (![hero, ...troops].every(hasPossibleHealth)) return false;
  return troops.every((troop) => isTroopSound(village, troop));
}

/** A timer that stood at zero in its own phase would never run out. */
function isTimeSound({ level, phase, clock, respite, tallies, kindsRazed }: Raid): boolean {
  if (tallies.length !== level - 1 || kindsRazed.length !== level - 1) return false;
  if (phase === 'fighting') return clock > 0;
  if (phase === 'respite') return respite > 0 && level < LEVELS.length;
  return true;
}

function isRetrySound({ phase, isScouting, offer, retries, failures }: Raid): boolean {
  if (retries + failures > RETRY.uses) return false;
  if (isScouting && phase !== 'fighting') return false;
  return phase === 'beaten' ? offer !== null && retries > 0 : offer === null;
}

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: ({ raid }) =>
    isVillageSound(raid.village) && isTimeSound(raid) && isArmySound(raid) && isRetrySound(raid),
};
