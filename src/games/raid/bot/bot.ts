import type { Advice, Bot } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { bearing } from '../../../grid/directions.ts';
import { count } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVELS, WARNINGS } from '../content/levels.ts';
import { HEAL } from '../content/spells.ts';
import { type TroopKind } from '../content/troops.ts';
import { allows } from '../rules/commands.ts';
import { healingFor, raidersOf } from '../rules/queries/army.ts';
import { inSights } from '../rules/queries/hero.ts';
import { gunsOn, isDefence, targetsOf } from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';
import { muster } from './armies.ts';
import { REACTION, bestCamp, planOf } from './tactics.ts';

const wait = (why: string): Advice => ({ command: 'tick', why });

const WHY_SEND: Readonly<Record<TroopKind, string>> = {
  barbarian: 'Barbarians are slow, so they go early and take the fire.',
  archer: 'Archers shoot over the walls from behind the barbarians.',
  balloon: 'Balloons fly straight at the defences, and cannons cannot hit them.',
  guard: 'Guards draw the fire, so that nobody else takes it.',
  sapper: 'Sappers run ahead and blow a way in.',
};
const MARCHING_ORDER: readonly TroopKind[] = ['guard', 'sapper', 'barbarian', 'archer', 'balloon'];
/** Health that a heal must give back to be worth casting for the troops. */
const GOOD_HEAL = 90;
/** Rage is worth casting once this many raiders are under fire, or half of a smaller army. */
const GOOD_RAGE = 6;

function named({ hero }: View, { kind, x, y }: Building): string {
  return `the ${BUILDINGS[kind].name} (${bearing(x - hero.x, y - hero.y)})`;
}

function heal(view: View): Advice | undefined {
  const { hero } = view;
  if (!allows(view, 'heal')) return undefined;
  const gainsInFull = hero.health > 0 && hero.health * HEAL.factor <= hero.max;
  if (gainsInFull)
    return { command: 'heal', why: 'Healing adds half of the health that is left, so it is best used early.' };
  const healing = sumOf(raidersOf(view), healingFor);
  if (healing < GOOD_HEAL) return undefined;
  return { command: 'heal', why: `It would give the army ${healing} health back.` };
}

function rage(view: View): Advice | undefined {
  if (!allows(view, 'rage')) return undefined;
  const raiders = raidersOf(view);
  const engaged = raiders.filter((raider) => gunsOn(view.village, raider) > 0).length;
  if (engaged < Math.min(GOOD_RAGE, raiders.length / 2)) return undefined;
  return { command: 'rage', why: 'The army is under fire, which is when double damage counts most.' };
}

function nuke(view: View): Advice | undefined {
  if (!allows(view, 'nuke')) return undefined;
  if (view.level === LEVELS.length) return { command: 'nuke', why: 'There is no later village to save it for.' };
  const isDesperate = view.clock < WARNINGS.at(-1)!;
  return isDesperate ? { command: 'nuke', why: 'Time is nearly up, and the town hall still stands.' } : undefined;
}

function special(view: View): Advice | undefined {
  if (!allows(view, 'special')) return undefined;
  const weapon = HEROES[view.hero.kind].special;
  const hit = inSights(view, weapon).filter(({ kind }) => kind !== 'wall');
  if (hit.length === 0) return undefined;
  const isKeptForDefences = !hit.some(isDefence) && targetsOf(view.village).some(isDefence);
  if (isKeptForDefences) return undefined;
  return { command: 'special', why: `The ${weapon.name} would hit ${count(hit.length, 'building')} from here.` };
}

function send(view: View): Advice | undefined {
  const troop = MARCHING_ORDER.find((kind) => view.reserves[kind] > 0);
  return troop && { command: `send ${troop} ${bestCamp(view)}`, why: WHY_SEND[troop] };
}

function leadHero(view: View): Advice {
  const { hero } = view;
  if (hero.health === 0) return wait('Your hero has fallen, and it is up to the troops.');
  if (hero.willStep || hero.willStrike) return wait('Your hero is about to act on your last order.');
  const plan = planOf(view);
  if (!plan) return wait('Nothing is within your reach, so leave it to the troops.');
  const { target, direction, isInPlace, obstacle } = plan;
  if (!isInPlace && !obstacle) return { command: `move ${direction}`, why: `Go to strike at ${named(view, target)}.` };
  const victim = obstacle ?? target;
  if (hero.facing !== direction) return { command: `face ${direction}`, why: `Turn to ${named(view, victim)}.` };
  const why = obstacle ? `Break through to ${named(view, target)}.` : `You are lined up on ${named(view, target)}.`;
  return { command: 'attack', why };
}

/** What comes before moving the hero, the most urgent first. */
const PRIORITIES = [muster, heal, send, rage, special, nuke];

function nextOrder(view: View): Advice {
  for (const consider of PRIORITIES) {
    const advice = consider(view);
    if (advice) return advice;
  }
  return leadHero(view);
}

/** It keeps nothing: even its pace comes from the view's count of ticks since the last order. */
function advise(view: View): Advice {
  if (view.offer) return { command: 'retry', why: 'Another try costs points, but giving up costs the run.' };
  if (view.phase !== 'fighting') return wait('The army is on its way to the next village.');
  // On screen the clock stands during the scouting, so a wait would never end.
  if (view.isScouting || view.idle >= REACTION) return nextOrder(view);
  return {
    command: 'tick',
    // Worked out only when read: a simulation waits three times for each order, and never asks why.
    get why(): string {
      const { command, why } = nextOrder(view);
      return command === 'tick' ? why : `Then ${command}. ${why}`;
    },
  };
}

export const bot = (): Bot<View> => ({ advise });
