import type { Saves } from '../../../engine/saves.ts';
import { BREEDS } from '../content/breeds.ts';
import { SLOTS, isPouched, slotOf } from '../content/items.ts';
import { MIGRATIONS } from './migrations.ts';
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
    ...[...level.fires, ...known.threats].map(({ at }) => at),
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
  const aiming = [...level.monsters, ...known.foes].filter(isAiming).map(({ breed }) => breed);
  const threatening = known.threats.map(({ by }) => by);
  return [...aiming, ...threatening].every((breed) => BREEDS[breed].big);
}

function healthFitsTheOutcome({ known: { hero, outcome } }: State): boolean {
  if (hero.health > hero.fullHealth) return false;
  return outcome === 'lost' ? hero.health === 0 : hero.health > 0;
}

function itemsAreInTheirPlaces({ known: { hero } }: State): boolean {
  if (hero.pack.some(({ item }) => isPouched(item))) return false;
  return SLOTS.every((slot) => hero.gear[slot] === null || slotOf(hero.gear[slot]) === slot);
}

const CHECKS = [fitsTheLevel, nobodySharesASquare, onlyBigAttacksAreAimed, healthFitsTheOutcome, itemsAreInTheirPlaces];

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: (state) => CHECKS.every((holds) => holds(state)),
};
