// The monsters that no depth is stocked with. Others call them up, or the bell does.
import type { Breed } from '../behaviours.ts';

// prettier-ignore
export const MINIONS = {
  bones: { name: 'bone hound', letter: 'h', role: 'text', folk: 'dead', health: 16, strength: 5, gait: 'chases',
    call: 'crawl-skeleton' },
  wasp: { name: 'wasp', letter: 'v', role: 'treasure', folk: 'vermin', health: 5, strength: 4, gait: 'chases', pace: 'fast',
    flies: true, bites: [{ does: 'poison', turns: 2 }] },
  spiderling: { name: 'spiderling', letter: 'y', role: 'magic', folk: 'vermin', health: 6, strength: 3, gait: 'chases',
    spins: true, harries: true },
  drowned: { name: 'drowned one', letter: 'D', role: 'water', folk: 'dead', health: 18, strength: 5, gait: 'drifts',
    tracks: true, harries: true, wades: true, call: 'crawl-ghost' },
  bellringer: { name: 'drowned knight', letter: 'k', role: 'water', folk: 'dead', health: 32, strength: 9, gait: 'drifts',
    tracks: true, harries: true, wades: true, call: 'crawl-ghost' },
} satisfies Record<string, Breed>;
