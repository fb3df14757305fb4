import type { Line } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVELS, LEVEL_TICKS } from '../content/levels.ts';
import type { RaidEvent } from '../rules/events.ts';
import { reservesOf } from '../rules/queries/army.ts';
import { tallyOf } from '../rules/queries/score.ts';
import { targetsOf } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { villageName } from './describe.ts';

export function opening(view: View): Line[] {
  const time = minutes(secondsLeft(LEVEL_TICKS));
  return [
    [`Raze ${villageName(view)} within ${time}: every building but the walls.`, 'title'],
    [`The ${HEROES[view.hero.kind].name} stands at camp 1. Send troops in first, to draw the fire.`],
  ];
}

export const isFall = (event: RaidEvent): boolean => event.type === 'destroyed' && event.building !== 'wall';

/** The log has two lines, so it tells only what changes the battle. */
function tell(event: RaidEvent, view: View, later: readonly RaidEvent[]): Line | undefined {
  const { name } = HEROES[view.hero.kind];
  const { max } = view.hero;
  switch (event.type) {
    case 'destroyed': {
      const left = targetsOf(view.village).length + later.filter(isFall).length;
      if (!isFall(event) || left === 0) return undefined;
      const what = event.building === 'hall' ? 'The' : 'A';
      return [`${what} ${BUILDINGS[event.building].name} falls. ${count(left, 'building')} to go.`, 'good'];
    }
    case 'hero-hurt': {
      const isNewlyLow = event.health > 0 && event.health * 3 <= max && (event.health + event.damage) * 3 > max;
      return isNewlyLow ? [`The ${name} is badly hurt. Get out of range!`, 'warn'] : undefined;
    }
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
    case 'level-began': {
      const { defences, damage, toughness } = LEVELS[event.level - 1]!;
      return [
        `${villageName(view)}: ${defences * 2} defences, ${damage} damage a shot, buildings ${toughness === 2 ? 'twice' : `${toughness} times`} as tough.`,
        'title',
      ];
    }
    case 'lost':
      return [event.cause === 'routed' ? 'The last raider falls.' : 'Time is up.', 'danger'];
    default:
      return undefined;
  }
}

export function narrate(events: readonly RaidEvent[], view: View): Line[] {
  return events.map((event, at) => tell(event, view, events.slice(at + 1))).filter((line) => line !== undefined);
}
