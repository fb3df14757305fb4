import type { Bot } from '../../../engine/game.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { gridWays } from '../../../grid/search.ts';
import { commandOf, type Command } from '../rules/commands.ts';
import { bestLevel, fullHealth } from '../rules/queries/heroes.ts';
import { realmOf, routeTo, tileHere } from '../rules/queries/land.ts';
import { championOf } from '../rules/queries/monsters.ts';
import type { Hero, Tile, View } from '../rules/view.ts';
import type { Plan } from './plan.ts';
import { clearOut, prepare, purchase } from './shopping.ts';
import { fight } from './tactics.ts';

/** The hints do everything. The benchmark takes a habit away to measure what it is worth. */
export interface Habits {
  shops: boolean;
  casts: boolean;
}

/** After this many retreats a land, hunting only loses gold, and the champion is the better chance. */
const RETREATS = 12;

function forAnyHero(view: View, plan: (hero: Hero) => Plan | undefined): Plan | undefined {
  for (const hero of view.party) {
    const found = plan(hero);
    if (found) return found;
  }
  return undefined;
}

function head(view: View, why: string, isGoal: (cell: number) => boolean): Plan | undefined {
  const way = routeTo(view, (cell) => cell !== view.at && isGoal(cell))?.directions[0];
  return way === undefined ? undefined : { order: { verb: 'move', direction: DIRECTIONS[way]! }, why };
}

function travel(view: View, wantsMarket: boolean): Plan {
  const { tiles, size } = view.land;
  const toward = (tile: Tile, why: string): Plan | undefined => head(view, why, (cell) => tiles[cell] === tile);
  const isWeary = view.party.some((hero) => hero.health < fullHealth(hero) * 0.8 || hero.mana < hero.fullMana * 0.5);
  const { name } = championOf(view);
  const wanted = realmOf(view).championLevel;
  const gates = [0, 1, 2, 3].map((way) => gridWays(size, size)(tiles.indexOf('champion'), way));
  const isGate = (cell: number): boolean => gates.includes(cell) && tiles[cell] === 'market';
  const isOutmatched = view.deeds.fled >= RETREATS * (view.land.realm + 1);
  const isReady = isOutmatched || bestLevel(view) >= wanted;
  return (
    (isWeary ? toward('market', 'The party is weary, and rests for nothing at any market.') : undefined) ??
    (wantsMarket ? toward('market', 'There is gold to spend, so make for a market.') : undefined) ??
    (isOutmatched ? undefined : toward('lair', 'A lair pays double gold, and potions.')) ??
    (isReady ? undefined : toward('wilds', `Hunt in the wilds until level ${wanted}, to be a match for ${name}.`)) ??
    (isGate(view.at) ? undefined : head(view, `Rest at the market beside ${name} before the battle.`, isGate)) ??
    toward('champion', `The party is rested and as ready as it will be for ${name}.`)!
  );
}

export function plan(view: View, { shops, casts }: Habits): Plan {
  if (view.battle) return fight(view, view.battle, casts);
  const readying = forAnyHero(view, (hero) => prepare(view, hero));
  if (readying) return readying;
  if (!shops) return travel(view, false);
  const buying = forAnyHero(view, (hero) => purchase(view, hero, casts));
  if (tileHere(view) !== 'market') return travel(view, buying !== undefined);
  return forAnyHero(view, (hero) => clearOut(view, hero)) ?? buying ?? travel(view, false);
}

function inWords(order: Command): string {
  if (order.verb === 'move') return `move ${order.direction}`;
  const target = 'foe' in order ? `${order.verb === 'cast' ? ' at' : ''} ${order.foe.name}` : '';
  return `${order.verb}${'item' in order ? ` ${order.item.name}` : ''}${target}`;
}

export function guide(habits: Habits = { shops: true, casts: true }): Bot<View> {
  return {
    advise(view) {
      const { order, why } = plan(view, habits);
      return { command: commandOf(view, order), said: inWords(order), why };
    },
  };
}
