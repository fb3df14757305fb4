// Places the monsters that live outside the vaults.
import { chance, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { apart, around, columnOf, rowOf } from '../../../grid/area.ts';
import type { Breed } from '../content/behaviours.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import { DEPTHS } from '../content/depths.ts';
import { ELITE_NAMES, GIFTS, GIFT_IDS } from '../content/elites.ts';
import { HERO } from '../content/hero.ts';
import { RANKS } from '../content/ranks.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { fullHealthOf, spawn } from '../rules/creatures.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import type { Level } from '../rules/state.ts';
import type { Monster } from '../rules/view.ts';
import type { Site } from './site.ts';

/** The odds that a chaser is found asleep. */
const NAP_ODDS = 0.15;
/** The odds that a monster keeps company with the one before, and within how many steps. Mixed bands make the fights. */
const BAND = { odds: 0.55, steps: 3 } as const;

/** Farther than the hero sees, with a step to spare. */
export function isOutOfSight(level: Level, from: number, cell: number): boolean {
  const across = columnOf(level, cell) - columnOf(level, from);
  const down = rowOf(level, cell) - rowOf(level, from);
  return across * across + down * down > (HERO.sight + 1) ** 2;
}

function isHabitat(site: Site, { gait, lurks }: Breed, cell: number): boolean {
  const ground = terrainAt(site.level, cell);
  if (gait === 'swims') return ground.wet === true;
  if (lurks) return ground === TERRAINS.grass;
  if (!ground.bare) return false;
  // One that never moves must not plug a corridor.
  return gait !== 'rooted' || site.isClearing(cell);
}

function startsAsleep(dice: Dice, { sleeps, gait }: Breed): boolean {
  if (sleeps) return true;
  return gait === 'chases' && chance(dice, NAP_ODDS);
}

/** The spots in order of how little a visit adds to the shortest way through the level. */
function alongTheWay(site: Site, spots: number[], goal: number): number[] {
  const { level } = site;
  const fromEntry = site.stepsFrom(level.entry);
  const reached = spots.filter((cell) => fromEntry[cell]! >= 0);
  const porch = reached.reduce((best, cell) => (apart(level, cell, goal) < apart(level, best, goal) ? cell : best));
  const fromPorch = site.stepsFrom(porch);
  return reached.sort((a, b) => fromEntry[a]! + fromPorch[a]! - fromEntry[b]! - fromPorch[b]!);
}

/** Its gift is one that adds to what it has. */
function ennoble({ dice }: Site, monster: Monster, name: (typeof ELITE_NAMES)[number]): void {
  const breed = BREEDS[monster.breed];
  const gifts = GIFT_IDS.filter((id) => Object.keys(GIFTS[id].adds).every((behaviour) => !(behaviour in breed)));
  monster.elite = { name, gift: pick(dice, gifts) };
  monster.health = fullHealthOf(monster);
}

/** A thief has no hands free for a prize, and a splitter would leave its name in doubt. */
function canBeElite({ breed }: Monster): boolean {
  const { gait, splits, bites } = BREEDS[breed];
  return gait === 'chases' && !splits && bites?.[0]?.does !== 'steal';
}

function nameElites(site: Site, roamers: Monster[]): void {
  const { dice, level, stock, place } = site;
  const { elites, giftedGuardians } = RANKS[place.rank - 1]!;
  const names = shuffle(dice, [...ELITE_NAMES]);
  const chosen = shuffle(dice, roamers.filter(canBeElite)).slice(0, DEPTHS[place.depth - 1]!.elites + elites);
  for (const monster of chosen) {
    ennoble(site, monster, names.pop()!);
    monster.loot = stock.anyPrize();
  }
  const guardian = level.monsters.find(isGuardian);
  if (guardian && giftedGuardians) ennoble(site, guardian, names.pop()!);
}

export function populate(site: Site, goal: number): void {
  const { dice, level, stock, place } = site;
  const { monsters, staples } = DEPTHS[place.depth - 1]!;
  const distant = site.cellsOf(() => true).filter((cell) => isOutOfSight(level, level.entry, cell));
  const spots = shuffle(dice, distant);
  const free = new Set(spots);
  const inVaults = level.monsters.length;
  const settle = (id: BreedId, among: number[], leader?: Monster): boolean => {
    const breed = BREEDS[id];
    const suits = (cell: number): boolean => free.has(cell) && isHabitat(site, breed, cell);
    const nearLeader = leader && among.find((cell) => apart(level, cell, leader.at) <= BAND.steps && suits(cell));
    const home = nearLeader ?? among.find(suits);
    if (home === undefined) return false;
    const asleep = startsAsleep(dice, breed);
    const den = [home, ...around(level, home).filter(suits)];
    for (const cell of den.slice(0, breed.pack ?? 1)) {
      spawn(level, id, cell, { asleep });
      free.delete(cell);
    }
    return true;
  };
  const onTheWay = alongTheWay(site, spots, goal);
  for (const id of staples) settle(id, onTheWay);
  const loners = level.monsters.length;
  // One with nowhere to live, such as an eel on a dry level, gives its place to another.
  for (let left = monsters - staples.length; left > 0; left--) {
    const last = level.monsters.length > loners && chance(dice, BAND.odds) ? level.monsters.at(-1)! : undefined;
    shuffle(dice, [...stock.natives]).some((id) => settle(id, spots, last));
  }
  nameElites(site, level.monsters.slice(inVaults));
}
