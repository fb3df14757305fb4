// Chooses the items and monsters of a depth. A run draws on a part of each table, and a depth on a part of that.
import { chance, pick, pickWeighted, seedDice, shuffle, type Dice } from '../../../engine/dice.ts';
import type { Breed } from '../content/behaviours.ts';
import { BREEDS, BREED_IDS, type BreedId } from '../content/breeds.ts';
import { DEPTHS, SUPPLIES, VARIETY } from '../content/depths.ts';
import { ITEMS, ITEM_IDS, LASTING_PRICE, PRICES, SLOTS, isItem, type ItemId, type ItemKind } from '../content/items.ts';
import { DEFAULT_KIT, KITS, type KitId } from '../content/kits.ts';
import { THEMES, THEME_IDS, type Find, type ThemeId } from '../content/themes.ts';
import type { Ware } from '../rules/view.ts';

/** The odds that a prize is a potion of lasting power, and how many depths early a prize of gear may come. */
const PRIZE = { potionOdds: 0.2, depthsAhead: 2 } as const;
/** How much likelier a theme's own folk are, and how much less likely is what the run has left out. */
const WEIGHT = { folk: 6, leftOut: 0.001 } as const;
const LASTING: readonly ItemId[] = ['life', 'strength'];
/** Every run has these. */
const STAPLE_KINDS: readonly ItemKind[] = ['food', 'tool'];
const STAIRCASES = 2;

/** Which depth is to be made. */
export interface Place {
  seed: string;
  depth: number;
  theme: ThemeId;
  rank: number;
  /** No gear or tool that it starts with is found again. */
  kit?: KitId;
}

export const isWithin = (depth: number, [first, last]: [number, number]): boolean => first <= depth && depth <= last;

/** The themes that the staircases above a depth lead to. No theme is offered twice in a run. */
export function themesAt(seed: string, depth: number): ThemeId[] {
  const suited = THEME_IDS.filter((id) => isWithin(depth, THEMES[id].depths));
  const [first] = THEMES[suited[0]!].depths;
  const dealt = (depth - first) * STAIRCASES;
  return shuffle(seedDice(seed, `themes ${first}`), suited).slice(dealt, dealt + STAIRCASES);
}

/** A second one would be of no use. */
const isKept = (item: ItemId): boolean => ITEMS[item].perks !== undefined || ITEMS[item].kind === 'tool';

function leftOutOf<Id>(dice: Dice, ids: readonly Id[], share: number): Id[] {
  return shuffle(dice, [...ids]).slice(Math.ceil(ids.length * share));
}

export class Stock {
  /** The kinds of monster that roam this depth. */
  readonly natives: BreedId[] = [];
  private readonly dice: Dice;
  private readonly place: Place;
  private readonly leftOut: Set<BreedId | ItemId>;
  /** Gear and tools that are already on this depth, or in the kit. */
  private readonly placed: Set<ItemId>;

  constructor(dice: Dice, place: Place) {
    this.dice = dice;
    this.place = place;
    this.placed = new Set(KITS[place.kit ?? DEFAULT_KIT].starts.filter(isKept));
    const runDice = seedDice(place.seed, 'roster');
    const staples = DEPTHS.flatMap((depth) => depth.staples);
    const breeds = BREED_IDS.filter((id) => BREEDS[id].depths && !staples.includes(id));
    const items = ITEM_IDS.filter(
      (id) => ITEMS[id].odds > 0 && id !== 'healing' && !STAPLE_KINDS.includes(ITEMS[id].kind),
    );
    this.leftOut = new Set([
      ...leftOutOf(runDice, breeds, VARIETY.breeds),
      ...leftOutOf(runDice, items, VARIETY.items),
    ]);
    while (this.natives.length < VARIETY.kinds)
      this.natives.push(this.anyBreed(place.depth, (_, id) => !this.natives.includes(id)));
  }

  isInRun(id: BreedId | ItemId): boolean {
    return !this.leftOut.has(id);
  }

  anyBreed(depth: number, suits: (breed: Breed, id: BreedId) => boolean): BreedId {
    const { folk } = THEMES[this.place.theme];
    const found = BREED_IDS.filter((id) => {
      const breed = BREEDS[id];
      return breed.depths && isWithin(Math.min(depth, DEPTHS.length), breed.depths) && suits(breed, id);
    });
    const weightOf = (id: BreedId): number =>
      (folk.includes(BREEDS[id].folk) ? WEIGHT.folk : 1) * (this.isInRun(id) ? 1 : WEIGHT.leftOut);
    return pickWeighted(this.dice, found, weightOf);
  }

  anyOf(kinds: readonly ItemKind[], depth = this.place.depth): ItemId {
    const found = ITEM_IDS.filter((id) => kinds.includes(ITEMS[id].kind) && (ITEMS[id].depth ?? 1) <= depth);
    const isWanted = (id: ItemId): boolean => this.isInRun(id) && !this.placed.has(id);
    const item = pickWeighted(this.dice, found, (id) => ITEMS[id].odds * (isWanted(id) ? 1 : WEIGHT.leftOut));
    if (isKept(item)) this.placed.add(item);
    return item;
  }

  anyMagic(): ItemId {
    return this.anyOf(['potion', 'scroll']);
  }

  /** Gear that may be ahead of its depth. */
  private anyFineGear(kind: ItemKind): ItemId {
    return this.anyOf([kind], this.place.depth + PRIZE.depthsAhead);
  }

  anyPrize(): ItemId {
    const { dice } = this;
    return chance(dice, PRIZE.potionOdds) ? pick(dice, LASTING) : this.anyFineGear(pick(dice, [...SLOTS, 'tool']));
  }

  /** Three prizes of different sorts, so that taking one is a choice. */
  altarPrizes(): ItemId[] {
    const { dice } = this;
    const gear = [this.anyFineGear(pick(dice, ['weapon', 'armour'])), this.anyFineGear(pick(dice, ['charm', 'tool']))];
    return shuffle(dice, [...gear, pick(dice, LASTING)]);
  }

  wares(): Ware[] {
    const { dice } = this;
    const items: ItemId[] = [
      this.anyFineGear(pick(dice, ['weapon', 'armour'])),
      this.anyFineGear(pick(dice, ['charm', 'bow', 'tool'])),
      pick(dice, LASTING),
      'healing',
      this.anyOf(['scroll']),
      this.anyOf(['thrown']),
      chance(dice, 0.5) ? 'arrows' : this.anyOf(['food']),
    ];
    const priceOf = (item: ItemId): number => (LASTING.includes(item) ? LASTING_PRICE : PRICES[ITEMS[item].kind]!);
    return items.map((item) => ({ item, price: priceOf(item), sold: false }));
  }

  supplies(): ItemId[] {
    const { depth, theme } = this.place;
    const times = (amount: number, find: Find): Find[] => Array<Find>(amount).fill(find);
    const finds = [
      ...DEPTHS[depth - 1]!.finds,
      ...THEMES[theme].finds,
      ...times(SUPPLIES.food, 'any food'),
      ...times(SUPPLIES.thrown, 'any thrown'),
      ...times(depth > 1 ? SUPPLIES.arrows : 0, 'arrows'),
      ...times(SUPPLIES.gold, 'gold'),
    ];
    return [
      ...finds.map((find) => (isItem(find) ? find : this.anyOf([find.slice('any '.length) as ItemKind]))),
      ...Array.from({ length: SUPPLIES.magic }, () => this.anyMagic()),
    ];
  }
}
