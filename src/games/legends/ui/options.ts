import type { Spell } from '../data/catalogue.ts';
import { spellsOf } from '../formulas.ts';
import type { Hero, View } from '../state.ts';

/** Something that a hero can do on a turn. The side panel numbers them, and the controls act on them. */
export type Option = { kind: 'strike'; name: string; spell?: Spell } | { kind: Errand; name: string };
type Errand = 'guard' | 'drink' | 'gear' | 'flee';

export function optionsOf(view: View, hero: Hero): Option[] {
  const spells = spellsOf(view, hero).sort((a, b) => b.damage - a.damage);
  return [
    { kind: 'strike', name: 'Attack' },
    ...spells.map((spell): Option => ({ kind: 'strike', name: spell.name, spell })),
    { kind: 'guard', name: 'Guard' },
    { kind: 'drink', name: 'Drink' },
    { kind: 'gear', name: 'Change gear' },
    { kind: 'flee', name: 'Flee' },
  ];
}
