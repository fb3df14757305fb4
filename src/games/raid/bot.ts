import type { Advice } from '../../engine/game.ts';
import { sumOf } from '../../engine/numbers.ts';
import { bearing } from '../../grid/directions.ts';
import { count } from '../../strings/prose.ts';
import { BUILDINGS, HEROES, LEVELS, TROOP_KINDS, WARNINGS, type TroopKind } from './content.ts';
import { cellOf } from './field.ts';
import { inSights } from './hero.ts';
import { allows, raidersOf } from './orders.ts';
import { mendOf } from './rules.ts';
import type { Building, Raid } from './state.ts';
import { REACTION, bestCamp, planOf } from './tactics.ts';
import { isDefence } from './village.ts';

const wait = (why: string): Advice => ({ command: 'tick', why });

const WHY_SEND: Readonly<Record<TroopKind, string>> = {
  barbarian: 'Barbarians are slow, so they go first and draw the fire.',
  archer: 'Archers shoot over the walls from behind the barbarians.',
  balloon: 'Balloons fly straight at the defences, and cannons cannot hit them.',
};
/** Health that a heal must give back to be worth casting for the troops. */
const GOOD_HEAL = 90;

function named({ hero }: Raid, { kind, x, y }: Building): string {
  return `the ${BUILDINGS[kind].name} (${bearing(x - hero.x, y - hero.y)})`;
}

function heal(raid: Raid): Advice | undefined {
  const { hero } = raid;
  if (!allows(raid, 'heal')) return undefined;
  if (hero.health > 0 && hero.health * 3 <= hero.max * 2)
    return { command: 'heal', why: 'Healing adds half of the health that is left, so it is best used early.' };
  const mend = sumOf(raidersOf(raid), mendOf);
  return mend >= GOOD_HEAL ? { command: 'heal', why: `It would give the army ${mend} health back.` } : undefined;
}

function rage(raid: Raid): Advice | undefined {
  if (!allows(raid, 'rage')) return undefined;
  const raiders = raidersOf(raid);
  const engaged = raiders.filter((raider) => raid.village.fire[cellOf(raider)]! > 0).length;
  if (engaged < Math.min(6, raiders.length / 2)) return undefined;
  return { command: 'rage', why: 'The army is under fire, which is when double damage counts most.' };
}

function nuke(raid: Raid): Advice | undefined {
  if (!allows(raid, 'nuke')) return undefined;
  if (raid.level === LEVELS.length) return { command: 'nuke', why: 'There is no later village to save it for.' };
  const isDesperate = raid.clock < WARNINGS.at(-1)!;
  return isDesperate ? { command: 'nuke', why: 'Time is nearly up, and the town hall still stands.' } : undefined;
}

function special(raid: Raid): Advice | undefined {
  if (!allows(raid, 'special')) return undefined;
  const weapon = HEROES[raid.hero.kind].special;
  const hit = inSights(raid, weapon).filter(({ kind }) => kind !== 'wall');
  const isWorthIt = hit.some(isDefence) || (hit.length > 0 && raid.village.fire.every((guns) => guns === 0));
  if (!isWorthIt) return undefined;
  return { command: 'special', why: `The ${weapon.name} would hit ${count(hit.length, 'building')} from here.` };
}

function send(raid: Raid): Advice | undefined {
  const troop = TROOP_KINDS.find((kind) => raid.reserves[kind] > 0);
  return troop && { command: `send ${troop} ${bestCamp(raid)}`, why: WHY_SEND[troop] };
}

function lead(raid: Raid): Advice {
  const { hero } = raid;
  if (hero.health === 0) return wait('Your hero has fallen, and it is up to the troops.');
  if (hero.willStep || hero.willStrike) return wait('Your hero is about to act on your last order.');
  const plan = planOf(raid);
  if (!plan) return wait('Nothing is within your reach, so leave it to the troops.');
  const { target, direction, isInPlace, obstacle } = plan;
  if (!isInPlace && !obstacle) return { command: `move ${direction}`, why: `Go to strike at ${named(raid, target)}.` };
  const victim = obstacle ?? target;
  if (hero.facing !== direction) return { command: `face ${direction}`, why: `Turn to ${named(raid, victim)}.` };
  const why = obstacle ? `Break through to ${named(raid, target)}.` : `You are lined up on ${named(raid, target)}.`;
  return { command: 'attack', why };
}

function nextOrder(raid: Raid): Advice {
  return heal(raid) ?? send(raid) ?? rage(raid) ?? special(raid) ?? nuke(raid) ?? lead(raid);
}

/** It keeps nothing: even its pace comes from the view's count of ticks since the last order. */
export function advise(raid: Raid): Advice {
  if (raid.phase !== 'fighting') return wait('The army is on its way to the next village.');
  if (raid.idle >= REACTION) return nextOrder(raid);
  return {
    command: 'tick',
    // Worked out only when read: a simulation waits three times for each order, and never asks why.
    get why(): string {
      const { command, why } = nextOrder(raid);
      return command === 'tick' ? why : `Then ${command}. ${why}`;
    },
  };
}
