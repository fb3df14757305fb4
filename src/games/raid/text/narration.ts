import type { Line } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { BUILDINGS, type BuildingKind } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVEL_TICKS } from '../content/levels.ts';
import { VILLAGES } from '../content/villages.ts';
import type { RaidEvent } from '../rules/events.ts';
import { reservesOf } from '../rules/queries/army.ts';
import { targetsOf } from '../rules/queries/village.ts';
import type { Defeat, Hero, View } from '../rules/view.ts';
import { census, muster, triumphOf, villageName, villageSort } from './describe.ts';

export function opening(view: View): Line[] {
  const time = minutes(secondsLeft(LEVEL_TICKS));
  return [
    [`Raze ${villageName(view)}, ${villageSort(view)}, in ${time}. Scout, then give an order.`, 'title'],
    [VILLAGES[view.village.kind].advice],
  ];
}

const DEFEATS: Readonly<Record<Defeat, string>> = {
  routed: 'The last raider falls.',
  'timed-out': 'Time is up.',
  'gave-up': 'You sound the retreat.',
};

/** All of one step's losses share a line. */
function lossLines(events: readonly RaidEvent[], view: View): Line[] {
  const lost = census(events.flatMap((event) => (event.type === 'troop-died' ? event.troop : [])));
  return lost ? [[`You lose ${lost}: ${count(view.troops.length + reservesOf(view), 'troop')} left.`, 'warn']] : [];
}

/** Walls fall too often to be news. */
export const isFall = (event: RaidEvent): boolean => event.type === 'destroyed' && event.building !== 'wall';

/** The view is from the end of the step, so what fell `later` in it was still standing at the time. */
function fallLine(kind: BuildingKind, view: View, later: readonly RaidEvent[]): Line | undefined {
  const left = targetsOf(view.village).length + later.filter(isFall).length;
  if (left === 0) return undefined;
  const article = kind === 'hall' ? 'The' : 'A';
  return [`${article} ${BUILDINGS[kind].name} falls. ${count(left, 'building')} to go.`, 'good'];
}

/** Only the shot that takes the hero down to a third of full health is told. */
function hurtLine({ kind, max }: Hero, health: number, damage: number): Line | undefined {
  const low = max / 3;
  const wasLow = health + damage <= low;
  if (health === 0 || health > low || wasLow) return undefined;
  return [`The ${HEROES[kind].name} is badly hurt. Get out of range!`, 'warn'];
}

/** The log has two lines, so it tells only what changes the battle. */
function tell(event: RaidEvent, view: View, later: readonly RaidEvent[]): Line | undefined {
  const { name } = HEROES[view.hero.kind];
  switch (event.type) {
    case 'destroyed':
      return isFall(event) ? fallLine(event.building, view, later) : undefined;
    case 'hero-hurt':
      return hurtLine(view.hero, event.health, event.damage);
    case 'hero-died': {
      const hasArmy = view.troops.length + reservesOf(view) > 0;
      return [`The ${name} has fallen.${hasArmy ? ' The troops fight on.' : ''}`, 'danger'];
    }
    case 'healed':
      return [`The army gets ${event.health} health back.`, 'good'];
    case 'rage-began':
      return ['Rage! Double damage and double speed.', 'fire'];
    case 'rage-ended':
      return ['The rage is spent.', 'dim'];
    case 'nuked':
      return ['The sky turns white over the town hall.', 'fire'];
    case 'time-low':
      return [`${event.seconds} seconds left!`, 'warn'];
    case 'army-chosen':
      return [`You bring ${muster(event.army)}.`];
    case 'exploded':
      return ['A sapper goes up with his keg.', 'fire'];
    case 'level-won':
      return triumphLine(triumphOf(view));
    case 'retried':
      return [`The retry costs ${event.fee} points, and the ${event.forfeit} won in the last try.`, 'warn'];
    case 'level-lost':
      return [`${DEFEATS[event.cause]} ${villageName(view)} holds out, but can be tried again.`, 'danger'];
    case 'lost':
      return [view.retries > 0 ? 'The raid is over.' : DEFEATS[event.cause], 'danger'];
    default:
      return undefined;
  }
}

export function narrate(events: readonly RaidEvent[], view: View): Line[] {
  const told = events.map((event, at) => tell(event, view, events.slice(at + 1))).filter((line) => line !== undefined);
  const isNewTry = events.some(({ type }) => type === 'level-began' || type === 'retried');
  return [...lossLines(events, view), ...told, ...(isNewTry ? opening(view) : [])];
}
