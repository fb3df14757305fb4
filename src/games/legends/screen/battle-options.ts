import type { Spell } from '../content/data/catalogue.ts';
import { spellsOf } from '../rules/queries/gear.ts';
import type { Hero, View } from '../rules/view.ts';

/** Something that a hero can do on a turn. Its digit is the same for every hero, however many spells they know. */
export interface BattleOption {
  digit: number;
  kind: 'strike' | 'guard' | 'drink' | 'gear' | 'flee';
  name: string;
  /** A strike without one is a blow. */
  spell?: Spell;
}

export function battleOptionsOf(view: View, hero: Hero): BattleOption[] {
  const spells = spellsOf(view, hero).sort((a, b) => b.damage - a.damage);
  return [
    { digit: 1, kind: 'strike', name: 'Attack' },
    ...spells.map((spell, at): BattleOption => ({ digit: 2 + at, kind: 'strike', name: spell.name, spell })),
    { digit: 6, kind: 'guard', name: 'Guard' },
    { digit: 7, kind: 'drink', name: 'Drink' },
    { digit: 8, kind: 'gear', name: 'Change gear' },
    { digit: 9, kind: 'flee', name: 'Flee' },
  ];
}
