import { BREEDS } from '../content/breeds.ts';
import { BURNING_TURNS } from '../content/conditions.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import type { Effect } from '../content/powers.ts';
import { terrainAt } from '../content/terrain.ts';
import { teleport } from './ground.ts';
import { afflict, heal, relieve, setAlight, wound } from './harm.ts';
import { unpack } from './pack.ts';
import { perk } from './queries/gear.ts';
import { chartEverything } from './senses.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

function work(turn: Turn, effect: Effect): void {
  const { hero, level } = turn;
  const seen = turn.monstersInSight();
  const swayed = seen.filter(({ breed }) => !BREEDS[breed].guardian);
  const shock = (monster: Monster, damage: number): void =>
    wound(turn, monster, damage * (terrainAt(level, monster.at).wet ? 2 : 1), 'lightning');
  switch (effect.does) {
    case 'heal':
      return heal(turn, hero, effect.health + perk(hero, 'mending'));
    case 'cure':
      relieve(turn, hero, 'poisoned');
      return relieve(turn, hero, 'burning');
    case 'grow':
      hero.fullHealth += effect.health;
      hero.might += effect.might;
      return;
    case 'gain':
      // The turn of drinking counts down too.
      return afflict(turn, hero, effect.condition, effect.turns + 1);
    case 'teleport':
      return teleport(turn, hero);
    case 'map':
      return chartEverything(turn);
    case 'shock':
      return seen.forEach((monster) => shock(monster, effect.damage));
    case 'ignite':
      return seen.forEach((monster) => setAlight(turn, monster, 2 * BURNING_TURNS));
    case 'ensnare':
      return seen.forEach((monster) => afflict(turn, monster, 'held', effect.turns));
    case 'lull':
      return swayed.forEach((monster) => Object.assign(monster, { asleep: true, alert: 0, aim: [] }));
    case 'frighten':
      for (const monster of swayed) {
        turn.rouse(monster);
        monster.aim = [];
        afflict(turn, monster, 'afraid', effect.turns);
      }
  }
}

export function use(turn: Turn, item: ItemId): void {
  unpack(turn.hero, item);
  turn.tell({ type: 'used', item });
  for (const effect of ITEMS[item].effects!) work(turn, effect);
}
