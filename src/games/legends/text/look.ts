import type { Line } from '../../../engine/scene.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { capital, count } from '../../../strings/prose.ts';
import { spell } from '../rules/commands.ts';
import { SKILLS } from '../content/skills.ts';
import { couldFaint, forecast } from '../rules/queries/combat.ts';
import { castableSpells } from '../rules/queries/gear.ts';
import { actorOf, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { cellToward, positionOf, realmOf, tileToward } from '../rules/queries/land.ts';
import { marketHere } from '../rules/queries/markets.ts';
import { championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { skillRefusal } from '../rules/queries/refusals.ts';
import { scoreOf } from '../rules/queries/score.ts';
import { restLeft, skillForecast, skillsOf, targetsOf } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { fleePrice, intent, objective, prospect, sheet, statesOf, whereIsChampion } from './describe.ts';
import { impactText, offerLines } from './offers.ts';
import { marketName, marketTerms, placeName } from './places.ts';

function partyLine(view: View): Line {
  const condition = (hero: Hero): string =>
    isStanding(hero)
      ? `${hero.health}/${fullHealth(hero)} health, ${hero.mana} mana${hero.guarding ? ', guarding' : ''}${hero.rallied ? ', rallied' : ''}`
      : 'has fainted';
  const heroes = view.party.map((hero) => `${called(view, hero)} ${condition(hero)}`);
  return [`${heroes.join('; ')}.`];
}

/** A line for each monster that still stands. Its number stays the same when others fall. */
function foeLines({ foes }: Battle, lineOf: (foe: Foe, number: number) => Line): Line[] {
  return foes.flatMap((foe, at) => (isStanding(foe) ? [lineOf(foe, at + 1)] : []));
}

function skillLines(view: View, hero: Hero): Line[] {
  return skillsOf(hero).flatMap((skill): Line[] => {
    const rest = restLeft(view, hero, skill);
    if (rest > 0) return [[`  ${SKILLS[skill].name} is ready in ${count(rest, 'round')}.`, 'dim']];
    const uses = targetsOf(view, skill)
      .filter((target) => !skillRefusal(view, hero, skill, target))
      .map((target) =>
        [
          spell(view, { verb: 'skill', hero, skill, ...target }),
          impactText(view, skillForecast(view, hero, skill, target)),
        ]
          .filter(Boolean)
          .join(': '),
      );
    return uses.length > 0 ? [[`  ${uses.join('; ')}. ${SKILLS[skill].text}`, 'magic']] : [];
  });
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
  return [turn, ...strikes, ...skillLines(view, hero)];
}

export function roundLines(view: View, battle: Battle): Line[] {
  const foes = foeLines(battle, (foe, number) => {
    const kind = [foe.kind, foe.champion && 'champion', foe.build !== 'plain' && foe.build].filter(Boolean).join(' ');
    const what = [`level ${foe.level} ${kind}`, `${foe.health}/${foe.fullHealth} health`, ...statesOf(view, foe)].join(
      ', ',
    );
    return [`${number}. ${foe.name}, ${what}, means to ${intent(view, foe)}.`, 'monster'];
  });
  return [[`Round ${battle.round}.`, 'title'], ...foes, partyLine(view), ...turnLines(view, battle)];
}

function placeLines(view: View): Line[] {
  const { row, col } = positionOf(view, view.at);
  const market = marketHere(view);
  const isAtGate = DIRECTIONS.some((way) => tileToward(view, way) === 'champion');
  const ways = DIRECTIONS.map((way) => `${way}: ${placeName(view, cellToward(view, way))}`);
  const where = `${market ? 'at a market in' : 'in the wilds of'} the ${realmOf(view).name}`;
  return [
    [
      `You are ${where}, row ${row}, column ${col}.${market ? ` ${marketName(market)}: ${marketTerms(market)}. Type market to see its wares.` : ''}`,
      'title',
    ],
    [`${capital(ways.join('; '))}.`],
    [`${objective(view)} It is ${whereIsChampion(view)}.${isAtGate ? ` ${championOf(view).mechanic}` : ''}`],
  ];
}

export function surroundings(view: View): Line[] {
  const { battle } = view;
  if (!battle) return [...placeLines(view), partyLine(view), ...offerLines(view)];
  const escape = battle.site === 'champion' ? 'There is no fleeing.' : `Fleeing costs ${fleePrice(view)}.`;
  return [...roundLines(view, battle), [`A hero may also guard, use a potion or equip. ${escape}`, 'dim']];
}

export function status(view: View): Line[] {
  return [
    ...view.party.flatMap((hero, at): Line[] => [
      [`${at + 1}. ${hero.name}`, 'title'],
      ...sheet(view, hero).map(([heading, value]): Line => [`  ${heading}: ${value}`]),
    ]),
    [`Objective: ${objective(view)}${view.outcome === 'won' ? '' : ` ${championOf(view).mechanic}`}`],
    [`Score: ${scoreOf(view)}.`],
  ];
}
