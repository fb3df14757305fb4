import type { Line } from '../../../engine/scene.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { capital } from '../../../strings/prose.ts';
import { couldFaint, forecast } from '../rules/queries/combat.ts';
import { castableSpells } from '../rules/queries/gear.ts';
import { actorOf, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { positionOf, realmOf, tileHere, tileToward } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Battle, Foe, Hero, Tile, View } from '../rules/view.ts';
import { fleePrice, intent, objective, prospect, sheet, whereIsChampion } from './describe.ts';

const PLACES: Readonly<Record<Tile, string>> = {
  wilds: 'wilds',
  blocked: 'impassable',
  market: 'a market',
  lair: 'a lair',
  champion: 'the champion (no fleeing)',
};

function partyLine(view: View): Line {
  const condition = (hero: Hero): string =>
    isStanding(hero) ? `${hero.health}/${fullHealth(hero)} health, ${hero.mana} mana` : 'has fainted';
  const heroes = view.party.map((hero) => `${called(view, hero)} ${condition(hero)}`);
  return [`${heroes.join('; ')}.`];
}

/** A line for each monster that still stands. Its number stays the same when others fall. */
function foeLines({ foes }: Battle, lineOf: (foe: Foe, number: number) => Line): Line[] {
  return foes.flatMap((foe, at) => (isStanding(foe) ? [lineOf(foe, at + 1)] : []));
}

/** Whose turn it is, and what each strike would do. */
export function turnLines(view: View, battle: Battle): Line[] {
  const hero = actorOf(view, battle);
  const name = called(view, hero);
  const turn: Line = couldFaint(view, battle, hero)
    ? [`It is ${name}'s turn. ${name} could faint this round!`, 'danger']
    : [`It is ${name}'s turn.`, 'accent'];
  const spells = castableSpells(view, hero);
  const strikes = foeLines(battle, (foe, number) => {
    const attack = `attack ${number}: ${prospect(forecast(view, hero, foe))}`;
    const casts = spells.map((spell) => `cast ${spell.id} ${number}: ${prospect(forecast(view, hero, foe, spell))}`);
    return [`  ${[attack, ...casts].join('; ')}.`, 'dim'];
  });
  return [turn, ...strikes];
}

export function roundLines(view: View, battle: Battle): Line[] {
  const foes = foeLines(battle, (foe, number) => {
    const kind = foe.champion ? `${foe.kind} champion` : foe.kind;
    const what = `level ${foe.level} ${kind}, ${foe.health}/${foe.fullHealth} health`;
    return [`${number}. ${foe.name}, ${what}, means to ${intent(view, foe)}.`, 'monster'];
  });
  return [[`Round ${battle.round}.`, 'title'], ...foes, partyLine(view), ...turnLines(view, battle)];
}

function placeLines(view: View): Line[] {
  const { row, col } = positionOf(view, view.at);
  const isMarket = tileHere(view) === 'market';
  const ways = DIRECTIONS.map((way) => `${way}: ${PLACES[tileToward(view, way) ?? 'blocked']}`);
  const where = `${isMarket ? 'at a market in' : 'in the wilds of'} the ${realmOf(view).name}`;
  return [
    [`You are ${where}, row ${row}, column ${col}.${isMarket ? ' Type market to see its wares.' : ''}`, 'title'],
    [`${capital(ways.join('; '))}.`],
    [`${objective(view)} It is ${whereIsChampion(view)}.`],
  ];
}

export function surroundings(view: View): Line[] {
  const { battle } = view;
  if (!battle) return [...placeLines(view), partyLine(view)];
  const escape = battle.site === 'champion' ? 'There is no fleeing.' : `Fleeing costs ${fleePrice(view)}.`;
  return [...roundLines(view, battle), [`A hero may also guard, use a potion or equip. ${escape}`, 'dim']];
}

export function status(view: View): Line[] {
  return [
    ...view.party.flatMap((hero, at): Line[] => [
      [`${at + 1}. ${hero.name}`, 'title'],
      ...sheet(view, hero).map(([heading, value]): Line => [`  ${heading}: ${value}`]),
    ]),
    [`Objective: ${objective(view)}`],
    [`Score: ${scoreOf(view)}.`],
  ];
}
