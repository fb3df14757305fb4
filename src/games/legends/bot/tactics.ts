import { sumOf } from '../../../engine/numbers.ts';
import type { Potion, Spell } from '../content/data/catalogue.ts';
import { ELEMENTS, MOST_LOWERINGS, type Stat } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { strikeCommand } from '../rules/commands.ts';
import { couldFaint, forecast, incoming, threat, victimsOf, type Forecast } from '../rules/queries/combat.ts';
import { castableSpells, packOf } from '../rules/queries/gear.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import { gainsOf } from '../rules/queries/potions.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { percent } from '../text/describe.ts';
import { heals } from './appraisal.ts';
import { finest, type Plan } from './plan.ts';

/** What a spell's side effect is worth, as a share of the target's remaining health. */
const SIDE_WORTH: Readonly<Record<Stat, number>> = { damage: 0.15, defense: 0.06, dodge: 0.04 };
/** The share of its worth that a spell loses by taking all the mana that is left. */
const MANA_THRIFT = 0.3;
/** The damage averted this round is divided by this, since it comes once and a monster's blow every round. */
const ROUNDS_AHEAD = 3;
/** A hero in danger stakes the turn on a kill only at better odds than these. */
const SAFE_ODDS = 0.8;

/** A blow, or a spell, at one monster. */
interface Strike extends Forecast {
  foe: Foe;
  spell?: Spell;
}

function sideEffectWorth({ foe, spell }: Strike): number {
  if (!spell) return 0;
  const { lowers } = ELEMENTS[spell.element];
  return foe.lowered[lowers] < MOST_LOWERINGS ? SIDE_WORTH[lowers] : 0;
}

/**
 * How much safer the party is for a strike: the share of a monster that it removes, times the harm that monster does.
 * Going by damage alone would spread the blows, and leave every monster standing to hit back.
 */
function worthOf(view: View, hero: Hero, strike: Strike): number {
  const { foe, spell, damage, odds } = strike;
  const removed = Math.min(1, damage / foe.health);
  const weakened = sideEffectWorth(strike) * (1 - removed);
  const harmPrevented = (removed + weakened) * (foe.damage + 1);
  const averted = removed < 1 ? 0 : sumOf(victimsOf(view, foe), (victim) => threat(view, foe, victim).damage);
  const thrift = spell ? 1 - (MANA_THRIFT * spell.mana) / (hero.mana + 1) : 1;
  return odds * thrift * (harmPrevented + averted / ROUNDS_AHEAD);
}

function bestStrike(view: View, battle: Battle): Strike {
  const hero = actorOf(view, battle);
  const means = [undefined, ...castableSpells(view, hero)];
  const strikesAt = (foe: Foe): Strike[] => means.map((spell) => ({ foe, spell, ...forecast(view, hero, foe, spell) }));
  const strikes = battle.foes.filter(isStanding).flatMap(strikesAt);
  return finest(strikes, (strike) => worthOf(view, hero, strike))!;
}

function planOf(view: View, hero: Hero, { foe, spell, damage, odds }: Strike): Plan {
  const means = spell ? spell.name : `${called(view, hero)}'s blow`;
  const chances = `${percent(odds)} to hit`;
  return {
    command: strikeCommand(hero, foe, spell),
    why:
      damage >= foe.health
        ? `${means} would slay ${foe.name} before it acts (${chances}).`
        : `${means} on ${foe.name} does the most good: ${damage} damage, ${chances}.`,
  };
}

/** The best strike, whatever the danger. */
export function pressOn(view: View, battle: Battle): Plan {
  return planOf(view, actorOf(view, battle), bestStrike(view, battle));
}

function healthGained(hero: Hero, potion: Potion): number {
  const [, gain = 0] = gainsOf(hero, potion).find(([attribute]) => attribute === 'health') ?? [];
  return gain;
}

const isAlone = ({ party }: View): boolean => party.filter(isStanding).length === 1;

/** What keeps a hero from fainting this round, if anything does. */
function rescue(view: View, battle: Battle, hero: Hero): Plan | undefined {
  const name = called(view, hero);
  const danger = incoming(view, battle, hero);
  const dangerGuarded = danger * RATES.guard;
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
  const isBlowRare = battle.foes.some((foe) => isStanding(foe) && MOVES[foe.move].power > 1);
  const isTimeOfUse = !isAlone(view) || isBlowRare;
  if (guardSaves && isTimeOfUse)
    return { command: { verb: 'guard', hero }, why: `${name} would faint this round, but not behind a guard.` };
  if (isAlone(view) && battle.site !== 'champion')
    return { command: { verb: 'flee', hero }, why: 'The last hero standing could faint this round. Gold is cheaper.' };
  return undefined;
}

/** True when a strike very likely slays the monster that is the danger, and a miss would not lose the game. */
function endsDanger(view: View, battle: Battle, { foe, damage, odds }: Strike): boolean {
  if (damage < foe.health || odds <= SAFE_ODDS) return false;
  if (isAlone(view)) return false;
  const afterwards = { ...battle, foes: battle.foes.filter((other) => other !== foe) };
  return !couldFaint(view, afterwards, actorOf(view, battle));
}

export function fight(view: View, battle: Battle): Plan {
  const hero = actorOf(view, battle);
  const strike = bestStrike(view, battle);
  const needsRescue = couldFaint(view, battle, hero) && !endsDanger(view, battle, strike);
  const escape = needsRescue ? rescue(view, battle, hero) : undefined;
  return escape ?? planOf(view, hero, strike);
}
