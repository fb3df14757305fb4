import type { Line } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { BUILDINGS, type BuildingKind } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVELS, LEVEL_TICKS, type Level } from '../content/levels.ts';
import type { RaidEvent } from '../rules/events.ts';
import { reservesOf } from '../rules/queries/army.ts';
import { tallyOf } from '../rules/queries/score.ts';
import { targetsOf } from '../rules/queries/village.ts';
import type { Hero, View } from '../rules/view.ts';
import { villageName } from './describe.ts';

export function opening(view: View): Line[] {
  const time = minutes(secondsLeft(LEVEL_TICKS));
  return [
    [`Raze ${villageName(view)} within ${time}: every building but the walls.`, 'title'],
    [`The ${HEROES[view.hero.kind].name} stands at camp 1. Send troops in first, to draw the fire.`],
  ];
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

function levelLine({ name, defences: pairs, damage, toughness }: Level): Line {
  const times = toughness === 2 ? 'twice' : `${toughness} times`;
  return [`${name}: ${pairs * 2} defences, ${damage} damage a shot, buildings ${times} as tough.`, 'title'];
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
    case 'level-won':
      return [`${villageName(view)} is razed: ${count(event.stars, 'star')}, ${tallyOf(view).score} points.`, 'title'];
    case 'level-began':
      return levelLine(LEVELS[event.level - 1]!);
    case 'lost':
      return [event.cause === 'routed' ? 'The last raider falls.' : 'Time is up.', 'danger'];
    default:
      return undefined;
  }
}

export function narrate(events: readonly RaidEvent[], view: View): Line[] {
  return events.map((event, at) => tell(event, view, events.slice(at + 1))).filter((line) => line !== undefined);
}
