// One of three is chosen at each staircase. A boon is a few perks, so it combines with gear and with the others.
import type { ItemId } from './items.ts';
import type { Perks } from './powers.ts';

/** Boons of one school build on each other. */
export type School = 'footwork' | 'force' | 'fire' | 'snares' | 'blood' | 'archery' | 'craft';

export interface Boon {
  name: string;
  school: School;
  about: string;
  perks: Perks;
  /** Given at once, and on each new depth. */
  gifts?: ItemId[];
  /** It is offered only to a hero who has one. */
  needs?: 'bow' | 'tool';
}

// prettier-ignore
const TABLE = {
  matador: { name: 'Matador', school: 'footwork', perks: { matador: 1 },
    about: 'Dodge a marked attack, and your next blow does double.' },
  backlash: { name: 'Backlash', school: 'footwork', perks: { backlash: 5 },
    about: 'A monster whose marked attack misses takes 5.' },
  trip: { name: 'Trip', school: 'footwork', perks: { stagger: 1 },
    about: 'A monster that misses, or that a tool sets reeling, reels a turn longer.' },
  slippery: { name: 'Slippery', school: 'footwork', perks: { slippery: 1, momentum: 2 },
    about: 'Only a guardian strikes you for stepping away, and a blow after a step does 2 more.' },
  fencer: { name: 'Fencer', school: 'footwork', perks: { lunges: 1, blow: -1 },
    about: 'Blow -1, but a step toward a monster two squares away lunges for double. Not with a spear’s reach.' },
  poise: { name: 'Poise', school: 'footwork', perks: { poise: 1 },
    about: 'A blow that follows a wait is not struck back.' },

  heavy: { name: 'Heavy Hand', school: 'force', perks: { crush: 4 },
    about: 'Every blow drives a monster back. One with no room is slammed for 4 more.' },
  tremor: { name: 'Tremor', school: 'force', perks: { tremor: 1, slam: 4 },
    about: 'Slams do 4 more, and set the monsters round the victim reeling.' },
  bully: { name: 'Bully', school: 'force', perks: { opening: 4 },
    about: 'Blows on the held and the reeling do 4 more.' },
  cleave: { name: 'Follow Through', school: 'force', perks: { cleave: 1, sunders: 1 },
    about: 'Blows ignore shields, and a kill carries on into another monster beside you.' },
  awe: { name: 'Awe', school: 'force', perks: { awe: 1, opening: 1 },
    about: 'Each kill by a blow sets the monsters round you reeling. Blows on the held and the reeling do 1 more.' },
  whirlwind: { name: 'Whirlwind', school: 'force', perks: { sweeps: 1, blow: 1 },
    about: 'Blow +1, and any weapon hits all eight squares around you.' },
  longarm: { name: 'Long Arm', school: 'force', perks: { reaches: 1, blow: -2 },
    about: 'Blow -2, but any weapon hits two squares in a line, as a spear does.' },

  wildfire: { name: 'Wildfire', school: 'fire', perks: { pyre: 3 },
    about: 'Each kill sets alight the monsters within 3 steps of it.' },
  stoker: { name: 'Stoker', school: 'fire', perks: { stoke: 4 }, gifts: ['firepot'],
    about: 'Blows on the burning and the poisoned do 4 more. Each depth gives a firepot.' },
  cinders: { name: 'Cinder Skin', school: 'fire', perks: { cinders: 1, fireproof: 1 },
    about: 'Fire and lava cannot hurt you, and whatever strikes you catches fire.' },
  heat: { name: 'White Heat', school: 'fire', perks: { heat: 3 }, gifts: ['firepot'],
    about: 'Burning takes 3 more from monsters each turn. Each depth gives a firepot.' },
  brand: { name: 'Red Edge', school: 'fire', perks: { kindles: 1, flamingShots: 1 },
    about: 'Your blows and arrows set monsters alight. Mind the grass.' },

  weaver: { name: 'Weaver', school: 'snares', perks: { weaves: 1, lightFooted: 1 },
    about: 'A kill by a blow leaves a web for the next in line. Webs, traps and water do not trouble you.' },
  knots: { name: 'Tight Knots', school: 'snares', perks: { knots: 2 }, gifts: ['net'],
    about: 'Monsters stay held 2 turns longer. Each depth gives a net.' },
  undertow: { name: 'Undertow', school: 'snares', perks: { undertow: 1, lightFooted: 1 }, gifts: ['waterskin', 'waterskin'],
    about: 'Monsters in water cannot strike back, and it does not weaken you. Each depth gives 2 waterskins.' },
  storm: { name: 'Storm Blood', school: 'snares', perks: { arc: 3 }, gifts: ['thunderstone'],
    about: 'Blows spark for 3 on the monsters round the victim, 6 in water. Each depth gives a thunderstone.' },
  cutthroat: { name: 'Cutthroat', school: 'snares', perks: { silent: 1, ambush: 1 },
    about: 'An ambush adds one more blow’s worth, and is not struck back.' },
  stalker: { name: 'Stalker', school: 'snares', perks: { stealthy: 1, momentum: 1 },
    about: 'Monsters notice you only once you are beside them or fight nearby. A blow after a step does 1 more.' },

  venom: { name: 'Envenom', school: 'blood', perks: { venom: 5, venomproof: 1 },
    about: 'Your blows poison for 5 turns, and poison cannot touch you.' },
  wither: { name: 'Wither', school: 'blood', perks: { wither: 3 }, gifts: ['vial'],
    about: 'The burning and the poisoned have 3 less strength. Each depth gives a venom vial.' },
  feast: { name: 'Feast', school: 'blood', perks: { leech: 1 },
    about: 'Each kill by a blow heals 1, unless the monster was summoned or split off.' },
  berserk: { name: 'Berserk', school: 'blood', perks: { fury: 5 },
    about: 'Blow +5 while you are at half health or less.' },
  headsman: { name: 'Headsman', school: 'blood', perks: { execute: 4 },
    about: 'A blow that would leave a monster 4 health or less kills it.' },
  thorns: { name: 'Briar Heart', school: 'blood', perks: { thorns: 3 },
    about: 'Whatever strikes you loses 3.' },
  veteran: { name: 'Old Scars', school: 'blood', perks: { parry: 3 },
    about: 'A monster that strikes back does 3 less.' },

  fletcher: { name: 'Fletcher', school: 'archery', needs: 'bow', perks: { retrieves: 1 }, gifts: ['arrows'],
    about: 'An arrow that kills is not spent. Each depth gives 4 arrows.' },
  pinning: { name: 'Pinning Shot', school: 'archery', needs: 'bow', perks: { pins: 3 },
    about: 'Arrows hold any monster but a guardian for 3 turns.' },
  skewer: { name: 'Skewer', school: 'archery', needs: 'bow', perks: { pierces: 1, shot: 4 },
    about: 'Arrows do 4 more, and go through every monster in the line.' },
  skirmisher: { name: 'Skirmisher', school: 'archery', perks: { momentum: 1 }, gifts: ['javelin', 'javelin'],
    about: 'A blow after a step does 1 more. Each depth gives 2 javelins.' },
  bowling: { name: 'Heavy Draw', school: 'archery', needs: 'bow', perks: { bowlsOver: 1, shot: 4 },
    about: 'Arrows do 4 more, and drive a monster back into whatever is there.' },

  quick: { name: 'Quick Hands', school: 'craft', needs: 'tool', perks: { quick: 1 },
    about: 'Each blow and arrow charges your tools 1 more.' },
  flourish: { name: 'Flourish', school: 'craft', needs: 'tool', perks: { flourish: 1 },
    about: 'Use a tool, and your next blow does double.' },
  smoke: { name: 'Smoke and Mirrors', school: 'craft', needs: 'tool', perks: { fades: 2 },
    about: 'Use a tool, and monsters lose you for 2 turns, so that a blow is an ambush.' },
  windup: { name: 'Second Wind', school: 'craft', needs: 'tool', perks: { dodgeCharge: 4 },
    about: 'Dodge a marked attack, and your tools gain 4 charge.' },
  herbalist: { name: 'Herbalist', school: 'craft', perks: { mending: 2 }, gifts: ['apple'],
    about: 'Food, potions and fountains heal 2 more. Each depth gives an apple.' },
  wards: { name: 'Chalk Wards', school: 'craft', perks: { warded: 1, dodgeCharge: 1 },
    about: 'Missiles and big attacks do half, and a dodged mark charges your tools by 1.' },
} satisfies Record<string, Boon>;

export type BoonId = keyof typeof TABLE;
export const BOONS: Readonly<Record<BoonId, Boon>> = TABLE;
export const BOON_IDS = Object.keys(TABLE) as BoonId[];

export const BOONS_OFFERED = 3;
