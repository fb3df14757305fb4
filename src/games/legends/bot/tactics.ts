import { lowest } from '../../../engine/numbers.ts';
import type { Potion, Spell } from '../content/data/catalogue.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import { strikeCommand } from '../rules/commands.ts';
import { heals } from '../rules/queries/appraisal.ts';
import { couldFaint, damageToBreak, forecast, incoming } from '../rules/queries/combat.ts';
import { castableSpells, packOf } from '../rules/queries/gear.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import { finest } from '../rules/queries/outfit.ts';
import { gainsOf } from '../rules/queries/potions.ts';
import { skillRefusal } from '../rules/queries/refusals.ts';
import { skillForecast, skillsOf, targetsOf, type Target } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { percent } from '../text/describe.ts';
import { impactText } from '../text/offers.ts';
import type { Plan } from './plan.ts';
import { guardWorth, skillWorth, strikeWorth } from './worth.ts';

/** A hero in danger stakes the turn on a kill only at better odds than these. */
const SAFE_ODDS = 0.8;

/** A blow, a spell or a skill, weighed. Its words are made only for the one that is chosen. */
interface Action {
  worth: number;
  /** Whether the hero would very likely outlive the round by it. */
  saves(): boolean;
  plan(): Plan;
}

const isAlone = ({ party }: View): boolean => party.filter(isStanding).length === 1;
const stops = (foe: Foe, damage: number): boolean => damage >= Math.min(foe.health, damageToBreak(foe) ?? Infinity);

function dangerWithout(view: View, battle: Battle, hero: Hero, stopped: Foe[]): number {
  return incoming(view, { ...battle, foes: battle.foes.filter((foe) => !stopped.includes(foe)) }, hero);
}

function striking(view: View, battle: Battle, hero: Hero, foe: Foe, spell?: Spell): Action {
  const { damage, odds } = forecast(view, hero, foe, spell);
  return {
    worth: strikeWorth(view, battle, hero, foe, spell),
    // For the last hero standing a miss would lose the game.
    saves: () =>
      stops(foe, damage) &&
      odds > SAFE_ODDS &&
      !isAlone(view) &&
      dangerWithout(view, battle, hero, [foe]) < hero.health,
    plan() {
      const means = spell ? spell.name : `${called(view, hero)}'s blow`;
      const chances = `${percent(odds)} to hit`;
      const why =
        damage >= foe.health
          ? `${means} would slay ${foe.name} before it acts (${chances}).`
          : `${means} on ${foe.name} does the most good: ${damage} damage, ${chances}.`;
      return { command: strikeCommand(hero, foe, spell), why };
    },
  };
}

function performing(view: View, battle: Battle, hero: Hero, skill: SkillId, target: Target): Action {
  const impact = skillForecast(view, hero, skill, target);
  return {
    worth: skillWorth(view, battle, hero, skill, target),
    saves() {
      const stopped = impact.hits.filter(({ foe, damage, effect }) => effect.stuns || stops(foe, damage));
      const own = impact.boons.find((boon) => boon.hero === hero);
      const danger = dangerWithout(
        view,
        battle,
        hero,
        stopped.map(({ foe }) => foe),
      );
      const isGuarded = own?.effect.guards && !hero.guarding;
      const draws = impact.hits.some(({ effect }) => effect.taunts);
      return !draws && danger * (isGuarded ? RATES.guard : 1) < hero.health + (own?.health ?? 0);
    },
    plan() {
      const { name, text } = SKILLS[skill];
      const result = impactText(view, impact);
      const why = result ? `${name} does the most good: ${result}.` : `${name} does the most good. ${text}`;
      return { command: { verb: 'skill', hero, skill, ...target }, why };
    },
  };
}

function actionsOf(view: View, battle: Battle): Action[] {
  const hero = actorOf(view, battle);
  const means = [undefined, ...castableSpells(view, hero)];
  return [
    ...battle.foes.filter(isStanding).flatMap((foe) => means.map((spell) => striking(view, battle, hero, foe, spell))),
    ...skillsOf(hero).flatMap((skill) =>
      targetsOf(view, skill)
        .filter((target) => !skillRefusal(view, hero, skill, target))
        .map((target) => performing(view, battle, hero, skill, target)),
    ),
  ];
}

const bestOf = (actions: Action[]): Action | undefined => lowest(actions, ({ worth }) => -worth);

/** The best blow, spell or skill, whatever the danger. */
export const pressOn = (view: View, battle: Battle): Plan => bestOf(actionsOf(view, battle))!.plan();

function healthGained(hero: Hero, potion: Potion): number {
  const [, gain = 0] = gainsOf(hero, potion).find(([attribute]) => attribute === 'health') ?? [];
  return gain;
}

const isBlowRare = ({ foes }: Battle): boolean => foes.some((foe) => isStanding(foe) && MOVES[foe.move].power > 1);

/** What keeps a hero from fainting this round, if anything does. */
function rescue(view: View, battle: Battle, hero: Hero): Plan | undefined {
  const name = called(view, hero);
  const danger = incoming(view, battle, hero);
  const dangerGuarded = hero.guarding ? danger : danger * RATES.guard;
  const guardSaves = dangerGuarded < hero.health;

  const potion = finest(packOf(view, hero).filter(heals), (one) => healthGained(hero, one));
  if (potion) {
    const healed = healthGained(hero, potion);
    const potionSaves = hero.health + healed > danger;
    const beatsGuard = !guardSaves || healed > dangerGuarded;
    const why = `${name} would faint this round, and a potion prevents it.`;
    if (potionSaves && beatsGuard) return { command: { verb: 'use', hero, item: potion }, why };
  }

  // A guard only buys time, which helps when comrades are striking or the blow is a rare one.
  const isTimeOfUse = !isAlone(view) || isBlowRare(battle);
  if (guardSaves && isTimeOfUse)
    return { command: { verb: 'guard', hero }, why: `${name} would faint this round, but not behind a guard.` };
  if (isAlone(view) && battle.site !== 'champion')
    return { command: { verb: 'flee', hero }, why: 'The last hero standing could faint this round. Gold is cheaper.' };
  return undefined;
}

export function fight(view: View, battle: Battle): Plan {
  const hero = actorOf(view, battle);
  const actions = actionsOf(view, battle);
  const best = bestOf(actions)!;
  if (couldFaint(view, battle, hero))
    return bestOf(actions.filter((action) => action.saves()))?.plan() ?? rescue(view, battle, hero) ?? best.plan();
  const isGuardBest = (isBlowRare(battle) || best.worth < 0) && guardWorth(view, battle, hero) > best.worth;
  if (!isGuardBest) return best.plan();
  return { command: { verb: 'guard', hero }, why: 'A guard saves more this round than any strike would.' };
}
