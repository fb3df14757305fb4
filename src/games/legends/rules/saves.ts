import { sumOf } from '../../../engine/numbers.ts';
import type { Saves } from '../../../engine/saves.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import { catalogueSchema, type Item } from '../content/data/catalogue.ts';
import { weaponsOf } from './queries/gear.ts';
import { fullHealth, isStanding } from './queries/heroes.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Hero, type Options, type View } from './view.ts';

function heroHolds(view: View, hero: Hero): boolean {
  const are = (places: number[], ...types: Item['type'][]): boolean =>
    places.every((place) => types.includes(view.catalogue.items[place]?.type as Item['type']));
  return (
    are(hero.weapons, 'weapon') &&
    are(hero.armor, 'armor') &&
    are(hero.spells, 'spell') &&
    are(hero.pack, 'weapon', 'armor', 'potion') &&
    sumOf(weaponsOf(view, hero), ({ hands }) => hands) <= 2 &&
    hero.health <= fullHealth(hero) &&
    hero.mana <= hero.fullMana
  );
}

function landHolds({ land: { size, tiles, champion, realm }, at, cameFrom, catalogue, deeds, outcome }: View): boolean {
  const isOpen = (cell: number): boolean => tiles[cell] !== undefined && tiles[cell] !== 'blocked';
  if (tiles.length !== size * size || !isOpen(at) || !isOpen(cameFrom) || !catalogue.monsters[champion]) return false;
  const steps = distances(tiles.length, [at], gridWays(size, size, isOpen));
  return (
    tiles.every((_, cell) => !isOpen(cell) || steps[cell]! >= 0) &&
    (outcome === 'won' || (deeds.champions === realm && tiles.includes('champion')))
  );
}

function battleHolds({ battle, party, outcome }: View): boolean {
  if (!battle) return party.every(isStanding);
  const { foes, turn } = battle;
  return (
    foes.length === party.length &&
    foes.some(isStanding) &&
    foes.every((foe) => foe.victim < party.length && foe.health <= foe.fullHealth) &&
    turn < party.length &&
    (outcome === 'lost' || isStanding(party[turn]!))
  );
}

export const saves: Saves<Options, State> = {
  migrations: [],
  options: optionsSchema,
  data: catalogueSchema,
  state: stateSchema,
  holdsTogether: ({ known }) =>
    landHolds(known) && battleHolds(known) && known.party.every((hero) => heroHolds(known, hero)),
};
