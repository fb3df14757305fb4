import { BOONS } from '../../content/boons.ts';
import { STONY_ARMOUR } from '../../content/conditions.ts';
import { TOOL_IDS, type ToolId } from '../../content/goods/tools.ts';
import { HERO } from '../../content/hero.ts';
import { ITEMS, SLOTS, isPouched, isTool, slotOf, type ItemId } from '../../content/items.ts';
import { KITS } from '../../content/kits.ts';
import type { Perks } from '../../content/powers.ts';
import type { Hero } from '../view.ts';

/** Where perks come from. */
type Build = Pick<Hero, 'kit' | 'boons' | 'gear'>;

function addUp(build: Build): Map<string, number> {
  const sources = [KITS[build.kit], ...build.boons.map((id) => BOONS[id]), ...wornBy(build).map((id) => ITEMS[id])];
  const totals = new Map<string, number>();
  for (const [name, amount] of sources.flatMap(({ perks }) => Object.entries<number>({ ...perks })))
    totals.set(name, (totals.get(name) ?? 0) + amount);
  return totals;
}

function isSameBuild(a: Build, b: Build): boolean {
  const { weapon, bow, armour, charm } = a.gear;
  if (weapon !== b.gear.weapon || bow !== b.gear.bow || armour !== b.gear.armour || charm !== b.gear.charm)
    return false;
  return a.kit === b.kit && a.boons === b.boons;
}

/** One blow asks for dozens of perks, so the last build's totals are kept. A list of boons is replaced, never changed. */
let latest: { build: Build; totals: Map<string, number> } | undefined;

/** The total of one perk over the hero's kit, boons and gear. */
export function perk(hero: Build, name: keyof Perks): number {
  if (!latest || !isSameBuild(latest.build, hero))
    latest = { build: { kit: hero.kit, boons: hero.boons, gear: { ...hero.gear } }, totals: addUp(hero) };
  return latest.totals.get(name) ?? 0;
}

export function hasPerk(hero: Hero, name: keyof Perks): boolean {
  return perk(hero, name) > 0;
}

export function armourOf(hero: Hero): number {
  return perk(hero, 'armour') + (hero.conditions.stony ? STONY_ARMOUR : 0);
}

export function toolsOf({ tools }: Hero): ToolId[] {
  return TOOL_IDS.filter((tool) => tools[tool] !== undefined);
}

export function wornBy({ gear }: Build): ItemId[] {
  return SLOTS.map((slot) => gear[slot]).filter((item) => item !== null);
}

export function packedBy({ pack }: Hero): ItemId[] {
  return pack.map(({ item }) => item);
}

export function isPacked(hero: Hero, item: ItemId): boolean {
  return hero.pack.some((stack) => stack.item === item);
}

export function isCarried(hero: Hero, item: ItemId): boolean {
  if (isPouched(item)) return hero.pouch[item] > 0;
  if (isTool(item)) return hero.tools[item] !== undefined;
  return isPacked(hero, item) || wornBy(hero).includes(item);
}

export function fitsInPack(hero: Hero, item: ItemId): boolean {
  return hero.pack.length < HERO.pack || isPacked(hero, item);
}

/** In the pouch, in an empty slot or in the pack. */
export function hasRoomFor(hero: Hero, item: ItemId): boolean {
  if (isPouched(item) || isTool(item) || item === 'crown') return true;
  const slot = slotOf(item);
  if (slot && !hero.gear[slot]) return true;
  return fitsInPack(hero, item);
}
