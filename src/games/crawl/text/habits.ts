// A monster's account is built from its behaviours, so it cannot go out of date.
import { article, count, listed } from '../../../strings/prose.ts';
import { BLINK } from '../content/behaviours.ts';
import type { Behaviours, BigAttack, Bite, Breed, Gait, Missile, Shape, Spill } from '../content/behaviours.ts';
import { BREEDS } from '../content/breeds.ts';
import { WEAKNESS } from '../content/conditions.ts';

const GAITS: Readonly<Record<Gait, string>> = {
  rooted: 'never moves',
  wanders: 'wanders at random and passes no door',
  blinks: `teleports every ${BLINK.every} turns`,
  drifts: 'drifts through walls',
  swims: 'never leaves the water',
  chases: '',
};

const SHAPES: Readonly<Record<Shape, string>> = {
  ring: 'all round it',
  star: 'along four lines',
  checker: 'on every other square',
  line: 'in a line',
  spot: 'on your square',
  bar: 'on you and both sides of you',
  cup: 'on you and every way but toward it',
};

export const SPILLS: Readonly<Record<Spill, string>> = {
  fire: 'fire',
  water: 'water',
  web: 'webs',
  oil: 'oil',
  grass: 'tall grass',
  spikes: 'spikes',
};

function biteWords(bite: Bite): string {
  switch (bite.does) {
    case 'poison':
      return `poisons for ${count(bite.turns, 'turn')}`;
    case 'hold':
      return `holds you for ${count(bite.turns, 'turn')}`;
    case 'weaken':
      return `takes ${WEAKNESS} off your blow for ${count(bite.turns, 'turn')}`;
    case 'kindle':
      return 'sets you alight';
    case 'drain':
      return 'heals it as much as it hurts';
    case 'steal':
      return 'steals from your pack';
    case 'knock':
      return 'knocks you back';
    case 'pull':
      return 'pulls you in';
    case 'jam':
      return 'drains your tools';
  }
}

function missileWords({ name, damage, range, bites = [] }: Missile): string {
  return `shoots up to ${range} squares in a line (${[`${name}: ${damage}`, ...bites.map(biteWords)].join(', ')})`;
}

function bigAttackWords({ name, damage, shape, leaves, carries, bites = [] }: BigAttack): string {
  const effects = [`${damage} ${SHAPES[shape]}`, ...bites.map(biteWords)];
  if (leaves) effects.push(`leaves ${SPILLS[leaves]}`);
  if (carries) effects.push('carries it there');
  return `${name} (${effects.join(', ')})`;
}

function broodWords({ breed, times }: NonNullable<Behaviours['summons']>): string {
  return times === 1 ? article(BREEDS[breed].name) : count(times, BREEDS[breed].name);
}

/** Each follows "It". A new behaviour does not compile until it has words here. */
const HABITS: { readonly [Name in keyof Required<Behaviours>]: (value: Required<Behaviours>[Name]) => string } = {
  gait: (gait) => GAITS[gait],
  pace: (pace) => (pace === 'slow' ? 'moves every other turn' : 'can move and strike in one turn'),
  pack: () => 'hunts in a pack, with 1 more strength for each mate beside you',
  bites: (bites) => (bites.length > 0 ? `has a blow that ${listed(bites.map(biteWords))}` : ''),
  shoots: missileWords,
  big: (attacks) => `marks squares a turn ahead for its ${listed(attacks.map(bigAttackWords), 'or')}`,
  summons: (brood) => `calls up ${broodWords(brood)}`,
  regrows: (health) => `heals ${health} a turn unless burning`,
  rallies: (health) => `heals ${health} a turn while you are not beside it, unless burning`,
  tends: (health) => `heals its friends by ${health}`,
  shield: (amount) => `takes ${amount} less from blows and arrows unless held or reeling`,
  rages: (strength) => `has ${strength} more strength at half health`,
  trail: (spill) => `leaves a trail of ${SPILLS[spill]}`,
  bursts: (spill) => `dies in a burst of ${SPILLS[spill]}`,
  hatches: (brood) => `lets out ${broodWords(brood)} when it dies`,
  harries: () => 'strikes you if you step away',
  longArmed: () => 'strikes back from two squares away',
  tracks: () => 'always knows where you are',
  sleeps: () => 'sleeps until disturbed',
  splits: () => 'splits when a blow does not kill it',
  lurks: () => 'hides in tall grass',
  flies: () => 'floats over traps and lava',
  fireproof: () => 'ignores fire',
  spins: () => 'walks through webs',
  wades: () => 'keeps its strength in water',
  shelled: () => 'ignores arrows',
};

function habitOf<Name extends keyof Behaviours>(breed: Behaviours, name: Name): string {
  const value = breed[name] as Required<Behaviours>[Name] | undefined;
  return value ? HABITS[name](value) : '';
}

/** `phase` is how many of a guardian's phases have begun. */
function habitsOf(breed: Breed, phase = 0): string[] {
  const habits = (Object.keys(HABITS) as (keyof Behaviours)[]).map((name) => habitOf(breed, name)).filter(Boolean);
  if (breed.phases) habits.push('smells you even unseen, and neither sleeps nor fears');
  const next = breed.phases?.[phase];
  if (next) habits.push(`changes at ${Math.floor(next.below * breed.health)} health`);
  return habits.length > 0 ? habits : ['chases you on sight'];
}

/** Habits have commas of their own, so a list of them takes semicolons. */
export function accountOf(breed: Breed, phase = 0): string {
  return `It ${habitsOf(breed, phase).join('; ')}.`;
}
