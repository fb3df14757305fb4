import { neighbours } from '../../../grid/area.ts';
import { bestLevel, fullHealth } from '../rules/queries/heroes.ts';
import { areaOf, championCell, realmOf, routeTo } from '../rules/queries/land.ts';
import { championOf } from '../rules/queries/monsters.ts';
import { encounterAt } from '../rules/queries/offers.ts';
import { marketAt } from '../rules/queries/markets.ts';
import type { Hero, Tile, View } from '../rules/view.ts';
import type { Plan } from './plan.ts';
import { marketsWorthAVisit } from './shopping.ts';

/** After this many retreats a land, hunting only loses gold, and the champion is the better chance. */
const RETREATS = 12;
/** Below these shares of full health or mana, a hero should rest. */
const WEARY = { health: 0.8, mana: 0.5 } as const;

interface Goal {
  why: string;
  isAt(cell: number): boolean;
}

const isWeary = (hero: Hero): boolean =>
  hero.health < fullHealth(hero) * WEARY.health || hero.mana < hero.fullMana * WEARY.mana;

/** Where the party would go, the most pressing first. The last is the champion, which is always there. */
function* goalsOf(view: View): Generator<Goal> {
  const { tiles, realm } = view.land;
  const any = (tile: Tile, why: string): Goal => ({ why, isAt: (cell) => tiles[cell] === tile });
  const isWorthAVisit = marketsWorthAVisit(view);
  const { name } = championOf(view);
  if (view.party.some(isWeary)) yield any('market', 'The party is weary, and rests for nothing at any market.');
  yield {
    why: 'There is gold to spend, and a market with better gear at a fair price.',
    isAt: (cell) => tiles[cell] === 'market' && isWorthAVisit(marketAt(view, cell)!),
  };

  const isOutmatched = view.deeds.fled >= RETREATS * (realm + 1);
  if (!isOutmatched) {
    yield {
      why: 'A lair pays double gold and a reward, and an encounter may be as good.',
      isAt: (cell) => tiles[cell] === 'lair' || encounterAt(view, cell) !== undefined,
    };
    const wanted = realmOf(view).championLevel;
    if (bestLevel(view) < wanted)
      yield any('wilds', `Hunt in the wilds until level ${wanted}, to be a match for ${name}.`);
  }

  const gates = neighbours(areaOf(view), championCell(view)).filter((cell) => tiles[cell] === 'market');
  if (!gates.includes(view.at))
    yield { why: `Rest at the market beside ${name} before the battle.`, isAt: (cell) => gates.includes(cell) };
  yield any('champion', `The party is rested and as ready as it will be for ${name}.`);
}

/** A step toward the first goal that can be reached. */
export function travel(view: View): Plan {
  for (const { why, isAt } of goalsOf(view)) {
    const direction = routeTo(view, (cell) => cell !== view.at && isAt(cell))?.[0];
    if (direction) return { command: { verb: 'move', direction }, why };
  }
  throw new Error('the champion cannot be reached');
}
