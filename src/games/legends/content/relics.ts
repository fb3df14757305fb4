import type { Condition, Effect, Need } from './effects.ts';

/** What sets a relic off: its bearer's blow or spell hits, or the bearer slays, guards or is hit; or time passes. */
export type Trigger = 'blow' | 'spell' | 'kill' | 'guard' | 'hurt' | 'opening' | 'round';

/** Something that a hero bears, and that works by itself while the hero stands. */
export interface Relic {
  name: string;
  /** A factor such as x2 is of the bearer's might. */
  text: string;
  needs?: Need;
  /** A party can find it again, so that there is always something to offer. */
  stacks?: true;
  /** Its `edge` or `shelter` is for every hero. */
  shared?: true;
  /** The share more that strikes do. */
  edge?: { more: number; when?: Condition };
  /** The share less that monsters' blows do. */
  shelter?: number;
  /** The share more gold that a victory pays everyone. */
  fortune?: number;
  /** The rounds fewer that its bearer's skills rest. */
  haste?: number;
  stirs?: { by: Trigger; effects: readonly Effect[] };
}

const TABLE = {
  'bramble-mail': {
    name: 'Bramble Mail',
    text: 'A monster that hits the bearer is struck x0.35.',
    stirs: { by: 'hurt', effects: [{ at: 'foe', damage: 0.35 }] },
  },
  'broad-pavise': {
    name: 'Broad Pavise',
    text: 'When the bearer guards, so do the heroes on either side.',
    needs: 'comrades',
    stirs: { by: 'guard', effects: [{ on: 'neighbours', guards: true }] },
  },
  'coiled-spring': {
    name: 'Coiled Spring',
    text: 'Guarding also heals the bearer by 10%, and rallies.',
    stirs: { by: 'guard', effects: [{ on: 'self', heals: 0.1, rallies: true }] },
  },
  'rime-flint': {
    name: 'Rime Flint',
    text: "The bearer's plain attacks chill.",
    needs: 'blows',
    stirs: { by: 'blow', effects: [{ at: 'foe', lowers: ['damage'] }] },
  },
  'live-coal': {
    name: 'Live Coal',
    text: "The bearer's plain attacks singe.",
    needs: 'blows',
    stirs: { by: 'blow', effects: [{ at: 'foe', lowers: ['defense'] }] },
  },
  'barbed-hook': {
    name: 'Barbed Hook',
    text: "The bearer's plain attacks leave a monster bleeding x0.15.",
    needs: 'blows',
    stirs: { by: 'blow', effects: [{ at: 'foe', bleeds: 0.15 }] },
  },
  'hound-collar': {
    name: 'Hound Collar',
    text: 'Every hero does 25% more to a bleeding monster.',
    needs: 'bleeding',
    shared: true,
    edge: { more: 0.25, when: 'bleeding' },
  },
  'winter-lens': {
    name: 'Winter Lens',
    text: 'Every hero does 15% more to a chilled monster.',
    needs: 'chilling',
    shared: true,
    edge: { more: 0.15, when: 'chilled' },
  },
  bellows: {
    name: 'Bellows',
    text: 'Every hero does 15% more to a singed monster.',
    needs: 'singeing',
    shared: true,
    edge: { more: 0.15, when: 'singed' },
  },
  'wassail-cup': {
    name: 'Wassail Cup',
    text: "The bearer's kills give every hero 12% health and mana.",
    stirs: { by: 'kill', effects: [{ on: 'party', heals: 0.12, restores: 0.12 }] },
  },
  'troll-knuckle': {
    name: 'Troll Knuckle',
    text: 'The bearer regains 5% more health each round.',
    stirs: { by: 'round', effects: [{ on: 'self', heals: 0.05 }] },
  },
  'moon-flask': {
    name: 'Moon Flask',
    text: 'The bearer regains 8% more mana each round.',
    needs: 'spells',
    stirs: { by: 'round', effects: [{ on: 'self', restores: 0.08 }] },
  },
  'dawn-bugle': {
    name: 'Dawn Bugle',
    text: 'Every hero starts each battle rallied.',
    stirs: { by: 'opening', effects: [{ on: 'party', rallies: true }] },
  },
  'storm-prism': {
    name: 'Storm Prism',
    text: "The bearer's spells also strike every other monster x0.25.",
    needs: 'spells',
    stirs: { by: 'spell', effects: [{ at: 'others', damage: 0.25 }] },
  },
  'badger-torc': {
    name: 'Badger Torc',
    text: 'The bearer does 50% more while below half health.',
    edge: { more: 0.5, when: 'desperate' },
  },
  'crown-nail': {
    name: 'Crown Nail',
    text: 'The bearer does 25% more to champions.',
    edge: { more: 0.25, when: 'champion' },
  },
  'quick-sand': {
    name: 'Quick Sand',
    text: "The bearer's skills rest a round less.",
    needs: 'skills',
    haste: 1,
  },
  'vigil-lamp': {
    name: 'Vigil Lamp',
    text: 'Every hero takes 8% less while the bearer stands.',
    needs: 'comrades',
    shared: true,
    shelter: 0.08,
  },
  whetstone: { name: 'Whetstone', text: 'The bearer does 12% more.', stacks: true, edge: { more: 0.12 } },
  'rowan-charm': { name: 'Rowan Charm', text: 'The bearer takes 12% less.', stacks: true, shelter: 0.12 },
  'magpie-purse': { name: 'Magpie Purse', text: 'Victories pay everyone 25% more gold.', stacks: true, fortune: 0.25 },
} as const satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicId, Relic>> = TABLE;
export const RELIC_IDS = Object.keys(RELICS) as RelicId[];
