// Boons and wares. Taking one costs no turn, and no other command waits for it.
import { chance, pick, seedDice, shuffle } from '../../../engine/dice.ts';
import { BOONS, BOONS_OFFERED, BOON_IDS, type BoonId } from '../content/boons.ts';
import { acquire, give } from './pack.ts';
import { toolsOf } from './queries/gear.ts';
import type { Turn } from './turn.ts';
import type { Hero } from './view.ts';

function isOpenTo(hero: Hero, boon: BoonId): boolean {
  const { needs } = BOONS[boon];
  if (hero.boons.includes(boon)) return false;
  if (needs === 'bow') return hero.gear.bow !== null;
  return needs !== 'tool' || toolsOf(hero).length > 0;
}

/** The odds that an offer is sure to hold a boon of a school that the hero has begun. */
const FELLOW_ODDS = 0.4;

/** Three of different schools. */
function draw(seed: string, hero: Hero): BoonId[] {
  const dice = seedDice(seed, `boon ${hero.boons.length + 1}`);
  const open = shuffle(dice, [...BOON_IDS]).filter((boon) => isOpenTo(hero, boon));
  const begun = hero.boons.length > 0 && chance(dice, FELLOW_ODDS) ? BOONS[pick(dice, hero.boons)].school : undefined;
  const ranked = [...open.filter((boon) => BOONS[boon].school === begun), ...open];
  const schools = ranked.map((boon) => BOONS[boon].school);
  return ranked.filter((_, at) => schools.indexOf(schools[at]!) === at).slice(0, BOONS_OFFERED);
}

/** Each staircase taken earns one boon, so those that were passed over are still owed. */
export function dealOffer(turn: Turn, seed: string): void {
  const { known, hero } = turn;
  if (turn.isOver || known.offer.length > 0 || hero.boons.length >= known.depth - 1) return;
  known.offer = draw(seed, hero);
  turn.tell({ type: 'offered', boons: [...known.offer] });
}

export function chooseBoon(turn: Turn, number: number): void {
  const { known, hero } = turn;
  const boon = known.offer[number - 1]!;
  known.offer = [];
  hero.boons = [...hero.boons, boon];
  turn.tell({ type: 'chose', boon });
  give(turn, BOONS[boon].gifts ?? []);
}

export function buy(turn: Turn, number: number): void {
  const { known, level, hero } = turn;
  const { item, price } = known.wares[number - 1]!;
  for (const { wares } of [known, level]) wares[number - 1] = { item, price, sold: true };
  hero.pouch.gold -= price;
  turn.tell({ type: 'bought', item, gold: price });
  acquire(turn, item);
}
