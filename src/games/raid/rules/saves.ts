import { same } from '../../../engine/patch.ts';
import type { Saves } from '../../../engine/saves.ts';
import { LEVELS } from '../content/levels.ts';
import { TROOPS, TROOP_KINDS } from '../content/troops.ts';
import { cellOf, isOnField, pointOf, squared } from './queries/field.ts';
import { areaOf, survey } from './queries/village.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options, type Raid, type Troop, type Village } from './view.ts';

function isSound({ buildings, plots, fire }: Village): boolean {
  return (
    buildings[0]?.kind === 'hall' &&
    buildings.every((building) => {
      const { right, bottom } = areaOf(building);
      return building.health <= building.max && isOnField({ x: right, y: bottom });
    }) &&
    same({ plots, fire }, survey(buildings))
  );
}

function isOnItsWay({ buildings }: Village, troop: Troop): boolean {
  const trail = [...troop.route, cellOf(troop)].map(pointOf);
  const isUnbroken = trail.slice(1).every((point, at) => squared(point, trail[at]!) === 1);
  return troop.health > 0 && isUnbroken && (troop.target === null || (buildings[troop.target]?.health ?? 0) > 0);
}

function holdsTogether({ level, phase, clock, respite, village, hero, troops, reserves, tallies }: Raid): boolean {
  return (
    isSound(village) &&
    tallies.length === level - 1 &&
    (phase !== 'fighting' || clock > 0) &&
    (phase !== 'respite' || (respite > 0 && level < LEVELS.length)) &&
    TROOP_KINDS.every((kind) => reserves[kind] <= TROOPS[kind].ranks) &&
    [hero, ...troops].every((raider) => raider.health <= raider.max) &&
    troops.every((troop) => isOnItsWay(village, troop))
  );
}

export const saves: Saves<Options, State> = {
  migrations: [],
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: ({ raid }) => holdsTogether(raid),
};
