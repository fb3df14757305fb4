import type { KindId } from './kinds.ts';

/** The stairs offer one relic of each. */
export const SHELVES = ['knowledge', 'means', 'wealth'] as const;

export interface Relic {
  name: string;
  text: string;
  shelf: (typeof SHELVES)[number];
  price: number;
  /** It works once a floor: on a chosen cave, at a word, or with a shot. */
  use?: 'on-a-cave' | 'at-once' | 'with-a-shot';
  /** It is offered only where a way down has one of these kinds, or to a player who holds one of these relics. */
  suits?: readonly KindId[];
  joins?: readonly string[];
}

export const AMOUNTS = {
  chalkedCaves: 2,
  quiverArrows: 2,
  stringDistance: 3,
  broadheadDistance: 2,
  tallyGems: 2,
  charmGems: 5,
  scalesPercent: 30,
  pursePercent: 20,
};

// prettier-ignore
const TABLE = {
  lantern: { name: 'Lantern', shelf: 'knowledge', price: 160, use: 'on-a-cave', text: 'Once a floor, shows what any one cave holds.' },
  horn: { name: 'Hunting horn', shelf: 'knowledge', price: 170, use: 'at-once', text: 'Once a floor, makes the nearest hidden beast answer.' },
  plumb: { name: 'Plumb line', shelf: 'knowledge', price: 80, suits: ['pit', 'vent'], text: 'Shows the nearest pit or vent as each floor begins.' },
  chalk: { name: 'Old chalk', shelf: 'knowledge', price: 70, text: `Shows the ${AMOUNTS.chalkedCaves} farthest empty caves as each floor begins.` },
  flare: { name: 'Flare tips', shelf: 'knowledge', price: 75, text: 'A miss shows what the cave that it lands in holds.' },
  whistle: { name: 'Whistling shafts', shelf: 'knowledge', price: 80, text: 'A hit shows every cave that the arrow flew over.' },
  moth: { name: 'Carrion moth', shelf: 'knowledge', price: 130, text: 'A kill shows the caves one step from it.' },
  nose: { name: 'Counting nose', shelf: 'knowledge', price: 55, suits: ['monster'], text: 'Smell goes past 2: each monster adds 2 at one step, and 1 at two.' },
  mask: { name: 'Wet mask', shelf: 'knowledge', price: 40, suits: ['fumer'], text: 'Smoke hides no clue from you.' },
  quill: { name: 'Restless quill', shelf: 'knowledge', price: 40, text: 'Marks all that follows from one clue at a time, and exploring uses it.' },
  lens: { name: 'Bulging lens', shelf: 'knowledge', price: 60, joins: ['lantern', 'horn', 'flare', 'plumb'], text: 'What a lantern, horn, flare or plumb line shows, it shows with the caves one step away.' },
  oil: { name: 'Flask of oil', shelf: 'means', price: 80, joins: ['lantern', 'horn', 'crook'], text: 'A lantern, horn or crook works twice a floor.' },
  crook: { name: 'Crook', shelf: 'means', price: 20, use: 'with-a-shot', text: 'Once a floor, an arrow turns left or right in the first cave where it can.' },
  heart: { name: 'Stone heart', shelf: 'means', price: 150, text: 'One more heart, for good.' },
  salve: { name: 'Moss salve', shelf: 'means', price: 160, text: 'Clearing a floor with no hurt and no miss mends a heart.' },
  rope: { name: 'Rope', shelf: 'means', price: 110, suits: ['pit', 'vent'], text: 'The first fall into a pit or vent on each floor costs no heart.' },
  quiver: { name: 'Deep quiver', shelf: 'means', price: 140, text: `${AMOUNTS.quiverArrows} more arrows, at once.` },
  knife: { name: "Fletcher's knife", shelf: 'means', price: 170, text: 'One more arrow on each floor.' },
  string: { name: 'Long string', shelf: 'means', price: 130, text: `A kill from distance ${AMOUNTS.stringDistance} or more gives its arrow back.` },
  broadhead: { name: 'Broadheads', shelf: 'means', price: 130, suits: ['monster'], text: `One hit from distance ${AMOUNTS.broadheadDistance} or more kills a monster, and spares an arrow.` },
  bodkin: { name: 'Bodkins', shelf: 'means', price: 22, suits: ['shellback', 'dodger'], text: 'Any shot kills a shellback or a dodger.' },
  tally: { name: 'Tally stick', shelf: 'wealth', price: 16, text: `A kill pays ${AMOUNTS.tallyGems} gems for each cave of distance past the first.` },
  charm: { name: 'Corner charm', shelf: 'wealth', price: 20, text: `A kill round a bend pays ${AMOUNTS.charmGems} gems.` },
  feather: { name: 'Magpie feather', shelf: 'wealth', price: 30, text: 'Gems that you pick up count twice, a trove too.' },
  scales: { name: 'False scales', shelf: 'wealth', price: 18, text: `Relics cost ${AMOUNTS.scalesPercent}% less.` },
  beads: { name: 'Knotted beads', shelf: 'wealth', price: 18, text: 'Vows pay twice.' },
  purse: { name: "Miser's purse", shelf: 'wealth', price: 18, text: `Your gems grow by ${AMOUNTS.pursePercent}% as you go down.` },
} as const satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicId, Relic>> = TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];

/** Below this floor too little of a run is left for wealth to pay, and its shelf is filled from the others. */
export const LAST_WEALTH = 5;
