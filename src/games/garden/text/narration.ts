import { cued } from '../../../engine/cues.ts';
import type { Line } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { count } from '../../../strings/prose.ts';
import { LEVELS, levelAt, plantsAt } from '../content/levels.ts';
import { PLANTS, POINTS, SUN, ZOMBIES } from '../content/plants.ts';
import type { GardenEvent } from '../rules/state.ts';
import { livesLeft, type View } from '../rules/view.ts';

function briefing(level: number): Line[] {
  const { name, breeds } = levelAt(level);
  const plant = PLANTS[plantsAt(level).at(-1)!];
  const zombie = ZOMBIES[breeds.at(-1)!];
  return [
    [`Level ${level}: ${name}. Keep them out of the house.`, 'title'],
    [`New seed: the ${plant.name} ${plant.gist}.`, 'good'],
    [`Beware: the ${zombie.name} ${zombie.gist}.`, 'warn'],
  ];
}

export function opening({ lawn, options }: View): Line[] {
  if (lawn.level > 1) return briefing(lawn.level);
  return [
    ['Zombies are coming. Keep them out of the house!', 'title'],
    [`Plant ${PLANTS['sun-maker'].name}s by the house${options.autoCollect ? ' for sun' : ', and collect the sun'}.`],
    [`Then put a ${PLANTS.shooter.name} in each row that a zombie enters.`],
  ];
}

function failure(view: View): Line[] {
  if (view.outcome === 'lost') return [];
  const lives = livesLeft(view);
  const left = lives === null ? '' : ` You have ${count(lives, 'life', 'lives')} left.`;
  return [[`That costs ${POINTS.failure} points.${left}`, 'warn']];
}

/** A reminder that never stopped would bury the news. */
const isLearning = ({ lawn }: View): boolean => lawn.level === 1 && lawn.clock < ticks(30);

/** Only what needs the player's attention is told: the rest is plain to see. */
function tell(event: GardenEvent, view: View): Line[] {
  switch (event.type) {
    case 'wave':
      return event.wave === 1 ? [['The first zombie is in the street.', 'warn']] : [];
    case 'huge-wave-near':
      return [
        [
          event.last ? 'The last wave is near, and it is the biggest!' : 'A crowd is gathering in the street!',
          'danger',
        ],
      ];
    case 'eaten':
      return [[`Your ${PLANTS[event.plant].name} in row ${event.row} is eaten.`, 'warn']];
    case 'sun-faded':
      return isLearning(view) ? [[`${SUN.token} sun faded before you collected it.`, 'warn']] : [];
    case 'mower-started':
      return [[`The mower of row ${event.row} roars off. That row is now open!`, 'danger']];
    case 'level-started':
      return event.again ? [[`Level ${event.level} again, from the start.`, 'title']] : briefing(event.level);
    case 'level-won':
      return [
        [
          `${event.level === LEVELS.length ? 'The last level' : `Level ${event.level}`} is won, for ${event.points} points.`,
          'good',
        ],
      ];
    case 'level-failed':
      return [[`A ${ZOMBIES[event.zombie].name} got into the house by row ${event.row}.`, 'danger'], ...failure(view)];
    default:
      return [];
  }
}

export function narrate(events: readonly GardenEvent[], view: View): Line[] {
  return events.flatMap((event) => tell(event, view));
}

export const soundsOf = cued<GardenEvent, View>([
  ['victory', ({ type }) => type === 'level-won'],
  ['death', ({ type }) => type === 'level-failed'],
  ['garden-mower', ({ type }) => type === 'mower-started'],
  ['garden-blast', ({ type }) => type === 'exploded'],
  ['garden-bell', ({ type }) => type === 'huge-wave-near'],
  ['hurt', ({ type }) => type === 'eaten'],
  ['garden-gulp', ({ type }) => type === 'swallowed'],
  ['garden-plant', ({ type }) => type === 'planted'],
  ['step', ({ type }) => type === 'dug'],
  ['pickup', ({ type }) => type === 'collected'],
  ['bow', ({ type }) => type === 'leapt'],
  ['garden-groan', ({ type }) => type === 'enraged'],
  ['garden-fall', ({ type }) => type === 'killed'],
]);
