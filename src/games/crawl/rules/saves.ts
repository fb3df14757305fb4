import type { Saves } from '../../../engine/saves.ts';
import { BREEDS } from '../content/breeds.ts';
import { SLOTS, isPouched, slotOf } from '../content/items.ts';
import { MIGRATIONS } from './migrations.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options } from './view.ts';

function holdsTogether({ level, known }: State): boolean {
  const { chart, hero } = known;
  const size = level.width * level.height;
  const cells = [
    hero.at,
    level.entry,
    ...chart.sight,
    ...chart.changed,
    ...[...level.fires, ...known.threats].map(({ at }) => at),
    ...[...level.monsters, ...known.foes, ...known.recalled].flatMap(({ at, aim }) => [at, ...aim]),
    ...Object.keys({ ...level.items, ...chart.items }).map(Number),
  ];
  return (
    chart.width === level.width &&
    chart.height === level.height &&
    [level.terrain, chart.terrain, chart.lit].every((grid) => grid.length === size) &&
    cells.every((cell) => cell < size) &&
    new Set([hero, ...level.monsters].map(({ at }) => at)).size === level.monsters.length + 1 &&
    [...level.monsters, ...known.foes].every(({ breed, aim }) => aim.length === 0 || BREEDS[breed].big) &&
    known.threats.every(({ by }) => BREEDS[by].big) &&
    hero.health <= hero.fullHealth &&
    (hero.health === 0) === (known.outcome === 'lost') &&
    SLOTS.every((slot) => hero.gear[slot] === null || slotOf(hero.gear[slot]) === slot) &&
    hero.pack.every(({ item }) => !isPouched(item))
  );
}

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether,
};
