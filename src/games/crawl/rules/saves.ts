import type { Saves } from '../../../engine/saves.ts';
import { DEPTHS } from '../content/depths.ts';
import { SLOTS, isPouched, isTool, slotOf } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import { MIGRATIONS } from './migrations.ts';
import { breedOf } from './queries/breed.ts';
import { isAiming } from './queries/foes.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options } from './view.ts';

function cellsIn({ level, known }: State): number[] {
  const { chart, hero } = known;
  return [
    hero.at,
    level.entry,
    ...chart.sight,
    ...chart.changed,
    ...level.famous,
    ...[...level.fires, ...level.exits, ...known.exits, ...known.threats].map(({ at }) => at),
    ...[...level.monsters, ...known.foes, ...known.recalled].flatMap(({ at, aim }) => [at, ...aim]),
    ...Object.keys({ ...level.items, ...chart.items }).map(Number),
  ];
}

function fitsTheLevel(state: State): boolean {
  const { level } = state;
  const { chart } = state.known;
  const size = level.width * level.height;
  if (chart.width !== level.width || chart.height !== level.height) return false;
  if ([level.terrain, chart.terrain, chart.lit].some((grid) => grid.length !== size)) return false;
  return cellsIn(state).every((cell) => cell < size);
}

function nobodySharesASquare({ level, known }: State): boolean {
  const creatures = [known.hero, ...level.monsters];
  return new Set(creatures.map(({ at }) => at)).size === creatures.length;
}

function onlyBigAttacksAreAimed({ level, known }: State): boolean {
  return [...level.monsters, ...known.foes].filter(isAiming).every((monster) => breedOf(monster).big?.[monster.attack]);
}

function everyStaircaseLeadsOn({ level, known }: State): boolean {
  if (known.depth === DEPTHS.length) return level.exits.length === 0;
  return level.terrain.every((code, cell) => code !== CODE.stairs || level.exits.some(({ at }) => at === cell));
}

function healthFitsTheOutcome({ known: { hero, outcome } }: State): boolean {
  if (hero.health > hero.fullHealth) return false;
  return outcome === 'lost' ? hero.health === 0 : hero.health > 0;
}

function itemsAreInTheirPlaces({ known: { hero } }: State): boolean {
  if (hero.pack.some(({ item }) => isPouched(item) || isTool(item))) return false;
  if (new Set(hero.pack.map(({ slot }) => slot)).size < hero.pack.length) return false;
  return SLOTS.every((slot) => hero.gear[slot] === null || slotOf(hero.gear[slot]) === slot);
}

const CHECKS = [
  fitsTheLevel,
  nobodySharesASquare,
  onlyBigAttacksAreAimed,
  everyStaircaseLeadsOn,
  healthFitsTheOutcome,
  itemsAreInTheirPlaces,
];

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: (state) => CHECKS.every((holds) => holds(state)),
};
