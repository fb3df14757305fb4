import { sumOf } from '../../../engine/numbers.ts';
import type { Potion, Spell } from '../content/data/catalogue.ts';
import { ELEMENTS } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { MOST_LOWERINGS, forecast, incoming, threat, victimsOf } from '../rules/queries/combat.ts';
import { itemAt, spellsOf } from '../rules/queries/gear.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import { gainsOf } from '../rules/queries/potions.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { finest, type Plan } from './plan.ts';

/** What a spell's side effect is worth, as a share of the target's remaining health. */
const SIDE_WORTH = { damage: 0.15, defense: 0.06, dodge: 0.04 } as const;

/** How much safer the party is for a hit: the share of a monster that it removes, times the harm that monster does. */
function worth(view: View, hero: Hero, foe: Foe, spell?: Spell): number {
  const { damage, odds } = forecast(view, hero, foe, spell);
  const share = Math.min(1, damage / foe.health);
  const lowers = spell && ELEMENTS[spell.element].lowers;
  const side = lowers && foe.lowered[lowers] < MOST_LOWERINGS ? SIDE_WORTH[lowers] * (1 - share) : 0;
  const averted = share < 1 ? 0 : sumOf(victimsOf(view, foe), (one) => threat(view, foe, one).damage);
  const thrift = spell ? 1 - (0.3 * spell.mana) / (hero.mana + 1) : 1;
  return odds * thrift * ((share + side) * (foe.damage + 1) + averted / 3);
}

export function bestStrike(view: View, battle: Battle, casts = true): Plan {
  const hero = actorOf(view, battle);
  const spells = casts ? spellsOf(view, hero).filter(({ mana }) => mana <= hero.mana) : [];
  const strikes = battle.foes
    .filter(isStanding)
    .flatMap((foe) => [undefined, ...spells].map((spell) => ({ foe, spell })));
  const { foe, spell } = finest(strikes, (one) => worth(view, hero, one.foe, one.spell))!;
  const { damage, odds } = forecast(view, hero, foe, spell);
  const means = spell ? spell.name : `${called(view, hero)}'s blow`;
  const chances = `${Math.round(odds * 100)}% to hit`;
  return {
    order: spell ? { verb: 'cast', hero, item: spell, foe } : { verb: 'attack', hero, foe },
    why:
      damage >= foe.health
        ? `${means} would slay ${foe.name} before it acts (${chances}).`
        : `${means} on ${foe.name} does the most good: ${damage} damage, ${chances}.`,
  };
}

const healing = (hero: Hero, potion: Potion): number =>
  gainsOf(hero, potion).find(([attribute]) => attribute === 'health')?.[1] ?? 0;

function rescue(view: View, battle: Battle, hero: Hero, danger: number): Plan | undefined {
  const name = called(view, hero);
  const potions = hero.pack.map((place) => itemAt(view, place)).filter((item) => item.type === 'potion');
  const potion = finest(potions, (one) => healing(hero, one));
  const healed = potion ? healing(hero, potion) : 0;
  const guardSaves = danger * RATES.guard < hero.health;
  if (potion && hero.health + healed > danger && (!guardSaves || healed > danger * RATES.guard))
    return {
      order: { verb: 'use', hero, item: potion },
      why: `${name} would faint this round, and a potion prevents it.`,
    };
  const isAlone = view.party.filter(isStanding).length === 1;
  const isPassing = battle.foes.some((foe) => isStanding(foe) && MOVES[foe.move].power > 1);
  if (guardSaves && (!isAlone || isPassing))
    return { order: { verb: 'guard', hero }, why: `${name} would faint this round, but not behind a guard.` };
  if (isAlone && battle.site !== 'champion')
    return { order: { verb: 'flee', hero }, why: 'The last hero standing could faint this round. Gold is cheaper.' };
  return undefined;
}

export function fight(view: View, battle: Battle, casts: boolean): Plan {
  const hero = actorOf(view, battle);
  const strike = bestStrike(view, battle, casts);
  const danger = incoming(view, battle, hero);
  if (danger < hero.health) return strike;

  const { order } = strike;
  if ('foe' in order) {
    const { damage, odds } = forecast(view, hero, order.foe, 'item' in order ? (order.item as Spell) : undefined);
    const others = { ...battle, foes: battle.foes.filter((foe) => foe !== order.foe) };
    const isSure = odds > 0.8 && view.party.filter(isStanding).length > 1;
    if (damage >= order.foe.health && isSure && incoming(view, others, hero) < hero.health) return strike;
  }
  return rescue(view, battle, hero, danger) ?? strike;
}
