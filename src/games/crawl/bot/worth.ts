// The bot's taste in gear, boons and supplies. A build is rated by its perks together, so what combines is worth more.
import { sumOf } from '../../../engine/numbers.ts';
import { BOONS, type BoonId } from '../content/boons.ts';
import { ITEMS, isTool, slotOf, type ItemId } from '../content/items.ts';
import type { Perks } from '../content/powers.ts';
import { hasPerk, isCarried, perk, toolsOf } from '../rules/queries/gear.ts';
import type { Hero } from '../rules/view.ts';

type Perk = keyof Perks;

/** In points of blow, for each point of a perk. */
// prettier-ignore
const BY_AMOUNT: Readonly<Partial<Record<Perk, number>>> = {
  blow: 1, armour: 2, shot: 0.4, ambush: 0.5, parry: 0.7, crush: 0.5, leech: 2, clatter: -0.15, thorns: 0.7, exposed: -0.4,
  fury: 0.4, mending: 0.7, dodgeCharge: 0.3, backlash: 0.35, stagger: 2, momentum: 0.5, opening: 0.5, execute: 0.5,
  pyre: 0.6, heat: 0.2, stoke: 0.1, wither: 0.2, venom: 0.35, knots: 0.4, arc: 0.25, pins: 0.45, slam: 0.1, fades: 0.9,
};
/** For having a knack at all. */
// prettier-ignore
const BY_KNACK: Readonly<Partial<Record<Perk, number>>> = {
  sweeps: 1, reaches: 4, lunges: 3.2, kindles: 2, pierces: 0.5, flamingShots: 0.3, stealthy: 1.5, flammable: -0.3,
  fireproof: 0.4, venomproof: 0.5, lightFooted: 0.7, warded: 1.7, revives: 3, matador: 2, slippery: 1, poise: 2, tremor: 0.6,
  cleave: 0.9, awe: 1.6, sunders: 1, cinders: 1.6, weaves: 1.2, undertow: 0.5, silent: 1.2, bowlsOver: 0.4, retrieves: 0.8,
  flourish: 1.8,
};
/** For having both. */
// prettier-ignore
const TOGETHER: readonly [Perk, Perk, number][] = [
  ['crush', 'slam', 1.5], ['kindles', 'heat', 2], ['kindles', 'stoke', 2.5], ['venom', 'stoke', 2.5], ['kindles', 'wither', 2.5],
  ['venom', 'wither', 2.5], ['cinders', 'wither', 2], ['cinders', 'heat', 1.5], ['cinders', 'stoke', 2], ['pyre', 'heat', 1],
  ['kindles', 'fireproof', 1], ['pyre', 'fireproof', 1], ['pyre', 'flammable', -1], ['kindles', 'flammable', -1],
  ['stagger', 'opening', 1], ['pins', 'opening', 1], ['pins', 'knots', 1], ['ambush', 'stealthy', 1.5], ['silent', 'stealthy', 1.5],
  ['fades', 'ambush', 1.5], ['sweeps', 'arc', 1], ['momentum', 'slippery', 0.7], ['reaches', 'lunges', -3.2], ['thorns', 'leech', 0.5],
];
const QUICK_FOR_EACH_TOOL = 0.5;

function worthOfBuild(hero: Hero): number {
  const entries = (table: Partial<Record<Perk, number>>): [Perk, number][] => Object.entries(table) as [Perk, number][];
  return (
    sumOf(entries(BY_AMOUNT), ([name, worth]) => perk(hero, name) * worth) +
    sumOf(entries(BY_KNACK), ([name, worth]) => (hasPerk(hero, name) ? worth : 0)) +
    sumOf(TOGETHER, ([one, other, worth]) => (hasPerk(hero, one) && hasPerk(hero, other) ? worth : 0)) +
    perk(hero, 'quick') * toolsOf(hero).length * QUICK_FOR_EACH_TOOL
  );
}

/** Every search for something to fetch asks about the same few things, and a build seldom changes. */
const gains = { build: '', byItem: new Map<ItemId, number>() };

/** What wearing it would add. */
function gainFromGear(hero: Hero, item: ItemId): number {
  const build = [hero.kit, ...hero.boons, ...Object.values(hero.gear), toolsOf(hero).length].join();
  if (build !== gains.build) Object.assign(gains, { build, byItem: new Map() });
  if (!gains.byItem.has(item)) {
    const wearing = { ...hero, gear: { ...hero.gear, [slotOf(item)!]: item } };
    gains.byItem.set(item, worthOfBuild(wearing) - worthOfBuild(hero));
  }
  return gains.byItem.get(item)!;
}

// prettier-ignore
const SUPPLIES: Readonly<Partial<Record<ItemId, number>>> = {
  strength: 1.6, life: 1.6, healing: 1.2, mapping: 0.3, roast: 0.8, bread: 0.5, apple: 0.4, stoneskin: 0.9, invisibility: 0.8,
  lightning: 0.8, thunder: 0.7, snares: 0.7, flames: 0.6, sleep: 0.6, teleport: 0.5, haste: 0.4, fear: 0.2, winding: 0.2,
  firepot: 0.5, javelin: 0.5, net: 0.5, thunderstone: 0.5, vial: 0.4, caltrops: 0.3, oilflask: 0.3, waterskin: 0.2,
  key: 0.5, gold: 0.3, arrows: 0.3,
};
const NEW_TOOL = 1.8;

/** In points of blow. Gear that is no better than what is worn is worth nothing, or less. */
export function worthOf(hero: Hero, item: ItemId): number {
  if (slotOf(item)) return gainFromGear(hero, item);
  if (isTool(item)) return isCarried(hero, item) ? SUPPLIES.gold! : NEW_TOOL;
  return SUPPLIES[item] ?? 0;
}

/** What each boon of the same school adds, for what is yet to be offered. */
const SCHOOLING = 0.3;
/** The gifts of a boon count for so many depths. */
const GIFT_DEPTHS = 2;

export function worthOfBoon(hero: Hero, boon: BoonId): number {
  const { school, gifts = [] } = BOONS[boon];
  const gain = worthOfBuild({ ...hero, boons: [...hero.boons, boon] }) - worthOfBuild(hero);
  const fellows = hero.boons.filter((other) => BOONS[other].school === school).length;
  return gain + SCHOOLING * fellows + GIFT_DEPTHS * sumOf(gifts, (item) => worthOf(hero, item));
}

export function healingOf(hero: Hero, item: ItemId): number {
  const effect = ITEMS[item].effects?.find((one) => one.does === 'heal');
  return effect ? effect.health + perk(hero, 'mending') : 0;
}
