import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import { listed, quoted } from '../../../../strings/prose.ts';
import { slug, type Item } from '../../content/data/catalogue.ts';
import type { Foe, Hero, View } from '../view.ts';
import { belongings, itemAt } from './gear.ts';
import { isStanding } from './heroes.ts';
import { resembling } from './naming.ts';

export interface Named {
  hero?: Hero;
  item?: Item;
  foe?: Foe;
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
const MOST_WORDS = 20;

const isCount = (text: string): boolean => /^\d+$/.test(text);

const FINDERS: Readonly<Record<Slot, (view: View, text: string, verb: string) => Candidate[]>> = {
  hero: (view, text) => resembling(text, view.party).map((hero) => ({ id: hero.id, named: { hero } })),
  // A number means a hero or a target, and half a name means what the party has before what it has not.
  item(view, text, verb) {
    const all = resembling(text, view.catalogue.items).filter(({ id }) => !isCount(text) || id === text);
    const owned = verb === 'buy' ? [] : view.party.flatMap(belongings).map((place) => itemAt(view, place));
    const own = all.filter((item) => owned.includes(item));
    return (own.length > 0 ? own : all).map((item) => ({ id: item.id, named: { item } }));
  },
  // Of namesakes, a name means the first that still stands.
  foe(view, text) {
    const foes = (view.battle?.foes ?? []).map((foe) => ({ id: slug(foe.name), named: { foe } }));
    if (isCount(text)) return foes.filter((_, at) => at + 1 === Number(text));
    const standing = resembling(
      text,
      foes.filter(({ named }) => isStanding(named.foe)),
    );
    const found = standing.length > 0 ? standing : resembling(text, foes);
    return found.filter(({ id }, at) => found.findIndex((other) => other.id === id) === at);
  },
};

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
  // Three fillers in a row are no sentence, and trying every way to skip them would be slow.
  const isBabble = words.length > 2 && words.slice(0, 3).every((word) => FILLER.test(word));
  if (FILLER.test(words[0]!) && !isBabble) yield* readings(view, verb, words.slice(1), slots);
}

/** Finds what the words name, in any order. A reading that finds an item wins, then one with more whole names. */
export function identify(view: View, verb: string, words: string[], slots: readonly Slot[]): Named | Refusal {
  const isWhole = ({ text, found }: Part): boolean => isCount(text) || found[0]!.id === slug(text);
  let best: { parts: Part[]; merit: number } | undefined;
  let doubt: Part | undefined;
  for (const parts of words.length > MOST_WORDS ? [] : readings(view, verb, words, slots)) {
    const has = (wanted: Slot): boolean => parts.some(({ slot }) => slot === wanted);
    // In a battle a lone number is the target, since whose turn it is goes without saying.
    if (slots.includes('foe') && !has('foe') && parts.some(({ slot, text }) => slot === 'hero' && isCount(text)))
      continue;
    const unsure = parts.find(({ found }) => found.length > 1);
    const merit = parts.filter(isWhole).length + (has('item') ? 1.5 : 0);
    if (unsure) doubt ??= unsure;
    else if (!best || merit > best.merit) best = { parts, merit };
  }
  if (best) return Object.assign({}, ...best.parts.map(({ found }) => found[0]!.named));
  if (doubt) {
    const ids = doubt.found.slice(0, 6).map(({ id }) => id);
    return refuse('ambiguous', `${quoted(doubt.text)} could be ${listed(ids, 'or')}.`);
  }
  const nouns = slots.map((slot) => (slot === 'foe' ? 'target' : slot === 'item' && verb === 'cast' ? 'spell' : slot));
  return refuse('unknown-name', `${quoted(words.join(' '))} names no ${listed(nouns, 'or')} here.`);
}
