import { cued } from '../../engine/cues.ts';
import type { Line } from '../../engine/scene.ts';
import { secondsLeft } from '../../engine/time.ts';
import { count, minutes } from '../../strings/prose.ts';
import { BUILDINGS, HEROES, LEVELS, LEVEL_TICKS } from './content.ts';
import { reservesOf, tallyOf } from './score.ts';
import type { Raid, RaidEvent } from './state.ts';
import { targetsOf } from './village.ts';

export const villageName = ({ level }: Raid): string => LEVELS[level - 1]!.name;

export function opening(raid: Raid): Line[] {
  const time = minutes(secondsLeft(LEVEL_TICKS));
  return [
    [`Raze ${villageName(raid)} within ${time}: every building but the walls.`, 'title'],
    [`The ${HEROES[raid.hero.kind].name} stands at camp 1. Send troops in first, to draw the fire.`],
  ];
}

const isFall = (event: RaidEvent): boolean => event.type === 'destroyed' && event.building !== 'wall';

/** The log has two lines, so it tells only what changes the battle. */
function tell(event: RaidEvent, raid: Raid, later: readonly RaidEvent[]): Line | undefined {
  const { name } = HEROES[raid.hero.kind];
  const { max } = raid.hero;
  switch (event.type) {
    case 'destroyed': {
      const left = targetsOf(raid.village).length + later.filter(isFall).length;
      if (!isFall(event) || left === 0) return undefined;
      const what = event.building === 'hall' ? 'The' : 'A';
      return [`${what} ${BUILDINGS[event.building].name} falls. ${count(left, 'building')} to go.`, 'good'];
    }
    case 'hero-hurt': {
      const isNewlyLow = event.health > 0 && event.health * 3 <= max && (event.health + event.damage) * 3 > max;
      return isNewlyLow ? [`The ${name} is badly hurt. Get out of range!`, 'warn'] : undefined;
    }
    case 'hero-died': {
      const hasArmy = raid.troops.length + reservesOf(raid) > 0;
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
      return [`${villageName(raid)} is razed: ${count(event.stars, 'star')}, ${tallyOf(raid).score} points.`, 'title'];
    case 'level-began': {
      const { defences, damage, toughness } = LEVELS[event.level - 1]!;
      return [
        `${villageName(raid)}: ${defences * 2} defences, ${damage} damage a shot, buildings ${toughness === 2 ? 'twice' : `${toughness} times`} as tough.`,
        'title',
      ];
    }
    case 'lost':
      return [event.cause === 'routed' ? 'The last raider falls.' : 'Time is up.', 'danger'];
    default:
      return undefined;
  }
}

export function narrate(events: readonly RaidEvent[], raid: Raid): Line[] {
  return events.map((event, at) => tell(event, raid, events.slice(at + 1))).filter((line) => line !== undefined);
}

const isArcher = ({ hero }: Raid): boolean => HEROES[hero.kind].weapon.ahead > 1;

export const soundsOf = cued<RaidEvent, Raid>([
  ['raid-nuke', ({ type }) => type === 'nuked'],
  ['victory', ({ type }) => type === 'level-won'],
  ['death', ({ type }) => type === 'hero-died' || type === 'lost'],
  ['raid-horn', ({ type }) => type === 'level-began' || type === 'time-low'],
  ['raid-rage', ({ type }) => type === 'rage-began'],
  ['raid-heal', ({ type }) => type === 'healed'],
  ['raid-blast', ({ type }) => type === 'special-landed'],
  ['raid-eagle', ({ type }, raid) => type === 'special-used' && isArcher(raid)],
  ['raid-crumble', isFall],
  ['hurt', ({ type }) => type === 'hero-hurt'],
  ['bow', ({ type }, raid) => type === 'struck' && isArcher(raid)],
  ['raid-sword', ({ type }, raid) => type === 'struck' && !isArcher(raid)],
  ['raid-send', ({ type }) => type === 'sent'],
  ['raid-cannon', (event) => event.type === 'fired' && event.building === 'cannon'],
  ['raid-bolt', (event) => event.type === 'fired' && event.building === 'tower'],
]);
