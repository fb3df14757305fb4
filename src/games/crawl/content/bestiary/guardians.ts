// Each has an arena of its own. All are long-armed, harry and rally, so that none can be poked at and run from.
import type { BigAttack, Breed } from '../behaviours.ts';

const GUARDIAN = { letter: 'M', gait: 'chases', longArmed: true, harries: true, rallies: 3 } as const;

// prettier-ignore
const ATTACKS = {
  fangs: { name: 'fangs', warning: 'rears up', shape: 'bar', range: 2, damage: 12, rest: 4,
    bites: [{ does: 'poison', turns: 4 }] },
  silk: { name: 'silk', warning: 'curls her spinnerets', shape: 'cup', range: 5, damage: 6, rest: 4, leaves: 'web',
    bites: [{ does: 'hold', turns: 2 }] },
  drop: { name: 'drop', warning: 'runs up the wall', shape: 'spot', range: 5, damage: 14, rest: 4, carries: true },
  flail: { name: 'flail', warning: 'whirls his flail', shape: 'ring', range: 2, damage: 15, rest: 4 },
  chains: { name: 'chain', warning: 'shakes out his chains', shape: 'star', range: 5, damage: 12, rest: 4,
    bites: [{ does: 'pull' }] },
  maw: { name: 'maw', warning: 'opens its maw wide', shape: 'ring', range: 2, damage: 28, rest: 4 },
  spring: { name: 'spring', warning: 'gathers its haunches', shape: 'spot', range: 5, damage: 20, rest: 5, carries: true },
  rockfall: { name: 'rockfall', warning: 'hammers the floor', shape: 'checker', range: 5, damage: 18, rest: 4 },
  trident: { name: 'trident', warning: 'levels his trident', shape: 'line', range: 5, damage: 22, rest: 4 },
  breaker: { name: 'breaker', warning: 'calls up a wave', shape: 'bar', range: 5, damage: 18, rest: 4, leaves: 'water',
    bites: [{ does: 'knock' }] },
  whirlpool: { name: 'whirlpool', warning: 'stirs the flood', shape: 'cup', range: 6, damage: 18, rest: 4,
    leaves: 'water', bites: [{ does: 'pull' }] },
  blaze: { name: 'blaze', warning: 'glows at the throat', shape: 'line', range: 7, damage: 20, rest: 4, leaves: 'fire' },
  coils: { name: 'coils', warning: 'draws in its coils', shape: 'ring', range: 2, damage: 22, rest: 4,
    bites: [{ does: 'knock' }] },
  eruption: { name: 'eruption', warning: 'splits the floor', shape: 'star', range: 6, damage: 20, rest: 4, leaves: 'fire' },
} satisfies Record<string, BigAttack>;

const { fangs, silk, drop, flail, chains, maw, spring, rockfall, trident, breaker, whirlpool, blaze, coils, eruption } =
  ATTACKS;

// prettier-ignore
export const GUARDIANS = {
  broodmother: { ...GUARDIAN, name: 'Broodmother', role: 'magic', folk: 'vermin', health: 115, strength: 8, spins: true,
    big: [fangs, silk], summons: { breed: 'spiderling', times: 2 },
    phases: [{ below: 0.5, cry: 'shrieks, and her eggs split open', scatters: 'web',
      becomes: { big: [drop, fangs], summons: { breed: 'spiderling', times: 4 } } }] },
  gaoler: { ...GUARDIAN, name: 'Gaoler', role: 'item', folk: 'orc', health: 100, strength: 7, shield: 2,
    big: [flail, chains],
    phases: [{ below: 0.5, cry: 'throws down his shield and whistles for the dogs',
      becomes: { shield: 0, summons: { breed: 'jackal', times: 3 } } }] },
  monster: { ...GUARDIAN, name: 'Monster', role: 'danger', folk: 'beast', health: 230, strength: 12, rallies: 4, big: [maw],
    phases: [
      { below: 0.66, cry: 'howls, and the bones of its meals get up',
        becomes: { big: [spring, maw], summons: { breed: 'bones', times: 2 } } },
      { below: 0.33, cry: 'goes wild, and the roof begins to fall', scatters: 'spikes',
        becomes: { big: [rockfall, maw], pace: 'fast' } }] },
  king: { ...GUARDIAN, name: 'Drowned King', role: 'ice', folk: 'dead', health: 230, strength: 12, rallies: 4, wades: true, shield: 3,
    big: [trident, breaker],
    phases: [
      { below: 0.66, cry: 'opens the sluices, and his court wades in', scatters: 'water',
        becomes: { big: [whirlpool, trident], summons: { breed: 'drowned', times: 2 } } },
      { below: 0.33, cry: 'sheds his armour, and thirsts for your warmth',
        becomes: { shield: 0, big: [breaker, trident], bites: [{ does: 'drain' }] } }] },
  wyrm: { ...GUARDIAN, name: 'Cinder Wyrm', role: 'fire', folk: 'fire', health: 220, strength: 11, rallies: 4, fireproof: true,
    big: [blaze, coils],
    phases: [
      { below: 0.66, cry: 'sheds its skin, and the scraps come alive', scatters: 'oil',
        becomes: { summons: { breed: 'cinderling', times: 2 } } },
      { below: 0.33, cry: 'burns white-hot',
        becomes: { big: [eruption, coils], bites: [{ does: 'kindle' }] } }] },
} satisfies Record<string, Breed>;
