import { sumOf } from '../../../engine/numbers.ts';
import type { Saves } from '../../../engine/saves.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import { catalogueSchema, type Item } from '../content/data/catalogue.ts';
import { HANDS } from '../content/heroes.ts';
import { isRelic } from '../content/rewards.ts';
import { MOST_WON_SKILLS } from '../content/skills.ts';
import { MIGRATIONS } from './migrations.ts';
import { weaponsOf } from './queries/gear.ts';
import { fullHealth, isStanding } from './queries/heroes.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Hero, type Options, type View } from './view.ts';

function heroHolds(view: View, hero: Hero): boolean {
  const areAll = (places: number[], ...types: Item['type'][]): boolean =>
    places.every((place) => types.some((type) => view.catalogue.items[place]?.type === type));
  if (!areAll(hero.weapons, 'weapon') || !areAll(hero.armor, 'armor')) return false;
  if (!areAll(hero.spells, 'spell') || !areAll(hero.pack, 'weapon', 'armor', 'potion')) return false;
  if (sumOf(weaponsOf(view, hero), ({ hands }) => hands) > HANDS) return false;
  return hero.health <= fullHealth(hero) && hero.mana <= hero.fullMana;
}

function landHolds({ land, at, cameFrom }: View): boolean {
  const { size, tiles } = land;
  const isOpen = (cell: number): boolean => tiles[cell] !== undefined && tiles[cell] !== 'blocked';
  if (tiles.length !== size * size) return false;
  if (!isOpen(at) || !isOpen(cameFrom)) return false;
  const steps = distances(tiles.length, [at], gridWays(size, size, isOpen));
  return tiles.every((_, cell) => !isOpen(cell) || steps[cell]! >= 0);
}

function sitesHold({ land: { tiles, terrain, markets, encounters } }: View): boolean {
  const marketCells = new Set(markets.map(({ cell }) => cell));
  if (terrain.length !== tiles.length || markets.some(({ cell }) => tiles[cell] !== 'market')) return false;
  if (tiles.some((tile, cell) => tile === 'market' && !marketCells.has(cell))) return false;
  return encounters.every(({ cell }) => tiles[cell] === 'wilds');
}

function prizesHold({ prizes, party }: View): boolean {
  return prizes.every(({ id, hero }) => party[hero] && (isRelic(id) || party[hero].skills.length < MOST_WON_SKILLS));
}

function championHolds({ land, catalogue, deeds, outcome }: View): boolean {
  if (!catalogue.monsters[land.champion]) return false;
  if (deeds.felled.length > deeds.champions) return false;
  if (outcome === 'won') return true;
  return deeds.champions === land.realm && land.tiles.includes('champion');
}

function battleHolds({ battle, party, outcome }: View): boolean {
  if (!battle) return party.every(isStanding);
  const { foes, turn } = battle;
  if (foes.length === 0 || (outcome !== 'lost' && !foes.some(isStanding))) return false;
  if (foes.some((foe) => foe.victim >= party.length || foe.health > foe.fullHealth)) return false;
  const actor = party[turn];
  if (!actor) return false;
  return outcome === 'lost' || isStanding(actor);
}

function holdsTogether({ known }: State): boolean {
  const partsHold = [landHolds, sitesHold, prizesHold, championHolds, battleHolds].every((holds) => holds(known));
  return partsHold && known.party.every((hero) => heroHolds(known, hero));
}

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  data: catalogueSchema,
  state: stateSchema,
  holdsTogether,
};
