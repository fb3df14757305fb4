// What food, potions and scrolls do.
import { BURNING_TURNS } from '../content/conditions.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import type { Effect } from '../content/powers.ts';
import { rouse } from './alertness.ts';
import { hold, prime, reel } from './balance.ts';
import { rechargeTools } from './charge.ts';
import { afflict, afflictFromNextTurn, relieve } from './conditions.ts';
import { setAlight } from './fire.ts';
import { teleport } from './ground.ts';
import { heal, woundMonster } from './harm.ts';
import { unpack } from './pack.ts';
import { shockOn } from './queries/combat.ts';
import { isGuardian } from './queries/foes.ts';
import { perk } from './queries/gear.ts';
import { chartEverything } from './senses.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

const SCROLL_BURNING_TURNS = 2 * BURNING_TURNS;

export function use(turn: Turn, item: ItemId): void {
  unpack(turn.hero, item);
  turn.tell({ type: 'used', item });
  for (const effect of ITEMS[item].effects!) takeEffect(turn, effect);
}

function takeEffect(turn: Turn, effect: Effect): void {
  const { hero } = turn;
  const seen = turn.monstersInSight();
  const swayable = seen.filter((monster) => !isGuardian(monster));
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
      return afflictFromNextTurn(turn, hero, effect.condition, effect.turns);
    case 'teleport':
      return teleport(turn, hero);
    case 'map':
      return chartEverything(turn);
    case 'shock':
      return seen.forEach((monster) =>
        woundMonster(turn, monster, shockOn(turn.level, monster, effect.damage), 'lightning'),
      );
    case 'ignite':
      return seen.forEach((monster) => setAlight(turn, monster, SCROLL_BURNING_TURNS));
    case 'ensnare':
      return seen.forEach((monster) => hold(turn, monster, effect.turns));
    case 'stagger':
      return seen.forEach((monster) => reel(turn, monster, effect.turns));
    case 'recharge':
      rechargeTools(turn, Infinity);
      return prime(turn);
    case 'lull':
      return swayable.forEach((monster) => putToSleep(turn, monster));
    case 'frighten':
      return swayable.forEach((monster) => frighten(turn, monster, effect.turns));
  }
}

function putToSleep(turn: Turn, monster: Monster): void {
  if (!monster.asleep) turn.tellDeed(monster, 'sleeps');
  monster.asleep = true;
  monster.alert = 0;
  monster.aim = [];
}

function frighten(turn: Turn, monster: Monster, turns: number): void {
  rouse(turn, monster);
  monster.aim = [];
  afflict(turn, monster, 'afraid', turns);
}
