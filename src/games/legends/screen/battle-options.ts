import type { Spell } from '../content/data/catalogue.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import { spellsOf } from '../rules/queries/gear.ts';
import { skillsOf } from '../rules/queries/skills.ts';
import type { Hero, View } from '../rules/view.ts';

/** Something that a hero can do on a turn. Its key is the same for every hero, however much they know. */
export interface BattleOption {
  /** The id of the action that chooses it. */
  action: string;
  kind: 'strike' | 'skill' | 'guard' | 'drink' | 'gear' | 'flee';
  name: string;
  /** A strike without one is a blow. */
  spell?: Spell;
  skill?: SkillId;
}

export function battleOptionsOf(view: View, hero: Hero): BattleOption[] {
  const spells = spellsOf(view, hero).sort((a, b) => b.damage - a.damage);
  return [
    { action: 'choose-1', kind: 'strike', name: 'Attack' },
    ...spells.map((spell, at): BattleOption => ({
      action: `choose-${2 + at}`,
      kind: 'strike',
      name: spell.name,
      spell,
    })),
    ...skillsOf(hero).map((skill, at): BattleOption => ({
      action: `skill-${1 + at}`,
      kind: 'skill',
      name: SKILLS[skill].name,
      skill,
    })),
    { action: 'choose-6', kind: 'guard', name: 'Guard' },
    { action: 'choose-7', kind: 'drink', name: 'Drink' },
    { action: 'choose-8', kind: 'gear', name: 'Gear' },
    ...(view.battle?.site === 'champion' ? [] : [{ action: 'choose-9', kind: 'flee', name: 'Flee' } as const]),
  ];
}
