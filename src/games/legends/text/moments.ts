// What a party has just won, in words: for banners and for narration.
import type { Triumph } from '../../../engine/triumph.ts';
import { listed } from '../../../strings/prose.ts';
import { POINTS } from '../content/rates.ts';
import { REALMS } from '../content/realms.ts';
import { SKILLS } from '../content/skills.ts';
import { called } from '../rules/queries/naming.ts';
import type { Rise, View } from '../rules/view.ts';

/** The freeing of a land, just after it. */
export function landTriumph(view: View, realm: number): Triumph {
  const next = REALMS[realm + 1];
  return {
    what: `${view.deeds.felled.at(-1)!.name} is slain, and the ${REALMS[realm]!.name} are free.`,
    points: POINTS.champion,
    ...(next && { next: `On to the ${next.name}.` }),
  };
}

/** Such as "+100 HP, +20 MP, +90 str, +70 agi, +23 dex". */
export function gainsText({ gains: { health, mana, strength, agility, dexterity } }: Rise): string {
  return `+${health} HP, +${mana} MP, +${strength} str, +${agility} agi, +${dexterity} dex`;
}

/** Such as "Hedda learns Heavy Blow.", or nothing. */
export function lessonText(view: View, { hero, learnt }: Rise): string {
  const names = learnt.map((skill) => SKILLS[skill].name);
  return names.length > 0 ? `${called(view, { name: hero })} learns ${listed(names)}.` : '';
}
