// What a monster can do to the hero, in a few words, with armour counted.
import { lowest } from '../../../engine/numbers.ts';
import type { Bite } from '../content/behaviours.ts';
import { aimedAttackOf, breedOf } from '../rules/queries/breed.ts';
import { isAiming } from '../rules/queries/foes.ts';
import { fieldOf, woundFrom, woundFromBlow } from '../rules/queries/combat.ts';
import type { Monster, View } from '../rules/view.ts';

export interface Threats {
  /** As in "hits 3+poison". */
  blow: string;
  /** As in "arrow 4". */
  missile?: string;
  /** The big attack that it is aiming, or else its worst. */
  big?: string;
}

const BITES: Readonly<Record<Bite['does'], string>> = {
  ...{ poison: 'poison', hold: 'hold', weaken: 'weaken', kindle: 'fire', drain: 'drain' },
  ...{ steal: 'theft', knock: 'knock', pull: 'pull', jam: 'jam' },
};

function told(name: string, wound: number, bites: readonly Bite[] = []): string {
  if (bites.length === 0) return `${name} ${wound}`;
  return [`${name} ${wound}`, ...new Set(bites.map(({ does }) => BITES[does]))].join('+');
}

export function threatsOf(view: View, foe: Monster): Threats {
  const { hero } = view;
  const { bites, shoots, big } = breedOf(foe);
  const attack = isAiming(foe) ? aimedAttackOf(foe) : lowest(big ?? [], ({ damage }) => -damage);
  return {
    blow: told('hits', woundFromBlow(fieldOf(view), foe, 'blow'), bites),
    missile: shoots && told(shoots.name, woundFrom(hero, shoots.damage, 'missile'), shoots.bites),
    big: attack && told(attack.name, woundFrom(hero, attack.damage, 'big'), attack.bites),
  };
}

export const allOf = ({ blow, missile, big }: Threats): string => [blow, missile, big].filter(Boolean).join(', ');
