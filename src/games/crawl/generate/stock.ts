// Chooses the items and monsters of a depth.
import { chance, pick, pickWeighted, type Dice } from '../../../engine/dice.ts';
import { BREEDS, BREED_IDS, type Breed, type BreedId } from '../content/breeds.ts';
import { DEPTHS, SUPPLIES } from '../content/depths.ts';
import { ITEMS, ITEM_IDS, SLOTS, isItem, type ItemId, type ItemKind } from '../content/items.ts';

/** The odds that a prize is a potion of lasting power, and how many depths early a prize of gear may come. */
const PRIZE = { potionOdds: 0.4, depthsAhead: 2 } as const;

function anyOf(dice: Dice, depth: number, kinds: readonly ItemKind[]): ItemId {
  const found = ITEM_IDS.filter((id) => kinds.includes(ITEMS[id].kind) && (ITEMS[id].depth ?? 1) <= depth);
  return pickWeighted(dice, found, (id) => ITEMS[id].odds);
}

export function anyMagic(dice: Dice, depth: number): ItemId {
  return anyOf(dice, depth, ['potion', 'scroll']);
}

/** A vault's prize: lasting power, or gear that may be ahead of its depth. */
export function anyPrize(dice: Dice, depth: number): ItemId {
  if (chance(dice, PRIZE.potionOdds)) return pick(dice, ['life', 'strength'] as const);
  return anyOf(dice, depth + PRIZE.depthsAhead, [pick(dice, SLOTS)]);
}

export function supplies(dice: Dice, depth: number): ItemId[] {
  const times = (amount: number, make: () => ItemId): ItemId[] => Array.from({ length: amount }, make);
  return [
    ...DEPTHS[depth - 1]!.finds.map((find) =>
      isItem(find) ? find : anyOf(dice, depth, [SLOTS.find((slot) => find === `any ${slot}`)!]),
    ),
    ...times(SUPPLIES.food, () => anyOf(dice, depth, ['food'])),
    ...times(SUPPLIES.magic, () => anyMagic(dice, depth)),
    ...times(depth > 1 ? SUPPLIES.arrows : 0, () => 'arrows'),
    ...times(SUPPLIES.gold, () => 'gold'),
  ];
}

export function anyBreed(dice: Dice, depth: number, suits: (breed: Breed) => boolean = () => true): BreedId {
  const at = Math.min(depth, DEPTHS.length);
  const natives = BREED_IDS.filter((id) => {
    const { depths } = BREEDS[id];
    if (!depths || !suits(BREEDS[id])) return false;
    const [first, last] = depths;
    return first <= at && at <= last;
  });
  return pick(dice, natives);
}
