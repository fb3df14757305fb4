// What a change of gear would win and lose.
import { ITEMS, slotOf, type ItemId } from '../content/items.ts';
import type { Perks } from '../content/powers.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf, perk } from '../rules/queries/gear.ts';
import type { Hero, View } from '../rules/view.ts';

type Knack = Exclude<keyof Perks, 'blow' | 'armour' | 'shot'>;

/** `#` stands for the amount. A knack without one is either had or not. */
const KNACKS: Readonly<Record<Knack, string>> = {
  ambush: 'ambush +# blows’ worth',
  parry: 'parry #',
  sweeps: 'hits all round you',
  reaches: 'reach of two squares',
  lunges: 'lunge for double',
  crush: 'drives back, slams +#',
  kindles: 'blows set alight',
  leech: 'kills heal #',
  pierces: 'arrows pierce',
  flamingShots: 'arrows set alight',
  clatter: 'wakes sleepers within #',
  thorns: 'attackers lose #',
  exposed: 'missiles and big attacks +#',
  stealthy: 'stealth',
  flammable: 'burning hurts double',
  fireproof: 'proof against fire',
  venomproof: 'proof against poison',
  lightFooted: 'proof against traps, webs and water',
  fury: 'blow +# at half health',
  mending: 'healing +#',
  warded: 'missiles and big attacks halved',
  revives: 'a second life',
  matador: 'a dodge doubles the next blow',
  dodgeCharge: 'a dodge charges tools #',
  backlash: 'a monster’s miss costs it #',
  stagger: 'reeling lasts # longer',
  slippery: 'no parting blows',
  momentum: 'blow +# after a step',
  poise: 'a free blow after a wait',
  opening: 'blow +# on the held and reeling',
  slam: 'slams +#',
  tremor: 'slams shake those nearby',
  cleave: 'kills carry on',
  awe: 'kills shake those nearby',
  execute: 'finishes off at # health',
  sunders: 'ignores shields',
  pyre: 'kills spread fire # steps',
  stoke: 'blow +# on the burning and poisoned',
  heat: 'monsters burn for # more',
  cinders: 'attackers catch fire',
  wither: 'the burning and poisoned lose # strength',
  venom: 'poisons for # turns',
  weaves: 'kills leave webs',
  knots: 'holds last # longer',
  undertow: 'waders cannot strike back',
  arc: 'sparks for #',
  silent: 'ambushes are free',
  pins: 'arrows hold # turns',
  bowlsOver: 'arrows drive back',
  retrieves: 'killing arrows return',
  quick: 'tools charge +#',
  flourish: 'a tool doubles the next blow',
  fades: 'a tool hides you # turns',
};

const DRAWBACKS: readonly Knack[] = ['clatter', 'exposed', 'flammable'];

function knackChange(name: Knack, before: number, after: number): string[] {
  const words = KNACKS[name];
  const isUnchanged = words.includes('#') ? before === after : before > 0 === after > 0;
  if (isUnchanged) return [];
  const [more, less] = DRAWBACKS.includes(name) ? ['Drawback', 'Rid of'] : ['Gain', 'Lose'];
  return [`${after > before ? more : less}: ${words.replace('#', `${Math.abs(after - before)}`)}`];
}

const arrowOf = (hero: Hero): number => (hero.gear.bow ? perk(hero, 'shot') + hero.might : 0);

/** What equipping a thing would change, or removing it if it is in use. Nothing for what is not gear. */
export function gearChange({ chart, hero }: View, item: ItemId): string[] {
  const slot = slotOf(item);
  if (!slot) return [];
  const changed: Hero = { ...hero, gear: { ...hero.gear, [slot]: hero.gear[slot] === item ? null : item } };
  const figures = { Blow: (one: Hero): number => blowOf(chart, one), Armour: armourOf, Arrow: arrowOf };
  const numbers = Object.entries(figures)
    .filter(([, figure]) => figure(hero) !== figure(changed))
    .map(([name, figure]) => `${name} ${figure(hero)} → ${figure(changed)}`);
  const pieces = [changed.gear[slot], hero.gear[slot]].filter((piece) => piece !== null);
  const names = new Set(pieces.flatMap((piece) => Object.keys(ITEMS[piece].perks ?? {})));
  const knacks = [...names].filter((name): name is Knack => Object.hasOwn(KNACKS, name));
  return [...numbers, ...knacks.flatMap((name) => knackChange(name, perk(hero, name), perk(changed, name)))];
}
