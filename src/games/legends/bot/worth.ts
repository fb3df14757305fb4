// What each thing that a hero could do with a turn is worth. All worth is in health that the party keeps by it.
import { sumOf } from '../../../engine/numbers.ts';
import { BUILDS } from '../content/ambushes.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { STATES } from '../content/effects.ts';
import { ELEMENTS, type Stat } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import type { SkillId } from '../content/skills.ts';
import { canLower, damageToBreak, forecast, incoming, recoilOf, threat, victimsOf } from '../rules/queries/combat.ts';
import { fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { guardsOf, waysOf } from '../rules/queries/monsters.ts';
import { manaFor, skillForecast, type Impact, type Target } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';

/** What lowering a stat is worth, as a share of the target's remaining health. */
const SIDE_WORTH: Readonly<Record<Stat, number>> = { damage: 0.2, defense: 0.08, dodge: 0.04 };
/** The share of its worth that a spell or skill loses by taking all the mana that is left. */
const MANA_THRIFT = 0.3;
/** A monster that is removed would have struck for about so many more rounds. */
const ROUNDS_AHEAD = 3;
/** Health matters less than this to a hero who has all of it, and more to one who has none. */
const NEED = { least: 0.2, most: 1.4 } as const;
/** Keeping a hero from fainting is worth this share of their full health. */
const A_LIFE = 1.2;
/** How much more a monster matters that heals or bears gold, and how much less a guard that is mourned or replaced. */
const PRIORITY = { special: 1.6, futile: 0.15, covering: 1.5 } as const;

const needOf = (hero: Hero, health = hero.health): number =>
  NEED.most - ((NEED.most - NEED.least) * Math.max(0, health)) / fullHealth(hero);

/** What it is worth that a hero's danger this round changes from one amount to another. */
function relief(hero: Hero, before: number, after: number): number {
  const lives = Number(before >= hero.health) - Number(after >= hero.health);
  return (before - after) * needOf(hero, hero.health - (before + after) / 2) + lives * A_LIFE * fullHealth(hero);
}

function priorityOf(view: View, battle: Battle, foe: Foe): number {
  if (foe.champion) return 1;
  const champion = battle.foes.find((other) => other.champion && isStanding(other));
  const { cover, grief, cycle } = champion ? waysOf(view, champion) : {};
  if (grief || cycle?.some((move) => MOVES[move].hatches)) return grief ? PRIORITY.futile : 0.6;
  if (cover) return PRIORITY.covering;
  const isSpecial = foe.build === 'healer' || (BUILDS[foe.build].purse && foe.move === 'bolt');
  return isSpecial ? PRIORITY.special : 1;
}

/** The worth of stopping what a monster means to do this round. */
function averted(view: View, battle: Battle, foe: Foe): number {
  const blows = sumOf(victimsOf(view, foe), (hero) => {
    const danger = incoming(view, battle, hero);
    return relief(hero, danger, danger - threat(view, foe, hero).damage);
  });
  return blows + (MOVES[foe.move].then ? foe.damage : 0);
}

/** The heroes who have still to act this round, after the one whose turn it is. */
const yetToAct = (view: View, battle: Battle): Hero[] =>
  view.party.filter((hero, at) => at > battle.turn && isStanding(hero));

/**
 * The share of a monster that a strike removes, times the harm that monster does. Going by damage alone would spread
 * the blows, and leave every monster standing to hit back.
 */
function removal(view: View, battle: Battle, foe: Foe, damage: number, lowers: readonly Stat[] = []): number {
  const removed = Math.min(1, damage / foe.health);
  const weakened = sumOf(lowers, (stat) => (canLower(foe, stat) ? SIDE_WORTH[stat] : 0));
  const mourned = waysOf(view, foe).grief ? sumOf(guardsOf(view), (guard) => guard.damage) : 0;
  return (
    (removed + weakened * (1 - removed)) * (foe.damage + mourned + 1) * ROUNDS_AHEAD * priorityOf(view, battle, foe)
  );
}

/** A strike's part in ending a monster's intent: by slaying it, or by breaking it with the help of those to come. */
function stopping(view: View, battle: Battle, foe: Foe, damage: number): number {
  if (damage >= foe.health) return averted(view, battle, foe);
  const needed = damageToBreak(foe);
  if (needed === undefined) return 0;
  const help = sumOf(yetToAct(view, battle), (hero) => 1.5 * forecast(view, hero, foe).damage);
  return damage + help < needed ? 0 : averted(view, battle, foe) * Math.min(1, damage / needed);
}

/** What it is worth that a monster's blow falls on this hero instead. */
function drawing(view: View, battle: Battle, hero: Hero, foe: Foe, pastGuard: number): number {
  const [victim] = victimsOf(view, foe);
  if (MOVES[foe.move].reach !== 'one' || victim === hero || !victim) return 0;
  const [theirs, own] = [incoming(view, battle, victim), incoming(view, battle, hero) * pastGuard];
  const spared = relief(victim, theirs, theirs - threat(view, foe, victim).damage);
  return spared + relief(hero, own, own + threat(view, foe, hero).damage * pastGuard);
}

function hitWorth(view: View, battle: Battle, hero: Hero, foe: Foe, damage: number, lowers?: readonly Stat[]): number {
  const danger = incoming(view, battle, hero);
  const recoil = relief(hero, danger, danger + recoilOf(hero, foe, damage));
  const isLast = yetToAct(view, battle).length === 0;
  const grudge = isLast && waysOf(view, foe).grudge && damage < foe.health ? drawing(view, battle, hero, foe, 1) : 0;
  return removal(view, battle, foe, damage, lowers) + stopping(view, battle, foe, damage) + recoil + grudge;
}

const thrift = (hero: Hero, mana: number): number => 1 - (MANA_THRIFT * mana) / (hero.mana + 1);

export function strikeWorth(view: View, battle: Battle, hero: Hero, foe: Foe, spell?: Spell): number {
  const { damage, odds } = forecast(view, hero, foe, spell);
  const lowers = spell && [ELEMENTS[spell.element].lowers];
  return odds * thrift(hero, spell?.mana ?? 0) * hitWorth(view, battle, hero, foe, damage, lowers);
}

/** What a hero's plain attack at the likeliest monster removes. */
function turnWorth(view: View, battle: Battle, hero: Hero): number {
  const foes = battle.foes.filter(isStanding);
  return Math.max(...foes.map((foe) => removal(view, battle, foe, forecast(view, hero, foe).damage)));
}

export function guardWorth(view: View, battle: Battle, hero: Hero): number {
  const danger = incoming(view, battle, hero);
  return hero.guarding ? 0 : relief(hero, danger, danger * RATES.guard);
}

export function healingWorth(view: View, battle: Battle, hero: Hero, health: number): number {
  if (!isStanding(hero)) return health + A_LIFE * fullHealth(hero);
  const danger = incoming(view, battle, hero);
  return relief(hero, danger, danger - health);
}

function afflictionWorth(
  view: View,
  battle: Battle,
  hero: Hero,
  { foe, damage, bleed, effect }: Impact['hits'][number],
): number {
  const direct = damage > 0 ? hitWorth(view, battle, hero, foe, damage, effect.lowers) : 0;
  if (damage >= foe.health) return direct;
  const followers = [...yetToAct(view, battle), ...view.party.filter(isStanding)];
  const marked = effect.marks ? STATES.marked.more * sumOf(followers, (one) => forecast(view, one, foe).damage) : 0;
  const later = Math.min(foe.health - damage, marked + bleed * (STATES.bleeding.rounds - 1));
  const stunned = effect.stuns ? averted(view, battle, foe) : 0;
  const drawn = effect.taunts ? drawing(view, battle, hero, foe, RATES.guard) : 0;
  return direct + removal(view, battle, foe, later) + stunned + drawn;
}

function boonWorth(view: View, battle: Battle, { hero, health, mana, effect }: Impact['boons'][number]): number {
  const turn = turnWorth(view, battle, hero);
  const rallied = effect.rallies && !hero.rallied ? STATES.rallied.more * turn : 0;
  const refreshed = hero.spells.length > 0 ? (2 * turn * mana) / (hero.fullMana + 1) : 0;
  const guarded = effect.guards && isStanding(hero) ? guardWorth(view, battle, hero) : 0;
  return healingWorth(view, battle, hero, health) + guarded + rallied + refreshed;
}

export function skillWorth(view: View, battle: Battle, hero: Hero, skill: SkillId, target: Target): number {
  const { hits, boons } = skillForecast(view, hero, skill, target);
  const worth =
    sumOf(hits, (hit) => afflictionWorth(view, battle, hero, hit)) +
    sumOf(boons, (boon) => boonWorth(view, battle, boon));
  return worth * thrift(hero, manaFor(hero, skill));
}
