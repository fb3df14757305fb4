// A name may have several words and names may come in any order, so a command cannot be read from left to right.
// Instead every way to share its words among the verb's slots is tried, and the best reading is taken.
import { lowest } from '../../../../engine/numbers.ts';
import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import { listed, quoted } from '../../../../strings/prose.ts';
import { slug, type Item } from '../../content/data/catalogue.ts';
import type { Foe, Hero, View } from '../view.ts';
import { belongings, distinctItems } from './gear.ts';
import { isStanding } from './heroes.ts';
import { stockHere } from './markets.ts';
import { resembling } from './naming.ts';

export interface Named {
  hero?: Hero;
  item?: Item;
  foe?: Foe;
  receiver?: Hero;
}
export type Slot = keyof Named;

/** Something that words may name. */
interface Candidate {
  id: string;
  named: Named;
}

/** A run of words, and all that it may mean in one slot. */
interface Part {
  slot: Slot;
  text: string;
  found: Candidate[];
}

const FILLER = /^(a|an|the|at|on|to|for|with|from)$/;
/** More fillers in a row are no sentence, and trying every way to skip them would be slow. */
const MOST_FILLERS = 2;
const MOST_WORDS = 20;
const MOST_SUGGESTIONS = 6;
/** Finding an item counts for more than one name given in full, and less than two. */
const ITEM_MERIT = 1.5;

const isCount = (text: string): boolean => /^\d+$/.test(text);

function findHeroes(view: View, text: string): Candidate[] {
  return resembling(text, view.party).map((hero) => ({ id: hero.id, named: { hero } }));
}

/** A number means a hero or a target, and half a name means first what is at hand: on sale, or else carried. */
function findItems(view: View, text: string, verb: string): Candidate[] {
  const all = resembling(text, view.catalogue.items).filter(({ id }) => !isCount(text) || id === text);
  const atHand = verb === 'buy' ? stockHere(view) : distinctItems(view, view.party.flatMap(belongings));
  const near = all.filter((item) => atHand.includes(item));
  const found = near.length > 0 ? near : all;
  return found.map((item) => ({ id: item.id, named: { item } }));
}

/** Of namesakes, a name means the first that still stands. */
function findFoes(view: View, text: string): Candidate[] {
  const foes = (view.battle?.foes ?? []).map((foe) => ({ id: slug(foe.name), named: { foe } }));
  if (isCount(text)) return foes.filter((_, at) => at + 1 === Number(text));
  const standing = foes.filter(({ named }) => isStanding(named.foe));
  const foundStanding = resembling(text, standing);
  const found = foundStanding.length > 0 ? foundStanding : resembling(text, foes);
  return found.filter((foe) => foe === found.find(({ id }) => id === foe.id));
}

function findReceivers(view: View, text: string): Candidate[] {
  return findHeroes(view, text).map(({ id, named }) => ({ id, named: { receiver: named.hero } }));
}

const FINDERS = { hero: findHeroes, receiver: findReceivers, item: findItems, foe: findFoes };

function canSkipFirst(words: string[]): boolean {
  const firstOther = words.findIndex((word) => !FILLER.test(word));
  const fillers = firstOther < 0 ? words.length : firstOther;
  return fillers > 0 && fillers <= MOST_FILLERS;
}

/** Every way to share all the words among slots so that each run names something, in the slots' order first. */
function* readings(view: View, verb: string, words: string[], slots: readonly Slot[]): Generator<Part[]> {
  if (words.length === 0) return yield [];
  for (const slot of slots) {
    const others = slots.filter((other) => other !== slot);
    for (let length = 1; length <= words.length; length++) {
      const text = words.slice(0, length).join(' ');
      const found = FINDERS[slot](view, text, verb);
      if (found.length === 0) continue;
      for (const rest of readings(view, verb, words.slice(length), others)) yield [{ slot, text, found }, ...rest];
    }
  }
  if (canSkipFirst(words)) yield* readings(view, verb, words.slice(1), slots);
}

const fills = (parts: Part[], wanted: Slot): boolean => parts.some(({ slot }) => slot === wanted);
const isInFull = ({ text, found }: Part): boolean => isCount(text) || found[0]!.id === slug(text);
const isAmbiguous = ({ found }: Part): boolean => found.length > 1;
const meritOf = (parts: Part[]): number => parts.filter(isInFull).length + (fills(parts, 'item') ? ITEM_MERIT : 0);

/** In a battle a lone number is the target, since whose turn it is goes without saying. */
function takesTargetForHero(parts: Part[], slots: readonly Slot[]): boolean {
  const lacksTarget = slots.includes('foe') && !fills(parts, 'foe');
  return lacksTarget && parts.some(({ slot, text }) => slot === 'hero' && isCount(text));
}

function nounFor(slot: Slot, verb: string): string {
  if (slot === 'foe') return 'target';
  return slot === 'item' && verb === 'cast' ? 'spell' : slot;
}

/** Finds what the words name. It never guesses between things that they could equally mean. */
export function identify(view: View, verb: string, words: string[], slots: readonly Slot[]): Named | Refusal {
  const all = words.length > MOST_WORDS ? [] : [...readings(view, verb, words, slots)];
  const sensible = all.filter((parts) => !takesTargetForHero(parts, slots));
  const clear = sensible.filter((parts) => !parts.some(isAmbiguous));
  const best = lowest(clear, (parts) => -meritOf(parts));
  if (best) return Object.assign({}, ...best.map(({ found }) => found[0]!.named));

  const doubt = sensible[0]?.find(isAmbiguous);
  if (doubt) {
    const ids = doubt.found.slice(0, MOST_SUGGESTIONS).map(({ id }) => id);
    return refuse('ambiguous', `${quoted(doubt.text)} could be ${listed(ids, 'or')}.`);
  }
  const nouns = slots.filter((slot) => slot !== 'receiver').map((slot) => nounFor(slot, verb));
  return refuse('unknown-name', `${quoted(words.join(' '))} names no ${listed(nouns, 'or')} here.`);
}
