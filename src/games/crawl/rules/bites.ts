// What a blow, a missile or a big attack does to the hero besides its wound.
import { beside } from '../../../grid/area.ts';
import type { Bite } from '../content/behaviours.ts';
import { ITEMS } from '../content/items.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { jamTools } from './charge.ts';
import { afflict, afflictFromNextTurn, relieve } from './conditions.ts';
import { whoIs } from './events.ts';
import { setAlight } from './fire.ts';
import { enter } from './ground.ts';
import { heal } from './harm.ts';
import { unpack } from './pack.ts';
import { hasPerk } from './queries/gear.ts';
import { mainWay } from './queries/ground.ts';
import { updateSight } from './senses.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A thief carries one thing, and takes only what can be eaten, drunk or read. */
function rob(turn: Turn, monster: Monster): void {
  const item = turn.hero.pack.findLast((stack) => ITEMS[stack.item].effects)?.item;
  if (!item || monster.loot) return;
  unpack(turn.hero, item);
  monster.loot = item;
  turn.tell({ type: 'robbed', breed: monster.breed, item });
}

/** One square, into whatever is there, but never down the stairs. */
function fling(turn: Turn, monster: Monster, how: 'knock' | 'pull'): void {
  const { level, hero } = turn;
  const way = how === 'knock' ? mainWay(level, monster.at, hero.at) : mainWay(level, hero.at, monster.at);
  const next = beside(level, hero.at, way);
  const ground = terrainAt(level, next);
  if (ground.solid || ground === TERRAINS.stairs || !turn.isVacant(next)) return;
  turn.tell({ type: 'flung', how, ...whoIs(monster) });
  relieve(turn, hero, 'held');
  enter(turn, hero, next);
  updateSight(turn);
}

function suffer(turn: Turn, monster: Monster, bite: Bite, damage: number): void {
  const { hero } = turn;
  switch (bite.does) {
    case 'poison':
      return hasPerk(hero, 'venomproof') ? undefined : afflict(turn, hero, 'poisoned', bite.turns);
    case 'hold':
      return hasPerk(hero, 'lightFooted') ? undefined : afflictFromNextTurn(turn, hero, 'held', bite.turns);
    case 'weaken':
      return afflictFromNextTurn(turn, hero, 'weakened', bite.turns);
    case 'kindle':
      return setAlight(turn, hero);
    case 'drain':
      return monster.conditions.burning ? undefined : heal(turn, monster, damage);
    case 'steal':
      return rob(turn, monster);
    case 'jam':
      return jamTools(turn);
    default:
      return fling(turn, monster, bite.does);
  }
}

export function bite(turn: Turn, monster: Monster, bites: readonly Bite[] = [], damage = 0): void {
  for (const one of bites) if (!turn.isOver) suffer(turn, monster, one, damage);
}
